import { isObject, type JsonObject, parseJson } from "@zerolayer/wire";
import { exchange, toolResult, toolUse } from "../../examples.ts";
import { setTo } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { valueAt } from "../../view/item.ts";
import { isBlank } from "../../view/turns.ts";

function objectFor(input: unknown): [object: JsonObject, what: string] {
  if (
    input === undefined ||
    input === null ||
    isBlank(input) ||
    (Array.isArray(input) && input.length === 0)
  )
    return [{}, "Made the empty input an object."];
  // Some stores encode it twice.
  const parsed = parsedOrSame(parsedOrSame(input));
  if (isObject(parsed)) return [parsed, "Parsed the input's JSON text."];
  return [{ raw_input: input }, "Kept the input, which is no JSON object, under `raw_input`."];
}

function parsedOrSame(value: unknown): unknown {
  try {
    return typeof value === "string" ? parseJson(value) : value;
  } catch {
    return value;
  }
}

export const toolUseInputObject: RuleDefinition = {
  id: "tool-use-input-object",
  summary: "A call's `input` is an object.",
  explanation:
    "A stream delivers the input as JSON text, which is empty for a call without arguments. It must be parsed before it is stored.",
  cure: "Parse the JSON text, and use `{}` for no arguments.",
  repairable: true,
  failing: exchange([toolUse({ input: '{"zone":"UTC"}' })], [toolResult()]),
  passing: exchange([toolUse({ input: { zone: "UTC" } })], [toolResult()]),
  claims: /^(type|missing) .*tool_use\.input$/,
  refine: ({ location }, request) => ({
    fix: setTo(location, ...objectFor(valueAt(request, location))),
  }),
};
