import { chat, marker, text, user } from "../../examples.ts";
import { removeKey } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { childOf, locate, pathOf } from "../../view/item.ts";

export const cacheControlOnEmptyText: RuleDefinition = {
  id: "cache-control-on-empty-text",
  summary: "An empty text block has no cache marker.",
  explanation: "Code that marks the last block of a message runs into this.",
  cure: "Leave the block out, and mark another.",
  repairable: true,
  failing: chat(user(text("Hello"), text("", marker()))),
  passing: chat(user(text("Hello", marker()))),
  check({ marked }, report) {
    for (const item of marked) {
      if (childOf(item.value, "text") !== "") continue;
      const at = locate(item, "cache_control");
      report({
        at,
        path: item.parent ? `${pathOf(item)}.text` : pathOf(item),
        message: "cache_control cannot be set for empty text blocks",
        fix: removeKey(at),
      });
    }
  },
};
