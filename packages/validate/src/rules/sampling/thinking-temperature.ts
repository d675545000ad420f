import { example, manualThinking, OLD_VERSION } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { thinkingLimitsSampling } from "../../view/facts.ts";

export const thinkingTemperature: RuleDefinition = {
  id: "thinking-temperature",
  summary: "With thinking on, `temperature` is 1 or absent.",
  explanation: "Thinking is sampled at the default temperature.",
  cure: "Remove `temperature`.",
  failing: example({ ...manualThinking(), temperature: 0.5 }, OLD_VERSION),
  passing: example({ ...manualThinking(), temperature: 1 }, OLD_VERSION),
  check(view, report) {
    if ((view.params.temperature ?? 1) !== 1 && thinkingLimitsSampling(view))
      report({
        at: ["temperature"],
        path: "",
        message: "`temperature` may only be set to 1 when thinking is enabled",
      });
  },
};
