import type { JsonObject } from "@zerolayer/wire/json";
import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { forcesTool, outputFormatOf } from "../../view/facts.ts";
import type { View } from "../../view/view.ts";

const summarizing = (fields: JsonObject): Example =>
  example(
    { model: "claude-opus-5", compaction: { type: "summarize" }, ...fields },
    { betas: ["compact-2026-09-04"] },
  );

function conflictOf(view: View): string | undefined {
  if (view.params.stop_sequences?.length) return "`stop_sequences`";
  if (outputFormatOf(view)) return "an output format";
  if (view.serverPairing.open.length > 0) return "a turn whose server tool has not run yet";
  if (forcesTool(view)) return "a forced tool";
  return typeof view.params.output_config?.task_budget?.remaining === "number"
    ? "`task_budget.remaining`"
    : undefined;
}

export const compactionRequest: RuleDefinition = {
  id: "compaction-request",
  summary: "A request for a summary sets nothing that shapes an answer.",
  explanation:
    "`compaction` is refused beside stop sequences, an output format, a forced tool or `task_budget.remaining`, and while a turn is paused. A token count ignores it.",
  cure: "Leave the setting out of this one request.",
  failing: summarizing({ stop_sequences: ["END"] }),
  passing: summarizing({}),
  check(view, report) {
    const conflict = view.params.compaction && view.generates && conflictOf(view);
    if (conflict)
      report({
        at: ["compaction"],
        message: `\`compaction\` cannot be used together with ${conflict}`,
      });
  },
};
