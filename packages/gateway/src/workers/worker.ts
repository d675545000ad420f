import type { Socket } from "node:net";
import { messageOf, type ZerolayerError } from "@zerolayer/wire";
import type { Handler } from "@zerolayer/wire/http";
import { createHttpServer, toUnread } from "@zerolayer/wire/node";
import { readConfig } from "../config/config.ts";
import type { Log } from "../core/log.ts";
import { type Gateway, startGateway } from "../server/gateway.ts";
import type { GatewayOptions, Siblings } from "../server/options.ts";
import type { Engines } from "../upstream/open.ts";
import {
  type Assignment,
  openChannel,
  type PrimaryMethods,
  type WorkerMethods,
} from "./channel.ts";

/**
 * The wait before a forced exit. It lets the log flush, and keeps a module tool's timers from
 * holding the process open.
 */
const EXIT_MS = 100;

/** Runs a whole gateway as one of the primary's workers, until the primary stops it. */
export async function runWorker(options: GatewayOptions, assignment: Assignment): Promise<void> {
  const { count, socketPath } = assignment;
  let gateway: Gateway | undefined;
  let isStopping = false;
  const shared = new Map<string, (given: never) => unknown>();
  const methods: WorkerMethods = {
    snapshot: () => [],
    callShared: (name, given) => shared.get(name)?.(given as never),
    reload: async () => (await starting).reload(),
    stop(graceMs) {
      if (isStopping) return;
      isStopping = true;
      ask("stopping").catch(() => {});
      void Promise.resolve(gateway?.close(graceMs)).then(() => setTimeout(process.exit, EXIT_MS));
    },
  };
  const ask = openChannel<PrimaryMethods>(process as Required<NodeJS.Process>, methods);
  // A terminal or a service manager signals every process, but only the primary acts on signals.
  process.on("SIGHUP", () => {}).on("SIGINT", () => {});
  process.on("disconnect", () => methods.stop(0));
  process.on("SIGTERM", () => methods.stop((gateway?.config.drain_seconds ?? 30) * 1000));

  const siblings: Siblings = {
    count,
    store: {
      reserve: (charges) => ask("reserve", charges),
      settle: (...args) => void ask("settle", ...args).catch(() => {}),
      tally: (...args) => ask("tally", ...args),
      check() {},
      async close() {},
    },
    async listen(service, tls) {
      const http = await createHttpServer(service, tls);
      process.on("message", (id, socket) => {
        if (!socket) return;
        // This goes out at once, since a socket that has been read from must not be reassigned.
        process.send?.(id, () => {});
        http.accept(socket as Socket);
      });
      return { url: "", close: (graceMs = 0) => http.drain(graceMs) };
    },
    shareMetrics(own) {
      methods.snapshot = own;
      return () => ask("snapshots");
    },
    share(name, own) {
      shared.set(name, own);
      return (given) => ask("askAll", name, given) as Promise<never[]>;
    },
  };
  // The primary logs a reload once, when every worker has done it.
  const log: Log = (entry) => (entry.event === "reloaded" ? undefined : options.log?.(entry));
  const engines = socketPath ? atPrimary(options.engines ?? {}, socketPath) : options.engines;
  const starting = readConfig(options.config ?? {}).then((config) =>
    startGateway({ ...options, log, engines }, config, siblings),
  );
  try {
    gateway = await starting;
    await ask("started");
  } catch (error) {
    await ask("failed", (error as ZerolayerError).code, messageOf(error)).catch(() => {});
    process.exit(1);
  }
}

/** The mock keeps conversations, caches and a journal, so all workers must reach the same one. */
function atPrimary(engines: Engines, socketPath: string): Engines {
  const connect: Engines[string] = async () => {
    const { connectHttp } = await import("@zerolayer/wire/upstream");
    const { send, close } = connectHttp(new URL("http://localhost"), { socketPath });
    const handler: Handler = (request) => send({ ...request, origin: toUnread(request) });
    return { handler, close };
  };
  return Object.fromEntries(Object.keys(engines).map((name) => [name, connect]));
}
