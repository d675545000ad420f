// Bedrock's frames, made by AWS's own codec.
import { EventStreamCodec } from "@smithy/core/event-streams";

export const EVENT_STREAM = { "content-type": "application/vnd.amazon.eventstream" };

const codec = new EventStreamCodec(String, (text) => Buffer.from(text));

export function encodeFrame(kind, name, payload) {
  const headers = {
    [`:${kind}-type`]: { type: "string", value: name },
    ":content-type": { type: "string", value: "application/json" },
    ":message-type": { type: "string", value: kind },
  };
  return Buffer.from(codec.encode({ headers, body: Buffer.from(payload) }));
}

export const chunkFrame = (json) =>
  encodeFrame("event", "chunk", JSON.stringify({ bytes: Buffer.from(json).toString("base64") }));

export const exceptionFrame = (name, message) =>
  encodeFrame("exception", name, JSON.stringify({ message }));
