import { concat } from "../bytes.ts";

/** The source of a queue's chunks. */
export interface Flow {
  pause(): void;
  resume(): void;
  abort(reason: Error): void;
}

const HIGH_WATER_BYTES = 64 * 1024;

/** Holds an answer's chunks for one reader, and pauses the upstream while that reader lags. */
export class ChunkQueue implements AsyncIterableIterator<Buffer> {
  readonly #flow: Flow;
  #chunks: Buffer[] = [];
  #bytes = 0;
  #end: { error?: Error } | undefined;
  #wake: (() => void) | undefined;

  constructor(flow: Flow) {
    this.#flow = flow;
  }

  push(chunk: Buffer): void {
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    if (this.#bytes >= HIGH_WATER_BYTES) this.#flow.pause();
    this.#notify();
  }

  end(error?: Error): void {
    this.#end ??= { error };
    this.#notify();
  }

  /** Gives all that has come as one chunk, which saves writes when the upstream is quick. */
  async next(): Promise<IteratorResult<Buffer>> {
    if (this.#chunks.length === 0 && !this.#end) {
      await new Promise<void>((resolve) => {
        this.#wake = resolve;
      });
    }
    if (this.#chunks.length === 0) {
      if (this.#end?.error) throw this.#end.error;
      return { done: true, value: undefined };
    }
    const value = concat(this.#chunks);
    this.#chunks = [];
    this.#bytes = 0;
    if (!this.#end) this.#flow.resume();
    return { done: false, value };
  }

  async return(): Promise<IteratorResult<Buffer>> {
    if (!this.#end) this.#flow.abort(new Error("The reader left."));
    return { done: true, value: undefined };
  }

  [Symbol.asyncIterator](): this {
    return this;
  }

  #notify(): void {
    this.#wake?.();
    this.#wake = undefined;
  }
}
