import { PassThrough } from "node:stream";
import { runCli, spawnCli, tempDir } from "@zerolayer/testing";
import { listen } from "@zerolayer/wire/node";
import fc from "fast-check";
import { expect, test } from "vitest";
import { loadTables, openTarget, planLoad, runLoad, showProgress } from "../src/index.ts";
import { differenceOf, percentilesOf } from "../src/load/statistics.ts";
import { deploy } from "./support/deployment.ts";

async function load(url, options) {
  await using target = await openTarget(url, options);
  return await runLoad(target, planLoad(options));
}

const bodyOf = ({ body }) => JSON.parse(Buffer.from(body));
const question = { model: "claude-haiku-5-5", messages: [{ role: "user", content: "Hi" }] };
const files = Object.fromEntries(
  [1, 2].map((n) => [`profiles/${n}.md`, `---\nname: support\nversion: ${n}\n---\nEdition ${n}.`]),
);

test("a request runs at three shares of its max_tokens, and truncations are counted", async () => {
  const { url, mock, messages } = await deploy();
  mock.when().reply("word ".repeat(60));
  const full = await load(url, { levels: [100], requests: 1 });
  const max_tokens = Math.ceil(full.results[0].output_tokens * 1.5);
  const saved = `\ufeff${JSON.stringify({ ...question, max_tokens, stream: false })}\r\n`;
  const args = ["load", url, "--request", "r.json", "-n", "3", "--format", "json"];
  const run = await runCli(args, { cwd: tempDir({ "r.json": saved }) });

  expect([run.status, run.stderr]).toEqual([0, ""]);
  const { results, ended } = JSON.parse(run.stdout);
  expect(ended).toBe("count");
  expect(results.map((each) => [each.level, each.success_rate, each.truncated])).toEqual([
    [50, 1, 3],
    [80, 1, 0],
    [100, 1, 0],
  ]);
  expect(results[0].first_token_ms.p50).toBeLessThanOrEqual(results[0].latency_ms.p50);
  const caps = new Set(
    messages()
      .slice(1)
      .map((each) => bodyOf(each).max_tokens),
  );
  expect(caps).toEqual(new Set([0.5, 0.8, 1].map((share) => Math.ceil(share * max_tokens))));
});

test("errors are counted by code, broken streams too, and nothing is retried", async () => {
  const { url, mock, messages } = await deploy();
  mock
    .when()
    .fail(529, { code: "busy" })
    .times(2)
    .fail(429, { code: "slow_down" })
    .reply("Cut")
    .fault("close")
    .reply("Fine");
  const report = await load(url, { levels: [100], requests: 8, concurrency: 1 });
  expect(report.ok).toBe(false);
  expect(report.results[0]).toMatchObject({
    success_rate: 0.5,
    errors: { busy: 2, slow_down: 1, upstream_failed: 1 },
  });
  expect(messages()).toHaveLength(8);
  expect(loadTables(report)[0].rows[1]).toContain("4/8 (50%)");
});

test("it keeps to its concurrency, and names a proxy's page by its status", async () => {
  let open = 0;
  let most = 0;
  await using proxy = await listen(async () => {
    most = Math.max(most, ++open);
    await new Promise((resolve) => setTimeout(resolve, 100));
    open--;
    return { status: 502, headers: {}, body: "<html>" };
  });
  const { results } = await load(proxy.url, { levels: [100], requests: 12, concurrency: 3 });
  expect([most, results[0].errors]).toEqual([3, { http_502: 12 }]);
  expect(results[0].latency_ms).toBeUndefined();
});

test("a stream that drips times out, and the duration cuts off a run", async () => {
  const { url } = await deploy({ mock: { pace: { delta_ms: 100, delta_size: 1 } } });
  const dripping = await load(url, { levels: [100], requests: 1, timeout: 300 });
  expect(dripping.results[0].errors).toEqual({ timeout: 1 });
  const cut = await load(url, { levels: [100], duration: 300 });
  expect(cut).toMatchObject({
    ok: false,
    ended: "duration",
    results: [{ unfinished: 4, failed: 0 }],
  });
});

