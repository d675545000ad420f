import { fieldsOf, type JsonObject } from "../json/values.ts";
import { DOLLAR, divide, type Money } from "./money.ts";
import type { ModelNames, Price, PriceList, Rates } from "./price-list.ts";
import { inputOf, sumTokens, type Tokens, type Usage } from "./usage.ts";

/** What an answer cost. */
export interface Cost {
  readonly amount: Money;
  /** What the same tokens would have cost with no cache, less `amount`. Writes make it negative. */
  readonly cacheSaved: Money;
  /** The tokens or the prices are estimates. */
  readonly estimated: boolean;
}

/** The factors that apply to a call. They multiply. */
export type Terms = Partial<Readonly<Record<keyof Price["factors"], boolean>>>;

const MILLION = 1_000_000n;
const FACTORS = ["batch", "fast", "us", "regional"] as const;

/** The terms that a `usage` reports. Where it is silent, those that were asked for stand. */
export function termsOf(reported: JsonObject, asked: Terms = {}): Terms {
  const { service_tier, speed, inference_geo } = reported;
  return {
    batch: asked.batch || service_tier === "batch",
    fast: speed ? speed === "fast" : asked.fast,
    us: inference_geo ? inference_geo === "us" : asked.us,
    regional: asked.regional,
  };
}

/** The rates of a call with so many tokens of input in all, once the factors are applied. */
export function ratesFor(price: Price, input: number, terms: Terms): Rates {
  const { longPrompt, factors } = price;
  let rates = longPrompt && input > longPrompt.above ? longPrompt.rates : price.rates;
  for (const name of FACTORS) {
    if (!terms[name]) continue;
    const times = (rate: Money): Money => divide(rate * factors[name], DOLLAR);
    rates = {
      input: times(rates.input),
      cacheWrite5m: times(rates.cacheWrite5m),
      cacheWrite1h: times(rates.cacheWrite1h),
      cacheRead: times(rates.cacheRead),
      output: times(rates.output),
    };
  }
  return rates;
}

/** What some tokens cost at some rates. */
export function costAt(rates: Rates, tokens: Tokens): Money {
  const sum =
    rates.input * BigInt(tokens.input) +
    rates.cacheWrite5m * BigInt(tokens.cacheWrite5m) +
    rates.cacheWrite1h * BigInt(tokens.cacheWrite1h) +
    rates.cacheRead * BigInt(tokens.cacheRead) +
    rates.output * BigInt(tokens.output);
  return divide(sum, MILLION);
}

export interface CostOptions {
  readonly prices: PriceList;
  readonly model: ModelNames;
  /** What the request asked for, and whether its endpoint is a regional one. */
  readonly terms?: Terms;
  /** The answer's `stop_details`, which tell a refusal that is not billed. */
  readonly stopDetails?: unknown;
  /** Charges an unpriced model at an estimate. */
  readonly estimateUnpriced?: boolean;
}

/**
 * The cost of an answer's usage, with each iteration at its own model's prices. It is undefined if
 * any of the models is unpriced, since a part of the cost would pass for the whole.
 */
export function costOf(usage: Usage, options: CostOptions): Cost | undefined {
  const { prices, model: names, estimateUnpriced } = options;
  const stop = fieldsOf(options.stopDetails);
  if (stop.type === "refusal" && usage.output === 0 && !prices.billsRefusal(stop.category)) {
    // With several iterations, an earlier model may have refused in a category that is billed.
    if (usage.iterations.length <= 1) return { amount: 0n, cacheSaved: 0n, estimated: false };
  }
  const priceOf = (model: ModelNames): Price | undefined =>
    estimateUnpriced ? prices.findOrEstimate(model) : prices.find(model);
  const own = priceOf(names);
  if (!own) return undefined;
  const terms = termsOf(usage.reported, options.terms);
  let amount =
    usage.webSearches > 0 ? divide(own.webSearch * BigInt(usage.webSearches), 1000n) : 0n;
  let cacheSaved = 0n;
  let estimated = usage.estimated;
  const add = (price: Price, tokens: Tokens, terms: Terms): void => {
    const input = inputOf(tokens);
    const rates = ratesFor(price, input, terms);
    const cost = costAt(rates, tokens);
    amount += cost;
    estimated ||= price.estimated;
    if (input === tokens.input) return;
    const uncached = { ...sumTokens([]), input, output: tokens.output };
    cacheSaved += costAt(rates, uncached) - cost;
  };

  for (const iteration of usage.iterations) {
    const { type, model } = iteration;
    const isAdvisor = type === "advisor_message";
    const isOwn = model === undefined || (model === names.answered && !isAdvisor);
    const price = isOwn ? own : priceOf({ sent: model });
    if (!price) return undefined;
    // Fast mode is asked of the request's model, and its advisor runs at the standard speed.
    add(price, iteration, isAdvisor ? { ...terms, fast: false } : terms);
  }
  add(own, usage.iterations.length > 0 ? outsideIterations(usage) : usage, terms);
  return { amount, cacheSaved, estimated };
}

function outsideIterations(usage: Usage): Tokens {
  const listed = sumTokens(usage.iterations);
  return {
    input: usage.input - listed.input,
    cacheWrite5m: usage.cacheWrite5m - listed.cacheWrite5m,
    cacheWrite1h: usage.cacheWrite1h - listed.cacheWrite1h,
    cacheRead: usage.cacheRead - listed.cacheRead,
    output: usage.output - listed.output,
  };
}
