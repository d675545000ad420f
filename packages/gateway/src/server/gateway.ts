import type { GatewayConfig } from "@zerolayer/schema/gateway";
import { ZerolayerError } from "@zerolayer/wire";
import { type Handler, toFetch } from "@zerolayer/wire/http";
import {
  type ListenOptions,
  listenUnread,
  MemoryBudget,
  type RunningServer,
  type Service,
  toUnread,
} from "@zerolayer/wire/node";
import {
  type Config,
  type ConfigSource,
  type Env,
  NEEDS_KEYS,
  readConfig,
  readTls,
} from "../config/config.ts";
import { createReloader } from "../config/reloader.ts";
import type { Log } from "../core/log.ts";
import type { Sink } from "../core/record.ts";
import type { Snapshot } from "../core/snapshot.ts";
import type { Store } from "../core/store.ts";
import type { Database } from "../database/database.ts";
import { openDatabase } from "../database/open.ts";
import { type OpenEmbedder, openMismatch } from "../features/measure/mismatch.ts";
import { servedProfiles } from "../features/measure/prepare.ts";
import { weight } from "../features/measure/weight.ts";
import type { Spending } from "../features/spend/spending.ts";
import { openToolbox } from "../features/tools/toolbox.ts";
import { anyLocalCaller } from "../keys/authenticate.ts";
import { openKeyring } from "../keys/keyring.ts";
import { masterSecretsOf } from "../keys/secrets.ts";
import type { Ledger } from "../sinks/ledger/ledger.ts";
import { requestLog } from "../sinks/log.ts";
import { Metrics } from "../sinks/metrics.ts";
import { renderSnapshots } from "../sinks/series.ts";
import { openTracing } from "../sinks/tracing/open.ts";
import { openStore } from "../store/open.ts";
import { type Engines, openUpstreams } from "../upstream/open.ts";
import { healthGauges } from "../upstream/routing/gauges.ts";
import { Router } from "../upstream/routing/router.ts";
import { messagePipeline } from "./features.ts";
import { Lifecycle } from "./lifecycle.ts";
import { createDispatch } from "./routes.ts";
import type { Stored } from "./stored/open.ts";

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

export interface Gateway extends RunningServer {
  readonly config: Readonly<GatewayConfig>;
  /** The gateway as a handler, to embed in another server. */
  readonly handler: Handler;
  /** Calls the gateway with no socket. */
  readonly fetch: typeof fetch;
  /**
   * Reads the config, the profiles, the upstreams and the keys again, and drops no request. It never rejects: a
   * fault is logged, leaves the old settings serving, and makes the result false.
   */
  reload(): Promise<boolean>;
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
}

const LOOPBACK = /^(localhost|::1|127(\.\d+){3})$/;
/** A name that never resolves, so a client that was not given the gateway's `fetch` reaches nothing. */
const NO_HOST = "gateway.invalid";

/** Starts a gateway in this process. It rejects with the first fault in its config. */
export async function createGateway(options: GatewayOptions = {}): Promise<Gateway> {
  return startGateway(options, await readConfig(options.config ?? {}));
}

/** Where a gateway listens. Only one with a key file may be reached from other machines. */
export function addressOf(
  options: GatewayOptions,
  config: Config,
): { host: string; port?: number } {
  const { host = config.host ?? "127.0.0.1", port = config.port ?? options.defaultPort } = options;
  if (config.keys || LOOPBACK.test(host)) return { host, port };
  const message = `With no key file, the gateway binds only a loopback address, and not ${host}. ${NEEDS_KEYS}`;
  throw new ZerolayerError("keys_required", message);
}

