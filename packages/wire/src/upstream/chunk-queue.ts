import { DONE } from "../node/done.ts";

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
  #wake: ((result: IteratorResult<Buffer> | Promise<IteratorResult<Buffer>>) => void) | undefined;

  constructor(flow: Flow) {
    this.#flow = flow;
  }

  /** Whether the upstream is paused until someone reads. */
  get isFull(): boolean {
    return this.#bytes >= HIGH_WATER_BYTES;
  }

  push(chunk: Buffer): void {
    const wake = this.#wake;
    this.#wake = undefined;
    if (wake) {
      wake({ done: false, value: chunk });
      return;
    }
    this.#chunks.push(chunk);
    this.#bytes += chunk.length;
    if (this.isFull) this.#flow.pause();
  }

  end(error?: Error): void {
    this.#end ??= { error };
    this.#wake?.(this.next());
    this.#wake = undefined;
  }

  /** Takes all that has come as one chunk, which saves writes when the upstream is quick. */
  take(): Buffer {
    const chunks = this.#chunks;
    const wasFull = this.isFull;
    this.#chunks = [];
    this.#bytes = 0;
    if (wasFull && !this.#end) this.#flow.resume();
    return chunks.length === 1 ? (chunks[0] as Buffer) : Buffer.concat(chunks);
  }

  next(): Promise<IteratorResult<Buffer>> {
    if (this.#chunks.length > 0) return Promise.resolve({ done: false, value: this.take() });
    if (this.#end) return this.#end.error ? Promise.reject(this.#end.error) : Promise.resolve(DONE);
    return new Promise((resolve) => {
      this.#wake = resolve;
    });
  }

  async return(): Promise<IteratorResult<Buffer>> {
    if (!this.#end) this.#flow.abort(new Error("The reader left."));
    return DONE;
  }

  [Symbol.asyncIterator](): this {
    return this;
  }
}
