import { mkdir } from "node:fs/promises";
import { dirname } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import type { DatabaseConfig } from "@zerolayer/schema/gateway";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { Kysely } from "kysely";
import { type Config, type Env, secretAt } from "../config/config.ts";
import type { Log } from "../core/log.ts";
import { type Database, type Dialect, type Queries, sqliteFileOf } from "./database.ts";
import { migrate } from "./migrate.ts";
import { isLoginRefused, postgresDialect } from "./postgres.ts";
import { sqliteDialect } from "./sqlite.ts";
import { MIGRATIONS } from "./tables/index.ts";

const CLOSING_MS = 1000;

/** The part of `openDatabase` that needs the drivers, and so is loaded only with a database. */
export async function connect(
  config: Config,
  settings: DatabaseConfig,
  dataFolder: string,
  env: Env,
  log: Log,
): Promise<Database> {
  const file = sqliteFileOf(settings, dataFolder);
  if (file?.endsWith(":memory:")) {
    throw config.invalid(["database", "url"], "Name a file. The ledger must outlast the process.");
  }
  const dialect = file ? sqliteDialect(file) : postgresDialect(serverUrl(config, settings, env));
  const database = wrap(new Kysely({ dialect }), file ? "sqlite" : "postgres", log);
  try {
    if (file) await mkdir(dirname(file), { recursive: true });
    await database.run(async () => {});
    return database;
  } catch (error) {
    const { code, cause = error } = error as ZerolayerError;
    if (!file && code === "database_unavailable" && !isLoginRefused(cause)) return database;
    await database.close();
    if (code === "database_too_new") throw error;
    const message = file
      ? whyNotOpened(file, messageOf(cause))
      : `PostgreSQL refused the connection: ${messageOf(cause)}.`;
    throw config.invalid(["database", "url"], message);
  }
}

function whyNotOpened(file: string, reason: string): string {
  if (reason.includes("Cannot find module")) {
    return "This copy of zerolayer has no SQLite driver. Install it with npm, use one that runs on Node 22.13 or later, or name a PostgreSQL database.";
  }
  return `${file} cannot be opened: ${reason}. If its folder is read-only, set \`data_folder\` to another.`;
}

function serverUrl(config: Config, { url, password_env: name }: DatabaseConfig, env: Env): URL {
  if (!URL.canParse(url)) {
    throw config.invalid(["database", "url"], "Write it as postgres://USER@HOST:PORT/NAME.");
  }
  const parsed = new URL(url);
  if (name) {
    parsed.searchParams.set("password", secretAt(config, ["database", "password_env"], name, env));
  }
  return parsed;
}

/** Adds migration on first use, and one log line for each outage and each recovery. */
function wrap(db: Queries, dialect: Dialect, log: Log): Database {
  let migrated: Promise<void> | undefined;
  let isDown = false;
  return {
    dialect,
    async run(work) {
      try {
        migrated ??= migrate(db, dialect, MIGRATIONS).catch((error) => {
          migrated = undefined;
          throw error;
        });
        await migrated;
        const result = await work(db);
        if (isDown) log({ level: "info", event: "database_up" });
        isDown = false;
        return result;
      } catch (cause) {
        const isOwn = cause instanceof ZerolayerError;
        if (isOwn && cause.code !== "database_too_new") throw cause;
        if (!isDown) log({ level: "error", event: "database_down", message: messageOf(cause) });
        isDown = true;
        if (isOwn) throw cause;
        const message = "The gateway cannot use its database. Try again shortly.";
        throw new ZerolayerError("database_unavailable", message, { status: 503, cause });
      }
    },
    // A server that has stopped answering must not keep the gateway from shutting down.
    close: () => Promise.race([db.destroy(), sleep(CLOSING_MS, undefined, { ref: false })]),
  };
}
