// What dollar limits keep in the database: across gateways, restarts, crashes and outages.

import { once } from "node:events";
import { startCli } from "@zerolayer/testing";
import { parseDollars } from "@zerolayer/wire/prices";
import { expect, onTestFinished, test, vi } from "vitest";
import { Spending } from "../src/features/spend/spending.ts";
import { connectTo, noPostgres, onBothDatabases, startPostgres } from "./support/database.ts";
import { client, delta, ENV, SSE, START, setUp, startUpstream } from "./support/harness.ts";
import {
  capsSeenBy,
  exhaustive,
  ROUND_PRICES,
  SQLITE,
  startLimited,
  upTo,
} from "./support/spend.ts";

const A_DOLLAR = { account: { dollars_per_month: 1 } };
const sum = (numbers) => numbers.reduce((a, b) => a + b, 0);
const leftAfter = async (answer) => (await answer).headers["x-spend-remaining"];

/** Moves the time of day on, for the gateways in this process. Timers keep their pace. */
function skipTo(time) {
  vi.useFakeTimers({ toFake: ["Date"], now: time, shouldAdvanceTime: true });
  onTestFinished(() => vi.useRealTimers());
}

onBothDatabases((newDatabase) => {
  const start = async (limits, options) =>
    startLimited(limits, { database: await newDatabase(), ...options });

  test("1,000 concurrent requests on two gateways never pass a limit", async () => {
    // At list prices, with each answer as dear as it can be.
    const answer = (...args) => setTimeout(exhaustive(40), Math.random() * 50, ...args);
    const first = await start(A_DOLLAR, { answer, config: { prices: undefined } });
    const second = await first.open();
    const callers = [first.as("a"), second.as("a"), first.as("b"), second.as("b")];
    const answers = await Promise.all(
      Array.from({ length: 1000 }, (_, n) => callers[n % 4].post(upTo(100 + (n % 7) * 50))),
    );
    const outcomes = new Set(answers.map(({ outcome }) => outcome));
    for (const refusal of ["402 spend_limit", "429 spend_limit"]) outcomes.delete(refusal);
    expect([...outcomes]).toEqual(["200"]);
    const millionths = () => sum(capsSeenBy(first.upstream).map((cap) => 40 * 3 + cap * 15));
    expect(millionths()).toBeLessThanOrEqual(1_000_000);

    // What is left can be spent, to within the price of one request's input.
    await vi.waitFor(
      async () => expect((await first.post(upTo(128_000))).status).toBe(402),
      30_000,
    );
    expect(millionths()).toBeLessThanOrEqual(1_000_000);
    expect(millionths()).toBeGreaterThan(1_000_000 - 135);
    expect(first.logs.filter(({ event }) => event === "spend_alert")).toHaveLength(1);
  }, 120_000);

  test("a limit holds across a restart", async () => {
    const { post, gateway, open } = await start(A_DOLLAR);
    await post(upTo(600));
    await gateway.close();
    expect(await leftAfter((await open()).post(upTo(100)))).toBe("0.3");
  });

  test("a limit that is added, changed or put back counts all that was spent", async () => {
    const { post, as, setLimits } = await start({});
    await post(upTo(100));
    await as("b").post(upTo(200));
    await setLimits(A_DOLLAR);
    expect(await leftAfter(post(upTo(100)))).toBe("0.6");
    await setLimits({});
    await post(upTo(100));
    await setLimits({ account: { dollars_per_month: 2 } });
    expect(await leftAfter(post(upTo(100)))).toBe("1.4");
    await setLimits({ key: { dollars_per_day: 0.4 } });
    expect((await post()).outcome).toBe("402 spend_limit");
    expect(await leftAfter(as("b").post(upTo(100)))).toBe("0.1");
  });

  test("an unpriced model's past calls count at an estimate", async () => {
    const { post, setLimits } = await start({}, { answer: exhaustive(0) });
    const unpriced = upTo(10_000, { model: "claude-opus-5-6" });
    await post(unpriced);
    await setLimits(A_DOLLAR);
    expect(await leftAfter(post(unpriced))).toBe("0.6");
  });

  test("a day's limit resets at midnight, and a month's goes on", async () => {
    skipTo(new Date("2031-12-30T23:00:00Z"));
    const { post } = await start({ account: { dollars_per_day: 1, dollars_per_month: 1.5 } });
    await post(upTo(1000));
    expect((await post()).headers["x-spend-reset"]).toBe("2031-12-31T00:00:00Z");
    vi.setSystemTime(new Date("2031-12-31T00:00:01Z"));
    expect((await post(upTo(1000))).headers["x-max-tokens-lowered"]).toBe("500");
    expect((await post()).json.error.message).toContain("resets at 2032-01-01T00:00:00Z");
    vi.setSystemTime(new Date("2032-01-01T00:00:01Z"));
    expect(await leftAfter(post(upTo(100)))).toBe("0.9");
  });

  test("a killed gateway's reservation lapses into what its call may have cost", async () => {
    const answer = (response) => response.writeHead(200, SSE).write(START + delta("Hi"));
    const limits = { account: { dollars_per_month: 100 } };
    const { dir, issued, post, upstream } = await start(limits, { answer });
    const doomed = await startCli(["serve", "--port", "0"], { cwd: dir, env: ENV });
    const stream = await client(doomed.url, issued.a.key).stream(upTo(128_000));
    stream.on("error", () => {});
    doomed.child.kill("SIGKILL");
    await once(doomed.child, "exit");

    upstream.answer = exhaustive();
    expect((await post()).outcome).toBe("429 spend_limit");
    skipTo(Date.now() + 21_000);
    // Ten seconds of output are charged, and the rest of the hundred dollars is free again.
    const left = Number(await leftAfter(post(upTo(1))));
    expect(left).toBeLessThan(90);
    expect(left).toBeGreaterThan(70);
  }, 60_000);

  test("a long reservation is settled once, by any process", async () => {
    const database = await newDatabase();
    const { post, open } = await startLimited(A_DOLLAR, { database });
    const opened = await connectTo(database);
    const [maker, settler] = [1, 2].map(() => new Spending(opened, async () => {}, vi.fn()));
    const exchange = {
      caller: { id: "c", account: "shop" },
      settings: { limits: A_DOLLAR },
      answerHeaders: {},
    };
    const reserve = (id, dollars) => maker.reserve(exchange, id, parseDollars(dollars), 86_400_000);
    await reserve("batch", 0.9);
    await expect(reserve("second", 0.2)).rejects.toMatchObject({ status: 429 });
    await expect(reserve("third", 1.1)).rejects.toMatchObject({ status: 402 });
    await maker.close();
    expect((await post(upTo(200))).outcome).toBe("429 spend_limit");

    await settler.settle("batch", parseDollars(0.25));
    await settler.settle("batch", parseDollars(0.25));
    expect(await leftAfter((await open()).post(upTo(200)))).toBe("0.55");
  });
});

