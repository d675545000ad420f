import { sql } from "kysely";
import { readConfig } from "../../../../packages/gateway/src/config/config.ts";
import type { Database } from "../../../../packages/gateway/src/database/database.ts";
import { openReports } from "../../../../packages/gateway/src/database/ledger/reports.ts";
import {
  COLUMNS,
  DAY_MS,
  type LedgerRow,
} from "../../../../packages/gateway/src/database/ledger/row.ts";
import { writeRows } from "../../../../packages/gateway/src/database/ledger/write.ts";
import { openDatabase } from "../../../../packages/gateway/src/database/open.ts";
import { MEASURES, ROLLUPS } from "../../../../packages/gateway/src/database/tables/ledger.ts";
import { type Cell, report } from "../support/report.ts";
import { scratchFile } from "../support/scratch.ts";
import { medians } from "../support/timing.ts";

const DAYS = 31;
const ROWS_PER_DAY = Math.ceil(10_000_000 / DAYS);
const MONTH = { since: "2027-01-01", until: "2027-01-31" };
const GROUPINGS = ["account", "model", "profile", "day", "account,model", "key", "end_user"];

/**
 * Times a month's reports on 10 million rows, which take about 4 GB. It uses SQLite, or the empty
 * database at the URL in ZEROLAYER_BENCH_POSTGRES.
 */
export async function reports(): Promise<void> {
  const url = process.env.ZEROLAYER_BENCH_POSTGRES ?? "sqlite:ledger.db";
  const file = scratchFile("zerolayer.yaml", { version: 1, database: { url } });
  const database = (await openDatabase(await readConfig(file), {}, () => {})) as Database;
  await fill(database).finally(() => database.close());

  await using ledger = await openReports(file, {});
  const rows: Cell[][] = [];
  for (const by of GROUPINGS) {
    let counts: number[] = [];
    const measure = async (): Promise<number> => {
      const started = performance.now();
      const groups = (await ledger.usage({ by, ...MONTH })).rows;
      counts = [groups.length, groups.reduce((sum, { attempts }) => sum + attempts, 0)];
      return performance.now() - started;
    };
    // A report by end user has no totals to use, and reads every row.
    const rounds = by === "end_user" ? 1 : 5;
    const before = process.cpuUsage();
    const [ms] = await medians(rounds, [measure]);
    const { user, system } = process.cpuUsage(before);
    rows.push([by, ...counts, ms, (user + system) / 1000 / rounds]);
  }
  const head = ["By", "Groups", "Attempts", "ms", "This process's CPU, ms"];
  report(`Reports: a month on ${database.dialect}`, head, rows);
}

/** The first day goes through the gateway's own writer. For speed, SQL copies it to the other days. */
async function fill(database: Database): Promise<void> {
  const any = await database.run((db) => db.selectFrom("ledger").select("id").limit(1).execute());
  if (any.length > 0) throw new Error("The benchmark needs an empty database.");
  const start = Date.parse(MONTH.since);
  const firstDay = Array.from({ length: ROWS_PER_DAY }, (_, index) => rowAt(start, index));
  await writeRows(database, firstDay);

  const tables = [
    { table: "ledger", columns: COLUMNS, first: `time < ${start + DAY_MS}` },
    ...ROLLUPS.map(({ table, dimensions }) => {
      return { table, columns: [...dimensions, ...MEASURES], first: `day = ${start / DAY_MS}` };
    }),
  ];
  for (let day = 1; day < DAYS; day++) {
    const changed: Record<string, string> = {
      id: `'day${10 + day}' || id`,
      request_id: `'req${10 + day}' || request_id`,
      time: `time + ${day * DAY_MS}`,
      day: `day + ${day}`,
    };
    for (const { table, columns, first } of tables) {
      const values = columns.map((name) => changed[name] ?? `"${name}"`);
      const copy = `insert into ${table} ("${columns.join('","')}") select ${values} from ${table} where ${first}`;
      await database.run((db) => sql.raw(copy).execute(db));
    }
  }
  if (database.dialect === "postgres") await database.run((db) => sql`analyze`.execute(db));
}

/** Each of 100 accounts uses each of 5 models under each of 8 profiles, every day, with 3 keys. */
function rowAt(start: number, index: number): LedgerRow {
  const pick = (every: number, choices: number): number => Math.floor(index / every) % choices;
  const account = `account-${pick(1, 100)}`;
  const [input, cacheRead, output] = [index % 997, index % 30_011, index % 1999];
  const serial = String(index).padStart(7, "0");
  return {
    id: serial,
    time: start + Math.floor((index / ROWS_PER_DAY) * DAY_MS),
    attempt: 1,
    outcome: "answered",
    route: "messages.create",
    requestId: `req_011CSHoEeqs5C35K2${serial}`,
    status: 200,
    account,
    key: `${account}-${pick(4000, 3)}`,
    endUser: `user-${index % 5000}`,
    model: `claude-model-${pick(100, 5)}`,
    profile: { name: `profile-${pick(500, 8)}`, version: "1" },
    upstream: "anthropic",
    durationMs: output * 20,
    usage: {
      input,
      cacheWrite5m: input * 2,
      cacheWrite1h: 0,
      cacheRead,
      output,
      webSearches: 0,
      estimated: false,
    },
    cost: {
      amount: BigInt(input * 105 + cacheRead * 3 + output * 150) * 100_000n,
      cacheSaved: BigInt(cacheRead * 27 - input * 15) * 100_000n,
      estimated: false,
    },
  };
}
