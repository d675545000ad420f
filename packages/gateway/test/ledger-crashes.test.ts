import {
  appendFileSync,
  readdirSync,
  readFileSync,
  rmSync,
  utimesSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { createGateway } from "@zerolayer/gateway";
import { createMock } from "@zerolayer/mock";
import { runCli, startCli, tempDir } from "@zerolayer/testing";
import { listen } from "@zerolayer/wire/node";
import { formatDollars } from "@zerolayer/wire/prices";
import { expect, onTestFinished, test, vi } from "vitest";
import { Journal } from "../src/database/ledger/journal.ts";
import { noPostgres, onBothDatabases, startPostgres } from "./support/database.ts";
import {
  client,
  END,
  ENV,
  MESSAGE,
  question,
  SSE,
  START,
  setUp,
  start,
  startUpstream,
} from "./support/harness.ts";
import { noRedis, startRedis } from "./support/redis.ts";

vi.setConfig({ testTimeout: 180_000 });
const eventually = (check) => vi.waitFor(check, { timeout: 60_000, interval: 50 });

const serve = (cwd, upstream, args = [], env = {}) =>
  startCli(["serve", "--upstream", upstream.url, ...args], { cwd, env: { ...ENV, ...env } });
const kill = ({ child, exited }) => child.kill("SIGKILL") && exited;
const report = async (cwd, by) =>
  JSON.parse((await runCli(["usage", "--by", by, "--format", "json"], { cwd })).stdout).rows;
const journalFiles = (dir) =>
  readdirSync(dir, { recursive: true }).flatMap((name) =>
    name.endsWith(".jsonl") ? join(dir, name) : [],
  );

onBothDatabases((newDatabase) => {
  test("after kill -9, each answered request is there once, and each open one is shown", async () => {
    const { dir } = await setUp({ config: { database: await newDatabase() } });
    // A stream stays open after its last event, so the gateway's request has not ended at the kill.
    const upstream = await startUpstream((response, { json }) => {
      const { stream, max_tokens } = json();
      if (max_tokens === 1) return;
      if (stream) response.writeHead(200, SSE).write(START + END);
      else response.end(MESSAGE);
    });
    const gateway = await serve(dir, upstream);
    const { post, stream } = client(gateway.url, "sk-own");
    const unanswered = post({ ...question, max_tokens: 1 }).catch(() => {});
    await eventually(() => expect(upstream.seen).toHaveLength(1));
    const answers = await Promise.all(Array.from({ length: 50 }, () => post()));
    const last = await stream();
    let text = "";
    await new Promise((resolve) =>
      last.on("error", resolve).on("data", (chunk) => {
        text += chunk;
        if (text.includes("message_stop")) resolve(kill(gateway));
      }),
    );
    await unanswered;

    const check = async () => {
      expect(await report(dir, "outcome")).toMatchObject([
        { outcome: "answered", requests: 51, output_tokens: 510, cost_usd: "0.01071" },
        { outcome: "open", requests: 1, open_attempts: 1 },
      ]);
    };
    await check();
    const ids = [...answers, last].map(({ headers }) => headers["request-id"]);
    expect((await report(dir, "request_id")).map((row) => row.request_id).sort()).toEqual(
      [null, ...ids].sort(),
    );
    // The next gateway copies the same files again, and then deletes them.
    await serve(dir, upstream, ["--workers", "2"]);
    await eventually(() => expect(journalFiles(dir)).toEqual([]));
    await check();
  });
});

test("a damaged file is set aside and named, and its sound lines count", async () => {
  const { dir, logs, get } = await start({ config: { database: { url: "sqlite:a.db" } } });
  const other = await start({ config: { database: { url: "sqlite:a.db" } } });
  await other.post();
  const lines = journalFiles(other.dir).map((file) => readFileSync(file, "utf8"));
  const folder = dirname(journalFiles(other.dir)[0]).replace(other.dir, dir);
  const file = join(folder, "0-left.1.jsonl");
  writeFileSync(file, `\0\0\0\n${lines.join("")}["cut short`);
  utimesSync(file, 0, 0);
  expect((await get("/v1/usage")).json.rows).toMatchObject([{ requests: 1, output_tokens: 10 }]);
  expect(logs).toContainEqual(expect.objectContaining({ event: "ledger_file_damaged", lines: 1 }));
  expect(readdirSync(folder)).toContain("0-left.1.jsonl.damaged");
});

test("rows that wait for another database are left alone, and named", async () => {
  const files = { "zerolayer.journal/other/0-left.1.jsonl": "[]\n" };
  const { dir, file } = await setUp({ config: { database: { url: "sqlite:a.db" } }, files });
  const [left] = journalFiles(dir);
  utimesSync(left, 0, 0);
  const logs = [];
  const log = (entry) => logs.push(entry);
  await (await createGateway({ config: file, upstream: "http://127.0.0.1:9", log })).close();
  expect(logs).toMatchObject([{ event: "ledger_rows_stranded" }]);
  expect(journalFiles(dir)).toEqual([left]);
});

test("a writer that was paused does not trust a file that others may have deleted", () => {
  vi.useFakeTimers({ toFake: ["Date"] });
  onTestFinished(() => void vi.useRealTimers());
  const folder = tempDir();
  const journal = new Journal(folder, () => {});
  journal.append("1\n");
  vi.setSystemTime(Date.now() + 6000);
  rmSync(journalFiles(folder)[0]);
  journal.renew();
  journal.append("2\n");
  journal.takeFiles();
  expect(journalFiles(folder).map((file) => readFileSync(file, "utf8"))).toEqual(["2\n"]);
});

test("while the data folder cannot be written, requests are refused and no row is lost", async () => {
  const { dir, post, get, logs } = await start({ config: { database: { url: "sqlite:a.db" } } });
  await get("/v1/usage");
  const folder = join(dir, "zerolayer.journal");
  rmSync(folder, { recursive: true });
  appendFileSync(folder, "A file is in the way.");
  expect([(await post()).outcome, (await post()).outcome]).toEqual(["200", "503 ledger_full"]);
  rmSync(folder);
  await eventually(async () => expect((await get("/readyz")).status).toBe(200));
  expect((await get("/v1/usage?by=outcome")).json.rows[0]).toMatchObject({
    outcome: "answered",
    requests: 1,
  });
  expect(logs.map(({ event }) => event)).toContain("ledger_disk_down");
});

test.skipIf(noPostgres)(
  "PostgreSQL down: rows wait up to the bound, and then requests do",
  async () => {
    const server = await startPostgres();
    onTestFinished(server.close);
    const database = { url: await server.create(), max_waiting_mb: 1 };
    const { post, get, logs } = await start({ config: { database } });
    await server.stop();
    const bulky = () => post(question, { "x-usage-tags": `note=${"x".repeat(1000)}` });
    let answered = 0;
    while (answered < 2000 && (await bulky()).status === 200) answered++;
    expect(answered).toBeGreaterThan(300);
    expect([(await bulky()).outcome, (await get("/readyz")).status]).toEqual([
      "503 ledger_full",
      503,
    ]);
    expect((await get("/metrics")).text).toMatch(/^zerolayer_ledger_waiting_bytes 1\d{6}$/m);
    await eventually(() => expect(logs.map(({ event }) => event)).toContain("ledger_full"));

    await server.start();
    await eventually(async () => expect((await get("/readyz")).status).toBe(200));
    expect((await get("/v1/usage")).json.rows).toMatchObject([{ attempts: answered }]);
  },
);

test.skipIf(noPostgres || noRedis)(
  "three teams on two gateways, with PostgreSQL, Redis and each gateway killed once: the report equals the mock's totals",
  async () => {
    const [postgres, redis] = await Promise.all([startPostgres(), startRedis()]);
    onTestFinished(postgres.close);
    const teams = ["ads", "search", "support"];
    const { dir, issued } = await setUp({
      keys: { ads: {}, search: {}, support: {}, boss: { scopes: ["admin.read"] } },
      config: {
        database: { url: await postgres.create() },
        store: { url: redis.url },
        limits: { account: { requests_per_minute: 1_000_000 } },
      },
    });

    // Nobody can know what an upstream billed for an answer that its gateway did not live to read.
    // So the requests that are open at a kill are held back from the mock, and are counted apart.
    const mock = await createMock({ listen: false });
    const gateways = await Promise.all(
      [0, 1].map(async () => {
        const gateway = { held: undefined, env: { ZEROLAYER_DATA_FOLDER: tempDir() } };
        const upstream = await listen((request) =>
          gateway.held
            ? new Promise((resolve) => gateway.held.push(resolve))
            : mock.handler(request),
        );
        onTestFinished(() => upstream.close());
        gateway.start = async () => {
          gateway.held = undefined;
          gateway.run = await serve(dir, upstream, [], gateway.env);
        };
        await gateway.start();
        return gateway;
      }),
    );

    let isRunning = true;
    let answered = 0;
    const work = async (team, gateway) => {
      const cached = { type: "text", text: `Work for ${team}. `.repeat(600) };
      const system = [{ ...cached, cache_control: { type: "ephemeral" } }];
      for (let turn = 0; isRunning; turn++) {
        const messages = [{ role: "user", content: `Question ${turn}` }];
        const body = {
          ...question,
          system,
          messages,
          stream: turn % 2 === 0,
          metadata: { user_id: team },
        };
        const answer = await client(gateway.run.url, issued[team].key)
          .post(body)
          .catch(() => {});
        if (answer?.status === 200) answered++;
        await sleep(50);
      }
    };
    const traffic = teams.flatMap((team) => gateways.map((gateway) => work(team, gateway)));
    const someTraffic = async () => {
      const goal = answered + 18;
      await eventually(() => expect(answered).toBeGreaterThan(goal));
    };
    const restart = async (gateway) => {
      gateway.held = [];
      await eventually(() => expect(gateway.held).toHaveLength(teams.length));
      await kill(gateway.run);
      await gateway.start();
      await someTraffic();
    };

    await someTraffic();
    await restart(gateways[0]);
    await redis.stop();
    await sleep(300);
    await redis.start();
    await someTraffic();
    // The second gateway dies with rows waiting, and starts again while the database is still down.
    await postgres.stop();
    await someTraffic();
    await restart(gateways[1]);
    await postgres.start();
    await someTraffic();
    isRunning = false;
    await Promise.all(traffic);

    const expected = teams.map((account) => {
      const usages = mock
        .requests()
        .filter(({ request }) => request.metadata.user_id === account)
        .map(({ response }) => response.json.usage);
      const [input, write, read, output] = [
        ...["input_tokens", "cache_creation_input_tokens"],
        ...["cache_read_input_tokens", "output_tokens"],
      ].map((kind) => usages.reduce((sum, usage) => sum + usage[kind], 0));
      // The model's prices, in cents for a million tokens.
      const cost = BigInt(input * 300 + write * 375 + read * 30 + output * 1500) * 10_000n;
      expect(Math.min(write, read)).toBeGreaterThan(0);
      return {
        account,
        attempts: usages.length + gateways.length,
        open_attempts: gateways.length,
        input_tokens: input,
        cache_write_5m_tokens: write,
        cache_read_tokens: read,
        output_tokens: output,
        cost_usd: formatDollars(cost),
      };
    });
    expect(mock.requests()).toHaveLength(answered);
    await eventually(async () => expect(await report(dir, "account")).toMatchObject(expected));
    const remote = ["usage", "--url", gateways[1].run.url, "--key", issued.boss.key];
    expect(JSON.parse((await runCli([...remote, "--format", "json"])).stdout).rows).toMatchObject(
      expected,
    );
  },
);
