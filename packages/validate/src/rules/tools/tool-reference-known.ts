import { exchange, tool, toolResult, toolUse } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { toolNamesOf } from "../../view/facts.ts";
import { locate } from "../../view/item.ts";

const referring = (name: string): Example =>
  exchange([toolUse()], [toolResult({ content: [{ type: "tool_reference", tool_name: name }] })], {
    tools: [tool(), tool({ name: "calendar", defer_loading: true })],
  });

export const toolReferenceKnown: RuleDefinition = {
  id: "tool-reference-known",
  summary: "A `tool_reference` in a result names one of the request's tools.",
  explanation:
    "The API expands the reference from `tools`, so a tool that a search found must stay there.",
  cure: "Keep the tool's definition in `tools`.",
  failing: referring("diary"),
  passing: referring("calendar"),
  check(view, report) {
    const references = view.blocks.of("tool_reference");
    const names = references.length > 0 && toolNamesOf(view);
    if (!names) return;
    for (const item of references) {
      if (!names.has(item.value.tool_name))
        report({
          at: locate(item, "tool_name"),
          path: "",
          message: `Tool reference '${item.value.tool_name}' not found in available tools`,
        });
    }
  },
};
