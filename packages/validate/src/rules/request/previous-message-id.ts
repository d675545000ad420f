import { example } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const previousMessageId: RuleDefinition = {
  id: "previous-message-id",
  summary: "Cache diagnostics name an answer by an id that starts with `msg_`.",
  explanation:
    "A history that went through another vendor's gateway has other ids. They are reported to be refused, but the documentation says that diagnostics never fail a request, so this is a warning.",
  cure: "Send null where the last answer was not the API's own.",
  failing: example({ diagnostics: { previous_message_id: "gen-1" } }),
  passing: example({ diagnostics: { previous_message_id: "msg_1" } }),
  check({ params }, report) {
    if (params.diagnostics?.previous_message_id?.startsWith("msg_") === false)
      report({
        at: ["diagnostics", "previous_message_id"],
        severity: "warning",
        message: "The id of an answer starts with `msg_`",
      });
  },
};