export async function startGateway(
  options: GatewayOptions,
  config: Config,
  siblings?: Siblings,
): Promise<Gateway> {
  const { engines = {}, log = () => {}, env = process.env, allowedHosts = [] } = options;
  const address = addressOf(options, config);
  let ledger: Ledger | undefined;
  const { settings, reload } = await createReloader(
    options.config ?? {},
    config,
    log,
    async (next, loaded) => {
      await upstreams.prepare?.(servedProfiles(loaded));
      await upstreams.reload(next);
      ledger?.observeSettings(next, loaded.profiles);
    },
  );
  const tls = await readTls(config);
  const masterSecrets = masterSecretsOf(config, env);
  const keysSign = masterSecrets.length === 0 || config.accept_key_signed_ids === true;

  const opened: ({ close?(): unknown } | undefined)[] = [];
  const keep = <Part extends (typeof opened)[number]>(part: Part): Part => {
    opened.push(part);
    return part;
  };
  let database: Database | undefined;
  // The database closes last, since other parts write to it as they close.
  const release = (): Promise<unknown> =>
    Promise.all(opened.splice(0).map((part) => part?.close?.())).finally(() => database?.close());
  const upstreams = keep(await openUpstreams(options.upstream, engines, config, env));
  try {
    const router = new Router(upstreams, () => service.open);
    await upstreams.prepare?.(servedProfiles(settings()));
    database = await openDatabase(config, env, log);
    let spending: Spending | undefined;
    if (database) {
      const { openLedger } = await import("../sinks/ledger/ledger.ts");
      ledger = keep(await openLedger(database, config, env, log));
      const { Spending } = await import("../features/spend/spending.ts");
      spending = keep(new Spending(database, ledger.flush, log));
    }
    const keyring = keep(
      config.keys
        ? await openKeyring(config.keys, { masterSecrets, keysSign }, log, (keys) =>
            ledger?.observeKeys(keys),
          )
        : undefined,
    );
    const store = keep(await openStore(config, env, log, siblings?.store));
    const toolbox = keep(await openToolbox(config, env, log));
    const metrics = new Metrics();
    const mismatch = keep(
      await openMismatch(config, options.embedder, metrics.recordMismatch, log),
    );
    const findUpstream = (name: string) =>
      upstreams.endpoints.find((each) => each.name === name)?.settings;
    const tracing = keep(await openTracing(env, findUpstream, log));
    const logRequest = options.log && requestLog(options.log);
    const sink: Sink = (record) => {
      ledger?.end(record);
      metrics.record(record);
      logRequest?.(record);
      tracing?.sink(record);
    };
    const measures = [upstreams.prepare && weight, mismatch?.feature].filter(
      (each) => each !== undefined,
    );

    let stored: Stored | undefined;
    if (keyring && database && spending) {
      const { openStored } = await import("./stored/open.ts");
      const onBilled = metrics.costs.record.bind(metrics.costs);
      const parts = { database, router, store, spending, toolbox, settings, sink, log, onBilled };
      stored = keep(openStored(parts));
    }

    const snapshot = (): Snapshot => [
      ...metrics.snapshot(service.open, settings().rollouts),
      ...healthGauges(upstreams),
      ...(ledger?.gauges() ?? []),
      ...(spending?.snapshot() ?? []),
    ];
    const snapshots = siblings?.shareMetrics(snapshot) ?? (async () => [snapshot()]);
    const publicUrl = config.public_url?.replace(/\/+$/, "");
    const ownNames = publicUrl && URL.canParse(publicUrl) ? [new URL(publicUrl).hostname] : [];
    const dispatch = createDispatch({
      authenticate:
        keyring?.authenticate ?? anyLocalCaller([NO_HOST, ...ownNames, ...allowedHosts]),
      settings,
      memory: new MemoryBudget(siblings?.count),
      store,
      ledger,
      stored,
      pipeline: messagePipeline({
        send: router.send,
        sink,
        store,
        spending,
        owners: stored?.owners,
        toolbox,
        measures,
        tracing,
      }),
      router,
      upstreams,
      scrape: async () => renderSnapshots(await snapshots()),
      baseUrl: ({ headers }) => publicUrl ?? `${tls ? "https" : "http"}://${headers.host}`,
    });
    const serve = tracing?.watchRequests(dispatch) ?? dispatch;
    const service: Lifecycle = new Lifecycle(serve, sink, log);
    const server =
      options.listen === false
        ? undefined
        : await (siblings?.listen(service, tls) ?? listenUnread(service, { ...address, tls }));

    ledger?.observeSettings(config, settings().profiles);
    const handler: Handler = (request) => service.handle(toUnread(request));
    const close = async (graceMs?: number): Promise<void> => {
      await server?.close(graceMs);
      await release();
    };
    return {
      url: server?.url ?? `http://${NO_HOST}`,
      config,
      handler,
      fetch: toFetch(handler),
      async reload() {
        await keyring?.refresh();
        return reload();
      },
      close,
      [Symbol.asyncDispose]: () => close(),
    };
  } catch (error) {
    await release();
    throw error;
  }
}
