import { exchange, toolResult, toolUse } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { hasThinking } from "../../view/facts.ts";
import { locate, pathOf } from "../../view/item.ts";

export const toolUseIdUnique: RuleDefinition = {
  id: "tool-use-id-unique",
  summary: "No two calls in a turn share an id.",
  explanation:
    "A message that was stored twice breaks this. An id that an earlier turn has used is only a warning: such a request has been reported as refused, but also recorded as accepted. `repair` changes such an id too, if it has to change the request anyway and no thinking is bound to it.",
  cure: "Give the later call and its result a new id.",
  repairable: true,
  failing: exchange([toolUse(), toolUse()], [toolResult(), toolResult()]),
  passing: exchange(
    [toolUse(), toolUse({ id: "toolu_2" })],
    [toolResult(), toolResult({ tool_use_id: "toolu_2" })],
  ),
  check(view, report) {
    const { calls, orphans } = view.pairing;
    const precaution = !hasThinking(view) || view.model?.thinking?.prefix_binding === "never";
    let taken: Set<string> | undefined;
    for (const [position, { item, turn, results, repeats }] of calls.entries()) {
      if (!repeats) continue;
      report({
        at: locate(item, "id"),
        path: pathOf(item),
        message: "`tool_use` ids must be unique",
        severity: repeats.turn === turn ? "error" : "warning",
        precaution,
        fix(draft) {
          taken ??= new Set([
            ...calls.map((call) => call.item.value.id),
            ...orphans.map(({ result }) => result.value.tool_use_id),
          ]);
          let id = `${item.value.id}_${position}`;
          while (taken.has(id)) id += "_";
          taken.add(id);
          draft.set(locate(item, "id"), id);
          for (const result of results) draft.set(locate(result, "tool_use_id"), id);
          return `Changed the repeated id ${item.value.id} to ${id}.`;
        },
      });
    }
  },
};
