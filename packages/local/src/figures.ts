/** To four places. Further places would show only the rounding of 32-bit arithmetic. */
export function rounded(value: number): number {
  return Math.round(value * 1e4) / 1e4;
}

/** The mean, to four places. */
export function meanOf(values: number[]): number | undefined {
  if (values.length === 0) return undefined;
  return rounded(values.reduce((sum, value) => sum + value) / values.length);
}
