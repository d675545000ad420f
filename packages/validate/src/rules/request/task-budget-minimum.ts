import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { isReleasedBefore } from "../../view/facts.ts";

const DOCUMENTED = 20_000;
const budgeted = (total: number): Example =>
  example(
    { model: "claude-opus-5", output_config: { task_budget: { type: "tokens", total } } },
    { betas: ["task-budgets-2026-03-13"] },
  );

export const taskBudgetMinimum: RuleDefinition = {
  id: "task-budget-minimum",
  summary: "A task budget is at least 20,000 tokens.",
  explanation:
    "The minimum belongs to the model. It is documented for those released by August 2026, and a warning for the rest.",
  cure: "Raise `total`.",
  failing: budgeted(5000),
  passing: budgeted(DOCUMENTED),
  check({ params, model }, report) {
    if ((params.output_config?.task_budget?.total ?? DOCUMENTED) >= DOCUMENTED) return;
    report({
      at: ["output_config", "task_budget", "total"],
      message: `Input should be greater than or equal to ${DOCUMENTED}`,
      severity: isReleasedBefore(model, "2026-09") ? "error" : "warning",
    });
  },
};
