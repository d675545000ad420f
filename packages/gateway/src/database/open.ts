import { resolve } from "node:path";
import type { Config, Env } from "../config/config.ts";
import type { Log } from "../core/log.ts";
import type { Database } from "./database.ts";

export const NEEDS_DATABASE =
  'This needs a database. Add `database: { url: "sqlite:zerolayer.db" }` to the gateway\'s config.';

/**
 * Opens the database that the config names, if it names one, and brings its tables up to date. It
 * rejects for a fault in the config. A PostgreSQL server that is down is only logged, and is tried
 * again by each later query.
 */
export async function openDatabase(
  config: Config,
  env: Env,
  log: Log,
): Promise<Database | undefined> {
  if (!config.database) return undefined;
  const { connect } = await import("./connect.ts");
  return connect(config, config.database, dataFolderOf(config, env), env, log);
}

/** The absolute path of the folder in which the gateway may write. */
export function dataFolderOf(config: Config, env: Env): string {
  const override = env.ZEROLAYER_DATA_FOLDER;
  return override ? resolve(override) : resolve(config.folder, config.data_folder ?? ".");
}
