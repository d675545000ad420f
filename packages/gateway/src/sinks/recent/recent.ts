import type { CaptureConfig } from "@zerolayer/schema/gateway";
import type { RequestHead } from "@zerolayer/wire/http";
import { type Attempt, BACKGROUND, isPolled, type RequestRecord } from "../../core/record.ts";
import { Bodies, isCaptured } from "./capture.ts";

export const MAX_RECENT = 1000;
const MAX_BYTES = 64 * 1024 * 1024;
const MAX_MODEL_LENGTH = 256;

/** A request that is running or has lately ended. */
export interface Held {
  /** It counts up from 1. */
  readonly number: number;
  record: Readonly<RequestRecord>;
  /** Undefined unless the config captures the request, or still may. */
  bodies: Bodies | undefined;
}

/** The latest requests of one process, for the console. The oldest go first. */
export class Recent {
  /** Request `n` stands at `n % MAX_RECENT`. */
  readonly #ring: (Held | undefined)[] = new Array(MAX_RECENT).fill(undefined);
  readonly #open = new Map<Readonly<RequestRecord>, Held>();
  #oldest = 1;
  #next = 1;
  #bytes = 0;

  /** Call it once the route is known. The request's bodies are kept if `capture` covers it. */
  begin(request: RequestHead, record: RequestRecord, capture: CaptureConfig | undefined): void {
    if (isPolled(record)) return;
    const held = this.#add(record);
    this.#open.set(record, held);
    if (!capture) return;
    held.bodies = record.capture = new Bodies(request, {
      decide: (profiles) => {
        if (!isCaptured(capture, record, profiles)) this.#release(held);
        if (!held.bodies) record.capture = undefined;
        return held.bodies !== undefined;
      },
      grow: (bytes) => {
        // A request that newer ones have pushed out may still be running.
        if (held.bodies) this.#grow(bytes);
        else record.capture = undefined;
      },
    });
  }

  /** The sink. It also takes a request that was refused before it had a route. */
  end(record: Readonly<RequestRecord>): void {
    if (record.route === BACKGROUND || isPolled(record)) return;
    const held = this.#open.get(record) ?? this.#add(record);
    this.#open.delete(record);
    // What a record points to can be as large as its request, and must not be held with it.
    held.record = { ...record, trace: undefined, entry: undefined, capture: undefined };
    if (held.bodies?.isUndecided) this.#release(held);
    if (record.attempts.some(hasLongModel)) {
      this.#release(held);
      held.record = { ...held.record, attempts: record.attempts.map(withoutModel) };
    }
  }

  /** Newest first. */
  list(): Held[] {
    const length = this.#next - this.#oldest;
    return Array.from({ length }, (_, age) => this.#at(this.#next - 1 - age));
  }

  #at(number: number): Held {
    return this.#ring[number % MAX_RECENT] as Held;
  }

  #add(record: Readonly<RequestRecord>): Held {
    if (this.#next - this.#oldest === MAX_RECENT) this.#dropOldest();
    const held = { number: this.#next++, record, bodies: undefined };
    this.#ring[held.number % MAX_RECENT] = held;
    return held;
  }

  #grow(bytes: number): void {
    this.#bytes += bytes;
    while (this.#bytes > MAX_BYTES) this.#dropOldest();
  }

  #dropOldest(): void {
    this.#release(this.#at(this.#oldest));
    this.#ring[this.#oldest++ % MAX_RECENT] = undefined;
  }

  #release(held: Held): void {
    this.#bytes -= held.bodies?.bytes ?? 0;
    held.bodies = undefined;
  }
}

function hasLongModel({ model = "" }: Attempt): boolean {
  return model.length > MAX_MODEL_LENGTH;
}

function withoutModel(attempt: Attempt): Attempt {
  return { ...attempt, model: undefined, upstreamModel: undefined, servedModel: undefined };
}
