import type { ToolUnion } from "@zerolayer/schema/beta";
import { example, tool } from "../../examples.ts";
import { jsonOf, removeItem } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";

export const toolNamesUnique: RuleDefinition = {
  id: "tool-names-unique",
  summary: "No two tools share a name.",
  explanation: "Joining the tools of several servers breaks this. `repair` removes an exact copy.",
  cure: "Remove one, or give it a prefix.",
  repairable: true,
  failing: example({ tools: [tool(), tool()] }),
  passing: example({ tools: [tool(), tool({ name: "calendar" })] }),
  check({ tools }, report) {
    const byName = new Map<string, ToolUnion>();
    for (const item of tools) {
      if (!("name" in item.value)) continue;
      const first = byName.get(item.value.name);
      if (!first) byName.set(item.value.name, item.value);
      else
        report({
          at: locate(item, "name"),
          path: "tools",
          message: "Tool names must be unique.",
          fix:
            jsonOf(first) === jsonOf(item.value)
              ? removeItem(item, "Removed a copy of the tool.")
              : undefined,
        });
    }
  },
};
