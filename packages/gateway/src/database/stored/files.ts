import type { Database } from "../database.ts";
import type { StoredTables } from "../tables/stored.ts";
import { type Bounds, isWithin, nextPosition, orderOf } from "./position.ts";

export type FileRow = StoredTables["files"];

/** A statement takes only so many parameters. */
const IDS_PER_QUERY = 1000;

/** The queries on the table of files. */
export class FileTable {
  readonly #database: Database;

  constructor(database: Database) {
    this.#database = database;
  }

  /** A file that has an owner keeps that one. */
  async add(files: readonly Omit<FileRow, "position">[]): Promise<void> {
    for (let start = 0; start < files.length; start += IDS_PER_QUERY) {
      const rows = files
        .slice(start, start + IDS_PER_QUERY)
        .map((file) => ({ ...file, position: nextPosition() }));
      await this.#database.run((db) =>
        db
          .insertInto("files")
          .values(rows)
          .onConflict((conflict) => conflict.doNothing())
          .execute(),
      );
    }
  }

  /** The rows that exist for these ids, whoever owns them. */
  async find(ids: readonly string[]): Promise<FileRow[]> {
    const rows: FileRow[] = [];
    for (let start = 0; start < ids.length; start += IDS_PER_QUERY) {
      const some = ids.slice(start, start + IDS_PER_QUERY);
      const found = await this.#database.run((db) =>
        db.selectFrom("files").selectAll().where("id", "in", some).execute(),
      );
      rows.push(...found);
    }
    return rows;
  }

  /** An account's listed files. */
  list(account: string, bounds: Bounds, limit: number): Promise<FileRow[]> {
    return this.#database.run((db) =>
      db
        .selectFrom("files")
        .selectAll()
        .where("account", "=", account)
        .where((eb) => eb("listed_until", "is", null).or("listed_until", ">", BigInt(Date.now())))
        .where(isWithin(bounds))
        .orderBy("position", orderOf(bounds))
        .orderBy("id", orderOf(bounds))
        .limit(BigInt(limit))
        .execute(),
    );
  }

  async unlist(id: string): Promise<void> {
    await this.#database.run((db) =>
      db.updateTable("files").set({ listed_until: 0n }).where("id", "=", id).execute(),
    );
  }
}
