import { type JsonObject, objectsIn } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import {
  costAt,
  type Money,
  type Price,
  ratesFor,
  sumTokens,
  type Terms,
} from "@zerolayer/wire/prices";
import { maxOutputOf, mentions, modelOf, ownMaxOutputOf } from "../../core/fields.ts";
import { leastOutputOf } from "../../core/output-cap.ts";
import type { UpstreamPrices } from "../../core/prices.ts";

/** A cap above any model's output. It keeps an absurd `max_tokens` a safe integer. */
const MAX_OUTPUT = 10_000_000;
const MAX_SEARCHES = 10_000;
/** The API refuses a request with more. */
const MAX_FALLBACKS = 3;

/** A model that a request may be billed for. */
interface Hop {
  price: Price;
  terms: Terms;
  maxOutput: number;
}

/**
 * The most that a request can cost at one upstream: all of its input written to the cache if it asks
 * for caching, all of its output, and the same again for each fallback. What a server tool adds to
 * the input has no bound, and is left out.
 */
export class CostBound {
  /** The highest `max_tokens` in the request, and the lowest that it could be given. */
  readonly wantedOutput: number;
  readonly leastOutput: number;
  readonly #hops: Hop[];
  readonly #inputKind: "input" | "cacheWrite5m" | "cacheWrite1h";
  readonly #searches: Money;

  /** `id` is the upstream's name for the model, and `terms` are those that the body does not show. */
  constructor(body: JsonDocument, prices: UpstreamPrices, id: string, terms: Terms = {}) {
    const asked = { ...prices.termsOf(body, id), ...terms };
    const own: Hop = {
      price: prices.list.findOrEstimate({ sent: id, requested: modelOf(body) }),
      terms: asked,
      maxOutput: ownMaxOutputOf(body),
    };
    const fallbacks = body.get("fallbacks");
    // The API's own choice is unknown, and a name that shows no family gets the dearest prices.
    const entries = fallbacks === "default" ? [{ model: "" } as JsonObject] : objectsIn(fallbacks);
    const others = entries.slice(0, MAX_FALLBACKS).map(({ model, speed, max_tokens }) => ({
      price: prices.list.findOrEstimate({ sent: typeof model === "string" ? model : "" }),
      terms: speed ? { ...asked, fast: speed === "fast" } : asked,
      maxOutput: Number.isSafeInteger(max_tokens) ? Math.max(max_tokens as number, 0) : Infinity,
    }));
    this.#hops = [own, ...others];
    this.wantedOutput = Math.min(maxOutputOf(body), MAX_OUTPUT);
    this.leastOutput = Math.min(leastOutputOf(body), this.wantedOutput);
    const isCached = holds(body, "cache_control");
    this.#inputKind = !isCached ? "input" : holds(body, "1h") ? "cacheWrite1h" : "cacheWrite5m";
    this.#searches = (own.price.webSearch * BigInt(searchesIn(body))) / 1000n;
  }

  /** With so many tokens of input, and `max_tokens` lowered to `cap`. */
  cost(input: number, cap: number = this.wantedOutput): Money {
    let sum = this.#searches;
    let read = input;
    for (const { price, terms, maxOutput } of this.#hops) {
      const tokens = sumTokens([]);
      tokens[this.#inputKind] = read;
      tokens.output = Math.min(maxOutput, cap);
      sum += costAt(ratesFor(price, read, terms), tokens);
      // A fallback continues from what the model before it wrote.
      read += tokens.output;
    }
    return sum;
  }

  /** The highest `max_tokens` that an amount pays for, or undefined if it pays for none. */
  outputFor(amount: Money, input: number): number | undefined {
    let [low, high] = [this.leastOutput, this.wantedOutput];
    if (this.cost(input, high) <= amount) return high;
    if (this.cost(input, low) > amount) return undefined;
    while (high - low > 1) {
      const middle = Math.floor((low + high) / 2);
      if (this.cost(input, middle) <= amount) low = middle;
      else high = middle;
    }
    return low;
  }
}

/** Whether the caller or the gateway put this string in the body. The messages are not parsed. */
function holds(body: JsonDocument, word: string): boolean {
  if (mentions(body, word)) return true;
  return body.isChanged && body.toParts().some((part) => part.includes(`"${word}"`));
}

function searchesIn(body: JsonDocument): number {
  const tool = objectsIn(body.get("tools")).find(
    ({ type }) => typeof type === "string" && type.startsWith("web_search_"),
  );
  if (!tool) return 0;
  const uses = Number.isSafeInteger(tool.max_uses) ? (tool.max_uses as number) : 1;
  return Math.min(Math.max(uses, 1), MAX_SEARCHES);
}
