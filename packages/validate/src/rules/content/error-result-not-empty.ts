import { exchange, toolResult, toolUse } from "../../examples.ts";
import { setTo } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate, pathOf } from "../../view/item.ts";

export const errorResultNotEmpty: RuleDefinition = {
  id: "error-result-not-empty",
  summary: "An error result has content.",
  explanation:
    "A command that fails without output gives an empty one. A result that is no error may be empty.",
  cure: "Say what went wrong.",
  repairable: true,
  failing: exchange([toolUse()], [toolResult({ content: "", is_error: true })]),
  passing: exchange([toolUse()], [toolResult({ content: "Exit status 1.", is_error: true })]),
  check({ blocks }, report) {
    for (const item of blocks.of("tool_result")) {
      const { content, is_error, status } = item.value;
      if (!(is_error || status === "failed") || content?.length) continue;
      report({
        at: locate(item),
        path: `${pathOf(item)}.tool_result`,
        message: "content cannot be empty if `is_error` is true",
        fix: setTo(
          locate(item, "content"),
          "The tool failed and gave no output.",
          "Gave the error result a text.",
        ),
      });
    }
  },
};
