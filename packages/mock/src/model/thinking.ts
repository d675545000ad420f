// Signs thinking, and checks it when it comes back. On a model that binds its thinking, a changed
// system prompt, tool or earlier message breaks the binding, and so does a gap in the run of
// thinking blocks. Key order, cache markers, deferred tools and other parameters do not. Under
// `drop_block`, and in a batch that sets no behavior, such blocks are dropped instead of refused.
// They still count in `usage`.

import { createHash, type Hash } from "node:crypto";
import type {
  ContentBlock,
  MessageCreateParams,
  RedactedThinkingBlock,
  ThinkingBlock,
} from "@zerolayer/schema/beta";
import { canonicalJson } from "@zerolayer/wire/json";
import {
  findModel,
  hasPiece,
  isThinking,
  meaningOf,
  type Part,
  partsOf,
} from "@zerolayer/wire/prompt";
import { type ApiCall, finding, report } from "../api/call.ts";
import { isCompaction } from "../context/compaction.ts";
import { digest } from "../text.ts";
import { looksGenuine, sign, unseal } from "./signature.ts";

type Thought = ThinkingBlock | RedactedThinkingBlock;

const INVALID = "Send the block back exactly as it came, with its text and its signature.";
const FOREIGN =
  "The mock did not sign this block. If it was saved from the real API, start the mock with --trust-signatures (`trustSignatures`).";
const REBOUND =
  "Keep `system`, `tools` and earlier messages as they were, and leave out no thinking between two blocks that you send. Or set `thinking.block_binding.prefix_mismatch_behavior` to `drop_block`.";

/** Follows a conversation from its start, to check the thinking in it and to sign what comes next. */
export class ThinkingChain {
  /** The places of the blocks that were dropped. */
  readonly dropped: string[] = [];
  readonly #params: MessageCreateParams;
  readonly #call: ApiCall;
  #read = false;
  /** Of all that has been read, on a model that binds its thinking. */
  #hash: Hash | undefined;
  /** Of the tools and the system prompt, which is where a compaction starts again from. */
  #opening: Hash | undefined;
  #previous = "";
  /** Names the signed summary that the conversation starts from, if it does. It ends each fingerprint. */
  #summary = "";

  /** Refuses a request whose thinking is not as it was signed. */
  constructor(params: MessageCreateParams, call: ApiCall) {
    this.#params = params;
    this.#call = call;
    if (hasPiece(params, isThinking)) this.#readRequest();
  }

  /** Signs an answer's thinking, in place. */
  sign(content: ContentBlock[]): void {
    if (!content.some(isThinking)) return;
    if (!this.#read) this.#readRequest();
    for (const piece of content) {
      if (!isThinking(piece)) {
        this.#add({ section: "assistant", piece });
        continue;
      }
      const block = piece as Thought;
      const seal = { prefix: this.#fingerprint(), previous: this.#previous };
      const signature = sign(block.type === "thinking" ? block.thinking : "", seal);
      Object.assign(block, block.type === "thinking" ? { signature } : { data: signature });
      this.#previous = digest(signature);
    }
  }

  #readRequest(): void {
    this.#read = true;
    const binding = findModel(this.#params.model)?.thinking?.prefix_binding ?? "never";
    if (binding !== "never") this.#hash = createHash("sha256");
    const parts = partsOf(this.#params);
    const compacted = parts.findLastIndex(({ piece }) => piece.type === "compaction");
    for (const [at, part] of parts.entries()) {
      if (part.place) this.#opening ??= this.#hash?.copy();
      if (!isThinking(part.piece)) this.#add(part);
      else if (at > compacted) this.#check(part);
    }
  }

  #add({ section, piece }: Omit<Part, "place">): void {
    if (isCompaction(piece)) {
      this.#hash = this.#opening?.copy();
      this.#previous = "";
      this.#summary = piece.signature ? `_${digest(piece.signature).slice(0, 8)}` : "";
    }
    this.#hash?.update(canonicalJson([section, meaningOf(piece)], { indexKeysFirst: true }));
  }

  #fingerprint(): string {
    return this.#hash ? this.#hash.copy().digest("hex").slice(0, 24) + this.#summary : "";
  }

  #check({ piece, place: [message, index] = [0, 0] }: Part): void {
    const block = piece as Thought;
    const [field, signature, text] =
      block.type === "thinking"
        ? ["signature", block.signature, block.thinking]
        : ["data", block.data, ""];
    const location = ["messages", message, "content", index];
    const invalid = `Invalid \`${field}\` in \`${block.type}\` block`;
    const seal = unseal(signature, text);

    if (!seal) {
      const isForeign = looksGenuine(signature);
      if (!(isForeign && this.#call.trustSignatures)) {
        const hint = isForeign ? FOREIGN : INVALID;
        report(this.#call, [finding("thinking-signature", location, invalid, hint)]);
      }
    } else if (this.#hash && seal.prefix !== "" && seal.prefix.endsWith(this.#summary)) {
      // Turns that were kept after a signed summary are not checked, since their prefix is gone.
      const follows = this.#previous === "" || this.#previous === seal.previous;
      if (!follows || seal.prefix !== this.#fingerprint()) {
        if (this.#drops()) return void this.dropped.push(location.join("."));
        const rebound = `${invalid}. The block is bound to a different conversation.`;
        report(this.#call, [finding("thinking-binding", location, rebound, REBOUND)]);
      }
    }
    this.#previous = digest(signature);
  }

  /** Where the API only may refuse, the mock does, since a test should find what production can. */
  #drops(): boolean {
    const { thinking } = this.#params;
    const binding = thinking && "block_binding" in thinking ? thinking.block_binding : undefined;
    const behavior = binding?.prefix_mismatch_behavior;
    return behavior ? behavior === "drop_block" : this.#call.batched === true;
  }
}
