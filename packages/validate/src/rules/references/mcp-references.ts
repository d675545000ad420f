import { hasBeta } from "@zerolayer/wire/protocol";
import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import type { Key } from "../../shape/fault.ts";
import { toolChangesOf } from "../../view/facts.ts";
import { childOf, locate } from "../../view/item.ts";
import { declaredToolsOf } from "../../view/tools.ts";
import type { View } from "../../view/view.ts";

const FIRST = "mcp-client-2025-04-04";
const TOOLSETS = "mcp-client-2025-11-20";

const connecting = (tools: unknown[]): Example =>
  example(
    { mcp_servers: [{ type: "url", name: "time", url: "https://example.com/mcp" }], tools },
    { betas: [TOOLSETS] },
  );

/** The servers that tool changes and unfinished calls need. A finished call needs none. */
function serversNamedInMessages(view: View): { name: string; at: Key[] }[] {
  const changes = toolChangesOf(view).flatMap((item) => {
    const { tool } = item.value;
    if ("server_name" in tool)
      return { name: tool.server_name, at: locate(item, "tool", "server_name") };
    if (tool.type !== "tool_definition" || tool.definition.type !== "mcp_toolset") return [];
    return { name: tool.definition.mcp_server_name, at: locate(item, "tool", "definition") };
  });
  const calls = view.serverPairing.open.flatMap((call) =>
    view.generates && call.value.type === "mcp_tool_use" && view.isSound(call.value)
      ? { name: call.value.server_name, at: locate(call, "server_name") }
      : [],
  );
  return [...changes, ...calls];
}

export const mcpReferences: RuleDefinition = {
  id: "mcp-references",
  summary: "Each MCP server has its own name, an HTTPS address and exactly one toolset.",
  explanation:
    "Each `mcp_toolset`, tool change and unfinished call names one of the servers. Under the first beta, `mcp-client-2025-04-04`, servers have no toolsets. `repair` adds no toolset, since that would decide which tools the model may call.",
  cure: 'Give each server one {"type": "mcp_toolset", "mcp_server_name": ...} in `tools`.',
  failing: connecting([]),
  passing: connecting([{ type: "mcp_toolset", mcp_server_name: "time" }]),
  check(view, report) {
    const { params, request, options, builtInTools } = view;
    if (request.mcp_servers !== params.mcp_servers || view.continues) return;
    const names = new Set<string>();
    params.mcp_servers?.forEach(({ name, url }, index) => {
      if (names.has(name))
        report({
          at: ["mcp_servers", index, "name"],
          message: "MCP server names must be unique",
          hint: "Rename or remove one.",
        });
      if (!/^https:/i.test(url))
        report({
          at: ["mcp_servers", index, "url"],
          message: "An MCP server's URL must start with https://",
          hint: "Use a public HTTPS address.",
        });
      names.add(name);
    });

    const referenced = new Set<string>();
    for (const item of builtInTools) {
      if (item.value.type !== "mcp_toolset") continue;
      const name = item.value.mcp_server_name;
      const at = locate(item, "mcp_server_name");
      if (!names.has(name))
        report({ at, message: `MCP server '${name}' is not defined in \`mcp_servers\`` });
      else if (referenced.has(name))
        report({
          at,
          message: `MCP server '${name}' is referenced by more than one \`mcp_toolset\``,
        });
      referenced.add(name);
    }

    for (const { name, at } of serversNamedInMessages(view)) {
      if (!names.has(name))
        report({
          at,
          message: `MCP server '${name}' is not defined in \`mcp_servers\``,
          hint: "Keep the server in `mcp_servers`.",
        });
    }

    const declared = names.size > 0 && declaredToolsOf(view);
    if (!declared || (options.betas && !hasBeta(options.betas, TOOLSETS))) return;
    const used = new Set(declared.map((each) => childOf(each, "mcp_server_name")));
    params.mcp_servers?.forEach(({ name }, index) => {
      if (used.has(name)) return;
      // A request without any toolset may be meant for the first beta.
      const mayBeFirst = referenced.size === 0 && (options.betas?.includes(FIRST) ?? true);
      const severity = mayBeFirst ? "warning" : "error";
      report({
        at: ["mcp_servers", index],
        path: "",
        severity,
        message: `MCP server '${name}' is defined but not referenced by any \`mcp_toolset\` in \`tools\`.`,
      });
    });
  },
};
