import { startCli } from "@zerolayer/testing";
import { estimateTokens } from "@zerolayer/wire";
import { seal } from "@zerolayer/wire/envelope";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import {
  client,
  delta,
  END,
  ENV,
  MESSAGE,
  question,
  SSE,
  START,
  setUp,
  start,
  startUpstream,
} from "./support/harness.ts";
import { noRedis, startRedis } from "./support/redis.ts";

const many = (count, make) => Promise.all(Array.from({ length: count }, (_, n) => make(n)));
const passed = (answers) => answers.filter(({ status }) => status === 200).length;

for (const name of ["memory", "Redis"]) {
  describe.skipIf(name === "Redis" && noRedis)(`in ${name}`, () => {
    const startWith = async (limits, keys) => {
      const store = name === "Redis" ? { url: (await startRedis()).url } : undefined;
      return start({ config: { limits, store }, keys });
    };

    test("requests are limited by key and by account, and a refused one costs nothing", async () => {
      const limits = {
        key: { requests_per_minute: 2 },
        accounts: { shop: { requests_per_minute: 4 } },
      };
      const own = { account: "shop", limits: { requests_per_minute: 9 } };
      const { as } = await startWith(limits, { a: { account: "shop" }, b: own, c: {} });
      const answers = [];
      for (const id of "aaabbbc") answers.push(await as(id).post());
      expect(
        answers.map((each) => `${each.status} ${each.headers["x-ratelimit-remaining"]}`),
      ).toEqual(["200 1", "200 0", "429 0", "200 1", "200 0", "429 0", "200 1"]);
      expect(answers[2].json.error).toMatchObject({ type: "rate_limit_error", message: /key's/ });
      expect(answers[5].text).toContain("account's limit of 4 requests");
      expect(Number(answers[2].headers["retry-after"])).toBeGreaterThan(45);
    });

    test("a limit for an account that no key has is logged at the start and at a reload", async () => {
      const accounts = { shop: { requests_per_minute: 4 }, shpo: { requests_per_minute: 4 } };
      const { gateway, logs } = await startWith({ accounts }, { a: { account: "shop" } });
      await gateway.reload();
      const warning = { level: "warn", setting: "limits.accounts", account: "shpo" };
      const unknown = logs.filter(({ event }) => event === "unknown_account");
      expect(unknown).toMatchObject([warning, warning]);
    });

    test("tokens are reserved, and settled however the answer ends", async () => {
      const { upstream, post, stream, get, logs } = await startWith({
        key: { tokens_per_minute: 10_000 },
      });
      const body = { ...question, max_tokens: 6000 };
      let left = 10_000;
      const spentBy = async (act) => {
        const before = left;
        logs.length = 0;
        await act();
        await vi.waitFor(() => expect(logs).toHaveLength(1));
        upstream.answer = (r) => r.end("{}");
        left = Number((await get("/v1/models")).headers["x-ratelimit-remaining-tokens"]);
        return before - left;
      };
      const answered = (answer, act = () => post(body)) => {
        upstream.answer = answer;
        return spentBy(act);
      };
      const partial = START + delta("The tide turns at noon. ".repeat(20));

      expect(await answered((r) => r.end(MESSAGE))).toBe(30);
      expect(await answered((r) => r.writeHead(200, SSE).end(partial + END))).toBe(30);
      expect(await answered((r) => r.writeHead(529).end("{}"))).toBe(0);
      // The upstream had the request, so its estimated input is possibly billed.
      expect(await answered((r) => r.destroy())).toBe(estimateTokens(body));
      expect(
        await answered(
          (r) => r.end(MESSAGE),
          () => post({ ...body, max_tokens: 1 }),
        ),
      ).toBe(30);

      const broken = await answered((r) => r.writeHead(200, SSE).write(partial, () => r.destroy()));
      expect(broken).toBeGreaterThan(100);
      expect(broken).toBeLessThan(200);
      const leave = async () => {
        const response = await stream(body);
        response.destroy();
      };
      expect(await answered((r) => r.writeHead(200, SSE).write(partial), leave)).toBe(broken);
    });
  });
}

const prose = "The tide at Brest turns twice a day, at 06:10 and at 18:35.\n".repeat(200);
const saying = (content, more) => ({ ...question, messages: [{ role: "user", content }], ...more });
const chinese = saying("布雷斯特的潮水每天涨落两次。".repeat(400));
const blob = "Qx9/".repeat(10_000);
const schema = { type: "object", properties: { a: { enum: [1, 2, 3] }, b: { type: "string" } } };
const tool = (more) => ({ name: "look", description: prose, input_schema: schema, ...more });
const manyTools = Array.from({ length: 40 }, () =>
  tool({ description: "Looks it up. ".repeat(9) }),
);

test.each(
  Object.entries({
    prose: saying(prose, { tools: [tool()] }),
    Chinese: chinese,
    escapes: JSON.stringify(chinese).replace(
      /[^ -~]/g,
      (c) => `\\u${c.charCodeAt(0).toString(16)}`,
    ),
    indentation: JSON.stringify(saying("Hi", { tools: manyTools }), null, 8),
    "a signature": saying([{ type: "thinking", thinking: prose, signature: blob }]),
    "an image": saying([{ type: "image", source: { type: "base64", data: blob } }]),
    "a deferred tool": saying(prose, { tools: [tool({ defer_loading: true })] }),
    "a built-in tool": saying(prose.slice(0, 2000), { tools: [{ type: "bash_20250124" }] }),
  }),
)("the reservation for a request with %s is close to its full estimate", async (_, body) => {
  const limit = 1_000_000;
  const { post } = await start({ config: { limits: { key: { tokens_per_minute: limit } } } });
  const reserved = limit - (await post(body)).headers["x-ratelimit-remaining-tokens"];
  const estimate = estimateTokens(typeof body === "string" ? JSON.parse(body) : body);
  expect(Math.abs(reserved / estimate - 1)).toBeLessThan(0.15);
});

test("a limit frees up a minute after each use, and no sooner", async () => {
  const { post } = await start({ config: { limits: { key: { requests_per_minute: 2 } } } });
  vi.useFakeTimers({ toFake: ["Date"], now: 1_800_000_000_900 });
  onTestFinished(() => vi.useRealTimers());
  const after = async (seconds) => {
    vi.advanceTimersByTime(seconds * 1000);
    return (await post()).headers["retry-after"] ?? "passed";
  };
  const outcomes = [
    await after(0),
    await after(30),
    await after(29.9),
    await after(1),
    await after(0),
  ];
  expect(outcomes).toEqual(["passed", "passed", "1", "passed", "30"]);
});

describe.skipIf(noRedis)("two gateway processes on one Redis", () => {
  test("never pass a limit or take a nonce twice, and outlive the store", async () => {
    const redis = await startRedis();
    const upstream = await startUpstream();
    const keys = {
      requests: { limits: { requests_per_minute: 50 } },
      tokens: { limits: { tokens_per_minute: 20_500 } },
      free: {},
    };
    const { file, issued } = await setUp({ keys, config: { store: { url: redis.url } } });
    const args = ["serve", "--config", file, "--upstream", upstream.url];
    const gateways = await many(2, () => startCli(args, { env: ENV }));
    const at = (n, id) => client(gateways[n % 2].url, issued[id].key);

    expect(passed(await many(200, (n) => at(n, "requests").post()))).toBe(50);
    expect(upstream.seen).toHaveLength(50);

    const costly = { ...question, messages: [{ role: "user", content: "word ".repeat(1000) }] };
    const input_tokens = estimateTokens(costly);
    upstream.answer = (r) => r.end(JSON.stringify({ usage: { input_tokens, output_tokens: 0 } }));
    const served = passed(await many(200, (n) => at(n, "tokens").post(costly)));
    expect(served).toBe(Math.floor(20_500 / input_tokens));

    const signed = () => seal(question, { secret: issued.free.signing_secret });
    const first = await signed();
    expect(passed(await many(10, (n) => at(n, "free").post(first.body, first.headers)))).toBe(1);

    await redis.stop();
    const second = await signed();
    expect((await at(0, "requests").post()).outcome).toBe("503 store_unavailable");
    expect((await at(1, "free").post(second.body, second.headers)).status).toBe(503);
    expect((await at(0, "free").post()).status).toBe(200);
    expect((await at(0, "free").get("/readyz")).status).toBe(503);
    expect((await at(0, "free").get("/healthz")).status).toBe(200);

    await redis.start();
    await vi.waitFor(
      async () => expect(passed(await many(2, (n) => at(n, "requests").post()))).toBe(2),
      10_000,
    );
    expect((await at(0, "free").get("/readyz")).status).toBe(200);
  });
});
