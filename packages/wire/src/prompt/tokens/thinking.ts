import { fieldsOf, type JsonObject, listOf } from "../../json/values.ts";
import { hasRole, hasType } from "../blocks.ts";
import type { TokenCosts } from "./costs.ts";
import { weighText } from "./text.ts";

/** About this many characters of a signature are its envelope. The rest is encrypted thinking. */
const ENVELOPE = 350;

/**
 * The model reads its thinking from the signature. The block's text may be a summary or empty, so
 * it only counts where it is the larger.
 */
export function weighThinking(block: JsonObject, costs: TokenCosts): number {
  const { thinking, signature = block.data } = block;
  const hidden = typeof signature === "string" ? signature.length - ENVELOPE : 0;
  const shown = typeof thinking === "string" ? weighText(thinking, costs) : 0;
  return Math.max(shown, hidden * costs.encrypted);
}

/**
 * The index of the first message whose thinking the model reads. An older model reads only that of
 * the turn in progress, unless a context edit says how much to keep. A tool loop is one turn.
 */
export function firstWithThinking(
  messages: readonly unknown[],
  contextManagement: unknown,
  costs: TokenCosts,
): number {
  if (costs.keepsThinking) return 0;
  const edits = listOf(fieldsOf(contextManagement).edits);
  if (edits.some((edit) => hasType(edit, "clear_thinking_20251015"))) return 0;
  return messages.findLastIndex(startsTurn) + 1;
}

function startsTurn(message: unknown): boolean {
  return (
    hasRole(message, "user") &&
    !listOf(message.content).some((block) => hasType(block, "tool_result"))
  );
}
