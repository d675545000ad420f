import { nearest } from "@zerolayer/wire";
import { example, tool } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { forcesTool, toolNamesOf } from "../../view/facts.ts";

const choosing = (name: string): Example =>
  example({ tools: [tool()], tool_choice: { type: "tool", name } });

export const toolChoiceKnown: RuleDefinition = {
  id: "tool-choice-known",
  summary: "A forced tool is one of the request's tools.",
  explanation: "A call in the history may name a tool that is gone, but `tool_choice` may not.",
  cure: "Add the tool to `tools`, or remove `tool_choice`.",
  failing: choosing("watch"),
  passing: choosing("clock"),
  check(view, report) {
    const choice = view.params.tool_choice;
    const names = forcesTool(view) && toolNamesOf(view);
    if (!names) return;
    if (choice?.type === "tool" && !names.has(choice.name)) {
      const meant = nearest(choice.name, names);
      report({
        at: ["tool_choice", "name"],
        path: "",
        message: `Tool '${choice.name}' not found in provided tools`,
        hint: meant && `Did you mean \`${meant}\`?`,
      });
    } else if (names.size === 0)
      report({
        at: ["tool_choice"],
        path: "",
        message: "tool_choice.any may only be specified while providing tools",
      });
  },
};
