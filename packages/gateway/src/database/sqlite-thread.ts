import type { MessagePort } from "node:worker_threads";

export interface ThreadSettings {
  file: string;
  /** The URL of a module from which the driver's package can be found. */
  importer: string;
}

export interface Statement {
  sql: string;
  parameters: readonly unknown[];
}

export type Reply = { rows: unknown[]; numAffectedRows?: bigint } | { error: string };

/**
 * The program of a thread that holds one SQLite connection, and answers each statement in turn.
 *
 * The thread is started from this function's text, so that it needs no file of its own in the CLI's
 * bundle or the standalone executable. The function may therefore use nothing else in this module,
 * and may declare no named function, for which some compilers insert a call to a helper.
 */
export function serveStatements(port: MessagePort, { file, importer }: ThreadSettings): void {
  // Node has SQLite from version 22.13. The package is the same module, built for Node 20.
  const { DatabaseSync }: typeof import("@photostructure/sqlite") =
    process.getBuiltinModule("node:sqlite") ??
    process.getBuiltinModule("node:module").createRequire(importer)("@photostructure/sqlite");
  const db = new DatabaseSync(file);
  db.exec("pragma busy_timeout = 30000; pragma synchronous = full; pragma cache_size = -16000");
  // When several processes open a new file at once, this can fail without waiting for the lock.
  for (let tries = 1; ; tries++) {
    try {
      db.exec("pragma journal_mode = wal");
      break;
    } catch (error) {
      if (tries === 100 || !String(error).includes("locked")) throw error;
      Atomics.wait(new Int32Array(new SharedArrayBuffer(4)), 0, 0, 20);
    }
  }

  port.on("message", (message: Statement | "close") => {
    if (message === "close") {
      db.close();
      return port.close();
    }
    try {
      const statement = db.prepare(message.sql);
      statement.setReadBigInts(true);
      // A number would be bound as a float.
      const values = message.parameters.map((value) =>
        Number.isSafeInteger(value) ? BigInt(value as number) : value,
      );
      const reply: Reply =
        statement.columns().length > 0
          ? { rows: statement.all(...values) }
          : { rows: [], numAffectedRows: BigInt(statement.run(...values).changes) };
      port.postMessage(reply);
    } catch (error) {
      port.postMessage({ error: (error as Error).message });
    }
  });
}