test("Ctrl-C prints what there is", async () => {
  const { url, mock, messages } = await deploy();
  mock.when().reply("Fine").times(2).reply("Never").fault("stall");
  const run = spawnCli(["load", url, "-c", "1"]);
  await expect.poll(() => messages().length, { timeout: 30_000 }).toBe(3);
  run.child.kill("SIGINT");
  expect(await run.exited).toBe(130);
  expect(run.stdout).toMatch(/2 of 60 requests ended.*interrupted.*1 open request/s);
});

test("two versions take turns to go first, and the slower shows", async () => {
  const key = { require_signature: true };
  const { url, mock, messages, credentials } = await deploy({ files, key });
  mock.when({ system: "Edition 2" }).reply("Fine, and more").pace({ delay_ms: 150 });
  mock.when().reply("Fine");
  const versions = { profile: "support@1", compare: "support@2", ...credentials };
  const report = await load(url, { ...versions, levels: [50, 100], requests: 6, concurrency: 1 });

  const order = messages().map((each) => bodyOf(each).system[0].text.at(-2));
  expect(order.join("")).toBe("12212112".repeat(3));
  expect(report.results[1].served).toEqual({ "support@2": 6 });
  expect(report.comparison[0].output_tokens).toMatchObject({ pairs: 6, significant: true });
  expect(report.comparison[0].latency_ms.median).toBeGreaterThan(0);
});

test("each request is a conversation of its own, so a rollout splits them", async () => {
  const config = { rollouts: { support: { stable: "1", canary: "2", percent: 50 } } };
  const { url } = await deploy({ files, config });
  const { results } = await load(url, { profile: "support", levels: [100] });
  expect(Object.keys(results[0].served).sort()).toEqual(["support@1", "support@2"]);
});

test("progress is drawn on a terminal only", () => {
  const drawn = [true, false].map((isTTY) => {
    const output = Object.assign(new PassThrough({ encoding: "utf8" }), { isTTY });
    showProgress(planLoad(), output).stop();
    return output.read();
  });
  expect(drawn).toEqual([expect.stringContaining("0/60 done"), null]);
});

test("a percentile is the least value that covers its share", () => {
  const property = fc.property(fc.array(fc.nat(), { minLength: 1, size: "large" }), (values) => {
    for (const percent of [50, 95, 99]) {
      const covers = (limit) =>
        100 * values.filter((value) => value <= limit).length >= percent * values.length;
      expect(percentilesOf(values)[`p${percent}`]).toBe(Math.min(...values.filter(covers)));
    }
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});

test.each([
  [5, 0, false],
  [6, 0, true],
  [14, 6, false],
  [15, 5, true],
])("%i pairs against %i is significant, as in the binomial table: %s", (up, down, significant) => {
  const differences = [...Array(up).fill(1), ...Array(down).fill(-9), 0, 0];
  expect(differenceOf(differences).significant).toBe(significant);
});

test.each([
  [{ request: { max_tokens: 2000, thinking: { budget_tokens: 1024 } } }, /At 50%.*budget_tokens/],
  [{ compare: "support@2" }, /--profile/],
  [{ requests: 999_999 }, /Lower --requests/],
  [{ concurrency: 1001 }, /at most 1000/],
])("a plan that cannot run is refused: %j", (options, message) => {
  expect(() => planLoad(options)).toThrow(message);
});

test("wrong usage exits with 2, and sends nothing", async () => {
  const { url, seen } = await deploy();
  const cwd = tempDir({ "uncapped.json": JSON.stringify(question) });
  const { status, stderr } = await runCli(["load", url, "--request", "uncapped.json"], { cwd });
  expect([status, stderr, seen]).toEqual([
    2,
    expect.stringMatching(/uncapped.json: max_tokens/),
    [],
  ]);
});
