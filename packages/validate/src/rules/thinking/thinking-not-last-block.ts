import { assistant, chat, exchange, text, thought, user } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate, pathOf, rootOf } from "../../view/item.ts";

export const thinkingNotLastBlock: RuleDefinition = {
  id: "thinking-not-last-block",
  summary: "An assistant turn does not end in thinking.",
  explanation:
    "An answer that was cut off while the model thought leaves such a turn. Before the end of the conversation it is only a warning, as the API's verdict there is unconfirmed.",
  cure: "Leave the unfinished turn out.",
  failing: chat(user("What time is it?"), assistant(thought())),
  passing: exchange([thought(), text("Noon.")], ["Thanks."]),
  check({ turns, resumes }, report) {
    for (const turn of turns) {
      const last = turn.blocks.at(-1);
      if (turn.role !== "assistant" || turn.opaque || last?.value.type !== "thinking") continue;
      const isFinal = turn === turns.at(-1);
      if (isFinal && resumes) continue;
      report({
        at: locate(last),
        path: pathOf(rootOf(last)),
        message: "The final block in an assistant message cannot be `thinking`.",
        severity: isFinal ? "error" : "warning",
      });
    }
  },
};
