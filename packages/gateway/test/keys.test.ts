import { readFileSync, writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createMockHandler } from "@zerolayer/mock";
import { describe, expect, test, vi } from "vitest";
import { client, HELD_KEY, PROFILES, profile, question, start } from "./support/harness.ts";

const COUNT = "/v1/messages/count_tokens";
const turn = (context_profile) => ({
  messages: [{ role: "user", content: "Hi", context_profile }],
});

describe("a pinned key", () => {
  const files = { ...PROFILES, "profiles/support-2.md": profile("support", 2, "Second.") };
  const pinned = async () => {
    const all = await start({ files, keys: { app: { pin: "support@1" } } });
    return { ...all, ...all.as("app") };
  };

  test("gets its profile however it asks", async () => {
    const { upstream, post } = await pinned();
    await post();
    await post(question, {}, COUNT);
    await post(question, { "anthropic-version": "20241022" }, "/v1/messages?beta=true");
    await post({ ...question, context_profile: "support" });
    await post({ ...question, context_profile: null, system: null });
    await post(gzipSync(JSON.stringify(question)), { "content-encoding": "gzip" });
    await post('{"\\u0073ystem":"Mine."}', { "content-type": "application/json; charset=utf-7" });
    expect(upstream.seen).toHaveLength(7);
    for (const { json, headers } of upstream.seen) {
      expect(json().system.at(-1).text).toBe("Support widgets.\nDiscount: 0.");
      expect(headers["content-type"]).toBe("application/json");
    }
  });

  test("cannot name another anywhere", async () => {
    const { upstream, post, get } = await pinned();
    for (const name of ["other", "support@2", "default", "absent"]) {
      for (const path of ["/v1/messages", COUNT]) {
        const answers = [
          await post({ ...question, context_profile: name }, {}, path),
          await post(question, { "x-context-profile": name }, path),
          await post({ ...question, ...turn(name) }, {}, path),
          await post(`{"context\\u005fprofile":"${name}"}`, {}, path),
          await get(`/v1/profiles/${name}`),
        ];
        for (const { outcome } of answers) expect(outcome).toBe("403 profile_not_allowed");
      }
    }
    expect(upstream.seen).toEqual([]);
    expect((await get("/v1/profiles")).json.data).toMatchObject([
      { name: "support", versions: ["1"] },
    ]);
  });

  test("cannot take another route, or spell one oddly", async () => {
    const { upstream, post, get } = await pinned();
    const paths =
      "/v1/messages/batches /v1/complete /v1/files /_zerolayer/reset /v1/messages/ //v1/messages /V1/Messages /v1/%6dessages /v1/./messages /v1/models/../messages /v1/messages;a /v1/messages#a /v1/models";
    for (const path of paths.split(" ")) {
      expect((await post(question, {}, path)).outcome, path).toBe("403 route_not_allowed");
    }
    for (const id of [
      "..",
      "%2e%2e",
      "a%2f..%2f..%2ffiles",
      "a\\..\\..\\files",
      "a%252f",
      "a%3f",
    ]) {
      expect((await get(`/v1/models/${id}`)).outcome, id).toBe("403 route_not_allowed");
    }
    expect((await post(question, {}, `${upstream.url}/v1/messages`)).outcome).toBe(
      "400 invalid_path",
    );
    expect(upstream.seen).toEqual([]);

    await get("/v1/models/claude-sonnet-5-5", { "x-http-method-override": "POST" });
    expect(upstream.seen[0].headers).not.toHaveProperty("x-http-method-override");
  });

  test("cannot send a body that the upstream might read differently", async () => {
    const { upstream, post } = await pinned();
    for (const [body, outcome, headers] of [
      ['{"system":"a","\\u0073ystem":"b"}', "duplicate_key"],
      ['{"container":"c","container":null}', "duplicate_key"],
      ['{"messages":[{"role":"user","role":"system"}]}', "duplicate_key"],
      ['{"Workspace_id":"w"}', "ambiguous_key"],
      ['{"User_profile_id":"u"}', "ambiguous_key"],
      ['{"Mcp_servers":[]}', "ambiguous_key"],
      ['{"Fallbacks":[]}', "ambiguous_key"],
      ['{"fallbacks":[{"Container":"c"}]}', "ambiguous_key"],
      ['{"SYSTEM":"Mine."}', "ambiguous_key"],
      ['{"\u017fystem":"Mine."}', "ambiguous_key"],
      ['{"thread":{"type":"continue"}}', "thread_unsupported_request"],
      ['{"max_tokens":NaN}', "invalid_json"],
      ["{}{}", "invalid_json"],
      [Buffer.from("\ufeff{}", "utf16le"), "invalid_utf8"],
      ["{}", "request_body_encoding_unsupported", { "content-encoding": "br" }],
    ]) {
      expect((await post(body, headers)).outcome).toBe(`400 ${outcome}`);
    }
    expect(upstream.seen).toEqual([]);
  });
});

