import type { ErrorResponse } from "@zerolayer/schema";
import { ZerolayerError } from "../errors.ts";
import { randomId } from "../ids.ts";
import type { Probe, Weight } from "./measure.ts";

/** A request whose body has been read, from whatever transport. */
export interface HttpRequest {
  method: string;
  /** The path and the query. */
  url: string;
  /** Names are in lower case. */
  headers: Readonly<Record<string, string | undefined>>;
  /** As it was sent, so it may be compressed. */
  body: Uint8Array;
  /** Aborts when the caller leaves. It may be made on first use, so ask only when you will wait. */
  readonly signal: AbortSignal;
  /** From a gateway to an upstream in its own process. No transport carries it, in or out. */
  probe?: Probe;
}

export interface HttpResponse {
  status: number;
  /** Names are in lower case. */
  headers: Record<string, string | string[]>;
  /** Each chunk of a stream is sent as it comes. If the stream throws, the connection is cut. */
  body: string | Uint8Array | AsyncIterable<string | Uint8Array>;
  /** For the inspector: what a measured answer's deltas would have said, had it been streamed. */
  weights?: Weight[];
}

/** The one seam: the mock and the gateway are handlers, and so is a gateway's upstream. */
export type Handler = (request: HttpRequest) => HttpResponse | Promise<HttpResponse>;

/** Whether a body is all there, and no stream. */
export function isWhole(body: HttpResponse["body"]): body is string | Uint8Array {
  return typeof body === "string" || body instanceof Uint8Array;
}

export function jsonResponse(value: unknown, status = 200): HttpResponse {
  return { status, headers: { "content-type": "application/json" }, body: JSON.stringify(value) };
}

/** An error in Anthropic's shape. Anything but a `ZerolayerError` is our bug, and is not shown. */
export function errorResponse(thrown: unknown, requestId: string = randomId("req")): HttpResponse {
  const error =
    thrown instanceof ZerolayerError
      ? thrown
      : new ZerolayerError("internal_error", "Internal server error.");
  const body: ErrorResponse = { type: "error", error: error.toObject(), request_id: requestId };
  const response = jsonResponse(body, error.status ?? 500);
  Object.assign(response.headers, error.headers, { "request-id": requestId });
  return response;
}

/** The caller's key. Official SDKs send it as a bearer token, and curl examples as `x-api-key`. */
export function apiKeyOf({ headers }: Pick<HttpRequest, "headers">): string | undefined {
  return headers["x-api-key"] || /^bearer +(\S.*)/i.exec(headers.authorization ?? "")?.[1];
}
