// Converts a request in OpenAI's format, one shape fault at a time.
//
// - `tool_calls`, `function_call`, `function_call_output` and the roles `tool` and `function`
//   become `tool_use` and `tool_result` blocks. The role `developer` becomes `system`.
// - `image_url`, `input_image`, `file`, `input_file` and `document_url` become image and document
//   blocks. A `data:` URL becomes a base64 source.
// - `refusal`, `annotations`, `name` and readable reasoning become text in the message.
// - `function` tools, `functions`, `tool_choice` and `parallel_tool_calls` become `tools` and
//   `tool_choice`.
// - `max_completion_tokens`, `stop`, `user` and `instructions` become `max_tokens`,
//   `stop_sequences`, `metadata.user_id` and `system`. `reasoning_effort` and a `response_format`
//   with a schema go into `output_config`.
// - `stream_options`, `prompt_cache_key`, nulls and defaults such as `n: 1` are removed. So are
//   encrypted reasoning, `extra_content` and `provider_specific_fields`, which counts as a loss of
//   content.

import { isObject } from "@zerolayer/wire/json";
import { removeAt, removeKey, setTo } from "../../repair/fixes.ts";
import type { Fix } from "../../rule.ts";
import type { Fault } from "../../shape/fault.ts";
import { valueAt } from "../../view/item.ts";
import { partFix, sourcesOf } from "./blocks.ts";
import { fieldFix, isVacant, itemFix } from "./messages.ts";
import { choiceOf, parameterFix, toolFix } from "./parameters.ts";

/** OpenAI takes null for any other parameter, and means by it that the parameter is not set. */
const REQUIRED = new Set(["model", "messages", "max_tokens"]);

/** The fix for a shape fault that comes from one of OpenAI's forms, whichever rule reports it. */
export function openAiFix({ kind, location: at }: Fault, request: unknown): Fix | undefined {
  const holderAt = at.slice(0, -1);
  const holder = valueAt(request, holderAt);
  const key = at.at(-1) as string;
  if (!isObject(holder)) return undefined;
  if (kind === "extra" && at.length === 1) return parameterFix(key, holder);

  if (kind === "type" && at.length === 1 && holder[key] === null && !REQUIRED.has(key))
    return removeKey(at);
  if (at[0] === "tool_choice" && (kind === "tag" || (kind === "type" && at.length === 1))) {
    const given = valueAt(request, ["tool_choice"]);

    const choice = choiceOf(given);
    return choice && setTo(["tool_choice"], choice, `Made it a choice of type "${choice.type}".`);
  }
  if (at[0] === "tools" && at.length === 3) {
    const isFunction =
      kind === "tag"
        ? holder.type === "function"
        : kind === "extra" && !holder.type && (key === "parameters" || key === "function");
    return isFunction ? toolFix(holderAt, holder) : undefined;
  }

  if (at[0] !== "messages") return undefined;
  if (at.length === 3) {
    if (kind === "extra") return fieldFix(at, holder);
    const isSilent =
      key === "content" && holder.role === "assistant" && Object.keys(holder).length === 1;
    if (isSilent && kind === "missing") return removeAt(holderAt, "Removed the empty message.");
    return key === "role"
      ? itemFix(holderAt, holder, valueAt(request, ["messages"]) as unknown[])
      : undefined;
  }
  if (kind === "tag" && at.at(-3) === "content") return partFix(holderAt, holder);
  if (kind !== "extra" || holder.type !== "text") return undefined;
  const value = holder[key];
  if (isVacant(value)) return removeKey(at);
  if (key !== "annotations" || !Array.isArray(value)) return undefined;
  return (draft) => {
    draft.set([...holderAt, "text"], `${holder.text ?? ""}\n\n${sourcesOf(value)}`);
    draft.set(at, undefined);
    return "Listed the annotations' sources as text.";
  };
}
