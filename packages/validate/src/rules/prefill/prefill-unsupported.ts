import { assistant, example, user } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { prefillOf } from "./prefill.ts";

const prefilled = (model: string): Example =>
  example({ model, messages: [user("Name a bird."), assistant("The")] });

export const prefillUnsupported: RuleDefinition = {
  id: "prefill-unsupported",
  summary: "On models from 4.6 on, a request does not end in assistant text.",
  explanation:
    "These models do not continue a started answer. Sending back a paused turn is no prefill.",
  cure: "End with a user message. To fix the answer's form, use `output_config.format`.",
  failing: prefilled("claude-sonnet-4-6"),
  passing: prefilled("claude-haiku-4-5"),
  check(view, report) {
    const turn = view.model?.prefill === false && prefillOf(view);
    if (turn)
      report({
        at: locate(turn.messages[0]),
        path: "",
        message:
          "This model does not support assistant message prefill. The conversation must end with a user message.",
      });
  },
};
