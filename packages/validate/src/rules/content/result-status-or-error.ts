import { exchange, toolResult, toolUse } from "../../examples.ts";
import { removeKey } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate, pathOf } from "../../view/item.ts";

export const resultStatusOrError: RuleDefinition = {
  id: "result-status-or-error",
  summary: "A result has `status` or `is_error`, not both.",
  explanation:
    "The status `failed` means the same as `is_error: true`. `repair` removes `is_error` where the two agree.",
  cure: "Leave `is_error` out.",
  repairable: true,
  failing: exchange([toolUse()], [toolResult({ status: "completed", is_error: false })]),
  passing: exchange([toolUse()], [toolResult({ status: "completed" })]),
  check({ blocks }, report) {
    for (const item of blocks.of("tool_result")) {
      const { status, is_error } = item.value;
      if (status === undefined || is_error === undefined) continue;
      const at = locate(item, "is_error");
      report({
        at,
        path: `${pathOf(item)}.tool_result`,
        message: "`status` and `is_error` cannot be sent together",
        fix: is_error === (status === "failed") ? removeKey(at) : undefined,
      });
    }
  },
};
