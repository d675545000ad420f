import {
  detectableDifference,
  type PairCounts,
  pairedInterval,
  signTest,
  tallyPairs,
} from "@zerolayer/wire/statistics";
import fc from "fast-check";
import { expect, test } from "vitest";

/** Every way that `pairs` pairs can fall, with its exact chance. */
function* outcomes(pairs: number, win: number, loss: number): Generator<[PairCounts, number]> {
  const factorial = (n: number): number => (n ? n * factorial(n - 1) : 1);
  for (let wins = 0; wins <= pairs; wins++) {
    for (let losses = 0; wins + losses <= pairs; losses++) {
      const ties = pairs - wins - losses;
      const ways = factorial(pairs) / factorial(wins) / factorial(losses) / factorial(ties);
      yield [
        { wins, losses, ties },
        ways * win ** wins * loss ** losses * (1 - win - loss) ** ties,
      ];
    }
  }
}

function chanceThat(all: Iterable<[PairCounts, number]>, holds: (counts: PairCounts) => boolean) {
  return [...all].reduce((sum, [counts, p]) => sum + (p > 1e-5 && holds(counts) ? p : 0), 0);
}

test.each([
  [0, 0, 1],
  [5, 0, 2 / 32],
  [0, 6, 2 / 64],
  [9, 1, 22 / 1024],
  [4, 4, 1],
])("%i wins and %i losses have the binomial's p-value", (wins, losses, p) => {
  const result = signTest({ wins, losses, ties: 3 });
  expect(result.p).toBeCloseTo(p, 12);
  expect(result.significant).toBe(p <= 0.05);
});

test("differences are counted by their sign", () => {
  expect(tallyPairs([0.5, -2, 0, 3])).toEqual({ wins: 2, losses: 1, ties: 1 });
});

test("the interval holds the estimate, and leaves out 0 exactly when the test is significant", () => {
  const counts = fc.record({ wins: fc.nat(30), losses: fc.nat(30), ties: fc.nat(3000) });
  const agrees = (each: PairCounts): void => {
    const [low, high] = pairedInterval(each);
    const effect = (each.wins - each.losses) / (each.wins + each.losses + each.ties || 1);
    expect(low > 0 || high < 0).toBe(signTest(each).significant);
    expect(-1 <= low && low <= effect && effect <= high && high <= 1).toBe(true);
  };
  const examples = [0, 5, 6].map((wins): [PairCounts] => [{ wins, losses: 0, ties: 0 }]);
  fc.assert(fc.property(counts, agrees), { seed: 1, numRuns: 40, examples });
});

test("with only ties, the interval is the exact bound on an event that was never seen", () => {
  const [low, high] = pairedInterval({ wins: 0, losses: 0, ties: 100 });
  expect(high).toBeCloseTo(1 - 0.025 ** (1 / 100), 6);
  expect(low).toBe(-high);
});

test.each([
  [0.3, 0],
  [0.5, 0.1],
])("the interval covers the truth when %d are wins and %d are losses", (win, loss) => {
  const covered = chanceThat(outcomes(12, win, loss), (counts) => {
    const [low, high] = pairedInterval(counts);
    return low <= win - loss && win - loss <= high;
  });
  expect(covered).toBeGreaterThanOrEqual(0.95);
});

test("the detectable difference is found in four runs of five", () => {
  const effect = detectableDifference({ wins: 15, losses: 15, ties: 30 }) as number;
  const all = outcomes(60, (0.5 + effect) / 2, (0.5 - effect) / 2);
  expect(chanceThat(all, (counts) => signTest(counts).significant)).toBeCloseTo(0.8, 2);
});

test("five pairs can show nothing", () => {
  expect(detectableDifference({ wins: 5, losses: 0, ties: 0 })).toBeUndefined();
  expect(detectableDifference({ wins: 0, losses: 0, ties: 0 })).toBeUndefined();
});
