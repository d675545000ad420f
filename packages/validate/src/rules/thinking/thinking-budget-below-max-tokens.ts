import { example, manualThinking } from "../../examples.ts";
import { severityWithout } from "../../options.ts";
import type { RuleDefinition } from "../../rule.ts";

const INTERLEAVED = "interleaved-thinking-2025-05-14";

export const thinkingBudgetBelowMaxTokens: RuleDefinition = {
  id: "thinking-budget-below-max-tokens",
  summary: "The thinking budget is less than `max_tokens`.",
  explanation: `Thinking counts toward \`max_tokens\`. Under the beta \`${INTERLEAVED}\` the budget spans a whole tool loop and may be greater, so this is a warning when the betas are not stated.`,
  cure: `Raise \`max_tokens\` or lower the budget. Only the beta \`${INTERLEAVED}\` lifts this limit.`,
  failing: example(manualThinking(2048), { betas: [] }),
  passing: example(manualThinking(1024), { betas: [] }),
  check({ params: { thinking, max_tokens }, options }, report) {
    if (thinking?.type !== "enabled" || !max_tokens || thinking.budget_tokens < max_tokens) return;
    const severity = severityWithout([INTERLEAVED], options);
    if (severity)
      report({
        at: ["thinking", "budget_tokens"],
        path: "",
        severity,
        message: "`max_tokens` must be greater than `thinking.budget_tokens`",
      });
  },
};
