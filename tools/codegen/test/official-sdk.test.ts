import { readFileSync } from "node:fs";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { knownBetas, messagesRoutes } from "@zerolayer/schema";
import { ROOT } from "@zerolayer/testing";
import { globSync } from "tinyglobby";
import { ModuleKind, Project, ScriptTarget } from "ts-morph";
import { describe, expect, test } from "vitest";
import { onlyIn, outline } from "./support/outline.ts";

/** Our name, then the official SDK's in its stable and its beta view. */
const PAIRS = [
  ["MessageCreateParams", "MessageCreateParams", "Beta.MessageCreateParams"],
  ["MessageCountTokensParams", "MessageCountTokensParams", "Beta.MessageCountTokensParams"],
  ["Message", "Message", "Beta.BetaMessage"],
  ["MessageTokensCount", "MessageTokensCount", "Beta.BetaMessageTokensCount"],
  ["MessageStreamEvent", "RawMessageStreamEvent", "Beta.BetaRawMessageStreamEvent"],
  ["BatchCreateParams", "Messages.BatchCreateParams"],
  ["BatchListParams", "Messages.BatchListParams"],
  ["MessageBatch", "Messages.MessageBatch"],
  ["DeletedMessageBatch", "Messages.DeletedMessageBatch"],
  ["MessageBatchIndividualResponse", "Messages.MessageBatchIndividualResponse"],
  ["ModelListParams", "ModelListParams"],
  ["ModelInfo", "ModelInfo"],
  ["FileUploadParams", "FileUploadParams", "Beta.FileUploadParams"],
  ["FileListParams", "FileListParams", "Beta.FileListParams"],
  ["FileMetadata", "FileMetadata", "Beta.BetaFileMetadata"],
  ["DeletedFile", "DeletedFile", "Beta.BetaDeletedFile"],
  ["SkillCreateParams", "SkillCreateParams", "Beta.SkillCreateParams"],
  ["SkillListParams", "SkillListParams", "Beta.SkillListParams"],
  ["Skill", "Skill", "Beta.BetaSkill"],
  ["DeletedSkill", "DeletedSkill", "Beta.BetaDeletedSkill"],
  ["SkillVersionCreateParams", "Skills.VersionCreateParams", "Beta.Skills.VersionCreateParams"],
  ["SkillVersionListParams", "Skills.VersionListParams", "Beta.Skills.VersionListParams"],
  ["SkillVersion", "Skills.SkillVersion", "Beta.Skills.BetaSkillVersion"],
  ["DeletedSkillVersion", "Skills.DeletedSkillVersion", "Beta.Skills.BetaDeletedSkillVersion"],
];

/** What only the SDK has, on purpose. */
const THEIRS_ALONE = {
  "sent as headers": /\(\)\.(betas|workspace_id|user_profile_id)$/,
  "a file's scope is a session of a managed agent": /^File\w+\(\w*\)\.scope(_id)?$/,
  "one type of ours serves requests and answers, and leaves this open":
    /\.input_schema\(object\)\.properties(=null|\(\))$/,
};

/** What only we have, on purpose. */
const OURS_ALONE = {
  "Claude Code sends these, under betas that the SDK does not name":
    /(\.safeguards|\(ephemeral\)\.scope)$/,
  "the SDK dropped sampling with API version 2026-10-21": /\(\)\.(temperature|top_p|top_k)$/,
  "the SDK takes it as an argument": /^SkillVersion\w+Params\(\)\.skill_id$/,
  "the SDK handles these events itself": /^MessageStreamEvent\((ping|error)\)$/,
  "documented, but missing from the SDK's error object":
    /\.error\((conflict_error|request_too_large)\)$|_error\)\.details$/,
  "a batch shares the request's type, and a rule refuses this": /\.params\(\)\.stream=true$/,
  "one type of ours serves requests and answers":
    /\.definition\(custom\)\.(cache_control|input_schema\(object\)\.properties=unknown)$/,
};

const project = new Project({
  compilerOptions: {
    strict: true,
    noEmit: true,
    allowImportingTsExtensions: true,
    types: [],
    target: ScriptTarget.ES2023,
    module: ModuleKind.NodeNext,
    customConditions: ["@zerolayer/source"],
  },
});

