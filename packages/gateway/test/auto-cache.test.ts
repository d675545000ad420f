import { createMock } from "@zerolayer/mock";
import { noRecordings, readRecordings } from "@zerolayer/testing";
import { check } from "@zerolayer/validate";
import { JsonDocument } from "@zerolayer/wire/json/document";
import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { autoCache } from "../src/features/cache/feature.ts";
import { PLATFORMS, startOn } from "./platforms/support.ts";
import { batchOf, sqlite, startStored } from "./stored/support.ts";
import { profile, start } from "./support/harness.ts";

const model = "claude-sonnet-4-6";
const HANDBOOK = "Shipping is a matter that the handbook covers in full. ".repeat(200);
const tools = [{ name: "find", input_schema: { type: "object" } }];
const text = (text, more = {}) => ({ type: "text", text, ...more });
const opening = { model, max_tokens: 64, tools, system: HANDBOOK };

async function startMock() {
  const mock = await createMock();
  onTestFinished(() => mock.close());
  return mock;
}

/** A turn of 30 parallel calls. The texts between them put the last turn beyond the lookback. */
function busyTurn(turn) {
  const ids = Array.from({ length: 30 }, (_, at) => `toolu_${turn}_${at}`);
  const notes = ids.map((id) => text(`Looking for ${id}.`));
  const calls = ids.map((id) => ({ type: "tool_use", id, name: "find", input: {} }));
  const results = ids.map((id) => ({ type: "tool_result", tool_use_id: id, content: "Found." }));
  return [
    { role: "assistant", content: [...notes, ...calls] },
    { role: "user", content: results },
  ];
}

const faults = (request) => check(request).diagnostics.map(({ rule }) => rule);

/** The body as the step passes it on. */
function marked(json, onParse?) {
  const step = autoCache({ settings: { cache: "auto" } });
  const body = JsonDocument.parse(Buffer.from(json), onParse);
  return step({ body }, (call) => call.body.toBuffer().toString());
}

test.each(["anthropic", "bedrock", "bedrock-mantle", "vertex", "foundry"])(
  "on %s, each turn reads all that the last one cached",
  async (name) => {
    const mock = await startMock();
    const files = { "profiles/a.md": profile("a", 1, "Be kind.", "cache: auto\n") };
    const settings = PLATFORMS[name] ?? { api_key_env: "UPSTREAM_KEY" };
    const path = { vertex: "/v1", "bedrock-mantle": "/anthropic", foundry: "/anthropic" }[name];
    const { post } = await startOn(settings, { upstream: mock, files, path });
    const messages = [{ role: "user", content: "Find them all." }];
    let cached = 0;
    for (let turn = 0; turn < 4; turn++) {
      const answer = await post({ ...opening, messages, context_profile: "a" });
      expect(answer.status, answer.text).toBe(200);
      const { cache_read_input_tokens: read, cache_creation_input_tokens: written } =
        answer.json.usage;
      expect([read, written > 0]).toEqual([cached, true]);
      cached += written;
      messages.push(...busyTurn(turn));
    }
    expect(mock.requests().some(({ request }) => request.cache_control)).toBe(false);
    mock.verifyCache();
  },
);

test("the config turns it on for every request, and a profile can turn it off", async () => {
  const mock = await startMock();
  const files = { "profiles/a.md": profile("a", 1, "", "cache: off\n") };
  const { post } = await start({ upstream: mock, config: { cache: "auto" }, files });
  const ask = async (content, more = {}) =>
    (await post({ ...opening, messages: [{ role: "user", content }], ...more })).json.usage;
  await ask("One");
  expect((await ask("Two")).cache_read_input_tokens).toBeGreaterThan(1024);
  expect((await ask("Three", { context_profile: "a" })).cache_read_input_tokens).toBe(0);
});

test("an entry of a batch gets the markers of a single message", async () => {
  const { sdk, upstream } = await startStored(sqlite(), { config: { cache: "auto" } });
  const request = { ...opening, messages: [{ role: "user", content: "Hi" }] };
  await sdk("web").messages.batches.create(batchOf(request));
  const sent = upstream.seen.find(({ url }) => url === "/v1/messages/batches");
  expect(JSON.parse(sent.text).requests[0].params).toEqual(
    JSON.parse(marked(JSON.stringify(request))),
  );
});

