import { exchange, text, toolResult, toolUse } from "../../examples.ts";
import { removeBlock } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { isTopLevel } from "../../view/blocks.ts";
import { locate } from "../../view/item.ts";

export const textBlockNonEmpty: RuleDefinition = {
  id: "text-block-non-empty",
  summary: "A text block in a message is not empty.",
  explanation:
    "Code that stores an answer as text plus calls adds an empty block when the model only called. Inside a tool result one is accepted.",
  cure: "Leave the block out.",
  repairable: true,
  failing: exchange([text(""), toolUse()], [toolResult()]),
  passing: exchange([toolUse()], [toolResult()]),
  check({ blocks }, report) {
    for (const item of blocks.of("text")) {
      if (item.value.text !== "" || !isTopLevel(item)) continue;
      report({
        at: locate(item),
        path: "messages",
        message: "text content blocks must be non-empty",
        fix: removeBlock(item, "Removed the empty text block."),
      });
    }
  },
};