function compile(name, body) {
  const imports = `import type Anthropic from "@anthropic-ai/sdk";
    import type * as stable from "@zerolayer/schema";
    import type * as beta from "@zerolayer/schema/beta";`;
  const file = project.createSourceFile(
    fileURLToPath(new URL(name, import.meta.url)),
    imports + body,
  );
  const errors = project.getProgram().getSemanticDiagnostics(file);
  expect(project.formatDiagnosticsWithColorAndContext(errors)).toBe("");
  return file;
}

describe.each([
  ["stable", PAIRS.map(([ours, theirs]) => [ours, theirs])],
  ["beta", PAIRS.flatMap(([ours, , theirs]) => (theirs ? [[ours, theirs]] : []))],
])("the %s view has not drifted from the official SDK", (view, pairs) => {
  const aliases = pairs.map(
    ([ours, theirs]) =>
      `type Our${ours} = ${view}.${ours}; type Their${ours} = Anthropic.${theirs};`,
  );
  const file = compile(`${view}.virtual.ts`, aliases.join("\n"));
  const checker = project.getTypeChecker().compilerObject;
  const unexplained = (paths, reasons) =>
    paths.filter((path) => !Object.values(reasons).some((reason) => reason.test(path)));

  test.each(pairs)("%s", (name) => {
    const [ours, theirs] = ["Our", "Their"].map((side) =>
      outline(checker, file.getTypeAliasOrThrow(side + name).getType().compilerType, name),
    );
    expect(theirs.size).toBeGreaterThan(1);
    expect(unexplained(onlyIn(theirs, ours), THEIRS_ALONE), "proto/ lacks these").toEqual([]);
    expect(unexplained(onlyIn(ours, theirs), OURS_ALONE), "the SDK lacks these").toEqual([]);
  });
});

test.each(["messages", "models", "files", "skills"])("the %s routes are the SDK's", (resource) => {
  const cwd = join(ROOT, "node_modules/@anthropic-ai/sdk/src/resources");
  const sources = globSync([`{,beta/}${resource}.ts`, `{,beta/}${resource}/*.ts`], { cwd });
  const calls =
    /_client\s*\.(get|post|put|delete)(?:APIList)?(?:<.*>)?\(\s*(?:path)?['`](\/v1[^'`?]*)/g;
  const spell = (method, path) => `${method.toUpperCase()} ${path.replace(/\$?\{.*?\}/g, "*")}`;
  const theirs = sources.flatMap((file) =>
    [...readFileSync(join(cwd, file), "utf8").matchAll(calls)].map(([, ...call]) => spell(...call)),
  );
  // The SDK reads a batch's results from the address that the batch gives.
  const ours = Object.values(messagesRoutes)
    .filter(({ name, framing }) => name.startsWith(`${resource}.`) && framing !== "jsonl")
    .map(({ method, path }) => spell(method, path));
  expect(new Set(ours)).toEqual(new Set(theirs));
});

test("our values can be passed to the official SDK and back", () => {
  compile(
    "calls.virtual.ts",
    `export async function calls(client: Anthropic, request: stable.MessageCreateParams, betaRequest: beta.MessageCreateParams, theirs: Anthropic.MessageCreateParams) {
      await client.messages.create(request);
      await client.messages.countTokens(request);
      await client.beta.messages.create(betaRequest);
      const answer: stable.Message = await client.messages.create({ ...request, stream: false });
      const back: Anthropic.Message = answer;
      const betaAnswer: beta.Message = await client.beta.messages.create({ ...betaRequest, stream: false });
      const ours: stable.MessageCreateParams = theirs;
      const widened: [beta.MessageCreateParams, beta.Message] = [request, answer];
      request.messages.push({ role: "assistant", content: answer.content });
      betaRequest.messages.push({ role: "assistant", content: betaAnswer.content });
      for await (const event of await client.messages.create({ ...request, stream: true })) {
        event satisfies stable.MessageStreamEvent;
      }
      // @ts-expect-error: threads are a beta
      request.thread = { type: "create" };
      return [back, ours, widened];
    }`,
  );
});

test("every beta that the official SDK names is known", () => {
  const file = join(ROOT, "node_modules/@anthropic-ai/sdk/src/resources/beta/beta.ts");
  const [union] = /export type AnthropicBeta =[^;]*/.exec(readFileSync(file, "utf8"));
  const names = [...union.matchAll(/'(.+?)'/g)].map(([, name]) => name);
  expect(names.length).toBeGreaterThan(0);
  expect(names.filter((name) => !knownBetas.includes(name))).toEqual([]);
});
