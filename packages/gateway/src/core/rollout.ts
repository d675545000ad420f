import type { Rollback, RolloutMeasure } from "@zerolayer/schema/context";

export type Side = "stable" | "canary";

/** A rollout of the config's, with its defaults filled in. */
export interface Rollout {
  readonly profile: string;
  readonly stable: string;
  readonly canary: string | undefined;
  /** As the config has it. `percentOf` gives the share that is in force. */
  readonly percent: number;
  readonly attempt: number;
  readonly rollbackOn: readonly RolloutMeasure[];
  /** The only accounts whose conversations count, if the config names any. */
  readonly evidenceFrom: readonly string[] | undefined;
  readonly isWithdrawn: boolean;
  /**
   * What the database last said of the canary, which the watcher keeps up to date. It is `unknown`
   * while a canary that can be rolled back has yet to be looked up.
   */
  rollback: Rollback | "unknown" | undefined;
}

/** A request's place in a rollout that is splitting conversations. */
export interface Assignment {
  readonly rollout: Rollout;
  /** A hash of the account, the profile and whatever identifies the conversation. */
  readonly digest: string;
  readonly side: Side;
  /** The canary's share at the time, above 0 and below 100. */
  readonly percent: number;
  /** The split chose the version. Otherwise the caller named the one that the split would give. */
  readonly isChosen: boolean;
  /** The request holds an earlier answer. */
  readonly isUnderWay: boolean;
  /** How many messages the request has. It is undefined for a later turn that has an id. */
  readonly length: number | undefined;
  /** This side refused params that the other side takes. */
  refusedParams: boolean;
}

/** The share of conversations that the canary gets now. */
export function percentOf({ percent, rollback, isWithdrawn }: Rollout): number {
  return rollback || isWithdrawn ? 0 : percent;
}

/** The decision to roll the canary back, if one is known. */
export function rollbackOf({ rollback }: Rollout): Rollback | undefined {
  return rollback === "unknown" ? undefined : rollback;
}

/** What a rollback applies to. A change of the stable version does not bring the canary back. */
export function canaryIdOf({ profile, canary, attempt }: Rollout): string {
  return `${profile}@${canary} attempt ${attempt}`;
}

/** What evidence is gathered under. A change of either version, or of the attempt, starts afresh. */
export function trialIdOf(rollout: Rollout): string {
  return `${canaryIdOf(rollout)} against ${rollout.stable}`;
}
