import { example, manualThinking, OLD_VERSION } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { thinkingLimitsSampling } from "../../view/facts.ts";

export const thinkingTopP: RuleDefinition = {
  id: "thinking-top-p",
  summary: "With thinking on, `top_p` is at least 0.95.",
  explanation: "The common setting of 0.9 is too low.",
  cure: "Remove `top_p`, or raise it to 0.95.",
  failing: example({ ...manualThinking(), top_p: 0.9 }, OLD_VERSION),
  passing: example({ ...manualThinking(), top_p: 0.95 }, OLD_VERSION),
  check(view, report) {
    if ((view.params.top_p ?? 1) < 0.95 && thinkingLimitsSampling(view))
      report({
        at: ["top_p"],
        path: "",
        message: "`top_p` must be greater than or equal to 0.95 or unset when thinking is enabled",
      });
  },
};
