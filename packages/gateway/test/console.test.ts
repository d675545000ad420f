import { once } from "node:events";
import { writeFileSync } from "node:fs";
import { gzipSync } from "node:zlib";
import { createMock } from "@zerolayer/mock";
import { startCli } from "@zerolayer/testing";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { testGateway } from "../src/index.ts";
import { onBothDatabases } from "./support/database.ts";
import {
  client,
  delta,
  END,
  ENV,
  frame,
  HELD_KEY,
  KEYED,
  MESSAGE,
  PROFILES,
  profile,
  question,
  SSE,
  START,
  setUp,
  start,
} from "./support/harness.ts";
import { opening, refuse, stall, startChain } from "./support/upstreams.ts";

const ROOT = "/_zerolayer/console";
const keys = { shop: { account: "shop" }, admin: { scopes: ["admin.read"] } };
const files = {
  ...PROFILES,
  "profiles/careful.md": profile(
    "careful",
    1,
    "Be careful, {{ name }}.",
    `params:
  type: object
  properties:
    name: { type: string, maxLength: 60, default: friend }
allow_unscanned: true
exempt_tools: [send]
guards:
  - { name: people, detect: [email, card, national_id], action: redact, direction: input }
  - { name: project, patterns: ['(?i)falcon', '"pin": ?[0-9]+'], action: block, direction: input }`,
  ),
};
const CAREFUL = { "x-context-profile": "careful" };
const capturing = (capture) => ({ keys, files, config: { console: { capture } } });

function consoleOf({ get }) {
  const live = async (query = {}) =>
    (await get(`${ROOT}/requests?${new URLSearchParams(query)}`)).json;
  const detail = (id) => get(`${ROOT}/requests/${id}`);
  const rows = async (query = {}) => {
    const found = new Map();
    for (let page = { has_more: true, cursor: "" }; page.has_more; ) {
      page = await live({ ...query, cursor: page.cursor });
      for (const row of page.data) found.set(row.id, row);
    }
    return [...found.values()];
  };
  return { live, rows, detail, latest: async () => detail((await live()).data[0].id) };
}

describe("access", () => {
  test("the page needs no key, and its data needs admin.read", async () => {
    const { as, gateway } = await start({ keys });
    const nobody = client(gateway.url, undefined);
    expect((await nobody.get("/_zerolayer/")).text).toContain("<title>zerolayer console");
    for (const path of ["overview", "requests", "requests/1", "history"]) {
      expect((await nobody.get(`${ROOT}/${path}`)).outcome).toBe("401 missing_key");
      expect((await as("shop").get(`${ROOT}/${path}`)).outcome).toBe("403 missing_scope");
    }
    const { json } = await as("admin").get(`${ROOT}/overview`);
    expect(json).toMatchObject({ has_keys: true, is_free: false, has_history: false });
    expect(await consoleOf(as("admin")).rows()).toEqual([]);
  });

  test("with no keys, a web page of another site gets nothing", async () => {
    const { get } = await start();
    for (const path of ["/_zerolayer/", `${ROOT}/requests`]) {
      expect((await get(path, { host: "example.com" })).status).toBe(403);
      expect((await get(path, { origin: "https://example.com" })).status).toBe(403);
    }
  });

  test("it can be turned off, and bad params are named", async () => {
    const off = await start({ config: { console: { enabled: false } } });
    expect((await off.get("/_zerolayer/")).outcome).toBe("404 route_not_found");
    expect((await off.get(`${ROOT}/requests`)).outcome).toBe("404 route_not_found");
    const { get } = await start();
    expect((await get(`${ROOT}/requests?problems=maybe`)).json.error.message).toMatch(
      /^problems: /,
    );
    expect((await get(`${ROOT}/requests/7`)).outcome).toBe("404 not_in_journal");
    expect((await get(`${ROOT}/history`)).outcome).toBe("400 database_required");
    await expect(start(capturing({ profiles: ["suport"] }))).rejects.toThrow(
      /capture\.profiles.*support/s,
    );
  });
});

