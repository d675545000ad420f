import { runCli, tempDir } from "@zerolayer/testing";
import { sql } from "kysely";
import { expect, test } from "vitest";
import { replayLines } from "../../src/database/ledger/replay.ts";
import { deleteExpired } from "../../src/database/ledger/retention.ts";
import { connectTo, onBothDatabases } from "../support/database.ts";
import { delta, END, frame, MESSAGE, question, SSE, START } from "../support/harness.ts";
import {
  conversationsOf,
  countsOf,
  deploy,
  fail,
  LATER_TURN,
  measureOf,
  rollout,
  sidesOf,
} from "./support.ts";

const saying = (content, more) => ({ messages: [{ role: "user", content }], ...more });
const sum = ([stable, canary]) => stable + canary;

/** It does what the prompt's first word says. */
function obey(response, { text }) {
  const status = /Fail (\d+)/.exec(text)?.[1];
  const isStream = text.includes('"stream":true');
  const refusal = { type: "message_delta", delta: { stop_reason: "refusal" }, usage: {} };
  if (status) fail(response, Number(status));
  else if (text.includes("Break")) response.writeHead(200, SSE).end(START + delta("Hm"));
  else if (text.includes("Hang")) response.writeHead(200, SSE).write(START);
  else if (!text.includes("Refuse")) response.end(MESSAGE);
  else if (!isStream) response.end(MESSAGE.replace("{", '{"stop_reason":"refusal",'));
  else response.writeHead(200, SSE).end(START + frame(refusal) + frame({ type: "message_stop" }));
}

