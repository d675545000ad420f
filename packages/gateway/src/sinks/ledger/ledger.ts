import { randomBytes } from "node:crypto";
import { access, constants, mkdir, readdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { ProfileSet } from "@zerolayer/profiles";
import type { UsageParams, UsageReport } from "@zerolayer/schema/context";
import type { DatabaseConfig, KeyRecord } from "@zerolayer/schema/gateway";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import type { Config, Env } from "../../config/config.ts";
import type { Exchange } from "../../core/exchange.ts";
import { HEADER } from "../../core/headers.ts";
import type { Log } from "../../core/log.ts";
import { BACKGROUND, isPolled, type RequestRecord } from "../../core/record.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Database } from "../../database/database.ts";
import type { Observation } from "../../database/ledger/audit.ts";
import { Journal } from "../../database/ledger/journal.ts";
import { journalFolderOf, listFiles } from "../../database/ledger/replay.ts";
import { planReport, runReport } from "../../database/ledger/report.ts";
import { deleteExpired } from "../../database/ledger/retention.ts";
import { dataFolderOf } from "../../database/open.ts";
import { type Rating, TOP_SCORE } from "../../database/rollouts/evidence.ts";
import { Entry, type Owner } from "./entry.ts";
import { RequestLookup } from "./lookup.ts";
import { stateOfConfig, stateOfKeys, stateOfProfiles } from "./observations.ts";
import { Shipper } from "./shipper.ts";
import { parseTags } from "./tags.ts";

const TICK_MS = 500;
const RETENTION_MS = 3_600_000;
const CLOSING_MS = 3000;
const DEFAULT_MAX_WAITING_MB = 1024;
/** Anyone can send a request with no valid key, and must not be able to fill the disk that way. */
const MAX_ANONYMOUS_ROWS_PER_TICK = 10;

/** Starts the ledger of one process. It rejects if the data folder cannot be written. */
export async function openLedger(
  database: Database,
  config: Config,
  env: Env,
  log: Log,
): Promise<Ledger> {
  const settings = config.database as DatabaseConfig;
  const folder = journalFolderOf(dataFolderOf(config, env), settings);
  try {
    await mkdir(folder, { recursive: true });
    await access(folder, constants.W_OK);
  } catch (error) {
    const message = `The data folder cannot be written (${messageOf(error)}). Set \`data_folder\` to one that can.`;
    throw config.invalid(["database"], message);
  }
  for (const other of (await readdir(dirname(folder))).map((name) => join(dirname(folder), name))) {
    const files = other === folder ? [] : await listFiles(other).catch(() => []);
    if (!files.some(({ isFinished }) => isFinished)) continue;
    const message = `Rows in ${other} wait for another database. If this one replaces it, move them to ${folder}.`;
    log({ level: "error", event: "ledger_rows_stranded", message });
  }
  return new Ledger(database, settings, folder, log);
}

/** Records every attempt in the journal while it happens, and keeps the database up to date. */
export class Ledger {
  readonly #database: Database;
  readonly #settings: DatabaseConfig;
  readonly #log: Log;
  readonly #journal: Journal;
  readonly #shipper: Shipper;
  readonly #lookup: RequestLookup;
  readonly #open = new Set<Entry>();
  readonly #timer: NodeJS.Timeout;
  readonly #process = randomBytes(6).toString("base64url");
  #count = 0;
  #anonymousRows = 0;
  #isFull = false;
  #isClosed = false;
  #lastTime = 0;
  /** The last report of each kind. Each waits for the one before, and so holds one connection. */
  readonly #reports: Record<"totals" | "rows", Promise<unknown>> = {
    totals: Promise.resolve(),
    rows: Promise.resolve(),
  };

  constructor(database: Database, settings: DatabaseConfig, folder: string, log: Log) {
    this.#database = database;
    this.#settings = settings;
    this.#log = log;
    this.#journal = new Journal(folder, log);
    this.#shipper = new Shipper(database, folder, this.#journal, log);
    this.#lookup = new RequestLookup(database);
    this.#timer = setInterval(() => this.#tick(), TICK_MS).unref();
    void this.#shipper.measure();
    void this.#maintain();
  }

  /** Gives a known caller's request its entry. It throws for wrong tags, or as `check` does. */
  begin({ record, caller, request }: Exchange): void {
    if (isPolled(record)) return;
    this.check();
    const entry = this.#newEntry(record, caller);
    record.entry = entry;
    this.#open.add(entry);
    entry.tags = parseTags(request.headers[HEADER.tags] as string | undefined);
  }

  /** The sink. A request that was refused before `begin` gets its row here. */
  end(record: Readonly<RequestRecord>): void {
    const { entry, key, route } = record;
    if (entry) {
      this.#open.delete(entry as Entry);
      entry.save();
    } else if (route !== BACKGROUND && !isPolled(record) && !this.#whyFull()) {
      if (this.#anonymousRows++ >= MAX_ANONYMOUS_ROWS_PER_TICK && !key) return;
      this.#newEntry(record, key && { account: key.account, accountSecrets: [] }).save();
    }
    if (this.#isClosed) this.#journal.takeFiles();
  }

  /** Throws a 503 if a request that began now could not be recorded. */
  check(): void {
    const reason = this.#whyFull();
    if (!reason) return;
    const message = `The gateway cannot record requests, because ${reason}. Try again shortly.`;
    throw new ZerolayerError("ledger_full", message, { status: 503 });
  }

  /** A report that includes every request that has ended on this data folder. */
  async report(params: UsageParams, signal: Pick<AbortSignal, "aborted">): Promise<UsageReport> {
    const plan = planReport(params);
    const kind = plan.rollup ? "totals" : "rows";
    const report = this.#reports[kind].then(async () => {
      if (signal.aborted) throw new ZerolayerError("caller_left", "The caller has left.");
      await this.#shipper.ship("all");
      return runReport(this.#database, plan, this.#settings.retention_days);
    });
    this.#reports[kind] = report.then(ignore, ignore);
    return report;
  }

  /** Records a score from 0 to 1 for a request. It gives false unless the account made that request. */
  async rate(
    account: string,
    requestId: string,
    score: number,
    signal: Pick<AbortSignal, "aborted">,
  ): Promise<boolean> {
    // The time is taken first, so that a score which had to wait does not replace a later one.
    const time = this.#now();
    if (!(await this.#lookup.has(account, requestId, signal))) return false;
    const millionths = Math.round(score * TOP_SCORE);
    const rating: Rating = { kind: "rating", time, account, requestId, score: millionths };
    this.#journal.append(`${JSON.stringify(rating)}\n`);
    return true;
  }

  /** Copies every row that waits in this data folder to the database. */
  readonly flush = (): Promise<void> => this.#shipper.ship("all");

  /** Tells the audit trail which keys are in force. */
  observeKeys(keys: readonly KeyRecord[]): void {
    this.#observe("key", stateOfKeys(keys));
  }

  /** Tells the audit trail which settings and profiles are in force. */
  observeSettings(config: Config, profiles: ProfileSet): void {
    this.#observe("config", stateOfConfig(config));
    this.#observe("profile", stateOfProfiles(profiles));
  }

  gauges(): Snapshot {
    const help = "The size of the ledger's rows that wait on disk for the database.";
    const values = [{ labels: {}, value: this.#shipper.waitingBytes }];
    return [
      { name: "zerolayer_ledger_waiting_bytes", help, type: "gauge", aggregator: "first", values },
    ];
  }

  /** Copies what it can in a few seconds. The rest stays on disk for the next start. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#timer);
    for (const entry of this.#open) entry.save();
    this.#journal.renew();
    const shipped = this.#shipper.ship("finished").then(() => true, ignore);
    const isShipped = await Promise.race([shipped, sleep(CLOSING_MS, false, { ref: false })]);
    this.#journal.takeFiles();
    if (isShipped || !this.#journal.unwritten) return;
    const lines = this.#journal.unwritten.split("\n").length - 1;
    const message = "Neither the data folder nor the database would take these lines.";
    this.#log({ level: "error", event: "ledger_rows_lost", lines, message });
  }

  /** Ids rise with time, so that the database appends to its index. */
  #newEntry(record: Readonly<RequestRecord>, owner: Owner | undefined): Entry {
    const id = `${Date.now().toString(36)}-${this.#process}-${(this.#count++).toString(36)}`;
    return new Entry(id, record, owner, this.#journal);
  }

  #observe(kind: Observation["kind"], state: Observation["state"]): void {
    this.#journal.append(`${JSON.stringify({ kind, time: this.#now(), state })}\n`);
  }

  /** It never repeats, since an observation or a score is ignored unless it is later than the last. */
  #now(): number {
    this.#lastTime = Math.max(Date.now(), this.#lastTime + 1);
    return this.#lastTime;
  }

  #whyFull(): string | undefined {
    if (this.#journal.unwritten) return "its data folder cannot be written";
    const { max_waiting_mb: limit = DEFAULT_MAX_WAITING_MB } = this.#settings;
    if (this.#shipper.waitingBytes < limit * 2 ** 20) return undefined;
    return `${limit} MB of rows already wait for its database`;
  }

  #tick(): void {
    // This saves an attempt that has ended in the middle of its request, as in a tool loop.
    for (const entry of this.#open) entry.save();
    this.#anonymousRows = 0;
    this.#shipper.tick();
    const reason = this.#whyFull();
    if (this.#isFull === Boolean(reason)) return;
    this.#isFull = Boolean(reason);
    if (reason)
      this.#log({ level: "error", event: "ledger_full", message: `Refusing requests: ${reason}.` });
    else this.#log({ level: "info", event: "ledger_ready" });
  }

  /** Copies what earlier processes left, and from then on deletes the rows that are past retention. */
  async #maintain(): Promise<void> {
    await this.#shipper.ship("all").catch(ignore);
    const { retention_days: days } = this.#settings;
    while (days !== undefined && !this.#isClosed) {
      const hasMore = await deleteExpired(this.#database, days).catch(ignore);
      await sleep(hasMore ? TICK_MS : RETENTION_MS, undefined, { ref: false });
    }
  }
}

function ignore(): void {}
