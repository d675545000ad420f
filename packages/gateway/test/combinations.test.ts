import { loadProfiles } from "@zerolayer/profiles";
import { seal } from "@zerolayer/wire/envelope";
import { eventsToMessage } from "@zerolayer/wire/stream";
import { expect, test } from "vitest";
import { profile, question } from "./support/harness.ts";
import { ask, OWN_TOOL, startLoop, typesOf } from "./support/tools.ts";

// Each feature has tests of its own. These put them together, before the strict mock.

const GUARDS = `guards:
  - { name: mail, detect: [email], action: redact }
  - { name: code, patterns: [falcon], action: restart, instruction: Name no project. }`;
const files = {
  "profiles/agent.md": profile("agent", 1, "Use tools. ".repeat(600), `tools: [echo]\n${GUARDS}`),
  "profiles/plain.md": profile("plain", 1, "Be plain."),
  "profiles/mail.md": profile("mail", 1, "Be discreet.", GUARDS),
  "profiles/tooled.md": profile("tooled", 1, "Use echo.", "tools: [echo]"),
};

const messageIn = ({ json, text }) =>
  json ?? eventsToMessage(text.match(/(?<=^data: ).*/gm).map((data) => JSON.parse(data)));

const WAYS = ["2023-06-01", "20241022"].flatMap((version) =>
  [false, true].flatMap((stream) => [false, true].map((sealed) => ({ version, stream, sealed }))),
);

test.each(WAYS)("a guarded loop with a restart can be sent back: %o", async (way) => {
  const { mock, post, asked } = await startLoop({ files });
  const echo = { name: "echo", input: { n: 1 } };
  mock
    .when()
    .reply({ thinking: "Hm.", text: "Mail ann@example.org on falcon", tool_calls: [echo] })
    .reply({ thinking: "Again.", text: "it.", tool_calls: [echo] })
    .reply({ thinking: "Next.", tool_calls: [{ name: "confirm" }, echo] })
    .reply({ thinking: "So.", text: "Done." })
    .reply({ thinking: "Well.", text: "Bye." });
  const messages = [{ role: "user", content: "I am bob@example.org" }];
  const send = async (more, path) => {
    const request = { ...ask(OWN_TOOL), messages, context_profile: "agent@1", ...more };
    const { body, headers } = way.sealed
      ? await seal(request, { secret: "sk-own" })
      : { body: request };
    const answer = await post(body, { ...headers, "anthropic-version": way.version }, path);
    expect(answer.status, answer.text).toBe(200);
    expect(answer.text).not.toMatch(/@example|falcon/);
    return messageIn(answer);
  };
  const turn = async () => {
    const message = await send({ stream: way.stream, token_budget: 100_000 });
    const content = message.blocks ?? message.content;
    messages.push({ role: "assistant", content });
    return { ...message, content };
  };

  const first = await turn();
  expect(first.stop_reason).toBe("tool_use");
  const { id } = first.content.find(({ type }) => type === "tool_use");
  messages.push({ role: "tool", tool_use_id: id, content: { by: "eve@example.org" } });
  const count = await send({ max_tokens: undefined }, "/v1/messages/count_tokens");
  const second = await turn();
  const { input_tokens, cache_read_input_tokens, cache_creation_input_tokens } = second.usage;
  expect(input_tokens + cache_read_input_tokens + cache_creation_input_tokens).toBe(
    count.input_tokens,
  );
  expect(cache_read_input_tokens).toBeGreaterThan(0);
  messages.push({ role: "user", content: "Thanks", context_profile: "plain@1" });
  expect(typesOf((await turn()).content)).toEqual(["thinking", "text"]);
  expect(JSON.stringify(asked().map(({ body }) => body))).not.toMatch(/@example|falcon/);
});

test.each(["mail@1", "tooled@1"])(
  "a message's profile that changes the earlier prompt ends no conversation: %s",
  async (context_profile) => {
    const { mock, post } = await startLoop({ files });
    mock.when().reply({ thinking: "Hm.", text: "Hello." });
    const messages = [{ role: "user", content: "I am bob@example.org" }];
    const request = { ...ask(), tools: undefined, messages, context_profile: "plain@1" };
    const { json } = await post(request);
    messages.push({ role: "assistant", content: json.content });
    messages.push({ role: "user", content: "Go on", context_profile });
    const { status, text } = await post(request);
    expect(status, text).toBe(200);
  },
);

test("a param that only one of two profiles takes is a conflict that names both", async () => {
  const { post } = await startLoop();
  const { outcome, json } = await post({
    ...question,
    context_profile: "legal-us-patent",
    context_params: { jurisdiction: "PTAB" },
    messages: [{ role: "user", content: "Hi", context_profile: "tax-uk-vat" }],
  });
  expect(outcome).toBe("400 profile_conflict");
  expect(json.error.message).toMatch(/jurisdiction.*legal-us-patent@1.*tax-uk-vat@1/);
});

test("null stands for an extension that is not used", async () => {
  const { post } = await startLoop();
  const unset = { context_profile: null, context_params: null, token_budget: null };
  expect((await post({ ...question, ...unset })).outcome).toBe("200");
});

test("each turn of a loop counts its context tokens, and only the first has the Idempotency-Key", async () => {
  const { mock, post, get, asked } = await startLoop({ files });
  mock.when().callTool("echo").reply("Done.");
  const { json } = await post(
    { ...question, context_profile: "tooled" },
    { "idempotency-key": "once" },
  );
  expect(asked().map(({ headers }) => headers["idempotency-key"])).toEqual(["once", undefined]);
  expect((await get("/metrics")).text).toContain(`"context"} ${2 * json.usage.context_tokens}\n`);
});

test("no built-in profile makes a model refuse a request that it would take", async () => {
  const { post } = await startLoop();
  const models = ["opus-5-6", "haiku-5-5", "sonnet-5-5", "opus-4-7", "sonnet-4-6", "haiku-4-5"];
  const given = Object.entries({ user_consent: true, tool: "confirm" });
  for (const { name, params } of (await loadProfiles()).latest()) {
    const context_params = Object.fromEntries(given.filter(([key]) => params.has(key)));
    for (const model of models) {
      for (const version of ["20241022", "2026-10-21"]) {
        const request = { ...ask(OWN_TOOL), model: `claude-${model}`, context_params };
        const headers = { "anthropic-version": version, "x-context-profile": name };
        const { status, text } = await post(request, headers);
        expect(status, `${name} on ${model}, ${version}: ${text}`).toBe(200);
      }
    }
  }
});

test("a trace counts against its limit though a guard blocks the request", async () => {
  const blocking = "guards: [{ name: greeting, patterns: [Hi], action: block }]";
  const { post } = await startLoop({ files: { "profiles/a.md": profile("a", 1, "A.", blocking) } });
  const trace = () => post({ ...question, context_profile: "a,debug-verbose" });
  for (let call = 0; call < 10; call++) expect((await trace()).json.stop_reason).toBe("refusal");
  expect((await trace()).outcome).toBe("429 rate_limited");
});

test("`debug-verbose` is no profile to look up", async () => {
  const { outcome, text } = await (await startLoop()).get("/v1/profiles/debug-verbose");
  expect([outcome, text]).toEqual([
    "404 unknown_profile",
    expect.stringContaining("`debug-verbose`"),
  ]);
});
