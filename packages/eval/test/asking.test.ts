import { appendFileSync, readdirSync, readFileSync, statSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { tempDir } from "@zerolayer/testing";
import { describe, expect, test } from "vitest";
import { Cache } from "../src/ask/cache.ts";
import { Throttle } from "../src/ask/throttle.ts";
import { deploy, LONE, numbered, profile } from "./support.ts";

describe("a saved answer", () => {
  test("is reused only while all that bears on it is the same", async () => {
    const params = "params: { type: object, properties: { tone: { enum: [a, b], default: a } } }";
    const { evaluate, dir, gateway, key } = await deploy({
      files: { "profiles/2.md": profile(2, params) },
    });
    const bought = async (fields = {}, options = {}) =>
      (await evaluate(numbered(2, fields), options)).spent.messages;

    expect(await bought()).toBe(4);
    expect(await bought({ checks: [{ contains: "other" }] })).toBe(0);
    expect(await bought({ max_tokens: 65 })).toBe(4);
    expect(await bought({ model: "claude-sonnet-4-6" })).toBe(4);
    expect(await bought({ request: { temperature: 0 } })).toBe(4);
    expect(await bought({}, { candidate: { profile: "support@2", params: { tone: "b" } } })).toBe(
      2,
    );
    expect(await bought({}, { origin: "elsewhere" })).toBe(4);
    expect(await bought({}, { reuse: false })).toBe(4);

    writeFileSync(join(dir, "profiles/2.md"), profile(2, params, "The same name, and a new text."));
    await gateway.reload();
    expect(await bought()).toBe(2);

    const cache = join(dir, "cache");
    expect(readFileSync(join(cache, ".gitignore"), "utf8")).toBe("*\n");
    for (const file of readdirSync(cache))
      expect(readFileSync(join(cache, file), "utf8")).not.toContain(key);
  });

  test("for which the gateway ran a tool does not outlive its run", async () => {
    const { evaluate, mock } = await deploy({
      key: { tools: ["stock"] },
      files: {
        "profiles/2.md": profile(2, "tools: [stock]"),
        "stock.mjs": "export default () => 'good';",
      },
      config: {
        tools: {
          stock: {
            description: "Stock.",
            input_schema: { type: "object" },
            module: { path: "stock.mjs" },
          },
        },
      },
    });
    mock.when({ tool: "stock" }).callTool("stock");
    const suite = numbered(1, { checks: [{ tools_called: ["stock"], contains: "good" }] });
    for (const _ of [1, 2])
      expect(await evaluate(suite, LONE)).toMatchObject({ ok: true, spent: { messages: 1 } });
  });

  test("survives a line that was cut short, in a file that stays within its bound", () => {
    const folder = tempDir();
    const file = join(folder, "log.jsonl");
    appendFileSync(file, '\n{"key":"torn","at":1');
    {
      using cache = new Cache(folder, "log", 2000);
      cache.set("first", "x");
    }
    using cache = new Cache(folder, "log", 2000);
    expect(cache.get("first")).toBe("x");
    for (let at = 0; at < 200; at++) cache.set(`key ${at}`, "x");
    expect(statSync(file).size).toBeLessThanOrEqual(2000);
    using again = new Cache(folder, "log", 2000);
    expect([again.get("first"), again.get("key 199")]).toEqual([undefined, "x"]);
  });
});

test("the estimate covers the judge, and leaves out what is saved", async () => {
  const { prepare, evaluate } = await deploy({ config: { database: { url: "sqlite:db" } } });
  const suite = numbered(10, { max_tokens: 1000 });
  const spendOf = async (fields, options = {}) => {
    using evaluation = await prepare(fields, options);
    return evaluation.spend();
  };
  // 20,000 tokens, at $5 for a million.
  expect(await spendOf(suite)).toMatchObject({
    requests: 20,
    price: expect.stringContaining("$0.1000 of output"),
  });
  expect((await spendOf(suite, { batch: true })).price).toContain("$0.0500 of output");
  expect((await spendOf({ ...suite, model: "claude-new-9" })).price).toContain("cost is unknown");
  expect((await spendOf({ ...suite, checks: [{ judge: "Polite." }] })).requests).toBe(40);
  await evaluate(suite);
  expect((await spendOf(suite)).requests).toBe(0);
});

test("a call that timed out is not paid for again", async () => {
  const { mock, evaluate, messages } = await deploy();
  mock.when().pace({ delay_ms: 50_000 });
  const { failures } = await evaluate(numbered(1), { ...LONE, timeout: 1500 });
  expect([failures[0].code, messages().length]).toEqual(["timeout", 1]);
});

describe("a rate limit", () => {
  test("is waited out, and fails no case", async () => {
    const { mock, evaluate } = await deploy({ mock: { reply: "good" } });
    mock.when().fail(429, { retry_after: 0.02 }).times(12);
    const notes = [];
    const report = await evaluate(numbered(20), { onProgress: ({ note }) => notes.push(note) });
    expect(report).toMatchObject({ ok: true, spent: { messages: 40 } });
    expect(notes).toContain("waiting 1 s for a rate limit");
  });

  test("that lasts for hours is a failure, and no wait", async () => {
    const { mock, evaluate } = await deploy();
    mock.when().fail(429, { retry_after: 7200 });
    expect((await evaluate(numbered(1))).failures).toMatchObject([{ code: "rate_limit_error" }]);
  });

  test("holds every request back, halves their number, and lets it grow again", async () => {
    const throttle = new Throttle(8);
    const { signal } = new AbortController();
    const opens = [];
    let open = 0;
    const task = async () => {
      expect(throttle.isPaused).toBe(false);
      opens.push(++open);
      await new Promise(setImmediate);
      open--;
    };
    throttle.backOff(50);
    throttle.backOff(50);
    await Promise.all(Array.from({ length: 80 }, () => throttle.run(task, signal)));
    expect(Math.max(...opens.slice(0, 6))).toBeLessThanOrEqual(4);
    expect(Math.max(...opens)).toBe(8);
  });
});

describe("a batch", () => {
  const config = { database: { url: "sqlite:db" } };

  test("gives the same result at half the price, and reports an entry that failed", async () => {
    const { mock, evaluate, messages } = await deploy({ config, mock: { reply: "good" } });
    const batched = await evaluate(numbered(8), { batch: true });
    expect(messages()).toEqual([]);
    const direct = await evaluate(numbered(8), { reuse: false });
    expect(batched.cases).toEqual(direct.cases);
    expect(Number(batched.spent.dollars) * 2).toBeCloseTo(Number(direct.spent.dollars), 10);

    mock.when("Question 8.").fail(400);
    const { failures } = await evaluate(numbered(9), { batch: true });
    expect(failures).toMatchObject([{ code: "invalid_request_error", count: 1 }]);
  });

  test.each([true, false])("that was left is collected, with batch: %s", async (batch) => {
    const { evaluate, prepare, batches, messages } = await deploy({
      config,
      mock: { batches: { polls: 3 } },
    });
    const interrupt = new AbortController();
    const onProgress = ({ note }) => note && interrupt.abort();
    const first = await evaluate(numbered(8), {
      batch: true,
      signal: interrupt.signal,
      onProgress,
    });
    expect(first).toMatchObject({ interrupted: true, verdict: null });

    using resumed = await prepare(numbered(8), { batch });
    expect(resumed.spend().requests).toBe(0);
    expect(await resumed.run()).toMatchObject({ ok: true, counts: { graded: 8 } });
    expect([batches().length, messages().length]).toEqual([1, 0]);
  });

  test("whose confirmation was lost is found again", async () => {
    const { evaluate, batches } = await deploy({ config });
    const losing = async (url, init) => {
      const response = await fetch(url, init);
      if (init.method === "POST") throw new TypeError("fetch failed");
      return response;
    };
    expect((await evaluate(numbered(8), { batch: true, fetch: losing })).ok).toBe(false);
    expect((await evaluate(numbered(8), { batch: true })).ok).toBe(true);
    expect(batches()).toHaveLength(1);
  });

  test("that the server has lost is a failure, and is not paid for again unasked", async () => {
    const { evaluate, batches } = await deploy({ config, mock: { batches: { polls: 1 } } });
    const interrupt = new AbortController();
    const onProgress = ({ note }) => note && interrupt.abort();
    await evaluate(numbered(2), { batch: true, signal: interrupt.signal, onProgress });
    const forgetful = (url, init) => fetch(url.replace(/msgbatch_\w+/, "msgbatch_gone"), init);

    const { failures } = await evaluate(numbered(2), { batch: true, fetch: forgetful });
    expect([failures[0].code, batches().length]).toEqual(["batch_not_found", 1]);
    expect((await evaluate(numbered(2), { batch: true })).ok).toBe(true);
  });

  test("cannot check guards", async () => {
    const { evaluate } = await deploy({ config });
    const suite = numbered(1, { checks: [{ no_guard_hit: true }] });
    await expect(evaluate(suite, { batch: true })).rejects.toThrow("Leave out --batch");
  });
});
