import type { JsonObject } from "@zerolayer/wire/json";
import { textsFor, toPattern } from "./pattern.ts";

/** No schema gets a longer string, whatever it asks for. */
const MAX_LENGTH = 4096;

/** The digit tells the items of a list apart. */
const FORMATS = new Map<unknown, (digit: number) => string>([
  ["date-time", (digit) => `2027-01-0${digit}T12:00:00Z`],
  ["date", (digit) => `2027-01-0${digit}`],
  ["time", (digit) => `12:00:0${digit}Z`],
  ["duration", (digit) => `P${digit}D`],
  ["email", (digit) => `user${digit}@example.com`],
  ["hostname", (digit) => `host${digit}.example.com`],
  ["uri", (digit) => `https://example.com/${digit}`],
  ["ipv4", (digit) => `192.0.2.${digit}`],
  ["ipv6", (digit) => `2001:db8::${digit}`],
  ["uuid", (digit) => `00000000-0000-4000-8000-00000000000${digit}`],
  // Pydantic's own formats.
  ["ipvanyaddress", (digit) => `192.0.2.${digit}`],
  ...[1, 3, 4, 5, 6, 7, 8].map((version): [string, (digit: number) => string] => [
    `uuid${version}`,
    (digit) => `00000000-0000-${version}000-8000-00000000000${digit}`,
  ]),
]);

const numberOr = (value: unknown, otherwise: number): number =>
  typeof value === "number" ? value : otherwise;

export async function sampleString(schema: JsonObject, name: string, nth: number): Promise<string> {
  const formatted = FORMATS.get(schema.format)?.((nth % 9) + 1);
  const shortest = Math.min(numberOr(schema.minLength, 0), MAX_LENGTH);
  const longest = Math.max(0, numberOr(schema.maxLength, MAX_LENGTH));
  if (typeof schema.pattern === "string") {
    const text = await samplePattern(schema.pattern, formatted, [shortest, longest], nth);
    if (text !== undefined) return text;
  }
  if (formatted) return formatted;
  if (schema.contentMediaType === "application/json") return "{}";
  const characters = [...`example ${name}${nth > 0 ? ` ${nth + 1}` : ""}`];
  const padding = Array<string>(Math.max(0, Math.ceil(shortest) - characters.length)).fill("x");
  return [...characters, ...padding].slice(Math.max(0, characters.length - longest)).join("");
}

async function samplePattern(
  source: string,
  preferred: string | undefined,
  [shortest, longest]: [number, number],
  nth: number,
): Promise<string | undefined> {
  try {
    const pattern = toPattern(source);
    const fits = (text: string): boolean =>
      text.length >= Math.max(1, shortest) && text.length <= longest && pattern.test(text);
    if (preferred && fits(preferred)) return preferred;
    for await (const text of textsFor(source, shortest, nth)) {
      if (fits(text)) return text;
    }
  } catch {
    // A pattern that cannot be followed leaves the plain string.
  }
  return undefined;
}

/** The number nearest to 1 that the bounds allow. */
export function sampleNumber(schema: JsonObject, nth: number): number {
  const above = numberOr(schema.exclusiveMinimum, -Infinity);
  const below = numberOr(schema.exclusiveMaximum, Infinity);
  const least = numberOr(schema.minimum, -Infinity);
  const most = numberOr(schema.maximum, Infinity);
  const step = numberOr(schema.multipleOf, 1) || 1;
  const first = Math.max(Math.ceil(least / step), Math.floor(above / step) + 1);
  const last = Math.min(Math.floor(most / step), Math.ceil(below / step) - 1);
  if (first > last) return (Math.max(least, above) + Math.min(most, below)) / 2;
  return Math.min(Math.max(first, 1) + nth, last) * step;
}
