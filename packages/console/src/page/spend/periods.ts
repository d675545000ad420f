// Days are those of UTC, as in the ledger, and are written like `2027-01-31`.

const DAY_MS = 86_400_000;

export interface Period {
  title: string;
  /** Its first and last day, as times, given the start of today. */
  bounds(today: Date): [first: number, last: number];
}

const lastDays = (count: number): Period => ({
  title: `Last ${count} days`,
  bounds: (today) => [today.getTime() - (count - 1) * DAY_MS, today.getTime()],
});
const monthStart = (today: Date, offset: number): number =>
  Date.UTC(today.getUTCFullYear(), today.getUTCMonth() + offset);

/** By their names in the address. */
export const PERIODS = {
  today: { ...lastDays(1), title: "Today" },
  "7d": lastDays(7),
  "30d": lastDays(30),
  "90d": lastDays(90),
  "365d": lastDays(365),
  month: { title: "This month", bounds: (today) => [monthStart(today, 0), today.getTime()] },
  "last-month": {
    title: "Last month",
    bounds: (today) => [monthStart(today, -1), monthStart(today, 0) - DAY_MS],
  },
} satisfies Record<string, Period>;

/** Every day of a period as it is now, oldest first. */
export function daysOf(period: Period): string[] {
  const [first, last] = period.bounds(new Date(Date.now() - (Date.now() % DAY_MS)));
  return Array.from({ length: (last - first) / DAY_MS + 1 }, (_, index) =>
    new Date(first + index * DAY_MS).toISOString().slice(0, 10),
  );
}

const SHORT = new Intl.DateTimeFormat("en", { month: "short", day: "numeric", timeZone: "UTC" });

/** Such as `Jan 31`. */
export function formatDay(day: string): string {
  return SHORT.format(Date.parse(day));
}
