import { execFile } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { promisify } from "node:util";
import { ROOT, runCli, startCli, tempDir } from "@zerolayer/testing";
import { expect, onTestFinished, test, vi } from "vitest";

/** A user's project, which has the SDK as a dependency. */
function project(files) {
  const compilerOptions = {
    noEmit: true,
    rootDir: "/",
    types: [],
    customConditions: ["@zerolayer/source"],
  };
  const dir = tempDir({
    ...files,
    "package.json": '{"type":"module"}',
    "tsconfig.json": JSON.stringify({ extends: join(ROOT, "tsconfig.base.json"), compilerOptions }),
  });
  mkdirSync(join(dir, "node_modules/@zerolayer"), { recursive: true });
  symlinkSync(join(ROOT, "packages/client"), join(dir, "node_modules/@zerolayer/client"));
  for (const name of ["zod", "valibot", "@valibot", "arktype"]) {
    symlinkSync(join(ROOT, "packages/client/node_modules", name), join(dir, "node_modules", name));
  }
  return dir;
}

async function compileErrors(dir) {
  const tsc = promisify(execFile)(join(ROOT, "node_modules/.bin/tsc"), ["-p", dir]);
  return (await tsc.catch((error) => error)).stdout;
}

/** Each of `right` must compile as part of a request, and each of `wrong` must not. */
function requests(right, wrong) {
  const line = (fields) => `client.messages.create({ ...request, ${fields} });`;
  return `import { createClient } from "@zerolayer/client";
    const client = createClient({ baseURL: "" });
    const request = { model: "m", max_tokens: 1, messages: [] };
    ${right.map(line).join("\n")}
    ${wrong.map((fields) => `// @ts-expect-error\n${line(fields)}`).join("\n")}`;
}

test("any profile compiles at first, and beta fields only in the beta view", async () => {
  const right = [
    'context_profile: "any" as string, context_params: { a: 1, b: "", c: true }',
    'tool_choice: "auto", tools: [{ type: "gateway", name: "t" }], token_budget: 1',
    'messages: [{ role: "tool", tool_use_id: "a", content: { b: 1 } }]',
  ];
  const wrong = ["context_params: { a: [] }", "mcp_servers: []", "betas: []", "stream: true"];
  const main = `${requests(right, wrong)}
    client.beta.messages.create({ ...request, mcp_servers: [], betas: [] });
    const { role, content } = await client.messages.create(request);
    client.messages.countTokens({ model: "m", messages: [{ role, content }] });`;
  expect(await compileErrors(project({ "src/main.ts": main }))).toBe("");
});

test("max_tokens may be left out only beside a profile, and a path is no upload", async () => {
  const main = `${requests([], [])}
    const prompt = { model: "m", messages: [] };
    client.messages.create({ ...prompt, context_profile: "support" });
    client.beta.messages.stream({ ...prompt, context_profile: "support" });
    client.messages.runTools({ ...prompt, context_profile: "support" });
    // @ts-expect-error
    client.messages.create(prompt);
    client.skills.versions.create("id", { files: [new Blob([]), { name: "a", content: "text" }] });
    // @ts-expect-error
    client.files.upload({ file: "report.pdf" });`;
  expect(await compileErrors(project({ "src/main.ts": main }))).toBe("");
});

test("with the generated types, a wrong profile, version or param does not compile", async () => {
  const { stdout } = await runCli(["profiles", "types"], { cwd: tempDir() });
  const right = [
    "",
    'context_profile: "gdpr-strict", context_params: { user_consent: true }',
    'context_profile: "gdpr-strict@1,debug-verbose", context_params: { tone: "formal" }',
    'context_profile: "debug-verbose"',
    'messages: [{ role: "user", content: "a", context_profile: "low-latency" }]',
  ];
  const wrong = [
    'context_profile: "gdpr-strikt"',
    'context_profile: "gdpr-strikt@1"',
    'context_profile: "gdpr-strict@99"',
    'context_profile: "gdpr-strikt,debug-verbose"',
    'context_profile: "gdpr-strict", context_params: { user_consent: "yes" }',
    'context_profile: "gdpr-strict", context_params: { tone: "formal", tonne: 1 }',
    'context_profile: "gdpr-strict", context_params: { tone: "formal", citation_format: "bluebook" }',
    'messages: [{ role: "user", content: "a", context_profile: "low-latensy" }]',
  ];
  const files = { "src/profiles.d.ts": stdout, "src/main.ts": requests(right, wrong) };
  expect(await compileErrors(project(files))).toBe("");
});

