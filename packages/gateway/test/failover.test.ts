import { once } from "node:events";
import { request } from "node:http";
import { setTimeout as sleep } from "node:timers/promises";
import Anthropic from "@anthropic-ai/sdk";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { Breaker } from "../src/upstream/routing/breaker.ts";
import {
  delta,
  END,
  frame,
  HELD_KEY,
  MESSAGE,
  question,
  SSE,
  START,
  start,
} from "./support/harness.ts";
import { errorBody, hangUp, refuse, servedBy, stall, startChain } from "./support/upstreams.ts";

const ok = (response) => response.end(MESSAGE);
const streams = (text) => (response) => response.writeHead(200, SSE).end(text);
const errorEvent = (type) => frame(JSON.parse(errorBody(type)));
const WHOLE = START + delta("Hello") + END;
const STREAMED = { ...question, stream: true };
const KEYS = { keys: { app: { scopes: ["messages.read", "messages.write", "metrics.read"] } } };

describe("what is tried again", () => {
  test.each([
    ["a failed connection", "down"],
    ["a connection that is cut", hangUp],
    ...[408, 429, 500, 502, 503, 504, 529].map((status) => [`a ${status}`, refuse(status)]),
    ["a redirect", refuse(301, { location: "/" })],
    ["a proxy's page", refuse(404, { "content-type": "text/html" }, "<html>")],
    ["a login page", refuse(200, { "content-type": "text/html" }, "<html>")],
    ["a dead key", refuse(401)],
    ["a key with no credit", refuse(402)],
    ["a key without the model", refuse(403)],
    [
      "a spent balance",
      refuse(400, {}, errorBody("x", "Your credit balance is too low to go on.")),
    ],
    [
      "an answer that is cut short",
      (response) =>
        response.writeHead(200, { "content-length": 99 }).write("{", () => hangUp(response)),
    ],
  ])("%s moves the request to the next upstream, unchanged", async (_, first) => {
    const { post, b } = await startChain([first, ok], KEYS);
    const text = JSON.stringify(question).replace("{", '{ "future": 12345678901234567890,');
    const answer = await post(text, { "idempotency-key": "one" });
    expect([servedBy(answer), answer.text]).toEqual(["200 b", MESSAGE]);
    expect(b.seen.map((each) => each.text)).toEqual([text]);
    expect(b.seen[0].headers).toHaveProperty("idempotency-key");
  });

  test.each([
    ["an error as the first event", errorEvent("overloaded_error")],
    ["an error after pings", `: hi\n\n${frame({ type: "ping" })}${errorEvent("api_error")}`],
    ["a stream with no event", ""],
  ])("%s is a failed try", async (_, first) => {
    const { post, logs } = await startChain([streams(first), streams(WHOLE)]);
    const answer = await post(STREAMED);
    expect([servedBy(answer), answer.text]).toEqual(["200 b", WHOLE]);
    expect(logs.at(-1)).toMatchObject({ error: undefined, upstream: "b" });
  });

  test.each([400, 401, 403, 404, 409, 413, 422])("the caller's own %i is not", async (status) => {
    const { post, a, b } = await startChain([refuse(status), ok]);
    for (let count = 0; count < 5; count++) {
      const answer = await post();
      expect([servedBy(answer), answer.text]).toEqual([`${status} a`, errorBody("api_error")]);
      expect(answer.headers).not.toHaveProperty("x-should-retry");
    }
    expect([a.seen.length, b.seen.length]).toEqual([5, 0]);
  });

  test.each([
    ["an error event", streams(START + errorEvent("overloaded_error"))],
    ["an early end", streams(START + delta("Hel"))],
  ])("nor is %s once the caller has part of an answer", async (_, first) => {
    const { post, b } = await startChain([first, streams(WHOLE)]);
    const { text } = await post(STREAMED);
    expect([text.startsWith(START), text.includes("event: error"), b.seen]).toEqual([
      true,
      true,
      [],
    ]);
  });

  test("a lone upstream is tried once, unless the config asks for retries", async () => {
    const lone = await start({ answer: refuse(529) });
    const answer = await lone.post();
    expect([servedBy(answer), lone.upstream.seen.length]).toEqual(["529 default", 1]);
    expect(answer.headers).not.toHaveProperty("x-should-retry");

    const config = { failover: { backoff_seconds: 0.001 } };
    const { post, upstream } = await start({ config, answer: refuse(529) });
    await post();
    expect(upstream.seen).toHaveLength(3);
  });

  test("a caller can ask for fewer retries, or none, but not for more", async () => {
    const { post, a } = await startChain([refuse(529)], { failover: { max_attempts: 3 } });
    for (const [retries, attempts] of [
      ["0", 1],
      ["1", 2],
      ["50", 3],
    ]) {
      const { headers } = await post(question, { "x-max-retries": retries });
      expect(a.seen[0].headers).not.toHaveProperty("x-max-retries");
      expect(a.seen.splice(0)).toHaveLength(attempts);
      expect(headers["x-should-retry"]).toBe(attempts > 1 ? "false" : undefined);
    }
    expect((await post(question, { "x-max-retries": "-1" })).outcome).toBe(
      "400 invalid_max_retries",
    );
  });

  test("when the retries are spent, an SDK gets the most telling error, and adds none", async () => {
    const { gateway, a } = await startChain(
      [refuse(529, {}, errorBody("overloaded_error")), "down"],
      {
        failover: { max_attempts: 2 },
      },
    );
    const sdk = new Anthropic({ baseURL: gateway.url, apiKey: "sk-own" });
    const error = await sdk.messages.create(question).catch((thrown) => thrown);
    expect([error.status, error.headers.get("x-upstream"), a.seen.length]).toEqual([529, "a", 1]);
  });

  test("dead keys are tried once each, and are not shown", async () => {
    const dead = refuse(401, {}, errorBody("authentication_error", `${HELD_KEY} is wrong.`));
    const { post, a, b } = await startChain([dead, dead], KEYS);
    const { outcome, text } = await post();
    expect([outcome, a.seen.length, b.seen.length]).toEqual(["502 upstream_key_refused", 1, 1]);
    expect(text).not.toContain(HELD_KEY);
  });
});

