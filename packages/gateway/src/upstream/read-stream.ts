// Reads an upstream's stream without parsing most of it. `Framer` cuts the bytes at the ends of
// events, and each run of whole events goes on as a batch. A text search finds the few events that
// the gateway must read, and only those are decoded. The `Meter` gets their usage, and estimates
// the output from the other events until the final counts come.

import { ZerolayerError } from "@zerolayer/wire";
import { type HttpResponse, isWhole } from "@zerolayer/wire/http";
import { fieldsOf, isObject } from "@zerolayer/wire/json";
import { DONE } from "@zerolayer/wire/node";
import { toBuffer } from "../core/bytes.ts";
import { type Batch, decodeFrame, type Event, endOfFrame } from "../core/events.ts";
import type { Exchange } from "../core/exchange.ts";
import { Framer } from "./framer.ts";
import type { Meter } from "./meter.ts";

/**
 * Every frame that must be decoded has one of these. Each starts with a letter that a delta's own
 * keys lack, which makes the search quick. A frame that only mentions one is told by its `type`.
 */
const SIGNS = ["message_", 'rror"'];
/** How long an upstream has to end its stream after its message, and so keep its connection. */
const CLOSING_MS = 250;

/**
 * Turns an upstream's stream into batches of whole events, and meters it on the way. One that
 * breaks, stalls or stops short throws, so that no caller can take a part for the whole.
 */
export class StreamReader implements AsyncIterableIterator<Batch> {
  readonly #chunks: AsyncIterator<string | Uint8Array> | Iterator<string | Uint8Array>;
  readonly #meter: Meter;
  readonly #exchange: Exchange;
  readonly #framer = new Framer();
  /** What `readAhead` has read. */
  readonly #held: Batch[] = [];
  #hasBegun = false;
  #error: Event | undefined;
  #isDrained = false;
  #closingTimer: NodeJS.Timeout | undefined;
  #overdue: Promise<typeof DONE> | undefined;

  constructor(body: HttpResponse["body"], meter: Meter, exchange: Exchange) {
    this.#chunks = isWhole(body) ? [body].values() : body[Symbol.asyncIterator]();
    this.#meter = meter;
    this.#exchange = exchange;
  }

  /**
   * Waits for the first event or the first token, and keeps what it reads for `next`. Returns the
   * error event that came instead, if any. It throws as `next` does.
   */
  async readAhead(until: "event" | "token"): Promise<Event | undefined> {
    const { attempt } = this.#meter;
    const isThere = (): boolean =>
      until === "event" ? this.#hasBegun : attempt.firstTokenAt !== undefined;
    while (!isThere() && !attempt.outcome) this.#held.push((await this.#read()).value);
    return isThere() ? undefined : this.#error;
  }

  next(): Promise<IteratorResult<Batch>> {
    const value = this.#held.shift();
    return value ? Promise.resolve({ value }) : this.#read();
  }

  async #read(): Promise<IteratorResult<Batch>> {
    let failure: unknown;
    try {
      while (!this.#isDrained) {
        const result = await (this.#meter.attempt.outcome ? this.#readRest() : this.#chunks.next());
        this.#isDrained = result.done === true;
        const frames = result.done ? this.#framer.rest : this.#framer.take(toBuffer(result.value));
        const batch = frames?.length ? this.#split(frames) : undefined;
        // What follows the last blank line counts only if it finishes the message.
        if (batch && (!result.done || this.#meter.attempt.outcome)) return { value: batch };
      }
    } catch (error) {
      if (this.#exchange.request.signal.aborted) throw error;
      failure = error;
      await this.#chunks.return?.();
    }
    clearTimeout(this.#closingTimer);
    if (this.#meter.attempt.outcome) return DONE;
    this.#meter.end("broken");
    if (failure instanceof ZerolayerError) throw failure;
    const message = "The upstream's stream ended before its message did.";
    throw new ZerolayerError("upstream_failed", message, { status: 502, cause: failure });
  }

  /** Hangs up on the upstream, so that it spends no more. */
  async return(): Promise<IteratorResult<Batch>> {
    this.#meter.end("abandoned");
    // An upstream in this process may be stalled, and would never answer.
    Promise.resolve(this.#chunks.return?.()).catch(() => {});
    return DONE;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  /** Reads on after the message has ended, and hangs up if the upstream stays open. */
  #readRest(): Promise<IteratorResult<string | Uint8Array>> {
    this.#overdue ??= new Promise((resolve) => {
      this.#closingTimer = setTimeout(() => {
        resolve(DONE);
        void this.return();
      }, CLOSING_MS);
    });
    return Promise.race([this.#overdue, this.#chunks.next()]);
  }

  #split(chunk: Buffer): Batch {
    const text = chunk.toString("latin1");
    const starts = startsOfFramesWith(SIGNS, text);
    if (starts.length === 0) {
      this.#meter.watch(text);
      return [chunk];
    }
    const batch: (Event | Buffer)[] = [];
    let passed = 0;
    let last: Event | undefined;
    for (const start of starts) {
      const end = endOfFrame(text, start);
      const event = start >= passed && decodeFrame(chunk, text, start, end);
      if (!event) continue;
      if (start > passed) batch.push(chunk.subarray(passed, start));
      batch.push(event);
      passed = end;
      const { type, message, delta, usage } = event;
      if (type === "message_start") {
        this.#hasBegun = true;
        this.#meter.noteModel(fieldsOf(message).model);
        this.#meter.report(fieldsOf(message).usage, false);
      } else if (type === "message_delta") {
        this.#meter.noteStop(fieldsOf(delta).stop_details);
        this.#meter.noteStopReason(() => fieldsOf(delta).stop_reason);
        this.#meter.report(usage, true);
        if (isObject(delta)) this.#meter.noteContainer(delta.container);
      } else if (type === "message_stop" || type === "error") last ??= event;
    }
    if (passed < chunk.length) batch.push(chunk.subarray(passed));
    this.#meter.watch(text);
    if (last?.type === "error") {
      this.#error = last;
      this.#exchange.record.error = "upstream_error";
      this.#meter.end(this.#hasBegun ? "broken" : "refused");
    } else if (last) this.#meter.end("answered");
    return batch;
  }
}

/** In order. A frame that has several of the words is listed for each. */
function startsOfFramesWith(words: readonly string[], text: string): number[] {
  const starts: number[] = [];
  for (const word of words) {
    for (let at = text.indexOf(word); at !== -1; at = text.indexOf(word, endOfFrame(text, at))) {
      starts.push(startOfFrame(text, at));
    }
  }
  return starts.length > 1 ? starts.sort((a, b) => a - b) : starts;
}

/** Goes back line by line, to the blank line that ended the frame before. */
function startOfFrame(text: string, inside: number): number {
  for (let at = text.lastIndexOf("\n", inside); at > 0; at = text.lastIndexOf("\n", at - 1)) {
    if (text[text[at - 1] === "\r" ? at - 2 : at - 1] === "\n") return at + 1;
  }
  return 0;
}
