import { exchange, text, toolResult, toolUse } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { type Item, locate, slotOf } from "../../view/item.ts";
import type { PairedCall } from "../../view/pairing.ts";
import { isBlankText } from "../../view/turns.ts";
import { answerPath, unanswered } from "./answer.ts";

export const textAfterToolUse: RuleDefinition = {
  id: "text-after-tool-use",
  summary: "An assistant turn with calls does not end in text.",
  explanation:
    "Haiku 4.5 has been recorded to report the results as missing when text follows the last call. For other models this is unknown, and a warning.",
  cure: "Put the text before the calls.",
  repairable: true,
  failing: exchange([toolUse(), text("Checking.")], [toolResult()]),
  passing: exchange([text("Checking."), toolUse()], [toolResult()]),
  check({ pairing: { calls }, model }, report) {
    if (model?.text_after_tool_use) return;
    for (let index = 0; index < calls.length; index++) {
      const call = calls[index] as PairedCall;
      const { blocks } = call.turn;
      if (
        calls[index + 1]?.turn === call.turn ||
        blocks.at(-1) === call.item ||
        call.results.length === 0
      )
        continue;
      const after = blocks.slice(blocks.lastIndexOf(call.item) + 1);
      if (
        after.some(({ value }) => value.type !== "text") ||
        after.every(({ value }) => isBlankText(value))
      )
        continue;
      const lastOther = blocks.findLastIndex(
        ({ value }, at) => at < blocks.length - after.length && value.type !== "tool_use",
      );
      report({
        at: locate(after[0] as Item),
        path: answerPath(call),
        message: unanswered([call.item.value.id]),
        severity: model?.text_after_tool_use === false ? "error" : "warning",
        fix(draft) {
          for (const item of after)
            draft.insert(slotOf(blocks[lastOther + 1] as Item), draft.remove(slotOf(item)));
          return "Moved the text before the calls.";
        },
      });
    }
  },
};
