// Compares the two sides of a rollout on each measure.

import type {
  MeasureComparison,
  MeasureFigures,
  RolloutMeasure,
  RolloutVerdict,
} from "@zerolayer/schema/context";
import {
  compareRates,
  type ErrorRates,
  rateRatioInterval,
  type Stratum,
} from "@zerolayer/wire/statistics";
import type { Side } from "../../core/rollout.ts";
import { TOP_SCORE } from "./evidence.ts";
import { type Counts, type Tally, THRESHOLD_SAMPLE } from "./tally.ts";

/** The chance of any false verdict on a rollout, over all of its measures and all looks. */
const ALPHA = 0.05;
/** Finding harm is more urgent than finding a gain, so `worse` gets this much of it. */
const WORSE_SHARE = 0.8;
/** The measures in `rollback_on` get this much of the part for `worse`, so they are decided sooner. */
const NAMED_SHARE = 0.9;
/** Among several named measures, `errors` gets this much, since its callers get no answer at all. */
const ERRORS_SHARE = 2 / 3;

const DESCRIPTIONS: Record<RolloutMeasure, (threshold: number | undefined) => string> = {
  errors: () => "a request failed",
  rejections: () => "a request got a 4xx",
  refusals: () => "the model refused",
  guard_hits: () => "a guard matched",
  feedback: () => "a score was below 0.5",
  cost: (dollars) => firstAnswer(dollars, `cost over $${Number(dollars?.toPrecision(3))}`),
  latency: (ms) => firstAnswer(ms, `took over ${ms?.toLocaleString("en")} ms`),
};

export const MEASURES = Object.keys(DESCRIPTIONS) as RolloutMeasure[];

/** A request that ends in one of these has no answer. */
const FAILURES: readonly RolloutMeasure[] = ["errors", "rejections"];

/** The verdict on each measure, in the order of `MEASURES`. `named` is the rollout's `rollback_on`. */
export function verdictsOf(tally: Tally, named: readonly RolloutMeasure[]): RolloutVerdict[] {
  const rates = MEASURES.map((measure) =>
    compareRates(
      strataOf(tally, ({ events }) => events[measure] ?? 0),
      alphaOf(measure, named),
    ),
  );
  // A canary that fails has fewer answers to be slow, costly or disliked, which is no merit.
  const isFailing = FAILURES.some((measure) => rates[MEASURES.indexOf(measure)] === "higher");
  return rates.map((rate) => {
    if (rate === "higher") return "worse";
    return rate === "lower" && !isFailing ? "better" : "no_evidence";
  });
}

export function compareSides(tally: Tally, named: readonly RolloutMeasure[]): MeasureComparison[] {
  const verdicts = verdictsOf(tally, named);
  return MEASURES.map((measure, index) => {
    const strata = strataOf(tally, ({ events }) => events[measure] ?? 0);
    const [low, high] = rateRatioInterval(strata, alphaOf(measure, named));
    const stable = figuresOf(tally, measure, "stable");
    const canary = figuresOf(tally, measure, "canary");
    const fixed = tally.thresholds[measure];
    const threshold = typeof fixed === "number" ? fixed : undefined;
    return {
      measure,
      description: DESCRIPTIONS[measure](threshold),
      stable,
      canary,
      ratio: stable.rate && canary.rate !== undefined ? canary.rate / stable.rate : undefined,
      ratio_low: low,
      ratio_high: Number.isFinite(high) ? high : undefined,
      verdict: verdicts[index] as RolloutVerdict,
      rolls_back: named.includes(measure),
      threshold,
    };
  });
}

/** One count of each side, for each percent that the rollout has had. */
export function strataOf({ steps }: Tally, count: (counts: Counts) => number): Stratum[] {
  return Object.entries(steps).map(([percent, { stable, canary }]) => {
    return { share: Number(percent) / 100, treatment: count(canary), control: count(stable) };
  });
}

/**
 * A measure's parts of `ALPHA`. All parts add up to it, so the bound holds however the measures
 * depend on each other. Nothing acts on `better`, so its part is shared equally.
 */
export function alphaOf(measure: RolloutMeasure, named: readonly RolloutMeasure[]): ErrorRates {
  return {
    low: ALPHA * WORSE_SHARE * shareOfWorse(measure, named),
    high: (ALPHA * (1 - WORSE_SHARE)) / MEASURES.length,
  };
}

function shareOfWorse(measure: RolloutMeasure, named: readonly RolloutMeasure[]): number {
  if (named.length === 0) return 1 / MEASURES.length;
  const unnamed = MEASURES.length - named.length;
  if (!named.includes(measure)) return (1 - NAMED_SHARE) / unnamed;
  const share = unnamed > 0 ? NAMED_SHARE : 1;
  if (named.length === 1 || !named.includes("errors")) return share / named.length;
  return share * (measure === "errors" ? ERRORS_SHARE : (1 - ERRORS_SHARE) / (named.length - 1));
}

function figuresOf(tally: Tally, measure: RolloutMeasure, side: Side): MeasureFigures {
  const events = (counts: Counts): number => counts.events[measure] ?? 0;
  const judged = (counts: Counts): number =>
    measure === "cost" || measure === "latency"
      ? (counts.judged[measure] ?? 0)
      : counts.conversations;
  const mean = pooled(
    tally,
    side,
    ({ sums }) => sums[measure] ?? 0,
    ({ sizes }) => sizes[measure] ?? 0,
  );
  return {
    count: Object.values(tally.steps).reduce((sum, step) => sum + events(step[side]), 0),
    rate: pooled(tally, side, events, judged),
    mean: measure === "feedback" && mean !== undefined ? mean / TOP_SCORE : mean,
  };
}

/**
 * A side's total over its size, averaged over the steps with Mantel-Haenszel weights. Plain pooling
 * would give the canary more of the later steps, and so blame it for any drift between them.
 */
function pooled(
  { steps }: Tally,
  side: Side,
  totalOf: (counts: Counts) => number,
  sizeOf: (counts: Counts) => number,
): number | undefined {
  const own = Object.values(steps).filter((step) => sizeOf(step[side]) > 0);
  const shared = own.filter(({ stable, canary }) => sizeOf(stable) > 0 && sizeOf(canary) > 0);
  let [sum, weights] = [0, 0];
  for (const step of shared.length > 0 ? shared : own) {
    const size = sizeOf(step[side]);
    const weight =
      shared.length > 0 ? 1 / (1 / sizeOf(step.stable) + 1 / sizeOf(step.canary)) : size;
    sum += (weight * totalOf(step[side])) / size;
    weights += weight;
  }
  return weights > 0 ? sum / weights : undefined;
}

function firstAnswer(threshold: number | undefined, excess: string): string {
  if (threshold === undefined) return `(starts after ${THRESHOLD_SAMPLE} answers)`;
  return `the first answer ${excess}`;
}