describe("a request whose outcome is unknown", () => {
  const FORM = { "content-type": "multipart/form-data; boundary=x" };
  const server = { type: "url", name: "crm", url: "https://example.com/mcp" };
  const EFFECTS = [
    ["MCP servers", [{ ...question, mcp_servers: [server] }]],
    ["a container", [{ ...question, container: { skills: [] } }]],
    ["a token budget", [{ ...question, token_budget: 10_000 }]],
    ["a batch", [{ requests: [] }, {}, "/v1/messages/batches"]],
    ["an upload", ["--x--", FORM, "/v1/files"]],
  ];

  test.each(EFFECTS)("is not repeated if it has %s", async (_, args) => {
    for (const first of [hangUp, refuse(500)]) {
      const { post, a, b } = await startChain([first, ok]);
      const { status, headers } = await post(...args);
      expect([status >= 500, a.seen.length, b.seen.length]).toEqual([true, 1, 0]);
      expect(headers["x-should-retry"]).toBe("false");
    }
  });

  test.each(EFFECTS)("but one with %s that was never sent moves on", async (_, args) => {
    const { post, b } = await startChain(["down", ok]);
    expect([servedBy(await post(...args)), b.seen[0].bytes.length > 0]).toEqual(["200 b", true]);
  });

  test("is not repeated if it has effects, and failed before its first token", async () => {
    const failover = { first_token_timeout_seconds: 30 };
    const first = streams(START + errorEvent("overloaded_error"));
    const { post, b } = await startChain([first, streams(WHOLE)], { failover });
    expect((await post({ ...STREAMED, mcp_servers: [server] })).status).toBe(529);
    expect([b.seen.length, servedBy(await post(STREAMED))]).toEqual([0, "200 b"]);
  });

  test("an upload that was refused is left for the caller to send again", async () => {
    const { post, b } = await startChain([refuse(529), ok]);
    const answer = await post("--x--", FORM, "/v1/files");
    expect([servedBy(answer), answer.headers["x-should-retry"], b.seen]).toEqual([
      "529 a",
      undefined,
      [],
    ]);
  });

  test("is not repeated if it timed out", async () => {
    const options = { each: { a: { timeout_seconds: 1 } } };
    const { post, b } = await startChain([stall, ok], options);
    const { outcome, headers } = await post();
    expect([outcome, headers["x-should-retry"], b.seen]).toEqual([
      "504 upstream_timeout",
      "false",
      [],
    ]);
  });

  test.each([hangUp, refuse(504)])(
    "is otherwise repeated, as possibly billed, and charged (%#)",
    async (first) => {
      const config = { limits: { key: { tokens_per_minute: 1000 } } };
      const { post, a, logs } = await startChain([first, ok], { config });
      await post();
      const { retries, input_tokens, output_tokens } = logs.at(-1);
      expect(retries).toMatchObject([{ upstream: "a", outcome: "lost", possibly_billed: true }]);
      expect(input_tokens).toBeGreaterThan(20);
      a.answer = ok;
      const { headers } = await post();
      const reserved = input_tokens - 20;
      const used = input_tokens + output_tokens + reserved;
      expect(Number(headers["x-ratelimit-remaining-tokens"])).toBe(1000 - used);
    },
  );
});

