import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { createGateway, openReports } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { formatDollars } from "@zerolayer/wire/prices";
import fc from "fast-check";
import { expect, onTestFinished, test, vi } from "vitest";
import { writeRows } from "../src/database/ledger/write.ts";
import { connectTo, onBothDatabases } from "./support/database.ts";
import {
  client,
  delta,
  END,
  ENV,
  KEYED,
  MESSAGE,
  profile,
  question,
  SSE,
  START,
  start,
} from "./support/harness.ts";
import { ask, startLoop } from "./support/tools.ts";

const KEYS = {
  web: { account: "shop" },
  bot: { account: "lab" },
  boss: { scopes: ["admin.read"] },
};
const DAY = 86_400_000;
const NO_TOKENS = { input: 0, cacheWrite5m: 0, cacheWrite1h: 0, cacheRead: 0, output: 0 };

const row = (id, time, amount, more) => ({
  id,
  time: typeof time === "string" ? Date.parse(time) : time,
  attempt: 1,
  outcome: "answered",
  route: "messages.create",
  account: "shop",
  usage: { ...NO_TOKENS, webSearches: 0, estimated: false },
  cost: { amount, cacheSaved: -amount, estimated: false },
  ...more,
});
const answerWith = (usage) => (response) =>
  response.end(JSON.stringify({ type: "message", usage }));