test("questions about one document read it from the cache", async () => {
  const { post } = await start({ upstream: await startMock(), config: { cache: "auto" } });
  const ask = async (question) => {
    const messages = [{ role: "user", content: [text(HANDBOOK), text(question)] }];
    return (await post({ model, max_tokens: 64, messages })).json.usage;
  };
  await ask("One");
  expect((await ask("Two")).cache_read_input_tokens).toBeGreaterThan(1024);
});

test("a call that code made, its result and a tool for code alone get no marker", () => {
  const code = "code_execution_20260120";
  const call = (id, type) => ({ type: "tool_use", id, name: "find", input: {}, caller: { type } });
  const turn = (id, caller) => [
    { role: "assistant", content: [text("Looking."), call(id, caller)] },
    { role: "user", content: [{ type: "tool_result", tool_use_id: id, content: "Found." }] },
  ];
  const request = {
    tools: [...tools, { ...tools[0], name: "sum", allowed_callers: [code] }],
    messages: [{ role: "user", content: "Go." }, ...turn("a", "direct"), ...turn("b", code)],
  };
  const { tools: sentTools, messages } = JSON.parse(marked(JSON.stringify(request)));
  const hasMarker = (list) => list.map((each) => "cache_control" in each);
  expect(hasMarker(sentTools)).toEqual([true, false]);
  expect(messages.slice(2).map(({ content }) => hasMarker(content))).toEqual([
    [true],
    [true, false],
    [false],
  ]);
});

test("all other bytes are kept, and no field is parsed", () => {
  const mark = '"cache_control":{"type":"ephemeral"}';
  const body = (tool, system, question, result) =>
    `{ "model":"m", "tools":[ {"name":"f","input_schema":{"2":1.0,"1":{"cache_control":{}}} ${tool}} ],
      "system": ${system(`"\\u0041${HANDBOOK}"`)}, "messages":[ {"role":"user","content":${question('"\\/é"')} },
      {"role":"assistant","content":[{"type":"tool_use","input":{"n":12345678901234567890}}]},
      {"role":"user","content":[{"type":"tool_result", ${result} }, {"type":"text","text":" "}]} ] }`;
  const block = (json) => `[{"type":"text","text":${json},${mark}}]`;
  const parsed = [];
  expect(
    marked(body("", String, String, '"cache_control":null'), (bytes) => parsed.push(bytes)),
  ).toBe(body(`,${mark}`, block, block, mark));
  expect(parsed).toEqual([]);
});

test("whatever the caller has marked, the request gains no fault", () => {
  const marker = fc.constantFrom(
    ...Array(5).fill({}),
    ...[{}, { ttl: "1h" }].map((ttl) => ({
      cache_control: { type: "ephemeral", ...ttl },
    })),
  );
  const blocks = fc.array(
    marker.map((more) => text("Hello", more)),
    { minLength: 1, maxLength: 2 },
  );
  const content = fc.oneof(blocks, fc.constant("Hello"));
  const thinking = { type: "redacted_thinking", data: "x" };
  const requests = fc
    .tuple(marker, marker, content, fc.array(content, { minLength: 1, maxLength: 4 }))
    .map(([top, onTool, system, contents]) => ({
      ...opening,
      ...top,
      tools: [
        { ...tools[0], ...onTool },
        { ...tools[0], name: "late", defer_loading: true },
      ],
      system,
      messages: contents.map((content, at) =>
        at % 2 === 0
          ? { role: "user", content }
          : { role: "assistant", content: at === 3 ? [thinking] : content },
      ),
    }));
  fc.assert(
    fc.property(requests, (request) => {
      fc.pre(!faults(request).some((rule) => rule.startsWith("cache-")));
      const once = marked(JSON.stringify(request));
      expect(faults(JSON.parse(once))).toEqual(faults(request));
      expect(once).toContain("cache_control");
    }),
    { seed: 1, numRuns: 500 },
  );
});

test.skipIf(noRecordings)("no recorded request gains a fault (needs ZEROLAYER_RECORDINGS)", () => {
  for (const { request, status } of [...readRecordings(), ...readRecordings("more")]) {
    if (status !== 200) continue;
    expect(faults(JSON.parse(marked(JSON.stringify(request))))).toEqual(faults(request));
  }
});

test("a malformed prompt is left for the upstream to refuse", () => {
  for (const messages of [null, 3, "Hi", [null, [], { content: 4 }, { content: ["Hi", {}] }]]) {
    const json = JSON.stringify({ messages, tools: {}, system: [null] });
    expect(marked(json)).toBe(json);
  }
});
