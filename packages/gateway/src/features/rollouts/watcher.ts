// Every process watches for itself, so there is no leader to elect or to lose. A look reads two rows
// for each canary. The first process to find one worse stores the decision, and the others read it.

import { setTimeout as sleep } from "node:timers/promises";
import type { Rollback } from "@zerolayer/schema/context";
import type { Log } from "../../core/log.ts";
import { canaryIdOf, percentOf, type Rollout, trialIdOf } from "../../core/rollout.ts";
import type { Snapshot } from "../../core/snapshot.ts";
import type { Database } from "../../database/database.ts";
import { readRollback, readTally } from "../../database/rollouts/read.ts";
import { decideRollback, storeRollback } from "../../database/rollouts/rollback.ts";
import { statusOf } from "../../database/rollouts/status.ts";

const LOOK_MS = 1000;
/** How long a start, a reload or a shutdown waits for a database that does not answer. */
const MAX_WAIT_MS = 2000;

/** Keeps the `rollback` of each rollout up to date, and rolls back the canaries that are worse. */
export class RolloutWatcher {
  readonly #database: Database;
  readonly #log: Log;
  #rollouts: readonly Rollout[] = [];
  /** What the database last said of each canary, by `canaryIdOf`. It outlasts reloads and outages. */
  readonly #known = new Map<string, Rollback | undefined>();
  /** The codes of each trial's warnings, by `trialIdOf`. */
  readonly #warnings = new Map<string, string[]>();
  #timer: NodeJS.Timeout | undefined;
  /** The timer's look, while it runs. */
  #looking: Promise<void> | undefined;

  constructor(database: Database, log: Log) {
    this.#database = database;
    this.#log = log;
  }

  /** Watches these in place of the last ones. Await it before they serve. It never rejects. */
  async watch(rollouts: Iterable<Rollout>): Promise<void> {
    this.#rollouts = [...rollouts].filter(({ canary }) => canary !== undefined);
    this.#applyKnown();
    clearInterval(this.#timer);
    if (this.#rollouts.length === 0) return;
    this.#timer = setInterval(() => this.#tick(), LOOK_MS).unref();
    await waitAtMost(MAX_WAIT_MS, this.#lookAtAll());
  }

  gauges(): Snapshot {
    const gauge = (name: string, help: string, values: Snapshot[number]["values"]) =>
      ({ name, help, type: "gauge", aggregator: "max", values }) as const;
    const each = (label: string, textsOf: (rollout: Rollout) => readonly string[] | undefined) =>
      this.#rollouts.flatMap((rollout) =>
        (textsOf(rollout) ?? []).map((text) => {
          const { profile, canary = "" } = rollout;
          return { labels: { profile, version: canary, [label]: text }, value: 1 };
        }),
      );
    return [
      gauge(
        "zerolayer_rollout_rolled_back",
        "1 for each `measure` on which a canary was rolled back, by `profile` and `version`.",
        each("measure", (rollout) => this.#known.get(canaryIdOf(rollout))?.measures),
      ),
      gauge(
        "zerolayer_rollout_warning",
        "1 for each reason why the split of a running rollout cannot be trusted, by `profile`, `version` and the warning's `code`.",
        each("code", (rollout) =>
          percentOf(rollout) % 100 > 0 ? this.#warnings.get(trialIdOf(rollout)) : undefined,
        ),
      ),
    ];
  }

  async close(): Promise<void> {
    clearInterval(this.#timer);
    await waitAtMost(MAX_WAIT_MS, this.#looking);
  }

  #tick(): void {
    this.#looking ??= this.#lookAtAll().finally(() => {
      this.#looking = undefined;
    });
  }

  async #lookAtAll(): Promise<void> {
    // The database logs its own faults, and what was last known stands until it is back.
    for (const rollout of this.#rollouts) await this.#look(rollout).catch(() => {});
  }

  async #look(rollout: Rollout): Promise<void> {
    if (await this.#learn(rollout)) return;
    if (percentOf(rollout) === 0) return;
    const trial = trialIdOf(rollout);
    const status = statusOf(rollout, await this.#database.run((db) => readTally(db, trial)));
    this.#warnings.set(
      trial,
      status.warnings.map(({ code }) => code),
    );
    const rollback = decideRollback(status);
    if (!rollback) return;
    if (await storeRollback(this.#database, rollout, rollback)) {
      const { profile, canary, attempt } = rollout;
      const { measures, reason: message } = rollback;
      const grounds = { profile: `${profile}@${canary}`, attempt, measures, message };
      this.#log({ level: "error", event: "rolled_back", ...grounds });
    }
    await this.#learn(rollout);
  }

  /** Finds out whether a canary has been rolled back. A decision is final, so it is read only once. */
  async #learn(rollout: Rollout): Promise<boolean> {
    const id = canaryIdOf(rollout);
    if (this.#known.get(id)) return true;
    const stored = await this.#database.run((db) => readRollback(db, rollout));
    // The look of a reload may have overtaken this one.
    const rollback = this.#known.get(id) ?? stored;
    this.#known.set(id, rollback);
    this.#applyKnown();
    return rollback !== undefined;
  }

  #applyKnown(): void {
    for (const rollout of this.#rollouts) {
      const id = canaryIdOf(rollout);
      if (this.#known.has(id)) rollout.rollback = this.#known.get(id);
    }
  }
}

function waitAtMost(ms: number, work: Promise<void> | undefined): Promise<void> {
  return Promise.race([work, sleep(ms, undefined, { ref: false })]);
}
