// OpenAI's messages, as those of the Messages API. Other rules then mend their ids and inputs.

import { isObject, type JsonObject } from "@zerolayer/wire/json";
import { removeAt, removeKey, setTo } from "../../repair/fixes.ts";
import type { Fix } from "../../rule.ts";
import type { Key } from "../../shape/fault.ts";
import { childOf } from "../../view/item.ts";
import { sourcesOf } from "./blocks.ts";

/** `fix --write` keeps a backup after a change with this message. */
export const VENDOR_DATA_REMOVED = "Removed data that only another vendor reads.";

const text = (said: string): JsonObject => ({ type: "text", text: said });

/** The older `function_call` has no id, so a call and its result take one from the call's place. */
const idOf = (name: unknown, index: number): string => `call_${name}_${index}`;

/** A call, whether its name and arguments stand in it or under `function` or `custom`. */
function toolUseOf(id: unknown, given: unknown): JsonObject | undefined {
  const call = childOf(given, "function") ?? childOf(given, "custom") ?? given;
  const name = childOf(call, "name");
  if (typeof id !== "string" || typeof name !== "string") return undefined;
  const input = childOf(call, "arguments") ?? childOf(call, "args") ?? childOf(call, "input");
  return { type: "tool_use", id, name, input };
}

/** How far back a result looks for its call, which keeps the cost linear. */
const MAX_PARALLEL_CALLS = 128;

const CALL_FIELDS = new Set(["tool_calls", "function_call"]);
const SPOKEN_FIELDS = new Set(
  "name refusal annotations thinking_blocks reasoning reasoning_content reasoning_details".split(
    " ",
  ),
);

/** Fields in which a provider or a gateway keeps its own data, such as Gemini's thought signatures. */
const VENDOR_FIELDS = new Set<unknown>(["provider_specific_fields", "extra_content", "phase"]);

/** The readable text in the parts of a model's reasoning. The rest is encrypted for its own vendor. */
function reasoningOf(parts: unknown): string {
  return (Array.isArray(parts) ? parts : [])
    .map((part) => childOf(part, "text") ?? childOf(part, "summary"))
    .filter((each) => typeof each === "string")
    .join("\n");
}

/** Whether a value holds nothing, as the fields that an SDK writes into every message do. */
export function isVacant(value: unknown): boolean {
  if (value === null || value === "") return true;
  if (Array.isArray(value)) return value.length === 0;
  return isObject(value) && Object.values(value).every(isVacant);
}

/** The fix for the field of a message at `at`. What the field says moves into `content`. */
export function fieldFix(at: Key[], message: JsonObject): Fix | undefined {
  const field = at[2] as string;
  const { role, content, [field]: value } = message;
  if (isVacant(value)) return removeKey(at);
  if (content && typeof content !== "string" && !Array.isArray(content)) return undefined;
  const end = Array.isArray(content) ? content.length : Number(Boolean(content));
  const move = (index: number, blocks: unknown[], said: string): Fix | undefined => {
    if (blocks.includes(undefined)) return undefined;
    return (draft) => {
      for (const block of blocks) draft.insert([...at.slice(0, 2), "content", index], block);
      draft.set(at, undefined);
      return said;
    };
  };

  if (field === "name" && typeof value === "string")
    return move(0, [text(`[From ${value}]`)], "Moved the speaker's name into the text.");
  if (field === "cache_control" && end > 0) return markerFix(at, content, value);
  if (field === "type" && value === "message") return removeKey(at);
  if (field === "status" && value === "completed") return removeKey(at);
  if (role !== "assistant") return undefined;
  if (VENDOR_FIELDS.has(field)) return setTo(at, undefined, VENDOR_DATA_REMOVED);
  if (field === "prefix" && value === false) return removeKey(at);
  // Calls must end the message, so they wait for the round after the other fields have moved.
  if (
    CALL_FIELDS.has(field) &&
    Object.keys(message).some(
      (other) => SPOKEN_FIELDS.has(other) && fieldFix([...at.slice(0, 2), other], message),
    )
  )
    return undefined;
  switch (field) {
    case "tool_calls": {
      if (!Array.isArray(value)) return undefined;
      const calls = value.map((call, index) =>
        toolUseOf(childOf(call, "id") ?? idOf(index, at[1] as number), call),
      );
      return move(end, calls, "Made the calls `tool_use` blocks.");
    }
    case "function_call": {
      const call = toolUseOf(idOf(childOf(value, "name"), at[1] as number), value);
      return move(end, [call], "Made the call a `tool_use` block.");
    }
    case "refusal":
      if (typeof value !== "string") return undefined;
      return move(end, [text(value)], "Made the refusal a text block.");
    case "annotations":
      if (!Array.isArray(value)) return undefined;
      return move(end, [text(sourcesOf(value))], "Listed the annotations' sources as text.");
    case "thinking_blocks":
      return Array.isArray(value) ? move(0, value, "Moved the blocks into `content`.") : undefined;
    case "reasoning_details": {
      // OpenRouter repeats `reasoning` here, in parts.
      const reasoning = message.reasoning || message.reasoning_content ? "" : reasoningOf(value);
      return reasoning
        ? move(0, [text(`[Reasoning]\n${reasoning}`)], "Kept the unsigned reasoning as text.")
        : setTo(at, undefined, VENDOR_DATA_REMOVED);
    }
    case "reasoning":
    case "reasoning_content": {
      if (typeof value !== "string") return undefined;
      const signed = Array.isArray(message.thinking_blocks) ? message.thinking_blocks : [];
      return signed.map((block) => childOf(block, "thinking") ?? "").join("") === value
        ? move(0, [], "Removed a copy of the text in `thinking_blocks`.")
        : move(0, [text(`[Reasoning]\n${value}`)], "Kept the unsigned reasoning as text.");
    }
    default:
      return undefined;
  }
}

