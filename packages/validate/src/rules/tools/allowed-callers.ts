import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { isWebTool } from "../../view/tools.ts";

const searchingFor = (allowed_callers: string[]): Example =>
  example({ tools: [{ type: "web_search_20250305", name: "web_search", allowed_callers }] });

export const allowedCallers: RuleDefinition = {
  id: "allowed-callers",
  summary: "A tool's `allowed_callers` names a caller that can use it.",
  explanation:
    "A web tool is reported to refuse an empty list, and the caller `code_execution_20250825`. On other tools an empty list is a warning.",
  cure: 'Use ["direct"] or ["code_execution_20260120"], or leave the field out.',
  failing: searchingFor([]),
  passing: searchingFor(["direct"]),
  check({ tools }, report) {
    for (const item of tools) {
      const callers = "allowed_callers" in item.value && item.value.allowed_callers;
      if (!callers) continue;
      const at = locate(item, "allowed_callers");
      const isWeb = isWebTool(item.value);
      if (callers.length === 0)
        report({
          at,
          severity: isWeb ? "error" : "warning",
          message: "`allowed_callers` must not be empty",
        });
      else if (isWeb && callers.includes("code_execution_20250825"))
        report({ at, message: "A web tool cannot be called from `code_execution_20250825`" });
    }
  },
};