describe("the live list", () => {
  test("has what the gateway refused or failed, and not its own counts", async () => {
    const { post, get, upstream } = await start();
    await post(question, { "x-context-profile": "support" });
    await post(question, { "x-context-profile": "missing" });
    upstream.answer = (response) => response.writeHead(200, SSE).end(START + delta("Hal"));
    await post({ ...question, stream: true });
    const view = consoleOf({ get });
    expect(
      (await view.rows()).map(({ state, status, outcome }) => [state, status, outcome]),
    ).toEqual([
      ["failed", 200, "upstream_failed"],
      ["failed", 400, "unknown_profile"],
      ["answered", 200, undefined],
    ]);
    expect((await view.latest()).json.failure.by).toBe("upstream");
    expect((await view.detail(2)).json.failure.by).toBe("gateway");
    expect(await view.rows({ problems: true })).toHaveLength(2);
  });

  test("a mock shows a gateway's counts by their route, and not as messages", async () => {
    const mock = await createMock();
    onTestFinished(() => mock.close());
    const { post } = await start({ upstream: { url: mock.url } });
    await post(question, { "x-context-profile": "support" });
    await vi.waitFor(async () => {
      const rows = await consoleOf(client(mock.url, "k")).rows();
      const names = new Set(rows.map(({ title, route }) => title ?? route));
      expect(names).toEqual(new Set(["Hi", "POST /v1/messages/count_tokens"]));
    });
  });

  test("a caller who timed out is shown no status", async () => {
    const { gateway, get } = await start({ answer: stall });
    const init = {
      method: "POST",
      body: JSON.stringify(question),
      signal: AbortSignal.timeout(200),
    };
    await expect(fetch(`${gateway.url}/v1/messages`, init)).rejects.toThrow();
    await vi.waitFor(async () => {
      const { row, failure } = (await consoleOf({ get }).latest()).json;
      expect([row.state, row.status, failure.by]).toEqual(["caller_left", undefined, "caller"]);
    });
  });

  test("a poll gives only what is open or has changed, and keeps the latest 1,000", async () => {
    const { post, get, stream, upstream, gateway } = await start();
    const view = consoleOf({ get });
    await post();
    upstream.answer = (response) => response.writeHead(200, SSE).write(START);
    const open = await stream();
    const ids = async (cursor) => (await view.live({ cursor })).data.map(({ id }) => id);
    await vi.waitFor(async () => expect(await ids((await view.live()).cursor)).toEqual(["2"]));
    expect(await view.live({ cursor: "0123_1" })).toMatchObject({ is_fresh: true });
    open.destroy();

    for (let n = 0; n < 1100; n++)
      await gateway.fetch(`${gateway.url}/v1/messages`, { method: "POST", body: "{" });
    const rows = await view.rows();
    expect([rows.length, Math.min(...rows.map(({ id }) => +id))]).toEqual([1000, 103]);
  });

  test("attempts stand on one timeline, each with what its upstream got", async () => {
    const config = { console: { capture: { all: true } } };
    const each = { b: { headers: { "x-tenant": "tenant-secret" } } };
    const gateway = await startChain([refuse(529), undefined], { config, each });
    await gateway.post(question, { "x-context-profile": "support" });
    const { json, text } = await consoleOf(gateway).latest();
    const [first, second] = json.attempts;
    expect([first.upstream, first.status, second.upstream, second.outcome]).toEqual([
      "a",
      529,
      "b",
      "answered",
    ]);
    expect(first.end_ms).toBeLessThanOrEqual(second.start_ms);
    expect(second.sent.body).toBe(gateway.b.seen[0].text);
    expect(json.sent.body).toBe(JSON.stringify(question));
    expect(json.row.cost_usd).toBe(second.cost_usd);
    expect(text).not.toMatch(/tenant-secret|sk-own/);
  });

  test("the filter finds the names on a timeline, where no prompt is captured", async () => {
    const { as } = await start({ keys, files });
    await as("shop").post(opening("I am ada@example.com"), CAREFUL);
    await as("shop").post();
    const found = await consoleOf(as("admin")).rows({ filter: "people default" });
    expect(found).toMatchObject([{ id: "1" }]);
  });

  test("every worker's requests are listed and open", async () => {
    const folder = await setUp({ config: { workers: 2 } });
    const server = await startCli(["serve"], { cwd: folder.dir, env: ENV });
    const caller = client(server.url, "k");
    for (let n = 0; n < 8; n++) await caller.post(opening(`Question ${n}`));
    const view = consoleOf(caller);
    const rows = await view.rows();
    expect(rows.map(({ title }) => title).sort()).toEqual(
      [0, 1, 2, 3, 4, 5, 6, 7].map((n) => `Question ${n}`),
    );
    expect(new Set(rows.map(({ id }) => id.split("-")[0])).size).toBe(2);
    for (const { id, title } of rows)
      expect((await view.detail(id)).json.sent.body).toContain(title);
  });

  test("a mock with a gateway in front shows that gateway's requests, and why a cache missed", async () => {
    const mock = await createMock({ gateway: testGateway({ config: {} }) });
    onTestFinished(() => mock.close());
    const caller = client(mock.url, "k");
    const cache_control = { type: "ephemeral" };
    for (const time of ["10:00:01", "10:00:02"]) {
      const text = `It is 2027-01-04T${time}Z. ${"Be kind to all. ".repeat(2000)}`;
      await caller.post({ ...question, system: [{ type: "text", text, cache_control }] });
    }
    const view = consoleOf(caller);
    expect((await view.latest()).json.cache_miss).toMatchObject({
      reason: "system_changed",
      earlier_id: "1",
    });
    await caller.post({ ...question, max_tokens: "512" });
    expect((await view.latest()).json.findings[0].location).toEqual(["max_tokens"]);
    await caller.post(question, { "x-context-profile": "missing" });
    expect((await view.latest()).json.failure).toMatchObject({
      code: "unknown_profile",
      by: "gateway",
    });
  });
});

