import type { JsonObject } from "@zerolayer/wire/json";
import { exchange, text } from "../../examples.ts";
import { removeAt, setTo } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { valueAt } from "../../view/item.ts";

export const unknownBlockType: RuleDefinition = {
  id: "unknown-block-type",
  summary: "Every content block has a type that the API knows.",
  explanation:
    "A frequent cause is a stream delta that was stored as a block. `repair` removes a stray `input_json_delta` that holds no input, and makes a `text_delta` a text block. It converts OpenAI's parts, such as `image_url`.",
  cure: "Use one of the types listed. Store the finished message of a stream, not its events.",
  repairable: true,
  failing: exchange([{ type: "text_delta", text: "Noon." }], ["Thanks."]),
  passing: exchange([text("Noon.")], ["Thanks."]),
  claims: /^tag messages\..*content\.\d+$/,
  refine({ location, found }, request) {
    const at = location.slice(0, -1);
    const block = valueAt(request, at) as JsonObject;
    // The documentation tells callers to send these back, but no request type declares them.
    if (found === "connector_text")
      return {
        severity: "warning",
        message: "Answers may have this block, but requests do not declare it",
      };
    if (found === "text_delta" && typeof block.text === "string")
      return { fix: setTo(at, { type: "text", text: block.text }, "Made it a text block.") };
    if (found !== "input_json_delta" || (block.partial_json && block.partial_json !== "{}"))
      return undefined;
    return { fix: removeAt(at, "Removed a stream delta that holds nothing.") };
  },
};
