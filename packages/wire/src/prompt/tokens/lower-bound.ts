// A count that the real one cannot plausibly be below. It leaves out all that the API may drop or
// that we cannot measure (thinking, images, PDFs, server tools), and takes a low figure for the rest.
import { fieldsOf, listOf } from "../../json/values.ts";
import { MAX_DEPTH } from "../../protocol/limits.ts";
import { sinceCompaction } from "./compaction.ts";
import type { TokenCosts } from "./costs.ts";
import { weighText } from "./text.ts";

/** No measured estimate of a text was this many times its real count (docs/reference/tokens.md). */
const MARGIN = 2;
/** Tokens do not span words. The figure is below 1 to allow for exceptions. */
const PER_WORD = 0.9;
/** Indentation and ruled lines, of which one token can hold dozens of characters. */
const PADDING = /[\s\-=_*#.~\u2500-\u259f]{4,64}/g;

export function countAtLeast(request: unknown, costs: TokenCosts): number {
  const { system, messages, context_management, compaction } = fieldsOf(request);
  // With either of these, the API may clear or summarise any part of the prompt before it counts.
  if (context_management || compaction) return 0;
  let cost = weighPlainText(system, costs, 0);
  for (const message of sinceCompaction(listOf(messages))) {
    const { content, clear_at } = fieldsOf(message);
    if (clear_at !== "next_user_message") cost += weighPlainText(content, costs, 0);
  }
  return Math.floor(cost);
}

function weighPlainText(content: unknown, costs: TokenCosts, depth: number): number {
  if (typeof content === "string") return weighAtLeast(content, costs);
  if (depth > MAX_DEPTH) return 0;
  let cost = 0;
  for (const block of listOf(content))
    cost += weighPlainText(plainContentOf(block), costs, depth + 1);
  return cost;
}

function weighAtLeast(text: string, costs: TokenCosts): number {
  let words = 0;
  for (const wordStart = /\s\p{L}/gu; wordStart.test(text); ) words++;
  return Math.max(words * PER_WORD, weighText(text.replace(PADDING, " "), costs) / MARGIN);
}

/** The string or the blocks in a block that the model is sure to read. */
function plainContentOf(block: unknown): unknown {
  const { type, text, content, source } = fieldsOf(block);
  if (type === "text") return text;
  if (type === "tool_result" || type === "search_result") return content;
  if (type !== "document") return undefined;
  const document = fieldsOf(source);
  return document.type === "text" ? document.data : document.content;
}
