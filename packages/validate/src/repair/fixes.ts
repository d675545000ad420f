// The edits that several rules share.

import type {
  MessageParam,
  TextBlockParam,
  ToolResultBlockParam,
  ToolResultContentBlock,
} from "@zerolayer/schema/beta";
import { digitsAt, stringifyReplacing } from "@zerolayer/wire/json";
import type { Fix } from "../rule.ts";
import type { Key } from "../shape/fault.ts";
import { type Item, slotOf, valueAt } from "../view/item.ts";
import type { Turn } from "../view/turns.ts";
import type { Draft } from "./draft.ts";

export function setTo(at: Key[], value: unknown, message: string): Fix {
  return (draft) => {
    draft.set(at, value);
    return message;
  };
}

export function removeKey(at: Key[]): Fix {
  return setTo(at, undefined, `Removed \`${at.at(-1)}\`.`);
}

/** Takes the member at a place out of its list. */
export function removeAt(slot: Key[], message: string): Fix {
  return (draft) => {
    draft.remove(slot);
    return message;
  };
}

export function removeItem(item: Item, message: string): Fix {
  return removeAt(slotOf(item), message);
}

/** Removes a block. An assistant or system message that has no other goes with it. */
export function removeBlock(item: Item, message: string): Fix {
  const parent = item.parent as Item<MessageParam>;
  const { role, content } = parent.value;
  return removeItem(
    role !== "user" && (item.bare || content?.length === 1) ? parent : item,
    message,
  );
}

/** Puts a block before all others in a turn. */
export function putFirst(draft: Draft, turn: Turn, block: unknown): void {
  draft.insert([...slotOf(turn.messages[0]), "content", 0], block);
}

/** JSON text with every digit kept. It is undefined for what JSON cannot hold. */
export function jsonOf(
  value: unknown,
  replacer: (key: string, value: unknown) => unknown = (_key, item) => item,
): string | undefined {
  try {
    return stringifyReplacing(value, replacer);
  } catch {
    return undefined;
  }
}

/** The same for the value at a place. Only its holder knows the digits of a bare number. */
export function jsonAt(request: unknown, at: Key[]): string | undefined {
  const holder = valueAt(request, at.slice(0, -1)) as object;
  return digitsAt(holder, at.at(-1) as Key) ?? jsonOf(valueAt(request, at));
}

/** Turns a result into plain blocks, so that what it says stays in the conversation. */
export function demoteResult(result: Item<ToolResultBlockParam>): Fix {
  return (draft) => {
    const { tool_use_id, content, is_error, status } = result.value;
    const heading = `[${is_error || status === "failed" ? "Error from" : "Result of"} tool call ${tool_use_id}]`;
    const blocks = Array.isArray(content)
      ? [{ type: "text", text: heading }, ...content.map(asMessageBlock)]
      : [{ type: "text", text: content ? `${heading}\n${content}` : heading }];
    draft.remove(slotOf(result));
    for (const block of blocks) draft.insert(slotOf(result), block);
    return `Turned the result for ${tool_use_id} into text.`;
  };
}

export function asMessageBlock(block: ToolResultContentBlock): unknown {
  const onlyInResults = block.type === "tool_reference" || block.type === "browser_state";
  return onlyInResults ? { type: "text", text: jsonOf(block) } : block;
}

/** The text block that takes the place of a reference to a tool that is no longer declared. */
export function goneToolNote(name: unknown): TextBlockParam {
  return { type: "text", text: `[The tool ${name} is no longer available]` };
}
