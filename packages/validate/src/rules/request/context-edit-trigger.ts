import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";

const BETAS = { betas: ["compact-2026-01-12"] };
const MIN_COMPACTION = 50_000;
const compactingAt = (value: number): Example =>
  example(
    {
      model: "claude-opus-5",
      context_management: {
        edits: [{ type: "compact_20260112", trigger: { type: "input_tokens", value } }],
      },
    },
    BETAS,
  );

export const contextEditTrigger: RuleDefinition = {
  id: "context-edit-trigger",
  summary: "A context edit's trigger is at least 1, and for compaction 50,000 tokens.",
  explanation: "The trigger is the size of the prompt at which the edit starts.",
  cure: "Raise the trigger, or leave it out.",
  failing: compactingAt(10_000),
  passing: compactingAt(MIN_COMPACTION),
  check({ params }, report) {
    params.context_management?.edits?.forEach((edit, index) => {
      const least = edit.type === "compact_20260112" ? MIN_COMPACTION : 1;
      if (edit.type === "clear_thinking_20251015" || !edit.trigger || edit.trigger.value >= least)
        return;
      report({
        at: ["context_management", "edits", index, "trigger", "value"],
        message: `Input should be greater than or equal to ${least}`,
      });
    });
  },
};
