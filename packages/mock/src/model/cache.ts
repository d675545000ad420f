import type { MessageCreateParams } from "@zerolayer/schema/beta";
import { type CacheLookup, CacheStore, UNCACHED } from "@zerolayer/wire/cache";
import { hasMarker, prefixesOf } from "@zerolayer/wire/prompt/cache";
import { createStore } from "../store.ts";
import type { Caller } from "../world.ts";

/** The shared model of the prompt cache, bounded in size, and on each caller's own clock. */
export class PromptCache {
  readonly #store = new CacheStore(createStore(32));

  look(params: MessageCreateParams, caller: Caller): CacheLookup {
    if (!hasMarker(params)) return { use: UNCACHED };
    return this.#store.look(prefixesOf(params, `${caller.id}`), params.model, caller.now());
  }
}
