import { expect, test } from "vitest";
import { simulateVerdicts } from "../../../tools/bench/src/support/verdicts.ts";

const rates = [0.5, 0.8, 0.9, 0.99];
const sizes = [6, 20, 50, 250, 1000];

test.each(rates.flatMap((rate) => sizes.map((cases) => [rate, cases])))(
  "two versions that pass %d of %i cases get a false verdict in at most one run of 20",
  (rate, cases) => {
    const { better, worse } = simulateVerdicts({ cases, candidate: rate, baseline: rate });
    expect(better + worse).toBeLessThanOrEqual(0.05);
  },
);

test("a fall from 90% to 80% is found in 80% of runs of 250 cases", () => {
  const { worse } = simulateVerdicts({ cases: 250, candidate: 0.8, baseline: 0.9 });
  expect(worse).toBeGreaterThanOrEqual(0.8);
});
