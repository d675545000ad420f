import { messagesRoutes } from "@zerolayer/schema";
import { statusOf, ZerolayerError } from "@zerolayer/wire";
import { type HttpResponse, isEventStream, isWhole, omit, pathOf } from "@zerolayer/wire/http";
import { fieldsOf } from "@zerolayer/wire/json";
import { JsonDocument } from "@zerolayer/wire/json/document";
import { parseBetas } from "@zerolayer/wire/protocol";
import type { OutgoingRequest } from "@zerolayer/wire/upstream";
import type { Answer } from "../core/answer.ts";
import { LARGE_BYTES, readAll, toBuffer } from "../core/bytes.ts";
import { type Call, isUntouched } from "../core/call.ts";
import type { Event } from "../core/events.ts";
import type { Exchange } from "../core/exchange.ts";
import { modelOf } from "../core/fields.ts";
import { GRANTED_HEADERS, isContextVersion } from "../core/headers.ts";
import type { Attempt } from "../core/record.ts";
import type { Credentials } from "./credentials.ts";
import { Meter } from "./meter.ts";
import type { Platform, UpstreamRequest } from "./platform.ts";
import { StreamReader } from "./read-stream.ts";
import { TimeLimit } from "./time-limit.ts";

const CONTENT_LENGTH = new Set(["content-length"]);

/** The options of an attempt that may be followed by a retry. */
export interface AttemptOptions {
  readonly isRetry: boolean;
  /** How long the answer may take to start. */
  readonly limitMs: number;
  /** What a stream must have sent to count as started. An error before that is an error status. */
  readonly startsWith: "event" | "token";
  /** The error for an answer that has not started in time. */
  timedOut(): Error;
}

/** A request that is passed on unread. */
export type Forwarded = Pick<OutgoingRequest, "method" | "url" | "headers" | "body">;

/** The one way out to an upstream. Every call passes here, and is recorded as an attempt. */
export class UpstreamClient {
  readonly #name: string;
  readonly #platform: Platform;
  readonly #credentials: Credentials;
  readonly #ownHeaders: Readonly<Record<string, string>>;

  /** Every request gets `ownHeaders`, whose names are in lower case. */
  constructor(
    name: string,
    platform: Platform,
    credentials: Credentials,
    ownHeaders: Record<string, string>,
  ) {
    this.#name = name;
    this.#platform = platform;
    this.#credentials = credentials;
    this.#ownHeaders = ownHeaders;
  }

