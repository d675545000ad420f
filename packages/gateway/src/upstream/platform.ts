import type { UpstreamConfig } from "@zerolayer/schema/gateway";
import type { Key } from "@zerolayer/validate";
import type { ContextValues, Handler, HttpResponse, RequestHead } from "@zerolayer/wire/http";
import { JsonDocument } from "@zerolayer/wire/json/document";
import type { HttpUpstream, OutgoingRequest } from "@zerolayer/wire/upstream";
import type { Env } from "../config/config.ts";
import { LARGE_BYTES } from "../core/bytes.ts";

/** A request as the Claude API takes it. `origin` and `onSent` must reach the connection. */
export interface UpstreamRequest extends Omit<OutgoingRequest, "body"> {
  /** A message or a count is a document, whose `model` is the upstream's own id. */
  readonly body: JsonDocument | OutgoingRequest["body"];
  readonly context?: ContextValues;
}

/** What a request asks of an upstream. */
export interface Need extends Pick<RequestHead, "headers"> {
  /** The route's name in the schema, such as `messages.create`, or else `other`. */
  readonly route: string;
  /** For a message or a count. */
  readonly body: JsonDocument | undefined;
}

/** A way to reach Claude. Whatever it speaks, it takes plain requests and gives plain answers. */
export interface Platform {
  /** Its id for a model, or undefined if it is known not to serve that model. */
  idOf(model: string): string | undefined;
  /** The first thing that a request needs and the platform has not, such as `URL sources`. */
  lacks(need: Need): string | undefined;
  /** The request's `headers` are its own, and may be changed. Rejects with a 502 or a 504. */
  send(request: UpstreamRequest): HttpResponse | Promise<HttpResponse>;
}

/** What it takes to open a cloud's platform. */
export interface PlatformOptions {
  readonly settings: UpstreamConfig;
  /** The value of the variable that `api_key_env` names. */
  readonly apiKey: string | undefined;
  readonly env: Env;
  /** What paths in the settings are relative to. */
  readonly folder: string;
  /** An error that gives the line of one of these settings. */
  invalid(location: Key[], message: string): Error;
  /** The value of the environment variable that a setting names. It is kept out of answers. */
  readSecret(location: Key[], variable: string): string;
  /** Pooled connections to the platform's usual address, or to `url` if that is set. */
  connect(address: string): Pick<HttpUpstream, "send">;
}

/** The Claude API itself, which has every model and feature. */
export function claudeApi(send: Platform["send"]): Platform {
  return { idOf: (model) => model, lacks: () => undefined, send };
}

/** A handler mostly takes a whole body, and may give the same headers twice, so both are copied. */
export function inProcess(handler: Handler): Platform {
  return claudeApi(async (request) => {
    const { method, url, headers, body: given, origin, onSent } = serialize(request);
    const head = { method, url, headers, signal: origin.signal };
    onSent?.();
    const isLeft = Symbol.asyncIterator in given && handler.leavesUnread?.(head);
    const chunks: Uint8Array[] = [];
    if (given instanceof Uint8Array) chunks.push(given);
    else if (!isLeft) for await (const chunk of given) chunks.push(chunk);
    const body = Buffer.concat(chunks);
    const unread = isLeft ? given : undefined;
    const response = await handler({ ...head, body, unread, context: request.context });
    return { ...response, headers: { ...response.headers } };
  });
}

/** Writes a document as bytes. A large one goes in pieces that share memory with the caller's. */
export function serialize(request: UpstreamRequest): OutgoingRequest {
  const { body: document } = request;
  if (!(document instanceof JsonDocument)) return request as OutgoingRequest;
  const parts =
    document.outline.bytes.length > LARGE_BYTES ? document.toParts() : [document.toBuffer()];
  const headers = request.headers as Record<string, string>;
  headers["content-length"] = `${parts.reduce((sum, { length }) => sum + length, 0)}`;
  return { ...request, body: parts.length === 1 ? (parts[0] as Buffer) : parts };
}
