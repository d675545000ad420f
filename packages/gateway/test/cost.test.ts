import { noRecordings, readRecordings } from "@zerolayer/testing";
import { describe, expect, test, vi } from "vitest";
import { frame, question, SSE, start, startUpstream } from "./support/harness.ts";
import { independentCost } from "./support/independent-cost.ts";

const USAGE = { input_tokens: 1000, output_tokens: 100 };
const answering = (message) => (response) =>
  response.end(JSON.stringify({ type: "message", content: [], usage: USAGE, ...message }));

async function logged(options, body = question) {
  const { post, logs } = await start(options);
  await post(body);
  await vi.waitFor(() => expect(logs).toHaveLength(1));
  return logs[0];
}

test("the log has the model that answered, and its cost", async () => {
  const line = await logged({ answer: answering({ model: "claude-haiku-4-5" }) });
  expect(line).toMatchObject({ model: "claude-haiku-4-5-20251001", cost_usd: "0.0015" });
  expect(line.estimated).toBeUndefined();
});

test.each([
  ["cyber", 0, "0"],
  ["bio", 0, "0.003"],
  ["cyber", 100, "0.0045"],
])("a refusal for %s after %i tokens costs %s", async (category, output_tokens, cost) => {
  const stop_details = { type: "refusal", category };
  const answer = answering({ stop_details, usage: { ...USAGE, output_tokens } });
  expect((await logged({ answer })).cost_usd).toBe(cost);
});

test("an unpriced model is not free", async () => {
  const line = await logged({ answer: answering({ model: "claude-opus-5-6" }) });
  expect(line).toMatchObject({ model: "claude-opus-5-6", unpriced: true });
  expect(line.cost_usd).toBeUndefined();
});

test("an upstream's prices go before the config's, and those before the list's", async () => {
  const prices = { "claude-sonnet-4-6": { input: 1, output: 0.1 } };
  const answer = answering({});
  expect((await logged({ config: { prices }, answer })).cost_usd).toBe("0.00101");
  const upstream = { models: { "claude-*": "prod" }, prices: { prod: { input: 2, output: 0 } } };
  expect((await logged({ config: { prices, upstream }, answer })).cost_usd).toBe("0.002");
});

test("a stream that a fallback took over is priced hop by hop", async () => {
  const iterations = [
    { type: "message", model: "claude-fable-5", ...USAGE },
    { type: "fallback_message", model: "claude-opus-4-8", ...USAGE },
  ];
  const events = [
    { type: "message_start", message: { model: "claude-fable-5", usage: USAGE } },
    { type: "message_delta", delta: {}, usage: { ...USAGE, iterations } },
    { type: "message_stop" },
  ];
  const answer = (response) => response.writeHead(200, SSE).end(events.map(frame).join(""));
  const line = await logged({ answer }, { ...question, model: "claude-fable-5", stream: true });
  expect(line).toMatchObject({ model: "claude-opus-4-8", cost_usd: "0.0225" });
});

describe.skipIf(noRecordings)("on recorded traffic", () => {
  test.each(["messages", "more"])(
    "each cost in %s equals an independent one",
    async (file) => {
      const upstream = await startUpstream();
      const { post, logs } = await start({ upstream });
      let compared = 0;
      for (const recording of readRecordings(file)) {
        const { request, response, sse, status, source } = recording;
        const expected = status === 200 ? independentCost(recording) : undefined;
        if (expected === undefined) continue;
        upstream.answer = (out) =>
          sse ? out.writeHead(200, SSE).end(sse) : out.end(JSON.stringify(response));
        await post(request);
        await vi.waitFor(() => expect(logs).toHaveLength(1), { interval: 1 });
        expect(Number(logs.pop().cost_usd), source).toBeCloseTo(expected, 11);
        compared++;
      }
      expect(compared).toBeGreaterThan(200);
    },
    120_000,
  );
});
