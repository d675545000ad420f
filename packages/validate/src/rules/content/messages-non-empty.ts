import { chat, example, user } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const messagesNonEmpty: RuleDefinition = {
  id: "messages-non-empty",
  summary: "A request has at least one message.",
  explanation: "A system prompt alone is not enough.",
  cure: "Add a user message.",
  failing: example({ system: "Name a bird.", messages: [] }),
  passing: chat(user("Name a bird.")),
  check({ params, continues }, report) {
    if (params.messages?.length === 0 && !continues)
      report({ at: ["messages"], message: "at least one message is required" });
  },
};
