import { example, manualThinking, OLD_VERSION } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { thinkingLimitsSampling } from "../../view/facts.ts";

export const thinkingTopK: RuleDefinition = {
  id: "thinking-top-k",
  summary: "With thinking on, there is no `top_k`.",
  explanation: "No value is accepted.",
  cure: "Remove `top_k`.",
  failing: example({ ...manualThinking(), top_k: 40 }, OLD_VERSION),
  passing: example({ top_k: 40 }, OLD_VERSION),
  check(view, report) {
    if (view.params.top_k !== undefined && thinkingLimitsSampling(view))
      report({
        at: ["top_k"],
        path: "",
        message: "`top_k` must be unset when thinking is enabled",
      });
  },
};
