import { createHash } from "node:crypto";
import { mkdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { runCli, startCli, tempDir } from "@zerolayer/testing";
import { expect, test, vi } from "vitest";
import { client } from "./support/harness.ts";
import { followedBy, OWN_TOOL } from "./support/tools.ts";

const CONTEXT = { "anthropic-version": "20241022" };
const FILE = "zerolayer.keys.json";
const first = {
  model: "claude-haiku-4-5",
  max_tokens: 100,
  tools: [OWN_TOOL],
  tool_choice: { type: "any" },
  messages: [{ role: "user", content: "Go" }],
};

// Version 0.1.0 made this key, and signed this id with it.
const OLD_KEY = "zl_FFm7GIcYYhgocHJP_mm6OmVDFLmn-fo4PQdnRECXItg";
const OLD_ID =
  "toolu_mAJyjZY4Tee4ioL3r1yYPwBrPQZLnOkQgJJ4RBN0b29sdV82OTE5MDVjOGY5YzNkMDk3OTAzN2MwZDQ";
const oldFile = (more) => {
  const hash = createHash("sha256").update(OLD_KEY).digest("hex");
  const key = { id: "shop", account: "shop", hash, scopes: ["messages.write"], ...more };
  return JSON.stringify({ version: 1, keys: [key] }, null, 2);
};

/** A conversation that has a call in an earlier turn, where its id does not expire. */
const continued = (id, input = {}) => {
  const call = { type: "tool_use", id, name: "confirm", input };
  const answered = followedBy(first, [call], [{ type: "tool_result", tool_use_id: id }]);
  return followedBy(answered, "Done.", "Thanks.");
};

function folder(files = {}, env = {}) {
  const cwd = tempDir(files);
  const keys = (line) => runCli(["keys", ...line.split(" ")], { cwd, env });
  const serve = async (...args) => {
    const server = await startCli(["serve", ...args], { cwd, env });
    const post = (key, body) => client(server.url, key).post(body, CONTEXT);
    return {
      server,
      sign: async (key) => (await post(key, first)).json.blocks.at(-1).id,
      resume: async (key, id, input) => (await post(key, continued(id, input))).outcome,
    };
  };
  const issue = async (line) => (await keys(line)).stdout.trim();
  return { cwd, keys, issue, serve, text: () => readFileSync(join(cwd, FILE), "utf8") };
}

const REFUSED = "400 invalid_tool_use_id";

test("an id survives rotations, at another gateway too, until its key is revoked", async () => {
  const { issue, serve, text } = folder();
  const [key, till, other] = [
    await issue("create shop"),
    await issue("create till --account shop"),
    await issue("create other"),
  ];
  const signing = await serve();
  const id = await signing.sign(key);
  await issue("rotate shop --overlap 0s");
  const newest = await issue("rotate shop --overlap 0s");
  await vi.waitFor(async () => expect(await signing.resume(newest, id)).toBe("200"), 5000);

  const { resume } = await serve();
  // Every part of an id counts: the tag, the expiry, the upstream's id and the signature.
  for (const at of [8, 31, 60, id.length - 10]) {
    const changed = id.slice(0, at) + (id[at] === "A" ? "B" : "A") + id.slice(at + 1);
    expect(await resume(newest, changed)).toBe(REFUSED);
  }
  expect(await resume(newest, id.slice(0, 86))).toBe(REFUSED);
  expect(await resume(newest, id)).toBe("200");
  expect(await resume(newest, id, { sum: 1 })).toBe(REFUSED);
  expect(await resume(other, id)).toBe(REFUSED);
  expect(await resume(till, id)).toBe("200");
  for (const secret of [key, newest]) expect(text()).not.toContain(secret.slice(3));

  await issue("revoke shop");
  await vi.waitFor(async () => expect(await resume(till, id)).toBe(REFUSED), 5000);
});

test("a key from 0.1.0 keeps its old ids, and its new ids survive a rotation", async () => {
  const { cwd, issue, serve, text } = folder({ [FILE]: oldFile() });
  const before = await serve();
  expect(await before.resume(OLD_KEY, OLD_ID)).toBe("200");
  const id = await before.sign(OLD_KEY);
  expect(text()).toBe(oldFile());

  const key = await issue("rotate shop");
  rmSync(join(cwd, `${FILE}.public`));
  const { resume } = await serve();
  expect([await resume(key, id), await resume(OLD_KEY, OLD_ID)]).toEqual(["200", "200"]);
});

test("ids outlast a first master secret if the config says so, for their own account only", async () => {
  const config = { version: 1, keys: FILE, master_secret_envs: ["MASTER"] };
  const files = {
    [FILE]: oldFile(),
    "strict.yaml": JSON.stringify(config),
    "master.yaml": JSON.stringify({ ...config, accept_key_signed_ids: true }),
  };
  const { issue, serve } = folder(files, { MASTER: "m".repeat(32) });
  const [till, other] = [await issue("create till --account shop"), await issue("create other")];
  const id = await (await serve()).sign(till);

  // A key's holder can make such ids, which is what a master secret is there to prevent.
  const strict = await serve("--config", "strict.yaml");
  for (const each of [OLD_ID, id]) expect(await strict.resume(OLD_KEY, each)).toBe(REFUSED);

  const { sign, resume } = await serve("--config", "master.yaml");
  const newer = await sign(till);
  expect(newer.length).toBeLessThan(id.length);
  for (const each of [OLD_ID, id, newer]) {
    expect(await resume(OLD_KEY, each)).toBe("200");
    expect(await resume(OLD_KEY, each, { sum: 1 })).toBe(REFUSED);
    expect(await resume(other, each)).toBe(REFUSED);
  }
  await issue("revoke till");
  await vi.waitFor(async () => expect(await resume(OLD_KEY, id)).toBe(REFUSED), 5000);
  expect(await resume(OLD_KEY, newer)).toBe("200");
});

test("a public key that cannot be saved is logged, and can be added by hand", async () => {
  const { cwd, issue, serve } = folder({ [FILE]: oldFile() });
  mkdirSync(join(cwd, `${FILE}.public`));
  const { server, sign } = await serve();
  const id = await sign(OLD_KEY);
  const logged = () => /public_key_not_saved.*?add \\"([\w-]+)/.exec(server.stdout)[1];
  writeFileSync(join(cwd, FILE), oldFile({ public_keys: [await vi.waitFor(logged, 5000)] }));
  const key = await issue("rotate shop --overlap 0s");
  expect(await (await serve()).resume(key, id)).toBe("200");
});

test("keys are made and rotated with none of the gateway's secrets", async () => {
  const config = {
    version: 1,
    keys: FILE,
    master_secret_envs: ["UNSET_MASTER"],
    upstream: { api_key_env: "UNSET_KEY" },
    tools: { a: { http: { url: "http://127.0.0.1/", headers: { a: { env: "UNSET_TOKEN" } } } } },
  };
  const { keys } = folder({ "zerolayer.yaml": JSON.stringify(config) });
  for (const line of ["create a --tools a", "create b --require-signature", "rotate a"]) {
    const { status, stdout, stderr } = await keys(`${line} --format json`);
    expect([status, Object.keys(JSON.parse(stdout))]).toEqual([0, ["id", "key"]]);
    expect(stderr).toContain("signing secret cannot be printed");
  }
  expect((await keys("secret a")).stderr).toContain("UNSET_MASTER is not set");
});

test.each([
  "2127-02-31",
  "2127-02-29",
  "2127-04-31T10:00:00Z",
  "2127-6-31",
  "2127-13-01",
  "2127-01-01T25:00:00Z",
  "Feb 30, 2127",
  "01/02/2127",
])("%s is refused as an expiry, in the flag and in the file", async (expires) => {
  const cwd = tempDir({ [FILE]: oldFile() });
  const flag = await runCli(["keys", "create", "a", "--expires", expires], { cwd });
  const retiring = [{ hash: "0".repeat(64), expires }];
  const file = await folder({ [FILE]: oldFile({ expires, retiring }) }).keys("list");
  for (const { status, stderr } of [flag, file]) {
    expect([status, stderr]).toEqual([2, expect.stringContaining(`"${expires}" is not a date`)]);
  }
  expect(file.stderr).toMatch(/keys\.0\.expires.*\n.*keys\.0\.retiring\.0\.expires/);
});

test.each([
  ["2128-02-29", "2128-02-29T00:00:00.000Z"],
  ["2127-01-31T23:30:00-02:00", "2127-02-01T01:30:00.000Z"],
  ["30 June 2127 12:00 GMT", "2127-06-30T12:00:00.000Z"],
])("%s is an expiry", async (expires, stored) => {
  const { cwd, text } = folder();
  await runCli(["keys", "create", "a", "--expires", expires], { cwd });
  expect(JSON.parse(text()).keys[0].expires).toBe(stored);
});
