import type { Rollback } from "@zerolayer/schema/context";
import { canaryIdOf, type Rollout } from "../../core/rollout.ts";
import type { Queries } from "../database.ts";
import { newTally, type Tally } from "./tally.ts";

/** The totals of a trial, which are empty until it has had a conversation. */
export async function readTally(db: Queries, trial: string): Promise<Tally> {
  const row = await db
    .selectFrom("rollout_trials")
    .select("tally")
    .where("id", "=", trial)
    .executeTakeFirst();
  return row ? JSON.parse(row.tally) : newTally();
}

/** The decision to roll a canary back, if any gateway has made it. */
export async function readRollback(db: Queries, rollout: Rollout): Promise<Rollback | undefined> {
  const row = await db
    .selectFrom("rollbacks")
    .select("decision")
    .where("canary", "=", canaryIdOf(rollout))
    .executeTakeFirst();
  return row && JSON.parse(row.decision);
}
