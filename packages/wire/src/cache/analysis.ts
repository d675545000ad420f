import type { CacheControl, MessageCreateParams } from "@zerolayer/schema/beta";
import { ZerolayerError } from "../errors.ts";
import { isObject } from "../json/values.ts";
import { ratesFor, termsOf } from "../prices/cost.ts";
import type { Money } from "../prices/money.ts";
import { PriceList, type Rates, servedModel } from "../prices/price-list.ts";
import { type Prefix, withMarkers } from "../prompt/cache.ts";
import { missOf, type Recorded, recordedUse, savedBy, writtenOf } from "./amounts.ts";
import { findLoss } from "./cause.ts";
import { Contents } from "./contents.ts";
import { History, hashesOf } from "./history.ts";
import type { Miss } from "./miss.ts";
import { type Placement, placeMarkers, valueReader } from "./placement.ts";
import { type Prompt, pathOf, readPrompt, type Summary } from "./prompt.ts";
import type { SentRequest } from "./sent-request.ts";
import { CacheStore, type CacheUse, minimumOf, UNCACHED } from "./store.ts";

/** What one request did with the cache. */
export interface CacheReport {
  readTokens: number;
  writeTokens: number;
  /** False if the two counts come from a recorded `usage`. */
  estimated: boolean;
  /** Undefined where nothing was lost, or the request was skipped. */
  miss: Miss | undefined;
  /** Why it was not compared with others: it never reached the cache, or its whole prompt is unknown. */
  skipped?: "refused" | "incomplete";
}

/** What the markers of `cache: auto` would change, over all the requests so far. */
export interface CacheAdvice {
  /** The kinds of marker that requests lack, each with its place in the last request that does. */
  markers: { role: Placement<unknown>["role"]; path: string; request: number }[];
  /** An estimate, for the priced models. It is negative if the writes cost more than the reads save. */
  saving: Money;
  unpricedModels: string[];
}

/**
 * Replays requests, in the order in which they were sent, against a cache that starts empty. It
 * keeps each distinct tool and block once, to show what changed.
 */
export class CacheAnalysis {
  readonly #prices: PriceList;
  readonly #contents = new Contents();
  readonly #history = new History();
  readonly #cache = new CacheStore();
  /** Two more caches give the saving. Both go by estimates alone, so that they can be compared. */
  readonly #asSent = new CacheStore();
  readonly #asAdvised = new CacheStore();
  readonly #lacking = new Map<string, CacheAdvice["markers"][number]>();
  readonly #unpriced = new Set<string>();
  #saving: Money = 0n;
  #count = 0;
  #now = 0;

  constructor(prices: PriceList = new PriceList()) {
    this.#prices = prices;
  }

  /** Throws `invalid_cache_input` for a request that has no prompt to read, and then counts nothing. */
  add(sent: SentRequest): CacheReport {
    const recorded = sent.usage && recordedUse(sent.usage);
    const skipped = reasonToSkip(sent);
    const report = skipped
      ? { ...reportOf(UNCACHED, recorded), skipped }
      : this.#replay(sent, recorded);
    this.#count++;
    return report;
  }

