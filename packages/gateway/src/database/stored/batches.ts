import type { Policy } from "@zerolayer/profiles";
import type { JsonObject } from "@zerolayer/wire/json";
import type { GuardHits } from "../../core/record.ts";
import type { Database } from "../database.ts";
import type { StoredTables } from "../tables/stored.ts";
import { type Bounds, isWithin, nextPosition, orderOf } from "./position.ts";

export type BatchRow = StoredTables["batches"];
/** A batch that an upstream has accepted. */
export type SentBatch = BatchRow & { id: string; upstream: string; description: string };

/** What a batch's entries have in common. This type and the next are stored, so only add to them. */
export interface BatchOrigin {
  createdAt: number;
  key: string;
  /** Those of the request that say which API and which workspace it meant. */
  headers: Record<string, string>;
  tags?: Record<string, string>;
  /** The money that it reserved, in decimal, if a dollar limit applied. */
  reserved?: string;
}

/** All that it takes to guard an entry's result and to write its row in the ledger. */
export interface BatchEntry {
  customId: string;
  /** The fields that bear on its price. */
  request: JsonObject & { model: string };
  /** The model's id at each upstream that has another for it. */
  modelIds?: Record<string, string>;
  endUser?: string;
  profile?: { name: string; version: string };
  /** As it was when the batch was made, whatever has become of the profile since. */
  policy?: Policy;
  /** A token budget lowered its `max_tokens`. */
  isCapped?: boolean;
  guardHits?: GuardHits[];
}

/** A row of `batch_entries`. Entries share few policies, so each names its own by an index. */
interface Part {
  policies: string[];
  entries: (Omit<BatchEntry, "policy"> & { policy?: number })[];
}

const ENTRIES_PER_PART = 1000;

/** The queries on the tables of batches. */
export class BatchTable {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** Records a batch that is about to be sent. No list or route shows it until it is confirmed. */
  async add(
    { ref, account, due_at }: Pick<BatchRow, "ref" | "account" | "due_at">,
    origin: BatchOrigin,
    entries: readonly BatchEntry[],
  ): Promise<void> {
    const row = { ref, account, due_at, position: nextPosition(), origin: JSON.stringify(origin) };
    await this.#database.run(async (db) => {
      await db.insertInto("batches").values(row).execute();
      for (let start = 0; start < entries.length; start += ENTRIES_PER_PART) {
        const text = JSON.stringify(toPart(entries.slice(start, start + ENTRIES_PER_PART)));
        const part = BigInt(start / ENTRIES_PER_PART);
        await db.insertInto("batch_entries").values({ ref, part, entries: text }).execute();
      }
    });
  }

  async update(ref: string, changes: Partial<BatchRow>): Promise<void> {
    await this.#database.run((db) =>
      db.updateTable("batches").set(changes).where("ref", "=", ref).execute(),
    );
  }

  /** Takes back `add`. */
  async remove(ref: string): Promise<void> {
    await this.removeEntries(ref);
    await this.#database.run((db) => db.deleteFrom("batches").where("ref", "=", ref).execute());
  }

  async removeEntries(ref: string): Promise<void> {
    await this.#database.run((db) =>
      db.deleteFrom("batch_entries").where("ref", "=", ref).execute(),
    );
  }

  /** One of an account's batches, even a deleted one. */
  find(account: string, id: string): Promise<SentBatch | undefined> {
    return this.#database.run((db) =>
      db
        .selectFrom("batches")
        .selectAll()
        .where("id", "=", id)
        .where("account", "=", account)
        .$castTo<SentBatch>()
        .executeTakeFirst(),
    );
  }

  /** An account's batches, apart from deleted ones. */
  list(account: string, bounds: Bounds, limit: number): Promise<SentBatch[]> {
    return this.#database.run((db) =>
      db
        .selectFrom("batches")
        .selectAll()
        .where("account", "=", account)
        .where("id", "is not", null)
        .where("deleted_at", "is", null)
        .where(isWithin(bounds))
        .orderBy("position", orderOf(bounds))
        .orderBy("id", orderOf(bounds))
        .limit(BigInt(limit))
        .$castTo<SentBatch>()
        .execute(),
    );
  }

  /** A batch's entries by `custom_id`. Equal policies are one object, so guards compile once. */
  entriesOf(ref: string): Promise<Map<string, BatchEntry>> {
    return this.#database.run(async (db) => {
      const all = new Map<string, BatchEntry>();
      const known = new Map<string, Policy>();
      for (let part = 0n; ; part++) {
        const row = await db
          .selectFrom("batch_entries")
          .select("entries")
          .where("ref", "=", ref)
          .where("part", "=", part)
          .executeTakeFirst();
        if (!row) return all;
        const { policies, entries }: Part = JSON.parse(row.entries);
        for (const text of policies) if (!known.has(text)) known.set(text, JSON.parse(text));
        const own = policies.map((text) => known.get(text));
        for (const entry of entries) {
          const policy = entry.policy === undefined ? undefined : own[entry.policy];
          all.set(entry.customId, { ...entry, policy });
        }
      }
    });
  }

  /** The batches that are due soonest, whether their time has come or not. */
  nextDue(limit: number): Promise<(BatchRow & { due_at: bigint })[]> {
    return this.#database.run((db) =>
      db
        .selectFrom("batches")
        .selectAll()
        .where("due_at", "is not", null)
        .orderBy("due_at")
        .limit(BigInt(limit))
        .$castTo<BatchRow & { due_at: bigint }>()
        .execute(),
    );
  }

  /** Puts off a batch that is due. Of several gateways that try at once, one gets `true`. */
  async claim({ ref, due_at }: BatchRow, until: number): Promise<boolean> {
    const { numUpdatedRows } = await this.#database.run((db) =>
      db
        .updateTable("batches")
        .set({ due_at: BigInt(until) })
        .where("ref", "=", ref)
        .where("due_at", "=", due_at)
        .executeTakeFirstOrThrow(),
    );
    return numUpdatedRows > 0n;
  }
}

export function originOf({ origin }: BatchRow): BatchOrigin {
  return JSON.parse(origin);
}

function toPart(entries: readonly BatchEntry[]): Part {
  const policies = [...new Set(entries.flatMap(({ policy }) => policy ?? []))];
  return {
    policies: policies.map((policy) => JSON.stringify(policy)),
    entries: entries.map((entry) => ({
      ...entry,
      policy: entry.policy && policies.indexOf(entry.policy),
    })),
  };
}
