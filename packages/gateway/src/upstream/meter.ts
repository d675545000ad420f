import { isObject, type JsonObject } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { costOf, inputOf, readUsage, servedModel, type Usage } from "@zerolayer/wire/prices";
import { estimateTextTokens, estimateTokens } from "@zerolayer/wire/prompt";
import type { Exchange } from "../core/exchange.ts";
import { maxOutputOf, modelOf } from "../core/fields.ts";
import type { Attempt, Outcome } from "../core/record.ts";
import { updateUsage } from "../core/usage.ts";

/**
 * Output is estimated each time this many bytes have come, so most short answers need no estimate.
 */
const UNCOUNTED_BYTES = 4096;
/** The text of a delta, still escaped. */
const DELTA_TEXT = /"(?:text|thinking|partial_json|content)": ?"([^"\\]*(?:\\.[^"\\]*)*)"/g;

type Opening = Pick<Attempt, "upstream" | "purpose" | "isRetry" | "model">;

/**
 * Keeps the record of one attempt up to date. The upstream reports its output only at the end, so
 * until then it is estimated from the deltas. An answer that is cut short is therefore not free.
 */
export class Meter {
  readonly attempt: Attempt;
  readonly #exchange: Exchange;
  /** The request, if it is for a message. */
  readonly #body: JsonDocument | undefined;
  #reported: JsonObject | undefined;
  #answeredModel: string | undefined;
  #stopDetails: unknown;
  #isFinal = false;
  #estimatedOutput = 0;
  /** The Latin-1 text of the frames that `#estimatedOutput` has yet to count. */
  #uncounted = "";
  #isSent = false;

  /** `body` is the request, as the upstream gets it. */
  constructor(exchange: Exchange, opening: Opening, body?: JsonDocument) {
    const { upstream, purpose, isRetry, model } = opening;
    this.#exchange = exchange;
    this.#body = purpose === "message" ? body : undefined;
    this.attempt = {
      upstream,
      purpose,
      isRetry,
      model,
      upstreamModel: body && modelOf(body),
      servedModel: undefined,
      startedAt: performance.now(),
      firstTokenAt: undefined,
      endedAt: undefined,
      status: undefined,
      outcome: undefined,
      usage: undefined,
      cost: undefined,
      container: undefined,
      isRefusal: false,
    };
    exchange.record.attempts.push(this.attempt);
    exchange.record.entry?.save();
    exchange.onEnd.push(() => this.end("abandoned"));
  }

  readonly onSent = (): void => {
    this.#isSent = true;
  };

  /** Takes the `container` of a message, or of a `message_delta`. */
  noteContainer(container: unknown): void {
    if (isObject(container) && typeof container.id === "string") {
      this.attempt.container = container.id;
    }
  }

  /** Takes the `model` of a message. Call it before `report`. */
  noteModel(model: unknown): void {
    if (typeof model === "string") this.#answeredModel = model;
  }

  /** Takes the `stop_details` of a message, or of a `message_delta`. Call it before `report`. */
  noteStop(details: unknown): void {
    this.#stopDetails = details;
  }

  /** Takes what reads the `stop_reason` of a message, or of a `message_delta`. */
  noteStopReason(read: () => unknown): void {
    if (this.#exchange.record.entry?.assignments.length)
      this.attempt.isRefusal = read() === "refusal";
  }

  /** Takes the `usage` of a message, or of a `message_start` or a `message_delta`. */
  report(usage: unknown, isFinal: boolean): void {
    if (!this.#body || !isObject(usage) || (this.#isFinal && !isFinal)) return;
    this.#reported = this.#reported ? updateUsage(this.#reported, usage) : usage;
    this.#isFinal = isFinal;
    this.#publish();
  }

  /** Takes the Latin-1 text of some whole frames. */
  watch(frames: string): void {
    if (this.attempt.firstTokenAt === undefined && frames.includes("content_block_delta")) {
      this.attempt.firstTokenAt = performance.now();
    }
    if (this.#isFinal) return;
    this.#uncounted += frames;
    if (this.#uncounted.length < UNCOUNTED_BYTES) return;
    this.#count();
    this.#publish();
  }

  /** Ends an attempt that gave no whole answer, with the outcome that fits how far it got. */
  fail(): void {
    if (this.#exchange.request.signal.aborted) this.end("abandoned");
    else if (this.attempt.status) this.end("broken");
    else this.end(this.#isSent ? "lost" : "unreachable");
  }

  /** Only the first call counts. */
  end(outcome: Outcome): void {
    const { attempt } = this;
    if (attempt.outcome) return;
    attempt.outcome = outcome;
    attempt.endedAt = performance.now();
    if (this.#body && !this.#isFinal && outcome !== "refused" && this.#isSent) {
      this.#count();
      this.#publish();
    } else this.#notify();
  }

  #count(): void {
    let escaped = "";
    for (const [, text] of this.#uncounted.matchAll(DELTA_TEXT)) escaped += text;
    this.#uncounted = "";
    // Each escape stands for one character, and the estimate hardly depends on which.
    const text = Buffer.from(
      escaped.replace(/\\(u[\da-f]{4}|.)/gi, unescapeOne),
      "latin1",
    ).toString();
    this.#estimatedOutput += estimateTextTokens(text, this.attempt.model ?? "");
  }

  #publish(): void {
    const usage = readUsage(this.#reported ?? {}, !this.#isFinal);
    const body = this.#body as JsonDocument;
    if (!this.#isFinal) {
      if (inputOf(usage) === 0) usage.input = estimateInput(body);
      const output = Math.min(this.#estimatedOutput, maxOutputOf(body));
      usage.output = Math.max(usage.output, output);
    }
    this.attempt.usage = usage;
    this.#price(usage, body);
    this.#notify();
  }

  #notify(): void {
    for (const listener of this.#exchange.onUsage) listener(this.attempt);
  }

  #price(usage: Usage, body: JsonDocument): void {
    const { attempt } = this;
    const { settings, record } = this.#exchange;
    const prices = settings.pricesOf(attempt.upstream);
    const sent = attempt.upstreamModel ?? "";
    // A stream names its model at the start, before a fallback can take over.
    const fallback = usage.iterations.find(({ type }) => type === "fallback_message");
    const answered = fallback?.model ?? this.#answeredModel;
    const model = { sent, answered, requested: attempt.model };
    attempt.servedModel = servedModel(model);
    attempt.cost = costOf(usage, {
      prices: prices.list,
      model,
      terms: prices.termsOf(body, sent),
      stopDetails: this.#stopDetails,
      estimateUnpriced: record.hasSpendLimit,
    });
  }
}

/** The character of an escape, as the Latin-1 text of its UTF-8. */
function unescapeOne(_: string, code: string): string {
  const char = code.length > 1 ? String.fromCharCode(Number.parseInt(code.slice(1), 16)) : code;
  return Buffer.from(code === "n" ? "\n" : char).toString("latin1");
}

function estimateInput(body: JsonDocument): number {
  try {
    return estimateTokens(body.value);
  } catch {
    // The body had a fault that only parsing finds. No token is shorter than a byte.
    return body.outline.bytes.length;
  }
}
