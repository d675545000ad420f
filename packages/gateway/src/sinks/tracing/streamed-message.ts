import { fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import { type Batch, eventsIn } from "../../core/events.ts";

interface Block {
  start: JsonObject;
  /** Its text, or the JSON of a call's input. */
  streamed: string;
}

/** A key that straddles the limit must be collected whole, or it would not be recognised. */
const MARGIN = 4096;
/** What a block counts as, so that endless empty blocks are bounded too. */
const BLOCK_LENGTH = 16;

/** Collects the start of a streamed message. It may end at any point, and holds a bounded amount. */
export class StreamedMessage {
  readonly #blocks = new Map<unknown, Block>();
  #room: number;
  #stopReason: unknown;

  constructor(maxLength: number) {
    this.#room = maxLength + MARGIN;
  }

  /** The input of a call that was cut short is the text that came. */
  get message(): JsonObject {
    const content = [...this.#blocks.values()].map(({ start, streamed }) => {
      if (start.type === "text") return { ...start, text: `${start.text ?? ""}${streamed}` };
      return streamed ? { ...start, input: parsedOrText(streamed) } : start;
    });
    return { content, stop_reason: this.#stopReason };
  }

  take(batch: Batch): void {
    for (const { type, index, content_block, delta } of eventsIn(batch)) {
      const { text, partial_json, stop_reason } = fieldsOf(delta);
      const piece = text ?? partial_json;
      const block = this.#blocks.get(index);
      if (type === "message_delta") this.#stopReason = stop_reason;
      if (this.#room <= 0) continue;
      if (type === "content_block_start") {
        this.#blocks.set(index, { start: fieldsOf(content_block), streamed: "" });
        this.#room -= BLOCK_LENGTH;
      } else if (block && typeof piece === "string") {
        block.streamed += piece;
        this.#room -= piece.length;
      }
    }
  }
}

function parsedOrText(json: string): unknown {
  try {
    return JSON.parse(json);
  } catch {
    return json;
  }
}
