import { assistant, user } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { continuing } from "./threaded.ts";

export const threadRepeatedAnswer: RuleDefinition = {
  id: "thread-repeated-answer",
  summary: "A request that continues a thread does not start with an assistant message.",
  explanation: "The thread already holds its last answer.",
  cure: "Send only the new messages.",
  failing: continuing({ messages: [assistant("Hello."), user("What time is it?")] }),
  passing: continuing({ messages: [user("What time is it?")] }),
  check({ params, continues }, report) {
    if (continues && params.messages?.[0]?.role === "assistant")
      report({
        at: ["messages", 0],
        message: "A request that continues a thread cannot start with an assistant message",
      });
  },
};
