import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { sql } from "kysely";
import type { Log } from "../../core/log.ts";
import type { Database } from "../../database/database.ts";
import type { Journal } from "../../database/ledger/journal.ts";
import { listFiles, replayFile, replayLines } from "../../database/ledger/replay.ts";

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
  #hasFailed = false;
  /** How many rounds are running or waiting. They run one at a time. */
  #rounds = 0;
  #lastRound: Promise<unknown> = Promise.resolve();

  constructor(database: Database, folder: string, journal: Journal, log: Log) {
    this.#database = database;
    this.#folder = folder;
    this.#journal = journal;
    this.#log = log;
  }

  /** The size of all the waiting files. Other processes' share is as of the last tick. */
  get waitingBytes(): number {
    return this.#baseBytes + this.#journal.bytes;
  }

  /** Starts a round in the background, unless the last one is still running. */
  tick(): void {
    this.#journal.renew();
    // This does not wait for the database, so the bound holds even while a query hangs.
    void this.measure();
    if (this.#rounds > 0 || this.#hasFailed) void this.#journal.sync();
    if (this.#rounds === 0) this.ship("finished").catch(() => {});
  }

  /**
   * Copies this process's files and the abandoned ones, or also those that others are still writing.
   * Once it has resolved, every line that they held at the time of the call is in the database.
   */
  ship(which: "finished" | "all"): Promise<void> {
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
    this.#isMeasuring = false;
  }

  async #round(which: "finished" | "all"): Promise<void> {
    try {
      // During an outage this throws, so the open file grows and there is no new one for each tick.
      if (this.#hasFailed) await this.#database.run((db) => sql`select 1`.execute(db));
      // Lines that the disk refuses go straight to the database. They stay queued for the disk too.
      if (this.#journal.unwritten) await replayLines(this.#database, this.#journal.unwritten);
      const own = this.#own;
      for (const name of this.#journal.takeFiles()) own.add(name);
      for (const { name, isFinished: isAbandoned } of await listFiles(this.#folder)) {
        const isFinished = isAbandoned || own.has(name);
        if (!isFinished && which !== "all") continue;
        await replayFile(this.#database, this.#folder, { name, isFinished }, this.#log);
      }
      own.clear();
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
