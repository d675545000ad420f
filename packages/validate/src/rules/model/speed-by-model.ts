import { example } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const speedByModel: RuleDefinition = {
  id: "speed-by-model",
  summary: "The model has fast mode, and the request is in no batch.",
  explanation:
    "Only some Opus, Fable and Mythos models have it. Opus 4.6 accepts it and runs at standard speed.",
  cure: "Leave `speed` out, or use a model that has fast mode.",
  failing: example({ speed: "fast" }),
  passing: example({ model: "claude-opus-5", speed: "fast" }),
  check({ params, model, modelName, options }, report) {
    if (!params.speed) return;
    const isFast = params.speed === "fast";
    if (options.inBatch)
      report({
        at: ["speed"],
        // The documentation refuses the parameter there, and gives fast mode as the reason.
        severity: isFast ? "error" : "warning",
        message: "Fast mode is not supported in a batch",
        hint: "Remove `speed`.",
      });
    else if (isFast && model?.refused_parameters?.includes("fast_speed"))
      report({
        at: ["speed"],
        path: "",
        message: `'${modelName}' does not support the \`speed\` parameter.`,
      });
  },
};
