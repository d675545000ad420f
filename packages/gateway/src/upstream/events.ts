import type { MessageStreamEvent } from "@zerolayer/schema/beta";
import { eventsToMessage, isObject, type JsonObject } from "@zerolayer/wire";
import { JsonDocument, stringifyLent } from "../json/document.ts";
import { revise } from "../json/revise.ts";

// For steps that rebuild a stream. Events are unchecked JSON, to be changed with `revise`. What a
// step leaves alone in one is written back as it came, big integers included.

const BLANK_LINE = /\r?\n\r?\n/;
const DATA = /(?<=^|\n)data: ?([^\r\n]*)/g;

/** The events of one chunk of a stream answer. Comments, and data that is no object, are left out. */
export function readEvents(chunk: Buffer): JsonObject[] {
  const events: JsonObject[] = [];
  for (const frame of chunk.toString().split(BLANK_LINE)) {
    const event = parseEvent(Array.from(frame.matchAll(DATA), (line) => line[1]).join("\n"));
    if (event) events.push(event);
  }
  return events;
}

/** One chunk of a stream answer. */
export function writeEvents(events: readonly JsonObject[]): Buffer {
  let text = "";
  for (const event of events) {
    // A line break in JSON is only ever layout, and would end the event's data.
    const data = isDelta(event)
      ? JSON.stringify(event)
      : stringifyLent(event).replace(/[\r\n]/g, " ");
    text += `event: ${event.type}\ndata: ${data}\n\n`;
  }
  return Buffer.from(text);
}

/** The block that these events make, from its start on. A call whose input is cut off has none. */
export function blockOf(events: readonly JsonObject[]): JsonObject {
  const start = events[0]?.content_block;
  const block = isObject(start) ? start : {};
  const deltas = events
    .filter(isDelta)
    .map(({ delta }) => delta)
    .filter(isObject);
  if (deltas.length === 0) return block;
  if ("input" in block) {
    const json = deltas.map(({ partial_json }) => partial_json ?? "").join("");
    return json.trim() ? revise(block, { input: parseLent(json) }) : block;
  }
  const alone = [
    { type: "message_start", message: { content: [] } },
    ...events.map((event) => ({ ...event, index: 0, incomplete: undefined })),
    { type: "message_stop" },
  ];
  const [whole] = eventsToMessage(alone as MessageStreamEvent[]).content;
  return revise(block, { ...whole });
}

function isDelta({ type }: JsonObject): boolean {
  return type === "content_block_delta";
}

function parseEvent(data: string): JsonObject | undefined {
  if (!data.includes('"content_block_delta"')) return data ? parseLent(data) : undefined;
  // Deltas are most of a stream and hold text, which parsing does not harm.
  try {
    const event: unknown = JSON.parse(data);
    return isObject(event) && isDelta(event) ? event : parseLent(data);
  } catch {
    return undefined;
  }
}

function parseLent(json: string): JsonObject | undefined {
  return JsonDocument.from(Buffer.from(json))?.lend();
}