onBothDatabases((newDatabase) => {
  const startLedger = async ({ config, ...options } = {}) => {
    const database = await newDatabase();
    const started = await start({ keys: KEYS, ...options, config: { database, ...config } });
    const usage = async (query = "", id = "boss") =>
      (await started.as(id).get(`/v1/usage?${query}`)).json.rows;
    return { ...started, database, usage };
  };
  const rowsOf = async (database) =>
    (await connectTo(database)).run((db) =>
      db.selectFrom("ledger").selectAll().orderBy("time").orderBy("id").execute(),
    );
  const openEmpty = async (more) => {
    const database = { ...(await newDatabase()), ...more };
    const connection = await connectTo(database);
    const reports = await openReports({ database });
    onTestFinished(() => reports[Symbol.asyncDispose]());
    return { database, reports, write: (rows) => writeRows(connection, rows) };
  };

  test("a row says who asked, what answered and what it cost, and holds no prompt", async () => {
    const { as, usage, database, upstream } = await startLedger();
    const body = {
      ...question,
      messages: [{ role: "user", content: "A private matter" }],
      metadata: { user_id: "ada" },
    };
    const headers = { "x-usage-tags": "team=search, env=prod", "x-context-profile": "other" };
    const answer = await as("web").post(body, headers);
    await usage();
    const rows = await rowsOf(database);
    expect(rows).toMatchObject([
      {
        request_id: answer.headers["request-id"],
        account: "shop",
        key: "web",
        end_user: "ada",
        tags: '{"env":"prod","team":"search"}',
        profile: "other",
        profile_version: "1",
        model: "claude-sonnet-4-6",
        outcome: "answered",
        status: 200n,
        input_tokens: 20n,
        output_tokens: 10n,
        // 20 tokens at $3 a million, and 10 at $15.
        cost_micro: 210n,
        duration_ms: expect.any(BigInt),
      },
    ]);
    expect(Math.abs(Number(rows[0].time) - Date.now())).toBeLessThan(60_000);
    expect(Object.values(rows[0]).join()).not.toContain("private");
    expect(upstream.seen[0].headers).not.toHaveProperty("x-usage-tags");
  });

  test("refusals, lost requests and broken streams all have rows", async () => {
    const { as, usage, upstream, gateway } = await startLedger();
    await client(gateway.url, "no-such-key").post();
    await as("boss").post();
    await as("web").post(question, { "x-usage-tags": "no value" });
    upstream.answer = (response) => response.writeHead(529).end("{}");
    await as("web").post();
    upstream.answer = (response) => response.destroy();
    await as("web").post();
    upstream.answer = (response) => response.writeHead(200, SSE).end(START + delta("Hello"));
    await as("web").post({ ...question, stream: true });
    const rows = await usage("by=outcome,account,status");
    const summary = rows.map((each) => [
      ...[each.outcome, each.account, each.status],
      ...[each.attempts, each.estimated_attempts, each.cost_usd !== "0"],
    ]);
    expect(summary).toEqual([
      ["broken", "shop", 200, 1, 1, true],
      ["lost", "shop", 502, 1, 1, true],
      ["refused", "shop", 529, 1, 0, false],
      ["rejected", null, 401, 0, 0, false],
      ["rejected", "boss", 403, 0, 0, false],
      ["rejected", "shop", 400, 0, 0, false],
    ]);
  });

  test("a stream shows as open while it runs, and is then counted once", async () => {
    const { as, usage, upstream } = await startLedger();
    let finish = () => {};
    upstream.answer = (response) => {
      response.writeHead(200, SSE).write(START);
      finish = () => response.end(END);
    };
    const stream = await as("web").stream();
    await vi.waitFor(async () =>
      expect(await usage("by=outcome")).toMatchObject([
        { outcome: "open", open_attempts: 1, input_tokens: 20 },
      ]),
    );
    finish();
    await stream.toArray();
    const figures = { requests: 1, open_attempts: 0, estimated_attempts: 0, cost_usd: "0.00021" };
    for (const by of ["outcome", "account", "request_id"]) {
      expect(await usage(`by=${by}`)).toMatchObject([figures]);
    }
  });

  test("a tool loop has a row for each turn, and its events on the first", async () => {
    const database = await newDatabase();
    const mock = await createMock({ listen: false });
    mock.when().callTool("echo").reply("Done.");
    const { post, get } = await startLoop({ mock, config: { database } });
    await post(ask("echo"));
    expect((await get("/v1/usage")).json.rows).toMatchObject([{ requests: 1, attempts: 2 }]);
    expect((await rowsOf(database)).map(({ events }) => JSON.parse(events))).toEqual([
      { guards: [], tools: [{ tool: "echo", outcome: "ok", count: 1 }] },
      null,
    ]);
  });

  test("an unpriced model is never shown as free", async () => {
    const { as, usage } = await startLedger();
    await as("web").post();
    await as("web").post({ ...question, model: "house-model" });
    expect(await usage("by=model")).toMatchObject([
      { model: "claude-sonnet-4-6", cost_usd: "0.00021", unpriced_attempts: 0 },
      { model: "house-model", cost_usd: null, unpriced_attempts: 1, input_tokens: 20 },
    ]);
    expect(await usage("by=")).toMatchObject([{ cost_usd: "0.00021", unpriced_attempts: 1 }]);
  });

  test("shows the cache's hit share, what it saved, and what was never read", async () => {
    const { as, usage, upstream } = await startLedger();
    upstream.answer = answerWith({ cache_creation_input_tokens: 1000 });
    await as("web").post();
    await as("bot").post();
    upstream.answer = answerWith({ cache_read_input_tokens: 1000 });
    for (let read = 0; read < 3; read++) await as("web").post();
    // A write costs a quarter more than input, and a read nine tenths less.
    expect(await usage()).toMatchObject([
      {
        account: "lab",
        cache_hit_share: 0,
        cache_unread_tokens: 1000,
        cache_saved_usd: "-0.00075",
      },
      {
        account: "shop",
        cache_hit_share: 0.75,
        cache_unread_tokens: 0,
        cache_saved_usd: "0.00735",
      },
    ]);
    expect(await usage("by=model")).toMatchObject([{ cache_unread_tokens: 1000 }]);
  });

  test("a key sees its own account, and admin.read sees all", async () => {
    const { as, usage } = await startLedger();
    await as("web").post();
    await as("bot").post();
    const accounts = async (...args) => (await usage(...args)).map(({ account }) => account);
    expect(await accounts("", "web")).toEqual(["shop"]);
    expect(await accounts("by=account,end_user", "bot")).toEqual(["lab"]);
    expect(await accounts()).toEqual(["lab", "shop"]);
    expect(await accounts("account=lab")).toEqual(["lab"]);
    expect((await as("web").get("/v1/usage?account=lab")).outcome).toBe("403 missing_scope");
    const wrong = ["by=cost;", "by=tag:a'b", "since=2027-02-30", "until=1/2/27", "account=%00"];
    for (const query of [...wrong, "since=2027-02-02&until=2027-02-01"]) {
      expect((await as("boss").get(`/v1/usage?${query}`)).outcome).toBe("400 invalid_report");
    }
  });

  test("tags and end users are stored as text, whatever they hold", async () => {
    const { as, usage } = await startLedger();
    const tags = (text) => ({ "x-usage-tags": Buffer.from(text).toString("latin1") });
    const from = (user_id) => ({ ...question, metadata: { user_id } });
    await as("web").post(
      Buffer.from(JSON.stringify(from("'); drop table ledger; --"))),
      tags(`a.b=日本 "x"\\%2C, c=1`),
    );
    await as("web").post(from(`\0\ud800\n${"x".repeat(600)}`), tags("c=007"));
    expect(await usage("by=tag:c,tag:a.b,end_user")).toMatchObject([
      { tags: { c: "007" }, end_user: `\ufffd\ufffd\n${"x".repeat(509)}` },
      { tags: { "a.b": '日本 "x"\\,', c: "1" }, end_user: "'); drop table ledger; --" },
    ]);
    const many = Array.from({ length: 17 }, (_, index) => `t${index}=1`).join();
    for (const text of ["a=1,a=2", "a=%00", "__proto__=1", `a=${"x".repeat(1024)}`, many]) {
      expect((await as("web").post(question, tags(text))).outcome).toBe("400 invalid_tags");
    }
  });

  test("a row that is written again counts once, and sums stay exact past 2^63", async () => {
    const { reports, write } = await openEmpty();
    const amount = 2n ** 63n + 1n;
    const rows = ["a", "b", "c"].map((id) => row(id, "2027-01-01", amount));
    const written = await Promise.all([write(rows), write(rows), write(rows.slice(1))]);
    expect(written.flat().sort()).toEqual(["a", "b", "c"]);
    const total = formatDollars(3n * amount);
    for (const by of ["account", "key", "end_user"]) {
      expect((await reports.usage({ by })).rows).toMatchObject([
        { requests: 3, cost_usd: total, cache_saved_usd: `-${total}` },
      ]);
    }
  });

  test("totals equal the highest revisions, in any order of writing", async () => {
    const { reports, write } = await openEmpty();
    let run = 0;
    const version = fc.tuple(fc.nat(4), fc.nat(3));
    const property = fc.asyncProperty(fc.array(fc.array(version)), async (batches) => {
      const account = `run${run++}`;
      const amountOf = (id, revision) => BigInt(id * 7 + revision + 1) * 999_983n;
      const toRow = ([id, revision]) =>
        row(`${account}.${id}`, 0, amountOf(id, revision), {
          account,
          revision,
          model: `m${revision}`,
        });
      for (const batch of batches) await write(batch.map(toRow));
      const highest = new Map(batches.flat().sort((a, b) => a[1] - b[1]));
      const expected = [0, 1, 2, 3].flatMap((revision) => {
        const ids = [...highest].filter((each) => each[1] === revision).map(([id]) => id);
        const cost = formatDollars(ids.reduce((sum, id) => sum + amountOf(id, revision), 0n));
        return ids.length > 0
          ? { model: `m${revision}`, requests: ids.length, cost_usd: cost }
          : [];
      });
      for (const by of ["model", "model,profile", "model,key", "model,status"]) {
        expect((await reports.usage({ by, account })).rows).toMatchObject(expected);
      }
    });
    await fc.assert(property, { seed: 1, numRuns: 15 });
  });

  test("days are UTC, and the last day is included", async () => {
    const { reports, write } = await openEmpty();
    const times = ["2026-12-31T23:59:59.999Z", "2027-01-01T00:00Z", "2027-01-31T23:59:59.999Z"];
    await write([...times, "2027-02-01T00:00Z"].map((time) => row(time, time, 1n)));
    const days = async (period) =>
      (await reports.usage({ by: "day", ...period })).rows.map(({ day }) => day);
    const january = ["2027-01-01", "2027-01-31"];
    expect(await days({ since: "2027-01-01", until: "2027-01-31" })).toEqual(january);
    expect(await days({ since: "2027-01-01T01:00+01:00", until: "2027-02-01T00:00" })).toEqual(
      january,
    );
    expect(await days({ since: "2027-01-31 12:00" })).toEqual(["2027-01-31", "2027-02-01"]);
    expect(await days({ by: "", since: "2030-01-01" })).toEqual([]);
  });

  test("retention deletes old rows, keeps their totals, and says so", async () => {
    const { database, reports, write } = await openEmpty({ retention_days: 7 });
    await write([6, 9].map((days) => row(`${days}`, Date.now() - days * DAY, 1n)));
    await start({ config: { database } });
    await vi.waitFor(
      async () =>
        expect(await reports.usage({ by: "end_user" })).toMatchObject({
          rows: [{ requests: 1 }],
          retained_since: new Date(Date.now() - 7 * DAY).toISOString().slice(0, 10),
        }),
      10_000,
    );
    expect(await reports.usage({ by: "key" })).toEqual({
      rows: [expect.objectContaining({ requests: 2 })],
    });
  });

  test("the audit trail has each change once, and no secret", async () => {
    const { dir, file, manager, issued, gateway, database, upstream } = await startLedger();
    await using second = await createGateway({ config: file, upstream: upstream.url, env: ENV });
    await using reports = await openReports(file, ENV);
    const first = await reports.audit();
    expect(first.map(({ kind, name, change }) => `${change} ${kind} ${name}`)).toEqual(
      expect.arrayContaining(["added key web", "added profile other@1", "added config database"]),
    );

    await manager.revoke("bot");
    const limits = { key: { requests_per_minute: 5 } };
    writeFileSync(file, JSON.stringify({ version: 1, ...KEYED, database, limits }));
    writeFileSync(join(dir, "profiles/new.md"), profile("new", 1, "Be new."));
    expect([await gateway.reload(), await second.reload()]).toEqual([true, true]);
    const all = await reports.audit();
    expect(all.slice(first.length)).toMatchObject([
      { kind: "key", name: "bot", change: "changed", value: { revoked: expect.any(String) } },
      { kind: "config", name: "limits", change: "added", value: limits },
      { kind: "profile", name: "new@1", change: "added" },
    ]);
    for (const secret of [issued.web.key, (await manager.list())[0].hash, database.url]) {
      expect(JSON.stringify(all)).not.toContain(secret);
    }
  });
});

test("with no database, the route says what is missing and tags are ignored", async () => {
  const { get, post, upstream } = await start();
  expect((await get("/v1/usage")).outcome).toBe("403 database_required");
  expect((await post(question, { "x-usage-tags": "?" })).text).toBe(MESSAGE);
  expect(upstream.seen[0].headers).not.toHaveProperty("x-usage-tags");
});

test("with no key file, each upstream key sees only its own usage", async () => {
  const { gateway, post, get } = await start({ config: { database: { url: "sqlite:a.db" } } });
  await post();
  expect((await get("/v1/usage")).json.rows).toMatchObject([{ requests: 1 }]);
  expect((await client(gateway.url, "sk-other").get("/v1/usage")).json.rows).toEqual([]);
});
