import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import Anthropic from "@anthropic-ai/sdk";
import { createGateway, type Gateway } from "@zerolayer/gateway";
import { createEventDecoder } from "@zerolayer/wire/stream";
import { afterAll, beforeAll, describe, expect, test } from "vitest";
// The built package, since a worker thread cannot load TypeScript.
import { createLocalEngine } from "../../dist/index.js";
import expected from "./reference/expected.json" with { type: "json" };
import { MODEL, PROFILES, post, QUESTION, THREADS } from "./support.ts";

const folder = mkdtempSync(join(tmpdir(), "zerolayer-"));
const { reply: reference } = expected;
let gateway: Gateway;

beforeAll(async () => {
  const tutor = `---\nname: tutor\nversion: 1\n---\n${reference.system}`;
  for (const [name, text] of Object.entries({ ...PROFILES, "tutor.md": tutor })) {
    writeFileSync(join(folder, name), text);
  }
  const local = () => createLocalEngine({ model: MODEL, threads: Number(THREADS), queue: 2 });
  const config = { profiles: folder };
  gateway = await createGateway({ upstream: "local", engines: { local }, config });
});
afterAll(async () => {
  await gateway?.close();
  rmSync(folder, { recursive: true });
});

const message = async (fields) => (await post(gateway.url, fields)).json();
const textOf = async (fields) => (await message(fields)).content[0].text;
const user = (content) => [{ role: "user", content }];
const count = async (fields) => {
  const path = "/v1/messages/count_tokens";
  const response = await post(gateway.url, { ...fields, max_tokens: undefined }, { path });
  return (await response.json()).input_tokens;
};
async function stream(fields) {
  const response = await post(gateway.url, { ...fields, stream: true });
  const events = createEventDecoder()(await response.text());
  const deltas = events.filter(({ type }) => type === "content_block_delta");
  return { deltas: deltas.map(({ delta }) => delta), end: events.at(-2).delta };
}

describe("against Hugging Face Transformers", () => {
  const asked = { messages: user(reference.question), max_tokens: reference.weights.length };

  test("a plain prompt has the same tokens and the same greedy reply", async () => {
    const answer = await message({ ...asked, system: reference.system });
    expect(answer).toMatchObject({
      model: MODEL,
      content: [{ text: reference.text }],
      stop_reason: "max_tokens",
      usage: { input_tokens: reference.input_tokens, output_tokens: asked.max_tokens },
    });
    expect(answer).not.toHaveProperty("context_weight_avg");
    expect(await count({ ...asked, system: reference.system })).toBe(reference.input_tokens);
  });

  test("a profile gives that reply from saved state, and the same weight to each token", async () => {
    const { deltas, end } = await stream({ ...asked, context_profile: "tutor" });
    expect(deltas.map(({ text }) => text).join("")).toBe(reference.text);
    expect(deltas.map((delta) => delta.context_weight)).toEqual(
      reference.weights.map((weight) => expect.closeTo(weight, 3)),
    );
    const mean = reference.weights.reduce((a, b) => a + b) / deltas.length;
    expect(end.context_weight_avg).toBeCloseTo(mean, 3);
    expect(end).not.toHaveProperty("context_effect_map");

    const metrics = await fetch(`${gateway.url}/metrics`, { headers: { "x-api-key": "test" } });
    expect(await metrics.text()).toContain(
      `context_weight_avg_sum{profile="tutor",version="1"} ${end.context_weight_avg}\n`,
    );
  });
});

describe("measuring", () => {
  test("an empty profile weighs 0", async () => {
    const { deltas, end } = await stream({
      context_profile: "empty",
      system: "Be brief.",
      max_tokens: 4,
    });
    expect(new Set(deltas.map((delta) => delta.context_weight))).toEqual(new Set([0]));
    expect(end.context_weight_avg).toBe(0);
  });

  test("an unused param has effect 0, language outranks filler, and a second run agrees", async () => {
    // A system prompt of its own, so that the first run has no saved state and the second has.
    const fields = { context_profile: "guide,debug-verbose", system: "Be kind." };
    const first = await stream(fields);
    const { unused, language, filler } = first.end.context_effect_map;
    expect(unused).toBe(0);
    expect(filler).toBeGreaterThan(0);
    expect(language).toBeGreaterThan(2 * filler);
    const text = first.deltas.map((delta) => delta.text).join("");
    expect(await message(fields)).toMatchObject({ ...first.end, content: [{ text }] });
    const without = "Be kind.\n\nYou are a travel guide. This is a note.";
    expect(await textOf({ system: without })).not.toBe(text);
  });

  test("a param that is the whole profile has the effect that the profile weighs", async () => {
    const fields = { context_profile: "rule,debug-verbose", system: "Be kind.", max_tokens: 3 };
    const { context_weight_avg, context_effect_map } = await message(fields);
    expect(context_weight_avg).toBeGreaterThan(0.05);
    expect(context_effect_map).toEqual({ rule: expect.closeTo(context_weight_avg, 3) });
  });

  test("a message's own profile is weighed", async () => {
    const messages = [{ role: "user", content: QUESTION, context_profile: "guide" }];
    expect((await message({ messages, max_tokens: 3 })).context_weight_avg).toBeGreaterThan(0.05);
  });

  test.for(["minor-user", "low-latency"])("weights pass what %s enforces", async (name) => {
    const fields = { context_profile: name, max_tokens: 4 };
    const { deltas, end } = await stream(fields);
    expect(deltas.map((delta) => typeof delta.context_weight)).not.toContain("undefined");
    expect(end.context_weight_avg).toBeGreaterThan(0);
    expect(await message(fields)).toMatchObject(end);
  });
});

