// A stream is decoded at most once and encoded once, however many steps look at it. It travels as
// batches, one for each chunk that the upstream sent. A batch is a list of events, and of runs of
// frames that nobody has needed to decode, which are still bytes. A decoded event remembers its
// frame, so one that no step has changed goes out as the bytes that it came in.

import type { MessageStreamEvent } from "@zerolayer/schema/beta";
import { isObject, type JsonObject } from "@zerolayer/wire/json";
import { Output, parseBytes, splice, stringify } from "@zerolayer/wire/json/document";
import { eventsToMessage, parseTextDelta } from "@zerolayer/wire/stream";

/** Unchecked JSON, which is never changed in place. */
export type Event = Readonly<JsonObject>;

/** Only `message_start`, `message_delta`, `message_stop` and `error` are always decoded. */
export type Batch = readonly (Event | Buffer)[];

/** It ends with `message_stop` or `error`, or else it throws. */
export type EventStream = AsyncIterable<Batch>;

const FRAME = Symbol("frame");

/** Where an event stands in a chunk, and where its data does if that is on one line. */
interface Frame {
  event: Event;
  chunk: Buffer;
  start: number;
  end: number;
  data: { start: number; end: number } | undefined;
}

type Framed = JsonObject & { [FRAME]?: Frame };

const END_OF_FRAME = /\n\r?\n/g;
const DATA_LINE = /(?<=^|\n)(data: ?)([^\r\n]*)/g;
const BEYOND_ASCII = /[^\0-\x7f]/;

export function isEvent(part: Batch[number]): part is Event {
  return !(part instanceof Uint8Array);
}

/** Where the frame that goes on at `from` ends, in the Latin-1 text of a chunk. */
export function endOfFrame(text: string, from: number): number {
  END_OF_FRAME.lastIndex = from;
  return END_OF_FRAME.test(text) ? END_OF_FRAME.lastIndex : text.length;
}

/**
 * Decodes one frame of a chunk, whose Latin-1 text is `text`. A comment gives nothing, and so does
 * data that is not a JSON object.
 */
export function decodeFrame(
  chunk: Buffer,
  text: string,
  start: number,
  end: number,
): Event | undefined {
  const frame = text.slice(start, end);
  const lines: string[] = [];
  let data: Frame["data"];
  for (let line = DATA_LINE.exec(frame); line; line = DATA_LINE.exec(frame)) {
    const place = { start: start + line.index + (line[1] as string).length, end: 0 };
    place.end = start + DATA_LINE.lastIndex;
    data = lines.push(line[2] as string) === 1 ? place : undefined;
  }
  const latin1 = lines.join("\n");
  const json = BEYOND_ASCII.test(latin1) ? Buffer.from(latin1, "latin1").toString() : latin1;
  const event: Framed | undefined =
    (parseTextDelta(json) as Framed | undefined) ??
    parseObject(
      data ? chunk.subarray(data.start, data.end) : Buffer.from(lines.join(" "), "latin1"),
    );
  if (event) event[FRAME] = { event, chunk, start, end, data };
  return event;
}

/** Every event of a batch. Frames that hold no event are left out. */
export function eventsIn(batch: Batch): Event[] {
  const events: Event[] = [];
  for (const part of batch) {
    if (isEvent(part)) {
      events.push(part);
      continue;
    }
    const text = part.toString("latin1");
    for (let start = 0, end = 0; start < text.length; start = end) {
      end = endOfFrame(text, start);
      const event = decodeFrame(part, text, start, end);
      if (event) events.push(event);
    }
  }
  return events;
}

/** The bytes of a batch. If nothing in it was changed, they are the upstream's own. */
export function encode(batch: Batch): Buffer {
  const [first] = batch;
  if (batch.length === 1 && first && !isEvent(first)) return first;
  const out = new Output();
  for (const part of batch) {
    if (!isEvent(part)) {
      out.copy(part);
      continue;
    }
    const frame = (part as Framed)[FRAME];
    if (frame?.event === part) out.copy(frame.chunk, frame.start, frame.end);
    else if (frame?.data && part.type === "message_start") {
      // Every stream under a profile has this event changed, and the rest of its frame keeps its bytes.
      out.copy(frame.chunk, frame.start, frame.data.start);
      splice(out, part);
      out.copy(frame.chunk, frame.data.end, frame.end);
    } else {
      // A line break in JSON is only ever layout, and would end the event's data.
      const json = isDelta(part) ? JSON.stringify(part) : stringify(part).replace(/[\r\n]/g, " ");
      out.write(`event: ${part.type}\ndata: ${json}\n\n`);
    }
  }
  return out.toBuffer();
}

/** The block that these events make, from its start on. A call whose input is cut off has none. */
export function blockOf(events: readonly Event[]): JsonObject {
  const start = events[0]?.content_block;
  const block = isObject(start) ? start : {};
  const deltas = events
    .filter(isDelta)
    .map(({ delta }) => delta)
    .filter(isObject);
  if (deltas.length === 0) return block;
  if ("input" in block) {
    const json = deltas.map(({ partial_json }) => partial_json ?? "").join("");
    return json.trim() ? { ...block, input: parseObject(Buffer.from(json)) } : block;
  }
  const alone = [
    { type: "message_start", message: { content: [] } },
    ...events.map((event) => ({ ...event, index: 0, incomplete: undefined })),
    { type: "message_stop" },
  ];
  const [whole] = eventsToMessage(alone as MessageStreamEvent[]).content;
  return { ...block, ...whole };
}

/** The events of a block that comes whole in its start, which is how SDKs read an MCP block. */
export function wholeBlock(content_block: unknown, index: number): Event[] {
  return [
    { type: "content_block_start", index, content_block },
    { type: "content_block_stop", index },
  ];
}

export function isDelta({ type }: Event): boolean {
  return type === "content_block_delta";
}

function parseObject(bytes: Buffer): JsonObject | undefined {
  try {
    const value = bytes.length > 0 ? parseBytes(bytes) : undefined;
    return isObject(value) ? value : undefined;
  } catch {
    return undefined;
  }
}
