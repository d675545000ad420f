import { example, manualThinking, tool } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { forcesTool } from "../../view/facts.ts";

const choosing = (type: string): Example =>
  example({ ...manualThinking(), tools: [tool()], tool_choice: { type } });

export const thinkingForcedTool: RuleDefinition = {
  id: "thinking-forced-tool",
  summary: "With manual thinking, `tool_choice` forces no tool.",
  explanation: "Adaptive thinking allows a forced tool, on models that take one at all.",
  cure: 'Use the `tool_choice` "auto", or turn thinking off.',
  failing: choosing("any"),
  passing: choosing("auto"),
  check(view, report) {
    if (view.params.thinking?.type === "enabled" && forcesTool(view))
      report({
        at: ["tool_choice"],
        path: "",
        message: "Thinking may not be enabled when tool_choice forces tool use.",
      });
  },
};
