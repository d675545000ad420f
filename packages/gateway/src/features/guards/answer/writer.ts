import type { JsonObject } from "@zerolayer/wire/json";
import { blockOf } from "../../../core/events.ts";

/** Writes the message that the caller gets, which may be made of two of the upstream's. */
export class Writer {
  #unsent: JsonObject[] = [];
  /** The events of each block so far. */
  readonly #blocks: JsonObject[][] = [];
  /** The events of the text block that is open. */
  #open: JsonObject[] | undefined;
  /**
   * The open block is still blank. It is held back, because the API refuses blank text that is sent
   * back.
   */
  #blank = false;

  get content(): JsonObject[] {
    return this.#blocks.map(blockOf);
  }

  /** The events since the last call. */
  take(): JsonObject[] {
    const events = this.#unsent;
    this.#unsent = [];
    return events;
  }

  /** Queues an event that belongs to no block. */
  event(event: JsonObject): void {
    this.#unsent.push(event);
  }

  block(events: JsonObject[]): void {
    const index = this.#blocks.length;
    const numbered = events.map((event) => numberedAs(index, event));
    this.#blocks.push(numbered);
    for (const event of numbered) this.#unsent.push(event);
  }

  openText(start: JsonObject): void {
    this.#open = [start];
    this.#blank = true;
  }

  /** A delta of the open text block. */
  delta(event: JsonObject, text = ""): void {
    if (!this.#blank) {
      const numbered = numberedAs(this.#blocks.length - 1, event);
      this.#open?.push(numbered);
      this.#unsent.push(numbered);
      return;
    }
    this.#open?.push(event);
    if (text.trim()) this.#show();
  }

  closeText(stop: JsonObject): void {
    if (this.#blank) this.#show();
    this.delta(stop);
    this.#open = undefined;
  }

  /** Ends the open text block where it stands. */
  cut(): void {
    if (this.#open && !this.#blank) this.closeText({ type: "content_block_stop" });
    this.#open = undefined;
  }

  #show(): void {
    this.block(this.#open ?? []);
    this.#open = this.#blocks.at(-1);
    this.#blank = false;
  }
}

function numberedAs(index: number, event: JsonObject): JsonObject {
  return event.index === index ? event : { ...event, index };
}
