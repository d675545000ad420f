import { createHash } from "node:crypto";

/** The start of a text, cut between code points. */
export function clip(text: string, length: number): string {
  if (text.length <= length) return text;
  return `${text.slice(0, length).replace(/[\ud800-\udbff]$/, "")}…`;
}

/** A short name for some values, which is the same in every process. */
export function digest(...values: unknown[]): string {
  return createHash("sha256").update(JSON.stringify(values)).digest("hex").slice(0, 24);
}

/** A number from 0 up to 1 that depends on the values alone. */
export function draw(...values: unknown[]): number {
  return Number.parseInt(digest(...values).slice(0, 8), 16) / 2 ** 32;
}
