import {
  detectableDifference,
  type PairCounts,
  pairedInterval,
  signTest,
} from "@zerolayer/wire/statistics";

export type Verdict = "better" | "worse" | "no_difference";

/** How many cases the candidate answered better than the baseline, worse, and equally well. */
export interface Changes {
  better: number;
  worse: number;
  same: number;
}

export interface Comparison extends Changes {
  /** `better` less `worse`, as a share of the cases that were compared. */
  difference: number;
  /** Its 95% confidence interval. It holds 0 exactly when `p` is above 0.05. */
  interval: [low: number, high: number];
  p: number;
  /** The smallest difference that this many cases find in four runs of five. Under six find none. */
  detectable: number | undefined;
}

/**
 * The verdict of the sign test. There is none if the `missing` cases could have changed it, because
 * failures need not fall at random: a version may time out on just the cases that it gets wrong.
 */
export function verdictOf({ wins, losses, ties }: PairCounts, missing = 0): Verdict | undefined {
  const decide = (wins: number, losses: number): Verdict => {
    if (!signTest({ wins, losses, ties }).significant) return "no_difference";
    return wins > losses ? "better" : "worse";
  };
  if (wins + losses + ties === 0) return undefined;
  const atBest = decide(wins + missing, losses);
  return atBest === decide(wins, losses + missing) ? atBest : undefined;
}

export function changesOf({ wins, losses, ties }: PairCounts): Changes {
  return { better: wins, worse: losses, same: ties };
}

/** It is undefined if no case could be compared. */
export function comparisonOf(counts: PairCounts): Comparison | undefined {
  const pairs = counts.wins + counts.losses + counts.ties;
  if (pairs === 0) return undefined;
  return {
    ...changesOf(counts),
    difference: (counts.wins - counts.losses) / pairs,
    interval: pairedInterval(counts),
    p: signTest(counts).p,
    detectable: detectableDifference(counts),
  };
}
