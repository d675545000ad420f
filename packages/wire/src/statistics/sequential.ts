// Compares how often something happens on the two sides of a random split, with an interval that
// stays valid however often one looks at it.
//
// Suppose that each unit goes to the treatment with a known probability p, that it has the event at
// most once, and that the treatment multiplies the event's rate by r. Then whenever an event
// happens, it is the treatment's with probability pr / (pr + 1 - p). That holds whatever the base
// rate is, however it drifts, and however many units have yet to finish. So the likelihood of
// another ratio over that of the true one is a martingale with mean 1, and so is a weighted sum of
// such quotients. By Ville's inequality it ever reaches 1 / alpha with a probability of at most
// alpha. The interval is the set of ratios for which it is below that.

/** The events among the units that were split with one probability. */
export interface Stratum {
  /** The probability that a unit went to the treatment, above 0 and below 1. */
  share: number;
  treatment: number;
  control: number;
}

/** For each end of an interval, the most that the chance may be that it ever passes the truth. */
export interface ErrorRates {
  low: number;
  high: number;
}

/**
 * The factors by which the test expects a ratio to be off, with weights that add up to 1. Any choice
 * is valid. This one is quickest for a doubling or a halving, which is the size of harm that must be
 * caught early, and still finds a few percent once there are enough events.
 */
const ALTERNATIVES = [
  { factor: 1.03, weight: 0.02 },
  { factor: 1.1, weight: 0.04 },
  { factor: 1.25, weight: 0.08 },
  { factor: 1.5, weight: 0.16 },
  { factor: 2, weight: 0.5 },
  { factor: 3, weight: 0.12 },
  { factor: 6, weight: 0.04 },
  { factor: 20, weight: 0.04 },
];

/** A ratio beyond this, or below its inverse, counts as no bound at all. */
const MAX_RATIO = 1e9;
const BISECTIONS = 40;

/**
 * Whether the treatment's rate is shown to be higher or lower than the control's. It agrees with
 * whether `rateRatioInterval` excludes 1, and is much cheaper.
 */
export function compareRates(
  strata: readonly Stratum[],
  alpha: ErrorRates,
): "higher" | "lower" | undefined {
  if (isAbove(strata, 1, alpha.low)) return "higher";
  return isAbove(strata.map(mirror), 1, alpha.high) ? "lower" : undefined;
}

/** Bounds on the treatment's rate over the control's. With no events, they are 0 and infinity. */
export function rateRatioInterval(
  strata: readonly Stratum[],
  alpha: ErrorRates,
): [low: number, high: number] {
  return [lowerBound(strata, alpha.low), 1 / lowerBound(strata.map(mirror), alpha.high)];
}

/** The evidence against a ratio falls as the ratio rises, so bisection finds where it runs out. */
function lowerBound(strata: readonly Stratum[], alpha: number): number {
  let [rejected, kept] = [1 / MAX_RATIO, MAX_RATIO];
  if (!isAbove(strata, rejected, alpha)) return 0;
  for (let step = 0; step < BISECTIONS; step++) {
    const middle = Math.sqrt(rejected * kept);
    if (isAbove(strata, middle, alpha)) rejected = middle;
    else kept = middle;
  }
  return rejected;
}

/** Whether the events show that the true ratio is above this one. */
function isAbove(strata: readonly Stratum[], ratio: number, alpha: number): boolean {
  const base = logLikelihood(strata, ratio);
  let evidence = 0;
  for (const { factor, weight } of ALTERNATIVES) {
    evidence += weight * Math.exp(logLikelihood(strata, ratio * factor) - base);
  }
  return evidence >= 1 / alpha;
}

/** It leaves out the terms that do not depend on the ratio. */
function logLikelihood(strata: readonly Stratum[], ratio: number): number {
  let sum = 0;
  for (const { share, treatment, control } of strata) {
    sum += treatment * Math.log(ratio) - (treatment + control) * Math.log1p(share * (ratio - 1));
  }
  return sum;
}

function mirror({ share, treatment, control }: Stratum): Stratum {
  return { share: 1 - share, treatment: control, control: treatment };
}
