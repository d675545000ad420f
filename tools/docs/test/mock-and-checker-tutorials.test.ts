import { readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { commandsOf, freePort, ROOT, shell, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";

/** The output that a page shows, which is its `text` blocks. */
function outputOf(page: string): string {
  const blocks = readFileSync(join(ROOT, page), "utf8").matchAll(/```text\n(.*?)```/gs);
  return [...blocks].map((found) => found[1]).join("");
}

/** Stands in for a fresh clone, so that a tutorial writes nothing into the real one. */
function clone(): string {
  const dir = tempDir();
  for (const name of ["node_modules", "examples"]) symlinkSync(join(ROOT, name), join(dir, name));
  return dir;
}

test("docs/tutorials/test-an-application.md prints what it shows", async () => {
  const page = "docs/tutorials/test-an-application.md";
  // The reader waits for the mock's first line.
  const wait = "> mock.log &\nuntil grep -qs listening mock.log; do kill -0 $!; sleep 0.1; done";
  const script = commandsOf(page)
    .replace(/&$/m, () => wait)
    .replaceAll("4010", String(await freePort()));
  expect(await shell(script, clone())).toBe(outputOf(page));
});

test("docs/tutorials/cure-a-400.md prints what it shows", async () => {
  const page = "docs/tutorials/cure-a-400.md";
  // The first check must exit with 1, and `fix` reports on standard error.
  const script = commandsOf(page).replace(
    "zerolayer check chat.json",
    (check) => `status=0; ${check} || status=$?; test $status = 1`,
  );
  expect(await shell(`exec 2>&1\n${script}`, clone())).toBe(outputOf(page));
});
