import type { Draft } from "../../repair/draft.ts";
import { putFirst } from "../../repair/fixes.ts";
import { type Item, pathOf, slotOf } from "../../view/item.ts";
import type { PairedCall } from "../../view/pairing.ts";

/** The API's words for a call that it sees no result for, whatever the reason. */
export function unanswered(ids: string[]): string {
  return `\`tool_use\` ids were found without \`tool_result\` blocks immediately after: ${ids.join(", ")}. Each \`tool_use\` block must have a corresponding \`tool_result\` block in the next message.`;
}

/** The API names the message that should hold the result, if there is one. */
export function answerPath({ turn, next }: PairedCall): string {
  return pathOf(next?.messages[0] ?? (turn.messages.at(-1) as Item));
}

/** Puts results at the front of the turn that has to answer a call, which it adds if need be. */
export function putResults(draft: Draft, { turn, next }: PairedCall, results: unknown[]): void {
  if (next?.role === "user") for (const result of results) putFirst(draft, next, result);
  else draft.insert(slotOf(turn.messages.at(-1) as Item, 1), { role: "user", content: results });
}
