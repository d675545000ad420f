import { type Verdict, verdictOf } from "@zerolayer/eval";
import { tallyPairs } from "@zerolayer/wire/statistics";
import { seededRandom } from "./random.ts";

export const SIMULATED_RUNS = 10_000;

export interface Scenario {
  cases: number;
  /** Each side's chance of passing a case. */
  candidate: number;
  baseline: number;
}

/**
 * The share of seeded runs that end in each verdict. The sides pass independently of each other,
 * which is the hard case: real versions tend to fail the same cases, and pairing then gains power.
 */
export function simulateVerdicts({
  cases,
  candidate,
  baseline,
}: Scenario): Record<Verdict, number> {
  const random = seededRandom(1);
  const shares = { better: 0, worse: 0, no_difference: 0 };
  const changes = new Int8Array(cases);
  for (let run = 0; run < SIMULATED_RUNS; run++) {
    for (let at = 0; at < cases; at++) {
      changes[at] = Number(random() < candidate) - Number(random() < baseline);
    }
    shares[verdictOf(tallyPairs(changes)) as Verdict] += 1 / SIMULATED_RUNS;
  }
  return shares;
}
