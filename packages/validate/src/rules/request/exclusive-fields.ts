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
    "`compaction` excludes `context_management`, and `fallback_credit_token` excludes `fallbacks`.",
  cure: "Remove one of the two.",
  failing: example({ ...COMPACTION, context_management: { edits: [] } }, BETAS),
  passing: example(COMPACTION, BETAS),
  check({ params }, report) {
    for (const [one, other] of PAIRS) {
      if (params[one] && params[other])
        report({ at: [one], message: `\`${one}\` cannot be used together with \`${other}\`` });
    }
  },
};
