import { startCli } from "@zerolayer/testing";
import { expect, test, vi } from "vitest";
import { ask } from "../guards/harness.ts";
import { onBothDatabases } from "../support/database.ts";
import { client, ENV, question } from "../support/harness.ts";
import { batchOf, resultsOf, sqlite, startStored } from "./support.ts";

const PATH = "/v1/messages/batches";
const SOON = { timeout: 60_000, interval: 50 };
/** Output costs a tenth of a cent a token in a batch, and input is free. */
const prices = { "claude-sonnet-4-6": { input: 0, output: 2000 } };
const costOf = (rows) =>
  rows.reduce((sum, row) => sum + row.cost_micro * 1_000_000n + row.cost_pico, 0n);
const rowsOf = (db) => db.run((q) => q.selectFrom("batches").selectAll().execute());

onBothDatabases((newDatabase) => {
  test("each entry has one row at the batch price, however often its results are read", async () => {
    const keys = { monitor: { scopes: ["metrics.read"] } };
    const { sdk, as, open, entryRows } = await startStored(await newDatabase(), { keys });
    const entries = [
      ask("pii", "I am ann@example.com.", { metadata: { user_id: "ann" } }),
      question,
      { ...question, messages: [] },
    ];
    const headers = { "x-usage-tags": "job=nightly" };
    const { id } = await sdk("web").messages.batches.create(batchOf(...entries), { headers });
    const other = await open();
    const [results] = await Promise.all([
      resultsOf(sdk("web"), id),
      resultsOf(other.sdk("job"), id),
    ]);
    await resultsOf(sdk("web"), id);
    const rows = await entryRows();
    const common = {
      account: "shop",
      key: "web",
      request_id: id,
      tags: '{"job":"nightly"}',
      model: "claude-sonnet-4-6",
    };
    expect(rows).toMatchObject([
      { ...common, outcome: "answered", profile: "pii", profile_version: "1", end_user: "ann" },
      { ...common, outcome: "answered", profile: "" },
      { ...common, outcome: "refused", upstream_status: 400n, cost_micro: 0n },
    ]);
    // Half of 3 and 15 dollars a million tokens, in 10^-12 dollars a token.
    const expected = [results.e0, results.e1].reduce(
      (sum, { message: { usage } }) =>
        sum + usage.input_tokens * 1.5e6 + usage.output_tokens * 7.5e6,
      0,
    );
    expect(costOf(rows)).toBe(BigInt(expected));
    const [total] = (await as("web").get("/v1/usage?by=account")).json.rows;
    expect(Number(total.cost_usd)).toBe(expected / 1e12);
    let counted = 0;
    for (const each of [as, other.as]) {
      const { text } = await each("monitor").get("/metrics");
      counted += Number(/^zerolayer_cost_usd_total\S+ (\S+)/m.exec(text)?.[1] ?? 0);
    }
    expect(counted).toBe(expected / 1e12);
  });

  test("a batch is billed though its gateway is killed and nobody asks, and polling then stops", async () => {
    const script = { batches: { polls: 1 } };
    const started = await startStored(await newDatabase(), { script });
    const { dir, issued, open, upstream, entryRows, db } = started;
    await started.gateway.close();
    const { url, child, exited } = await startCli(["serve"], { cwd: dir, env: ENV });
    const { status } = await client(url, issued.web.key).post(
      batchOf(question, question),
      {},
      PATH,
    );
    child.kill("SIGKILL");
    await exited;
    expect(status).toBe(200);
    expect(await entryRows()).toEqual([]);
    await Promise.all([open(), open()]);
    await vi.waitFor(async () => expect((await rowsOf(db))[0].settled_at).not.toBeNull(), SOON);
    expect(await entryRows()).toMatchObject([{ outcome: "answered" }, { outcome: "answered" }]);
    expect(upstream.seen.map(({ url }) => url.split("/").length)).toEqual([4, 5, 5, 6]);
    expect(Number((await rowsOf(db))[0].due_at)).toBeGreaterThan(Date.now() + 28 * 86_400_000);
  }, 120_000);

  test("results that break off are read again, and deleting a batch bills it first", async () => {
    const { sdk, as, upstream, entryRows } = await startStored(await newDatabase());
    upstream.intercept = async (request) => {
      if (!request.url.endsWith("/results")) return undefined;
      const { body } = await upstream.mock.handler(request);
      return { status: 200, headers: {}, body: `${body}`.split("\n")[0] };
    };
    const { id } = await sdk("web").messages.batches.create(batchOf(question, question));
    expect((await as("web").send("DELETE", `${PATH}/${id}`)).outcome).toBe("502 upstream_failed");
    expect(await entryRows()).toHaveLength(1);
    upstream.intercept = undefined;
    await sdk("web").messages.batches.delete(id);
    expect(await entryRows()).toHaveLength(2);
  });

  test("a batch reserves the most that it can cost, and is settled from its results", async () => {
    const config = { prices, limits: { account: { dollars_per_day: 1 } } };
    const script = { batches: { seconds: 600 } };
    const { sdk, as, open, upstream } = await startStored(await newDatabase(), { config, script });
    const post = (count) => as("web").post(batchOf(...Array(count).fill(question)), {}, PATH);
    expect((await post(11)).outcome).toBe("402 spend_limit");
    upstream.intercept = () => ({ status: 400, headers: {}, body: "{}" });
    expect((await post(10)).status).toBe(400);
    upstream.intercept = undefined;
    const { json } = await post(6);
    expect((await post(5)).outcome).toBe("429 spend_limit");
    expect(
      await sdk("web")
        .messages.batches.list()
        .then(({ data }) => data),
    ).toHaveLength(1);

    await upstream.mock.advance(601);
    const results = Object.values(await resultsOf((await open()).sdk("job"), json.id));
    const tokens = results.reduce((sum, { message }) => sum + message.usage.output_tokens, 0);
    const next = await post(1);
    expect([next.status, Number(next.headers["x-spend-remaining"])]).toEqual([
      200,
      (1000 - tokens) / 1000,
    ]);
  });

  test("a batch whose answer never came ends as lost, and keeps its money", async () => {
    const config = { prices, limits: { account: { dollars_per_day: 1 } } };
    const { as, open, upstream, db, entryRows, logs } = await startStored(await newDatabase(), {
      config,
    });
    upstream.intercept = () => ({ status: 200, headers: {}, body: "<html>" });
    expect((await as("web").post(batchOf(question, question), {}, PATH)).status).toBe(502);
    upstream.intercept = undefined;
    await db.run((q) => q.updateTable("batches").set({ due_at: 0n }).execute());
    await open();
    await vi.waitFor(
      () => expect(logs).toContainEqual(expect.objectContaining({ event: "batch_lost" })),
      SOON,
    );
    expect(await entryRows()).toMatchObject([{ outcome: "lost" }, { outcome: "lost" }]);
    const next = await as("web").post(batchOf(question), {}, PATH);
    expect(Number(next.headers["x-spend-remaining"])).toBe(0.8);
  });
});

