import { InvalidArgumentError } from "@commander-js/extra-typings";

export function parsePort(text: string): number {
  if (/^\d+$/.test(text) && Number(text) <= 65535) return Number(text);
  throw new InvalidArgumentError("A port is a number from 0 to 65535.");
}

export function parseDay(text: string): string {
  if (new Date(text).toJSON()?.slice(0, 10) === text) return text;
  throw new InvalidArgumentError("Write the day as YYYY-MM-DD.");
}

export function parseList(text: string): string[] {
  return text.match(/[^,\s]+/g) ?? [];
}

export function parseCount(text: string): number {
  if (/^[1-9]\d{0,8}$/.test(text)) return Number(text);
  throw new InvalidArgumentError("Write a whole number from 1 to 999999999.");
}

/** The digits are few enough for a number to keep them exactly. */
export function parseDollarLimit(text: string): number {
  if (/^(\d+|\d*\.\d{1,8})$/.test(text) && Number(text) <= 5_000_000) return Number(text);
  throw new InvalidArgumentError("Write dollars from 0 to 5000000, such as 50 or 12.50.");
}

const UNIT_MS = { s: 1000, m: 60_000, h: 3_600_000, d: 86_400_000 };

export function parseDuration(text: string): number {
  const [, count, unit] = /^(\d{1,6})([smhd])$/.exec(text) ?? [];
  if (unit) return Number(count) * UNIT_MS[unit as keyof typeof UNIT_MS];
  throw new InvalidArgumentError("Write a time as a number and s, m, h or d, such as 15m.");
}
