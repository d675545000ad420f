import { example, OLD_VERSION } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const samplingRemoved: RuleDefinition = {
  id: "sampling-removed",
  summary: "On models from 4.7 on, sampling parameters are absent or at their defaults.",
  explanation: "They accept a `temperature` of 1 and a `top_p` from 0.99, and no `top_k`.",
  cure: "Remove the parameter, and steer the model by its prompt.",
  failing: example({ model: "claude-opus-5", temperature: 0 }, OLD_VERSION),
  passing: example({ model: "claude-opus-5" }),
  check({ params: { temperature = 1, top_p = 1, top_k }, model }, report) {
    if (model?.sampling !== "defaults_only") return;
    const refuse = (name: string): void =>
      report({ at: [name], path: "", message: `\`${name}\` is deprecated for this model.` });
    if (temperature !== 1) refuse("temperature");
    if (top_p < 0.99) refuse("top_p");
    if (top_k !== undefined) refuse("top_k");
  },
};
