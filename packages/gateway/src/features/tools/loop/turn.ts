import type { TextBlock } from "@zerolayer/schema/beta";
import { fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import { hasType } from "@zerolayer/wire/prompt";
import { blockToEvents } from "@zerolayer/wire/stream";
import { updateUsage } from "../../../core/usage.ts";
import { BROKEN_TURN } from "../blocks.ts";

/** Reads one upstream answer, and renumbers its blocks to continue the caller's message. */
export class LoopTurn {
  /** The events of each block, with the indexes that the caller sees. */
  readonly blocks: JsonObject[][] = [];
  usage: JsonObject = {};
  model: unknown;
  /** Its `message_delta`. */
  ending: JsonObject | undefined;
  /** Its `error` event. */
  failure: JsonObject | undefined;
  /** Where the held blocks start: those that wait until it is known how the turn ends. */
  heldFrom = Infinity;
  readonly #offset: number;
  readonly #holds: (block: JsonObject) => unknown;
  readonly #byIndex = new Map<unknown, number>();

  /**
   * `offset` is how many blocks the caller already has. From the first block for which `holds` is
   * true, blocks are held back until the turn ends.
   */
  constructor(offset: number, holds: (block: JsonObject) => unknown) {
    this.#offset = offset;
    this.#holds = holds;
  }

  /** Records an event. Returns what to send now, or undefined if it is held back or dropped. */
  take(event: JsonObject): JsonObject | undefined {
    switch (event.type) {
      case "message_start":
        this.model = fieldsOf(event.message).model;
        this.usage = fieldsOf(fieldsOf(event.message).usage);
        return this.#offset === 0 ? event : undefined;
      case "message_delta":
        this.usage = updateUsage(this.usage, event.usage);
        this.ending = event;
        return undefined;
      case "message_stop":
        return undefined;
      case "error":
        this.failure ??= event;
        return undefined;
      case "content_block_start":
        this.#start(event);
    }
    const at = this.#byIndex.get(event.index);
    if (at === undefined) return event;
    const index = this.#offset + at;
    const moved = index === event.index ? event : { ...event, index };
    this.blocks[at]?.push(moved);
    return at < this.heldFrom ? moved : undefined;
  }

  /** Ends the blocks that the caller has begun, and marks them as no whole turn. */
  breakOff(): JsonObject[] {
    const sent = this.blocks.slice(0, this.heldFrom);
    if (sent.length === 0) return [];
    const lasts = sent.map((events) => events.at(-1) as JsonObject);
    const open = lasts.filter(({ type }) => type !== "content_block_stop");
    const mark = blockToEvents(
      { type: "text", text: BROKEN_TURN } as TextBlock,
      this.#offset + sent.length,
    );
    const stops = open.map(({ index }) => ({ type: "content_block_stop", index }));
    return [...stops, ...mark.map((event) => ({ ...event }))];
  }

  #start({ index, content_block: block }: JsonObject): void {
    const at = this.blocks.push([]) - 1;
    this.#byIndex.set(index, at);
    if (hasType(block, "tool_use") && this.#holds(block))
      this.heldFrom = Math.min(this.heldFrom, at);
  }
}
