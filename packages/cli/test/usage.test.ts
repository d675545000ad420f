import { runCli, startCli, tempDir } from "@zerolayer/testing";
import Papa from "papaparse";
import { expect, test } from "vitest";

const USERS = ["=1+1", '@a,"b"', "a;=1+1", "-2+3", "\u001b[2J\r\nada\u202e"];

test("a folder from `init` reports its usage and its changes", { timeout: 120_000 }, async () => {
  const cwd = tempDir();
  const run = (...args) => runCli(args, { cwd, env: { TZ: "Pacific/Kiritimati" } });
  await run("init");
  await run("usage");
  expect((await run("usage")).stderr).toContain("zerolayer.db does not exist");
  expect((await run("usage")).stdout).toBe("No usage was recorded in this period.\n");
  const key = (await run("keys", "create", "web", "--account", "shop")).stdout.trim();
  const { url } = await startCli(["serve"], { cwd });
  for (const user_id of USERS) {
    const messages = [{ role: "user", content: "Hi" }];
    const answer = await fetch(`${url}/v1/messages`, {
      method: "POST",
      headers: { "x-api-key": key, "anthropic-version": "2023-06-01", "x-usage-tags": "job=+1" },
      body: JSON.stringify({
        model: "claude-sonnet-4-6",
        max_tokens: 50,
        messages,
        metadata: { user_id },
      }),
    });
    expect(await answer.json()).toMatchObject({ type: "message" });
  }

  const asJson = ["usage", "--by", "account,model", "--since", "2020-01-01", "--format", "json"];
  const local = JSON.parse((await run(...asJson)).stdout);
  expect(local).toMatchObject({
    rows: [
      {
        account: "shop",
        model: "claude-sonnet-4-6",
        cost_usd: expect.stringMatching(/^0\.0*[1-9]/),
      },
    ],
  });
  expect(JSON.parse((await run(...asJson, "--url", url, "--key", key)).stdout)).toEqual(local);

  const table = (await run("usage", "--by", "end_user")).stdout;
  expect(table.split("\n")).toHaveLength(USERS.length + 2);
  expect(table).toContain("\\u001b[2J\\u000d\\u000aada\\u202e");

  const csv = (await run("usage", "--by", "end_user,tag:job", "--format", "csv")).stdout;
  const { data } = Papa.parse(csv, { header: true, skipEmptyLines: true });
  expect(data.slice(1).map((row) => row.end_user)).toEqual([
    "'-2+3",
    "'=1+1",
    '\'@a,"b"',
    "a;'=1+1",
  ]);
  expect(data[0]).toMatchObject({ "tag:job": "'+1", requests: "1" });

  expect((await run("audit")).stdout).toMatch(/Z +key +web +added +\{"account":"shop"/);
});

test("`usage` names what is wrong", { timeout: 60_000 }, async () => {
  const withDatabase = (url) =>
    tempDir({ "zerolayer.yaml": `version: 1\ndatabase: { url: "${url}" }` });
  for (const [cwd, args, message] of [
    [tempDir(), [], "This needs a database."],
    [withDatabase("sqlite:a.db"), ["--by", "team"], "tag:NAME"],
    [withDatabase("sqlite:a.db"), ["--since", "yesterday"], "since: Write a day"],
    [withDatabase("postgres://test@127.0.0.1:9/a"), [], "ECONNREFUSED"],
  ]) {
    expect(await runCli(["usage", ...args], { cwd })).toMatchObject({
      status: 2,
      stderr: expect.stringContaining(message),
    });
  }
});
