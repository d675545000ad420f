import type { ToolUnion } from "@zerolayer/schema/beta";
import type { JsonObject } from "@zerolayer/wire/json";
import { example, marker, system, tool, user } from "../../examples.ts";
import { removeKey } from "../../repair/fixes.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { toolChangesOf } from "../../view/facts.ts";
import { childOf, locate } from "../../view/item.ts";
import { inlineToolsOf, isDeferred } from "../../view/tools.ts";

const defining = (more: JsonObject): Example =>
  example(
    {
      model: "claude-opus-5",

      messages: [
        user("Hello"),
        system({
          type: "tool_addition",
          tool: { type: "tool_definition", definition: tool(marker()) },
          ...more,
        }),
      ],
    },
    { betas: ["inline-tools-2026-09-15"] },
  );

/** A tool's type without its version. */
const kindOf = ({ type }: ToolUnion): string => (type ?? "custom").replace(/_\d{8}$/, "");

export const inlineToolDefinition: RuleDefinition = {
  id: "inline-tool-definition",
  summary:
    "A tool that a message defines has one cache marker at most, and no name of another kind of tool.",
  explanation:
    "It may replace a tool of its own kind. Its cache marker stands on the block or in the definition but not on both, and a deferred one has none. Computer use is documented as not yet definable there, and is a warning.",
  cure: "Rename the tool, or declare it in `tools` and add it by reference.",
  repairable: true,
  failing: defining(marker()),
  passing: defining({}),
  check(view, report) {
    if (inlineToolsOf(view.blocks).length === 0) return;
    const kinds = new Map(view.tools.map(({ value }) => [childOf(value, "name"), kindOf(value)]));
    for (const item of toolChangesOf(view)) {
      const { type, tool: changed, cache_control } = item.value;
      if (type === "tool_removal" && changed.type === "tool_reference") kinds.delete(changed.name);
      if (changed.type !== "tool_definition") continue;
      const { definition } = changed;
      const at = locate(item, "tool", "definition");
      const name = childOf(definition, "name");
      const kind = kindOf(definition);
      if (name && (kinds.get(name) ?? kind) !== kind)
        report({
          at: [...at, "name"],
          message: `The name '${name}' already belongs to a tool of another kind`,
        });
      else kinds.set(name, kind);
      if (kind.startsWith("computer"))
        report({ at, severity: "warning", message: "Computer use cannot be defined in a message" });
      if (definition.cache_control && (cache_control || isDeferred(definition))) {
        const markerAt = [...at, "cache_control"];
        report({
          at: markerAt,
          message: cache_control
            ? "`cache_control` may be on the block or in its definition, not both"
            : "Tools with defer_loading cannot use prompt caching",
          hint: "Remove the marker from the definition.",
          fix: removeKey(markerAt),
        });
      }
    }
  },
};
