import { MAX_BODY_BYTES } from "@zerolayer/wire";
import { answerTooLarge, concat } from "../bytes.ts";
import { JsonDocument } from "../json/document.ts";

// Finds events in a stream's bytes, so that only the few that matter are ever parsed. As in
// `Layout`, bytes are searched as Latin-1 text.

const LF = 0x0a;
const CR = 0x0d;

/** Cuts a stream at the ends of events, and holds back the start of an unfinished one. */
export class Framer {
  #held: Buffer[] = [];
  #size = 0;
  /** The last two bytes, since the blank line that ends an event may straddle chunks. */
  #tail = "";

  /** The events that this chunk completes, if any. */
  take(chunk: Buffer): Buffer | undefined {
    const end = this.#endOfEvents(chunk);
    const whole = end > 0 ? concat([...this.#held, chunk.subarray(0, end)]) : undefined;
    if (whole) [this.#held, this.#size, this.#tail] = [[], 0, ""];
    if (end < chunk.length) {
      this.#held.push(chunk.subarray(end));
      this.#size += chunk.length - end;
      this.#tail = (this.#tail + chunk.toString("latin1", Math.max(end, chunk.length - 2))).slice(
        -2,
      );
      if (this.#size > MAX_BODY_BYTES) throw answerTooLarge();
    }
    return whole;
  }

  get rest(): Buffer {
    return Buffer.concat(this.#held);
  }

  #endOfEvents(chunk: Buffer): number {
    const byteAt = (at: number): number =>
      chunk[at] ?? this.#tail.charCodeAt(this.#tail.length + at);
    for (
      let at = chunk.lastIndexOf(LF);
      at !== -1;
      at = at > 0 ? chunk.lastIndexOf(LF, at - 1) : -1
    ) {
      if (byteAt(byteAt(at - 1) === CR ? at - 2 : at - 1) === LF) return at + 1;
    }
    return 0;
  }
}

/** An event's JSON, and where it is in its chunk. */
export interface FoundEvent {
  document: JsonDocument;
  start: number;
  end: number;
}

/** The events of a chunk whose data matches a global pattern. Data that is not JSON is passed over. */
export function findEvents(chunk: Buffer, text: string, pattern: RegExp): FoundEvent[] {
  const found: FoundEvent[] = [];
  pattern.lastIndex = 0;
  while (pattern.test(text)) {
    const line = text.lastIndexOf("\n", pattern.lastIndex - 1) + 1;
    const lineEnd = text.indexOf("\n", pattern.lastIndex);
    const end = lineEnd === -1 ? text.length : lineEnd;
    pattern.lastIndex = end;
    if (!text.startsWith("data:", line)) continue;
    const start = line + "data:".length;
    const document = JsonDocument.from(chunk.subarray(start, end));
    if (document) found.push({ document, start, end });
  }
  return found;
}
