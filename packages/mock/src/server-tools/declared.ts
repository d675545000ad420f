// The tools that the API runs itself, as a request declares them.

import type { McpToolset, MessageCreateParams, ToolUnion } from "@zerolayer/schema/beta";
import type { ToolCall } from "@zerolayer/schema/mock";
import { isServerTool } from "@zerolayer/wire/prompt";
import type { Conversation } from "../model/conversation.ts";

export const URL_IN_TEXT: RegExp = /https?:\/\/[^\s<>"]*[^\s<>".,;:!?)']/;

const CONTAINER_CALLS = ["code_execution", "bash_code_execution", "text_editor_code_execution"];
/** The mock asks no MCP server what it has, so this stands in where the request names no tool. */
const UNNAMED_MCP_TOOL = "example_tool";

export function usesContainer(name: string): boolean {
  return CONTAINER_CALLS.includes(name);
}

/** The declaration that lets the model make a `server_tool_use` of this name. */
export function declarationOf(
  name: string,
  { tools = [] }: MessageCreateParams,
): ToolUnion | undefined {
  const declared = tools.filter(isServerTool);
  const named = (wanted: string) => declared.find((tool) => "name" in tool && tool.name === wanted);
  if (!usesContainer(name)) return named(name);
  // The web tools of 2026 filter their results with code, so they bring a container along.
  return (
    named("code_execution") ?? declared.find(({ type }) => /^web_\w+_20(?!25)/.test(`${type}`))
  );
}

/** Whether the API runs a call. A tool of the caller's may have a server tool's name. */
export function isServerCall({ name, server }: ToolCall, params: MessageCreateParams): boolean {
  if (server !== undefined) return true;
  const isOwn = params.tools?.some(
    (tool) => !isServerTool(tool) && "name" in tool && tool.name === name,
  );

  return !isOwn && declarationOf(name, params) !== undefined;
}

/** A call to each server tool and MCP tool that the request is known to offer. */
export function serverToolsOf(params: MessageCreateParams): ToolCall[] {
  const builtIn = (params.tools ?? []).flatMap((tool) =>
    isServerTool(tool) && "name" in tool ? { name: tool.name } : [],
  );
  const remote = (params.mcp_servers ?? []).flatMap(({ name: server, tool_configuration }) => {
    const { tools, configs } = toolsetOf(server, params) ?? {};
    const known = [
      ...(tools ?? []).map(({ name }) => name),
      ...Object.keys(configs ?? {}),
      ...(tool_configuration?.allowed_tools ?? []),
    ];
    const enabled = (name: string): boolean => isMcpToolEnabled(server, name, params);
    const names = known.some(enabled) ? new Set(known) : [UNNAMED_MCP_TOOL];
    return [...names].filter(enabled).map((name) => ({ name, server }));
  });
  return [...builtIn, ...remote];
}

/** Whether the request connects an MCP server, and leaves this tool of it on. */
export function isMcpToolEnabled(
  server: string,
  name: string,
  params: MessageCreateParams,
): boolean {
  const connected = params.mcp_servers?.find((each) => each.name === server);
  const { enabled, allowed_tools } = connected?.tool_configuration ?? {};
  if (!connected || enabled === false || allowed_tools?.includes(name) === false) return false;
  const { tools, configs, default_config } = toolsetOf(server, params) ?? {};
  if (tools?.some((tool) => tool.name === name) === false) return false;
  return configs?.[name]?.enabled ?? default_config?.enabled ?? true;
}

/** The one server tool that a default reply uses where the user names none. */
export function unpromptedCall(
  offered: ToolCall[],
  { params, userText, isNewText }: Conversation,
): ToolCall | undefined {
  if (!isNewText) return undefined;
  const calls = offered.filter((call) => isServerCall(call, params));
  const fetch = calls.find(({ name }) => name === "web_fetch");
  if (fetch && URL_IN_TEXT.test(userText)) return fetch;
  return calls.find((call) => call !== fetch);
}

function toolsetOf(server: string, { tools }: MessageCreateParams): McpToolset | undefined {
  return tools?.find(
    (tool): tool is McpToolset => tool.type === "mcp_toolset" && tool.mcp_server_name === server,
  );
}
