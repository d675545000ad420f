import type { MessageStreamEvent } from "@zerolayer/schema/beta";
import type { Failure, SentAnswer, TextWeight } from "@zerolayer/schema/console";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { type ContextValues, isEventStream } from "@zerolayer/wire/http";
import {
  fieldsOf,
  isObject,
  type JsonObject,
  parseJson,
  parseKeepingDigits,
} from "@zerolayer/wire/json";
import { measureContextOf, weightsOf } from "@zerolayer/wire/measure";
import { createEventDecoder, MessageAccumulator } from "@zerolayer/wire/stream";

export interface Reply {
  /** The message, or as much of it as has come. */
  reply?: JsonObject;
  weights: TextWeight[];
  /** Why the answer is no whole message. Only the server knows whose doing that was. */
  failure?: Omit<Failure, "by">;
}

/** Reads an answer of any shape, and never throws. `context` is that of the upstream's response. */
export function readReply(answer: SentAnswer, hasEnded: boolean, context?: ContextValues): Reply {
  const { status, headers, body = "", truncated } = answer;
  const isAllThere = hasEnded && !truncated;
  if (status < 400 && isEventStream(headers)) return readStream(body, isAllThere);

  const json = parsedIfJson(body);
  if (status >= 400) return { weights: [], failure: failureOf(json, status) };
  if (isObject(json) && Array.isArray(json.content)) {
    return { reply: json, weights: shown(measureContextOf({ context }).weights ?? []) };
  }
  const isBroken =
    isAllThere && json === undefined && headers["content-type"] === "application/json";
  const failure = { code: "invalid_json", message: "The body is not whole JSON." };
  return { weights: [], failure: isBroken ? failure : undefined };
}

/** Long numbers keep their digits. */
export function parsedIfJson(text: string): unknown {
  try {
    return parseKeepingDigits(text, parseJson);
  } catch {
    return undefined;
  }
}

function readStream(body: string, isAllThere: boolean): Reply {
  const accumulator = new MessageAccumulator();
  let events: MessageStreamEvent[] = [];
  let failure: Reply["failure"];
  try {
    events = createEventDecoder()(body) as MessageStreamEvent[];
    for (const event of events) accumulator.push(event);
    if (isAllThere) accumulator.finish();
  } catch (error) {
    const code = error instanceof ZerolayerError ? `${error.code}` : "invalid_stream";
    failure = { code, message: messageOf(error) };
  }
  const message = fieldsOf(accumulator.snapshot);
  const reply = Array.isArray(message.content) ? message : undefined;
  return { reply, weights: shown(weightsOf(events)), failure };
}

function shown(weights: [number, number][]): TextWeight[] {
  return weights.map(([length, weight]) => ({ length, weight }));
}

function failureOf(json: unknown, status: number): Reply["failure"] {
  const { type, message, details } = fieldsOf(fieldsOf(json).error);
  const code = fieldsOf(details).error_code ?? type;
  return {
    code: typeof code === "string" ? code : `${status}`,
    message: typeof message === "string" ? message : "The body names no cause.",
  };
}
