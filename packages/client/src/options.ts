import type { Route } from "@zerolayer/schema";
import { parseBetas } from "@zerolayer/wire/protocol";
import { invalidOption } from "./errors.ts";

/** Set these on the client, or on one call. */
export interface CallOptions {
  /** How often to try again after a failure that may pass. 2 by default. */
  maxRetries?: number;
  /**
   * Milliseconds for each attempt, until the whole answer has come or a stream has begun. The
   * default is 10 minutes, and `Infinity` is no limit.
   */
  timeout?: number;
  /** Milliseconds for which a stream may be silent. 5 minutes by default. */
  idleTimeout?: number;
  /** Sent as `anthropic-beta`. The betas of a call are added to those of the client. */
  betas?: readonly string[];
  /** More headers. Null removes one. */
  headers?: Readonly<Record<string, string | null>>;
  /** Cancels the call, also while it waits to retry. On a client, it cancels every call. */
  signal?: AbortSignal;
}

export interface ClientOptions<Version extends string = string> extends CallOptions {
  /** Such as `http://127.0.0.1:4010`. There is no default, and a final `/v1` is ignored. */
  baseURL: string;
  /** Sent as `x-api-key`, and only to the origin of `baseURL`. */
  apiKey?: string;
  /** The `anthropic-version` header. The default, `2023-06-01`, takes every field of the types. */
  apiVersion?: Version;
  /**
   * Replaces the global `fetch`, for a proxy or a test. If it copies its `init` or sets a
   * `dispatcher`, Node's five-minute limits apply, and an attempt that they cut is not retried.
   */
  fetch?: (url: string, init: RequestInit) => Promise<Response>;
  /** Signs requests for the gateway. Make it with `envelope()` from `@zerolayer/client/envelope`. */
  envelope?: Sealer;
}

export interface Payload<Body = string | Uint8Array<ArrayBuffer>> {
  body?: Body;
  headers: Record<string, string>;
}

export interface Sealer {
  /** Makes the JSON body of one attempt into what is sent. Undefined leaves it plain. */
  (route: Route, body: object, apiKey?: string): Promise<Payload> | undefined;
  /** Makes the headers of a request that has no body. */
  signEmptyBody?(apiKey?: string): Promise<Payload>;
}

/** The client's options and one call's, merged and checked. */
export interface Settings
  extends Pick<ClientOptions, "baseURL" | "apiKey" | "fetch" | "envelope">,
    Required<Pick<CallOptions, "maxRetries" | "timeout" | "idleTimeout">> {
  headers: Headers;
  signals: AbortSignal[];
}

export function settingsOf(client: ClientOptions, call: CallOptions = {}): Settings {
  const maxRetries = call.maxRetries ?? client.maxRetries ?? 2;
  const timeout = call.timeout ?? client.timeout ?? 600_000;
  const idleTimeout = call.idleTimeout ?? client.idleTimeout ?? 300_000;
  if (!(maxRetries >= 0)) throw invalidOption("maxRetries must be 0 or more.");
  if (!(timeout > 0 && idleTimeout > 0)) {
    throw invalidOption("timeout and idleTimeout must be above 0. Use Infinity for no limit.");
  }
  return {
    baseURL: readBaseURL(client.baseURL),
    apiKey: client.apiKey?.trim(),
    fetch: client.fetch,
    envelope: client.envelope,
    maxRetries,
    timeout,
    idleTimeout,
    headers: headersOf(client, call),
    signals: [client.signal, call.signal].filter((signal) => signal !== undefined),
  };
}

function readBaseURL(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (!url || !/^https?:$/.test(url.protocol) || url.href !== url.origin + url.pathname) {
    throw invalidOption(
      "baseURL must be an http or https address with no user, query or fragment, such as http://127.0.0.1:4010.",
    );
  }
  // Every route starts with /v1, which other SDKs want in the base.
  return url.href.replace(/(\/v1)?\/?$/, "");
}

function headersOf(client: ClientOptions, call: CallOptions): Headers {
  const headers = new Headers();
  const own = {
    "anthropic-version": client.apiVersion ?? "2023-06-01",
    "x-api-key": client.apiKey?.trim() || null,
  };
  for (const each of [own, client.headers, call.headers]) {
    for (const [name, value] of Object.entries(each ?? {})) setHeader(headers, name, value);
  }
  const named = parseBetas(headers.get("anthropic-beta") ?? "");
  const betas = new Set([...named, ...(client.betas ?? []), ...(call.betas ?? [])]);
  setHeader(headers, "anthropic-beta", [...betas].join(",") || null);
  return headers;
}

function setHeader(headers: Headers, name: string, value: string | null): void {
  try {
    if (value === null || value === undefined) headers.delete(name);
    else headers.set(name, value);
  } catch {
    // The runtime's own error quotes the value, which may be a key.
    throw invalidOption(`The header ${name} has a character that HTTP forbids. Use plain ASCII.`);
  }
}
