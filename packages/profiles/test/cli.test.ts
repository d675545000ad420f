import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { file, params } from "./support.ts";

const profiles = (cwd: string, ...args: string[]) => runCli(["profiles", ...args], { cwd });

test("the manual's first profile works as it is written", async () => {
  const manual = readFileSync(new URL("../../../docs/guides/profiles.md", import.meta.url), "utf8");
  const [, text = "", commands = ""] =
    /```liquid\n(.*?)```.*?```sh\n(.*?)\n```/s.exec(manual) ?? [];
  const cwd = tempDir({ "profiles/legal-global-mnc.md": text });
  let output = "";
  for (const command of commands.split("\n")) {
    const run = await runCli(command.split(" ").slice(1), { cwd });
    expect(run).toMatchObject({ status: 0, stderr: "" });
    output += run.stdout;
  }
  expect(output).toContain("> End with the 2 gravest risks.");
  expect(output).toMatch(/added +legal-global-mnc@1/);
});

test("a draft can be read before it is locked, but fails the check", async () => {
  const cwd = tempDir({ "p/a.md": file("a", "One") });
  await profiles(cwd, "lock", "--dir", "p");
  writeFileSync(
    join(cwd, "p/b.md"),
    file("a@2", "In {{ year }}", params({ year: { type: "string", maxLength: 4 } })),
  );
  const [check, list, render, show] = await Promise.all(
    [
      ["check"],
      ["list"],
      ["render", "a", "--param", "year=2026"],
      ["show", "a@1", "--format", "json"],
    ].map((args) => profiles(cwd, ...args, "--dir", "p")),
  );
  expect(check).toMatchObject({ status: 1, stdout: expect.stringContaining("not locked") });
  expect(list.stdout).toMatch(/^a +1, 2\* /m);
  expect(render).toMatchObject({ status: 0, stdout: "In 2026\n" });
  expect(JSON.parse(show.stdout)).toMatchObject({ versions: ["1", "2"], template: "One" });
});

test("diff exits with 1 when callers break", async () => {
  const cwd = tempDir({
    "profiles/a.md": file("a", "", params({ x: { type: "boolean" } })),
    "old.md": file("a"),
  });
  expect((await profiles(cwd, "diff", "old.md", "a@1")).status).toBe(0);
  expect(await profiles(cwd, "diff", "profiles/a.md", "old.md")).toMatchObject({
    status: 1,
    stdout: expect.stringContaining("breaking  The param `x` is gone."),
  });
});

test("render shows what a model gets of a preset, with no folder", async () => {
  const { stdout } = await profiles(
    tempDir(),
    "render",
    "realtime-support",
    "--model",
    "claude-sonnet-5-5",
  );
  expect(stdout).toMatch(/output_config +\{"effort":"low"\}\n +temperature +not sent/);
});

test.each([
  [["check"], "cannot be read"],
  [["list", "--dir", "none"], "cannot be read"],
  [["show", "defualt"], "Did you mean `default`?"],
  [["render", "default", "--param", "tone=loud"], '"neutral", "formal"'],
  [["render", "default", "--params", "[1]"], "JSON object"],
  [["types", "--lang", "cobol"], "typescript"],
])("%j is wrong usage", async (args, words) => {
  const run = await profiles(tempDir(), ...args);
  expect(run).toMatchObject({ status: 2, stdout: "", stderr: expect.stringContaining(words) });
});

test("diff exits with 1 when a guard is removed", async () => {
  const cwd = tempDir({
    "profiles/a.md": file("a"),
    "old.md": file("a", "Hello.", "guards: [{ name: g, detect: [card], action: block }]"),
  });
  const { status, stdout } = await profiles(cwd, "diff", "old.md", "a");
  expect([status, stdout]).toEqual([1, expect.stringContaining("weaker  The guard `g` is gone.")]);
  expect(stdout).not.toContain("safe");
});
