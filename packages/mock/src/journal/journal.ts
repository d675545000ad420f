import type { Diagnostic } from "@zerolayer/validate";
import {
  type HttpRequest,
  type HttpResponse,
  isWhole,
  type RequestHead,
} from "@zerolayer/wire/http";
import { BufferPool } from "./buffer-pool.ts";

export type Chunk = string | Uint8Array;

/** A request and its answer, as they passed. Nothing is parsed until someone reads it. */
export interface Exchange {
  readonly id: number;
  readonly time: number;
  readonly key: string | undefined;
  readonly method: string;
  readonly url: string;
  readonly headers: HttpRequest["headers"];
  /** The request's body, then each chunk of the answer. It is emptied when the entry is dropped. */
  readonly chunks: Chunk[];
  diagnostics: Diagnostic[];
  rule: string | undefined;
  head: Omit<HttpResponse, "body"> | undefined;
  /** Undefined while more may be sent. */
  endedAt: number | undefined;
  callerLeft: boolean;
  truncated: boolean;
  bytes: number;
}

export interface JournalLimits {
  /** 1,000 by default. */
  entries?: number;
  /** 64 MB by default. One entry may take half of it. */
  bytes?: number;
}

/** The latest exchanges. The oldest go first. */
export class Journal {
  /** How many entries it holds at most. */
  readonly capacity: number;
  /** How often it has been cleared. */
  resets = 0;
  readonly #exchanges = new Map<number, Exchange>();
  readonly #pool = new BufferPool();
  readonly #maxBytes: number;
  #oldest = 1;
  #next = 1;
  #bytes = 0;

  constructor({ entries = 1000, bytes = 64 * 1024 * 1024 }: JournalLimits = {}) {
    this.capacity = entries;
    this.#maxBytes = bytes;
  }

  open({ method, url, headers, body, unread }: HttpRequest, key: string | undefined): Exchange {
    const exchange: Exchange = {
      id: this.#next++,
      time: Date.now(),
      key,
      method,
      url,
      headers,
      chunks: [],
      diagnostics: [],
      rule: undefined,
      head: undefined,
      endedAt: undefined,
      callerLeft: false,
      truncated: unread !== undefined,
      bytes: 0,
    };
    this.#exchanges.set(exchange.id, exchange);
    this.#keep(exchange, body);
    return exchange;
  }

  /** Returns an id that no entry will have, for a request that never reached the mock. */
  takeId(): number {
    return this.#next++;
  }

  /** Notes the answer. What it returns is what to send, as a stream is noted while it is read. */
  close(exchange: Exchange, response: HttpResponse, request: RequestHead): HttpResponse {
    const { status, headers, body, context } = response;
    exchange.head = { status, headers, context };
    if (!isWhole(body)) {
      return { status, headers, body: this.#follow(exchange, body, request) };
    }
    this.#keep(exchange, body);
    exchange.endedAt = Date.now();
    return response;
  }

  /** Notes that the caller left before there was an answer. */
  abandon(exchange: Exchange): void {
    exchange.callerLeft = true;
    exchange.endedAt = Date.now();
  }

  /** One key's exchanges after an id, or every key's. Oldest first. */
  list(key: string | undefined, since = 0): Exchange[] {
    return [...this.#exchanges.values()].filter(
      (exchange) => exchange.id > since && (key === undefined || exchange.key === key),
    );
  }

  clear(key: string | undefined): void {
    this.resets++;
    for (const { id } of this.list(key)) this.#forget(id);
  }

  async *#follow(
    exchange: Exchange,
    chunks: AsyncIterable<Chunk>,
    request: RequestHead,
  ): AsyncIterable<Chunk> {
    try {
      for await (const chunk of chunks) {
        this.#keep(exchange, chunk);
        yield chunk;
      }
    } finally {
      exchange.callerLeft = request.signal.aborted;
      exchange.endedAt = Date.now();
    }
  }

  #keep(exchange: Exchange, whole: Chunk): void {
    if (!this.#exchanges.has(exchange.id)) return;
    // The request may fill only half of its entry, so that the answer has room.
    const room = Math.floor(this.#maxBytes / (exchange.head ? 2 : 4)) - exchange.bytes;
    let chunk = whole;
    if (whole.length > room) {
      exchange.truncated = true;
      if (room <= 0 && exchange.head) return;
      // A copy, as a slice would hold on to the whole.
      chunk = Buffer.from(whole.slice(0, room)).subarray(0, room);
    }
    exchange.chunks.push(this.#pool.hold(chunk));
    exchange.bytes += chunk.length;
    this.#bytes += chunk.length;
    while (this.#exchanges.size > this.capacity || this.#bytes > this.#maxBytes) {
      this.#forget(this.#oldest++);
    }
  }

  #forget(id: number): void {
    const exchange = this.#exchanges.get(id);
    if (!exchange) return;
    for (const chunk of exchange.chunks) this.#pool.release(chunk);
    exchange.chunks.length = 0;
    this.#bytes -= exchange.bytes;
    this.#exchanges.delete(id);
  }
}
