import { ZerolayerError } from "@zerolayer/wire";
import type { HttpResponse } from "@zerolayer/wire/http";
import { DONE } from "@zerolayer/wire/node";
import { formatEvent } from "@zerolayer/wire/stream";
import type { Answer } from "../core/answer.ts";
import { encode } from "../core/events.ts";
import { mapEach } from "../core/mapped.ts";
import type { RequestRecord } from "../core/record.ts";

type Chunk = string | Uint8Array;

/** Proxies and SDKs cut a stream that stays silent, as it does while a step holds a block back. */
const PING = formatEvent({ type: "ping" });

/** Encodes an answer, which is the only time that it is written. */
export function toResponse(answer: Answer): HttpResponse {
  const { status, headers } = answer;
  if (answer.kind === "opaque") return { status, headers, body: answer.body };
  if (answer.kind === "whole") return { status, headers, body: answer.body.toBuffer() };
  // nginx holds a stream back unless it is told not to.
  headers["x-accel-buffering"] ??= "no";
  return { status, headers, body: mapEach(answer.body, encode), heartbeat: PING };
}

/**
 * A response's stream as it goes out. `onEnd` learns how it ended, however that was. A generator's
 * `finally` would not do: it is skipped if the reader leaves before the first chunk, and waits for
 * ever behind a stalled one.
 *
 * A stream of events that fails ends in an `error` event, since SDKs take a clean close for a whole
 * answer. Any other stream throws, which cuts the connection.
 *
 * The ledger's entry is saved before each chunk, since any chunk may complete the caller's answer.
 */
export function outgoing(
  stream: AsyncIterable<Chunk>,
  isEvents: boolean,
  record: RequestRecord,
  onEnd: (how: "whole" | "left" | { error: unknown }) => void,
): AsyncIterable<Chunk> {
  const { source, change } = mapEach(stream, (chunk) => chunk);
  const items = source[Symbol.asyncIterator]();
  let hasFailed = false;
  const onError = (error: unknown): IteratorResult<Chunk> => {
    onEnd({ error });
    if (!isEvents || !(error instanceof ZerolayerError)) throw error;
    hasFailed = true;
    const value = encode([{ type: "error", error: error.toObject() }]);
    record.capture?.noteChunk(value);
    return { done: false, value };
  };
  const next = async (): Promise<IteratorResult<Chunk>> => {
    try {
      while (!hasFailed) {
        const result = await items.next();
        if (result.done) break;
        const value = change(result.value);
        record.entry?.save();
        record.capture?.noteChunk(value);
        if (value.length > 0) return { done: false, value };
      }
    } catch (error) {
      items.return?.().catch(() => {});
      return onError(error);
    }
    onEnd("whole");
    return DONE;
  };
  const leave = async (): Promise<IteratorResult<Chunk>> => {
    // A step may be waiting on a stalled upstream, and would never answer.
    items.return?.().catch(() => {});
    onEnd("left");
    return DONE;
  };
  return { [Symbol.asyncIterator]: () => ({ next, return: leave }) };
}
