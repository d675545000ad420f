// A body that stays in the journal outlives the young heap, so only a full garbage collection can
// free it, and a busy mock would need several a second. A copy in a reused buffer lets the original
// die young.

/** A smaller chunk is not worth a copy. A larger one is rare, and would be held twice for a while. */
const MIN_LENGTH = 16 * 1024;
const MAX_LENGTH = 1024 * 1024;
const MAX_SPARE_BYTES = 8 * 1024 * 1024;

export class BufferPool {
  /** The buffers that wait for reuse, by their size. */
  readonly #spare = new Map<number, ArrayBufferLike[]>();
  readonly #made = new WeakSet<ArrayBufferLike>();
  #spareBytes = 0;

  /** Returns the chunk, or a copy of it. Pass that to `release` when it is no longer needed. */
  hold(chunk: string | Uint8Array): string | Uint8Array {
    const { length } = chunk;
    if (typeof chunk === "string" || length < MIN_LENGTH || length > MAX_LENGTH) return chunk;
    const copy = Buffer.from(this.#take(sizeFor(length)), 0, length);
    copy.set(chunk);
    return copy;
  }

  /** The chunk must not be read afterwards, since another may overwrite it. */
  release(chunk: string | Uint8Array): void {
    if (typeof chunk === "string" || chunk.length < MIN_LENGTH) return;
    const { buffer } = chunk;
    if (!this.#made.has(buffer)) return;
    // The spare buffers are then of sizes that nobody asks for any more.
    if (this.#spareBytes > MAX_SPARE_BYTES) {
      this.#spare.clear();
      this.#spareBytes = 0;
    }
    const alike = this.#spare.get(buffer.byteLength);
    if (alike) alike.push(buffer);
    else this.#spare.set(buffer.byteLength, [buffer]);
    this.#spareBytes += buffer.byteLength;
  }

  #take(size: number): ArrayBufferLike {
    const spare = this.#spare.get(size)?.pop();
    if (spare) {
      this.#spareBytes -= size;
      return spare;
    }
    const { buffer } = Buffer.allocUnsafeSlow(size);
    this.#made.add(buffer);
    return buffer;
  }
}

/** Rounds up by at most an eighth, so that chunks of about the same length share a size. */
function sizeFor(length: number): number {
  const step = 2 ** (Math.floor(Math.log2(length)) - 3);
  return Math.ceil(length / step) * step;
}
