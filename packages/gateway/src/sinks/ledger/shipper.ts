import { messageOf, ZerolayerError } from "@zerolayer/wire";
import type { Log } from "../../core/log.ts";
import type { Database } from "../../database/database.ts";
import type { Journal } from "../../database/ledger/journal.ts";
import { listFiles, replayFile, replayLines } from "../../database/ledger/replay.ts";

/** How often the folder is searched for other processes' files, and how long a failure is waited out. */
const SEARCH_MS = 1000;

/** Moves the journal's files to the database: this process's own, and those that others have left. */
export class Shipper {
  readonly #database: Database;
  readonly #folder: string;
  readonly #journal: Journal;
  readonly #log: Log;
  /** This process's finished files that have yet to be copied. */
  readonly #own = new Set<string>();
  /** The size of the folder when it was last measured, less what this process had written by then. */
  #baseBytes = 0;
  #isMeasuring = false;
  #measuredAt = Number.NEGATIVE_INFINITY;
  #searchedAt = Number.NEGATIVE_INFINITY;
  #hasFailed = false;
  #rounds = 0;
  #lastRound: Promise<unknown> = Promise.resolve();

  constructor(database: Database, folder: string, journal: Journal, log: Log) {
    this.#database = database;
    this.#folder = folder;
    this.#journal = journal;
    this.#log = log;
  }

  /** The size of all the waiting files. Other processes' share may be a second old. */
  get waitingBytes(): number {
    return this.#baseBytes + this.#journal.bytes;
  }

  /** Does whatever is due, in the background. Call it several times a second. */
  tick(): void {
    const now = performance.now();
    this.#journal.renew();
    // This does not wait for the database, so the bound holds even while a query hangs.
    if (now - this.#measuredAt >= SEARCH_MS) void this.measure();
    const isSearchDue = now - this.#searchedAt >= SEARCH_MS;
    if (this.#rounds > 0 || this.#hasFailed) void this.#journal.sync();
    if (this.#rounds > 0 || (this.#hasFailed && !isSearchDue)) return;
    if (isSearchDue) this.#searchedAt = now;
    this.ship(isSearchDue ? "abandoned" : "own").catch(() => {});
  }

  /**
   * Copies this process's files, and optionally also the abandoned ones, or all. Once it has
   * resolved, every line that was in those files at the time of the call is in the database.
   */
  ship(which: "own" | "abandoned" | "all"): Promise<void> {
    this.#rounds++;
    const round = this.#lastRound.then(() => this.#round(which)).finally(() => this.#rounds--);
    this.#lastRound = round.catch(() => {});
    return round;
  }

  /** Brings `waitingBytes` up to date. It never rejects. */
  async measure(): Promise<void> {
    if (this.#isMeasuring) return;
    this.#isMeasuring = true;
    const written = this.#journal.bytes;
    const files = await listFiles(this.#folder).catch(() => undefined);
    if (files) this.#baseBytes = files.reduce((sum, { bytes }) => sum + bytes, 0) - written;
    this.#measuredAt = performance.now();
    this.#isMeasuring = false;
  }

  async #round(which: "own" | "abandoned" | "all"): Promise<void> {
    try {
      // During an outage the open file is left to grow, or there would be a new one each second.
      if (this.#hasFailed)
        await this.#database.run((db) => db.selectFrom("audit_state").select("kind").execute());
      // Lines that the disk refuses go straight to the database. They stay queued for the disk too.
      if (this.#journal.unwritten) await replayLines(this.#database, this.#journal.unwritten);
      for (const name of this.#journal.takeFiles()) this.#own.add(name);
      const found = which === "own" ? [] : await listFiles(this.#folder);
      const others = new Map(
        found
          .filter(({ isFinished }) => isFinished || which === "all")
          .map(({ name, isFinished }) => [name, isFinished]),
      );
      for (const name of [...new Set([...this.#own, ...others.keys()])].sort()) {
        const isFinished = this.#own.has(name) || others.get(name) === true;
        await replayFile(this.#database, this.#folder, { name, isFinished }, this.#log);
        this.#own.delete(name);
      }
      this.#hasFailed = false;
    } catch (error) {
      // The database has logged its own faults.
      if (!this.#hasFailed && !(error instanceof ZerolayerError)) {
        this.#log({ level: "error", event: "ledger_disk_down", message: messageOf(error) });
      }
      this.#hasFailed = true;
      throw error;
    }
  }
}
