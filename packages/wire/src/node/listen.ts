import { once } from "node:events";
import { createServer, type RequestListener, type Server } from "node:http";
import type { AddressInfo } from "node:net";
import { messageOf, ZerolayerError } from "../errors.ts";
import type { Handler } from "../http/exchange.ts";
import { toListener, type WantsBody } from "./listener.ts";

export interface ListenOptions {
  /** 0, the default, takes a free port. */
  port?: number;
  /** 127.0.0.1 by default. */
  host?: string;
  /** A certificate and its key, in PEM. With them the server speaks TLS 1.3 only. */
  tls?: { cert: string; key: string };
}

export interface RunningServer extends AsyncDisposable {
  /** Such as `http://127.0.0.1:4010`. */
  url: string;
  /** Takes no new requests, and cuts those still open after `graceMs`. */
  close(graceMs?: number): Promise<void>;
}

export async function listen(
  handler: Handler,
  options: ListenOptions = {},
  wantsBody?: WantsBody,
): Promise<RunningServer> {
  const { port = 0, host = "127.0.0.1", tls } = options;
  const server = await makeServer(toListener(handler, wantsBody), tls);
  // Longer than clients and load balancers keep a connection idle, so none reuses one as it closes.
  server.keepAliveTimeout = 65_000;
  try {
    await once(server.listen({ port, host, backlog: 4096 }), "listening");
  } catch (cause) {
    const message = `Cannot listen on ${host}:${port} (${messageOf(cause)}). Choose another port or host.`;
    throw new ZerolayerError("cannot_listen", message, { cause });
  }

  const address = `${host.includes(":") ? `[${host}]` : host}:${(server.address() as AddressInfo).port}`;
  const close = (graceMs = 0): Promise<void> => drain(server, graceMs);
  return {
    url: `${tls ? "https" : "http"}://${address}`,
    close,
    [Symbol.asyncDispose]: () => close(),
  };
}

async function makeServer(listener: RequestListener, tls: ListenOptions["tls"]): Promise<Server> {
  if (!tls) return createServer(listener);
  const https = await import("node:https");
  return https.createServer({ ...tls, minVersion: "TLSv1.3" }, listener);
}

async function drain(server: Server, graceMs: number): Promise<void> {
  // A connection whose request ends during the drain would otherwise stay open, idle.
  const sweep = setInterval(() => server.closeIdleConnections(), 20);
  const deadline = setTimeout(() => server.closeAllConnections(), graceMs);
  await new Promise((resolve) => server.close(resolve));
  clearInterval(sweep);
  clearTimeout(deadline);
}
