// Context editing: the API clears old tool results and old thinking before the model reads a prompt.
// The caller keeps its whole history, so an edit shows only in the counts and in the cache.

import type {
  AppliedEdit,
  ClearThinking20251015Edit,
  ClearToolUses20250919Edit,
  ContentBlockParam,
  MessageCreateParams,
  MessageParam,
} from "@zerolayer/schema/beta";
import {
  blocksOf,
  estimateTokens,
  isThinking,
  keepsOldThinking,
  sinceCompaction,
} from "@zerolayer/wire/prompt";

/** A request as the model reads it. */
export interface Edited {
  params: MessageCreateParams;
  tokens: number;
  /** The count before any edit. */
  originalTokens: number;
  applied: AppliedEdit[];
}

/** Edited messages, and how many tool uses or turns were cleared from them. */
type Cleared = [messages: MessageParam[], count: number];

const DEFAULT_TRIGGER = { type: "input_tokens", value: 100_000 } as const;
const DEFAULT_KEPT_USES = 3;
const PLACEHOLDER = "[This tool result was cleared to save context.]";

/** Applies a request's clearing edits, in their order. The request itself is not changed. */
export function editContext(sent: MessageCreateParams): Edited {
  const originalTokens = estimateTokens(sent);
  const edited: Edited = { params: sent, tokens: originalTokens, originalTokens, applied: [] };
  for (const edit of sent.context_management?.edits ?? []) {
    if (edit.type === "compact_20260112") continue;
    const visible = sinceCompaction(edited.params.messages);
    const clearsThinking = edit.type === "clear_thinking_20251015";
    const [messages, count] = clearsThinking
      ? clearThinking(visible, edit, sent.model)
      : clearToolUses(visible, edit, edited.tokens);
    if (count === 0) continue;

    const params = { ...sent, messages };
    const tokens = estimateTokens(params);
    const cleared_input_tokens = Math.max(0, edited.tokens - tokens);
    if (!clearsThinking && cleared_input_tokens < (edit.clear_at_least?.value ?? 0)) continue;
    edited.params = params;
    edited.tokens -= cleared_input_tokens;
    edited.applied.push(
      clearsThinking
        ? { type: edit.type, cleared_thinking_turns: count, cleared_input_tokens }
        : { type: edit.type, cleared_tool_uses: count, cleared_input_tokens },
    );
  }
  return edited;
}

function clearToolUses(
  messages: MessageParam[],
  edit: ClearToolUses20250919Edit,
  tokens: number,
): Cleared {
  const { trigger = DEFAULT_TRIGGER, keep, exclude_tools, clear_tool_inputs: inputs } = edit;
  const calls = messages
    .flatMap(({ content }) => blocksOf(content))
    .filter((block) => "input" in block);
  const size = trigger.type === "tool_uses" ? calls.length : tokens;
  if (size <= trigger.value) return [messages, 0];

  const old = calls.slice(0, Math.max(0, calls.length - (keep?.value ?? DEFAULT_KEPT_USES)));
  const ids = new Set(old.filter(({ name }) => !exclude_tools?.includes(name)).map(({ id }) => id));
  const clear = (block: ContentBlockParam): ContentBlockParam => {
    if ("tool_use_id" in block && ids.has(block.tool_use_id)) {
      return { ...block, content: PLACEHOLDER } as ContentBlockParam;
    }
    if (!("input" in block && ids.has(block.id))) return block;
    const losesInput = Array.isArray(inputs) ? inputs.includes(block.name) : inputs;
    return losesInput ? { ...block, input: {} } : block;
  };
  return [messages.map((message) => withBlocks(message, (blocks) => blocks.map(clear))), ids.size];
}

function clearThinking(
  messages: MessageParam[],
  { keep }: ClearThinking20251015Edit,
  model: string,
): Cleared {
  const stated = typeof keep === "object" && keep.type === "thinking_turns" ? keep.value : Infinity;
  const kept = keep === undefined && !keepsOldThinking(model) ? 1 : stated;

  // A whole tool loop is one turn, so only a user message without results starts the next.
  let turn = 0;
  const turns = messages.map(({ role, content }) => {
    const hasResults = blocksOf(content).some(({ type }) => type === "tool_result");
    return role === "user" && !hasResults ? ++turn : turn;
  });
  const thinking = new Set(
    turns.filter((_, at) => blocksOf(messages[at]?.content).some(isThinking)),
  );
  const cleared = new Set([...thinking].slice(0, Math.max(0, thinking.size - kept)));
  const edited = messages.map((message, at) =>
    cleared.has(turns[at] as number)
      ? withBlocks(message, (blocks) => blocks.filter((block) => !isThinking(block)))
      : message,
  );
  return [edited, cleared.size];
}

function withBlocks(
  message: MessageParam,
  change: (blocks: ContentBlockParam[]) => ContentBlockParam[],
): MessageParam {
  const { content } = message;
  return Array.isArray(content)
    ? ({ ...message, content: change(content) } as MessageParam)
    : message;
}
