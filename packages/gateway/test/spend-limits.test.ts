// What a call reserves under a dollar limit, and what its caller is told.

import { readFileSync, writeFileSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Anthropic from "@anthropic-ai/sdk";
import { createGateway, testGateway } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { runCli } from "@zerolayer/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  client,
  delta,
  END,
  ENV,
  profile,
  question,
  SSE,
  START,
  setUp,
  startUpstream,
} from "./support/harness.ts";
import {
  capsSeenBy,
  exhaustive,
  ROUND_PRICES,
  SQLITE,
  startLimited,
  upTo,
} from "./support/spend.ts";
import { startLoop } from "./support/tools.ts";
import { hangUp, refuse, servedBy, startChain } from "./support/upstreams.ts";

const perDay = (dollars) => ({ account: { dollars_per_day: dollars } });
const leftAfter = async (answer) => (await answer).headers["x-spend-remaining"];
const counts = ({ seen }) => seen.filter(({ url }) => url.endsWith("/count_tokens")).length;
/** A token costs a thousandth of a dollar, in or out. */
const DEAR_INPUT = { prices: { "claude-sonnet-4-6": { input: 1000, output: 1000 } } };
const saying = (content, more) => upTo(128_000, { messages: [{ role: "user", content }], ...more });

test("max_tokens is lowered to what is left, and then comes a 402 that is not retried", async () => {
  const { post, gateway, issued, upstream, logs, as } = await startLimited(perDay(1), {
    keys: { a: {}, monitor: { scopes: ["metrics.read"] } },
  });
  const first = await post(upTo(300));
  expect(first.headers).toMatchObject({ "x-spend-remaining": "0.7", "x-spend-limit": "1" });
  expect(first.headers["x-max-tokens-lowered"]).toBeUndefined();
  const second = await post(upTo(128_000));
  expect(second.headers).toMatchObject({ "x-spend-remaining": "0", "x-max-tokens-lowered": "700" });

  const fetch = vi.fn(globalThis.fetch);
  const sdk = new Anthropic({ baseURL: gateway.url, apiKey: issued.a.key, fetch });
  const { status, error, headers } = await sdk.messages.create(question).catch((error) => error);
  expect([status, error.error.type, fetch.mock.calls.length]).toEqual([402, "billing_error", 1]);
  expect(error.error.details.error_code).toBe("spend_limit");
  expect(error.error.message).toContain(`is spent. It resets at ${headers.get("x-spend-reset")}`);
  expect(capsSeenBy(upstream)).toEqual([300, 700]);
  expect((await post(question, {}, "/v1/messages/count_tokens")).status).toBe(200);

  expect(logs.filter(({ event }) => event === "spend_alert")).toMatchObject([
    { level: "warn", account: "a", period: "day", spent_usd: "1", limit_usd: "1" },
  ]);
  const { text } = await as("monitor").get("/metrics");
  expect(text).toContain('spend_limit_used_ratio{owner="account",name="a",period="day"} 1\n');
  expect(text).toContain('usd_total{account="a",model="claude-sonnet-4-6",estimated="false"} 1\n');
});

test("others' reservations lower a call only while it stays useful, and else give a 429", async () => {
  const held = [];
  const { post, upstream } = await startLimited(perDay(30), { answer: (r) => held.push(r) });
  const open = [];
  for (const length of [1, 2]) {
    open.push(post(upTo(20_000)));
    await vi.waitFor(() => expect(held).toHaveLength(length), 5000);
  }
  expect(capsSeenBy(upstream)).toEqual([20_000, 10_000]);
  const refused = await post();
  expect([refused.outcome, refused.headers["retry-after"]]).toEqual(["429 spend_limit", "1"]);

  for (const response of held) response.end('{"usage":{"output_tokens":1000}}');
  await Promise.all(open);
  upstream.answer = exhaustive();
  expect(await leftAfter(post())).toBe("27.9");
});

