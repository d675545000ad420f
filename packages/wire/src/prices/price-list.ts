import { modelTable } from "@zerolayer/schema";
import type { ModelPrices, ModelSpec, ModelTable, PriceTable } from "@zerolayer/schema/models";
import { apiIdOf, findModel } from "../prompt/models.ts";
import { DOLLAR, divide, type Money, parseDollars } from "./money.ts";
import type { Tokens } from "./usage.ts";

/** The price of a million tokens of each kind. */
export type Rates = Readonly<Record<keyof Tokens, Money>>;

/** One model's prices. A factor is in the units of money, so one dollar stands for 1. */
export interface Price {
  readonly rates: Rates;
  /** The rates of a call whose whole input is above some number of tokens. */
  readonly longPrompt: { above: number; rates: Rates } | undefined;
  readonly factors: Readonly<Record<"batch" | "fast" | "us" | "regional", Money>>;
  /** For a thousand searches. */
  readonly webSearch: Money;
  /** The model was inferred, or these are another model's prices. */
  readonly estimated: boolean;
}

/** What is known of the model behind a call. */
export interface ModelNames {
  /** What the upstream was asked for: the API's id, a platform's, or the name of a deployment. */
  readonly sent: string;
  /** What the answer says. */
  readonly answered?: string;
  /** What the caller asked for, if that was turned into `sent`. */
  readonly requested?: string;
}

/** The rates of a model that costs a dollar, for what neither an entry nor the table states. */
const USUAL_RATES: Rates = {
  input: DOLLAR,
  cacheWrite5m: parseDollars("1.25"),
  cacheWrite1h: parseDollars("2"),
  cacheRead: parseDollars("0.1"),
  output: DOLLAR,
};

/** Names come from callers, so the results for only so many, of only such a length, are kept. */
const MAX_KEPT = 1000;
const MAX_NAME_LENGTH = 2048;

/** The model that did the work: by the table's id if it has one. */
export function servedModel({ sent, answered }: ModelNames, table?: ModelTable): string {
  const name = answered || sent;
  return name.includes("claude-") ? idOf(name, table) : name;
}

/** The model table's prices, under any number of lists that add to them or override them. */
export class PriceList {
  readonly #table: ModelTable;
  readonly #listed: PriceTable;
  readonly #overrides: ReadonlyMap<string, ModelPrices>[];
  readonly #found = new Map<string, Price | undefined>();

