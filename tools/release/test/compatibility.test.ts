import { execFileSync } from "node:child_process";
import { cpSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";
import { checkCompatibility } from "../src/compatibility.ts";

/** A repository whose last release has today's schema, with these edits made since. */
function repositoryWith(edits, changeset = "patch") {
  const root = tempDir({
    "packages/cli/package.json": '{ "version": "1.2.3" }',
    ".changeset/change.md": `---\n"zerolayer": ${changeset}\n---\n\nA change.\n`,
  });
  cpSync(join(ROOT, "proto"), join(root, "proto"), { recursive: true });
  const git = (...args) =>
    execFileSync("git", ["-c", "user.name=test", "-c", "user.email=test@example.com", ...args], {
      cwd: root,
    });
  git("init", "-q");
  git("add", ".");
  git("commit", "-qm", "Release");
  for (const [name, from, to] of edits) {
    const file = join(root, `proto/zerolayer/messages/v1/${name}.proto`);
    const text = readFileSync(file, "utf8");
    expect(text).toContain(from);
    writeFileSync(file, text.replace(from, to));
  }
  return root;
}

test("additions and looser bounds are compatible", async () => {
  const root = repositoryWith([
    ["request", "message Metadata {", "$& optional string team = 99;"],
    ["usage", "message CacheCreation {", "$& int32 ephemeral_1d_input_tokens = 99;"],
    ["thinking", "minimum) = 1024", "minimum) = 512"],
  ]);
  expect(await checkCompatibility(root)).toEqual({
    compatible: true,
    report: "The schema is compatible with 1.2.3.",
  });
});

test("changes that only the options show are breaking, as are those that buf sees", async () => {
  const { compatible, report } = await checkCompatibility(
    repositoryWith([
      ["request", "message Metadata {", "$& string team = 99;"],
      ["thinking", "minimum) = 1024", "minimum) = 2048"],
      ["events", 'tag) = "ping"', 'tag) = "pong"'],
      ["media", '"image/gif"', '"image/avif"'],
      ["service", '"/v1/models"', '"/v2/models"'],
      ["usage", "thinking_tokens = 1", "$& [(options.v1.nullable) = true]"],
      ["usage", "web_fetch_requests = 2", "web_fetch_requests = 3"],
    ]),
  );
  expect(compatible).toBe(false);
  for (const change of [
    "Metadata: team: new and required",
    "budget_tokens: its minimum refuses more",
    "PingEvent: its tag changed",
    "image/gif: removed",
    "listModels: its path changed",
    "thinking_tokens: may now be null",
    'field "2" with name "web_fetch_requests"',
  ]) {
    expect(report).toContain(change);
  }
});

test("a major changeset lets a breaking change through", async () => {
  const root = repositoryWith([["thinking", "minimum) = 1024", "minimum) = 2048"]], "major");
  expect(await checkCompatibility(root)).toMatchObject({
    compatible: true,
    report: expect.stringContaining("breaks 1.2.3"),
  });
});
