import type { CacheTtl } from "@zerolayer/schema/beta";
import type { Prefix } from "../prompt/cache.ts";
import { findModel } from "../prompt/models.ts";

/** Tokens read from the cache, and tokens written to it for each lifetime. */
export type CacheUse = Readonly<Record<"read" | CacheTtl, number>>;

export const UNCACHED: CacheUse = { read: 0, "5m": 0, "1h": 0 };
export const LIFETIME_MS: Record<CacheTtl, number> = { "5m": 300_000, "1h": 3_600_000 };
/** For a model whose minimum is unknown. */
const MIN_TOKENS = 1024;

/** What a request would read and write. `commit` makes it so, once it is sure to be answered. */
export interface CacheLookup {
  use: CacheUse;
  commit?: () => void;
}

interface Entry {
  ttl: CacheTtl;
  expires: number;
}

/** A `Map` will do, or anything like one that bounds its size. */
interface Entries {
  get(key: string): Entry | undefined;
  set(key: string, entry: Entry): unknown;
}

/** The shortest prefix that a model caches, in tokens. */
export function minimumOf(model: string): number {
  return findModel(model)?.min_cache_tokens ?? MIN_TOKENS;
}

/** The entries of a prompt cache, and the rules by which requests read, renew and write them. */
export class CacheStore {
  readonly #entries: Entries;

  constructor(entries: Entries = new Map()) {
    this.#entries = entries;
  }

  /** Looks up a request that starts at `now`, in milliseconds. `minimum` overrides the model's. */
  look(all: Prefix[], model: string, now: number, minimum: number = minimumOf(model)): CacheLookup {
    const prefixes = all.filter(({ tokens }) => tokens >= minimum);
    const hit = prefixes.findLastIndex(({ key, searched }) => searched && this.has(key, now));

    const use = { ...UNCACHED, read: prefixes[hit]?.tokens ?? 0 };
    const kept: [key: string, ttl: CacheTtl][] = [];
    for (const [at, { key, tokens, marker }] of prefixes.entries()) {
      if (at !== hit && !marker) continue;
      const old = at <= hit ? this.#entries.get(key) : undefined;
      const ttl = old?.ttl ?? (marker?.ttl === "1h" ? "1h" : "5m");
      if (at > hit) use[ttl] += tokens - use.read - use["5m"] - use["1h"];
      kept.push([key, ttl]);
    }
    const commit = (): void => {
      for (const [key, ttl] of kept)
        this.#entries.set(key, { ttl, expires: now + LIFETIME_MS[ttl] });
    };
    return { use, commit };
  }

  /** Whether a prefix has an entry that is still alive. */
  has(key: string, now: number): boolean {
    return (this.#entries.get(key)?.expires ?? Number.NEGATIVE_INFINITY) > now;
  }
}
