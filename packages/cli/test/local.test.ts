import { spawnSync } from "node:child_process";
import { cpSync } from "node:fs";
import { dirname, join } from "node:path";
import { CLI, runCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";

test.for([
  ["serve", "--upstream", "local", "--port", "0"],
  ["serve", "--config", "mismatch.yaml", "--port", "0"],
  ["profiles", "explain", "default", "--ask", "Hi"],
])("without the local engine, `%s %s` says in one line how to get it", (args) => {
  const cwd = tempDir({
    "package.json": '{"type":"module"}',
    "mismatch.yaml": "version: 1\nmismatch: {}",
  });
  const installed = join(cwd, "node_modules/zerolayer/dist");
  cpSync(dirname(CLI), installed, { recursive: true });
  cpSync(join(cwd, "package.json"), join(installed, "../package.json"));
  const command = [join(installed, "zerolayer.js"), ...args];
  const { status, stderr } = spawnSync(process.execPath, command, { cwd, encoding: "utf8" });
  expect(status).toBe(2);
  expect(stderr).toMatch(/^error: .*`npm run setup:local`.*\n$/);
});

test("profiles explain needs a question", async () => {
  const { status, stderr } = await runCli(["profiles", "explain", "default"]);
  expect([status, stderr]).toEqual([2, expect.stringContaining("Pass --ask TEXT")]);
});