describe("time", () => {
  /** The waits between the tries of one request to an upstream that always refuses. */
  async function waitsOf(answer, failover) {
    const times = [];
    const timed = (response) => {
      times.push(performance.now());
      answer(response);
    };
    const { post } = await startChain([timed], { failover });
    await post();
    return times.slice(1).map((time, index) => time - times[index]);
  }

  test("waits double, are random, and stop at a cap", async () => {
    const random = vi.spyOn(Math, "random").mockReturnValue(0);
    const waits = await waitsOf(refuse(529), { backoff_seconds: 0.005, max_attempts: 7 });
    for (const [index, wait] of waits.entries()) expect(wait).toBeGreaterThan(5 * 2 ** index - 2);
    expect(random).toHaveBeenCalled();
    random.mockRestore();
    // With no cap, the last of these waits would be years, and the deadline would end the tries.
    const many = await waitsOf(refuse(529), { backoff_seconds: 0.001, max_attempts: 40 });
    expect(many).toHaveLength(39);
  });

  test.each([
    [{ "retry-after-ms": "150" }],
    [{ "retry-after": "0.15" }],
    [{ "retry-after": new Date(Date.now() + 36e5).toUTCString(), "retry-after-ms": "150" }],
  ])("%j is a least wait", async (headers) => {
    const [wait] = await waitsOf(refuse(429, headers), { max_attempts: 2 });
    expect(wait).toBeGreaterThan(148);
  });

  test.each(["0", "-5", "61", "soon"])("a retry-after of %s is ignored", async (value) => {
    const failover = { max_attempts: 2, deadline_seconds: 30 };
    expect(await waitsOf(refuse(429, { "retry-after": value }), failover)).toHaveLength(1);
  });

  test("a wait that would pass the deadline is not begun", async () => {
    const failover = { deadline_seconds: 30 };
    const { post, a, metric } = await startChain([refuse(429, { "retry-after": "40" })], {
      failover,
    });
    const { status, headers } = await post();
    expect([status, headers["retry-after"], a.seen.length]).toEqual([429, "40", 1]);
    expect(await metric('retries_total{upstream="a",event="deadline_passed"}')).toBe(1);
  });

  test("one deadline covers every try, and hangs up on the last", async () => {
    const closed = [];
    const waits = (response) => closed.push(once(response, "close"));
    const { post } = await startChain([refuse(529), waits], { failover: { deadline_seconds: 1 } });
    expect((await post()).outcome).toBe("504 upstream_timeout");
    expect(await Promise.all(closed)).toHaveLength(1);
  });

  test("no time limit cuts an answer that has begun", async () => {
    const slow = async (response) => {
      response.writeHead(200, SSE).write(START + delta("Hello"));
      await sleep(1300);
      response.end(END);
    };
    const failover = { deadline_seconds: 1, first_token_timeout_seconds: 0.9 };
    const { post } = await startChain([slow], { failover });
    expect((await post(STREAMED)).text).toBe(WHOLE);
  });

  test("with a limit for the first token, a silent stream is dropped for another", async () => {
    const silent = (response) => response.writeHead(200, SSE).write(START);
    const failover = { first_token_timeout_seconds: 0.7 };
    const { post, logs } = await startChain([silent, streams(WHOLE)], { failover });
    const answer = await post(STREAMED);
    expect([servedBy(answer), answer.text]).toEqual(["200 b", WHOLE]);
    expect(logs.at(-1)).toMatchObject({ input_tokens: 40, retries: [{ possibly_billed: true }] });
  });

  test("a caller who leaves cancels a waiting retry", async () => {
    const { gateway, a, logs } = await startChain([refuse(429, { "retry-after": "50" })]);
    const open = request(`${gateway.url}/v1/messages`, {
      method: "POST",
      headers: { "x-api-key": "k" },
    });
    open.on("error", () => {}).end(JSON.stringify(question));
    await vi.waitFor(() => expect(a.seen).toHaveLength(1));
    open.destroy();
    await vi.waitFor(() =>
      expect(logs.at(-1)).toMatchObject({ status: 499, error: "caller_left" }),
    );
    expect(a.seen).toHaveLength(1);
  });
});

