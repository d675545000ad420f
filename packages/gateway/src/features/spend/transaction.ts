// All of the database work of dollar limits. One transaction serves many requests, with the same few
// statements however many they are. It locks each counter that it touches by writing to it first, so
// gateways take turns on a counter, and each decides on figures that no other can be changing.

import type { Money } from "@zerolayer/wire/prices";
import { sql } from "kysely";
import type { Database, Queries } from "../../database/database.ts";
import type { SpendTables } from "../../database/tables/spend.ts";
import { atLeast, atMost } from "./amounts.ts";
import { type Counter, counterNamed } from "./limits.ts";

/** What a caller's limits leave. */
export interface Balance {
  /** The counter that has the least left. */
  readonly tightest: Counter;
  /** What is not yet spent. */
  readonly left: Money;
  /** What is neither spent nor reserved. */
  readonly free: Money;
}

export interface Reservation {
  readonly id: string;
  readonly counters: readonly Counter[];
  readonly amount: Money;
  /** How long it lasts without being written again. */
  readonly lastsMs: number;
  /** What it counts for if it lapses unsettled, as when its gateway has died. */
  ifLost(): Money;
}

export interface Request {
  readonly counters: readonly Counter[];
  /** Returns a reservation of at most `free`, or nothing. It must not throw. */
  decide(balance: Balance): Reservation | undefined;
}

export interface Work {
  /** The cost of each reservation that has ended, by its id. An unknown id is passed over. */
  readonly settlements: ReadonlyMap<string, Money>;
  readonly renewals: readonly Reservation[];
  readonly requests: readonly Request[];
  /** What the ledger had for some counters, at any time before this transaction. */
  readonly recorded: Pick<ReadonlyMap<string, Money>, "get">;
}

/** A counter as a transaction leaves it. */
export interface Standing {
  readonly counter: Counter;
  spent: Money;
  reserved: Money;
  /** This transaction is the first, on any gateway, to find it past the alert's share. */
  isNewAlert: boolean;
}

export const ALERT_PERCENT = 80n;
const NOT_STATED = -1n;
/** An upstream can report any usage. With this bound on a charge, a counter stays within 64 bits. */
const MAX_CHARGE = 1_000_000n * 10n ** 12n;
const MAX_SPENT = 8n * MAX_CHARGE;
/** Rows are kept until no period that they could count in is running. */
const KEEP_MS = 62 * 86_400_000;

type CounterRow = SpendTables["spend_counters"];

/** Settles, renews and reserves, in that order. It returns each counter that it touched. */
export function transact(database: Database, work: Work): Promise<Standing[]> {
  return database.run((db) =>
    db.transaction().execute(async (tx) => {
      // Without a timeout, a gateway whose machine dies in a transaction would keep its locks for
      // hours.
      if (database.dialect === "postgres") {
        await sql`set local idle_in_transaction_session_timeout = '10s'`.execute(tx);
      }
      const charges = await endReservations(tx, work.settlements);
      await writeReservations(tx, work.renewals);
      const rows = await lockCounters(tx, charges, work.requests);
      const standings = await readStandings(tx, rows, work.recorded);
      const granted = work.requests.flatMap((request) => decide(request, standings) ?? []);
      await writeReservations(tx, granted);
      return [...standings.values()];
    }),
  );
}

export function deleteOldRows(database: Database): Promise<void> {
  const before = BigInt(Date.now() - KEEP_MS);
  return database.run(async (db) => {
    await db.deleteFrom("spend_reservations").where("expires_at", "<", before).execute();
    await db.deleteFrom("spend_counters").where("updated_at", "<", before).execute();
  });
}

/** Returns what to add to each counter. Only a row that was still there is charged, so only once. */
async function endReservations(
  tx: Queries,
  costs: Work["settlements"],
): Promise<Map<string, Money>> {
  const charges = new Map<string, Money>();
  if (costs.size === 0) return charges;
  const ended = await tx
    .deleteFrom("spend_reservations")
    .where("id", "in", [...costs.keys()])
    .returning(["id", "counter"])
    .execute();
  for (const { id, counter } of ended) {
    const sum = (charges.get(counter) ?? 0n) + (costs.get(id) as Money);
    charges.set(counter, atMost(sum, MAX_CHARGE));
  }
  return charges;
}

