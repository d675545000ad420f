const dollarFormat = (digits: Intl.NumberFormatOptions): Intl.NumberFormat =>
  new Intl.NumberFormat("en", { style: "currency", currency: "USD", ...digits });
const CENTS = dollarFormat({});
const FRACTIONS = dollarFormat({
  minimumSignificantDigits: 2,
  maximumSignificantDigits: 3,
});
const CLOCK = new Intl.DateTimeFormat(undefined, { timeStyle: "medium", hourCycle: "h23" });
const DAY = new Intl.DateTimeFormat(undefined, { month: "short", day: "numeric" });

/** Dollars to the cent, or to three significant digits below a dollar: `$12.30`, `$0.00412`. */
export function formatDollars(amount: string | number): string {
  const value = Number(amount);
  return (value === 0 || Math.abs(value) >= 1 ? CENTS : FRACTIONS).format(value);
}

/** Such as `12,300`. */
export function formatCount(count: number): string {
  return count.toLocaleString("en");
}

/** Such as `<1 ms`, `240 ms`, `1.25 s` or `3 min 5 s`. */
export function formatDuration(ms: number): string {
  if (ms < 1) return "<1 ms";
  if (ms < 999.5) return `${Math.round(ms)} ms`;
  const seconds = Math.round(ms / 1000);
  if (seconds < 60) return `${(ms / 1000).toPrecision(3)} s`;
  return `${Math.floor(seconds / 60)} min ${seconds % 60} s`;
}

/** The local time of day, after the date if that is not today. */
export function formatTime(time: number): string {
  const isToday = new Date(time).toDateString() === new Date().toDateString();
  return isToday ? CLOCK.format(time) : `${DAY.format(time)} ${CLOCK.format(time)}`;
}

const PERCENT = new Intl.NumberFormat("en", { style: "percent", maximumFractionDigits: 1 });

/** A share from 0 to 1, such as `12.5%`. */
export function formatPercent(share: number): string {
  return PERCENT.format(share);
}
