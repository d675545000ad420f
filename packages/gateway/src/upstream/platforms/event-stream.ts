// Bedrock streams in AWS's binary event-stream format. A frame is a prelude (its length, the length
// of its headers, and their checksum), the headers, a payload and a checksum of all that. The payload
// of a `chunk` frame is `{"bytes": BASE64}`, which holds one event of the Messages API.
//
// AWS's codec decodes the frames. It parses the headers of each anew, which alone costs more than
// the rest of the gateway spends on a stream. So once it has found a frame to be a chunk, a frame with
// the very same headers only has its checksum verified.
import { crc32 } from "node:zlib";
import { EventStreamCodec } from "@smithy/core/event-streams";
import { errorTypeOf, ZerolayerError } from "@zerolayer/wire";
import { type HttpResponse, isWhole } from "@zerolayer/wire/http";
import { fieldsOf } from "@zerolayer/wire/json";
import { DONE } from "@zerolayer/wire/node";
import { formatEvent } from "@zerolayer/wire/stream";
import { toBuffer } from "../../core/bytes.ts";
import { statusOfException } from "./errors.ts";

const PRELUDE_BYTES = 12;
const CHECKSUM_BYTES = 4;
/** The format allows 24 MB of payload and 128 kB of headers. */
const MAX_FRAME_BYTES = 25 * 1024 * 1024;

const PAYLOAD_START = '{"bytes":"';
const DELTA_START = '{"type":"content_block_delta"';
const DELTA_LINES = "event: content_block_delta\ndata: ";

const codec = new EventStreamCodec(
  (bytes: Uint8Array) => toBuffer(bytes).toString(),
  (text: string) => Buffer.from(text),
);

/** How the latest chunk that the codec decoded goes on after its prelude, up to its base64. */
let chunkOpening: string | undefined;

/**
 * Turns Bedrock's stream into server-sent events, with each event's bytes unchanged. An exception
 * frame becomes an `error` event, whose message passes through `redact`. A corrupt frame throws a 502
 * after the events before it. Ending the iteration hangs up on Bedrock at once.
 */
export function toServerSentEvents(
  body: HttpResponse["body"],
  redact: (message: string) => string,
): AsyncIterableIterator<Buffer> {
  const chunks = isWhole(body) ? [body].values() : body[Symbol.asyncIterator]();
  const translator = new Translator(redact);
  return {
    async next() {
      while (!translator.failure) {
        const chunk = await chunks.next();
        if (chunk.done) return DONE;
        const events = translator.take(toBuffer(chunk.value));
        if (events) return { done: false, value: Buffer.from(events, "latin1") };
      }
      await chunks.return?.();
      const message = "The upstream sent a corrupt frame in its stream.";
      throw new ZerolayerError("upstream_failed", message, {
        status: 502,
        cause: translator.failure,
      });
    },
    async return() {
      await chunks.return?.();
      return DONE;
    },
    [Symbol.asyncIterator]() {
      return this;
    },
  };
}

/** Its strings are Latin-1, in which a character is a byte, so UTF-8 passes through them unchanged. */
class Translator {
  failure: unknown;
  readonly #redact: (message: string) => string;
  #held: Buffer[] = [];
  #heldBytes = 0;
  /** How many bytes must be held before the next frame can be read. */
  #neededBytes = 0;

  constructor(redact: (message: string) => string) {
    this.#redact = redact;
  }

  /** The events of the frames that this chunk completes. */
  take(chunk: Buffer): string {
    this.#held.push(chunk);
    this.#heldBytes += chunk.length;
    if (this.#heldBytes < this.#neededBytes) return "";
    const bytes = this.#held.length === 1 ? chunk : Buffer.concat(this.#held);
    const text = bytes.toString("latin1");
    let events = "";
    let start = 0;
    try {
      for (;;) {
        const hasPrelude = start + PRELUDE_BYTES <= bytes.length;
        this.#neededBytes = hasPrelude ? bytes.readUInt32BE(start) : PRELUDE_BYTES;
        const end = start + this.#neededBytes;
        if (end > bytes.length) break;
        events +=
          readKnownChunk(bytes, text, start, end) ?? this.#decode(bytes.subarray(start, end));
        start = end;
      }
      if (start + PRELUDE_BYTES <= bytes.length) checkPrelude(bytes.subarray(start));
    } catch (error) {
      this.failure = error;
    }
    this.#heldBytes = bytes.length - start;
    this.#held = this.#heldBytes > 0 ? [bytes.subarray(start)] : [];
    return events;
  }

  #decode(frame: Buffer): string {
    const { headers, body } = codec.decode(frame);
    const header = (name: string): string | undefined => headers[name]?.value.toString();
    const payload = () => fieldsOf(JSON.parse(toBuffer(body).toString() || "{}"));
    if (header(":message-type") === "event") {
      // AWS may add other kinds of event, which its own SDKs pass over too.
      if (header(":event-type") !== "chunk") return "";
      const headersEnd = PRELUDE_BYTES + frame.readUInt32BE(4);
      chunkOpening = frame.toString("latin1", PRELUDE_BYTES, headersEnd) + PAYLOAD_START;
      const { bytes } = payload();
      return typeof bytes === "string" ? formatData(atob(bytes)) : "";
    }
    const name = header(":exception-type") ?? header(":error-code") ?? "";
    const { message = header(":error-message") ?? name } = payload();
    const type = errorTypeOf(statusOfException(name) ?? 500);
    const event = { type: "error", error: { type, message: this.#redact(String(message)) } };
    return Buffer.from(formatEvent(event)).toString("latin1");
  }
}

/** The event of an intact frame in the usual form of a chunk. Any other frame is left to the codec. */
function readKnownChunk(
  bytes: Buffer,
  text: string,
  start: number,
  end: number,
): string | undefined {
  if (bytes.readUInt32BE(start + 4) + PAYLOAD_START.length !== chunkOpening?.length)
    return undefined;
  const base64At = start + PRELUDE_BYTES + chunkOpening.length;
  if (text.slice(start + PRELUDE_BYTES, base64At) !== chunkOpening) return undefined;
  const checksumAt = end - CHECKSUM_BYTES;
  const closingQuote = text.indexOf('"', base64At);
  if (closingQuote === -1 || closingQuote >= checksumAt) return undefined;
  const covered = new Uint8Array(bytes.buffer, bytes.byteOffset + start, checksumAt - start);
  if (crc32(covered) !== bytes.readUInt32BE(checksumAt)) return undefined;
  const base64 = text.slice(base64At, closingQuote);
  // JSON may write a slash as `\/`.
  return base64.includes("\\") ? undefined : formatData(atob(base64));
}

/** A corrupt length must be caught before the stream waits for that many bytes. */
function checkPrelude(frame: Buffer): void {
  const isIntact = crc32(frame.subarray(0, 8)) === frame.readUInt32BE(8);
  if (!isIntact || frame.readUInt32BE(0) > MAX_FRAME_BYTES)
    throw new Error("The prelude is invalid.");
}

/** One server-sent event for an event's JSON. Data with no `type` has no name to go under. */
function formatData(json: string): string {
  // In JSON a line break can only be white space, but it would end the `data` line.
  const line = json.includes("\n") || json.includes("\r") ? json.replace(/[\r\n]/g, " ") : json;
  if (line.slice(0, DELTA_START.length) === DELTA_START) return `${DELTA_LINES}${line}\n\n`;
  const { type } = fieldsOf(JSON.parse(line));
  return typeof type === "string" && /^[\w.-]+$/.test(type)
    ? `event: ${type}\ndata: ${line}\n\n`
    : "";
}
