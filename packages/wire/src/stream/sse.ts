import type { MessageStreamEvent } from "@zerolayer/schema/beta";
import { createParser } from "eventsource-parser";
import { ZerolayerError } from "../errors.ts";
import { isObject } from "../json.ts";

/** An event as a server-sent frame. */
export function formatEvent(event: { type: string }): string {
  return `event: ${event.type}\ndata: ${JSON.stringify(event)}\n\n`;
}

/**
 * Makes a function that takes a stream's chunks in order, cut anywhere, and gives the events that
 * each one completes. Events of unknown types are kept.
 */
export function createEventDecoder(): (chunk: Uint8Array | string) => MessageStreamEvent[] {
  const utf8 = new TextDecoder();
  let events: MessageStreamEvent[] = [];
  const parser = createParser({
    onEvent: ({ event, data }) => events.push(parseEvent(event, data)),
  });
  return (chunk) => {
    events = [];
    parser.feed(typeof chunk === "string" ? chunk : utf8.decode(chunk, { stream: true }));
    return events;
  };
}

function parseEvent(name: string | undefined, data: string): MessageStreamEvent {
  let event: unknown;
  try {
    event = JSON.parse(data);
  } catch (cause) {
    throw notAnEvent(data, cause);
  }
  if (!isObject(event)) throw notAnEvent(data);
  event.type ??= name;
  return event as unknown as MessageStreamEvent;
}

function notAnEvent(data: string, cause?: unknown): ZerolayerError {
  const message = `The stream has a frame that is not a JSON object: ${data.slice(0, 100)}`;
  return new ZerolayerError("invalid_stream", message, { cause });
}
