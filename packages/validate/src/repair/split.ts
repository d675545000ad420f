import type { MessageParam } from "@zerolayer/schema/beta";
import type { Fix } from "../rule.ts";
import { childOf, type Item, slotOf } from "../view/item.ts";

/** Cuts an assistant message into several, so that each run of results is a user message. */
export function splitAtResults(message: Item<MessageParam>): Fix {
  return (draft) => {
    let part: { role: string; content: unknown[] } | undefined;
    for (const block of message.value.content as unknown[]) {
      const role = childOf(block, "type") === "tool_result" ? "user" : "assistant";
      if (part?.role !== role) {
        part = { role, content: [] };
        draft.insert(slotOf(message), part);
      }
      part.content.push(block);
    }
    draft.remove(slotOf(message));
    return "Moved the message's results into user messages, in the same order.";
  };
}
