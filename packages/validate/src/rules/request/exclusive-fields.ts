import { example } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

const PAIRS = [
  ["compaction", "context_management"],
  ["fallback_credit_token", "fallbacks"],
] as const;
const COMPACTION = { compaction: { type: "summarize" } };
const BETAS = { betas: ["compact-2026-09-04", "context-management-2025-06-27"] };

export const exclusiveFields: RuleDefinition = {
  id: "exclusive-fields",
  summary: "A request has no two fields that exclude each other.",
  explanation:
    "`compaction` excludes `context_management`, and `fallback_credit_token` excludes `fallbacks`. Threshold compaction excludes `task_budget.remaining`. An output format under both of its names is a warning.",
  cure: "Remove one of the two.",
  failing: example({ ...COMPACTION, context_management: { edits: [] } }, BETAS),
  passing: example(COMPACTION, BETAS),
  check({ params }, report) {
    for (const [one, other] of PAIRS) {
      if (params[one] && params[other])
        report({ at: [one], message: `\`${one}\` cannot be used together with \`${other}\`` });
    }
    if (params.output_format && params.output_config?.format)
      report({
        at: ["output_format"],
        severity: "warning",
        message: "`output_format` is the former name of `output_config.format`, and both are set",
      });
    const compacts = params.context_management?.edits?.some(
      ({ type }) => type === "compact_20260112",
    );
    if (compacts && typeof params.output_config?.task_budget?.remaining === "number")
      report({
        at: ["output_config", "task_budget", "remaining"],
        message: "`task_budget.remaining` cannot be used together with a `compact_20260112` edit",
        hint: "Remove `remaining`. The API keeps count across its own compactions.",
      });
  },
};