/** Gateways take a cache marker on a message, where the API takes it on the message's last block. */
function markerFix(at: Key[], content: unknown, cache_control: unknown): Fix | undefined {
  const blocks = typeof content === "string" ? [text(content)] : (content as unknown[]);
  const last = blocks.at(-1);
  if (!isObject(last)) return undefined;
  return (draft) => {
    const contentAt = [...at.slice(0, 2), "content"];
    if (typeof content === "string") draft.set(contentAt, blocks);
    draft.set(
      [...contentAt, blocks.length - 1, "cache_control"],
      last.cache_control ?? cache_control,
    );
    draft.set(at, undefined);
    return "Moved the marker to the message's last block.";
  };
}

/**
 * The id of the call that a result without one answers. Ollama's and other local histories pair
 * them by their order, so the nth result after an assistant message answers its nth call.
 */
function idByOrder(messages: unknown[], index: number): unknown {
  let caller = index - 1;
  while (childOf(messages[caller], "role") === "tool" && index - caller <= MAX_PARALLEL_CALLS)
    caller--;
  const nth = index - caller - 1;
  const { tool_calls, content } = isObject(messages[caller])
    ? (messages[caller] as JsonObject)
    : ({} as JsonObject);
  const calls = Array.isArray(tool_calls)
    ? tool_calls
    : [content].flat().filter((block) => childOf(block, "type") === "tool_use");
  return calls[nth] && (childOf(calls[nth], "id") ?? idOf(nth, caller));
}

/** The fix for a message with the role `tool` or `function`, or for an item without a role. */
export function itemFix(at: Key[], item: JsonObject, messages: unknown[]): Fix | undefined {
  const replace =
    (role: string, block: JsonObject, used: string[]): Fix =>
    (draft) => {
      // The message is edited in place, so that a field which is not understood stays to be seen.
      for (const key of used) draft.set([...at, key], undefined);
      draft.set([...at, "role"], role);
      draft.set([...at, "content"], [block]);
      return `Made it a \`${block.type}\` block with the role "${role}".`;
    };
  const result = (id: unknown, content: unknown, used: string[]): Fix | undefined => {
    if (typeof id !== "string") return undefined;
    const block: JsonObject = { type: "tool_result", tool_use_id: id, content };
    const moved = ["is_error", "cache_control"].filter((key) => item[key]);
    for (const key of moved) block[key] = item[key];
    return replace("user", block, [...used, "name", "id", "is_error", "cache_control"]);
  };

  if (item.role === "tool")
    return result(item.tool_call_id ?? idByOrder(messages, at[1] as number), item.content, [
      "tool_call_id",
      "tool_name",
    ]);
  if (item.role === "function" && typeof item.name === "string")
    return result(idOf(item.name, (at[1] as number) - 1), item.content, []);
  if (item.role !== undefined) return undefined;
  if (item.type === "reasoning") {
    const reasoning = reasoningOf(item.content) || reasoningOf(item.summary);
    return reasoning
      ? setTo(
          at,
          { role: "assistant", content: [text(`[Reasoning]\n${reasoning}`)] },
          "Kept the unsigned reasoning as text.",
        )
      : removeAt(at, VENDOR_DATA_REMOVED);
  }
  if (item.content !== undefined) return undefined;
  if (item.type === "function_call_output" || item.type === "custom_tool_call_output")
    return result(item.call_id, item.output, ["type", "call_id", "output"]);
  const isCall = item.type === "function_call" || item.type === "custom_tool_call";
  const call = isCall ? toolUseOf(item.call_id, item) : undefined;
  return (
    call && replace("assistant", call, ["type", "call_id", "name", "arguments", "input", "id"])
  );
}
