// What the console shows of a mock: its journal. This is loaded on the first visit.

import { randomUUID } from "node:crypto";
import {
  CALLER_LEFT,
  type ConsoleSource,
  clipRow,
  EXAMPLE_MODEL,
  explainCacheMiss,
  livePage,
  outcomeOf,
  type Reply,
  readReply,
  scanner,
  searchText,
  stateOf,
  titleOf,
} from "@zerolayer/console";
import type { Failure, RequestDetail, RequestRow } from "@zerolayer/schema/console";
import { ZerolayerError } from "@zerolayer/wire";
import { readSentRequest } from "@zerolayer/wire/cache";
import { pathOf } from "@zerolayer/wire/http";
import { fieldsOf } from "@zerolayer/wire/json";
import { toEntry } from "../journal/entry.ts";
import type { Exchange, Journal } from "../journal/journal.ts";

export { servePage, serveRoute } from "@zerolayer/console";

/** `isSimulated` is false for a mock that passes its requests on, as one that records does. */
export function consoleSource(journal: Journal, isSimulated: boolean): Partial<ConsoleSource> {
  const run = randomUUID();
  const newestFirst = (): Exchange[] => journal.list(undefined).reverse();
  const scan = scanner<Exchange>({
    epoch: () => `${run}.${journal.resets}`,
    list: newestFirst,
    orderOf: ({ id }) => id,
    endOf: ({ endedAt }) => endedAt,
    stageOf: ({ head, endedAt }) => `${head?.status}.${endedAt}`,
    versionOf,
    summarise(exchange) {
      const { detail, request } = read(exchange, isSimulated);
      const { row, sent, reply, failure } = detail;
      return { row, text: () => searchText(row, request ?? sent?.body, reply, failure?.message) };
    },
  });
  return {
    getOverview: () => ({
      server: "mock",
      pages: ["requests"],
      has_history: false,
      has_keys: false,
      is_free: isSimulated,
      model: EXAMPLE_MODEL,
    }),
    listLive: (params) => livePage(async (each) => [await scan(each)], params, journal.capacity),
    async getRequest({ id }) {
      const all = newestFirst();
      const exchange = all.find((held) => `${held.id}` === id);
      if (!exchange) {
        const message = `The journal does not hold request ${id}. It keeps the latest, until a reset.`;
        throw new ZerolayerError("not_in_journal", message, { status: 404 });
      }
      const { detail } = read(exchange, isSimulated);
      if (detail.row.state !== "answered") return detail;
      const past = all
        .filter((held) => held.id <= exchange.id && held.key === exchange.key)
        .map((held) => ({
          id: `${held.id}`,
          bytes: held.bytes,
          read: () => readSentRequest(toEntry(held)),
        }));
      return { ...detail, cache_miss: await explainCacheMiss(past) };
    },
  };
}

/** It has the time in it, so that a restarted mock's ids are not taken for the old ones. */
function versionOf({ time, head, chunks, endedAt }: Exchange): string {
  return [time, head?.status, chunks.length, endedAt].join(".");
}

function read(
  exchange: Exchange,
  isSimulated: boolean,
): { detail: RequestDetail; request: unknown } {
  const { time, endedAt, callerLeft } = exchange;
  const { method, url, headers, body, request, response, diagnostics, rule, truncated } =
    toEntry(exchange);
  const answer = response && {
    status: response.status,
    headers: response.headers,
    body: response.body,
    truncated,
  };
  const { reply, weights, ...rest }: Reply = answer
    ? readReply(answer, endedAt !== undefined, exchange.head?.context)
    : { weights: [] };
  const failure: Failure | undefined = callerLeft
    ? CALLER_LEFT
    : rest.failure && { ...rest.failure, by: isSimulated ? "mock" : "upstream" };
  const { model } = fieldsOf(request);
  const row: RequestRow = clipRow({
    id: `${exchange.id}`,
    version: versionOf(exchange),
    time,
    route: `${method} ${pathOf(url)}`,
    state: stateOf(endedAt !== undefined, failure),
    status: answer?.status,
    title: titleOf(url, request),
    model: typeof model === "string" ? model : undefined,
    outcome: failure?.code ?? (reply && outcomeOf(reply)),
    request_id: answer?.headers["request-id"],
    duration_ms: endedAt && endedAt - time,
    findings: diagnostics.length,
  });
  const detail: RequestDetail = {
    row,
    sent: { method, url, headers, body, truncated },
    answer,
    reply,
    weights,
    failure,
    findings: diagnostics,
    visibility: "whole",
    attempts: [],
    guards: [],
    tools: [],
    rule,
  };
  return { detail, request };
}
