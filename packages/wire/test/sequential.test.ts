import { compareRates, rateRatioInterval } from "@zerolayer/wire/statistics";
import fc from "fast-check";
import { expect, test } from "vitest";

const ALPHA = { low: 0.025, high: 0.025 };
const count = fc.oneof(fc.nat(30), fc.nat(1e7));
const stratum = fc.record({
  share: fc.constantFrom(0.001, 0.05, 0.5, 0.99),
  treatment: count,
  control: count,
});

test("with no events, nothing is known", () => {
  expect(rateRatioInterval([], ALPHA)).toEqual([0, Infinity]);
  expect(compareRates([{ share: 0.1, treatment: 0, control: 0 }], ALPHA)).toBeUndefined();
});

test("the verdict is whether the interval excludes 1, for any counts", () => {
  const agrees = fc.property(fc.array(stratum, { maxLength: 4 }), (strata) => {
    const [low, high] = rateRatioInterval(strata, ALPHA);
    expect(low).toBeLessThan(high);
    expect(compareRates(strata, ALPHA)).toBe(low >= 1 ? "higher" : high <= 1 ? "lower" : undefined);
  });
  fc.assert(agrees, { seed: 1, numRuns: 300 });
});

test("each stratum is held against its own share", () => {
  // Pooled, the treatment would have 1,005 of 2,100 events with about a quarter of the units.
  const strata = [
    { share: 0.05, treatment: 5, control: 95 },
    { share: 0.5, treatment: 1000, control: 1000 },
  ];
  const [low, high] = rateRatioInterval(strata, ALPHA);
  expect([low > 0.8 && low < 1, high > 1 && high < 1.25]).toEqual([true, true]);
});

// The chance is computed exactly, by following every path of events that has not yet missed.
test.each([
  [0.05, 1],
  [0.5, 1],
  [0.1, 3],
])("at a share of %d and a ratio of %d, the interval seldom ever misses", (share, ratio) => {
  const onTreatment = (share * ratio) / (share * ratio + 1 - share);
  let paths = [1];
  for (let events = 1; events <= 100; events++) {
    paths = [...paths, 0].map((chance, treatment) => {
      const reached = chance * (1 - onTreatment) + (paths[treatment - 1] ?? 0) * onTreatment;
      if (reached === 0) return 0;
      const [low, high] = rateRatioInterval(
        [{ share, treatment, control: events - treatment }],
        ALPHA,
      );
      return low < ratio && ratio < high ? reached : 0;
    });
  }
  const missed = 1 - paths.reduce((sum, chance) => sum + chance);
  expect(missed).toBeLessThanOrEqual(0.05);
  expect(missed).toBeGreaterThan(0);
});
