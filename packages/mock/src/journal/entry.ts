import type { JournalEntry, JournalResponse } from "@zerolayer/schema/mock";
import { createEventDecoder, eventsToMessage, type JsonObject, parseJson } from "@zerolayer/wire";
import { digest } from "../text.ts";
import type { Chunk, Exchange } from "./journal.ts";

export const REDACTED = "[redacted]";
export const SECRET_HEADER = /authorization|api-?key|cookie|secret|token$/;
export const MCP_TOKEN = /("authorization_token"\s*:\s*")[^"\\]*(?:\\.[^"\\]*)*/g;

/** An exchange as people and tests read it. Nothing reads the journal but through this. */
export function toEntry(exchange: Exchange): JournalEntry {
  const { id, time, key, method, url, chunks, diagnostics, rule, head, done, truncated } = exchange;
  const body = textOf(chunks.slice(0, 1)).replace(MCP_TOKEN, `$1${REDACTED}`);
  return {
    id,
    time: new Date(time).toISOString(),
    caller: key === undefined ? "" : digest(key).slice(0, 8),
    method,
    url,
    headers: redact(exchange.headers),
    body,
    request: attempt(() => parseJson(body)),
    diagnostics,
    rule,
    response: head && {
      status: head.status,
      headers: redact(head.headers),
      done,
      ...readAnswer(textOf(chunks.slice(1)), `${head.headers["content-type"]}`),
    },
    truncated,
  };
}

function readAnswer(body: string, type: string): Pick<JournalResponse, "body" | "json" | "events"> {
  if (!type.startsWith("text/event-stream")) return { body, json: attempt(() => parseJson(body)) };
  const decode = () => createEventDecoder()(body);
  const events = attempt(decode) as JsonObject[] | undefined;
  return { body, events, json: attempt(() => eventsToMessage(decode())) };
}

function redact(headers: Record<string, string | string[] | undefined>): Record<string, string> {
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [
      name,
      SECRET_HEADER.test(name) ? REDACTED : `${value}`,
    ]),
  );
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
