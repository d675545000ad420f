import { example, text } from "../../examples.ts";
import { removeItem, removeKey } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { isBlankText } from "../../view/turns.ts";

export const systemTextNotBlank: RuleDefinition = {
  id: "system-text-not-blank",
  summary: "The system prompt has no empty block, and is more than whitespace.",
  explanation: "A template with an unset part gives one. The empty string is accepted.",
  cure: "Leave the block out.",
  repairable: true,
  failing: example({ system: [text("Be brief."), text("")] }),
  passing: example({ system: [text("Be brief.")] }),
  check({ system, params }, report) {
    const allBlank = params.system !== undefined && system.every(({ value }) => isBlankText(value));
    for (const item of system) {
      if (!isBlankText(item.value)) continue;
      const isEmpty = item.value.text === "";
      report({
        at: locate(item),
        path: "system",
        message: `text content blocks must ${isEmpty ? "be non-empty" : "contain non-whitespace text"}`,
        severity: isEmpty || allBlank ? "error" : "warning",
        fix: allBlank ? removeKey(["system"]) : removeItem(item, "Removed the empty text block."),
      });
    }
  },
};