onBothDatabases((newDatabase) => {
  async function open(answer = obey) {
    const database = await newDatabase();
    const deployment = await deploy({ database, ...rollout() }, answer);
    return { database, ...deployment, ...(await deployment.startGateway()) };
  }

  test("a conversation counts once, and only if the split chose its side", async () => {
    const { say, open: begin, as, status, upstream } = await open();
    const first = await begin(10);
    await begin(10, "c", { messages: LATER_TURN });

    upstream.answer = (response) => fail(response);
    for (const context_profile of ["shop@1", "shop@2", "shop@3"]) {
      await begin(10, "c", { context_profile });
      await begin(10, "named", { context_profile, messages: LATER_TURN });
    }
    await say("pinned", {}, "pinned");
    const { max_tokens, ...count } = { ...question, context_profile: "shop" };
    await as("app").post(count, {}, "/v1/messages/count_tokens");
    const before = await status();
    expect([conversationsOf(before), countsOf(before, "errors")]).toEqual([sidesOf(first), [0, 0]]);

    // A later turn belongs to its conversation if it sends back the version that it was given.
    for (const [n, { used }] of first.entries()) {
      const context_profile = n < 6 ? used : used === "shop@1" ? "shop@2" : "shop@1";
      for (const _ of [1, 2]) await say(`c${n}`, { context_profile, messages: LATER_TURN });
    }
    expect(countsOf(await status(), "errors")).toEqual(sidesOf(first.slice(0, 6)));
  });

  test("each way in which a request can end has its measure", async () => {
    const { say, status, url, issued } = await open();
    const cases = [
      [saying("Fail 500"), "errors"],
      [saying("Break", { stream: true }), "errors"],
      [saying("Fail 400"), "rejections"],
      [saying("Hi", { context_params: { tone: "odd" } }), "rejections"],
      [saying("Fail 429"), undefined],
      [saying("Refuse"), "refusals"],
      [saying("Refuse", { stream: true }), "refusals"],
      [saying("I am ada@example.com"), "guard_hits"],
    ];
    const expected = { errors: 0, rejections: 0, refusals: 0, guard_hits: 0 };
    const totals = async () => {
      const now = await status();
      return Object.fromEntries(
        Object.keys(expected).map((name) => [name, sum(countsOf(now, name))]),
      );
    };
    for (const [n, [body, measure]] of cases.entries()) {
      await say(`c${n}`, body);
      if (measure) expected[measure]++;
      expect(await totals(), JSON.stringify(body)).toEqual(expected);
    }

    const body = JSON.stringify({
      ...question,
      ...saying("Hang"),
      stream: true,
      context_profile: "shop",
    });
    const headers = { "x-api-key": issued.app.key, "anthropic-version": "2023-06-01" };
    const left = await fetch(`${url}/v1/messages`, { method: "POST", headers, body });
    expect(sum(conversationsOf(await status()))).toBe(cases.length + 1);
    await left.body.cancel();
    await say("last");
    expect(await totals()).toEqual(expected);
  });

  test("params that only the stable version takes are the canary's error", async () => {
    const { open: begin, status } = await open();
    const answers = await begin(40, "c", { context_params: { tone: "dry" } });
    const refused = answers.filter(({ outcome }) => outcome === "400 invalid_param").length;
    const now = await status();
    expect(conversationsOf(now)).toEqual([40 - refused, refused]);
    expect([countsOf(now, "errors"), countsOf(now, "rejections")]).toEqual([
      [0, refused],
      [0, 0],
    ]);
    // Without `rollback_on`, the verdict is only reported.
    expect(now).toMatchObject({ verdict: "worse", state: "running", percent: 50 });
  });

  test("a raise in the percent is not blamed for what changes with it", async () => {
    const { open: begin, status, reconfigure, upstream } = await open();
    await reconfigure(rollout({ percent: 10 }));
    const early = await begin(100, "early");
    await reconfigure(rollout({ percent: 80 }));
    upstream.answer = (response) => fail(response);
    const late = await begin(60, "late");
    await begin(100, "early", { messages: LATER_TURN });

    const now = await status();
    expect(conversationsOf(now)).toEqual(sidesOf([...early, ...late]));
    expect(countsOf(now, "errors")).toEqual(sidesOf(late));
    expect(measureOf(now, "errors")).toMatchObject({
      ratio: expect.closeTo(1),
      verdict: "no_evidence",
    });
    expect(now.warnings).toEqual([]);
  });

  test("a costlier canary is found, once the threshold is fixed", async () => {
    let served = 0;
    const { open: begin, status } = await open((response, { text }) => {
      const tokens = (text.includes("Version two") ? 200 : 100) + (served++ % 100);
      response.end(MESSAGE.replace(":10}", `:${tokens}}`));
    });
    await begin(99, "first");
    expect(measureOf(await status(), "cost")).not.toHaveProperty("threshold");
    await begin(101, "more");
    const cost = measureOf(await status(), "cost");
    expect(cost).toMatchObject({
      verdict: "worse",
      stable: { count: 0 },
      threshold: expect.any(Number),
    });
    expect(cost.canary.mean).toBeGreaterThan(cost.stable.mean);
  });

  test("conversations from before the rollout do not charge the canary for its cold cache", async () => {
    const {
      open: begin,
      status,
      database,
    } = await open((response, { text }) => {
      const usage = text.includes("Version two")
        ? "cache_creation_input_tokens"
        : "cache_read_input_tokens";
      const isLater = text.includes("Go on.");
      response.end(isLater ? MESSAGE.replace(":10}", `:10,"${usage}":9000}`) : MESSAGE);
    });
    await begin(100, "new");
    await begin(80, "old", { messages: LATER_TURN });
    const cost = measureOf(await status(), "cost");
    expect(cost).toMatchObject({ verdict: "no_evidence", canary: { count: 0 } });
    expect(cost.canary.mean).toBeCloseTo(cost.stable.mean, 8);

    // An hour on, no such cache is left, and an application that opens with examples is measured.
    await (await connectTo(database)).run(async (db) => {
      const row = await db.selectFrom("rollout_trials").select("tally").executeTakeFirst();
      const tally = JSON.stringify({ ...JSON.parse(row.tally), startedAt: Date.now() - 3_600_000 });
      await db.updateTable("rollout_trials").set({ tally }).execute();
    });
    const later = await begin(10, "later", { messages: LATER_TURN });
    expect(countsOf(await status(), "cost")).toEqual(sidesOf(later));
  }, 30_000);

  test("a canary so slow that its callers leave is worse on latency", async () => {
    const { open: begin, status, upstream, url, issued } = await open();
    await begin(100, "first");
    const { threshold } = measureOf(await status(), "latency");
    upstream.answer = (response, { text }) => {
      if (!text.includes("Version two")) fail(response, 429);
    };
    const ask = (_, n) =>
      fetch(`${url}/v1/messages`, {
        method: "POST",
        headers: { "x-api-key": issued.app.key, "x-conversation-id": `c${n}` },
        body: JSON.stringify({ ...question, context_profile: "shop" }),
        signal: AbortSignal.timeout(threshold + 2000),
      });
    await Promise.allSettled(Array.from({ length: 50 }, ask));
    await expect.poll(async () => measureOf(await status(), "latency").verdict).toBe("worse");
    expect(countsOf(await status(), "errors")).toEqual([0, 0]);
  }, 30_000);

  test("it warns of shared identities, and stores no prompt", async () => {
    const { say, status, database } = await open();
    for (let n = 0; n < 25; n++) await say(undefined, saying("Good morning"));
    const now = await status();
    expect(sum(conversationsOf(now))).toBe(1);
    expect(now.warnings).toEqual([
      { code: "shared_identity", message: expect.stringContaining("25 of 25") },
    ]);
    const rows = await (await connectTo(database)).run((db) =>
      db.selectFrom("rollout_conversations").select(["id", "state"]).execute(),
    );
    expect([rows.length, JSON.stringify(rows).includes("morning")]).toEqual([1, false]);
  });

  test("it warns also when every request starts with the same example exchange", async () => {
    const { say, status } = await open();
    // One long conversation with no id, and one that has an id and a trimmed history, are sound.
    const messages = [];
    for (let n = 0; n < 25; n++) {
      messages.push({ role: "user", content: `Turn ${n}` });
      await say(undefined, { messages });
      messages.push({ role: "assistant", content: "Yes" });
      await say("trimmed", { messages: LATER_TURN });
    }
    expect((await status()).warnings).toEqual([]);
    for (let n = 0; n < 25; n++) {
      await say(undefined, { messages: LATER_TURN.with(2, { role: "user", content: `Ask ${n}` }) });
    }
    expect((await status()).warnings).toMatchObject([{ code: "shared_identity" }]);
  });

  test("the means cover every answer of a conversation, from the first conversation on", async () => {
    const { open: begin, say, status, file } = await open();
    const answers = await begin(20);
    // The canary's answers cost the same, but its users need three of them.
    for (const [n, { used }] of answers.entries()) {
      if (used === "shop@2") for (const _ of [1, 2]) await say(`c${n}`, { messages: LATER_TURN });
    }
    const { stable, canary } = measureOf(await status(), "cost");
    expect([stable.mean, canary.mean]).toEqual([0.00021, 0.00063].map((n) => expect.closeTo(n, 8)));
    const { stdout } = await runCli(["rollout", "status", "--config", file]);
    expect(stdout).toMatch(/Cost of a conversation +\$0.00021 +\$0.00063 +\+200%\n/);
    expect(stdout).toMatch(/Latency of an answer +[\d,]+ ms +[\d,]+ ms/);
  }, 30_000);

  test("an account outside `evidence_from` is split like any other, and does not count", async () => {
    const { say, rate, status, reconfigure } = await open();
    expect(await reconfigure(rollout({ evidence_from: [] }))).toEqual([false]);
    await reconfigure(rollout({ evidence_from: ["shop"] }));
    const answers = await Promise.all(
      Array.from({ length: 40 }, (_, n) => say(`c${n}`, {}, "other")),
    );
    const disliked = answers.filter(({ used }) => used === "shop@2");
    expect(disliked.length).toBeGreaterThan(10);
    const scores = await Promise.all(disliked.map(({ id }) => rate(id, 0, "other")));
    expect(scores.every(({ status }) => status === 200)).toBe(true);
    await say("own");
    const now = await status();
    expect([sum(conversationsOf(now)), countsOf(now, "feedback")]).toEqual([1, [0, 0]]);
  });

  test("with no master secret, the database alone cannot confirm a guessed prompt", async () => {
    // Two deployments that differ only in their keys must store different ids for one prompt.
    const storedIds = async () => {
      const database = await newDatabase();
      const config = { database, master_secret_envs: undefined, ...rollout() };
      const { say, status } = await (await deploy(config)).startGateway();
      for (const key of ["app", "second"]) await say(undefined, saying("Hi"), key);
      await status();
      return (await connectTo(database)).run((db) =>
        db.selectFrom("rollout_conversations").select("id").execute(),
      );
    };
    const [one, two] = [await storedIds(), await storedIds()];
    expect([one.length, two.length]).toEqual([1, 1]);
    expect(one).not.toEqual(two);
  }, 30_000);

  test("a load that names versions adds nothing to the conversations of an earlier one", async () => {
    const { url, issued, status, upstream } = await open((response) => {
      response.writeHead(200, SSE).end(START + END);
    });
    const cwd = tempDir({ "r.json": JSON.stringify({ ...question, messages: LATER_TURN }) });
    const flags = ["--key", issued.app.key, "--request", "r.json", "--levels", "100", "--yes"];
    const load = (...more) => runCli(["load", url, ...flags, "-n", "5", ...more], { cwd });
    await load("--profile", "shop");
    upstream.answer = (response) => fail(response, 400);
    await load("--profile", "shop@1", "--compare", "shop@2");
    const now = await status();
    expect(upstream.seen.length).toBeGreaterThanOrEqual(15);
    expect([sum(conversationsOf(now)), countsOf(now, "rejections")]).toEqual([5, [0, 0]]);
  }, 30_000);

  test("lines that are copied twice count once, and a skewed split is called so", async () => {
    const { status, database } = await open();
    const lines = Array.from({ length: 1200 }, (_, n) => {
      const side = n % 4 === 0 ? "canary" : "stable";
      const events = side === "stable" ? ["refusals"] : [];
      const result = { id: `${n}`, account: "shop", requestId: `req_${n}`, events };
      const trial = "shop@2 attempt 1 against 1";
      const turn = { kind: "turn", time: 1, trial, conversation: `${n}`, side, percent: 50 };
      return `${JSON.stringify({ ...turn, isChosen: true, result })}\n`;
    }).join("");
    const connection = await connectTo(database);
    await Promise.all([replayLines(connection, lines), replayLines(connection, lines)]);
    const now = await status();
    expect([conversationsOf(now), countsOf(now, "refusals")]).toEqual([
      [900, 300],
      [900, 0],
    ]);
    expect(now.warnings).toMatchObject([{ code: "sample_ratio" }]);
    expect([measureOf(now, "refusals").verdict, now.verdict]).toEqual(["better", "no_evidence"]);
  });

  test("retention leaves the evidence, and the conversations that may still go on", async () => {
    const { open: begin, rate, status, database } = await open();
    const [{ id }] = await begin(10);
    await rate(id, 0);
    const before = await status();
    const connection = await connectTo(database);
    const tables = ["rollout_requests", "feedback", "rollout_conversations"];
    const sizesAfter = async (days) => {
      const run = (statement) => connection.run((db) => sql.raw(statement).execute(db));
      for (const table of tables)
        await run(`update ${table} set time = time - ${days * 86_400_000}`);
      await deleteExpired(connection, 1);
      return Promise.all(
        tables.map(async (table) => (await run(`select * from ${table}`)).rows.length),
      );
    };
    expect(await sizesAfter(3)).toEqual([0, 0, 10]);
    expect(await status()).toEqual(before);
    await begin(10, "c", { messages: LATER_TURN });
    const after = await status();
    expect(conversationsOf(after)).toEqual(conversationsOf(before));
    expect(await sizesAfter(40)).toEqual([0, 0, 0]);
    expect(await status()).toEqual(after);
  });
});
