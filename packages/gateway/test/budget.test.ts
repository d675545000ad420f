import { createMock } from "@zerolayer/mock";
import fc from "fast-check";
import { expect, test } from "vitest";
import { question, start } from "./support/harness.ts";
import { ask, READERS, startLoop, typesOf } from "./support/tools.ts";

const LONG = "The tide turns twice a day. ".repeat(2000);

function spent(entries) {
  const usages = entries.map(({ response }) => response.json.usage);
  const counts = usages.flatMap((usage) =>
    Object.entries(usage).filter(([name]) => name.endsWith("put_tokens")),
  );
  return counts.reduce((sum, [, count]) => sum + count, 0);
}

test("no run spends more than its budget by the mock's count", async () => {
  const { mock, sdk, asked } = await startLoop();
  const text = fc
    .tuple(fc.constantFrom("word ", "漢字", "9f+/", "😀"), fc.integer({ min: 1, max: 600 }))
    .map(([unit, n]) => unit.repeat(n));
  const endings = new Set();
  const property = fc.asyncProperty(
    fc.integer({ min: 1, max: 9000 }),
    fc.array(text, { maxLength: 3 }),
    text,
    fc.constantFrom(...Object.values(READERS)),
    async (token_budget, queries, answer, read) => {
      mock.reset();
      const script = mock.when();
      for (const q of queries)
        script.reply({ thinking: "Look.", tool_calls: [{ name: "echo", input: { q } }] });
      script.reply(answer);
      const request = {
        ...ask("echo"),
        max_tokens: 4000,
        cache_control: { type: "ephemeral" },
        token_budget,
      };
      const ending = await read(sdk, request).then(
        ({ stop_reason }) => stop_reason,
        (error) => `${error.status} ${error.error.error.details.error_code}`,
      );
      endings.add(ending);
      expect(spent(asked())).toBeLessThanOrEqual(token_budget);
    },
  );
  await fc.assert(property, { seed: 7, numRuns: 60 });
  expect([...endings].sort()).toEqual(["400 context_exhausted", "context_exhausted", "end_turn"]);
});

test.each(Object.entries(READERS))(
  "a budget that runs out keeps what there is (%s)",
  async (_, read) => {
    const { mock, sdk, asked, server } = await startLoop();
    mock.when().reply(LONG);
    expect((await read(sdk, { ...question, token_budget: 5000 })).stop_reason).toBe("max_tokens");
    const cut = await read(sdk, { ...question, token_budget: 50 });
    expect([cut.stop_reason, spent(asked().slice(1))]).toEqual(["context_exhausted", 50]);
    expect(cut.content[0].text).toMatch(/^The tide/);

    mock.reset();
    mock.when().callTool("echo");
    server.answer = (response) => response.end(LONG);
    const { stop_reason, content } = await read(sdk, { ...ask("echo"), token_budget: 5000 });
    expect([stop_reason, ...typesOf(content)]).toEqual([
      "context_exhausted",
      "mcp_tool_use",
      "mcp_tool_result",
    ]);
  },
);

test("the upstream's count decides, and is asked for only near the limit", async () => {
  const answer = (response, { url }) =>
    response.end(url.includes("count") ? '{"input_tokens":120}' : "{}");
  const { post, upstream } = await start({ answer });
  await post({ ...question, token_budget: 5000 });
  await post({ ...question, token_budget: 150 }, {}, "/v1/messages?beta=true");
  expect(
    upstream.seen.map((seen) => [seen.url, seen.json().max_tokens, seen.json().token_budget]),
  ).toEqual([
    ["/v1/messages", 100, undefined],
    ["/v1/messages/count_tokens?beta=true", undefined, undefined],
    ["/v1/messages?beta=true", 30, undefined],
  ]);
  const { outcome, json } = await post({ ...question, token_budget: 120 });
  expect(outcome).toBe("400 context_exhausted");
  expect(json.error.message).toContain("The input takes 120 tokens");
});

test("an upstream that cannot count is given a token for each byte", async () => {
  const answer = (response, { url }) =>
    response.writeHead(url.includes("count") ? 404 : 200).end("{}");
  const { post, upstream } = await start({ answer });
  await post({ ...question, token_budget: 150 });
  const sent = upstream.seen.at(-1);
  expect(sent.json().max_tokens + sent.bytes.length).toBeLessThanOrEqual(150);
  expect((await post({ ...question, token_budget: 60 })).outcome).toBe("400 context_exhausted");
});

test("max_context_window is a budget that a request can only lower", async () => {
  const mock = await createMock({ listen: false, reply: LONG });
  const { post } = await start({ upstream: mock });
  const request = { ...question, max_tokens: 9000, context_profile: "low-latency" };
  const thinking = { type: "enabled", budget_tokens: 8000 };
  for (const [change, most] of [
    [{}, 4096],
    [{ token_budget: 9000 }, 4096],
    [{ token_budget: 900 }, 900],
    [{ thinking }, 4096],
  ]) {
    const { json } = await post({ ...request, ...change });
    expect([json.stop_reason, spent([{ response: { json } }])]).toEqual([
      "context_exhausted",
      most,
    ]);
  }
  expect((await post({ ...request, thinking, token_budget: 900 })).outcome).toBe(
    "400 context_exhausted",
  );
});

test("a budget that is no count, or could not hold, is refused", async () => {
  const { post, upstream } = await start();
  for (const token_budget of [0, 1.5, "100", {}]) {
    expect((await post({ ...question, token_budget })).outcome).toBe("400 invalid_token_budget");
  }
  for (const change of [
    { tools: [{ type: "web_search_20250305" }] },
    { fallbacks: [{ model: "m" }] },
  ]) {
    expect((await post({ ...question, ...change, token_budget: 9000 })).outcome).toBe(
      "400 budget_not_enforceable",
    );
  }
  expect(upstream.seen).toEqual([]);
});
