import { example } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

const EMAIL = /[\w.+-]@[a-z\d-]+(\.[a-z\d-]+)*\.[a-z]{2,}/i;

export const metadataUserId: RuleDefinition = {
  id: "metadata-user-id",
  summary: "`metadata.user_id` holds no email address.",
  explanation: "The API wants an id that does not identify a person.",
  cure: "Send a UUID or a hash.",
  failing: example({ metadata: { user_id: "someone@example.com" } }),
  passing: example({ metadata: { user_id: "5d41402abc4b2a76" } }),
  check({ params }, report) {
    if (EMAIL.test(params.metadata?.user_id ?? ""))
      report({
        at: ["metadata", "user_id"],
        message: "user_id appears to contain an email address. Send a UUID or a hash instead",
      });
  },
};