  get advice(): CacheAdvice {
    const markers = [...this.#lacking.values()];
    return { markers, saving: this.#saving, unpricedModels: [...this.#unpriced] };
  }

  #replay(sent: SentRequest, recorded: Recorded | undefined): CacheReport {
    // A request with no time counts as sent together with the one before it.
    this.#now = sent.time ?? this.#now;
    const now = this.#now;
    const prompt = this.#read(sent, recorded);
    const { summary, prefixes, params } = prompt;
    const hashes = hashesOf(prompt);
    const previous = this.#history.previousTurn(prompt, hashes);
    if (previous) this.#addServerEntry(prompt, previous.earlier);
    const { use, commit } = this.#cache.look(prefixes, summary.model, now, summary.minimum);
    const price = this.#prices.find({ sent: summary.model });
    const terms = termsOf(sent.usage ?? {}, {
      fast: params.speed === "fast",
      us: params.inference_geo === "us",
    });
    const rates = price && ratesFor(price, prefixes.at(-1)?.tokens ?? 0, terms);
    const outcome = { prompt, modelled: use, recorded, rates, hasTime: sent.time !== undefined };

    const predecessor = previous ?? this.#history.sameStart(prompt, hashes);
    const loss = predecessor && findLoss(prompt, predecessor, (key) => this.#cache.has(key, now));
    commit?.();
    this.#history.add(prompt, hashes);
    this.#advise(prompt, rates, now);
    return { ...reportOf(use, recorded), miss: loss && missOf(loss, predecessor.earlier, outcome) };
  }

  #read({ body = {}, model, owner = "" }: SentRequest, recorded: Recorded | undefined): Prompt {
    const name = body.model ?? model;
    if (!Array.isArray(body.messages)) throw invalid("The request has no list of `messages`.");
    if (typeof name !== "string") throw invalid("The request names no `model`.");
    const params = { ...body, model: servedModel({ sent: name }) } as MessageCreateParams;
    const recordedTokens = recorded && recorded.read + writtenOf(recorded);
    const facts = {
      index: this.#count,
      time: this.#now,
      minimum: minimumOf(params.model),
      recordedTokens,
    };
    let prompt: Prompt;
    try {
      prompt = readPrompt(params, owner, this.#contents, facts);
    } catch (cause) {
      throw cause instanceof TypeError
        ? invalid("The request's prompt is malformed.", cause)
        : cause;
    }
    // Near the minimum an estimate may fall on the wrong side, and a recorded usage settles it.
    const { summary } = prompt;
    const marked = summary.markers.at(-1)?.tokens ?? summary.minimum;
    if (recordedTokens === 0) summary.minimum = Number.POSITIVE_INFINITY;
    else if (recordedTokens) summary.minimum = Math.min(summary.minimum, marked);
    return prompt;
  }

  /**
   * While it answers a request that has a marker, the API itself caches each server tool's result.
   * Such an entry shows only now, when the answer is sent back.
   */
  #addServerEntry({ prefixes, summary }: Prompt, earlier: Summary): void {
    const marker = earlier.markers.at(-1);
    if (!marker || prefixes[marker.at]?.key !== marker.key) return;
    const result = prefixes
      .slice(earlier.contents.length)
      .findLast(({ part }) => part.section === "assistant" && "tool_use_id" in part.piece);
    if (!result) return;
    const entry: Prefix = { ...result, marker: { type: "ephemeral" } };
    this.#cache.look([entry], summary.model, earlier.time).commit?.();
  }

  #advise(prompt: Prompt, rates: Rates | undefined, now: number): void {
    const { params, prefixes, summary } = prompt;
    const added = new Map<number, CacheControl>();
    for (const placement of placeMarkers<unknown>(params, valueReader)) {
      const at = indexOf(placement, prompt);
      if ((prefixes[at]?.tokens ?? 0) < minimumOf(summary.model)) continue;
      const { role, marker } = placement;
      added.set(at, marker);
      this.#lacking.set(role, { role, path: pathOf(prompt, at), request: summary.index });
    }
    const sent = this.#asSent.look(prefixes, summary.model, now);
    const advised = this.#asAdvised.look(withMarkers(prefixes, added), summary.model, now);
    sent.commit?.();
    advised.commit?.();
    if (rates) this.#saving += savedBy(advised.use, rates) - savedBy(sent.use, rates);
    else this.#unpriced.add(summary.model);
  }
}

function reasonToSkip({ body, failed }: SentRequest): CacheReport["skipped"] {
  if (failed) return "refused";
  // A thread's request holds only its latest turn.
  return !body || body.thread ? "incomplete" : undefined;
}

/** The index of the prefix that a placement marks, or -1 if the model does not read that part. */
function indexOf({ node, position }: Placement<unknown>, prompt: Prompt): number {
  const { prefixes, summary, compacted } = prompt;
  const [section, index] = position;
  if (isObject(node)) return prefixes.findLastIndex(({ part }) => part.piece === node);
  if (section === "system") return summary.systemStart;
  return prefixes.findLastIndex(({ part }) => part.place?.[0] === index - compacted);
}

function reportOf(modelled: CacheUse, recorded: Recorded | undefined): CacheReport {
  const use = recorded ?? modelled;
  return {
    readTokens: use.read,
    writeTokens: writtenOf(use),
    estimated: !recorded,
    miss: undefined,
  };
}

function invalid(message: string, cause?: unknown): ZerolayerError {
  return new ZerolayerError("invalid_cache_input", message, { cause });
}
