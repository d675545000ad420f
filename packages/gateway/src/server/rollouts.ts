// Wires rollouts in. Nothing of their statistics is loaded until a config has a canary.

import type { RolloutReport } from "@zerolayer/schema/context";
import { forbidden } from "../core/errors.ts";
import type { Settings } from "../core/exchange.ts";
import type { Log } from "../core/log.ts";
import type { Snapshot } from "../core/snapshot.ts";
import type { Database } from "../database/database.ts";
import { NEEDS_DATABASE } from "../database/open.ts";
import type { RolloutWatcher } from "../features/rollouts/watcher.ts";
import type { Ledger } from "../sinks/ledger/ledger.ts";

export interface Rollouts {
  /** Call it with each new set of settings, before they serve. */
  watch(settings: Settings): Promise<void>;
  /** It includes every request that has ended on this data folder. */
  report(settings: Settings): Promise<RolloutReport>;
  gauges(): Snapshot;
  close(): Promise<void>;
}

export function openRollouts(
  database: Database | undefined,
  ledger: Ledger | undefined,
  log: Log,
): Rollouts {
  let watcher: RolloutWatcher | undefined;
  return {
    async watch({ rollouts }) {
      if (database && [...rollouts.values()].some(({ canary }) => canary !== undefined)) {
        const { RolloutWatcher } = await import("../features/rollouts/watcher.ts");
        watcher ??= new RolloutWatcher(database, log);
      }
      await watcher?.watch(rollouts.values());
    },
    async report({ rollouts }) {
      if (!ledger) throw forbidden("database_required", NEEDS_DATABASE);
      const { reportRollouts } = await import("../database/rollouts/status.ts");
      await ledger.flush();
      return reportRollouts(database, rollouts.values());
    },
    gauges: () => watcher?.gauges() ?? [],
    close: async () => watcher?.close(),
  };
}