async function writeReservations(tx: Queries, all: readonly Reservation[]): Promise<void> {
  if (all.length === 0) return;
  const rows = all.flatMap(({ id, counters, amount, lastsMs, ifLost }) => {
    const [if_lost, expires_at] = [ifLost(), BigInt(Date.now() + lastsMs)];
    return counters.map((counter) => ({ id, counter: counter.id, amount, if_lost, expires_at }));
  });
  await tx
    .insertInto("spend_reservations")
    .values(rows)
    .onConflict((conflict) =>
      conflict.columns(["id", "counter"]).doUpdateSet({
        if_lost: sql`excluded.if_lost`,
        expires_at: sql`excluded.expires_at`,
      }),
    )
    .execute();
}

/** Adds the charges. Every gateway locks in the same order, so none can deadlock with another. */
async function lockCounters(
  tx: Queries,
  charges: ReadonlyMap<string, Money>,
  requests: readonly Request[],
): Promise<CounterRow[]> {
  const limits = new Map(requests.flatMap(({ counters }) => counters.map((c) => [c.id, c.amount])));
  const rows = [...new Set([...charges.keys(), ...limits.keys()])].sort().map((counter) => ({
    counter,
    spent: charges.get(counter) ?? 0n,
    limit_amount: limits.get(counter) ?? NOT_STATED,
    alerted_for: NOT_STATED,
    updated_at: BigInt(Date.now()),
  }));
  if (rows.length === 0) return [];
  return tx
    .insertInto("spend_counters")
    .values(rows)
    .onConflict((conflict) =>
      conflict.column("counter").doUpdateSet({
        spent: sql`spend_counters.spent + case when spend_counters.spent < ${MAX_SPENT} then excluded.spent else 0 end`,
        limit_amount: sql`coalesce(nullif(excluded.limit_amount, -1), spend_counters.limit_amount)`,
        updated_at: sql`excluded.updated_at`,
      }),
    )
    .returningAll()
    .execute();
}

/** It also brings each counter up to the ledger, and marks the alerts that are due. */
async function readStandings(
  tx: Queries,
  rows: readonly CounterRow[],
  recorded: Work["recorded"],
): Promise<Map<string, Standing>> {
  const standings = new Map<string, Standing>();
  if (rows.length === 0) return standings;
  const isLive = sql`expires_at > ${BigInt(Date.now())}`;
  const sums = await tx
    .selectFrom("spend_reservations")
    .select([
      "counter",
      sql<Money>`sum(case when ${isLive} then amount else 0 end)`.as("reserved"),
      sql<Money>`sum(case when ${isLive} then 0 else if_lost end)`.as("lost"),
    ])
    .where(
      "counter",
      "in",
      rows.map(({ counter }) => counter),
    )
    .groupBy("counter")
    .execute();
  const open = new Map(sums.map((sum) => [sum.counter, sum]));

  for (const row of rows) {
    const { reserved = 0n, lost = 0n } = open.get(row.counter) ?? {};
    const settled = settledOf(row.spent, recorded.get(row.counter) ?? 0n, reserved + lost);
    const spent = settled + lost;
    const isPastAlert = spent * 100n >= row.limit_amount * ALERT_PERCENT;
    const isNewAlert = isPastAlert && row.alerted_for !== row.limit_amount;
    if (isNewAlert || settled !== row.spent) {
      await tx
        .updateTable("spend_counters")
        .set({ spent: settled, alerted_for: isNewAlert ? row.limit_amount : row.alerted_for })
        .where("counter", "=", row.counter)
        .execute();
    }
    const counter = counterNamed(row.counter, row.limit_amount);
    standings.set(row.counter, { counter, spent, reserved, isNewAlert });
  }
  return standings;
}

/**
 * What a counter has settled, once it is brought up to the ledger. The ledger may have a request
 * before its reservation is settled. Only what it has beyond all reservations is sure to be missing
 * from the counter, such as what was spent before there was a limit.
 */
export function settledOf(counted: Money, recorded: Money, inReservations: Money): Money {
  return atLeast(counted, atMost(recorded, MAX_SPENT) - inReservations);
}

function decide(request: Request, standings: Map<string, Standing>): Reservation | undefined {
  const balances = request.counters.map((counter): Balance => {
    const { spent, reserved } = standings.get(counter.id) as Standing;
    const left = atLeast(counter.amount - spent, 0n);
    return { tightest: counter, left, free: atLeast(left - reserved, 0n) };
  });
  // Of two limits that are both spent, the caller must wait for the later reset.
  balances.sort((a, b) => Number(a.left - b.left) || b.tightest.endsAt - a.tightest.endsAt);
  const free = balances.map(({ free }) => free).reduce(atMost);
  const reservation = request.decide({ ...(balances[0] as Balance), free });
  for (const { id } of reservation?.counters ?? []) {
    (standings.get(id) as Standing).reserved += (reservation as Reservation).amount;
  }
  return reservation;
}