describe("the retry budget", () => {
  /** Fails `count` requests together, and holds their retries open. */
  async function failTogether(count, failover) {
    const first = [];
    const held = [];
    const chain = await startChain([(r) => first.push(r), (r) => held.push(r)], { failover });
    const answers = Promise.all(Array.from({ length: count }, () => chain.post()));
    await vi.waitFor(() => expect(first).toHaveLength(count), 10_000);
    // A place is given back by a timer, which must not run while a test counts the places.
    vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] });
    onTestFinished(vi.useRealTimers);
    first.forEach(refuse(529));
    return { ...chain, held, answers };
  }

  test.each([
    [40, 8],
    [10, 3],
  ])("of %i open requests, %i are retried at once, and the rest wait", async (count, allowed) => {
    const { b, held, answers, metric } = await failTogether(count);
    while (held.length < allowed) await sleep(10);
    await sleep(100);
    expect(held).toHaveLength(allowed);
    b.answer = ok;
    held.forEach(ok);
    expect((await answers).map(servedBy)).toEqual(Array(count).fill("200 b"));
    const counted = (upstream, event) =>
      metric(`retries_total{upstream="${upstream}",event="${event}"}`);
    expect(await counted("a", "retried")).toBe(count);
    expect(await counted("a", "over_budget")).toBe(count - allowed);
    expect(await counted("b", "recovered")).toBe(count);
    expect(await counted("a", "attempts_spent")).toBeUndefined();
  });

  test("neither another account's retries nor slow answers keep a retry waiting", async () => {
    const { a, b, held, answers, post } = await failTogether(10);
    while (held.length < 3) await sleep(10);
    b.answer = ok;
    // The first upstream rests for one model only, so this request meets it too.
    a.answer = refuse(529);
    const other = { ...question, model: "claude-haiku-4-5" };
    expect(servedBy(await post(other, { "x-api-key": "sk-other" }))).toBe("200 b");
    expect(b.seen).toHaveLength(4);
    vi.advanceTimersByTime(2000);
    while (b.seen.length < 11) await sleep(10);
    held.forEach(ok);
    await answers;
  });
});

