import { counted, visible } from "@zerolayer/wire";
import { type CacheAdvice, describeMiss } from "@zerolayer/wire/cache";
import { formatDollars, type Money } from "@zerolayer/wire/prices";
import type { Result, Row } from "./analyse.ts";

const PLACES: Record<CacheAdvice["markers"][number]["role"], string> = {
  tools: "the last tool",
  system: "the end of the system prompt",
  previous_turn: "the last block before the latest answer",
  before_question: "the block before the first question",
  conversation: "the last block of the conversation",
};

export function asJson({ rows }: Result): string {
  const requests = rows.map(({ readTokens, writeTokens, miss }) => ({
    read_tokens: readTokens,
    write_tokens: writeTokens,
    miss: miss ? { reason: miss.reason, path: miss.path } : null,
  }));
  // A path may hold a user's key, and JSON leaves some control characters as they are.
  return `${visible(JSON.stringify({ requests }))}\n`;
}

export function asText({ rows, advice }: Result): string {
  const lines = rows.flatMap((row, index) => {
    const { file, line, miss } = row;
    const details = miss ? describeMiss(miss, `#${miss.earlier + 1}`) : [];
    return [
      `#${index + 1} ${file}:${line}  ${useOf(row)}`,
      ...details.map((detail, at) => (at === 0 ? `  miss: ${detail}` : `    ${detail}`)),
    ];
  });
  return `${[...lines, "", totalsOf(rows), ...adviceOf(advice)].map(visible).join("\n")}\n`;
}

/** What to say beside either format, if some requests may have missed unseen. */
export function warningOf({ rows }: Result): string | undefined {
  const count = rows.filter(({ skipped }) => skipped === "incomplete").length;
  if (count === 0) return undefined;
  return `warning: Misses cannot be found in ${counted(count, "request")} whose whole prompt is not in the input, as in a transcript or a thread.\n`;
}

function useOf({ readTokens, writeTokens, estimated, skipped }: Row): string {
  if (skipped === "refused") return "refused";
  if (skipped && estimated) return "unknown";
  const [read, written] = [readTokens, writeTokens].map((each) => each.toLocaleString("en-US"));
  return `read ${read}, wrote ${written} (${estimated ? "estimated" : "recorded"})`;
}

function totalsOf(rows: Row[]): string {
  const misses = rows.flatMap(({ miss }) => miss ?? []);
  const skipped = rows.filter((row) => row.skipped).length;
  const requests = counted(rows.length, "request") + (skipped ? `, ${skipped} not compared` : "");
  if (skipped === rows.length) return `${requests}.`;
  if (misses.length === 0) return `${requests}, no misses.`;
  const avoidable = misses.filter((miss) => miss.avoidable).length;
  const priced = misses.flatMap(({ lost }) => lost ?? []);
  const unpriced = misses.length - priced.length;
  const losses = [
    priced.length > 0 && `an estimated ${dollars(priced.reduce((sum, lost) => sum + lost))}`,
    unpriced > 0 && `an unpriced amount in ${counted(unpriced, "request")}`,
  ];
  const lost = losses.filter(Boolean).join(", and ");
  return `${requests}, ${misses.length} missed, ${avoidable} avoidably. Lost: ${lost}.`;
}

function adviceOf({ markers, saving, unpricedModels }: CacheAdvice): string[] {
  if (markers.length === 0) return [];
  const unpriced = unpricedModels.join(", ");
  return [
    "",
    "`cache: auto` would add markers on:",
    ...markers.map(({ role, path, request }) => `  ${PLACES[role]} (${path} in #${request + 1})`),
    ...(unpriced && saving === 0n ? [] : [effectOf(saving)]),
    ...(unpriced ? [`The saving is unpriced for ${unpriced}.`] : []),
  ];
}

function effectOf(saving: Money): string {
  const amount = dollars(saving < 0n ? -saving : saving);
  if (amount === dollars(0n)) return "On these requests that would save nothing.";
  return saving > 0n
    ? `That would save an estimated ${amount} on these requests.`
    : `On these requests that would cost an estimated ${amount} more, as too little is read again.`;
}

function dollars(amount: Money): string {
  return `$${formatDollars(amount, 4)}`;
}
