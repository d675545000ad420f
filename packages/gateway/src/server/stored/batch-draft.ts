import { messagesRoutes } from "@zerolayer/schema";
import { bodyLimitOf } from "@zerolayer/wire/http";
import type { Lease } from "@zerolayer/wire/node";
import type { Money } from "@zerolayer/wire/prices";
import type { Range } from "./batch-body.ts";

const LIMIT = bodyLimitOf(messagesRoutes.createBatch.path);
/** A shorter piece is copied next to its neighbours, since each piece is a write of its own. */
const SHORT_BYTES = 512;
const JOINED_BYTES = 64 * 1024;

/** A batch as one upstream would get it: the caller's bytes, with some ranges replaced. */
export class BatchDraft {
  /** The most that its entries can cost there. It is counted only under a dollar limit. */
  mostCost: Money = 0n;
  readonly #original: Buffer;
  readonly #lease: Lease;
  readonly #parts: Buffer[] = [];
  #short: Buffer[] = [];
  #shortBytes = 0;
  #size = 0;
  /** How much of the original has been kept or replaced. */
  #done = 0;

  constructor(original: Buffer, lease: Lease) {
    this.#original = original;
    this.#lease = lease;
  }

  /** Ranges must come in order. It throws a 413 as soon as the batch has grown too large. */
  replace({ start, end }: Range, parts: readonly Buffer[]): void {
    this.#add(this.#original.subarray(this.#done, start));
    for (const part of parts) this.#add(part);
    this.#done = end;
  }

  /** The whole body, in pieces that mostly share the caller's memory. */
  finish(): Buffer[] {
    const { length } = this.#original;
    this.replace({ start: length, end: length }, []);
    this.#joinShort();
    return this.#parts;
  }

  #add(part: Buffer): void {
    this.#size += part.length;
    if (this.#size > LIMIT.bytes) throw LIMIT.refusal();
    const isShort = part.length < SHORT_BYTES;
    if (isShort || part.buffer !== this.#original.buffer) this.#lease.add(part.length);
    if (isShort) {
      this.#short.push(part);
      this.#shortBytes += part.length;
    }
    if (!isShort || this.#shortBytes >= JOINED_BYTES) this.#joinShort();
    if (!isShort) this.#parts.push(part);
  }

  #joinShort(): void {
    if (this.#shortBytes > 0) this.#parts.push(Buffer.concat(this.#short));
    this.#short = [];
    this.#shortBytes = 0;
  }
}
