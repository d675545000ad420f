import { existsSync } from "node:fs";
import type { RolloutReport, UsageParams, UsageReport } from "@zerolayer/schema/context";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { type Config, type ConfigSource, type Env, readConfig } from "../../config/config.ts";
import { rolloutsIn } from "../../config/rollouts.ts";
import { type Database, sqliteFileOf } from "../database.ts";
import { dataFolderOf, NEEDS_DATABASE, openDatabase } from "../open.ts";
import type { AuditEvent } from "./audit.ts";

/** The ledger of a config's database, read with no gateway in between. */
export interface Reports extends AsyncDisposable {
  /** Set if the SQLite file does not exist. Every report is then empty, and no file is made. */
  readonly missingFile?: string;
  usage(params?: UsageParams): Promise<UsageReport>;
  /** The changes to keys, profiles and settings, and the rollbacks, oldest first. */
  audit(period?: Pick<UsageParams, "since" | "until">): Promise<AuditEvent[]>;
  /** How the canary of each of the config's rollouts compares with its stable version. */
  rollouts(): Promise<RolloutReport>;
}

/**
 * Opens a config's database for reports. Rows that wait in its data folder are copied to it first,
 * so the reports are complete even if the gateway was killed and has not been started again.
 */
export async function openReports(source: ConfigSource, env: Env = process.env): Promise<Reports> {
  const config = await readConfig(source);
  const file = config.database && sqliteFileOf(config.database, dataFolderOf(config, env));
  if (file && !existsSync(file)) return withNoFile(file, config);
  const database = await openDatabase(config, env, () => {});
  if (!database || !config.database) throw new ZerolayerError("database_required", NEEDS_DATABASE);
  const retention = config.database.retention_days;
  const [{ readAudit }, { periodOf }, { planReport, runReport }, journal] = await Promise.all([
    import("./audit.ts"),
    import("./period.ts"),
    import("./report.ts"),
    import("./replay.ts"),
  ]);
  const folder = journal.journalFolderOf(dataFolderOf(config, env), config.database);
  const upToDate = async <Result>(read: () => Promise<Result>): Promise<Result> => {
    try {
      for (const waiting of await journal.listFiles(folder)) {
        // A file that stayed could be counted again once retention has removed its rows.
        await journal.replayFile(database, folder, waiting, () => {}).catch(unlessReadOnly);
      }
      return await read();
    } catch (error) {
      const { code, cause } = error as ZerolayerError;
      if (code !== "database_unavailable") throw error;
      throw new ZerolayerError(code, `The database cannot be used: ${messageOf(cause)}`, { cause });
    }
  };
  return {
    async usage(params = {}) {
      const plan = planReport(params);
      return upToDate(() => runReport(database, plan, retention));
    },
    audit: (period = {}) => upToDate(() => readAudit(database, periodOf(period))),
    rollouts: () => upToDate(() => reportRollouts(database, config)),
    [Symbol.asyncDispose]: () => database.close(),
  };
}

function withNoFile(missingFile: string, config: Config): Reports {
  return {
    missingFile,
    async usage(params = {}) {
      (await import("./report.ts")).planReport(params);
      return { rows: [] };
    },
    audit: async () => [],
    rollouts: () => reportRollouts(undefined, config),
    async [Symbol.asyncDispose]() {},
  };
}

async function reportRollouts(
  database: Database | undefined,
  config: Config,
): Promise<RolloutReport> {
  const status = await import("../rollouts/status.ts");
  return status.reportRollouts(database, rolloutsIn(config).values());
}

/** The gateway may run as another user, and then it deletes its own files. */
function unlessReadOnly(error: NodeJS.ErrnoException): void {
  const isRemoval = error.syscall === "unlink" || error.syscall === "rename";
  if (!isRemoval) throw error;
}
