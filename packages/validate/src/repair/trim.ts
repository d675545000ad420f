import { ZerolayerError } from "@zerolayer/wire";
import {
  estimateMessageTokens,
  estimateOverheadTokens,
  estimateTokens,
} from "@zerolayer/wire/prompt";
import { nestedTooDeep } from "@zerolayer/wire/protocol";
import { resultOf } from "../check.ts";
import type { Diagnostic } from "../diagnostic.ts";
import type { CheckOptions } from "../options.ts";
import { childOf, type Item, rootOf, valueAt } from "../view/item.ts";
import { pairCalls } from "../view/pairing.ts";
import { scanJson } from "../view/scan.ts";
import { pairServerCalls } from "../view/server-pairing.ts";
import { readTurns, type Turn } from "../view/turns.ts";
import { unboundThinking } from "./binding.ts";
import { linkCitations, relinkCitations } from "./citations.ts";
import { Draft } from "./draft.ts";

export interface TrimOptions extends Pick<CheckOptions, "models"> {
  /** The most input tokens that the whole request may have, by estimate. */
  maxTokens: number;
}

export interface TrimResult<Request = unknown> {
  /** It is the input itself if nothing was dropped. */
  request: Request;
  /** How many messages were dropped. */
  dropped: number;
  /** The estimate of what is left. */
  tokens: number;
  /** False if what cannot be dropped is over the limit. */
  fits: boolean;
  /** A warning, if the cut invalidates thinking that is kept. */
  diagnostics: Diagnostic[];
}

/**
 * Drops the oldest turns until the request fits, and never parts a call from its result. A cut
 * inside a tool loop keeps the user turn that began it. System messages that still apply are kept.
 */
export function trim<Request extends { model?: unknown; messages?: unknown }>(
  request: Request,
  options: TrimOptions,
): TrimResult<Request> {
  if (!(options.maxTokens >= 0))
    throw new ZerolayerError("invalid_option", "trim: `maxTokens` must be a number, 0 or more.");
  if (scanJson(request).tooDeep) throw nestedTooDeep();
  const messages: unknown[] = Array.isArray(request.messages) ? request.messages : [];
  // The server holds the oldest turns of a thread, and the first one here may answer them.
  const continues = valueAt(request, ["thread", "type"]) === "continue";
  const turns = continues ? [] : readTurns(messages, () => false);
  const spanned = spannedMessages(turns, messages.length);
  const costOf = (message: unknown): number =>
    estimateMessageTokens(message, String(request.model));

  let tokens = estimateTokens(request);
  // Messages before a compaction block count here, since one that is kept may outlive that block.
  const bare = { ...request, messages: [] };
  let rest = messages.reduce(
    (sum: number, message) => sum + costOf(message),
    // The overhead depends on the messages, which may ask for citations.
    estimateTokens(bare) - estimateOverheadTokens(bare) + estimateOverheadTokens(request),
  );
  let opener: Turn | undefined;
  let openerCost = 0;
  let cut: { opener: Turn; from: number } | undefined;
  for (const turn of turns) {
    if (tokens <= options.maxTokens) break;
    const start = turn.messages[0].index;
    const cost = turn.messages.reduce(
      (sum, { value }) => sum + (isLasting(value) ? 0 : costOf(value)),
      0,
    );
    const opens =
      turn.role === "user" &&
      !spanned[start] &&
      !turn.blocks.some(({ value }) => value.type === "tool_result");
    if (opens) [opener, openerCost] = [turn, cost];
    if (opener && (opens || (turn.role === "assistant" && !spanned[start]))) {
      cut = { opener, from: opens ? start + turn.messages.length : start };
      tokens = opens ? rest : rest + openerCost;
    }
    rest -= cost;
  }

  const kept = cut ? keep(messages, cut.opener, cut.from) : messages;
  const dropped = messages.length - kept.length;
  tokens = estimateTokens({ ...request, messages: kept });
  const { diagnostics } = resultOf(
    cut && dropped > 0 ? unboundThinking(request, cut.from, options) : [],
  );
  return {
    request: dropped > 0 ? withMessages(request, kept) : request,
    dropped,
    tokens,
    fits: tokens <= options.maxTokens,
    diagnostics,
  };
}

/** The request with fewer messages, whose citations point only to sources that are left. */
function withMessages<Request>(request: Request, messages: unknown[]): Request {
  const draft = new Draft(request);
  const links = linkCitations(draft);
  draft.set(["messages"], messages);
  relinkCitations(draft, links);
  return draft.settle() as Request;
}

function keep(messages: unknown[], opener: Turn, from: number): unknown[] {
  const opening = opener.messages.map(({ value }): unknown => value);
  // A stored conversation may start with its system prompt, which must stay first.
  const start = messages.findIndex((message) => !isLasting(message));
  const lasting = messages.slice(start, from).filter(isLasting);
  return messages.slice(0, start).concat(opening, lasting, messages.slice(from));
}

function isLasting(message: unknown): boolean {
  return (
    childOf(message, "role") === "system" && childOf(message, "clear_at") !== "next_user_message"
  );
}

/** For each message, whether a cut before it would part a call from one of its results. */
function spannedMessages(turns: Turn[], length: number): boolean[] {
  const reach = new Array<number>(length).fill(0);
  const link = (call: Item, result: Item | undefined): void => {
    const { index } = rootOf(call);
    if (result) reach[index] = Math.max(reach[index] as number, rootOf(result).index);
  };
  for (const { item, results } of pairCalls(turns, false).calls) link(item, results.at(-1));
  for (const { call, result } of pairServerCalls(turns).pairs) link(call, result);

  let furthest = -1;
  return reach.map((end, index) => {
    const isSpanned = furthest >= index;
    furthest = Math.max(furthest, end);
    return isSpanned;
  });
}
