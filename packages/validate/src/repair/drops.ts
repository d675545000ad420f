// The edits that lose content. `repair` never makes them: the user or the API's error asks for them.

import { isObject, type JsonObject } from "@zerolayer/wire/json";
import { isThinking } from "@zerolayer/wire/prompt";
import { imageMediaTypeMatches } from "../rules/media/image-media-type-matches.ts";
import { pdfValid } from "../rules/media/pdf-valid.ts";
import { orphanServerToolResult } from "../rules/pairing/orphan-server-tool-result.ts";
import { thinkingSignatureValid } from "../rules/thinking/thinking-signature-valid.ts";
import { toolReferenceKnown } from "../rules/tools/tool-reference-known.ts";
import type { Key } from "../shape/fault.ts";
import { childOf } from "../view/item.ts";
import { indexesOf } from "./api-error.ts";
import type { Draft } from "./draft.ts";
import { goneToolNote } from "./fixes.ts";
import type { Change } from "./repair.ts";

export interface Placed {
  value: JsonObject;
  at: Key[];
}

function membersOf(list: unknown, at: Key[]): Placed[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((value, index) => (isObject(value) ? { value, at: [...at, index] } : []));
}

const contentOf = ({ value, at }: Placed): Placed[] => membersOf(value.content, [...at, "content"]);
const messagesOf = (draft: Draft): Placed[] => membersOf(draft.get(["messages"]), ["messages"]);

/** Every block of the conversation, with those inside tool results. */
export function blocksOf(draft: Draft): Placed[] {
  return messagesOf(draft)
    .flatMap(contentOf)
    .flatMap((block) => [block, ...contentOf(block)]);
}

/** Whether a place is the one that an error's indexes name, or lies inside it. */
export function isWithin({ at }: Placed, indexes: number[]): boolean {
  const own = indexesOf(at);
  return indexes.every((index, depth) => own[depth] === index);
}

function changeAt(location: Key[], rule: { id: string }, message: string): Change {
  return { rule: rule.id, path: location.join("."), location, message };
}

/** Drops the thinking from message `from` on, and each message that holds nothing else. */
export function dropThinking(draft: Draft, from = 0): Change[] {
  const changes: Change[] = [];
  const note = (at: Key[]): number =>
    changes.push(changeAt(at, thinkingSignatureValid, "Dropped the thinking."));
  for (const message of messagesOf(draft)) {
    if ((message.at[1] as number) < from) continue;
    const { value, at } = message;
    const thoughts = contentOf(message).filter((block) => isThinking(block.value));
    for (const thought of thoughts) {
      draft.remove(thought.at);
      note(thought.at);
    }
    if (thoughts.length > 0 && thoughts.length === childOf(value.content, "length")) {
      if (!value.tool_calls) draft.remove(at);
    }
    // Gateways that speak OpenAI's format keep thinking in these fields.
    for (const field of [
      "thinking_blocks",
      "reasoning_content",
      "reasoning",
      "reasoning_details",
    ]) {
      if (!value[field]) continue;
      draft.set([...at, field], undefined);
      note([...at, field]);
    }
  }
  return changes;
}

/** Puts a note in the place of an image or a document that the API cannot read. */
export function dropMedia(draft: Draft, { at }: Placed, kind: "image" | "document"): Change[] {
  draft.set(at, { type: "text", text: `[${kind} removed: the API could not read it]` });
  const rule = kind === "image" ? imageMediaTypeMatches : pdfValid;
  return [changeAt(at, rule, `Dropped the ${kind}, and left a note in its place.`)];
}

/** Turns web searches into text, since their encrypted parts are good for one account only. */
export function dropSearches(draft: Draft): Change[] {
  return blocksOf(draft).flatMap((block) => {
    const { value, at } = block;
    const replace = (text: string): Change => {
      draft.set(at, { type: "text", text });
      return changeAt(
        at,
        orphanServerToolResult,
        "Kept the web search as text, without its pages.",
      );
    };
    if (value.type === "server_tool_use" && value.name === "web_search")
      return replace(`[Web search] ${childOf(value.input, "query") ?? ""}`);
    if (value.type !== "web_search_tool_result") return [];
    const found = contentOf(block).map((each) => `${each.value.title} ${each.value.url}`);
    return replace(["[Web search results]", ...found].join("\n"));
  });
}

/** Takes a tool out of the results of earlier tool searches. */
export function dropToolReferences(draft: Draft, name: string): Change[] {
  const isGone = ({ value }: Placed): boolean =>
    value.type === "tool_reference" && value.tool_name === name;
  return blocksOf(draft).flatMap((block) => {
    const list = [...block.at, "content", "tool_references"];
    const listed = membersOf(childOf(block.value.content, "tool_references"), list).filter(isGone);
    for (const { at } of listed) draft.remove(at);
    if (isGone(block)) draft.set(block.at, goneToolNote(name));
    return (isGone(block) ? [block] : listed).map(({ at }) =>
      changeAt(at, toolReferenceKnown, `Dropped the reference to ${name}.`),
    );
  });
}
