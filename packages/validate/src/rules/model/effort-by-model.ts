import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";

const atEffort = (effort: string): Example =>
  example({ model: "claude-opus-4-6", output_config: { effort } });

export const effortByModel: RuleDefinition = {
  id: "effort-by-model",
  summary: "The model has the effort level.",
  explanation: "Older models lack `xhigh` or `max`, and some take no effort at all.",
  cure: "Use a level that the model has, or leave `effort` out.",
  failing: atEffort("xhigh"),
  passing: atEffort("high"),
  check({ params, model }, report) {
    const effort = params.output_config?.effort;
    const levels = model?.effort?.levels;
    if (!effort || !levels || levels.includes(effort)) return;
    const message =
      levels.length > 0
        ? `This model does not support effort level '${effort}'. Supported levels: ${levels.toSorted().join(", ")}.`
        : "This model does not support the effort parameter.";
    report({ at: ["output_config", "effort"], path: "", message });
  },
};
