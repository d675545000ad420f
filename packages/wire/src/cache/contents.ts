// Requests mostly repeat each other, so each distinct tool or block is hashed and kept only once.

import { createHash } from "node:crypto";
import { canonicalJson } from "../json/canonical.ts";
import { cacheTextOf } from "../prompt/cache.ts";
import { meaningOf, type Part } from "../prompt/parts.ts";
import { VolatileMask } from "./volatile.ts";

/** A hash of 48 bits. It only has to tell apart the contents of one analysis. */
export type Hash = number;

/** One tool or block, as every request that has it shares it. */
export interface Content {
  section: Part["section"];
  /** Equal for two contents that the cache takes for the same. */
  exact: Hash;
  /** Also equal if they differ only in dates, ids or the order of keys. */
  loose: Hash;
  /** The length of its JSON. */
  size: number;
  json: string | Buffer;
}

/** V8 hashes a longer string by its length alone, which would make a `Map` slow. */
const LONGEST_KEY = 16_000;

export function hashOf(text: string): Hash {
  return createHash("sha1").update(text).digest().readUIntBE(0, 6);
}

/** The hash of a sequence, from that of its start and that of its next item. */
export function extend(hash: Hash, next: Hash): Hash {
  const low = scramble(scramble(hash | 0) ^ next ^ Math.imul(hash / 2 ** 32, 0x9e3779b1));
  const high = scramble((hash | 0) + scramble((next / 2 ** 32) ^ (hash / 2 ** 16)));
  return (high >>> 16) * 2 ** 32 + (low >>> 0);
}

/** MurmurHash3's finalizer. */
function scramble(value: number): number {
  const once = Math.imul(value ^ (value >>> 16), 0x85ebca6b);
  const twice = Math.imul(once ^ (once >>> 13), 0xc2b2ae35);
  return twice ^ (twice >>> 16);
}

export class Contents {
  readonly #bySection = new Map<string, Map<string | Hash, Content>>();
  readonly #mask = new VolatileMask();

  of(part: Part): Content {
    const known = this.#bySection.get(part.section) ?? new Map<string | Hash, Content>();
    this.#bySection.set(part.section, known);
    const json = JSON.stringify(part.piece);
    const isLong = json.length > LONGEST_KEY;
    const key = isLong ? hashOf(json) : json;
    let content = known.get(key);
    if (!content) {
      const sorted = canonicalJson(meaningOf(part.piece));
      content = {
        section: part.section,
        exact: hashOf(cacheTextOf(part)),
        loose: hashOf(part.section + this.#mask.apply(sorted)),
        size: json.length,
        // A buffer does not count against the size of the heap.
        json: isLong ? Buffer.from(json) : json,
      };
      known.set(key, content);
    }
    return content;
  }
}