test("workers share a limit", async () => {
  const config = { workers: 2, database: SQLITE, prices: ROUND_PRICES, limits: A_DOLLAR };
  const { dir, issued } = await setUp({ config, keys: { a: {} } });
  const upstream = await startUpstream(exhaustive());
  const flags = ["--port", "0", "--upstream", upstream.url];
  const server = await startCli(["serve", ...flags], { cwd: dir, env: ENV });
  const { post } = client(server.url, issued.a.key);
  await Promise.all(Array.from({ length: 40 }, () => post(upTo(100))));
  expect(sum(capsSeenBy(upstream))).toBe(1000);
  await vi.waitFor(() => expect(server.stdout.match(/spend_alert/g)).toHaveLength(1), 5000);
}, 60_000);

test.skipIf(noPostgres)(
  "while the database is down, only limited requests are refused, and no charge is lost",
  async () => {
    const server = await startPostgres();
    onTestFinished(server.close);
    const held = [];
    const { post, as, upstream } = await startLimited(
      {},
      {
        database: { url: await server.create() },
        answer: (...args) => held.push(args),
        keys: { a: { limits: { dollars_per_day: 1 } }, b: {} },
      },
    );
    const open = post(upTo(300));
    await vi.waitFor(() => expect(held).toHaveLength(1), 10_000);
    await server.stop();
    upstream.answer = exhaustive();
    upstream.answer(...held[0]);
    expect((await open).status).toBe(200);
    expect((await post()).outcome).toBe("503 database_unavailable");
    expect((await as("b").post()).status).toBe(200);
    expect(upstream.seen).toHaveLength(2);

    await server.start();
    await vi.waitFor(async () => expect(await leftAfter(post(upTo(100)))).toBe("0.6"), 10_000);
  },
  120_000,
);
