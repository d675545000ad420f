import { exchange, text, toolResult, toolUse } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import type { PairedCall } from "../../view/pairing.ts";
import type { Turn } from "../../view/turns.ts";
import { answerPath, putResults, unanswered } from "./answer.ts";

const NO_RESULT = "This tool call has no recorded result. It may not have run.";

function isOpen({ results, repeats, turn, next }: PairedCall): boolean {
  if (results.length > 0 || next?.opaque) return false;
  return repeats?.turn !== turn;
}

export const toolUseNeedsResult: RuleDefinition = {
  id: "tool-use-needs-result",
  summary: "Every call has a result in the next turn.",
  explanation:
    "An interrupted tool loop leaves a call unanswered, and every later request in that conversation then fails. Adjacent messages of one role count as one turn.",
  cure: "Add a `tool_result` for each call. For one that did not run, set `is_error` and say why.",
  repairable: true,
  failing: exchange([toolUse()], ["Never mind."]),
  passing: exchange(
    [toolUse()],
    [toolResult({ content: "Cancelled.", is_error: true }), text("Never mind.")],
  ),
  check({ pairing, resumes, generates }, report) {
    const byTurn = new Map<Turn, PairedCall[]>();
    for (const call of pairing.calls) {
      if (isOpen(call) && !byTurn.get(call.turn)?.push(call)) byTurn.set(call.turn, [call]);
    }
    for (const calls of byTurn.values()) {
      const first = calls[0] as PairedCall;
      if (!first.next && resumes) continue;
      const ids = calls.map(({ item }) => item.value.id);
      report({
        at: locate(first.item),
        path: answerPath(first),
        message: unanswered(ids),
        severity: first.next || generates ? "error" : "warning",
        fix(draft) {
          putResults(
            draft,
            first,
            calls.map(
              ({
                item: {
                  value: { id, toolset_name },
                },
              }) => ({
                type: "tool_result",
                tool_use_id: id,
                content: NO_RESULT,
                is_error: true,
                ...(toolset_name && { toolset_name }),
              }),
            ),
          );
          return `Added an error result for ${ids.join(", ")}.`;
        },
      });
    }
  },
};
