// The lines that the journal carries about rollouts. Like its rows, each may be copied many times.

import type { RolloutMeasure } from "@zerolayer/schema/context";
import type { Side } from "../../core/rollout.ts";

/**
 * One request of a conversation. It is written when it begins, so that a side that answers slowly
 * does not seem to have fewer conversations, and again with its result.
 */
export interface Turn {
  kind: "turn";
  time: number;
  trial: string;
  /** A keyed hash, which differs from trial to trial. */
  conversation: string;
  side: Side;
  percent: number;
  /** The split chose the side. Only such a turn can begin a conversation. */
  isChosen: boolean;
  /** The request holds an earlier answer. */
  isUnderWay: boolean;
  result?: TurnResult;
}

export interface TurnResult {
  /** The gateway's own, since an upstream may repeat a request id. */
  id: string;
  account: string;
  requestId: string;
  events: RolloutMeasure[];
  /**
   * Present if the answer came, or the caller left it. `length` is the assignment's. The other units
   * are dollars and milliseconds.
   */
  answer?: { length: number | undefined; cost: number | undefined; latency: number };
}

/** Feedback on a request. The one with the latest time stands. */
export interface Rating {
  kind: "rating";
  time: number;
  account: string;
  requestId: string;
  /** From 0 to `TOP_SCORE`. */
  score: number;
}

export type Evidence = Turn | Rating;

/** Scores are kept in millionths, so that replacing one leaves no rounding error behind. */
export const TOP_SCORE = 1_000_000;

export function isEvidence(line: unknown): line is Evidence {
  const kind = (line as Partial<Evidence> | null | undefined)?.kind;
  return kind === "turn" || kind === "rating";
}
