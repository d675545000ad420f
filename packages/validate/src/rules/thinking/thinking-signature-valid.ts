import { exchange, text, thought } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate, pathOf } from "../../view/item.ts";
import { isBlank } from "../../view/turns.ts";

export const thinkingSignatureValid: RuleDefinition = {
  id: "thinking-signature-valid",
  summary: "A thinking block goes back with the signature that it came with.",
  explanation:
    "Only the API can tell whether a signature is genuine, so the checker reports just one that is empty. `repair` and `trim` warn under this rule when they change what precedes thinking on a model that binds it.",
  cure: "Keep the `signature_delta` of a stream, and send the block back unchanged.",
  failing: exchange([thought({ signature: "" }), text("Noon.")], ["Thanks."]),
  passing: exchange([thought(), text("Noon.")], ["Thanks."]),
  check({ blocks }, report) {
    for (const item of blocks.of("thinking")) {
      if (isBlank(item.value.signature))
        report({
          at: locate(item, "signature"),
          path: pathOf(item),
          message: "Invalid `signature` in `thinking` block",
        });
    }
    for (const item of blocks.of("redacted_thinking")) {
      if (isBlank(item.value.data))
        report({
          at: locate(item, "data"),
          path: pathOf(item),
          message: "Invalid `data` in `redacted_thinking` block",
        });
    }
  },
};
