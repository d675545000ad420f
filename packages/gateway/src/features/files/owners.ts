import { ZerolayerError } from "@zerolayer/wire";
import { LRUCache } from "lru-cache";
import type { Exchange } from "../../core/exchange.ts";
import { isObjectId } from "../../core/fields.ts";
import type { Log } from "../../core/log.ts";
import type { FileRow, FileTable } from "../../database/stored/files.ts";
import { keepTrying } from "../../database/stored/retry.ts";

/** What routing does for files. */
export interface Locator {
  /** Sends later requests that name this id to this upstream. */
  remember(id: string, upstream: string): void;
  /** False if every upstream says that it has no such file. */
  mayExist(exchange: Exchange, id: string): Promise<boolean>;
}

/** Decides who may reach a file, and records the files that tools make. */
export class FileOwners {
  readonly table: FileTable;
  readonly #locator: Locator;
  readonly #log: Log;
  /** A file never changes its owner or its upstream, so these cannot go stale. */
  readonly #known = new LRUCache<string, Pick<FileRow, "account" | "upstream">>({ max: 100_000 });
  #isClosed = false;

  constructor(table: FileTable, locator: Locator, log: Log) {
    this.table = table;
    this.#locator = locator;
    this.#log = log;
  }

  /**
   * Resolves if the caller may reach all of these files, and tells routing where they are.
   * Otherwise it throws a 404, which is the same for another account's file as for an unknown one.
   */
  async require(exchange: Exchange, ids: readonly unknown[]): Promise<void> {
    const { account, key } = exchange.caller;
    const unique = [...new Set(ids)];
    const rows = await this.table.find(
      unique.filter(isObjectId).filter((id) => !this.#known.has(id)),
    );
    const found = new Map(rows.map((row) => [row.id, row]));
    for (const id of unique) {
      if (!isObjectId(id)) throw fileNotFound(id);
      const file = found.get(id) ?? this.#known.get(id);
      if (file?.account === account) {
        this.#known.set(id, file);
        this.#locator.remember(id, file.upstream);
        continue;
      }
      const isGranted = !file && key?.grants?.includes("files");
      if (!isGranted || !(await this.#locator.mayExist(exchange, id))) throw fileNotFound(id);
    }
  }

  /** Whether a file that `require` has passed is the account's own. */
  async isOwn(account: string, id: string): Promise<boolean> {
    return (this.#known.get(id) ?? (await this.table.find([id]))[0])?.account === account;
  }

  /**
   * Gives an account the files that an upstream made for it. The answer that names them is paid for,
   * so this never rejects. While the database is down, it goes on trying in the background.
   */
  async adopt(account: string, upstream: string, ids: readonly string[]): Promise<void> {
    const files = ids.map((id) => ({ id, account, upstream, listed_until: null }));
    const add = (): Promise<void> => this.table.add(files);
    await add().catch(() => {
      this.#log({ level: "error", event: "files_not_recorded", account, upstream, files: ids });
      void keepTrying(add, () => this.#isClosed);
    });
  }

  close(): void {
    this.#isClosed = true;
  }
}

export function fileNotFound(id: unknown): ZerolayerError {
  const shown = typeof id === "string" ? id.slice(0, 128) : "an id must be a string";
  return new ZerolayerError("file_not_found", `File not found: ${shown}.`, { status: 404 });
}
