import { getEventListeners, once } from "node:events";
import type { IncomingMessage, RequestListener, ServerResponse } from "node:http";
import type { Socket } from "node:net";
import { ZerolayerError } from "../errors.ts";
import {
  errorResponse,
  type Handler,
  type HttpRequest,
  type HttpResponse,
  isWhole,
} from "../http/exchange.ts";
import { type Load, readBody } from "./body.ts";

/** Bodies up to this size are read unasked. */
const SMALL_BODY_BYTES = 256 * 1024;

/** Says from a request's head whether its body is worth reading. If not, the handler gets none. */
export type WantsBody = (head: HttpRequest) => boolean;

/** Serves a handler through `node:http`. */
export function toListener(handler: Handler, wantsBody: WantsBody = () => true): RequestListener {
  const load: Load = { bytes: 0 };
  return async (incoming, outgoing) => {
    const held: Load = { bytes: 0 };
    const request = new NodeRequest(incoming, outgoing);
    try {
      const small = Number(incoming.headers["content-length"]) <= SMALL_BODY_BYTES;
      if (small || wantsBody(request)) request.body = await readBody(incoming, held, load);
      await send(await handler(request), request, outgoing);
    } catch (error) {
      if (outgoing.headersSent || outgoing.destroyed) {
        // What was written still goes out, but the missing last chunk tells the caller of the cut.
        outgoing.socket?.destroySoon();
      } else {
        if (!(error instanceof ZerolayerError)) console.error(error);
        await send(errorResponse(error), request, outgoing);
      }
    } finally {
      load.bytes -= held.bytes;
    }
  };
}

const controllers = new WeakMap<Socket, AbortController>();

/**
 * A caller leaves by closing its connection, so the requests on one can share a signal. On Node 20
 * each new signal makes hidden classes of its own, which slows all other code.
 */
function controllerOf(socket: Socket): AbortController {
  const last = controllers.get(socket);
  // A listener that an earlier request left behind must not live as long as the connection.
  if (last && getEventListeners(last.signal, "abort").length === 0) return last;
  const controller = new AbortController();
  controllers.set(socket, controller);
  return controller;
}

const NO_BODY = new Uint8Array();

class NodeRequest implements HttpRequest {
  readonly method: string;
  readonly url: string;
  readonly headers: HttpRequest["headers"];
  body: Uint8Array = NO_BODY;
  readonly #outgoing: ServerResponse;
  #signal: AbortSignal | undefined;

  constructor(incoming: IncomingMessage, outgoing: ServerResponse) {
    this.method = incoming.method ?? "GET";
    this.url = incoming.url ?? "/";
    // Node makes a list only of `set-cookie`, which is no request header.
    this.headers = incoming.headers as HttpRequest["headers"];
    this.#outgoing = outgoing;
  }

  /** Made on first use, as most requests never wait and a signal is costly. */
  get signal(): AbortSignal {
    if (this.#signal) return this.#signal;
    const outgoing = this.#outgoing;
    const controller = controllerOf(outgoing.req.socket);
    const onClose = (): void => {
      if (!outgoing.writableEnded) controller.abort();
    };
    if (outgoing.destroyed) onClose();
    else outgoing.once("close", onClose);
    this.#signal = controller.signal;
    return this.#signal;
  }
}

async function send(
  { status, headers, body }: HttpResponse,
  request: HttpRequest,
  outgoing: ServerResponse,
): Promise<void> {
  if (isWhole(body)) {
    headers["content-length"] = `${Buffer.byteLength(body)}`;
    outgoing.writeHead(status, headers).end(body);
    return;
  }
  outgoing.writeHead(status, headers);
  // The headers go out with the first chunk, unless that keeps the caller waiting.
  const flush = setImmediate(() => outgoing.flushHeaders());
  for await (const chunk of body) {
    clearImmediate(flush);
    if (!outgoing.write(chunk)) await once(outgoing, "drain", { signal: request.signal });
  }
  clearImmediate(flush);
  outgoing.end();
}
