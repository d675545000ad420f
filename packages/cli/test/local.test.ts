import { cpSync, writeFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI, runCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";

/** A project that has these files, and the CLI installed. */
function project(files) {
  const cwd = tempDir({ ...files, "node_modules/zerolayer/package.json": '{"type":"module"}' });
  const installed = join(cwd, "node_modules/zerolayer/dist");
  cpSync(dirname(CLI), installed, { recursive: true });
  return { cwd, cli: join(installed, "zerolayer.js") };
}

test.for([
  ["serve", "--upstream", "local", "--port", "0"],
  ["serve", "--config", "mismatch.yaml", "--port", "0"],
  ["profiles", "explain", "default", "--ask", "Hi"],
])("without the local engine, `%s %s` says in one line how to get it", async (args) => {
  const files = {
    "mismatch.yaml": "version: 1\nmismatch: {}",
    // The project's own package, which only happens to lie where a clone has the engine.
    "packages/local/dist/index.js": "process.exit(9);",
  };
  const { status, stderr } = await runCli(args, project(files));
  expect(status).toBe(2);
  expect(stderr).toMatch(/^error: .*`npm run setup:local`.*\n$/);
});

test("the engine beside the CLI gets each question, however the lines end", async () => {
  const files = {
    "questions.txt": "\uFEFFOne?\r\n\r\n 二? \rThree?\n",
    "node_modules/@zerolayer/local/package.json": '{"type":"module","exports":"./echo.js"}',
    "node_modules/@zerolayer/local/echo.js": `
      export const showDownloads = () => {};
      export const createLocalEngine = async () => ({ explain: async (job) => job.questions });`,
  };
  const flags = ["--ask", "Zero?", "--questions", "questions.txt", "--format", "json"];
  const { stdout } = await runCli(["profiles", "explain", "default", ...flags], project(files));
  expect(JSON.parse(stdout)).toEqual(["Zero?", "One?", "二?", "Three?"]);
});

test.for([
  [[], "Pass --ask TEXT"],
  [["--questions", "blank.txt"], "Pass --ask TEXT"],
  [["--questions", "utf16.txt"], "--questions utf16.txt: The text is not valid UTF-8"],
  [["--questions", "."], "--questions .: EISDIR"],
])("profiles explain needs questions that it can read: %j", async ([flags, words]) => {
  const cwd = tempDir({ "blank.txt": "\uFEFF\r\n" });
  writeFileSync(join(cwd, "utf16.txt"), "\uFEFFHi", "utf16le");
  const { status, stderr } = await runCli(["profiles", "explain", "default", ...flags], { cwd });
  expect([status, stderr]).toEqual([2, expect.stringContaining(words)]);
});
