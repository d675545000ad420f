import type { MessageCreateParams, MessageTokensCount } from "@zerolayer/schema/beta";
import type { CacheLookup } from "@zerolayer/wire/cache";
import { findModel, hasPiece, minimumTokens } from "@zerolayer/wire/prompt";
import { hasBeta } from "@zerolayer/wire/protocol";
import { type ApiCall, finding, report } from "../api/call.ts";
import {
  type Compaction,
  checkSignedSummary,
  compactionFor,
  isCompaction,
} from "../context/compaction.ts";
import type { CacheDiagnostics } from "../context/diagnostics.ts";
import { type Edited, editContext } from "../context/editing.ts";
import { admitWithinLimits } from "../faults/rate-limits.ts";
import { checkReferences } from "../storage/references.ts";
import type { PromptCache } from "./cache.ts";
import { type Conversation, readConversation } from "./conversation.ts";
import { ThinkingChain } from "./thinking.ts";

/** What the mock remembers of earlier prompts. */
export interface PromptStores {
  cache: PromptCache;
  diagnostics: CacheDiagnostics;
}

/** A request that the API has read and admitted. */
export interface Prompt {
  /** Of the request as it was sent, which is what scripts and default replies look at. */
  conversation: Conversation;
  edited: Edited;
  thinking: ThinkingChain;
  cached: CacheLookup;
  compaction: Compaction | undefined;
}

/** Reads a request, and throws the refusals that need more than the checker knows. */
export function readPrompt(
  params: MessageCreateParams,
  call: ApiCall,
  stores: PromptStores,
): Prompt {
  const fileTokens = checkReferences(params, call);
  if (hasPiece(params, isCompaction)) checkSignedSummary(params, call);
  const thinking = new ThinkingChain(params, call);
  const edited = editContext(params);
  requireRoom(edited, fileTokens, call);
  const conversation = readConversation(params);
  const compaction = compactionFor(conversation, edited.tokens, call);
  const cached = stores.cache.look(edited.params, call.caller);
  if (!call.batched) admitWithinLimits(call.caller, edited.tokens - cached.use.read);
  return { conversation, edited, thinking, cached, compaction };
}

/** Answers `count_tokens`, which applies clearing edits but never writes a new summary. */
export function countPrompt(params: MessageCreateParams, call: ApiCall): MessageTokensCount {
  checkReferences(params, call);
  const { tokens, originalTokens } = editContext(params);
  if (!params.context_management) return { input_tokens: tokens };
  return { input_tokens: tokens, context_management: { original_input_tokens: originalTokens } };
}

/** Refuses a prompt only if it is too long beyond doubt, since `tokens` is an estimate. */
function requireRoom(edited: Edited, fileTokens: number, call: ApiCall): void {
  const { params } = edited;
  const tokens = edited.tokens + fileTokens;
  const spec = findModel(params.model);
  if (!spec?.context_window || tokens <= spec.context_window) return;
  const raised = spec.raised_limits?.find(
    ({ beta, context_window }) => context_window && hasBeta(call.checking.betas, beta),
  );
  const window = raised?.context_window ?? spec.context_window;
  if (minimumTokens(params) + fileTokens <= window) return;
  const message = `prompt is too long: ${tokens} tokens > ${window} maximum`;
  const hint = "Shorten the conversation. The count is the mock's estimate.";
  report(call, [finding("prompt-too-long", [], message, hint)]);
}
