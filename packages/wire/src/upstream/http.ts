import type { Dispatcher } from "undici";
import { ZerolayerError } from "../errors.ts";
import type { HttpResponse, RequestHead } from "../http/exchange.ts";
import { isAwsEventStream, isEventStream, omit } from "../http/headers.ts";
import type { UnreadRequest } from "../node/request.ts";
import { ChunkQueue } from "./chunk-queue.ts";
import { cachedLookup } from "./dns.ts";
import { openPool, type ProxyOptions } from "./proxy.ts";

export type { ProxyOptions };

export interface OutgoingRequest extends Omit<RequestHead, "signal"> {
  /** The request is cancelled when this one's caller leaves. */
  readonly origin: Pick<UnreadRequest, "onLeave" | "signal">;
  /** A body that comes in pieces is sent as it comes, under the `content-length` in the headers. */
  readonly body: Uint8Array | Iterable<Uint8Array> | AsyncIterable<Uint8Array>;
  /** Called as the request starts to go out. One that fails before that has reached nobody. */
  readonly onSent?: () => void;
}

export interface HttpUpstream {
  /** Rejects with a 502 or a 504, and so does the answer's stream if it breaks. */
  send(request: OutgoingRequest): Promise<HttpResponse>;
  close(): Promise<void>;
}

export interface HttpUpstreamOptions extends ProxyOptions {
  /** How long an answer may take to start. By default there is no limit. */
  timeoutSeconds?: number;
  /** How long it may then stay silent. By default there is no limit. */
  idleTimeoutSeconds?: number;
  /** A Unix socket to connect to, in place of the URL's host. The `host` header is then passed on. */
  socketPath?: string;
}

/** These describe one connection, and not the message (RFC 9110, section 7.6.1). */
const HOP_BY_HOP: ReadonlySet<string> = new Set([
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
]);

/** Whether an address is an http or https URL with no credentials, query or fragment. */
export function isBaseUrl(text: string): boolean {
  return /^https?:\/\/[^@?#]+$/.test(text) && URL.canParse(text);
}

/**
 * A server behind pooled connections. It follows no redirect and never retries. Whoever passes a
 * request on also reads its answer, so answers are asked for uncompressed.
 */
export function connectHttp(base: URL, options: HttpUpstreamOptions = {}): HttpUpstream {
  const { timeoutSeconds = 0, idleTimeoutSeconds = 0, socketPath } = options;
  const server = base.origin;
  const prefix = base.pathname.replace(/\/+$/, "");
  const pool = openPool(base, options, {
    headersTimeout: timeoutSeconds * 1000,
    bodyTimeout: idleTimeoutSeconds * 1000,
    keepAliveTimeout: 15_000,
    connect: { lookup: cachedLookup() },
    socketPath,
  });
  const dropped = new Set([...HOP_BY_HOP, "accept-encoding", "expect", socketPath ? "" : "host"]);

  const send: HttpUpstream["send"] = ({ method, url, headers, body, origin, onSent }) =>
    new Promise((resolve, reject) => {
      const isWhole = body instanceof Uint8Array;
      const lines = ["accept-encoding", "identity"];
      for (const name in headers) {
        const value = headers[name];
        if (value === undefined || dropped.has(name)) continue;
        if (!isWhole || name !== "content-length") lines.push(name, value);
      }
      const sent = isWhole && body.length === 0 ? null : (body as Uint8Array);
      const request = { origin: server, method, path: prefix + url, headers: lines, body: sent };
      pool.dispatch(request, new Relay(origin, onSent, resolve, reject));
    });
  return { send, close: () => pool.destroy() };
}

/**
 * Turns undici's callbacks into an answer. An event stream is given as soon as it starts. Any other
 * body is given whole, unless it is long or breaks.
 */
class Relay implements Dispatcher.DispatchHandler {
  readonly #origin: OutgoingRequest["origin"];
  readonly #onSent: OutgoingRequest["onSent"];
  readonly #resolve: (response: HttpResponse) => void;
  readonly #reject: (error: Error) => void;
  #response: (HttpResponse & { body: ChunkQueue }) | undefined;
  #isGiven = false;

  constructor(
    origin: OutgoingRequest["origin"],
    onSent: OutgoingRequest["onSent"],
    resolve: (response: HttpResponse) => void,
    reject: (error: Error) => void,
  ) {
    this.#origin = origin;
    this.#onSent = onSent;
    this.#resolve = resolve;
    this.#reject = reject;
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#onSent?.();
    this.#origin.onLeave(() => controller.abort(new Error("The caller left.")));
  }

  onResponseStart(
    controller: Dispatcher.DispatchController,
    status: number,
    given: Record<string, string | string[] | undefined>,
  ): void {
    if (status < 200) return;
    const headers = omit(given, HOP_BY_HOP);
    this.#response = { status, headers, body: new ChunkQueue(controller) };
    if (isEventStream(headers) || isAwsEventStream(headers)) this.#give();
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    this.#response?.body.push(chunk);
    if (this.#response?.body.isFull) this.#give();
  }

  onResponseEnd(): void {
    if (!this.#response) return;
    const { status, headers, body } = this.#response;
    body.end();
    if (!this.#isGiven) this.#resolve({ status, headers, body: body.take() });
  }

  onResponseError(_: unknown, cause: Error): void {
    const error = this.#origin.signal.aborted ? cause : explain(cause);
    if (!this.#response) this.#reject(error);
    this.#response?.body.end(error);
    this.#give();
  }

  #give(): void {
    if (!this.#isGiven && this.#response) this.#resolve(this.#response);
    this.#isGiven = true;
  }
}

/** The code alone is shown, since a message may name addresses that callers should not learn. */
function explain(cause: NodeJS.ErrnoException): ZerolayerError {
  if (cause instanceof ZerolayerError) return cause;
  if (cause.code?.endsWith("_TIMEOUT")) {
    const message = "The upstream was silent for longer than the gateway waits.";
    return new ZerolayerError("upstream_timeout", message, { status: 504, cause });
  }
  const message = `The connection to the upstream failed (${cause.code ?? cause.name}).`;
  return new ZerolayerError("upstream_failed", message, { status: 502, cause });
}
