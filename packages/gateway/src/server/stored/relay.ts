// The requests that the gateway writes itself, for files and batches.

import type { Route } from "@zerolayer/schema";
import { ZerolayerError } from "@zerolayer/wire";
import { type HttpResponse, pathOf, type RequestHead } from "@zerolayer/wire/http";
import { isObject, type JsonObject } from "@zerolayer/wire/json";
import { readAll } from "../../core/bytes.ts";
import type { Exchange, Progress } from "../../core/exchange.ts";
import { newExchange } from "../../core/exchange.ts";
import { BACKGROUND, newRecord, type Sink } from "../../core/record.ts";

export const NO_BODY: Buffer = Buffer.alloc(0);

/** The headers that tell an upstream which API, and which workspace, a request means. */
export function apiHeadersOf(headers: RequestHead["headers"]): Record<string, string> {
  const isKept = ([name]: [string, unknown]): boolean =>
    name.startsWith("anthropic-") || name === "host";
  return Object.fromEntries(Object.entries(headers).filter(isKept)) as Record<string, string>;
}

/** The same exchange with some of its request changed. What it does goes in the same record. */
export function withRequest(exchange: Exchange, changes: Partial<Exchange["request"]>): Exchange {
  const { request } = exchange;
  const { method, url, headers, signal } = request;
  const onLeave = (listener: () => void): void => request.onLeave(listener);
  return { ...exchange, request: { method, url, headers, signal, onLeave, ...changes } };
}

/**
 * The exchange of a request for one file or batch. The path is written anew from an id that has been
 * checked, so that the upstream cannot read another id in it than the gateway did.
 */
export function about(exchange: Exchange, { method, path }: Route, id: string): Exchange {
  const { url } = exchange.request;
  const query = url.slice(pathOf(url).length);
  return withRequest(exchange, { method, url: path.replace(/\{\w+\}/, id) + query });
}

export function newProgress(route: string): Progress {
  return { record: newRecord(route), answerHeaders: {}, onEnd: [] };
}

/** Does some work for a caller under a record of its own, which the log and the metrics get. */
export async function inBackground<Result>(
  { request, caller, settings }: Pick<Exchange, "request" | "caller" | "settings">,
  sink: Sink,
  work: (exchange: Exchange) => Promise<Result>,
): Promise<Result> {
  const exchange = newExchange(newProgress(BACKGROUND), request, caller, settings);
  try {
    return await work(exchange);
  } finally {
    sink(exchange.record);
  }
}

/** The upstream that gave an exchange its latest answer. */
export function upstreamOf({ record }: Exchange): string {
  return record.attempts.at(-1)?.upstream ?? "";
}

/** Reads an answer that must be a JSON object. The response that it returns has its body whole. */
export async function readObject(response: HttpResponse): Promise<[JsonObject, HttpResponse]> {
  const body = await readAll(response.body);
  try {
    const value: unknown = JSON.parse(body.toString());
    if (isObject(value)) return [value, { ...response, body }];
  } catch {
    // The parser's message would quote the answer.
  }
  throw unreadable("is not a JSON object");
}

export function unreadable(reason: string): ZerolayerError {
  return new ZerolayerError("upstream_failed", `The upstream's answer ${reason}.`, { status: 502 });
}
