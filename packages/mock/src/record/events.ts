import type { Scrub } from "@zerolayer/wire/credentials";
import { isObject, type JsonObject, stringifyExact } from "@zerolayer/wire/json";
import { minify, parseLossless, tryParse } from "./json.ts";

const FRAME = /^event: ?([^\r\n]*)\r?\ndata: ?([^\r\n]*)\r?\n\r?\n$/;
const GROWING_FIELDS = ["text", "thinking", "partial_json"];

/** A stream as its events. A frame that is no plain event, such as a broken one, stays text. */
export function toEvents(bytes: Uint8Array, scrub: Scrub): unknown[] {
  // As a stream, so that half a character at a cut is dropped.
  const text = new TextDecoder().decode(bytes, { stream: true });
  const frames = text.split(/(?<=\n\r?\n)/).filter(Boolean);
  const events = frames.map((frame) => {
    const [, name, data = ""] = FRAME.exec(frame) ?? [];
    const event = tryParse(data) === undefined ? undefined : parseLossless(scrub(minify(data)));
    return isObject(event) && event.type === name ? event : scrub(frame);
  });
  scrubAcrossDeltas(events, scrub);
  return events;
}

export function fromEvents(events: unknown[]): string {
  const frames = events.map((event) =>
    isObject(event) ? `event: ${event.type}\ndata: ${stringifyExact(event)}\n\n` : event,
  );
  return frames.join("");
}

/** A model repeats a key a few characters at a time. Such a block goes whole into its first delta. */
function scrubAcrossDeltas(events: unknown[], scrub: Scrub): void {
  for (const field of GROWING_FIELDS) {
    const blocks = new Map<unknown, JsonObject[]>();
    for (const event of events) {
      if (!isObject(event) || !isObject(event.delta) || !event.delta[field]) continue;
      const deltas = blocks.get(event.index) ?? [];
      deltas.push(event.delta);
      blocks.set(event.index, deltas);
    }
    for (const deltas of blocks.values()) {
      const whole = deltas.map((delta) => delta[field]).join("");
      const clean = scrub(whole);
      if (clean === whole) continue;
      for (const [at, delta] of deltas.entries()) delta[field] = at === 0 ? clean : "";
    }
  }
}
