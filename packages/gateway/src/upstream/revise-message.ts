import { isObject, type JsonObject } from "@zerolayer/wire";
import { revise } from "../json/revise.ts";
import type { Answer } from "../pipeline.ts";
import { findEvents } from "./frames.ts";

type Change = (message: JsonObject) => JsonObject;

const MESSAGE_START = /"message_start"/g;

/** Changes an answer's message, which in a stream is the one in `message_start`. */
export function reviseMessage(answer: Answer, change: Change): Answer {
  if (answer.kind === "json") return { ...answer, body: change(answer.body) };
  if (answer.kind === "stream") return { ...answer, chunks: reviseStart(answer.chunks, change) };
  return answer;
}

async function* reviseStart(chunks: AsyncIterable<Buffer>, change: Change): AsyncIterable<Buffer> {
  let started = false;
  for await (const chunk of chunks) {
    const [found] = started ? [] : findEvents(chunk, chunk.toString("latin1"), MESSAGE_START);
    const event = found?.document.value;
    if (!found || !isObject(event?.message)) {
      yield chunk;
      continue;
    }
    started = true;
    const data = found.document.write(revise(event, { message: change(event.message) }));
    yield Buffer.concat([chunk.subarray(0, found.start), data, chunk.subarray(found.end)]);
  }
}
