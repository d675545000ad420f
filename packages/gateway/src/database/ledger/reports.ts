import type { UsageParams, UsageReport } from "@zerolayer/schema/context";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { type ConfigSource, type Env, readConfig } from "../../config/config.ts";
import { dataFolderOf, NEEDS_DATABASE, openDatabase } from "../open.ts";
import type { AuditEvent } from "./audit.ts";

/** The ledger of a config's database, read with no gateway in between. */
export interface Reports extends AsyncDisposable {
  usage(params?: UsageParams): Promise<UsageReport>;
  /** The changes to keys, profiles and settings, oldest first. */
  audit(period?: Pick<UsageParams, "since" | "until">): Promise<AuditEvent[]>;
}

/**
 * Opens a config's database for reports. Rows that wait in its data folder are copied to it first,
 * so the reports are complete even if the gateway was killed and has not been started again.
 */
export async function openReports(source: ConfigSource, env: Env = process.env): Promise<Reports> {
  const config = await readConfig(source);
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
      // The files are left for a gateway to delete, since it may run as another user.
      for (const { name } of await journal.listFiles(folder)) {
        await journal.replayFile(database, folder, { name, isFinished: false }, () => {});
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
    [Symbol.asyncDispose]: () => database.close(),
  };
}