  /**
   * An earlier override wins over a later one. Its keys are any of a model's names, or `*` for each
   * model that it does not name. A table with no prices uses the built-in ones.
   */
  constructor(
    overrides: readonly (Readonly<Record<string, ModelPrices>> | undefined)[] = [],
    table: ModelTable = modelTable,
  ) {
    this.#table = table;
    this.#listed = table.prices ?? (modelTable.prices as PriceTable);
    this.#overrides = overrides.map((override) => {
      const entries = Object.entries(override ?? {});
      return new Map(entries.map(([name, prices]) => [findModel(name, table)?.id ?? name, prices]));
    });
  }

  /** A model's prices, or undefined if it is unpriced. */
  find(names: ModelNames): Price | undefined {
    const key = `${names.sent}\n${names.answered}\n${names.requested}`;
    if (key.length > MAX_NAME_LENGTH) return undefined;
    const known = this.#found.get(key);
    if (known || this.#found.has(key)) return known;
    if (this.#found.size >= MAX_KEPT) this.#found.clear();
    const price = this.#search(names);
    this.#found.set(key, price);
    return price;
  }

  /**
   * A model's prices, or else an estimate: those of its family's newest priced model. Where the name
   * shows no family, they are those of the family whose output is dearest.
   */
  findOrEstimate(names: ModelNames): Price {
    const price = this.find(names);
    if (price) return price;
    const newest = new Map<unknown, Price>();
    for (const { id, line } of this.#table.models) {
      const found = line && !newest.has(line) && this.find({ sent: id });
      if (found) newest.set(line, found);
    }
    const text = `${servedModel(names, this.#table)} ${names.requested}`.slice(0, MAX_NAME_LENGTH);
    const family = text.split(/[^a-z]+/).find((word) => newest.has(word));
    const dearest = [...newest.values()].sort((a, b) => Number(b.rates.output - a.rates.output))[0];
    const standIn = newest.get(family) ?? dearest ?? new PriceList().findOrEstimate(names);
    return { ...standIn, estimated: true };
  }

  /** Whether a refusal of this category is billed though it came before any output. */
  billsRefusal(category: unknown): boolean {
    return this.#listed.billed_refusals?.some((billed) => billed === category) ?? true;
  }

  #search(names: ModelNames): Price | undefined {
    const { sent, requested } = names;
    const id = servedModel(names, this.#table);
    // A price for the name that was sent does not hold for another model that took the request over.
    const isAsSent = !sent.includes("claude-") || idOf(sent, this.#table) === id;
    const own = this.#override(isAsSent ? [sent, id] : [id]);
    const listed = Object.hasOwn(this.#listed.models, id) ? this.#listed.models[id] : undefined;
    const spec = findModel(id, this.#table);
    if (own ?? listed) return this.#compile((own ?? listed) as ModelPrices, listed, spec);
    // Only the caller's name can tell which model stands behind a deployment.
    const isOpaque =
      id === sent && !id.includes("claude-") && requested !== undefined && requested !== sent;
    const inferred = isOpaque ? this.find({ sent: requested }) : undefined;
    return inferred && { ...inferred, estimated: true };
  }

  #override(names: readonly string[]): ModelPrices | undefined {
    const keys = [...names, "*"];
    return this.#overrides.flatMap((override) => keys.flatMap((key) => override.get(key) ?? []))[0];
  }

  #compile(own: ModelPrices, listed: ModelPrices | undefined, spec: ModelSpec | undefined): Price {
    const terms = { ...this.#listed.defaults, ...listed, ...own };
    const listedRates = listed ? ratesOf(listed, USUAL_RATES) : USUAL_RATES;
    const rates = ratesOf(own, listedRates);
    const long = terms.long_prompt;
    const refused = spec?.refused_parameters ?? [];
    return {
      rates,
      longPrompt: long && {
        above: long.above,
        rates: own.long_prompt
          ? ratesOf(long, rates)
          : inProportion(ratesOf(long, listedRates), rates, listedRates),
      },
      factors: {
        batch: parseDollars(terms.batch_factor ?? 1),
        fast: refused.includes("fast_speed") ? DOLLAR : parseDollars(terms.fast_factor ?? 1),
        us: refused.includes("inference_geo") ? DOLLAR : parseDollars(terms.us_factor ?? 1),
        regional: parseDollars(terms.regional_factor ?? 1),
      },
      webSearch: parseDollars(terms.web_search ?? 0),
      estimated: false,
    };
  }
}

/** Some platforms' ids leave out the date that the API's id has, and some add one. */
function idOf(name: string, table: ModelTable | undefined): string {
  const listed = findModel(name, table);
  if (listed) return listed.id;
  const id = apiIdOf(name);
  return (findModel(id, table) ?? findModel(id.replace(/-\d{8}$/, ""), table))?.id ?? id;
}

/** A cache price that is left out stands to `input` as it does in `pattern`. */
function ratesOf(prices: ModelPrices, pattern: Rates): Rates {
  const input = parseDollars(prices.input);
  const rateOf = (kind: keyof Tokens, given: number | undefined): Money =>
    given === undefined ? scale(pattern[kind], input, pattern.input) : parseDollars(given);
  return {
    input,
    cacheWrite5m: rateOf("cacheWrite5m", prices.cache_write_5m),
    cacheWrite1h: rateOf("cacheWrite1h", prices.cache_write_1h),
    cacheRead: rateOf("cacheRead", prices.cache_read),
    output: parseDollars(prices.output),
  };
}

/** Changes each rate by as much as `own` differs from `listed`. */
function inProportion(rates: Rates, own: Rates, listed: Rates): Rates {
  const kinds = Object.keys(rates) as (keyof Tokens)[];
  const scaled = kinds.map((kind) => [kind, scale(rates[kind], own[kind], listed[kind])]);
  return Object.fromEntries(scaled) as Rates;
}

function scale(amount: Money, numerator: Money, denominator: Money): Money {
  return denominator === 0n ? numerator : divide(amount * numerator, denominator);
}
