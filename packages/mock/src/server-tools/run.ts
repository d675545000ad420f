// A server tool's call and its result, in the API's shapes. Nothing is searched, fetched or run: the
// result is the script's, or a fixed default.
//
// By default, web search finds one page, web fetch returns a short text, code prints `ok`, and the
// advisor or an MCP tool gives one line. A call past `max_uses` gets `max_uses_exceeded`.

import type { ContentBlock } from "@zerolayer/schema/beta";
import type { ToolCall } from "@zerolayer/schema/mock";
import { clip } from "@zerolayer/wire";
import { fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import type { Conversation } from "../model/conversation.ts";
import { inputFor, type NamedTool, namedTools } from "../model/tools.ts";
import { checkedTurn } from "../script/check.ts";
import { digest } from "../text.ts";
import { advise } from "./advisor.ts";
import { runCode, runCommand, runEditor } from "./code.ts";
import { declarationOf, URL_IN_TEXT } from "./declared.ts";
import { searchTools } from "./tool-search.ts";
import { fetchPage, searchWeb } from "./web.ts";

/** What a server tool's result depends on. */
export interface Run {
  input: JsonObject;
  /** The text that the script wants the tool to find or print. */
  text: string | undefined;
  /** The tool's entry in the request. */
  options: JsonObject;
  /** How many times the tool has been called in this answer, this call included. */
  uses: number;
  tools: NamedTool[];
}

interface ServerTool {
  /** The type of its result block. */
  block: string;
  inputFor(userText: string): JsonObject;
  /** Gives the `content` of the result block. */
  run(run: Run): unknown;
}

const queryOf = (userText: string): JsonObject => ({ query: clip(userText, 200) });

const SERVER_TOOLS: Record<string, ServerTool> = {
  web_search: { block: "web_search_tool_result", inputFor: queryOf, run: searchWeb },
  web_fetch: {
    block: "web_fetch_tool_result",
    inputFor: (text) => ({ url: URL_IN_TEXT.exec(text)?.[0] ?? "https://example.com/" }),
    run: fetchPage,
  },
  code_execution: {
    block: "code_execution_tool_result",
    inputFor: () => ({ code: 'print("ok")' }),
    run: runCode,
  },
  bash_code_execution: {
    block: "bash_code_execution_tool_result",
    inputFor: () => ({ command: "echo ok" }),
    run: runCommand,
  },
  text_editor_code_execution: {
    block: "text_editor_code_execution_tool_result",
    inputFor: () => ({ command: "view", path: "/tmp/example.txt" }),
    run: runEditor,
  },
  advisor: { block: "advisor_tool_result", inputFor: () => ({}), run: advise },
  tool_search_tool_bm25: { block: "tool_search_tool_result", inputFor: queryOf, run: searchTools },
  tool_search_tool_regex: {
    block: "tool_search_tool_result",
    inputFor: () => ({ pattern: ".*" }),
    run: searchTools,
  },
};

/** The two blocks of a call for which `isServerCall` holds. `earlier` is the answer so far. */
export async function runServerTool(
  call: ToolCall,
  earlier: ContentBlock[],
  conversation: Conversation,
): Promise<ContentBlock[]> {
  const { params, userText } = conversation;
  const suffix = digest(params.messages.length, userText, call.name, earlier.length);
  const blocks = call.server
    ? await runMcpTool(call, call.id ?? `mcptoolu_${suffix}`, conversation)
    : runBuiltIn(call, call.id ?? `srvtoolu_${suffix}`, earlier, conversation);
  // Only now is it known which shape a scripted result must have.
  if (isWholeContent(call.result)) checkedTurn({ content: blocks });
  return blocks as ContentBlock[];
}

function runBuiltIn(
  call: ToolCall,
  id: string,
  earlier: ContentBlock[],
  { params, userText }: Conversation,
): unknown[] {
  const options = fieldsOf(declarationOf(call.name, params));
  // After its first version, code execution runs shell commands unless it is given Python.
  const isShell =
    call.name === "code_execution" &&
    options.type !== "code_execution_20250522" &&
    !call.input?.code;
  const name = isShell ? "bash_code_execution" : call.name;
  const tool = SERVER_TOOLS[name] as ServerTool;
  const input = call.input ?? tool.inputFor(userText);
  const uses =
    earlier.filter((block) => block.type === "server_tool_use" && block.name === name).length + 1;
  const content = isWholeContent(call.result)
    ? call.result
    : tool.run({ input, text: textOfResult(call), options, uses, tools: namedTools(params) });
  const caller = { type: "direct" };
  return [
    { type: "server_tool_use", id, name, input, caller },
    { type: tool.block, tool_use_id: id, content, ...(name.startsWith("web_") && { caller }) },
  ];
}

async function runMcpTool(
  call: ToolCall,
  id: string,
  { params }: Conversation,
): Promise<unknown[]> {
  const { name, server, result } = call;
  const listed = params.tools
    ?.flatMap(
      (tool) =>
        (tool.type === "mcp_toolset" && tool.mcp_server_name === server && tool.tools) || [],
    )
    .find((tool) => tool.name === name);
  const input = call.input ?? (await inputFor(listed as NamedTool | undefined));
  const text = textOfResult(call) ?? `This is the mock's result of ${name}.`;
  const given = Array.isArray(result) ? { content: result } : fieldsOf(result);
  const content = [{ type: "text", text, citations: null }];
  return [
    { type: "mcp_tool_use", id, name, server_name: server, input },
    { type: "mcp_tool_result", tool_use_id: id, is_error: false, content, ...given },
  ];
}

function isWholeContent(result: unknown): result is object {
  return typeof result === "object" && result !== null;
}

function textOfResult({ result }: ToolCall): string | undefined {
  return result == null || isWholeContent(result) ? undefined : String(result);
}