test("types with no versions take any version, and a required param must be given", async () => {
  const right = ['context_profile: "a@7"', 'context_profile: "b", context_params: { n: 1 }'];
  const wrong = ['context_profile: "a", context_params: { n: 1 }', 'context_profile: "b"'];
  const main = `${requests(right, wrong)}
    declare module "@zerolayer/client" { interface Profiles { a: {}; b: { n: number } } }`;
  expect(await compileErrors(project({ "src/main.ts": main }))).toBe("");
});

test("the examples of docs/guides/sdk-typescript.md compile, and run against the gateway", async () => {
  const { url } = await startCli(["serve"], { cwd: tempDir() });
  const page = readFileSync(join(ROOT, "docs/guides/sdk-typescript.md"), "utf8");
  const blocks = [...page.matchAll(/```ts\n(.*?)```/gs)].map((found) => found[1]);
  const imports = /^import .*$/gm;
  const [first, ...others] = blocks.map((block) => block.replace(imports, ""));
  const main = [...blocks.join("").match(imports), first, ...others.map((code) => `{${code}}`)];
  main.unshift(`/// <reference path="${join(ROOT, "node_modules/@types/node/index.d.ts")}" />`);
  const dir = project({ "src/main.ts": main.join("\n").replace("http://127.0.0.1:4000", url) });
  expect(await compileErrors(dir)).toBe("");

  const log = vi.spyOn(console, "log").mockImplementation(() => {});
  onTestFinished(() => log.mockRestore());
  // The examples write files.
  const cwd = process.cwd();
  process.chdir(dir);
  await import(join(dir, "src/main.ts")).finally(() => process.chdir(cwd));
  expect(log).toHaveBeenCalledWith("oslo", "succeeded");
  expect(log.mock.lastCall[0]).toBe(400);
});

test("a schema types the output and a tool's input", async () => {
  const dir = project({
    "src/main.ts": `import { createClient, outputFormat, tool } from "@zerolayer/client";
      import { toStandardJsonSchema } from "@valibot/to-json-schema";
      import { type } from "arktype";
      import * as v from "valibot";
      import { z } from "zod";
      const { messages, beta } = createClient({ baseURL: "" });
      const request = { model: "m", max_tokens: 1, messages: [] };
      const asking = <F>(format: F) => ({ ...request, output_config: { format } });
      const schema = z.object({ n: z.string().transform(Number) });
      const valibot = toStandardJsonSchema(v.object({ n: v.number() }));
      const outputs = [
        (await messages.parse(asking(schema))).parsed_output,
        (await messages.parse(asking(type({ n: "number" })))).parsed_output,
        (await beta.messages.parse(asking(valibot))).parsed_output,
        (await messages.stream(asking(outputFormat(schema))).finalMessage()).parsed_output,
      ] as const;
      outputs satisfies readonly { n: number }[];
      // @ts-expect-error
      outputs[0].m;
      // @ts-expect-error
      (await messages.stream(request).finalMessage()).parsed_output;
      await messages.create(asking(outputFormat(schema)));
      const tools = [tool({ name: "f", inputSchema: schema, run: ({ n }) => n.toFixed() })];
      // @ts-expect-error
      tool({ name: "f", inputSchema: schema, run: ({ n }) => n.trim() });
      await messages.create({ ...request, tools });
      for await (const message of messages.toolRunner({ ...request, tools })) message.content[0];
      (await beta.messages.toolRunner({ ...request, tools })).stop_reason;
      export {};`,
  });
  expect(await compileErrors(dir)).toBe("");
});
