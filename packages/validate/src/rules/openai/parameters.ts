// OpenAI's tools and request parameters, where the Messages API has one with the same meaning.

import { isObject, type JsonObject } from "@zerolayer/wire/json";
import { removeKey, setTo } from "../../repair/fixes.ts";
import type { Fix } from "../../rule.ts";
import type { Key } from "../../shape/fault.ts";
import { childOf, valueAt } from "../../view/item.ts";
import { isVacant } from "./messages.ts";

/** The values at which a parameter that the API lacks asks for nothing. */
const DEFAULTS = new Map<unknown, unknown>([
  ["n", 1],
  ["frequency_penalty", 0],
  ["presence_penalty", 0],
  ["logprobs", false],
  ["store", false],
  ["parallel_tool_calls", true],
]);

/** Parameters that change how OpenAI delivers or caches an answer, and never what the answer is. */
const HINTS = new Set(["stream_options", "prompt_cache_key", "prompt_cache_retention"]);
const EFFORTS = new Set<unknown>(["low", "medium", "high"]);

const CHOICES = new Map<unknown, string>([
  ["auto", "auto"],
  ["none", "none"],
  ["any", "any"],
  ["required", "any"],
]);

/** The fix for a function tool, with or without its `function` wrapper. */
export function toolFix(at: Key[], given: JsonObject): Fix | undefined {
  const { type: _type, function: wrapped, ...outer } = given;
  const { parameters, strict, ...rest } = { ...(isObject(wrapped) ? wrapped : {}), ...outer };
  const schema = parameters ?? { properties: {} };
  if (typeof rest.name !== "string" || !isObject(schema)) return undefined;
  if (parameters && rest.input_schema) return undefined;
  const input_schema = rest.input_schema ?? (schema.type ? schema : { type: "object", ...schema });
  return setTo(
    at,
    { ...rest, input_schema, ...(strict ? { strict } : {}) },
    "Wrote the function as a tool with an `input_schema`.",
  );
}

/** A `tool_choice` or `function_call` in the API's form, if it has one. */
export function choiceOf(given: unknown): JsonObject | undefined {
  const type = CHOICES.get(childOf(given, "type") ?? given);
  if (type) return { ...(isObject(given) ? given : {}), type };
  const name = valueAt(given, ["function", "name"]) ?? childOf(given, "name");
  return typeof name === "string" ? { type: "tool", name } : undefined;
}

/** The fix for a top-level field that the API does not have. */
export function parameterFix(field: string, request: JsonObject): Fix | undefined {
  const value = request[field];
  const moveTo = (target: Key[], moved: unknown): Fix | undefined => {
    const parent = target.length > 1 ? (request[target[0] as Key] ?? {}) : request;
    const existing = valueAt(request, target) ?? moved;
    if (moved === undefined || existing !== moved || !isObject(parent)) return undefined;
    return (draft) => {
      draft.set(target, moved);
      draft.set([field], undefined);
      return `Moved \`${field}\` to \`${target.join(".")}\`.`;
    };
  };

  if (isVacant(value) || DEFAULTS.get(field) === value || HINTS.has(field))
    return removeKey([field]);
  switch (field) {
    case "max_completion_tokens":
    case "max_output_tokens":
      return moveTo(["max_tokens"], value);
    case "stop":
      return moveTo(["stop_sequences"], typeof value === "string" ? [value] : value);
    case "user":
    case "safety_identifier":
      return moveTo(["metadata", "user_id"], value);
    case "reasoning_effort":
      return moveTo(["output_config", "effort"], EFFORTS.has(value) ? value : undefined);
    case "instructions":
      return moveTo(["system"], value);
    case "input":
      return moveTo(
        ["messages"],
        Array.isArray(value) ? value : [{ role: "user", content: value }],
      );
    case "modalities":
      return String(value) === "text" ? removeKey([field]) : undefined;
    case "functions":
      if (!Array.isArray(value)) return undefined;
      return moveTo(
        ["tools"],
        value.map((each) => ({ type: "function", function: each })),
      );
    case "function_call":
      return moveTo(["tool_choice"], choiceOf(value));
    case "response_format": {
      if (childOf(value, "type") === "text") return removeKey([field]);
      const schema = valueAt(value, ["json_schema", "schema"]);
      if (!isObject(schema)) return undefined;
      const description = valueAt(value, ["json_schema", "description"]);
      if (description && schema.description) return undefined;
      return moveTo(["output_config", "format"], {
        type: "json_schema",
        schema: description ? { ...schema, description } : schema,
      });
    }
    case "parallel_tool_calls": {
      const choice = choiceOf(request.tool_choice ?? "auto");
      if (value !== false || !choice || request.function_call) return undefined;
      if (choice.type === "none" || !(request.tools ?? request.functions))
        return removeKey([field]);
      return (draft) => {
        draft.set(["tool_choice"], { ...choice, disable_parallel_tool_use: true });
        draft.set([field], undefined);
        return "Set `tool_choice.disable_parallel_tool_use` in its place.";
      };
    }
    default:
      return undefined;
  }
}