test("thinking budgets and fallbacks are lowered too", async () => {
  const { post, upstream } = await startLimited(perDay(5), { answer: refuse(400) });
  const thinking = { type: "enabled", budget_tokens: 30_000 };
  const fallbacks = [{ model: "claude-sonnet-4-6", max_tokens: 64_000 }];
  await post(upTo(32_000, { thinking, fallbacks }));
  const lowered = { max_tokens: 2500, thinking: { budget_tokens: 2499 } };
  expect(upstream.seen[0].json()).toMatchObject({ ...lowered, fallbacks: [lowered] });

  upstream.answer = exhaustive();
  await post(upTo(4000));
  const { json } = await post(upTo(32_000, { thinking }));
  expect(json.error.message).toContain("has $1 left, and this request needs at least $1.025");
});

test.each([undefined, -5, "9000", 1e30, null])("max_tokens: %s is no way round", async (given) => {
  const { post, upstream } = await startLimited(perDay(1));
  expect((await post(upTo(given))).outcome).toBe("400 invalid_max_tokens");
  expect(upstream.seen).toEqual([]);
});

describe("the input", () => {
  const LONG = "The tide turns at noon today. ".repeat(200);
  const start = (dollars, answer = exhaustive(1000)) =>
    startLimited(perDay(dollars), { answer, config: DEAR_INPUT });

  test("is counted only when money is short", async () => {
    const { post, upstream, setLimits } = await start(1000);
    await post(saying(LONG, { max_tokens: 1000 }));
    expect(counts(upstream)).toBe(0);
    await setLimits(perDay(5));
    await post(saying(LONG));
    expect([counts(upstream), capsSeenBy(upstream)]).toEqual([1, [1000, 2000]]);
    await post(saying(LONG));
    expect(counts(upstream)).toBe(1);
  });

  test.each([
    [{ cache_control: { type: "ephemeral" } }, 3750],
    [{ cache_control: { type: "ephemeral", ttl: "1h" } }, 3000],
    [{ inference_geo: "us" }, 3545],
  ])("with %j is reserved at its dearest", async (more, cap) => {
    const { post, upstream } = await start(5);
    await post(saying(LONG, more));
    expect(capsSeenBy(upstream)).toEqual([cap]);
  });

  test("of a document is counted, since its size is not in the request", async () => {
    const { post } = await start(100, exhaustive(200_000));
    const source = { type: "url", url: "https://example.com/a.pdf" };
    expect((await post(saying([{ type: "document", source }]))).outcome).toBe("402 spend_limit");
  });

  const counting = (count) => (response, entry) =>
    (entry.url.endsWith("/count_tokens") ? count : exhaustive(1))(response, entry);

  test("that cannot be counted is refused for good only if it surely costs too much", async () => {
    const { post } = await start(3, counting(refuse(404)));
    expect((await post(saying(LONG.repeat(10)))).outcome).toBe("402 spend_limit");
    expect((await post(saying(LONG))).status).toBe(200);
  });

  test("whose count failed is worth a retry", async () => {
    const { post } = await start(3, counting(refuse(529)));
    expect((await post(saying(LONG))).outcome).toBe("429 spend_limit");
  });
});

test("an unpriced model is charged as its family's newest, and marked", async () => {
  const { post, logs } = await startLimited(perDay(1), { answer: exhaustive(0) });
  expect(await leftAfter(post(upTo(1000, { model: "claude-opus-5-6" })))).toBe("0.98");
  expect(logs.at(-1)).toMatchObject({ cost_usd: "0.02", estimated: true });
});

test("a stream is settled when it ends, or when its caller leaves", async () => {
  const answer = (response) => response.writeHead(200, SSE).end(START + END);
  const { stream, post, upstream, logs } = await startLimited(perDay(1), { answer });
  await (await stream(upTo(128_000))).toArray();
  upstream.answer = (response) => response.writeHead(200, SSE).write(START + delta("Hi there"));
  (await stream(upTo(128_000))).destroy();
  await vi.waitFor(() => expect(logs.at(-1).error).toBe("caller_left"), 5000);
  upstream.answer = exhaustive();
  const left = Number(await leftAfter(post(upTo(90))));
  expect(left).toBeCloseTo(0.9 - Number(logs.at(-2).cost_usd), 9);
});

