import { exchange, toolResult, toolUse } from "../../examples.ts";
import { demoteResult, jsonOf, removeItem } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { type Item, locate } from "../../view/item.ts";

export const singleResultPerCall: RuleDefinition = {
  id: "single-result-per-call",
  summary: "A call has one result.",
  explanation:
    "A retry that appends its result breaks this. Only a result whose `status` is `running` may be followed by another. `repair` removes an exact copy, and turns any other into text.",
  cure: "Keep one result, or join them into one.",
  repairable: true,
  failing: exchange([toolUse()], [toolResult(), toolResult({ content: "12:01" })]),
  passing: exchange([toolUse()], [toolResult()]),
  check({ pairing, isSound }, report) {
    const written = new Map<Item, string | undefined>();
    for (const { result, first } of pairing.surplus) {
      if (!written.has(first)) written.set(first, jsonOf(first.value));
      const isCopy = jsonOf(result.value) === written.get(first);
      const fix = isCopy
        ? removeItem(result, "Removed a copy of the result.")
        : demoteResult(result);
      report({
        at: locate(result),
        message: `each tool_use must have a single result. Found multiple \`tool_result\` blocks with id: ${result.value.tool_use_id}`,
        fix: isSound(result.value) ? fix : undefined,
      });
    }
  },
};
