import { fieldsOf, type JsonObject, objectsIn } from "../json/values.ts";

/** Tokens by the kinds that have prices of their own. */
export interface Tokens {
  /** The input that was neither read from the cache nor written to it. */
  input: number;
  cacheWrite5m: number;
  cacheWrite1h: number;
  cacheRead: number;
  output: number;
}

/** What one answer is billed for. The tokens include those of every iteration. */
export interface Usage extends Tokens {
  /** The upstream's own calls to a model, such as for a compaction. Each may have its own model. */
  iterations: readonly (Tokens & { type: string; model: string | undefined })[];
  webSearches: number;
  /** As the upstream reported it, with what else bears on the price, such as `service_tier`. */
  reported: JsonObject;
  /** The upstream has not given its final counts, so some are estimates. */
  estimated: boolean;
}

/** The iterations that the top-level counts stand for. All others come on top of those counts. */
const SERVED = new Set<unknown>(["message", "fallback_message"]);

/** Reads an answer's `usage`, which is unchecked JSON. */
export function readUsage(reported: JsonObject, estimated = false): Usage {
  const iterations = objectsIn(reported.iterations).map((entry) => {
    const model = typeof entry.model === "string" ? entry.model : undefined;
    return { type: String(entry.type), model, ...tokensIn(entry) };
  });
  const listsServed = iterations.some(({ type }) => SERVED.has(type));
  const { input, cacheWrite5m, cacheWrite1h, cacheRead, output } = sumTokens(
    listsServed ? iterations : [tokensIn(reported), ...iterations],
  );
  return {
    input,
    cacheWrite5m,
    cacheWrite1h,
    cacheRead,
    output,
    iterations,
    webSearches: countOf(fieldsOf(reported.server_tool_use).web_search_requests),
    reported,
    estimated,
  };
}

/** All of the input, cached or not. */
export function inputOf({ input, cacheWrite5m, cacheWrite1h, cacheRead }: Tokens): number {
  return input + cacheWrite5m + cacheWrite1h + cacheRead;
}

export function sumTokens(all: readonly (Tokens | undefined)[]): Tokens {
  const sum = { input: 0, cacheWrite5m: 0, cacheWrite1h: 0, cacheRead: 0, output: 0 };
  for (const tokens of all) {
    if (!tokens) continue;
    sum.input += tokens.input;
    sum.cacheWrite5m += tokens.cacheWrite5m;
    sum.cacheWrite1h += tokens.cacheWrite1h;
    sum.cacheRead += tokens.cacheRead;
    sum.output += tokens.output;
  }
  return sum;
}

function tokensIn(usage: JsonObject): Tokens {
  // A stream updates the total of its cache writes but not their split, so the total decides.
  const written = countOf(usage.cache_creation_input_tokens);
  const forAnHour = countOf(fieldsOf(usage.cache_creation).ephemeral_1h_input_tokens);
  const cacheWrite1h = Math.min(forAnHour, written);
  return {
    input: countOf(usage.input_tokens),
    cacheWrite5m: written - cacheWrite1h,
    cacheWrite1h,
    cacheRead: countOf(usage.cache_read_input_tokens),
    output: countOf(usage.output_tokens),
  };
}

function countOf(value: unknown): number {
  return Number.isSafeInteger(value) ? Math.max(value as number, 0) : 0;
}
