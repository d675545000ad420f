// Reading all of a prompt would take longer than parsing it, so only the head of each text is read
// in full. After that a sample stands for each stretch, and the stretches widen as the text goes on.
// They do not depend on the length, so a longer prefix never costs less.
import { MAX_DEPTH } from "../../protocol/limits.ts";
import { KINDS, SPACE, UNITS_PER_TOKEN } from "./characters.ts";
import type { TokenCosts } from "./costs.ts";

/** Up to this length a sample is one character. A longer text has room for enough runs of them. */
const LONG = 2048;
/** The characters in a run, which shows how long the words are. */
const RUN = 12;
const HIGH_SURROGATE = 0xd800;

/** The cost of a text up to `end`. */
export function weighText(text: string, costs: TokenCosts, end: number = text.length): number {
  const { head } = costs;
  if (end <= head) return sumPairs(text, 0, end, costs) / UNITS_PER_TOKEN;
  const bySingles = sampleSingles(text, head, Math.min(LONG, end), costs);
  // Runs cover a long text from its head on. It still costs no less than its own first part.
  const rest = end > LONG ? Math.max(bySingles, sampleRuns(text, head, end, costs)) : bySingles;
  return (sumPairs(text, 0, head, costs) + rest) / UNITS_PER_TOKEN;
}

function sumPairs(text: string, start: number, end: number, { pairs }: TokenCosts): number {
  const kinds = KINDS;
  let units = 0;
  let before = start === 0 ? SPACE : (kinds[text.charCodeAt(start - 1)] as number);
  for (let at = start; at < end; at++) {
    const kind = kinds[text.charCodeAt(at)] as number;
    units += pairs[(before << 4) | kind] as number;
    before = kind;
  }
  return units;
}

function sampleSingles(text: string, start: number, end: number, { singles }: TokenCosts): number {
  const kinds = KINDS;
  let units = 0;
  for (let at = start; at < end; ) {
    const stretch = Math.min((at >> 3) | 1, end - at);
    units += stretch * (singles[kinds[text.charCodeAt(at)] as number] as number);
    at += stretch;
  }
  return units;
}

function sampleRuns(text: string, start: number, end: number, costs: TokenCosts): number {
  let units = 0;
  for (let at = start; at < end; ) {
    const stretch = Math.min(96 + (at >> 6), end - at);
    const read = Math.min(RUN, stretch);
    units += (sumPairs(text, at, at + read, costs) * stretch) / read;
    at += stretch;
  }
  return units;
}

/** The cost of the UTF-8 bytes of a JSON text, whose syntax counts as text. */
export function weighBytes(bytes: Uint8Array, { singles }: TokenCosts): number {
  const stretch = Math.min(1 + (bytes.length >> 9), 61);
  const costOf = (code: number): number => singles[KINDS[code] as number] as number;
  let units = 0;
  for (let from = 0; from < bytes.length; from += stretch) {
    const length = Math.min(stretch, bytes.length - from);
    // The byte that stands for a stretch has a scattered place in it, or a table would bias it.
    let at = from + ((Math.imul(from, 0x9e3779b1) >>> 8) % length);
    while (at > 0 && (bytes[at] as number) >> 6 === 0b10) at--;
    // The first two bytes of a longer character show its script, and how many bytes share its cost.
    const first = bytes[at] as number;
    const second = (bytes[at + 1] ?? 0) & 0x3f;
    if (first < 0x80) units += length * costOf(first);
    else if (first < 0xe0) units += (length * costOf(((first & 0x1f) << 6) | second)) / 2;
    else if (first < 0xf0) units += (length * costOf(((first & 0xf) << 12) | (second << 6))) / 3;
    else units += (length * costOf(HIGH_SURROGATE)) / 2;
  }
  return units / UNITS_PER_TOKEN;
}

/** The cost of a value written as JSON. Keys are mostly one word, so only their length is read. */
export function weighJson(value: unknown, costs: TokenCosts, depth = 0): number {
  if (typeof value === "string") return costs.value + weighText(value, costs);
  if (value === undefined || depth > MAX_DEPTH) return 0;
  if (typeof value !== "object" || value === null) return costs.value + 1;
  let cost = costs.value;
  if (Array.isArray(value)) {
    for (const item of value) cost += weighJson(item, costs, depth + 1);
  } else {
    for (const key in value) {
      cost += costs.key + key.length * costs.keyCharacter;
      cost += weighJson(value[key as keyof object], costs, depth + 1);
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
