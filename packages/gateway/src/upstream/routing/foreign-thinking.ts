// Thinking is signed for the organization that made it. After a conversation has moved, its new
// upstream may refuse the old one's thinking, and would do so on every turn. The gateway then sends
// the conversation without that thinking, and keeps what the new upstream adds later.

import { hash } from "node:crypto";
import { isObject, listOf } from "@zerolayer/wire/json";
import { isThinking } from "@zerolayer/wire/prompt";
import { LRUCache } from "lru-cache";
import type { Answer } from "../../core/answer.ts";
import type { Call } from "../../core/call.ts";
import type { AttemptOptions } from "../client.ts";
import type { Endpoint } from "../endpoint.ts";
import { CONVERSATION_MEMORY } from "./affinity.ts";

const REFUSED = /Invalid `(signature|data)` in `(redacted_)?thinking` block|organization_binding/;
/** The caller has edited the conversation. It needs to know that, so this 400 is passed on. */
const EDITED = /bound to a different conversation/;

/** It says how many blocks of thinking were left out. */
const DROPPED_HEADER = "x-thinking-dropped";

export class ForeignThinking {
  /** For a conversation on an upstream, the hash of the last block that was left out. */
  #lastDropped: LRUCache<string, string> | undefined;

  /** Sends a call, and sends it once more without its thinking if the upstream refuses that. */
  async send(
    call: Call,
    conversation: number,
    endpoint: Endpoint,
    id: string,
    options: AttemptOptions,
  ): Promise<Answer> {
    const known = this.#lastDropped?.get(`${conversation} ${endpoint.name}`, {
      updateAgeOnGet: true,
    });
    const started = performance.now();
    delete call.exchange.answerHeaders[DROPPED_HEADER];
    const first = known === undefined ? call : without(call, blocksUpTo(call, known));
    const answer = await endpoint.client.send(first, id, options);
    if (answer.kind !== "opaque" || answer.status !== 400) return answer;
    const text = answer.body.toString();
    const blocks = REFUSED.test(text) && !EDITED.test(text) ? thinkingIn(call) : [];
    if (blocks.length === 0) return answer;

    this.#lastDropped ??= new LRUCache(CONVERSATION_MEMORY);
    this.#lastDropped.set(`${conversation} ${endpoint.name}`, hashOf(blocks.at(-1)));
    const limitMs = options.limitMs - (performance.now() - started);
    return endpoint.client.send(without(call, blocks), id, { ...options, isRetry: true, limitMs });
  }
}

function thinkingIn({ body }: Call): unknown[] {
  return listOf(body.get("messages")).flatMap(contentOf).filter(isThinking);
}

/**
 * Returns the thinking blocks up to the one whose hash is `last`. Another conversation with the
 * same opening lacks that block, so none of its thinking is dropped.
 */
function blocksUpTo(call: Call, last: string): unknown[] {
  const blocks = thinkingIn(call);
  return blocks.slice(0, blocks.findIndex((block) => hashOf(block) === last) + 1);
}

/**
 * Removes the blocks, and any message that they leave empty, since the API refuses an empty one.
 */
function without(call: Call, blocks: readonly unknown[]): Call {
  if (blocks.length === 0) return call;
  const dropped = new Set(blocks);
  const messages = listOf(call.body.get("messages")).flatMap((message) => {
    const content = contentOf(message).filter((block) => !dropped.has(block));
    if (content.length === contentOf(message).length) return [message];
    return content.length > 0 ? [{ ...(message as object), content }] : [];
  });
  call.exchange.answerHeaders[DROPPED_HEADER] = `${blocks.length}`;
  return { ...call, body: call.body.with({ messages }) };
}

function contentOf(message: unknown): readonly unknown[] {
  return listOf(isObject(message) && message.content);
}

function hashOf(block: unknown): string {
  return hash("sha256", isObject(block) ? `${block.signature ?? block.data}` : "", "base64");
}