describe("with a key file", () => {
  test("the upstream gets the held key and none of the caller's", async () => {
    const { upstream, as, issued } = await start({ keys: { app: {} } });
    const bearer = { "x-api-key": undefined, authorization: `Bearer ${issued.app.key}` };
    expect((await as("app").post(question, { ...bearer, cookie: "a" })).outcome).toBe("200");
    expect(upstream.seen[0].headers["x-api-key"]).toBe(HELD_KEY);
    expect(JSON.stringify(upstream.seen[0].headers)).not.toMatch(/zl_|cookie/);
    expect(upstream.seen[0].text).toBe(JSON.stringify(question));
  });

  test("a key must be known, unexpired and in scope", async () => {
    const keys = {
      old: { expires: "2020-01-01T00:00:00Z" },
      reader: { scopes: ["messages.read"] },
      writer: { scopes: ["messages.write"] },
      watcher: { scopes: ["metrics.read"] },
    };
    const { post, get, as } = await start({ keys });
    expect((await post()).outcome).toBe("401 invalid_key");
    expect((await post(question, { "x-api-key": undefined })).outcome).toBe("401 missing_key");
    expect((await as("old").post()).outcome).toBe("401 expired_key");
    for (const refused of [
      await as("reader").post(),
      await as("reader").get("/metrics"),
      await as("writer").post(question, {}, COUNT),
      await as("writer").get("/v1/models"),
      await as("writer").get("/v1/profiles"),
      await as("writer").post({ ...question, context_profile: "debug-verbose" }),
    ]) {
      expect(refused.outcome).toBe("403 missing_scope");
    }
    expect((await as("watcher").get("/metrics")).outcome).toBe("200");
    expect((await get("/healthz")).outcome).toBe("200");
  });

  test("a stranger is refused before its large body is read", async () => {
    const { post } = await start({ keys: { app: {} } });
    expect((await post("{", { "content-length": "100000000" })).outcome).toBe("401 invalid_key");
  });

  test("profiles and restricted params are the key's to use only if it has them", async () => {
    const keys = { plain: { profiles: ["support"] }, granted: { params: ["discount"] } };
    const { as } = await start({ keys });
    const body = (discount) => ({
      ...question,
      context_profile: "support",
      context_params: { discount },
    });
    expect((await as("plain").post({ ...question, ...turn("other") })).status).toBe(403);
    expect((await as("plain").post(body(99))).outcome).toBe("400 invalid_param");
    expect((await as("plain").post(body(9))).outcome).toBe("403 restricted_param");
    expect((await as("granted").post(body(9))).outcome).toBe("200");
  });

  test("what would cross accounts needs a grant", async () => {
    const grants = ["workspace", "user_profile", "files", "container"];
    const { as } = await start({ keys: { plain: {}, trusted: { grants } } });
    const saying = (block) => ({ messages: [{ role: "user", content: [block] }] });
    const image = { type: "image", source: { type: "file", file_id: "file_1" } };
    for (const [body, headers] of [
      [{}, { "anthropic-workspace-id": "w" }],
      [{}, { "anthropic-user-profile-id": "u" }],
      [{ container: "container_1" }],
      [saying(image)],
      [saying({ type: "container_upload", file_id: "file_1" })],
      [saying({ type: "tool_result", tool_use_id: "a", content: [image] })],
    ]) {
      expect((await as("plain").post(body, headers)).outcome).toBe("403 missing_grant");
      expect((await as("trusted").post(body, headers)).outcome).toBe("200");
    }
    const own = saying({ type: "tool_use", id: "a", name: "f", input: { file_id: "the app's" } });
    expect((await as("plain").post(own)).outcome).toBe("200");
  });

  test("rotation overlaps, and revocation ends both keys with no signal", async () => {
    const { gateway, manager, as } = await start({ keys: { app: {}, brief: {} } });
    const rotated = client(gateway.url, (await manager.rotate("app", 60_000)).key);
    await manager.rotate("brief", 0);
    const outcomes = (...callers) =>
      Promise.all(callers.map(async (c) => (await c.post()).outcome));
    const soon = (check) => vi.waitFor(check, 10_000);
    await soon(async () =>
      expect(await outcomes(as("app"), rotated, as("brief"))).toEqual([
        "200",
        "200",
        "401 invalid_key",
      ]),
    );
    await manager.revoke("app");
    await soon(async () =>
      expect(await outcomes(as("app"), rotated)).toEqual(["401 revoked_key", "401 revoked_key"]),
    );
  });

  test("a broken key file leaves the old keys serving, and never opens the gateway", async () => {
    const { gateway, manager, as, post, logs } = await start({ keys: { app: {} } });
    writeFileSync(manager.file, "{");
    await gateway.reload();
    expect([(await as("app").post()).status, (await post()).status]).toEqual([200, 401]);
    expect(logs[0]).toMatchObject({ event: "keys_reload_failed" });
  });

  test("commands that run at once lose no change", async () => {
    const { manager } = await start({ keys: { app: {} } });
    await Promise.all([
      manager.revoke("app"),
      ...["a", "b", "c"].map((id) => manager.create({ id })),
    ]);
    const keys = await manager.list();
    expect([keys.length, keys[0].revoked]).toEqual([4, expect.any(String)]);
  });

  test("no key appears in a log, an error, the metrics or the key file", async () => {
    const answer = (r, { headers }) => r.writeHead(401).end(`Bad key ${headers["x-api-key"]}`);
    const scopes = ["messages.write", "metrics.read"];
    const { as, issued, logs, post, manager } = await start({ answer, keys: { app: { scopes } } });
    const { key, signing_secret } = issued.app;
    const answers = [
      await as("app").post(),
      await as("app").get(`/v1/${key}?key=${key}`),
      await as("app").post(question, { "x-request-signature": "0" }),
      await post(question, { "x-api-key": `${key}x` }),
      await as("app").get("/metrics"),
    ];
    const all = JSON.stringify([answers, logs, readFileSync(manager.file, "utf8")]);
    for (const secret of [key, signing_secret, HELD_KEY]) expect(all).not.toContain(secret);
  });

  test("the embedded mock's journal, which has every account's prompts, is shut", async () => {
    const { as, get } = await start({
      upstream: { handler: createMockHandler() },
      keys: { app: {} },
    });
    expect((await as("app").post()).outcome).toBe("200");
    expect((await as("app").get("/_zerolayer/journal")).outcome).toBe("403 route_not_allowed");
    expect((await as("app").get("/_zerolayer/requests")).outcome).toBe("403 route_not_allowed");
    expect((await get("/_zerolayer/requests")).status).toBe(401);
  });
});

test("with no key file, a web page cannot post to the gateway", async () => {
  const { upstream, post } = await start();
  expect((await post(question, { origin: "https://page.test" })).outcome).toBe(
    "403 foreign_origin",
  );
  expect((await post(question, { origin: "null" })).outcome).toBe("403 foreign_origin");
  expect((await post(question, { host: "page.test:4000" })).outcome).toBe("403 foreign_host");
  expect(upstream.seen).toEqual([]);
});
