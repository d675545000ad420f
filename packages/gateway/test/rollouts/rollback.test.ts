import { openReports } from "@zerolayer/gateway";
import { runCli, startCli } from "@zerolayer/testing";
import { expect, onTestFinished, test } from "vitest";
import { noPostgres, onBothDatabases, startPostgres } from "../support/database.ts";
import { client, ENV, question, start } from "../support/harness.ts";
import { conversationsOf, deploy, FILES, failOnCanary, rollout, sidesOf } from "./support.ts";

const GUARDED = { rollback_on: ["errors"] };
const SOON = { timeout: 15_000, interval: 200 };

/** How many of 20 conversations get the canary. */
const canariesOn = async (gateway) => sidesOf(await gateway.open(20, "probe"))[1];

onBothDatabases((newDatabase) => {
  test("two gateways roll a failing canary back, and that stands until the next attempt", async () => {
    const config = { database: await newDatabase(), ...rollout(GUARDED) };
    const { file, issued, logs, startGateway, reconfigure } = await deploy(config, failOnCanary);
    const gateways = [await startGateway(), await startGateway()];
    const answers = await Promise.all(gateways.map((each, n) => each.open(20, `gateway${n}-`)));
    expect(sidesOf(answers.flat())[1]).toBeGreaterThan(10);
    for (const gateway of gateways) await expect.poll(() => canariesOn(gateway), SOON).toBe(0);

    await Promise.all(gateways.map(({ stop }) => stop()));
    const restarted = await startGateway();
    expect(await canariesOn(restarted)).toBe(0);
    expect(await reconfigure(rollout({ percent: 100 }))).toEqual([true]);
    expect(await canariesOn(restarted)).toBe(0);
    expect((await restarted.say("c", { context_profile: "shop@2" })).used).toBe("shop@2");

    const status = await restarted.status();
    const rollback = { measures: ["errors"], reason: expect.stringContaining("Worse on errors") };
    expect(status).toMatchObject({ state: "rolled_back", percent: 0, verdict: "worse", rollback });
    expect(logs.filter(({ event }) => event === "rolled_back")).toMatchObject([
      { level: "error", profile: "shop@2", measures: ["errors"] },
    ]);
    await using reports = await openReports(file, {});
    expect((await reports.audit()).filter(({ kind }) => kind === "rollback")).toMatchObject([
      { name: "shop@2", value: rollback },
    ]);
    const { text: metrics } = await restarted.as("metrics").get("/metrics");
    expect(metrics).toContain(
      'zerolayer_rollout_rolled_back{profile="shop",version="2",measure="errors"} 1',
    );
    expect(metrics).toContain(
      'zerolayer_rollout_percent{profile="shop",version="2",side="canary"} 0',
    );

    const local = await runCli(["rollout", "status", "--config", file]);
    expect(local).toMatchObject({ status: 1, stderr: "" });
    expect(local.stdout).toMatch(/^shop@2 against shop@1: worse\n.*rolled back.*`attempt: 2`/s);
    const flags = ["--url", restarted.url, "--key", issued.admin.key, "--format", "json"];
    const remote = await runCli(["rollout", "status", ...flags]);
    expect(JSON.parse(remote.stdout)).toEqual({ rollouts: [status] });

    for (const again of [{ attempt: 2 }, { canary: "3" }]) {
      await reconfigure(rollout({ ...GUARDED, ...again }));
      const fresh = await restarted.status();
      expect([fresh.state, conversationsOf(fresh)]).toEqual(["running", [0, 0]]);
      expect(sidesOf(await restarted.open(20, "again"))[0]).toBeLessThan(20);
    }
    expect((await runCli(["rollout", "status", ...flags])).status).toBe(0);
    expect((await runCli(["rollout", "status", ...flags, "--profile", "shp"])).status).toBe(2);
  }, 60_000);
});

test.skipIf(noPostgres)(
  "while the database is down, what was last known stands",
  async () => {
    const server = await startPostgres();
    onTestFinished(() => server.close());
    const config = { database: { url: await server.create() }, ...rollout(GUARDED) };
    const { upstream, startGateway, reconfigure } = await deploy(config);
    const running = await startGateway();
    await server.stop();
    await reconfigure(rollout(GUARDED));
    expect(await canariesOn(running)).toBeGreaterThan(0);
    // One that starts now cannot know whether the canary was rolled back, so it holds it back.
    const newcomer = await startGateway();
    expect(sidesOf(await newcomer.open(20))).toEqual([20, 0]);
    await server.start();
    await expect.poll(() => canariesOn(newcomer), SOON).toBeGreaterThan(0);

    upstream.answer = failOnCanary;
    await running.open(60);
    await expect.poll(() => canariesOn(running), SOON).toBe(0);
    await server.stop();
    await reconfigure(rollout());
    expect(sidesOf(await running.open(20))).toEqual([20, 0]);
  },
  120_000,
);

test("the workers of one gateway agree, and one of them logs the decision", async () => {
  const config = { database: { url: "sqlite:zerolayer.db" }, ...rollout(GUARDED) };
  const { file, issued, upstream } = await deploy(config, failOnCanary);
  const flags = ["--config", file, "--upstream", upstream.url, "--workers", "2"];
  const server = await startCli(["serve", ...flags], { env: ENV });
  const ask = (_, n) =>
    client(server.url, issued.app.key).post(
      { ...question, context_profile: "shop" },
      { "x-conversation-id": `c${n}` },
    );
  const failures = async () =>
    (await Promise.all(Array.from({ length: 40 }, ask))).filter(({ status }) => status !== 200);
  expect((await failures()).length).toBeGreaterThan(10);
  await expect.poll(failures, SOON).toEqual([]);
  const { text } = await client(server.url, issued.metrics.key).get("/metrics");
  expect(text).toMatch(/^zerolayer_rollout_rolled_back{.*} 1$/m);
  expect(server.stdout.match(/"event":"rolled_back"/g)).toHaveLength(1);
}, 60_000);

test("automatic rollback needs a database", async () => {
  await expect(start({ files: FILES, config: rollout(GUARDED) })).rejects.toThrow(
    /rollback_on.*needs a database/s,
  );
});
