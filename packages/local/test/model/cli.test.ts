import { cpSync, mkdirSync, symlinkSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI, ROOT, runCli, startCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { ENV, MODEL, PROFILES, post, QUESTION } from "./support.ts";

/** A project with the CLI and a link to the engine, as `npm install` leaves them. */
function installCli() {
  const project = tempDir({ "node_modules/zerolayer/package.json": '{"type":"module"}' });
  const modules = join(project, "node_modules");
  cpSync(dirname(CLI), join(modules, "zerolayer/dist"), { recursive: true });
  mkdirSync(join(modules, "@zerolayer"));
  symlinkSync(join(ROOT, "packages/local"), join(modules, "@zerolayer/local"));
  return join(modules, "zerolayer/dist/zerolayer.js");
}

test("profiles explain ranks params and sentences, as JSON and with bars", async () => {
  const cwd = tempDir({ ...PROFILES, "questions.txt": `\uFEFF${QUESTION}\r\n\r\n` });
  const command = ["profiles", "explain", "guide.md", "--max-tokens", "12"];
  const explain = (flags, cli = CLI) => runCli([...command, ...flags], { cwd, cli, env: ENV });

  const json = JSON.parse((await explain(["--ask", QUESTION, "--format", "json"])).stdout);
  expect(json).toMatchObject({
    profile: "guide@1",
    model: MODEL,
    params: [
      { name: "language", value: "French", does_nothing: false },
      { name: "filler" },
      { name: "unused", effect: 0, does_nothing: true },
    ],
  });
  expect(json.sentences).toHaveLength(3);
  expect(json.sentences[0].text).toBe("Always answer in French, and never in English.");

  // Another process, installed outside the clone, which must come to the same figures.
  const { status, stdout } = await explain(["--questions", "questions.txt"], installCli());
  expect(status).toBe(0);
  expect(stdout).toContain(`${json.params[0].effect.toFixed(3)}  ${"█".repeat(16)}  language =`);
  expect(stdout).toMatch(/These do nothing .*\n {2}unused = 3\n/);
  expect(stdout).toContain(`Measured on ${MODEL}. Another model, Claude included, may differ.`);
});

test("serve --upstream local weighs, measures the mismatch, and stops cleanly", async () => {
  const cwd = tempDir({ "zerolayer.yaml": "version: 1\nmismatch: { sample: 1 }" });
  const server = await startCli(["serve", "--upstream", "local"], { cwd, env: ENV });
  const get = async (path) =>
    (await fetch(server.url + path, { headers: { "x-api-key": "test" } })).text();

  const messages = [{ role: "user", content: "When must my shop register for VAT?" }];
  for (const context_profile of ["tax-uk-vat", "creative-writing"]) {
    const response = await post(server.url, { context_profile, messages, max_tokens: 3 });
    expect((await response.json()).context_weight_avg).toBeGreaterThan(0);
  }
  await expect
    .poll(() => get("/metrics"), { timeout: 20_000 })
    .toContain('mismatch_rate_sum{profile="creative-writing"');
  const sums = (await get("/metrics")).matchAll(/mismatch_rate_sum\{.*\} (.*)/g);
  const [right, wrong] = [...sums].map(([, value]) => Number(value));
  expect(right).toBeLessThan(0.7);
  expect(wrong).toBeGreaterThan(0.9);
  expect(await get("/_zerolayer/")).toContain("<title>zerolayer console");
  expect(JSON.parse(await get("/_zerolayer/console/requests/1")).weights).toHaveLength(3);

  server.child.kill("SIGTERM");
  expect(await server.exited).toBe(0);
});

test.for([
  ["nowhere", {}, "neither a folder nor a Hugging Face name"],
  ["model.gguf", { "model.gguf": "" }, "neither a folder"],
  [".", {}, "It has no config.json"],
  [".", { "config.json": "{" }, "config.json is not JSON"],
  [".", { "config.json": '{"model_type":"gpt2"}' }, "Its model_type is gpt2"],
])("a model that will not do is one line of error (%#)", async ([model, files, words]) => {
  const options = { cwd: tempDir(files), env: { ZEROLAYER_LOCAL_MODEL: model } };
  const { status, stderr } = await runCli(["serve", "--upstream", "local"], options);
  expect([status, stderr.trim().split("\n")]).toEqual([2, [expect.stringContaining(words)]]);
});
