import type { TextBlockParam } from "@zerolayer/schema/beta";
import { assistant, chat, exchange, text, toolResult, toolUse, user } from "../../examples.ts";
import { removeBlock } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { isBlankText } from "../../view/turns.ts";

export const textNotOnlyWhitespace: RuleDefinition = {
  id: "text-not-only-whitespace",
  summary: "A turn holds more than whitespace.",
  explanation: "Blank text is accepted beside other content.",
  cure: "Leave the message out, or give it words.",
  repairable: true,
  failing: chat(user("Hello"), assistant("\n\n"), user("Anyone there?")),
  passing: exchange([text("\n\n"), toolUse()], [toolResult()]),
  check({ turns }, report) {
    for (const { role, blocks, opaque } of turns) {
      if (opaque || !blocks.every(({ value }) => isBlankText(value))) continue;
      for (const item of blocks) {
        if ((item.value as TextBlockParam).text === "") continue;
        const isAllThereIs = role === "user" && turns.length === 1;
        report({
          at: locate(item),
          path: "messages",
          message: "text content blocks must contain non-whitespace text",
          fix: isAllThereIs ? undefined : removeBlock(item, "Removed the blank text."),
        });
      }
    }
  },
};
