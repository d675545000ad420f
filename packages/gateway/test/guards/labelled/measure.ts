// Prints the detectors' misses and false alarms on the labelled sets:
//   npx tsx --conditions @zerolayer/source packages/gateway/test/guards/labelled/measure.ts
import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { guard, PII, redact } from "../support.ts";

const LABEL = /⟦(\w+):(.*?)⟧/g;
const PLACEHOLDER = /\[(?:EMAIL|PHONE|CARD|IBAN|NATIONAL_ID|IP_ADDRESS)\]/g;

/**
 * A value is missed unless all of it is replaced, under whatever name. A false alarm is a text with
 * no value in which something is replaced, or one with values that loses more than those.
 */
export function measure(name) {
  const lines = readFileSync(new URL(`${name}.txt`, import.meta.url), "utf8").split(/\r?\n/);
  const result = { values: {}, missed: [], clean: 0, falseAlarms: [], overreach: [] };
  for (const line of lines.filter((each) => each && !each.startsWith("#"))) {
    const text = line.replace(LABEL, "$2");
    const kept = keptOf(text, redact([guard({ detect: PII })], [text]).text);
    let rest = kept;
    let marks = 0;
    for (const { 1: kind, 2: value, index } of line.matchAll(LABEL)) {
      const at = index - marks;
      marks += kind.length + 3;
      result.values[kind] = (result.values[kind] ?? 0) + 1;
      if (/[^\0]/.test(kept.slice(at, at + value.length))) result.missed.push({ kind, value });
      rest = rest.slice(0, at) + value + rest.slice(at + value.length);
    }
    if (marks === 0) result.clean++;
    if (rest !== text) (marks === 0 ? result.falseAlarms : result.overreach).push(text);
  }
  return result;
}

/** The text, with a NUL for each character that was replaced. */
function keptOf(text, redacted) {
  const literals = redacted.split(PLACEHOLDER).map((part) => part.replace(/[^\w\s]/g, "\\$&"));
  const { indices } = new RegExp(`^${literals.join("(.+?)")}$`, "d").exec(text);
  const isGone = (at) => indices.slice(1).some(([from, to]) => at >= from && at < to);
  return text.replace(/./g, (char, at) => (isGone(at) ? "\0" : char));
}

if (process.argv[1] === fileURLToPath(import.meta.url)) {
  for (const name of process.argv.length > 2
    ? process.argv.slice(2)
    : ["first", "second", "third"]) {
    console.log(name, measure(name));
  }
}
