import { exchange, text, thought } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const thinkingSignatureRequired: RuleDefinition = {
  id: "thinking-signature-required",
  summary: "A thinking block has its `signature`.",
  explanation:
    "A stream sends the signature last, in a `signature_delta`. Reasoning from another provider has none.",
  cure: "Send the block back exactly as it came, or leave it out.",
  failing: exchange([thought({ signature: undefined }), text("Noon.")], ["Thanks."]),
  passing: exchange([thought(), text("Noon.")], ["Thanks."]),
  claims: /^(missing|type) .*\.thinking\.signature$/,
};
