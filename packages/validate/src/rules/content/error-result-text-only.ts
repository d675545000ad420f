import type { ToolResultBlockParam, ToolResultContentBlock } from "@zerolayer/schema/beta";
import { exchange, image, text, toolResult, toolUse } from "../../examples.ts";
import { asMessageBlock } from "../../repair/fixes.ts";
import type { Fix, RuleDefinition } from "../../rule.ts";
import { type Item, locate, pathOf, slotOf } from "../../view/item.ts";

function moveOut(result: Item<ToolResultBlockParam>, content: ToolResultContentBlock[]): Fix {
  return (draft) => {
    draft.set(
      locate(result, "content"),
      content.filter(({ type }) => type === "text"),
    );
    for (const block of content) {
      if (block.type !== "text") draft.insert(slotOf(result, 1), asMessageBlock(block));
    }
    return "Moved what is not text out of the error result, to stand after it.";
  };
}

export const errorResultTextOnly: RuleDefinition = {
  id: "error-result-text-only",
  summary: "An error result holds only text.",
  explanation: "A screenshot of the failure is the usual cause.",
  cure: "Put the other blocks after the results, in the same message.",
  repairable: true,
  failing: exchange(
    [toolUse()],
    [toolResult({ content: [text("Failed."), image()], is_error: true })],
  ),
  passing: exchange([toolUse()], [toolResult({ content: "Failed.", is_error: true }), image()]),
  check({ blocks }, report) {
    for (const item of blocks.of("tool_result")) {
      const { content, is_error, status } = item.value;
      if (!(is_error || status === "failed") || !Array.isArray(content)) continue;
      // Whether a failed browser action may report its state is unknown.
      if (content.every(({ type }) => type === "text" || type === "browser_state")) continue;
      report({
        at: locate(item),
        path: `${pathOf(item)}.tool_result`,
        message: "all content must be type `text` if `is_error` is true",
        fix: moveOut(item, content),
      });
    }
  },
};