describe("prompts", () => {
  test("are not shown, or searched, unless the config captures them", async () => {
    const { as, upstream, file, gateway } = await start(capturing({ profiles: ["support"] }));
    const view = consoleOf(as("admin"));
    upstream.answer = refuse(400, {}, "Not allowed: zebra");
    await as("shop").post(opening("zebra"), { "x-context-profile": "other" });
    const turn = { role: "user", content: "zebra", context_profile: "other" };
    await as("shop").post({ ...question, context_profile: "support", messages: [turn] });
    await as("shop").post(
      { ...opening("zebra"), model: "zebra" },
      { "x-zebra": "zebra" },
      "/v1/zebra",
    );
    for (const id of [1, 2, 3]) {
      const { json, text } = await view.detail(id);
      expect([json.visibility, text.includes("zebra")]).toEqual(["not_captured", false]);
    }
    expect(await view.rows({ filter: "zebra" })).toEqual([]);

    await as("shop").post(opening(`${"Long. ".repeat(100)} zebra`), {
      "x-context-profile": "support",
    });
    expect(await view.rows({ filter: "ZEBRA shop" })).toMatchObject([{ id: "4" }]);
    writeFileSync(file, JSON.stringify({ version: 1, ...KEYED }));
    expect(await gateway.reload()).toBe(true);
    expect((await view.detail(4)).json.visibility).toBe("not_captured");
    expect(await view.rows({ filter: "zebra" })).toEqual([]);
  });

  const user = (...content) => ({ messages: [{ role: "user", content }] });
  const text = (text) => ({ type: "text", text });
  const call = (input) => ({
    messages: [
      ...question.messages,
      { role: "assistant", content: [{ type: "tool_use", id: "toolu_1", name: "send", input }] },
      { role: "user", content: [{ type: "tool_result", tool_use_id: "toolu_1", content: "ok" }] },
    ],
  });
  const image = (data) =>
    user({ type: "image", source: { type: "base64", media_type: "image/png", data } });
  const IMAGE = "iVBORw0KGgo".repeat(10);
  test.each([
    ["a text", user(text("I am ada@example.com")), "ada@"],
    ["two blocks", user(text("I am ada@exam"), text("ple.com")), "ada@"],
    ["a blocked request", user(text("About Falcon")), "Falcon"],
    ["an exempt tool's call", call({ signature: "ada@example.com" }), "ada@"],
    ["a key", call({ "ada@example.com": 1 }), "ada@"],
    ["a number", call({ card: 4111111111111111 }), "41111111"],
    ["a value that its key gives away", call({ ssn: "536904399" }), "536904399"],
    ["a pattern that spans JSON", call({ pin: 8675309 }), "8675309"],
    ["a param", { context_params: { name: "ada@example.com" } }, "ada@"],
    ["the end user", { metadata: { user_id: "ada@example.com" } }, "ada@"],
    ["an unknown key, which a finding names", { "ada@example.com": 1 }, "ada@"],
    ["an image", image(IMAGE), IMAGE],
    ["an image in short lines", image(IMAGE.replace(/.{60}/g, "$&\n")), "iVBOR"],
    ["an image as a data URL", image(`data:image/png;base64,${IMAGE}`), "iVBOR"],
    [
      "blocks with citations",
      user({ ...text("ada@exam"), citations: [] }, text("ple.com")),
      "ada@",
    ],
    [
      "a value that a finding quotes in part",
      { tool_choice: { type: `${"x ".repeat(40)}adalovelace@example.com` } },
      "adalove",
    ],
    ["another key of the gateway", user(text(`Use zl_${"Ab-9".repeat(10)}xyz`)), "Ab-9"],
    ["a signing secret", user(text(`Use zls_${"Ab-9".repeat(10)}xyz`)), "Ab-9"],
    ["a pasted key", user(text(`Use ${HELD_KEY}`)), HELD_KEY],
  ])("behind keys, a match in %s is hidden", async (_, fields, secret) => {
    const { as } = await start(capturing({ keys: ["shop"] }));
    await as("shop").post({ ...question, ...fields }, CAREFUL);
    const view = consoleOf(as("admin"));
    const { json, text } = await view.latest();
    expect([json.visibility, json.sent.body.includes('"messages"')]).toEqual(["redacted", true]);
    expect(text).not.toContain(secret);
    expect(await view.rows({ filter: secret.slice(0, 100) })).toEqual([]);
  });

  test("so is one in an escape, a header, a compressed body or a streamed reply", async () => {
    const { as, upstream, issued } = await start(capturing({ all: true }));
    const block = frame({
      type: "content_block_start",
      index: 0,
      content_block: { type: "text", text: "" },
    });
    upstream.answer = (response) =>
      response
        .writeHead(200, { ...SSE, "anthropic-user": "eve@example.com" })
        .end(START + block + delta("Ask bob@exa") + delta("mple.com now") + END);
    const body = JSON.stringify({ ...opening("I am ada@example.com"), stream: true }).replace(
      "@",
      "\\u0040",
    );
    await as("shop").post(gzipSync(body), {
      ...CAREFUL,
      "content-encoding": "gzip",
      "x-context-params": '{"name":"eve\\u0040example.com"}',
      "x-forwarded-user": "Ada Lovelace",
    });
    const { json, text } = await consoleOf(as("admin")).latest();
    expect(json.placeholders).toContain(json.row.title.replace("I am ", ""));
    expect(json.reply.content[0].text).toMatch(/^Ask \[.*now$/);
    expect(json.guards[0]).toMatchObject({ guard: "people", start_ms: expect.any(Number) });
    expect(text).not.toMatch(/example\.com|bob@|Lovelace/);
    expect(text).not.toContain(issued.shop.key);
  });

  test.each([
    [
      { type: "text", text: "" },
      { type: "text_delta", text: "Your card: 4111 1111 1111 111" },
    ],
    [
      { type: "tool_use", id: "toolu_1", name: "send", input: {} },
      { type: "input_json_delta", partial_json: '{"card":"4111 1111 1111 111' },
    ],
  ])("so is the start of one, while a $type block streams", async (content_block, delta) => {
    const { as, upstream } = await start(capturing({ all: true }));
    const events =
      START +
      frame({ type: "content_block_start", index: 0, content_block }) +
      frame({ type: "content_block_delta", index: 0, delta });
    upstream.answer = (response) => response.writeHead(200, SSE).write(events);
    const open = await as("shop").stream({ ...question, context_profile: "careful" });
    for (let got = ""; !got.includes("4111"); ) got += (await once(open, "data"))[0];
    const view = consoleOf(as("admin"));
    const { json } = await view.latest();
    expect(json.reply.content).toMatchObject([
      delta.text ? { text: "Your card: " } : { name: "send", input: "[not shown]" },
    ]);
    expect(await view.rows({ filter: "4111 111" })).toEqual([]);
    open.destroy();
  });

  test("so is one that the limit on a body cuts in two", async () => {
    const { as } = await start(capturing({ all: true }));
    const before = JSON.stringify(opening("@")).indexOf("@");
    const filler = " ".repeat(8 * 1024 * 1024 - before - "Card: 4111 1111 1111".length);
    await as("shop").post(opening(`${filler}Card: 4111 1111 1111 1111`), CAREFUL);
    const { sent } = (await consoleOf(as("admin")).latest()).json;
    expect([sent.truncated, sent.body.slice(-7)]).toEqual([true, " Card: "]);
  });

  test("one that was refused before its guards were known is withheld", async () => {
    const { as } = await start(capturing({ all: true }));
    const view = consoleOf(as("admin"));
    for (const body of [
      '{"messages": "ada@example.com',
      { ...opening("ada@example.com"), context_params: { x: 1 } },
    ]) {
      expect((await as("shop").post(body, CAREFUL)).status).toBe(400);
      const { json, text } = await view.latest();
      expect([json.visibility, text.includes("ada@")]).toEqual(["not_redactable", false]);
    }
  });

  test("memory is bounded, and requests that are not captured push none out", async () => {
    const { post, get } = await start({
      config: { console: { capture: { profiles: ["support"] } } },
    });
    const view = consoleOf({ get });
    const large = opening("word ".repeat(2_000_000));
    await post(question, { "x-context-profile": "support" });
    for (let n = 0; n < 9; n++) await post(large);
    expect((await view.detail(1)).json.sent.body).toBe(JSON.stringify(question));
    for (let n = 0; n < 5; n++) await post(large, { "x-context-profile": "support" });
    expect((await view.detail(1)).status).toBe(404);
    expect((await view.latest()).json.sent.truncated).toBe(true);
  });
});

onBothDatabases((newDatabase) => {
  test("the history's filter finds the upstream that answered after a failover", async () => {
    const config = { database: await newDatabase() };
    const { post, get } = await startChain([refuse(529), undefined], { config });
    await post();
    const counts = [];
    for (const name of ["a", "b", "c"]) {
      counts.push((await get(`${ROOT}/history?filter=${name}`)).json.data.length);
    }
    expect(counts).toEqual([1, 1, 0]);
  });

  test("the ledger's requests are listed in pages, searched and opened", async () => {
    const config = { database: await newDatabase(), failover: { backoff_seconds: 0.001 } };
    const { as, upstream } = await start({ keys, files, config });
    const history = async (query = {}) =>
      (await as("admin").get(`${ROOT}/history?${new URLSearchParams(query)}`)).json;
    upstream.answer = (response) => {
      upstream.answer = (response) => response.end(MESSAGE);
      refuse(529)(response);
    };
    const retried = await as("shop").post(opening("I am ada@example.com"), CAREFUL);
    await as("shop").post(question, { "x-context-profile": "missing" });
    for (let n = 0; n < 103; n++) await as("shop").post();

    const first = await history();
    const second = await history({ page: first.next_page });
    expect([first.data.length, second.data.length, second.next_page]).toEqual([100, 5, undefined]);
    expect(new Set([...first.data, ...second.data].map(({ id }) => id)).size).toBe(105);
    expect((await history({ problems: true })).data).toMatchObject([
      { state: "failed", outcome: "unknown_profile" },
    ]);
    expect((await history({ filter: "shop careful" })).data).toHaveLength(1);
    expect((await history({ filter: "careful@1 200 messages.create" })).data).toHaveLength(1);
    expect((await history({ filter: "careful@2" })).data).toEqual([]);
    expect((await history({ filter: "' or 1=1 \0" })).data).toEqual([]);
    expect((await history({ page: "soon" })).error.message).toMatch(/^page: /);

    const [row] = (await history({ filter: retried.headers["request-id"] })).data;
    const { json } = await consoleOf(as("admin")).detail(row.id);
    expect(json).toMatchObject({
      visibility: "ledger",
      key: "shop",
      row: { state: "answered", profile: "careful@1", cost_usd: json.attempts[1].cost_usd },
      attempts: [{ status: 529 }, { outcome: "answered", cost_usd: expect.any(String) }],
      guards: [{ guard: "people", count: 1 }],
    });
  });
});
