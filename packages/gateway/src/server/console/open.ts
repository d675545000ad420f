// The gateway's answers to the console's routes. It is loaded on the first visit.

import {
  type ConsoleSource,
  EXAMPLE_MODEL,
  livePage,
  type Scan,
  type ScanParams,
} from "@zerolayer/console";
import type { RequestDetail } from "@zerolayer/schema/console";
import { ZerolayerError } from "@zerolayer/wire";
import { badRequest } from "../../core/errors.ts";
import type { Settings } from "../../core/exchange.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Queries } from "../../database/database.ts";
import { NEEDS_DATABASE } from "../../database/open.ts";
import { MAX_RECENT } from "../../sinks/recent/recent.ts";
import { modelsOf } from "../../upstream/endpoint.ts";
import type { Resources } from "../resources.ts";
import { historyDetail, LEDGER_PREFIX, listHistory } from "./history.ts";
import { profilesSource } from "./profiles.ts";
import { spendSource } from "./spend.ts";
import { upstreamsSource } from "./upstreams.ts";

export { servePage, serveRoute } from "@zerolayer/console";
export { openLive } from "./live.ts";

export interface ConsoleParts extends Resources {
  /** As they are now. */
  settings(): Settings;
  /** These three give the answer of each worker. */
  snapshots(): Promise<Snapshot[]>;
  scan(params: ScanParams): Promise<Scan[]>;
  detail(id: string): Promise<(RequestDetail | undefined)[]>;
}

export function consoleSource(parts: ConsoleParts): Partial<ConsoleSource> {
  const { database, ledger, keyring, upstreams } = parts;
  const fromLedger = async <Result>(read: (db: Queries) => Promise<Result>): Promise<Result> => {
    if (!database || !ledger) throw badRequest("database_required", NEEDS_DATABASE);
    await ledger.flush();
    return database.run(read);
  };
  return {
    ...spendSource(parts, parts.settings),
    ...profilesSource(parts.settings),
    ...upstreamsSource(upstreams, parts.snapshots),
    compareRollouts: () => parts.rollouts.report(parts.settings()),
    getOverview() {
      const served = upstreams.endpoints.flatMap(
        ({ settings }) => modelsOf(settings) ?? EXAMPLE_MODEL,
      );
      return {
        server: "gateway",
        pages: ["requests", ...(database ? (["spend"] as const) : []), "profiles", "upstreams"],
        has_history: database !== undefined,
        has_keys: keyring !== undefined,
        is_free: upstreams.isBuiltIn,
        model: served.find((name) => !name.includes("*")) ?? EXAMPLE_MODEL,
      };
    },
    listLive: (params) => livePage(parts.scan, params, MAX_RECENT),
    listHistory: (params) => fromLedger((db) => listHistory(db, params)),
    async getRequest({ id }) {
      const detail = id.startsWith(LEDGER_PREFIX)
        ? await fromLedger((db) => historyDetail(db, id))
        : (await parts.detail(id)).find(Boolean);
      if (detail) return detail;
      const message = `The gateway does not hold request ${id}. It keeps the latest in memory, until it restarts.`;
      throw new ZerolayerError("not_in_journal", message, { status: 404 });
    },
  };
}
