import { example, manualThinking } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const thinkingBudgetMinimum: RuleDefinition = {
  id: "thinking-budget-minimum",
  summary: "A thinking budget is at least 1,024 tokens.",
  explanation: "A budget of 0 does not turn thinking off.",
  cure: 'Raise `budget_tokens` to 1024, or use the type "disabled".',
  failing: example(manualThinking(1000)),
  passing: example(manualThinking()),
  claims: /^range thinking\.enabled\.budget_tokens$/,
};
