import type { RecordedResponse } from "@zerolayer/schema/mock";
import type { Scrub } from "@zerolayer/wire/credentials";
import { type Handler, type HttpResponse, isWhole } from "@zerolayer/wire/http";
import { isObject } from "@zerolayer/wire/json";
import { MAX_BODY_BYTES } from "@zerolayer/wire/protocol";
import { readBytes, toBody } from "./body.ts";
import { toEvents } from "./events.ts";
import { parseLossless } from "./json.ts";
import { play } from "./play.ts";
import { readRequest } from "./request.ts";
import { connectTo, refusal } from "./upstream.ts";
import { openWriter } from "./write.ts";

/** The headers that clients act on. No other is kept, so none can name an account or a session. */
const KEPT_HEADER =
  /^(content-type|request-id|retry-after(-ms)?|x-should-retry|anthropic-ratelimit-.*|x-context-.*)$/;

type Head = Required<Pick<RecordedResponse, "status" | "headers">>;
type End = RecordedResponse["end"];

/** Passes each request on to an address, and writes it down with its answer. */
export function createRecorder(address: string, folder: string, scheme: string): Handler {
  const send = connectTo(address);
  const begin = openWriter(folder);

  return async (request) => {
    const { scrub, describe } = await readRequest(request);
    const write = begin(describe(scrub));
    const answer = await send(request);
    const kept = Object.entries(answer.headers).filter(([name]) => KEPT_HEADER.test(name));
    const headers = Object.fromEntries(kept.map(([name, value]) => [name, scrub(`${value}`)]));
    const head = { status: answer.status, headers };

    let response: RecordedResponse = head;
    const chunks = follow(answer, request.signal, (bytes, end) => {
      const whole = describeAnswer(head, bytes, end, scrub);
      write(whole);
      response = whole;
    });
    if (!headers["content-type"]?.startsWith("application/json")) {
      return { status: head.status, headers: { ...headers }, body: chunks };
    }
    // Nobody reads half a JSON body, so it is written first, and then played as it will be later.
    try {
      for await (const _ of chunks);
    } catch (error) {
      if (!response.end) throw error;
    }
    return play(response, request, scheme);
  };
}

/** Gives each chunk as it comes, and then reports all that came, however the answer ended. */
async function* follow(
  { body }: HttpResponse,
  signal: AbortSignal,
  onEnd: (bytes: Uint8Array, end: End) => void,
): AsyncIterable<Uint8Array> {
  const chunks: Buffer[] = [];
  let size = 0;
  let end: End = "stall";
  try {
    for await (const part of isWhole(body) ? [body] : body) {
      const chunk = Buffer.from(part);
      size += chunk.length;
      if (size > MAX_BODY_BYTES)
        throw refusal(
          "answer_too_large",
          "The answer is over 128 MB, the most that the mock records.",
        );
      chunks.push(chunk);
      yield chunk;
    }
    end = undefined;
  } catch (error) {
    if (!signal.aborted) end = "cut";
    throw error;
  } finally {
    if (size <= MAX_BODY_BYTES) onEnd(Buffer.concat(chunks), end);
  }
}

function describeAnswer(head: Head, bytes: Uint8Array, end: End, scrub: Scrub): RecordedResponse {
  if (!head.headers["content-type"]?.startsWith("text/event-stream")) {
    return { ...head, ...toBody(readBytes(bytes), scrub, parseLossless), end };
  }
  const events = toEvents(bytes, scrub);
  const last = events.at(-1);
  // A client may hang up as soon as it has the last event.
  const finished =
    end === "stall" && isObject(last) && /^(message_stop|error)$/.test(`${last.type}`);
  return { ...head, events, end: finished ? undefined : end };
}
