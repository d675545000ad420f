import { chat, exchange, toolResult, toolUse, user } from "../../examples.ts";
import { demoteResult } from "../../repair/fixes.ts";
import type { Fix, RuleDefinition } from "../../rule.ts";
import { type Item, locate, slotOf } from "../../view/item.ts";
import type { PairedCall } from "../../view/pairing.ts";
import { putResults } from "./answer.ts";

function moveBack(result: Item, call: PairedCall): Fix {
  return (draft) => {
    putResults(draft, call, [draft.remove(slotOf(result))]);
    return `Moved the result for ${call.item.value.id} to the turn after its call.`;
  };
}

export const orphanToolResult: RuleDefinition = {
  id: "orphan-tool-result",
  summary: "Every result answers a call in the turn before it.",
  explanation:
    "Dropping old messages often drops a call and keeps its result. The first turn of a thread continuation is exempt, and so is a later result of a call that is `running`.",
  cure: "Drop a call and its result together, as `trim` does, or send the result as text.",
  repairable: true,
  failing: chat(user(toolResult())),
  passing: exchange([toolUse()], [toolResult()]),
  check({ pairing, isSound }, report) {
    for (const { result, call } of pairing.orphans) {
      const fix = call && !call.next?.opaque ? moveBack(result, call) : demoteResult(result);
      report({
        at: locate(result),
        message: `unexpected \`tool_use_id\` found in \`tool_result\` blocks: ${result.value.tool_use_id}. Each \`tool_result\` block must have a corresponding \`tool_use\` block in the previous message.`,
        fix: isSound(result.value) ? fix : undefined,
      });
    }
  },
};
