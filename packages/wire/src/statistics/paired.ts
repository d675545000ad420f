// Compares two things that were tried on the same units, such as two prompts on the same cases.
//
// Each unit is a win, a loss or a tie for the first thing. If the two are equally good, a win is as
// likely as a loss, and that is all that the sign test assumes. With pass-or-fail results it is the
// exact form of McNemar's test. The effect is the net share of wins, `(wins - losses) / pairs`,
// which for such results is the difference between the two pass rates.

import { beta as betaDistribution } from "jstat";

/** How often two equal things may be called different. */
export const SIGNIFICANCE = 0.05;

/** How often a difference must be found to count as detectable. */
const POWER = 0.8;

/** The points at which an interval's integral is taken. Its bounds are good to about 0.001. */
const GRID_POINTS = 200;

/** The units must be independent. Several results of one unit make one pair. */
export interface PairCounts {
  wins: number;
  losses: number;
  ties: number;
}

/** Counts differences by their sign. A positive one is a win. */
export function tallyPairs(differences: Iterable<number>): PairCounts {
  const counts = { wins: 0, losses: 0, ties: 0 };
  for (const each of differences) counts[each > 0 ? "wins" : each < 0 ? "losses" : "ties"]++;
  return counts;
}

/** The two-sided sign test. It is exact at every size, so it needs six untied pairs to say anything. */
export function signTest({ wins, losses }: PairCounts): { p: number; significant: boolean } {
  const p = Math.min(1, 2 * chanceOfAtLeast(Math.max(wins, losses), wins + losses, 0.5));
  return { p, significant: p <= SIGNIFICANCE };
}

/**
 * A 95% confidence interval for the net share of wins. It leaves out 0 exactly when `signTest` is
 * significant, and it does not shrink to a point when every pair is a tie.
 *
 * This is the melded interval of Fay and Lumbard (Statistics in Medicine, 2021).
 */
export function pairedInterval({ wins, losses, ties }: PairCounts): [low: number, high: number] {
  return [lowerBound(wins, losses, ties), 0 - lowerBound(losses, wins, ties)];
}

/**
 * The effect is `untied * (2 * won - 1)`, where `untied` is the share of pairs that are not ties and
 * `won` is the share of those that are wins. Each has a beta distribution whose quantiles are its
 * exact confidence limits. The bound is a quantile of the product, with each factor at its most
 * cautious.
 */
function lowerBound(wins: number, losses: number, ties: number): number {
  const tail = SIGNIFICANCE / 2;
  const changed = wins + losses;
  const isPositive = chanceOfAtLeast(wins, changed, 0.5) <= tail;
  const [alpha, beta] = isPositive ? [changed, ties + 1] : [changed + 1, ties];
  const untied = Array.from({ length: GRID_POINTS }, (_, at) =>
    beta === 0 ? 1 : betaDistribution.inv((at + 0.5) / GRID_POINTS, alpha, beta),
  );
  // With no win, the cautious limit of `won` is 0 and the product is `-untied`.
  if (wins === 0) return beta === 0 ? -1 : -betaDistribution.inv(1 - tail, alpha, beta);

  const chanceBelow = (effect: number): number =>
    untied.reduce(
      (sum, share) => sum + betaDistribution.cdf((1 + effect / share) / 2, wins, losses + 1),
      0,
    ) / GRID_POINTS;
  const [from, to] = isPositive ? [0, 1] : [-1, 0];
  return firstWhere(from, to, (effect) => chanceBelow(effect) >= tail);
}

/**
 * The smallest true effect that this many pairs would find in four runs of five, if they are untied
 * as often as these were. With too few pairs for any effect, it is undefined.
 */
export function detectableDifference({ wins, losses, ties }: PairCounts): number | undefined {
  const pairs = wins + losses + ties;
  const isFound = (effect: number): boolean =>
    powerOf(pairs, Math.max((wins + losses) / pairs, effect), effect) >= POWER;
  return pairs > 0 && isFound(1) ? firstWhere(0, 1, isFound) : undefined;
}

/** The chance that the sign test finds the effect, summed over the likely numbers of untied pairs. */
function powerOf(pairs: number, untied: number, effect: number): number {
  const spread = 5 * Math.sqrt(pairs * untied * (1 - untied)) + 5;
  const first = Math.max(0, Math.floor(pairs * untied - spread));
  const last = Math.min(pairs, Math.ceil(pairs * untied + spread));
  let power = 0;
  let needed = Math.floor(first / 2);
  for (let changed = first; changed <= last; changed++) {
    while (chanceOfAtLeast(needed, changed, 0.5) > SIGNIFICANCE / 2) needed++;
    const chance =
      chanceOfAtLeast(changed, pairs, untied) - chanceOfAtLeast(changed + 1, pairs, untied);
    power += chance * chanceOfAtLeast(needed, changed, (1 + effect / untied) / 2);
  }
  return power;
}

/** The upper tail of the binomial distribution. */
function chanceOfAtLeast(successes: number, trials: number, chance: number): number {
  if (successes <= 0) return 1;
  return successes > trials ? 0 : betaDistribution.cdf(chance, successes, trials - successes + 1);
}

/** Finds by bisection where a condition starts to hold. The result is above `from`, and at most `to`. */
function firstWhere(from: number, to: number, holds: (value: number) => boolean): number {
  let [low, high] = [from, to];
  while (high - low > 1e-5) {
    const middle = (low + high) / 2;
    if (holds(middle)) high = middle;
    else low = middle;
  }
  return high;
}
