import { randomId, ZerolayerError } from "@zerolayer/wire";
import { errorResponse, type HttpResponse, isWhole } from "@zerolayer/wire/http";
import type { Service, UnreadRequest } from "@zerolayer/wire/node";
import type { Progress } from "../core/exchange.ts";
import type { Log } from "../core/log.ts";
import { hasCostSomething, LEFT_STATUS, newRecord, type Sink } from "../core/record.ts";
import { outgoing } from "./respond.ts";

/** Serves one request. It may throw, or reject. */
export type Dispatch = (
  request: UnreadRequest,
  progress: Progress,
) => HttpResponse | Promise<HttpResponse>;

/** Makes every request end exactly once: its hooks run, and then the sink gets its record. */
export class Lifecycle implements Service {
  /** How many requests are being served. */
  open = 0;
  readonly #dispatch: Dispatch;
  readonly #sink: Sink;
  readonly #log: Log;

  constructor(dispatch: Dispatch, sink: Sink, log: Log) {
    this.#dispatch = dispatch;
    this.#sink = sink;
    this.#log = log;
  }

  async handle(request: UnreadRequest): Promise<HttpResponse> {
    const progress = this.#begin();
    const { record } = progress;
    let response: HttpResponse;
    try {
      response = await this.#dispatch(request, progress);
      if (response.status >= 400) record.error = "upstream_error";
    } catch (error) {
      record.error = this.#codeOf(error, request);
      response = errorResponse(error);
      if (hasCostSomething(record)) forbidRetry(response);
      if (request.signal.aborted) response.status = LEFT_STATUS;
    }
    this.#stamp(response, progress);
    if (record.status !== LEFT_STATUS) record.capture?.noteAnswer(response);
    if (isWhole(response.body)) this.#end(progress);
    else {
      const isEvents = response.heartbeat !== undefined;
      response.body = outgoing(response.body, isEvents, record, (how) => {
        if (record.endedAt) return;
        if (how === "left") record.error ??= "caller_left";
        else if (how !== "whole") record.error = this.#codeOf(how.error, request);
        this.#end(progress);
      });
    }
    return response;
  }

  refuse(error: ZerolayerError): HttpResponse {
    const progress = this.#begin();
    const response = errorResponse(error);
    progress.record.error = error.code;
    this.#stamp(response, progress);
    this.#end(progress);
    return response;
  }

  #begin(): Progress {
    this.open++;
    return { record: newRecord("other"), answerHeaders: {}, onEnd: [] };
  }

  #stamp({ status, headers }: HttpResponse, { record, answerHeaders }: Progress): void {
    for (const name in answerHeaders) headers[name] = answerHeaders[name] as string;
    // The upstream's id is kept, so that one id finds a request in its records and in ours.
    headers["request-id"] ??= randomId("req");
    record.requestId = String(headers["request-id"]);
    record.status = status;
  }

  #end({ record, onEnd }: Progress): void {
    record.endedAt = performance.now();
    this.open--;
    for (let hook = onEnd.pop(); hook; hook = onEnd.pop()) hook();
    this.#sink(record);
  }

  #codeOf(error: unknown, request: UnreadRequest): ZerolayerError["code"] {
    if (request.signal.aborted) return "caller_left";
    if (error instanceof ZerolayerError) return error.code;
    this.#log({ level: "error", event: "internal_error", stack: (error as Error)?.stack });
    return "internal_error";
  }
}

/**
 * curl, the AI SDK and proxies ignore `x-should-retry`, and go by the status alone. So an error that
 * comes after a tool has run, or an answer was paid for, gets one that nobody retries. A 409 stays,
 * since its retry is refused again before anything is spent.
 */
function forbidRetry(response: HttpResponse): void {
  response.headers["x-should-retry"] = "false";
  if (response.status === 429 || response.status >= 500) response.status = 422;
}