describe("each attempt is charged", () => {
  const config = (dollars) => ({ database: SQLITE, prices: ROUND_PRICES, limits: perDay(dollars) });

  test("a lost one in full, and a refused one not at all", async () => {
    const { post, c } = await startChain([refuse(529), hangUp, exhaustive()], {
      config: config(1),
    });
    expect(await leftAfter(post(upTo(600)))).toBe("0");
    expect(capsSeenBy(c)).toEqual([400]);
  });

  test("and no retry is made with money that a lost one may have spent", async () => {
    const { post, b } = await startChain([hangUp, exhaustive()], { config: config(1) });
    expect((await post(upTo(128_000))).outcome).toBe("402 spend_limit");
    expect(b.seen).toEqual([]);
  });

  test("at the prices of the model that its upstream serves", async () => {
    const each = {
      b: { models: { "claude-*": "dear" }, prices: { dear: { input: 0, output: 4000 } } },
    };
    const { post, a, b } = await startChain([refuse(529), exhaustive()], {
      config: config(1),
      each,
    });
    await post(upTo(128_000));
    expect([capsSeenBy(a), capsSeenBy(b)]).toEqual([[1000], [250]]);
  });

  test.each([false, true])("in a guard's restart, with stream: %s", async (stream) => {
    const guard = "{ name: g, patterns: [Falcon], action: restart, instruction: No birds. }";
    const files = { "profiles/p.md": profile("p", 1, "P.", `guards: [${guard}]`) };
    const { post, mock, logs } = await startLoop({ files, config: config(1) });
    mock.when().reply("It is Falcon, I think.").reply("a secret.").reply("Yes.");
    const { text } = await post(upTo(128_000, { context_profile: "p", stream }));
    expect(text).toContain("end_turn");
    const left = Number(await leftAfter(post()));
    const costs = logs.flatMap(({ cost_usd }) => cost_usd ?? []).map(Number);
    expect(left).toBeCloseTo(1 - costs[0] - costs[1], 9);
  });

  test("in a tool loop, which pauses when the money is spent", async () => {
    const files = { "profiles/p.md": profile("p", 1, "P.", "tools: [echo]") };
    const { post, mock, logs } = await startLoop({ files, config: config(0.2) });
    mock.when().callTool("echo", {}).cycle();
    const { json } = await post(upTo(1000, { context_profile: "p" }));
    expect(json.stop_reason).toMatch(/pause_turn|max_tokens/);
    const spent = Number(logs.at(-1).cost_usd);
    expect(spent).toBeGreaterThan(0.15);
    expect(spent).toBeLessThanOrEqual(0.2);
  });
});

test("a caller who is refused does not keep an upstream from its trial", async () => {
  const { post, a, gateway, issued } = await startChain([refuse(529), exhaustive()], {
    config: { database: SQLITE },
    failover: { rest_seconds: 0.5 },
    keys: { free: {}, spent: { limits: { dollars_per_day: 0 } } },
  });
  for (let failures = 0; failures < 3; failures++) await post();
  a.answer = exhaustive();
  await sleep(550);
  expect((await client(gateway.url, issued.spent.key).post()).status).toBe(402);
  expect(servedBy(await post())).toBe("200 a");
});