  /** Asks for a message or a count, from the model that the upstream knows by this id. */
  send(call: Call, id: string, options?: AttemptOptions): Promise<Answer> {
    if (!call.aroundAttempt) return this.#send(call, id, options);
    // A count that the step asks for is not part of a retry.
    const send = (each: Call): Promise<Answer> =>
      this.#send(each, id, options && each.counting ? { ...options, isRetry: false } : options);
    return call.aroundAttempt(call, { upstream: this.#name, modelId: id }, send);
  }

  async #send(given: Call, id: string, options?: AttemptOptions): Promise<Answer> {
    const { exchange, counting } = given;
    const model = modelOf(given.body);
    const call = id === model ? given : { ...given, body: given.body.with({ model: id }) };
    const purpose = counting ? "count" : "message";
    const opening = { upstream: this.#name, purpose, isRetry: !!options?.isRetry, model } as const;
    const meter = new Meter(exchange, opening, call.body);
    try {
      if (!options) return await this.#ask(call, meter, exchange.request);
      const limit = new TimeLimit(exchange.request);
      const answer = this.#ask(call, meter, limit, options.startsWith);
      return await limit.within(options.limitMs, options.timedOut, answer);
    } catch (error) {
      throw failed(error, meter, !counting);
    }
  }

  /** Passes any other request on, with its body and its answer unread. */
  async forward(
    exchange: Exchange,
    { method, url, headers: given, body }: Forwarded,
    options?: AttemptOptions,
    purpose: "forward" | "lookup" = "forward",
  ): Promise<HttpResponse> {
    const headers = this.#headersFor(given, exchange);
    if (isContextVersion(headers)) headers["anthropic-version"] = exchange.settings.apiVersion;
    // A body in pieces keeps its length, so that an upstream can refuse one that is too large at once.
    if (Array.isArray(body))
      headers["content-length"] = `${body.reduce((sum, { length }) => sum + length, 0)}`;
    else if (Symbol.asyncIterator in body && given["content-length"])
      headers["content-length"] = given["content-length"];
    const opening = {
      upstream: this.#name,
      purpose,
      isRetry: !!options?.isRetry,
      model: undefined,
    };
    const meter = new Meter(exchange, opening);
    exchange.record.trace?.beginAttempt(meter.attempt, headers);
    const origin = new TimeLimit(exchange.request);
    const ask = async (): Promise<HttpResponse> => {
      const request = { method, url, headers, body, origin, onSent: meter.onSent };
      const response = await this.#platform.send(request);
      const { status } = response;
      const answer = { status, headers: this.#headersOf(response, meter), body: response.body };
      meter.end("answered");
      if (status < 400) return answer;
      return { ...answer, body: this.#credentials.cleanError(status, await readAll(answer.body)) };
    };
    try {
      return await (options ? origin.within(options.limitMs, options.timedOut, ask()) : ask());
    } catch (error) {
      throw failed(error, meter, method === "POST");
    }
  }

  async #ask(
    call: Call,
    meter: Meter,
    origin: UpstreamRequest["origin"],
    startsWith?: AttemptOptions["startsWith"],
  ): Promise<Answer> {
    const { record } = call.exchange;
    const request = this.#requestFor(call, meter, origin);
    record.capture?.noteAttempt(meter.attempt, request, call.body);
    const response = await this.#platform.send(request);
    if (record.capture) record.capture.context = response.context;
    const { status } = response;
    const headers = this.#headersOf(response, meter);
    const isReadable = status === 200 && (headers["content-encoding"] ?? "identity") === "identity";
    if (isReadable && isEventStream(headers)) {
      const events = new StreamReader(response.body, meter, call.exchange);
      const unsized = "content-length" in headers ? omit(headers, CONTENT_LENGTH) : headers;
      const error = startsWith && (await events.readAhead(startsWith));
      if (!error) return { kind: "stream", status, headers: unsized, body: events };
      void events.return();
      return this.#refusal(error, unsized, meter);
    }
    const bytes = isWhole(response.body) ? toBuffer(response.body) : await readAll(response.body);
    const document = isReadable ? readAnswer(bytes, meter) : undefined;
    meter.end("answered");
    if (document) return { kind: "whole", status, headers, body: document };
    const shown = status >= 400 ? this.#credentials.cleanError(status, bytes) : bytes;
    return { kind: "opaque", status, headers, body: shown };
  }

  #requestFor(call: Call, meter: Meter, origin: UpstreamRequest["origin"]): UpstreamRequest {
    const { onSent } = meter;
    const { exchange, context, body } = call;
    const { method } = exchange.request;
    let { url } = exchange.request;
    const headers = this.#headersFor(call.headers, exchange);
    exchange.record.trace?.beginAttempt(meter.attempt, headers, body);
    // The body is held until its answer ends, which may take minutes.
    if (body.outline.bytes.length > LARGE_BYTES) body.forgetParsed();
    if (isUntouched(call))
      return { method, url, headers, body: call.sent, origin, onSent, context };

    const countPath = messagesRoutes.countTokens.path;
    const isOwnCount = call.counting && pathOf(url) !== countPath;
    if (isOwnCount) url = url.replace(/^[^?]*/, countPath);
    // An upstream that honours the key would give its first answer to each further call.
    const { attempts } = exchange.record;
    const isFurther = attempts.length > 1 && attempts.filter(startsMessage).length > 1;
    if (isOwnCount || isFurther) delete headers["idempotency-key"];
    // The upstream gets the very text that the gateway read, with no encoding or charset to differ on.
    if ("content-encoding" in headers) delete headers["content-encoding"];
    headers["content-type"] = "application/json";
    return { method, url, headers, body, origin, onSent, context };
  }

  /** The config's headers win, but betas are joined, and a header that needs a grant is the caller's. */
  #headersFor(given: Forwarded["headers"], { caller }: Exchange): Record<string, string> {
    const headers = this.#credentials.headersFor(given, caller);
    for (const name in this.#ownHeaders) {
      const own = this.#ownHeaders[name] as string;
      const callers = headers[name];
      if (name === "anthropic-beta") {
        headers[name] = [...new Set(parseBetas(`${callers ?? ""},${own}`))].join(",");
      } else if (callers === undefined || !(name in GRANTED_HEADERS)) headers[name] = own;
    }
    return headers;
  }

  #headersOf({ status, headers }: HttpResponse, meter: Meter): HttpResponse["headers"] {
    meter.attempt.status = status;
    // A 504 says that the work took too long, and not that none was done.
    if (status >= 300) meter.end(status === 504 ? "lost" : "refused");
    this.#credentials.cleanHeaders(headers);
    return headers;
  }

  /** An error event that came before the caller had anything, as the answer that it stands for. */
  #refusal(event: Event, headers: HttpResponse["headers"], meter: Meter): Answer {
    const status = statusOf(String(fieldsOf(event.error).type));
    meter.attempt.status = status;
    const body = this.#credentials.cleanError(status, Buffer.from(JSON.stringify(event)));
    headers["content-type"] = "application/json";
    return { kind: "opaque", status, headers, body };
  }
}

function startsMessage({ purpose, isRetry }: Attempt): boolean {
  return purpose === "message" && !isRetry;
}

/**
 * Returns undefined for an answer that is not a JSON object. Such an answer is passed on unread.
 */
function readAnswer(bytes: Buffer, meter: Meter): JsonDocument | undefined {
  try {
    const document = JsonDocument.parse(bytes);
    meter.noteModel(document.get("model"));
    meter.noteStop(document.get("stop_details"));
    meter.noteStopReason(() => document.get("stop_reason"));
    const usage = document.get("usage");
    // With no usage, the output is estimated from its text.
    if (usage) meter.report(usage, true);
    else meter.watch(bytes.toString("latin1"));
    meter.noteContainer(document.get("container"));
    return document;
  } catch {
    return undefined;
  }
}

/** Records how an attempt failed, and returns the error for the caller. */
function failed(error: unknown, meter: Meter, isCostly: boolean): unknown {
  meter.fail();
  const wasSent = meter.attempt.outcome !== "unreachable";
  const timedOut = error instanceof ZerolayerError && error.status === 504;
  // The upstream may still be working on the request, and a retry would be paid for as well.
  return wasSent && timedOut && isCostly ? notToBeRetried(error) : error;
}

/** The same error, with the header that tells SDKs not to send the request again. */
export function notToBeRetried({ code, message, status, headers, cause }: ZerolayerError): Error {
  const init = { status, headers: { ...headers, "x-should-retry": "false" }, cause };
  return new ZerolayerError(code, message, init);
}
