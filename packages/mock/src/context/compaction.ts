// Compaction replaces a history with a summary. A request can ask for one outright (on demand), or
// have the API write one once the prompt passes a threshold. Only the first kind is signed.

import type {
  CompactionBlock,
  CompactionBlockParam,
  MessageCreateParams,
} from "@zerolayer/schema/beta";
import type { MockRule } from "@zerolayer/schema/error-codes";
import { clip } from "@zerolayer/wire";
import { blocksOf, sinceCompaction } from "@zerolayer/wire/prompt";
import { type ApiCall, finding, report } from "../api/call.ts";
import type { Conversation } from "../model/conversation.ts";
import { claimedSeal, looksGenuine, sign, unseal } from "../model/signature.ts";

export interface Compaction {
  block: CompactionBlock;
  /** Whether the answer ends with the summary. Otherwise the model reads it and goes on. */
  stops: boolean;
}

const DEFAULT_THRESHOLD = 150_000;
const SEAL = { prefix: "compaction", previous: "" };

/** The compaction that a request causes, if its edited prompt has this many tokens. */
export function compactionFor(
  conversation: Conversation,
  tokens: number,
  call: ApiCall,
): Compaction | undefined {
  const { params, userText } = conversation;
  const edit = thresholdEditOf(params);
  const isDue = edit && tokens > (edit.trigger?.value ?? DEFAULT_THRESHOLD);
  if (!params.compaction && !isDue) return undefined;

  const visible = sinceCompaction(params.messages);
  if (visible.every(({ content }) => blocksOf(content).every(isCompaction))) {
    if (!params.compaction) return undefined;
    const message = "There is nothing to summarize: the conversation holds only a summary";
    const hint = "Ask for a compaction once the conversation has gone on.";
    report(call, [finding("compaction_nothing_to_summarize", ["messages"], message, hint)]);
  }
  const content =
    call.caller.setting("summary") ??
    `This is the mock's summary of the conversation. The user last wrote: ${clip(userText, 200)}`;
  const block: CompactionBlock = { type: "compaction", content, encrypted_content: null };
  if (params.compaction) block.signature = sign(content, SEAL);
  return { block, stops: Boolean(params.compaction || edit?.pause_after_compaction) };
}

/** Refuses a request whose summary is not as it was signed. The checker sees to its place. */
export function checkSignedSummary(params: MessageCreateParams, call: ApiCall): void {
  const found = params.messages.flatMap(({ content }, message) =>
    blocksOf(content).flatMap((block, index) =>
      isCompaction(block) ? { block, message, index } : [],
    ),
  );
  const signed = found.findLast(({ block }) => block.signature);
  if (!signed) return;
  const refuse = (code: MockRule, message: string, hint: string): void =>
    report(call, [
      finding(code, ["messages", signed.message, "content", signed.index], message, hint),
    ]);

  const { content, signature } = signed.block as { content?: string | null; signature: string };
  if (unseal(signature, content ?? "")?.prefix === SEAL.prefix) return;
  if (call.trustSignatures && looksGenuine(signature)) return;
  const hint = "Send the block back exactly as it came.";
  if (claimedSeal(signature)?.prefix === SEAL.prefix) {
    refuse("compaction_content_mismatch", "The summary is not the one that was signed", hint);
  }
  refuse("compaction_signature_invalid", "Invalid `signature` in `compaction` block", hint);
}

export function isCompaction(block: { type?: string | null }): block is CompactionBlockParam {
  return block.type === "compaction";
}

function thresholdEditOf({ context_management }: MessageCreateParams) {
  return context_management?.edits?.find((edit) => edit.type === "compact_20260112");
}
