import { writeFileSync } from "node:fs";
import Anthropic from "@anthropic-ai/sdk";
import { betaTool } from "@anthropic-ai/sdk/helpers/beta/json-schema";
import { createMock } from "@zerolayer/mock";
import { expect, test } from "vitest";
import { profile, question, start } from "./support/harness.ts";

// Long enough for the mock to cache.
const files = {
  "profiles/guide-1.md": profile("guide", 1, "Guide the user with care. ".repeat(200)),
  "profiles/guide-2.md": profile("guide", 2, "Guide the user with haste. ".repeat(200)),
};
const rollouts = (percent) => ({ guide: { stable: "1", canary: "2", percent } });

async function startOnMock(percent) {
  const mock = await createMock({ listen: false });
  const all = await start({ upstream: mock, files, config: { rollouts: rollouts(percent) } });
  const sdk = new Anthropic({ baseURL: all.gateway.url, apiKey: "k", maxRetries: 0 });
  const rollBack = async () => {
    writeFileSync(all.file, JSON.stringify({ version: 1, rollouts: rollouts(0) }));
    expect(await all.gateway.reload()).toBe(true);
  };
  return { ...all, mock, sdk, rollBack };
}

/** Each call takes one more turn, on a model that refuses thinking whose prefix has changed. */
function conversation(sdk, opening) {
  const messages = [];
  return async (context_profile = "guide") => {
    messages.push({ role: "user", content: messages.length === 0 ? opening : "Go on." });
    const stream = sdk.messages.stream({
      model: "claude-fable-5-2",
      max_tokens: 2000,
      cache_control: { type: "ephemeral" },
      context_profile,
      messages: [...messages],
    });
    const { content, usage, input_transformations = [] } = await stream.finalMessage();
    expect(content[0]).toMatchObject({ type: "thinking", signature: expect.any(String) });
    messages.push({ role: "assistant", content });
    const used = stream.response.headers.get("x-context-profile");
    return { used, cached: usage.cache_read_input_tokens, dropped: input_transformations.length };
  };
}

test("five turns in a rollout stay on one side, with their signatures and cache hits", async () => {
  const { mock, sdk } = await startOnMock(50);
  mock.when().reply({ thinking: "Hm.", text: "Yes." });
  const sides = new Set();
  for (let n = 0; n < 8; n++) {
    const say = conversation(sdk, `Opening ${n}`);
    let last = await say();
    for (let turn = 1; turn < 5; turn++) {
      const next = await say();
      expect(next).toMatchObject({ used: last.used, dropped: 0 });
      expect(next.cached).toBeGreaterThan(last.cached);
      last = next;
    }
    sides.add(last.used);
  }
  expect([...sides].sort()).toEqual(["guide@1", "guide@2"]);
});

test("conversations survive a rollback half way", async () => {
  const { mock, sdk, rollBack } = await startOnMock(100);
  mock.when().reply({ thinking: "Hm.", text: "Yes." });
  const [floating, held] = [conversation(sdk, "A"), conversation(sdk, "B")];
  const { used } = await held();
  await held(used);
  await floating();
  await floating();
  await rollBack();

  expect(await floating()).toMatchObject({ used: "guide@1", dropped: 2 });
  for (let turn = 3; turn < 5; turn++) expect((await floating()).cached).toBeGreaterThan(0);
  for (let turn = 2; turn < 5; turn++) {
    const next = await held(used);
    expect(next).toMatchObject({ used: "guide@2", dropped: 0 });
    expect(next.cached).toBeGreaterThan(0);
  }
});

test("a conversation id decides the side, and the canary gets about its share", async () => {
  const { post } = await startOnMock(20);
  const sideOf = async (id, content) => {
    const body = { ...question, context_profile: "guide", messages: [{ role: "user", content }] };
    return (await post(body, { "x-conversation-id": id })).headers["x-context-profile"];
  };
  let canaries = 0;
  for (let n = 0; n < 100; n++) {
    const side = await sideOf(`c${n}`, "Hi");
    if (n < 20) expect(await sideOf(`c${n}`, "Compacted")).toBe(side);
    if (side === "guide@2") canaries++;
  }
  expect(Math.abs(canaries - 20)).toBeLessThan(12);
});

test("the official tool runner, with its defaults, works through a profile", async () => {
  const { mock, gateway, logs } = await startOnMock(0);
  mock.when().callTool("tide", { port: "Brest" }).reply("High tide is at six.");
  const defaultHeaders = { "X-Context-Profile": "guide" };
  const sdk = new Anthropic({ baseURL: gateway.url, apiKey: "k", defaultHeaders });
  const tide = betaTool({
    name: "tide",
    description: "The next high tide",
    inputSchema: { type: "object", properties: { port: { type: "string" } }, required: ["port"] },
    run: ({ port }) => `${port}: 06:00`,
  });
  const answer = await sdk.beta.messages.toolRunner({
    ...question,
    model: "claude-sonnet-5-5",
    tools: [tide],
  });

  expect(answer.content.at(-1).text).toBe("High tide is at six.");
  expect(logs.map(({ error }) => error)).toEqual([
    "thread_unsupported_request",
    undefined,
    undefined,
  ]);
  const { request } = mock.requests().findLast(({ url }) => !url.includes("count_tokens"));
  expect(request.system[0].text).toContain("with care");
  expect(JSON.stringify(request.messages.at(-1))).toContain("Brest: 06:00");
});

test.each(["split_chunks", "crlf", "no_space", "pings", "unknown_event"])(
  "a stream with %s is read, and ends well",
  async (fault) => {
    const { mock, post, logs } = await startOnMock(0);
    mock.when().reply("潮 is high").fault(fault);
    const { text } = await post({ ...question, stream: true, context_profile: "guide" });
    expect(text).toMatch(/"context_tokens":\d+.*潮.*message_stop"}\s+$/s);
    expect(logs[0]).toMatchObject({ error: undefined, output_tokens: expect.any(Number) });
  },
);
