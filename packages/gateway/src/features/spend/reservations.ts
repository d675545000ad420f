// A gateway runs one transaction at a time. Whatever is asked for meanwhile waits, and goes into the
// next one together, so the busier the gateway is, the less each request costs the database.

import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { ZerolayerError } from "@zerolayer/wire";
import type { Money } from "@zerolayer/wire/prices";
import type { Database } from "../../database/database.ts";
import {
  deleteOldRows,
  type Request,
  type Reservation,
  type Standing,
  transact,
  type Work,
} from "./transaction.ts";

/** How often the reservation of a call in progress is written again. */
export const RENEW_MS = 5000;
/** How long a request waits for the database before it is refused. */
const TIMEOUT_MS = 10_000;
const RETRY_MS = 250;
const CLEANUP_MS = 86_400_000;
/** The most of each kind of work in one transaction. A statement takes only so many parameters. */
const MAX_BATCH = 500;

interface Waiter extends Request {
  reservation: Reservation | undefined;
  /** Returns false if the request has been given up. */
  finish(error?: unknown): boolean;
}

/** Reserves money against counters in the database, and settles it. */
export class Reservations {
  readonly #database: Database;
  readonly #recorded: Work["recorded"];
  readonly #onStandings: (standings: readonly Standing[]) => void;
  readonly #waiting = new Set<Waiter>();
  readonly #settlements = new Map<string, Money>();
  /** The reservations that this process keeps alive, and the ids of those that are due. */
  readonly #kept = new Map<string, Reservation>();
  readonly #due = new Set<string>();
  #timer: NodeJS.Timeout | undefined;
  #running: Promise<void> | undefined;
  #cleanedAt = 0;
  #isClosed = false;

  constructor(
    database: Database,
    recorded: Work["recorded"],
    onStandings: (standings: readonly Standing[]) => void,
  ) {
    this.#database = database;
    this.#recorded = recorded;
    this.#onStandings = onStandings;
  }

  /**
   * Asks `decide` how much to reserve, with the counters locked, and resolves once that is stored.
   * It waits for `ready` first, and rejects with a 503 if the database is down or does not answer.
   */
  reserve(
    { counters, decide }: Request,
    ready: Promise<unknown>,
  ): Promise<Reservation | undefined> {
    return new Promise((resolve, reject) => {
      let isFinished = false;
      const waiter: Waiter = {
        counters,
        reservation: undefined,
        decide: (balance) => (waiter.reservation = isFinished ? undefined : decide(balance)),
        finish: (error) => {
          if (isFinished) return false;
          isFinished = true;
          clearTimeout(timer);
          this.#waiting.delete(waiter);
          if (error) reject(error);
          else resolve(waiter.reservation);
          return true;
        },
      };
      const timer = setTimeout(() => waiter.finish(timedOut()), TIMEOUT_MS);
      ready.then(() => {
        if (!isFinished) this.#waiting.add(waiter);
        this.#start();
      }, waiter.finish);
    });
  }

  /** Renews a reservation until this process settles it. */
  keepAlive(reservation: Reservation): void {
    this.#kept.set(reservation.id, reservation);
    this.#timer ??= setInterval(() => {
      for (const id of this.#kept.keys()) this.#due.add(id);
      this.#start();
    }, RENEW_MS).unref();
  }

  /**
   * Replaces a reservation by its cost, in the next transaction. Settling it again does
   * nothing. While the database is down this is tried again, for as long as the gateway runs.
   */
  settle(id: string, cost: Money): void {
    this.#kept.delete(id);
    this.#due.delete(id);
    if (!this.#settlements.has(id)) this.#settlements.set(id, cost);
    this.#start();
  }

  /** Settles at once, and resolves when that is stored. It rejects if the database is down. */
  async settleNow(id: string, cost: Money): Promise<void> {
    const settlements = new Map([[id, cost]]);
    const work = { settlements, renewals: [], requests: [], recorded: this.#recorded };
    this.#onStandings(await transact(this.#database, work));
  }

  /** Writes what is waiting, unless the database is down. Those reservations then lapse. */
  async close(): Promise<void> {
    this.#isClosed = true;
    clearInterval(this.#timer);
    await Promise.race([this.#running, sleep(TIMEOUT_MS, undefined, { ref: false })]);
  }

  #start(): void {
    this.#running ??= this.#run();
  }

  async #run(): Promise<void> {
    // Requests that arrived together share the first transaction.
    await nextTurn();
    while (this.#waiting.size + this.#settlements.size + this.#due.size > 0) {
      if (await this.#transact()) continue;
      if (this.#isClosed) break;
      await sleep(RETRY_MS, undefined, { ref: this.#waiting.size > 0 });
    }
    this.#running = undefined;
  }

  /** Returns whether it succeeded. */
  async #transact(): Promise<boolean> {
    const requests = firstOf(this.#waiting);
    try {
      const settlements = new Map(firstOf(this.#settlements));
      const renewals = firstOf(this.#due).map((id) => this.#kept.get(id) as Reservation);
      const work = { settlements, renewals, requests, recorded: this.#recorded };
      this.#onStandings(await transact(this.#database, work));
      for (const id of settlements.keys()) this.#settlements.delete(id);
      for (const { id } of renewals) this.#due.delete(id);
    } catch (error) {
      for (const waiter of requests) {
        waiter.finish(error);
        // The commit may have succeeded, with only its answer lost.
        if (waiter.reservation) this.settle(waiter.reservation.id, 0n);
      }
      return false;
    }
    for (const waiter of requests) {
      if (!waiter.finish() && waiter.reservation) this.settle(waiter.reservation.id, 0n);
    }
    if (Date.now() - this.#cleanedAt > CLEANUP_MS) {
      this.#cleanedAt = Date.now();
      await deleteOldRows(this.#database).catch(() => {});
    }
    return true;
  }
}

function firstOf<Item>(items: Iterable<Item>): Item[] {
  const first: Item[] = [];
  for (const item of items) if (first.push(item) === MAX_BATCH) break;
  return first;
}

function timedOut(): ZerolayerError {
  const message = "The gateway's database is not answering, so it cannot check dollar limits.";
  return new ZerolayerError("database_unavailable", `${message} Try again shortly.`, {
    status: 503,
  });
}
