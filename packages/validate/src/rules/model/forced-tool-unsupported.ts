import { example, tool } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { forcesTool } from "../../view/facts.ts";

const forcing = (model: string): Example =>
  example({ model, tools: [tool()], tool_choice: { type: "any" } });

export const forcedToolUnsupported: RuleDefinition = {
  id: "forced-tool-unsupported",
  summary: "The model accepts a forced tool.",
  explanation: "Several of the newest models refuse the `tool_choice` types `any` and `tool`.",
  cure: 'Use the type "auto" and ask for the tool in the prompt. For JSON, use `output_config.format`.',
  failing: forcing("claude-opus-5-5"),
  passing: forcing("claude-opus-5"),
  check(view, report) {
    if (view.model?.forced_tool === false && forcesTool(view))
      report({
        at: ["tool_choice"],
        message: 'type "tool" and "any" are not supported for this model.',
      });
  },
};
