import type {
  Rollback,
  RolloutReport,
  RolloutSide,
  RolloutState,
  RolloutStatus,
  RolloutVerdict,
} from "@zerolayer/schema/context";
import { percentOf, type Rollout, type Side, trialIdOf } from "../../core/rollout.ts";
import type { Database } from "../database.ts";
import { compareSides } from "./compare.ts";
import { readRollback, readTally } from "./read.ts";
import { newTally, type Tally } from "./tally.ts";
import { warningsOf } from "./warnings.ts";

/**
 * The status of each rollout that has a canary. It reads two rows for each, however large the ledger
 * is. With no database, none has any evidence.
 */
export async function reportRollouts(
  database: Database | undefined,
  rollouts: Iterable<Rollout>,
): Promise<RolloutReport> {
  const statuses: RolloutStatus[] = [];
  for (const rollout of rollouts) {
    if (rollout.canary === undefined) continue;
    const tally = await database?.run((db) => readTally(db, trialIdOf(rollout)));
    const rollback = await database?.run((db) => readRollback(db, rollout));
    statuses.push(statusOf(rollout, tally ?? newTally(), rollback));
  }
  return { rollouts: statuses.sort((a, b) => (a.profile < b.profile ? -1 : 1)) };
}

export function statusOf(rollout: Rollout, tally: Tally, rollback?: Rollback): RolloutStatus {
  const measures = compareSides(tally, rollout.rollbackOn);
  const warnings = warningsOf(tally);
  const isAny = (verdict: RolloutVerdict): boolean =>
    measures.some((each) => each.verdict === verdict);
  const isBetter = isAny("better") && warnings.length === 0;
  const sideOf = (side: Side): RolloutSide => ({
    version: rollout[side] as string,
    conversations: Object.values(tally.steps).reduce((n, step) => n + step[side].conversations, 0),
  });
  return {
    profile: rollout.profile,
    stable: sideOf("stable"),
    canary: sideOf("canary"),
    attempt: rollout.attempt,
    percent: percentOf({ ...rollout, rollback }),
    state: rollback ? "rolled_back" : stateOf(rollout),
    verdict: isAny("worse") ? "worse" : isBetter ? "better" : "no_evidence",
    measures,
    warnings,
    rollback,
  };
}

function stateOf({ isWithdrawn, percent }: Rollout): RolloutState {
  if (isWithdrawn) return "withdrawn";
  return percent === 0 ? "paused" : percent === 100 ? "complete" : "running";
}
