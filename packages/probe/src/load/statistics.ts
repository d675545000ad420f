import { signTest, tallyPairs } from "@zerolayer/wire/statistics";

export interface Percentiles {
  p50: number;
  p95: number;
  p99: number;
  max: number;
}

/** By nearest rank, so each is a value that was measured. With no values there are none. */
export function percentilesOf(values: readonly number[]): Percentiles | undefined {
  if (values.length === 0) return undefined;
  const sorted = Float64Array.from(values).sort();
  const at = (percent: number): number =>
    rounded(sorted[Math.ceil((percent * sorted.length) / 100) - 1] as number);
  return { p50: at(50), p95: at(95), p99: at(99), max: at(100) };
}

export function rounded(value: number): number {
  return Math.round(value * 10) / 10;
}

/** The second profile's figure less the first's, over requests that were sent side by side. */
export interface Difference {
  pairs: number;
  median: number;
  /** A sign test says, at the 5% level, that chance alone does not explain it. */
  significant: boolean;
}

export function differenceOf(differences: readonly number[]): Difference | undefined {
  const median = percentilesOf(differences)?.p50;
  if (median === undefined) return undefined;
  const { significant } = signTest(tallyPairs(differences));
  return { pairs: differences.length, median, significant };
}

/** How often each name comes, the commonest first. */
export function tally(names: readonly string[]): Record<string, number> {
  const counts = new Map<string, number>();
  for (const name of names) counts.set(name, (counts.get(name) ?? 0) + 1);
  return Object.fromEntries([...counts].sort(([, a], [, b]) => b - a));
}
