import type { Handler } from "@zerolayer/wire/http";
import type { ListenOptions, RunningServer, Service } from "@zerolayer/wire/node";
import type { ConfigSource, Env } from "../config/config.ts";
import type { Log } from "../core/log.ts";
import type { Snapshot } from "../core/snapshot.ts";
import type { Store } from "../core/store.ts";
import type { OpenEmbedder } from "../features/measure/mismatch.ts";
import type { Engines } from "../upstream/open.ts";

export interface GatewayOptions {
  config?: ConfigSource;
  /** A base URL, a handler, or the name of an engine. It overrides the config's. */
  upstream?: Handler | string;
  engines?: Engines;
  /** Opens the embedding model, if the config has `mismatch`. */
  embedder?: OpenEmbedder;
  /** They override the config's. With no port in either, it is `defaultPort`, or a free one. */
  host?: string;
  port?: number;
  defaultPort?: number;
  /** `false` opens no socket, so the gateway answers only through `fetch` and `handler`. */
  listen?: boolean;
  /** With no key file, the host names that callers may use besides `localhost` and IP addresses. */
  allowedHosts?: readonly string[];
  /** Nothing is logged without one. */
  log?: Log;
  /** Where `OTEL_*` and the variables that the config names are read: `process.env` by default. */
  env?: Env;
}

/** What a gateway that is one of several workers shares with the others. */
export interface Siblings {
  /** How many there are, this one included. */
  count: number;
  /** It stands in for the store in memory. */
  store: Store;
  /** Serves the connections that are handed to this worker, which binds no address itself. */
  listen(
    service: Service,
    tls: ListenOptions["tls"],
  ): Promise<Pick<RunningServer, "url" | "close">>;
  /** Takes the function that gives this worker's metrics, and returns one that gives everyone's. */
  shareMetrics(own: () => Snapshot): () => Promise<Snapshot[]>;
  /**
   * Takes a function that every worker shares under this name, and returns one that gives the results
   * of them all. What it takes and gives must be JSON. A worker that has ended is left out.
   */
  share<Given, Result>(
    name: string,
    own: (given: Given) => Promise<Result>,
  ): (given: Given) => Promise<Result[]>;
}