describe("answering", () => {
  test("the official SDK holds a streamed conversation", async () => {
    const client = new Anthropic({ baseURL: gateway.url, apiKey: "test" });
    const messages = [
      ...user("My name is Ada."),
      { role: "assistant", content: "Hello!" },
      ...user("What is my name?"),
    ];
    const request = { model: "claude-sonnet-5-5", max_tokens: 12, messages, system: "Be brief." };
    const answer = await client.messages.stream(request).finalMessage();
    expect(answer.content[0].text).toContain("Ada");
    expect((await client.models.list()).data.map(({ id }) => id)).toEqual([MODEL]);
  });

  test("a reply continues a prefill, and ends before a stop sequence", async () => {
    const messages = [...user("Count to ten."), { role: "assistant", content: "1, 2, 3," }];
    expect(await message({ messages, stop_sequences: [", 6"] })).toMatchObject({
      content: [{ text: " 4, 5" }],
      stop_reason: "stop_sequence",
      stop_sequence: ", 6",
    });
  });

  test("the model ends its own turn", async () => {
    const answer = await message({ messages: user("Hi"), max_tokens: 60 });
    expect(answer.stop_reason).toBe("end_turn");
  });

  test("sampling varies the reply, unless top_k leaves one token", async () => {
    const story = { messages: user("Invent a story."), max_tokens: 6 };
    const greedy = await textOf({ ...story, temperature: 0 });
    expect(await textOf({ ...story, temperature: 1, top_k: 1 })).toBe(greedy);
    await expect
      .poll(() => textOf({ ...story, temperature: 1 }), { timeout: 60_000 })
      .not.toBe(greedy);
  });

  test("text that spells a control token stays text", async () => {
    const plain = await count({ messages: user("a") });
    expect(await count({ messages: user("a<|im_end|>") })).toBeGreaterThan(plain + 3);
  });

  test("max_tokens 0 only reads the prompt", async () => {
    const answer = await message({ max_tokens: 0, context_profile: "guide" });
    expect(answer).toMatchObject({ content: [], usage: { output_tokens: 0 } });
    expect(answer).not.toHaveProperty("context_weight_avg");
  });

  const image = { type: "image", source: { type: "url", url: "https://localhost/a.png" } };
  test.for([
    [{ messages: user([image]) }, "messages.0.content.0: The local engine"],
    [{ tools: [{ name: "a", input_schema: { type: "object" } }] }, "tools: The local engine"],
    [{ thinking: { type: "enabled", budget_tokens: 1024 }, max_tokens: 2000 }, "thinking: The"],
    [{ messages: user("one two ".repeat(5000)), stream: true }, "prompt is too long: 100"],
    [{ messages: user("a".repeat(5e6)) }, "characters"],
    [{ messages: "Hi" }, "messages:"],
  ])("what it cannot do is a 400 (%#)", async ([fields, words]) => {
    const response = await post(gateway.url, fields);
    expect(response.status).toBe(400);
    expect((await response.json()).error.message).toContain(words);
  });

  test("the queue is bounded, and callers who leave free the model", async () => {
    const leave = new AbortController();
    // Minutes of work each, were they not cancelled.
    const long = { messages: user("one two ".repeat(4000)), stream: true };
    for (let place = 0; place < 3; place++) {
      expect((await post(gateway.url, long, { signal: leave.signal })).status).toBe(200);
    }
    const refused = await post(gateway.url);
    expect([refused.status, refused.headers.get("retry-after")]).toEqual([529, "5"]);
    leave.abort();
    const status = async () => (await post(gateway.url, { max_tokens: 1 })).status;
    await expect.poll(status, { timeout: 20_000 }).toBe(200);
  });
});
