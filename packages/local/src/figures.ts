/** The mean, to four places. Further places would show only the rounding of 32-bit arithmetic. */
export function meanOf(values: number[]): number | undefined {
  if (values.length === 0) return undefined;
  return Math.round((values.reduce((sum, value) => sum + value) / values.length) * 1e4) / 1e4;
}
