import type { JournalEntry, JournalResponse } from "@zerolayer/schema/mock";
import { blankAddress, blankBody, redactHeaders, scrubberFor } from "@zerolayer/wire/credentials";
import { type JsonObject, parseJson, parseKeepingDigits } from "@zerolayer/wire/json";
import { createEventDecoder, eventsToMessage } from "@zerolayer/wire/stream";
import { digest } from "../text.ts";
import type { Chunk, Exchange } from "./journal.ts";

/** An exchange as people and tests read it. Nothing reads the journal but through this. */
export function toEntry(exchange: Exchange): JournalEntry {
  const { id, time, key, method, url, chunks, diagnostics, rule, head, truncated } = exchange;
  const found: string[] = [];
  const address = blankAddress(url, "resource", found);
  const body = blankBody(textOf(chunks.slice(0, 1)), found);
  // An error or a finding may quote an address.
  const scrub = found.length > 0 ? scrubberFor(found) : (text: string) => text;
  return {
    id,
    time: new Date(time).toISOString(),
    caller: key === undefined ? "" : digest(key).slice(0, 8),
    method,
    url: address,
    headers: redactHeaders(exchange.headers),
    body,
    request: attempt(() => parseKeepingDigits(body, parseJson)),
    diagnostics: diagnostics.map((each) => ({ ...each, message: scrub(each.message) })),
    rule,
    response: head && {
      status: head.status,
      headers: redactHeaders(head.headers),
      done: exchange.endedAt !== undefined,
      ...readAnswer(scrub(textOf(chunks.slice(1))), `${head.headers["content-type"]}`),
    },
    truncated,
    caller_left: exchange.callerLeft || undefined,
  };
}

function readAnswer(body: string, type: string): Pick<JournalResponse, "body" | "json" | "events"> {
  if (!type.startsWith("text/event-stream"))
    return { body, json: attempt(() => parseKeepingDigits(body, parseJson)) };
  const decode = () => createEventDecoder()(body);
  const events = attempt(decode) as JsonObject[] | undefined;
  return { body, events, json: attempt(() => eventsToMessage(decode())) };
}

function textOf(chunks: Chunk[]): string {
  return Buffer.concat(chunks.map((chunk) => Buffer.from(chunk))).toString();
}

/** Broken bodies and streams are among the things that a journal is for. */
function attempt<Value>(read: () => Value): Value | undefined {
  try {
    return read();
  } catch {
    return undefined;
  }
}
