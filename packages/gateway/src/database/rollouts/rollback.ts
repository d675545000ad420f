import type { MeasureComparison, Rollback, RolloutStatus } from "@zerolayer/schema/context";
import { canaryIdOf, type Rollout } from "../../core/rollout.ts";
import type { Database } from "../database.ts";

/**
 * The decision that a status calls for, if any.
 *
 * A warning about the split does not prevent it. Shared identities cost the test power and not
 * validity, a broken canary may itself be what skews the split, and a needless rollback costs only
 * another attempt. The decision names the warnings, for whoever reads it.
 */
export function decideRollback({ measures, warnings }: RolloutStatus): Rollback | undefined {
  const worse = measures.filter(({ rolls_back, verdict }) => rolls_back && verdict === "worse");
  if (worse.length === 0) return undefined;
  const doubts = warnings.map(({ code }) => `The split had the warning ${code}.`);
  return {
    time: new Date().toISOString(),
    measures: worse.map(({ measure }) => measure),
    reason: [...worse.map(describe), ...doubts].join(" "),
  };
}

/**
 * Stores a decision and its entry in the audit trail. Of all the gateways that try this for one
 * canary, exactly one gets true.
 */
export function storeRollback(
  database: Database,
  rollout: Rollout,
  rollback: Rollback,
): Promise<boolean> {
  const { profile, canary, attempt } = rollout;
  const { time, ...grounds } = rollback;
  return database.run((db) =>
    db.transaction().execute(async (tx) => {
      const { numInsertedOrUpdatedRows } = await tx
        .insertInto("rollbacks")
        .values({ canary: canaryIdOf(rollout), decision: JSON.stringify(rollback) })
        .onConflict((conflict) => conflict.doNothing())
        .executeTakeFirstOrThrow();
      if (!numInsertedOrUpdatedRows) return false;
      await tx
        .insertInto("audit")
        .values({
          time: BigInt(Date.parse(time)),
          kind: "rollback",
          name: `${profile}@${canary}`,
          change: "added",
          value: JSON.stringify({ attempt, ...grounds }),
        })
        .execute();
      return true;
    }),
  );
}

function describe({ measure, stable, canary }: MeasureComparison): string {
  const [own, other] = [canary, stable].map(({ rate = 0 }) => `${(rate * 100).toFixed(1)}%`);
  return `Worse on ${measure}: ${own} of the canary's conversations, against ${other}.`;
}
