import { MAX_DEPTH } from "../../protocol/limits.ts";
import type { TokenCosts } from "./costs.ts";

// The cost of one UTF-16 unit beyond ASCII. These two are assumed: the recordings have too few.
/** Accented Latin, Greek, Cyrillic, Hebrew and Arabic. */
const ALPHABETIC = 0.5;
/** Chinese, Japanese, Korean, Indic scripts, symbols, and each half of an emoji. */
const DENSE = 1.1;

/**
 * The cost of a text up to `end`. One character stands for each stretch, and the stretches widen
 * as the text goes on. They do not depend on the length, so a longer prefix never costs less.
 */
export function weighText(text: string, { ascii }: TokenCosts, end: number = text.length): number {
  let cost = 0;
  for (let at = 0; at < end; ) {
    const code = text.charCodeAt(at);
    const stretch = Math.min(1 + (at >> 4), 61 + (at >> 10), end - at);
    cost += stretch * (code < 0x80 ? (ascii[code] as number) : code < 0x800 ? ALPHABETIC : DENSE);
    at += stretch;
  }
  return cost;
}

/** The same for the UTF-8 bytes of a JSON text, whose syntax counts as text. */
export function weighBytes(bytes: Uint8Array, { ascii }: TokenCosts): number {
  const stretch = Math.min(1 + (bytes.length >> 9), 61);
  let cost = 0;
  for (let from = 0; from < bytes.length; from += stretch) {
    const length = Math.min(stretch, bytes.length - from);
    // The byte that stands for a stretch has a scattered place in it, or a table would bias it.
    let at = from + ((Math.imul(from, 0x9e3779b1) >>> 8) % length);
    while (at > 0 && (bytes[at] as number) >> 6 === 0b10) at--;
    // The first byte of a longer character says how many bytes share its cost.
    const first = bytes[at] as number;
    if (first < 0x80) cost += length * (ascii[first] as number);
    else cost += length * (first < 0xe0 ? ALPHABETIC / 2 : first < 0xf0 ? DENSE / 3 : DENSE / 2);
  }
  return cost;
}

/** The cost of a value written as JSON. */
export function weighJson(value: unknown, costs: TokenCosts, depth = 0): number {
  if (typeof value === "string") return costs.value + weighText(value, costs);
  if (value === undefined || depth > MAX_DEPTH) return 0;
  if (typeof value !== "object" || value === null) return costs.value + 1;
  let cost = costs.value;
  if (Array.isArray(value)) {
    for (const item of value) cost += weighJson(item, costs, depth + 1);
  } else {
    for (const key in value) {
      cost += key.length * costs.prose + weighJson(value[key as keyof object], costs, depth + 1);
    }
  }
  return cost;
}

/** The longest prefix that costs at most `max`, cut between code points. */
export function cutText(text: string, max: number, costs: TokenCosts): string {
  if (weighText(text, costs) <= max) return text;
  let fits = 0;
  for (let over = text.length; over - fits > 1; ) {
    const middle = (fits + over) >>> 1;
    if (weighText(text, costs, middle) <= max) fits = middle;
    else over = middle;
  }
  return text.slice(0, (text.codePointAt(fits - 1) ?? 0) > 0xffff ? fits - 1 : fits);
}
