// A conversation should stay on the upstream that has its prompt cache and can read its thinking.
// Each conversation ranks the upstreams by rendezvous hashing, which depends only on its own opening
// and on their names and weights. So all gateways agree with no shared state, and adding or losing
// an upstream moves only that upstream's share.

import { crc32 } from "node:zlib";
import { LRUCache } from "lru-cache";
import type { Call } from "../../core/call.ts";
import { isUnderWay, openingOf } from "../../core/conversation.ts";
import { mentions, modelOf } from "../../core/fields.ts";
import { HEADER } from "../../core/headers.ts";
import type { Endpoint } from "../endpoint.ts";

/** The longest life of a prompt cache. */
export const CONVERSATION_MEMORY = { max: 100_000, ttl: 3_600_000 };

/** A number that is the same on every turn of a conversation. */
export function conversationOf({ exchange, original }: Call): number {
  const { headers } = exchange.request;
  const id = headers[HEADER.conversation] || headers["x-claude-code-session-id"];
  const [user, text] = id ? [id, ""] : openingOf(original);
  return crc32(`${exchange.caller.account}\n${typeof user === "string" ? user : ""}\n${text}`);
}

/** The lowest priority comes first. Within one, the chance to come first follows the weight. */
export function ranked(endpoints: readonly Endpoint[], conversation: number): Endpoint[] {
  const scored = endpoints.map((endpoint) => {
    const { priority, weight } = endpoint;
    const draw = (mix(conversation ^ endpoint.seed) + 0.5) / 2 ** 32;
    return { endpoint, priority, score: -weight / Math.log(draw) };
  });
  scored.sort((a, b) => a.priority - b.priority || b.score - a.score);
  return scored.map(({ endpoint }) => endpoint);
}

/** The same order, but with the upstream of this name first. */
export function preferring(name: string, endpoints: readonly Endpoint[]): Endpoint[] {
  return endpoints.toSorted((a, b) => Number(b.name === name) - Number(a.name === name));
}

/** MurmurHash3's last step. A CRC alone is linear, and would rank upstreams alike for many texts. */
function mix(value: number): number {
  let bits = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits ^ (bits >>> 16)) >>> 0;
}

/**
 * The conversations that this process has had to serve away from their first choice. Their cache is
 * now there, so they stay when the first choice is back. A cache is for one model, and an agent's
 * side calls share its conversation's id, so each model is remembered apart.
 */
export class Moves {
  #names: LRUCache<string, string> | undefined;

  /** The upstreams in the order that a call should try them. A weight of 0 drains an upstream. */
  order(byRank: readonly Endpoint[], conversation: number, call: Call): readonly Endpoint[] {
    const name = this.#names?.get(keyOf(conversation, call));
    const kept = name !== undefined && byRank.find((endpoint) => endpoint.name === name);
    if (!kept || kept.weight === 0 || !hasStateAtUpstream(call)) return byRank;
    return preferring(kept.name, byRank);
  }

  /** Notes which upstream has answered. */
  note(byRank: readonly Endpoint[], conversation: number, call: Call, name: string): void {
    const isAway = byRank[0]?.name !== name;
    if (!isAway && !this.#names) return;
    this.#names ??= new LRUCache(CONVERSATION_MEMORY);
    const key = keyOf(conversation, call);
    if (isAway) this.#names.set(key, name);
    else if (this.#names.has(key) && hasStateAtUpstream(call)) this.#names.delete(key);
  }
}

function keyOf(conversation: number, { body }: Call): string {
  return `${conversation} ${crc32(modelOf(body))}`;
}

/** Whether earlier turns may have left a cache, or thinking that is bound to their upstream. */
export function hasStateAtUpstream({ original, body, selection, exchange }: Call): boolean {
  // A later turn of the gateway's own tool loop is not in the caller's body.
  if (exchange.record.toolCalls.length > 0) return true;
  if (!isUnderWay(original)) return false;
  const words = ["cache_control", "signature", "redacted_thinking"];
  const isMarked = selection !== undefined || exchange.settings.cache === "auto";
  return isMarked || words.some((word) => mentions(body, word));
}
