import { exchange, tool, toolResult, toolUse } from "../../examples.ts";
import { goneToolNote, removeAt, setTo } from "../../repair/fixes.ts";
import type { Example, Fix, RuleDefinition } from "../../rule.ts";
import type { Key } from "../../shape/fault.ts";
import { toolChangesOf } from "../../view/facts.ts";
import { childOf, locate } from "../../view/item.ts";
import { declaredToolsOf } from "../../view/tools.ts";
import type { View } from "../../view/view.ts";

const referring = (name: string): Example =>
  exchange([toolUse()], [toolResult({ content: [{ type: "tool_reference", tool_name: name }] })], {
    tools: [tool(), tool({ name: "calendar", defer_loading: true })],
  });

interface Reference {
  name: string;
  at: Key[];
  fix?: Fix;
}

function referencesOf(view: View): Reference[] {
  const { blocks, builtInTools } = view;
  const found = blocks.of("tool_reference").map(
    (item): Reference => ({
      name: item.value.tool_name,
      at: locate(item, "tool_name"),
      fix: setTo(
        locate(item),
        goneToolNote(item.value.tool_name),
        "Replaced the reference with a note that the tool is gone.",
      ),
    }),
  );
  for (const item of blocks.of("tool_search_tool_result")) {
    const { content } = item.value;
    if (content.type !== "tool_search_tool_search_result") continue;
    content.tool_references.forEach(({ tool_name }, index) => {
      const at = locate(item, "content", "tool_references", index);
      found.push({
        name: tool_name,
        at,
        fix: removeAt(at, "Removed the reference from the search's result."),
      });
    });
  }
  for (const item of toolChangesOf(view)) {
    const { tool } = item.value;
    if (tool.type === "tool_reference")
      found.push({ name: tool.name, at: locate(item, "tool", "name") });
  }
  for (const item of builtInTools) {
    if (!("url_sources" in item.value)) continue;
    for (const key of ["client_tool_results", "server_tool_results"] as const) {
      const filter = item.value.url_sources?.[key];
      if (!filter || !("tools" in filter)) continue;
      filter.tools.forEach(({ name }, index) => {
        found.push({ name, at: locate(item, "url_sources", key, "tools", index) });
      });
    }
  }
  return found;
}

export const toolReferenceKnown: RuleDefinition = {
  id: "tool-reference-known",
  summary: "A `tool_reference` names one of the request's tools.",
  explanation:
    "The API expands the reference from `tools`, so a tool that a search found must stay there. The same holds for a tool that a system message adds or removes, and for one in web fetch's `url_sources`. `repair` takes the tool out of earlier search results.",
  cure: "Keep the tool's definition in `tools`.",
  repairable: true,
  failing: referring("diary"),
  passing: referring("calendar"),
  check(view, report) {
    const references = referencesOf(view);
    const tools = references.length > 0 && declaredToolsOf(view);
    if (!tools || view.request.mcp_servers) return;
    const names = new Set(tools.map((each) => childOf(each, "name")));
    // A toolset has no name, and does not list its members.
    if (names.has(undefined)) return;
    for (const { name, at, fix } of references) {
      if (!names.has(name))
        report({
          at,
          path: "",
          message: `Tool reference '${name}' not found in available tools`,
          fix,
        });
    }
  },
};
