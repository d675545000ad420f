// A small sample of the simulation. `npm run bench -- rollouts` has more runs, and longer ones.

import { expect, test } from "vitest";
import { falseVerdicts, NAMINGS, timesToRollback } from "../src/support/rollout-simulation.ts";

test.each(Object.entries(NAMINGS))(
  "with %s named, equal versions seldom get a verdict, though the percent rises and rates drift",
  (_, named) => {
    const steps = [5, 10, 50].map((percent, at) => ({
      percent,
      conversations: 400,
      drift: 2 ** at,
    }));
    expect(falseVerdicts(steps, named, 150)).toBeLessThanOrEqual(0.05);
  },
  60_000,
);

test.each([
  [5, "errors", 30],
  [10, "errors", 50],
  [50, "errors", 300],
  [5, "all", 30],
  [10, "all", 50],
  [50, "all", 500],
])(
  "a canary at %i percent that doubles the errors is rolled back in time, with %s named",
  (percent, naming, runs) => {
    const found = timesToRollback(percent, NAMINGS[naming], runs).filter(Number.isFinite);
    expect(found.length / runs).toBeGreaterThanOrEqual(0.9);
  },
  60_000,
);
