import { exchange, text } from "../../examples.ts";
import { removeKey } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { valueAt } from "../../view/item.ts";
import { toolCallsFix } from "./tool-calls-fix.ts";

/** What SDKs and stream readers leave on a block. None of it is content. */
const LEFTOVERS = new Set<unknown>(["index", "parsed", "parsed_output", "partial_json"]);

export const extraFields: RuleDefinition = {
  id: "extra-fields",
  summary: "An object has only the fields that the API declares.",
  explanation:
    "The API refuses an unknown field and never ignores one. `repair` removes those in messages that are null, or that an SDK left behind, such as `parsed_output`. It turns `tool_calls` into blocks.",
  cure: "Remove the field, or use the API's name for it.",
  repairable: true,
  failing: exchange([text("Noon.", { parsed_output: null })], ["Thanks."]),
  passing: exchange([text("Noon.")], ["Thanks."]),
  claims: /^extra /,
  refine({ location: at, path, found }, request) {
    const isLeftover = LEFTOVERS.has(found) || valueAt(request, at) === null;
    const inThinking = path.at(-2) === "thinking" || path.at(-2) === "redacted_thinking";
    if (at[0] !== "messages" || inThinking) return undefined;
    if (isLeftover) return { fix: removeKey(at) };
    return found === "tool_calls" && at.length === 3
      ? { fix: toolCallsFix(at, request) }
      : undefined;
  },
};
