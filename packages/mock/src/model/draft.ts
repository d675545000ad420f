import type { ContentBlock, TextBlock, ToolUseBlock } from "@zerolayer/schema/beta";
import type { ToolCall, Turn } from "@zerolayer/schema/mock";
import { digitsAt, stringifyExact } from "@zerolayer/wire/json";
import { isThinking } from "@zerolayer/wire/prompt";
import type { ApiCall } from "../api/call.ts";
import type { MaybePromise } from "../maybe-async.ts";
import { isServerCall } from "../server-tools/declared.ts";
import { resumeCode, withCallingCode } from "../server-tools/programmatic.ts";
import { runServerTool } from "../server-tools/run.ts";
import { digest } from "../text.ts";
import { citationsFor } from "./citations.ts";
import type { Conversation } from "./conversation.ts";
import { restoreDigits } from "./digits.ts";
import { thoughtFor } from "./improvise.ts";
import { inputFor, namedTools } from "./tools.ts";

/** A turn, and the request that it answers. */
export interface Drafting {
  turn: Turn;
  /** Whether its text is the default reply. That cites the request's sources, and a script's does not. */
  isDefault: boolean;
  conversation: Conversation;
  call: ApiCall;
}

/**
 * A turn's blocks, before any limit cuts them and before thinking is signed. Their order is the output
 * of resumed code, thinking, `content`, server tools with their results, text, and calls for the
 * caller to run.
 */
export function draft(drafting: Drafting): MaybePromise<ContentBlock[]> {
  const { content = [], tool_calls, faults } = drafting.turn;
  if (faults?.includes("no_content")) return [];
  const blocks = content.map(complete);
  const thinking =
    drafting.turn.thinking ?? (blocks.some(isThinking) ? undefined : thinkingOf(drafting));
  if (thinking !== undefined) blocks.unshift({ type: "thinking", thinking, signature: "" });
  blocks.unshift(...resumeCode(drafting.conversation, blocks));
  if (tool_calls || faults?.includes("empty_tool_input")) return withCalls(blocks, drafting);
  addText(blocks, drafting, drafting.isDefault);
  return blocks;
}

function thinkingOf({ turn: { faults }, conversation, call }: Drafting): string | undefined {
  const thought = thoughtFor(conversation, call.checking.betas);
  if (thought !== undefined || !faults) return thought;
  if (faults.includes("signature_only")) return "";
  return faults.includes("unasked_thinking") ? "Let me think about this first." : undefined;
}

async function withCalls(blocks: ContentBlock[], drafting: Drafting): Promise<ContentBlock[]> {
  const { turn, conversation, isDefault } = drafting;
  const { tool_calls = [], faults } = turn;
  const served = tool_calls.filter((call) => isServerCall(call, conversation.params));
  for (const call of served) blocks.push(...(await runServerTool(call, blocks, conversation)));
  addText(blocks, drafting, isDefault || served.length > 0);
  const own: ToolUseBlock[] = [];
  for (const call of tool_calls) {
    if (!served.includes(call))
      own.push(await toToolUse(call, blocks.length + own.length, drafting));
  }
  blocks.push(...withCallingCode(own, conversation.params));
  if (!faults?.includes("empty_tool_input")) return blocks;
  return blocks.map((block) => (block.type === "tool_use" ? { ...block, input: {} } : block));
}

function addText(
  blocks: ContentBlock[],
  { turn, isDefault, conversation, call }: Drafting,
  cites: boolean,
): void {
  const isJson = turn.json !== undefined;
  if (isJson && isDefault) restoreDigits(turn, call.request.body);
  const text = isJson ? (digitsAt(turn, "json") ?? stringifyExact(turn.json)) : turn.text;
  if (!text) return;
  const citations = cites && !isJson ? citationsFor(conversation, blocks, call) : [];
  // The API leaves `citations` out where there are none, and some clients refuse a null there.
  blocks.push(
    (citations.length > 0
      ? { type: "text", text, citations }
      : { type: "text", text }) as TextBlock,
  );
}

/** A copy of a script's block, as the API would send it. */
function complete(block: ContentBlock): ContentBlock {
  if (block.type === "tool_use") return { ...block, caller: block.caller ?? { type: "direct" } };
  if (block.type !== "text" || block.citations) return { ...block };
  return { type: "text", text: block.text } as TextBlock;
}

async function toToolUse(
  { id, name, input }: ToolCall,
  index: number,
  { conversation: { params, userText, results }, call }: Drafting,
): Promise<ToolUseBlock> {
  const tool = namedTools(params).find((each) => each.name === name);
  const madeUp = input ? undefined : await inputFor(tool);
  restoreDigits(madeUp, call.request.body);
  return {
    type: "tool_use",
    // The same for the same request, and new in each turn even where old turns are trimmed away.
    id: id ?? `toolu_${digest(params.messages.length, userText, results[0]?.id, name, index)}`,
    name,
    input: input ?? madeUp,
    caller: { type: "direct" },
  };
}
