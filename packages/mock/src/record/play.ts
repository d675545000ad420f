import type { RecordedEnd, RecordedResponse } from "@zerolayer/schema/mock";
import type { HttpRequest, HttpResponse } from "@zerolayer/wire/http";
import { breakOff } from "../faults/deliver.ts";
import type { Chunk } from "../journal/journal.ts";
import { fromBody } from "./body.ts";
import { fromEvents } from "./events.ts";

const RESULTS_ORIGIN = /("results_url":")[^"]*?(?=\/v1\/messages\/batches\/)/g;

/** A recorded answer, all at once, and broken as it was. */
export function play(
  recorded: RecordedResponse,
  request: HttpRequest,
  scheme: string,
): HttpResponse {
  const { status, headers, events, end } = recorded;
  let body = events ? fromEvents(events) : fromBody(recorded);
  // Clients fetch a batch's results from its `results_url`, which would take them past the mock.
  if (typeof body === "string" && request.url.startsWith("/v1/messages/batches")) {
    const origin = JSON.stringify(`${scheme}://${request.headers.host ?? "localhost"}`).slice(
      1,
      -1,
    );
    body = body.replace(RESULTS_ORIGIN, (_, name: string) => name + origin);
  }
  return { status, headers: { ...headers }, body: end ? broken(body, end, request.signal) : body };
}

async function* broken(body: Chunk, end: RecordedEnd, signal: AbortSignal): AsyncIterable<Chunk> {
  if (body.length > 0) yield body;
  await breakOff([end], signal);
}
