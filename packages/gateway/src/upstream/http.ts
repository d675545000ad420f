import type { UpstreamConfig } from "@zerolayer/schema/gateway";
import { ZerolayerError } from "@zerolayer/wire";
import type { Handler, HttpResponse } from "@zerolayer/wire/http";
import { NOT_FOR_CALLER, NOT_FOR_UPSTREAM, omit } from "@zerolayer/wire/http";
import { type Dispatcher, Pool } from "undici";
import { ChunkQueue } from "./chunk-queue.ts";
import { cachedLookup } from "./dns.ts";

/** A server behind pooled connections. It follows no redirect and never retries. */
export function createHttpUpstream(
  base: URL,
  config: UpstreamConfig = {},
): { handler: Handler; close(): Promise<void> } {
  const prefix = base.pathname.replace(/\/+$/, "");
  const pool = new Pool(base.origin, {
    headersTimeout: (config.timeout_seconds ?? 600) * 1000,
    bodyTimeout: (config.idle_timeout_seconds ?? 120) * 1000,
    keepAliveTimeout: 15_000,
    connect: { lookup: cachedLookup() },
  });

  const handler: Handler = ({ method, url, headers, body, signal }) =>
    new Promise((resolve, reject) => {
      signal.throwIfAborted();
      const request = {
        method,
        path: prefix + url,
        headers: omit(headers, NOT_FOR_UPSTREAM),
        body: body.length > 0 ? body : null,
      };
      pool.dispatch(request, new Relay(signal, resolve, reject));
    });
  return { handler, close: () => pool.destroy() };
}

/** Turns undici's callbacks into an answer whose body is a stream. */
class Relay implements Dispatcher.DispatchHandler {
  readonly #signal: AbortSignal;
  readonly #resolve: (response: HttpResponse) => void;
  readonly #reject: (error: Error) => void;
  #body: ChunkQueue | undefined;
  #abort = (): void => {};

  constructor(
    signal: AbortSignal,
    resolve: (response: HttpResponse) => void,
    reject: (error: Error) => void,
  ) {
    this.#signal = signal;
    this.#resolve = resolve;
    this.#reject = reject;
  }

  onRequestStart(controller: Dispatcher.DispatchController): void {
    this.#abort = () => controller.abort(this.#signal.reason);
    if (this.#signal.aborted) this.#abort();
    else this.#signal.addEventListener("abort", this.#abort);
  }

  onResponseStart(
    controller: Dispatcher.DispatchController,
    status: number,
    headers: Record<string, string | string[] | undefined>,
  ): void {
    if (status < 200) return;
    this.#body = new ChunkQueue(controller);
    this.#resolve({ status, headers: omit(headers, NOT_FOR_CALLER), body: this.#body });
  }

  onResponseData(_: unknown, chunk: Buffer): void {
    this.#body?.push(chunk);
  }

  onResponseEnd(): void {
    this.#signal.removeEventListener("abort", this.#abort);
    this.#body?.end();
  }

  onResponseError(_: unknown, cause: Error): void {
    const error = this.#signal.aborted ? cause : explain(cause);
    if (this.#body) this.#body.end(error);
    else this.#reject(error);
  }
}

/** The code alone is shown, since a message may name addresses that callers should not learn. */
function explain(cause: NodeJS.ErrnoException): ZerolayerError {
  if (cause.code?.endsWith("_TIMEOUT")) {
    const message = "The upstream was silent for longer than the gateway waits. Try again.";
    return new ZerolayerError("upstream_timeout", message, { status: 504, cause });
  }
  const message = `The connection to the upstream failed (${cause.code ?? cause.name}). Try again.`;
  return new ZerolayerError("upstream_failed", message, { status: 502, cause });
}