describe("health", () => {
  const RESTS = { failover: { rest_seconds: 600 } };
  const times = async (count, send) => {
    for (let made = 0; made < count; made++) await send();
  };

  test("failures in a row rest an upstream, for that model alone", async () => {
    const { post, a, metric } = await startChain([refuse(529), ok], RESTS);
    await times(10, post);
    expect(a.seen).toHaveLength(3);
    a.answer = ok;
    expect(servedBy(await post({ ...question, model: "claude-haiku-4-5" }))).toBe("200 a");
    expect(await metric('healthy{upstream="a",service="claude-sonnet-4-6"}')).toBe(0);
    expect(await metric('healthy{upstream="a",service="access"}')).toBe(1);
  });

  test("failures to connect are counted apart, and rest it for every model", async () => {
    const { post, metric } = await startChain(["down", ok], RESTS);
    await times(5, post);
    await post({ ...question, model: "claude-haiku-4-5" });
    expect(await metric('calls_total{upstream="a",outcome="unreachable",status=""}')).toBe(3);
    expect(await metric('healthy{upstream="a",service="access"}')).toBe(0);
  });

  test("a dead key rests at once", async () => {
    const { post, a } = await startChain([refuse(401), ok], { ...RESTS, ...KEYS });
    await times(5, post);
    expect(a.seen).toHaveLength(1);
  });

  test.each([
    [403, "No.", 3],
    [500, "No.", 3],
    [400, "Your credit balance is too low: Extra inputs are not permitted", 1],
  ])("a %i counts only once another upstream takes the request", async (status, text, needed) => {
    const refusal = refuse(status, {}, errorBody("api_error", text));
    const options = { failover: { rest_seconds: 600, max_attempts: 2 }, ...KEYS };
    const { post, a, b } = await startChain([refusal, refusal], options);
    await times(5, post);
    b.answer = ok;
    await times(5, post);
    expect(a.seen).toHaveLength(5 + needed);
  });

  test("streams that break count as failures", async () => {
    const { post, a } = await startChain([streams(START), streams(WHOLE)], RESTS);
    await times(6, () => post(STREAMED));
    expect(a.seen).toHaveLength(3);
  });

  test("a rate of failures is judged only from 20 calls on", async () => {
    let calls = 0;
    const everyOther = (response) => (calls++ % 2 ? refuse(529) : ok)(response);
    const { post } = await startChain([everyOther, ok], RESTS);
    vi.useFakeTimers({ toFake: ["performance"] });
    await times(30, post).finally(vi.useRealTimers);
    expect(calls).toBe(20);
  });

  test("after a rest, one request tries the upstream, however long that takes", async () => {
    const { post, a } = await startChain([refuse(529), ok], { failover: { rest_seconds: 0.01 } });
    await times(3, post);
    await sleep(20);
    const held = [];
    a.answer = (response) => held.push(response);
    const trial = post();
    await vi.waitFor(() => expect(held).toHaveLength(1), 10_000);
    await sleep(50);
    expect(servedBy(await post())).toBe("200 b");
    ok(held[0]);
    expect(servedBy(await trial)).toBe("200 a");
  });

  test("an upstream comes back by itself", async () => {
    const { post, a } = await startChain([refuse(529), ok], { failover: { rest_seconds: 0.05 } });
    await times(4, post);
    a.answer = ok;
    await vi.waitFor(async () => expect(servedBy(await post())).toBe("200 a"), 10_000);
    await times(3, async () => expect(servedBy(await post())).toBe("200 a"));
  });

  test("a resting upstream is used when no other works", async () => {
    const { post, a, b } = await startChain([refuse(529), ok], RESTS);
    await times(4, post);
    [a.answer, b.answer] = [ok, refuse(529)];
    expect(servedBy(await post())).toBe("200 a");
  });

  test("when all upstreams rest, a request tries each just once", async () => {
    const { post, a, b } = await startChain([refuse(529), refuse(529)], RESTS);
    await times(3, post);
    const before = a.seen.length + b.seen.length;
    await post();
    expect(a.seen.length + b.seen.length - before).toBe(2);
  });

  test("only a set share of upstreams rests", async () => {
    const failover = { rest_seconds: 600, max_resting_percent: 34 };
    const { post, a, b } = await startChain([refuse(529), refuse(529), ok], { failover });
    await times(10, post);
    const before = a.seen.length + b.seen.length;
    await times(10, post);
    expect(a.seen.length + b.seen.length - before).toBeGreaterThanOrEqual(10);
  });

  test("each rest is longer, up to a cap, and that fades while the upstream is well", () => {
    const breaker = new Breaker();
    let now = 1;
    const restAfterFailure = () => {
      breaker.fail(now, now, 1000, true);
      const rest = breaker.restsUntil - now;
      now += rest;
      return rest / 1000;
    };
    expect(Array.from({ length: 8 }, restAfterFailure)).toEqual([1, 2, 4, 8, 16, 32, 32, 32]);
    breaker.succeed(now, now);
    now += 30_000;
    expect(restAfterFailure()).toBe(4);
    breaker.succeed(now, now);
    now += 600_000;
    expect(restAfterFailure()).toBe(1);
  });
});
