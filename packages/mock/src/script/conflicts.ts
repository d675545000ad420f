import type {
  ContentBlock,
  McpToolUseBlock,
  MessageCreateParams,
  ServerToolUseBlock,
  ToolUseBlock,
} from "@zerolayer/schema/beta";
import type { Turn } from "@zerolayer/schema/mock";
import { nearest } from "@zerolayer/wire";
import type { JsonObject } from "@zerolayer/wire/json";
import { textOf } from "@zerolayer/wire/prompt";
import type { ApiCall } from "../api/call.ts";
import { outputSchemaOf } from "../model/conversation.ts";
import { isForced, isJson } from "../model/improvise.ts";
import { namedTools } from "../model/tools.ts";
import { declarationOf, isMcpToolEnabled } from "../server-tools/declared.ts";
import { scriptError } from "./pick.ts";

/** Refuses a scripted answer that the API would not give to this request: it would be a false green. */
export async function checkAgainstRequest(
  turn: Turn,
  blocks: ContentBlock[],
  params: MessageCreateParams,
  { notes }: ApiCall,
): Promise<void> {
  const conflict = await findConflict(turn, blocks, params);
  if (conflict) throw scriptError("script_conflict", `The rule (${notes.rule}) ${conflict}`);
}

async function findConflict(
  turn: Turn,
  blocks: ContentBlock[],
  params: MessageCreateParams,
): Promise<string | undefined> {
  const calls = blocks.filter((block) => block.type === "tool_use");
  const unchecked = turn.tool_calls?.filter((call) => call.unchecked).map(({ name }) => name);
  const emptied = turn.faults?.includes("empty_tool_input");
  for (const call of calls) {
    const scripted = turn.tool_calls?.find(({ name }) => name === call.name);
    if (scripted?.result !== undefined) {
      return `gives ${call.name} a \`result\`, but the request declares no server tool of that name.`;
    }
    // A toolset's members are not named in the request.
    if (call.toolset_name || unchecked?.includes(call.name)) continue;
    const conflict = await callConflict(call, params, !emptied);
    if (conflict)
      return `calls ${call.name}, but ${conflict}. To send it anyway, set \`unchecked\`.`;
  }

  for (const block of blocks) {
    if (block.type !== "server_tool_use" && block.type !== "mcp_tool_use") continue;
    const conflict = !unchecked?.includes(block.name) && serverCallConflict(block, params);
    if (conflict) return `calls the server tool ${block.name}, but ${conflict}.`;
  }

  const choice = params.tool_choice;
  const endsEarly = turn.refusal || turn.stop_reason || turn.faults?.includes("no_content");
  const callsNothing = !blocks.some(({ type }) => type.endsWith("tool_use"));
  if (isForced(params) && callsNothing && !endsEarly) {
    return "calls no tool, but the request's tool_choice forces one. Script a call.";
  }
  if (calls.length > 1 && choice?.type !== "none" && choice?.disable_parallel_tool_use) {
    return "calls several tools, but the request disables parallel calls. Script one a turn.";
  }

  const schema = outputSchemaOf(params);
  if (!schema || endsEarly || calls.length > 0) return undefined;
  // The answer is the text after the last server tool.
  const text = textOf(
    blocks.slice(blocks.findLastIndex((block) => "tool_use_id" in block) + 1),
    "\n",
  );
  if (!callsNothing && text === "") return undefined;
  const miss = isJson(text) ? await missOf(JSON.parse(text), schema) : "it is not JSON";
  const cure = "To send it anyway, set `stop_reason`.";
  return miss && `has a reply that misses the output schema: ${miss}. ${cure}`;
}

function serverCallConflict(
  call: ServerToolUseBlock | McpToolUseBlock,
  params: MessageCreateParams,
): string | undefined {
  if (params.tool_choice?.type === "none") return "the request's tool_choice is none";
  if (call.type === "server_tool_use") {
    return declarationOf(call.name, params) ? undefined : "the request's `tools` do not declare it";
  }
  if (isMcpToolEnabled(call.server_name, call.name, params)) return undefined;
  return `the request connects no MCP server named ${call.server_name} with that tool enabled`;
}

async function callConflict(
  { name, input }: ToolUseBlock,
  params: MessageCreateParams,
  checkInput: boolean,
): Promise<string | undefined> {
  const tools = namedTools(params);
  const tool = tools.find((each) => each.name === name);
  if (!tool) {
    const names = tools.map((each) => each.name);
    const meant = nearest(name, names);
    const declared = meant ? `did you mean ${meant}?` : `it has ${names.join(", ") || "none"}`;
    return `the request declares no such tool (${declared})`;
  }
  const choice = params.tool_choice;
  if (choice?.type === "none") return "the request's tool_choice is none";
  if (choice?.type === "tool" && choice.name !== name) return `the request forces ${choice.name}`;
  const miss = checkInput && "input_schema" in tool && (await missOf(input, tool.input_schema));
  return miss ? `its input misses the tool's schema: ${miss}` : undefined;
}

async function missOf(value: unknown, schema: JsonObject): Promise<string | undefined> {
  // Only a script that calls a tool or gives JSON loads the validator.
  return (await import("./schema.ts")).missOf(value, schema);
}
