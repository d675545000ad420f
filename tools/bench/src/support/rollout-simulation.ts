// Plays rollouts through the gateway's own tally and test, and looks after every conversation.
// Conversations overlap, cost and latency have no finite variance, and some scores are changed later.

import {
  MEASURES,
  verdictsOf,
} from "../../../../packages/gateway/src/database/rollouts/compare.ts";
import { TOP_SCORE } from "../../../../packages/gateway/src/database/rollouts/evidence.ts";
import {
  addConversation,
  addResult,
  addScore,
  newTally,
  type Tally,
} from "../../../../packages/gateway/src/database/rollouts/tally.ts";
import { seededRandom } from "./random.ts";

type Measure = (typeof MEASURES)[number];

export const NAMINGS: Record<"errors" | "all", readonly Measure[]> = {
  errors: ["errors"],
  all: MEASURES,
};

/** The share of conversations that have each event, on the stable version. */
const RATES = { errors: 0.05, rejections: 0.02, refusals: 0.02, guard_hits: 0.1 } as const;
/** A conversation's second turn comes within this many other conversations. */
const OVERLAP = 40;
/** Change it with any change to the test, so that the test is not judged on runs that shaped it. */
const FIRST_SEED = 100_001;

export interface Step {
  percent: number;
  conversations: number;
  /** It multiplies every rate, cost and latency on both sides. */
  drift?: number;
}

/** The share of runs with equal versions in which any measure ever had a verdict. */
export function falseVerdicts(steps: Step[], named: readonly Measure[], runs: number): number {
  let wrong = 0;
  for (let run = 0; run < runs; run++) {
    for (const { tally } of play(steps, 1, FIRST_SEED + run)) {
      if (verdictsOf(tally, named).every((verdict) => verdict === "no_evidence")) continue;
      wrong++;
      break;
    }
  }
  return wrong / runs;
}

/**
 * For each run in which the canary doubles the error rate, how many conversations it had when it was
 * found worse on errors. It is infinity if 1,000 were not enough. The list is sorted.
 */
export function timesToRollback(
  percent: number,
  named: readonly Measure[],
  runs: number,
): number[] {
  const times = Array.from({ length: runs }, (_, run) => {
    const steps = [{ percent, conversations: Infinity }];
    for (const { tally, onCanary } of play(steps, 2, FIRST_SEED + run)) {
      if (onCanary > 1000) break;
      if (verdictsOf(tally, named)[MEASURES.indexOf("errors")] === "worse") return onCanary;
    }
    return Infinity;
  });
  return times.sort((a, b) => a - b);
}

/** Yields after each conversation has begun. `harm` multiplies the canary's error rate. */
function* play(
  steps: Step[],
  harm: number,
  seed: number,
): Iterable<{ tally: Tally; onCanary: number }> {
  const random = seededRandom(seed);
  const pareto = (): number => (1 - random()) ** (-1 / 1.5);
  const tally = newTally();
  const due: (() => void)[][] = Array.from({ length: OVERLAP }, () => []);
  const later = (act: () => void): void => void due[Math.floor(random() * OVERLAP)]?.push(act);
  let onCanary = 0;
  for (const { percent, conversations, drift = 1 } of steps) {
    for (let index = 0; index < conversations; index++) {
      const side = random() < percent / 100 ? "canary" : "stable";
      if (side === "canary") onCanary++;
      const turn = { trial: "", side, percent, time: 0, isUnderWay: false } as const;
      const conversation = addConversation(tally, turn);
      const turns: [Measure[], Measure[]] = [[], []];
      for (const [measure, rate] of Object.entries(RATES)) {
        const factor = measure === "errors" && side === "canary" ? harm : 1;
        if (random() < rate * drift * factor)
          turns[random() < 0.5 ? 0 : 1].push(measure as Measure);
      }
      const take = (events: Measure[], length: number): void => {
        const hasFailed = events.includes("errors") || events.includes("rejections");
        const answer = { length, cost: drift * pareto(), latency: drift * pareto() };
        addResult(tally, conversation, { events, answer: hasFailed ? undefined : answer });
      };
      take(turns[0], 1);
      later(() => take(turns[1], 3));
      if (random() < 0.2) {
        const score = random() < 0.25 ? 0 : TOP_SCORE;
        addScore(tally, conversation, score, undefined);
        if (random() < 0.1) later(() => addScore(tally, conversation, TOP_SCORE - score, score));
      }
      for (const act of due.shift() ?? []) act();
      due.push([]);
      yield { tally, onCanary };
    }
  }
}
