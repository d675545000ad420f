// SQLite's driver blocks while it works or waits for a lock, so each connection has a thread.

import { once } from "node:events";
import { Worker } from "node:worker_threads";
import {
  CompiledQuery,
  type DatabaseConnection,
  type Dialect,
  type Driver,
  type QueryResult,
  SqliteAdapter,
  SqliteIntrospector,
  SqliteQueryCompiler,
} from "kysely";
import { type Reply, serveStatements, type ThreadSettings } from "./sqlite-thread.ts";

/** More than one, so that a long report does not hold up writes. They open as they are needed. */
const MAX_CONNECTIONS = 4;

const PROGRAM = `const thread = process.getBuiltinModule("node:worker_threads");
(${serveStatements})(thread.parentPort, thread.workerData);`;

/** Several processes may use the same file at once. It is created if it does not exist. */
export function sqliteDialect(file: string): Dialect {
  return {
    createDriver: () => new ThreadPool(file),
    createAdapter: () => new SqliteAdapter(),
    createQueryCompiler: () => new SqliteQueryCompiler(),
    createIntrospector: (db) => new SqliteIntrospector(db),
  };
}

class ThreadConnection implements DatabaseConnection {
  /** Why the thread has ended, if it has. */
  failure: Error | undefined;
  readonly #worker: Worker;
  /** Statements that are sent together, as in one transaction, are answered in order. */
  readonly #waiting: ((reply: Reply) => void)[] = [];

  constructor(file: string) {
    const workerData: ThreadSettings = { file, importer: import.meta.url };
    // Node's own SQLite warns that it is experimental, which would be noise in the gateway's log.
    this.#worker = new Worker(PROGRAM, { eval: true, workerData, execArgv: ["--no-warnings"] });
    this.#worker.on("message", (reply: Reply) => this.#waiting.shift()?.(reply));
    this.#worker.on("error", (error) => {
      this.failure = error;
    });
    this.#worker.on("exit", () => {
      this.failure ??= new Error("The connection is closed.");
      for (const answer of this.#waiting.splice(0)) answer({ error: this.failure.message });
    });
  }

  async executeQuery<Row>({ sql, parameters }: CompiledQuery): Promise<QueryResult<Row>> {
    if (this.failure) throw this.failure;
    this.#worker.ref();
    this.#worker.postMessage({ sql, parameters });
    const reply = await new Promise<Reply>((resolve) => this.#waiting.push(resolve));
    // An idle connection does not keep the process alive.
    if (this.#waiting.length === 0) this.#worker.unref();
    if ("error" in reply) throw new Error(reply.error);
    return reply as QueryResult<Row>;
  }

  streamQuery(): never {
    throw new Error("Queries are not streamed. Read a page at a time.");
  }

  async close(): Promise<void> {
    if (this.failure) return;
    this.#worker.ref();
    this.#worker.postMessage("close");
    await once(this.#worker, "exit");
  }
}

class ThreadPool implements Driver {
  readonly #file: string;
  readonly #idle: ThreadConnection[] = [];
  readonly #queue: (() => void)[] = [];
  #busy = 0;

  constructor(file: string) {
    this.#file = file;
  }

  async init(): Promise<void> {}

  async acquireConnection(): Promise<ThreadConnection> {
    while (this.#busy === MAX_CONNECTIONS) await this.#nextRelease();
    this.#busy++;
    return this.#idle.pop() ?? new ThreadConnection(this.#file);
  }

  async releaseConnection(connection: ThreadConnection): Promise<void> {
    this.#busy--;
    if (!connection.failure) this.#idle.push(connection);
    this.#queue.shift()?.();
  }

  /** It takes the write lock at once. A transaction that reads first could not wait for it later. */
  async beginTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("begin immediate"));
  }

  async commitTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("commit"));
  }

  /** After some faults, such as a full disk, SQLite has rolled back already and refuses this. */
  async rollbackTransaction(connection: DatabaseConnection): Promise<void> {
    await connection.executeQuery(CompiledQuery.raw("rollback")).catch(() => {});
  }

  async destroy(): Promise<void> {
    while (this.#busy > 0) await this.#nextRelease();
    await Promise.all(this.#idle.splice(0).map((connection) => connection.close()));
  }

  #nextRelease(): Promise<void> {
    return new Promise((resolve) => this.#queue.push(resolve));
  }
}
