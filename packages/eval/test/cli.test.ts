import { readdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { createMock } from "@zerolayer/mock";
import {
  commandsOf,
  hasChromium,
  launchChromium,
  runCli,
  shell,
  spawnCli,
  startCli,
  tempDir,
} from "@zerolayer/testing";
import { listen } from "@zerolayer/wire/node";
import { expect, onTestFinished, test } from "vitest";
import { formatHtml, formatJunit, formatText } from "../src/index.ts";
import { deploy, numbered, PROFILES, profile, suiteText } from "./support.ts";

const EVAL = ["eval", "suite.json", "--profile", "support@2", "--against", "support@1"];
const NO_KEYS = { ZEROLAYER_API_KEY: "", ZEROLAYER_SIGNING_SECRET: "" };

/** A mock on a socket, which stands for a real upstream. */
async function upstream() {
  const mock = await createMock({ listen: false, reply: "good" });
  const seen = [];
  const server = await listen((request) => {
    if (request.url === "/v1/messages") seen.push(request);
    return mock.handler(request);
  });
  onTestFinished(() => server.close());
  return { mock, seen, url: server.url };
}

test("the example of docs/guides/evals.md runs", async () => {
  const output = await shell(commandsOf("docs/guides/evals.md"), tempDir());
  expect(output).toContain("no_difference: support@2 and support@1 cannot be told apart.");
});

test("in process it serves drafts, asks first, and leaves the deployment's state alone", async () => {
  const { mock, seen, url } = await upstream();
  mock.when({ system: "Edition 2" }).reply("bad");
  const config = {
    version: 1,
    upstream: { url, api_key_env: "UPSTREAM_KEY" },
    keys: "not-in-this-checkout.json",
    database: { url: "sqlite:ledger.db" },
    limits: { key: { requests_per_minute: 1, dollars_per_day: 0 } },
  };
  const cwd = tempDir({ "profiles/1.md": profile(1), "suite.json": suiteText(numbered(8)) });
  await runCli(["profiles", "lock"], { cwd });
  writeFileSync(join(cwd, "profiles/2.md"), profile(2));
  writeFileSync(join(cwd, "zerolayer.json"), JSON.stringify(config));
  const before = readdirSync(cwd);
  const env = { ...NO_KEYS, UPSTREAM_KEY: "the-upstreams-key" };

  const refused = await runCli(EVAL, { cwd, env });
  expect(refused.stderr).toMatch(/16 messages.*estimated \$0\.\d+ of input.*Pass --yes/s);
  expect([refused.status, seen.length]).toEqual([2, 0]);

  const run = await runCli([...EVAL, "--yes", "--format", "json"], { cwd, env });
  expect([run.status, JSON.parse(run.stdout).verdict]).toEqual([1, "worse"]);
  expect(new Set(seen.map(({ headers }) => headers["x-api-key"]))).toEqual(
    new Set([env.UPSTREAM_KEY]),
  );
  expect(readdirSync(cwd).sort()).toEqual([".zerolayer", ...before].sort());

  // Everything is saved, so there is nothing to ask about.
  expect(await runCli(EVAL, { cwd, env })).toMatchObject({ status: 1, stderr: "" });
});

test("in process, --key goes to an upstream that has no key of its own, also in a batch", async () => {
  const { seen, url } = await upstream();
  const params = "params: { type: object, properties: { n: { type: integer, default: 1 } } }";
  const cwd = tempDir({
    "profiles/2.md": profile(2, params, "Number {{ n }}."),
    "zerolayer.yaml": `version: 1\nupstream: { url: "${url}" }`,
    "suite.json": suiteText(numbered(0, { cases: "cases.csv" })),
    "cases.csv": "input,params.n\nHi,7\n",
  });
  const args = ["eval", "suite.json", "--profile", "support", "--key", "my-own-key", "--yes"];
  expect((await runCli([...args, "--batch"], { cwd, env: NO_KEYS })).status).toBe(0);
  expect((await runCli([...args, "--no-cache"], { cwd, env: NO_KEYS })).status).toBe(0);
  expect(seen.map(({ headers }) => headers["x-api-key"])).toEqual(["my-own-key"]);
  expect(Buffer.from(seen[0].body).toString()).toContain("Number 7.");
});

test("on loopback it asks, unless the gateway's upstream is the built-in mock", async () => {
  const cwd = tempDir({ ...PROFILES, "suite.json": suiteText(numbered(2)) });
  const onMock = await startCli(["serve"], { cwd });
  const onOther = await startCli(["serve", "--upstream", (await upstream()).url], { cwd });
  const run = ({ url }) => runCli([...EVAL, "--url", url], { cwd, env: NO_KEYS });
  expect(await run(onMock)).toMatchObject({ status: 0, stderr: "" });
  expect(await run(onOther)).toMatchObject({ status: 2, stderr: expect.stringContaining("--yes") });
});

test("the mock's answers are not reused once the gateway has another upstream", async () => {
  const cwd = tempDir({ ...PROFILES, "suite.json": suiteText(numbered(2)) });
  const { seen, url: upstreamUrl } = await upstream();
  const onMock = await startCli(["serve"], { cwd });
  const onOther = await startCli(["serve", "--upstream", upstreamUrl], { cwd });
  const { evaluate, gateway } = await deploy();
  for (const { url } of [onMock, onOther]) {
    const moved = (asked, init) => fetch(asked.replace(gateway.url, url), init);
    expect((await evaluate(numbered(2), { fetch: moved })).spent.messages).toBe(4);
  }
  expect(seen).toHaveLength(4);
});

test("a function that prints and stays busy neither spoils the report nor holds the command", async () => {
  const cwd = tempDir({
    ...PROFILES,
    "suite.json": suiteText(numbered(1, { checks: [{ function: "check.mjs" }] })),
    "check.mjs": 'setInterval(() => {}, 1000); export default () => !console.log("Checking.");',
  });
  const { stdout } = await runCli([...EVAL, "--format", "json"], { cwd, env: NO_KEYS });
  expect(JSON.parse(stdout).sides).toMatchObject([{ pass_rate: 1 }, { pass_rate: 1 }]);
});

test("Ctrl-C ends a function that loops", async () => {
  const cwd = tempDir({
    ...PROFILES,
    "suite.json": suiteText(numbered(40, { checks: [{ function: "check.mjs" }] })),
    "check.mjs": `import { writeFileSync } from "node:fs";
      export default () => { writeFileSync("started", ""); for (;;); };`,
  });
  const { child, exited } = spawnCli(EVAL, { cwd, env: NO_KEYS });
  await expect.poll(() => readdirSync(cwd), { timeout: 30_000 }).toContain("started");
  child.kill("SIGINT");
  expect(await exited).toBe(130);
});

test.each(["SIGINT", "SIGKILL"])("after %s, the same command resumes", async (signal) => {
  const { gateway, key, mock, messages } = await deploy({ mock: { reply: "good" } });
  mock.when({ user: "Question 5.", system: "Edition 1" }).pace({ delay_ms: 50_000 }).times(1);
  const cwd = tempDir({ "suite.json": suiteText(numbered(10)) });
  const args = [
    ...EVAL,
    "--url",
    gateway.url,
    "--key",
    key,
    "--yes",
    "-c",
    "1",
    "--format",
    "json",
  ];

  const first = spawnCli(args, { cwd });
  await expect.poll(() => messages().length, { timeout: 30_000 }).toBe(11);
  first.child.kill(signal);
  expect(await first.exited).toBe(signal === "SIGINT" ? 130 : null);

  const second = await runCli(args, { cwd });
  expect(JSON.parse(second.stdout)).toMatchObject({ ok: true, spent: { messages: 10 } });
});

test("--output writes the format of its extension, and the text is printed", async () => {
  const cwd = tempDir({ ...PROFILES, "suite.json": suiteText(numbered(2)) });
  const run = await runCli([...EVAL, "-o", "out/evals.xml"], {
    cwd,
    env: NO_KEYS,
  });
  expect(run.stdout).toContain("no_difference");
  expect(readFileSync(join(cwd, "out/evals.xml"), "utf8")).toContain(
    '<testsuites tests="3" failures="0"',
  );
});

const AWKWARD = "</p><script>alert(1)</script><img src=x>]]>&amp;\"'\u001b[2J\u0000\uffff";

async function awkwardReport() {
  const { mock, evaluate } = await deploy();
  mock.when({ system: "Edition 2" }).reply(AWKWARD);
  mock.when().reply("good");
  return evaluate(numbered(0, { cases: [{ name: AWKWARD, input: AWKWARD, tags: [AWKWARD] }] }));
}

test("users' text cannot command a terminal", async () => {
  expect(formatText(await awkwardReport())).not.toMatch(/[^\P{Cc}\n]/u);
});

test.skipIf(!hasChromium)("users' text stays text in the page and in the XML", async () => {
  const report = await awkwardReport();
  await using browser = await launchChromium();
  const page = await browser.newPage();
  await page.setContent(formatHtml(report));
  const shown = "</p><script>alert(1)</script><img src=x>]]>&amp;\"'\\u001b[2J\\u0000\ufffd";

  expect(await page.locator("script, img").count()).toBe(0);
  const answers = page.locator(".answers .text");
  expect(await answers.allTextContents()).toEqual([shown, "good"]);
  const [left, right] = await Promise.all([0, 1].map((at) => answers.nth(at).boundingBox()));
  expect(left.y).toBe(right.y);

  const names = await page.evaluate((xml) => {
    const parsed = new DOMParser().parseFromString(xml, "text/xml");
    return [...parsed.querySelectorAll("testcase, parsererror")].map((each) =>
      each.getAttribute("name"),
    );
  }, formatJunit(report));
  expect(names).toEqual(["verdict", shown]);
});