describe("with no database", () => {
  const limits = { accounts: { shop: { dollars_per_month: 5 } } };

  test("a limit in the config is an error", async () => {
    await expect(createGateway({ config: { limits } })).rejects.toThrow(
      /limits.accounts.shop.dollars_per_month.*needs a database/s,
    );
  });

  test("a key with a limit is not made, and one that exists is refused", async () => {
    const { dir, file } = await setUp({ config: { database: SQLITE }, keys: { other: {} } });
    const create = (id) =>
      runCli(["keys", "create", id, "--dollars-per-day", "12.50"], { cwd: dir, env: ENV });
    const key = (await create("a")).stdout.trim();
    expect(readFileSync(`${dir}/keys.json`, "utf8")).toContain('"dollars_per_day": 12.5');
    const { database: _, ...rest } = JSON.parse(readFileSync(file, "utf8"));
    writeFileSync(file, JSON.stringify(rest));
    expect((await create("b")).stderr).toContain("needs a database");

    const upstream = vi.fn();
    const gateway = await createGateway({ config: file, env: ENV, upstream });
    onTestFinished(() => gateway.close());
    expect((await client(gateway.url, key).post()).outcome).toBe("403 database_required");
    expect(upstream).not.toHaveBeenCalled();
  }, 60_000);

  test("a test gateway still takes a production config", async () => {
    const config = { database: { url: "postgres://127.0.0.1:1/x" }, limits: perDay(0) };
    await using mock = await createMock({ gateway: testGateway({ config }) });
    expect((await client(mock.url, "any").post()).status).toBe(200);
  });
});

test("what the built-in mock answered uses up no limit on a real upstream", async () => {
  const upstream = await startUpstream(exhaustive());
  const config = { database: SQLITE, prices: ROUND_PRICES, limits: perDay(1) };
  const { file, issued } = await setUp({ config, keys: { a: {} } });
  const engines = { mock: () => ({ handler: (request) => answerInFull(request) }) };
  const answerInFull = ({ body }) => {
    const usage = { input_tokens: 1, output_tokens: JSON.parse(body).max_tokens };
    return { status: 200, headers: {}, body: JSON.stringify({ content: [], usage }) };
  };
  const spendAll = async (target) => {
    await using gateway = await createGateway({
      config: file,
      env: ENV,
      engines,
      upstream: target,
    });
    return servedBy(await client(gateway.url, issued.a.key).post(upTo(1000)));
  };
  expect(await spendAll("mock")).toBe("200 mock");
  expect(await spendAll("mock")).toMatch(/^402/);
  expect(await spendAll(upstream.url)).toBe("200 default");
});

test("an answer with no usage counts for the estimate that the ledger has", async () => {
  const text = "one two three four five six seven eight nine ten";
  const answer = (response) => response.end(JSON.stringify({ content: [{ type: "text", text }] }));
  const { post, get } = await startLimited(perDay(1000), { answer });
  const left = await leftAfter(post(upTo(128_000)));
  const [{ cost_usd, output_tokens }] = (await get("/v1/usage")).json.rows;
  expect(output_tokens).toBeGreaterThan(5);
  expect(Number(left)).toBeCloseTo(1000 - Number(cost_usd), 6);
});

test("the limit's own count is no row, so a refusal is recorded as one", async () => {
  const { post, get, upstream } = await startLimited(perDay(0.005), { config: DEAR_INPUT });
  expect([(await post(upTo(10))).status, counts(upstream)]).toEqual([402, 1]);
  const { rows } = (await get("/v1/usage?by=outcome,attempt,upstream_status")).json;
  expect(rows).toMatchObject([
    { outcome: "rejected", attempt: 0, upstream_status: null, requests: 1 },
  ]);
  for (const query of ["sinse=2027-01-01", "by=model&by=key"]) {
    expect((await get(`/v1/usage?${query}`)).outcome).toBe("400 invalid_report");
  }
});

test.each([
  ["*", "replace every list price"],
  ["claude-sonnet-*", "whole name"],
  ["claude-sonet-4-6", "claude-sonnet"],
])("a price for %s is refused", async (name, words) => {
  const config = {
    prices: { "claude-sonnet-9": { input: 1, output: 1 }, [name]: { input: 1, output: 1 } },
  };
  await expect(createGateway({ config, upstream: "http://127.0.0.1:9" })).rejects.toThrow(words);
});