test("a line of results that cannot be read loses only its own entry", async () => {
  const { sdk, upstream, entryRows } = await startStored(sqlite());
  const message = { content: [], usage: { input_tokens: 1, output_tokens: 1 } };
  const line = (custom_id) => JSON.stringify({ custom_id, result: { type: "succeeded", message } });
  const body = [line("e0"), "{damaged", line("e2")].join("\n");
  upstream.intercept = ({ url }) =>
    url.endsWith("/results") ? { status: 200, headers: {}, body } : undefined;
  await sdk("web").messages.batches.create(batchOf(question, question, question));
  const outcomes = async () => (await entryRows()).map(({ outcome }) => outcome).sort();
  await vi.waitFor(
    async () => expect(await outcomes()).toEqual(["answered", "answered", "lost"]),
    SOON,
  );
});

test("a batch that was answered with a 504 may be running, and keeps its reservation", async () => {
  const config = { prices, limits: { account: { dollars_per_day: 1 } } };
  const { as, upstream } = await startStored(sqlite(), { config });
  upstream.intercept = () => ({ status: 504, headers: {}, body: "{}" });
  const post = () => as("web").post(batchOf({ ...question, max_tokens: 900 }), {}, PATH);
  expect([(await post()).status, (await post()).outcome]).toEqual([504, "429 spend_limit"]);
});
