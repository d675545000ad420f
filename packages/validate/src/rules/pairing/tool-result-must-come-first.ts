import { exchange, text, toolResult, toolUse } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { type Item, locate, pathOf, slotOf } from "../../view/item.ts";
import type { Turn } from "../../view/turns.ts";
import { unanswered } from "./answer.ts";

export const toolResultMustComeFirst: RuleDefinition = {
  id: "tool-result-must-come-first",
  summary: "Results stand before everything else in their turn.",
  explanation:
    "The API stops looking for results at the first other block, and reports the rest as missing. Adjacent user messages count as one turn.",
  cure: "Move the `tool_result` blocks to the front, and put text after them.",
  repairable: true,
  failing: exchange([toolUse()], [text("Here it is."), toolResult()]),
  passing: exchange([toolUse()], [toolResult(), text("Here it is.")]),
  check({ pairing }, report) {
    const firstOthers = new Map<Turn, Item | undefined>();
    for (const { result, turn } of pairing.behind) {
      if (!firstOthers.has(turn))
        firstOthers.set(
          turn,
          turn.blocks.find(({ value }) => value.type !== "tool_result"),
        );
      report({
        at: locate(result),
        path: pathOf(turn.messages[0]),
        message: unanswered([result.value.tool_use_id]),
        fix(draft) {
          draft.insert(slotOf(firstOthers.get(turn) as Item), draft.remove(slotOf(result)));
          return `Moved the result for ${result.value.tool_use_id} to the front of its turn.`;
        },
      });
    }
  },
};
