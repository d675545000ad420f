// Files that version 0.2.0 wrote still work. Only the CLI is used.
import { cpSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT, runCli, startCli, tempDir } from "@zerolayer/testing";
import { expect, test } from "vitest";

const RELEASED = join(ROOT, "fixtures/released/0.2.0");
const read = (name) => JSON.parse(readFileSync(join(RELEASED, name), "utf8"));

/** A copy, since a command may write to its folder. */
function copy() {
  const cwd = tempDir();
  cpSync(RELEASED, cwd, { recursive: true });
  return cwd;
}

async function report(cwd, ...args) {
  const { stdout } = await runCli([...args, "--since", "2027-01-01", "--format", "json"], { cwd });
  return JSON.parse(stdout).rows;
}

const post = ({ url }, key, body) =>
  fetch(`${url}/v1/messages`, {
    method: "POST",
    headers: { "x-api-key": key, "anthropic-version": "20241022" },
    body: JSON.stringify(body),
  });

test("the ledger's rows, its daily totals and the audit trail are read", async () => {
  const cwd = copy();
  const { rows } = read("usage.json");
  const { end_user, tags, ...totals } = rows[0];
  expect(await report(cwd, "usage", "--by", "account,end_user,tag:team")).toMatchObject(rows);
  expect(await report(cwd, "usage", "--by", "account")).toMatchObject([totals]);
  expect(await report(cwd, "audit")).toContainEqual(
    expect.objectContaining({ kind: "key", name: "checkout", change: "added" }),
  );
});

test("a signed tool id holds after its key is rotated, and the ledger is added to", async () => {
  const cwd = copy();
  const rotated = await runCli(["keys", "rotate", "checkout", "--format", "json"], { cwd });
  const { key } = JSON.parse(rotated.stdout);
  const gateway = await startCli(["serve"], { cwd });
  const request = read("conversation.json");
  expect((await post(gateway, read("issued.json").key, request)).status).toBe(200);
  expect((await post(gateway, key, request)).status).toBe(200);
  const [{ requests }] = await report(cwd, "usage");
  expect(requests).toBe(read("usage.json").rows[0].requests + 2);

  request.messages[1].content.at(-1).input.id = "A-1002";
  const { error } = await (await post(gateway, key, request)).json();
  expect(error.details.error_code).toBe("invalid_tool_use_id");
});
