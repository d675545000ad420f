import { MemoryBudget } from "@zerolayer/wire/node";
import type { Config } from "../config/config.ts";
import type { Settings } from "../core/exchange.ts";
import type { Sink } from "../core/record.ts";
import type { Snapshot } from "../core/snapshot.ts";
import { weight } from "../features/measure/weight.ts";
import { anyLocalCaller } from "../keys/authenticate.ts";
import { requestLog } from "../sinks/log.ts";
import { renderSnapshots } from "../sinks/series.ts";
import { Forwarder } from "../upstream/routing/forwarder.ts";
import { healthGauges } from "../upstream/routing/gauges.ts";
import { Holders } from "../upstream/routing/holders.ts";
import { RetryBudget } from "../upstream/routing/retry-budget.ts";
import { Router } from "../upstream/routing/router.ts";
import { createConsole } from "./console/wiring.ts";
import { messagePipeline } from "./features.ts";
import { Lifecycle } from "./lifecycle.ts";
import type { GatewayOptions, Siblings } from "./options.ts";
import type { Resources } from "./resources.ts";
import { createDispatch } from "./routes.ts";
import type { Stored } from "./stored/open.ts";

/** A name that never resolves, so a client that was not given the gateway's `fetch` reaches nothing. */
export const NO_HOST = "gateway.invalid";

/** Joins a gateway's resources into the service that answers its requests. */
export async function createService(
  options: GatewayOptions,
  config: Config,
  resources: Resources,
  settings: () => Settings,
  siblings: Siblings | undefined,
): Promise<Lifecycle> {
  const { log = () => {}, allowedHosts = [] } = options;
  const { upstreams, database, ledger, spending, keyring, metrics, mismatch, tracing } = resources;
  const budget = new RetryBudget(() => service.open);
  const holders = new Holders();
  const { send } = new Router(upstreams, budget, holders);
  const forwarder = new Forwarder(upstreams, budget, holders);

  const logRequest = options.log && requestLog(options.log);
  const sink: Sink = (record) => {
    ledger?.end(record);
    metrics.record(record);
    logRequest?.(record);
    tracing?.sink(record);
    webConsole?.sink(record);
  };
  const parts = { ...resources, send, forwarder, settings, sink, log };

  let stored: Stored | undefined;
  if (keyring && database && spending) {
    const { openStored } = await import("./stored/open.ts");
    const onBilled = metrics.costs.record.bind(metrics.costs);
    stored = resources.keep(openStored({ ...parts, database, spending, onBilled }));
  }
  const measures = [upstreams.prepare && weight, mismatch?.feature].filter(
    (each) => each !== undefined,
  );

  const snapshot = (): Snapshot => [
    ...metrics.snapshot(service.open, settings().rollouts),
    ...resources.rollouts.gauges(),
    ...healthGauges(upstreams),
    ...(ledger?.gauges() ?? []),
    ...(spending?.snapshot() ?? []),
  ];
  const snapshots = siblings?.shareMetrics(snapshot) ?? (async () => [snapshot()]);
  const webConsole =
    config.console?.enabled === false
      ? undefined
      : createConsole({ ...resources, settings, snapshots }, siblings);
  const publicUrl = config.public_url?.replace(/\/+$/, "");
  const ownNames = publicUrl && URL.canParse(publicUrl) ? [new URL(publicUrl).hostname] : [];
  const dispatch = createDispatch({
    ...parts,
    stored,
    console: webConsole,
    hasKeys: keyring !== undefined,
    authenticate: keyring?.authenticate ?? anyLocalCaller([NO_HOST, ...ownNames, ...allowedHosts]),
    memory: new MemoryBudget(siblings?.count),
    pipeline: messagePipeline({ ...parts, owners: stored?.owners, measures }),
    scrape: async () => renderSnapshots(await snapshots()),
    baseUrl: ({ headers }) => publicUrl ?? `${config.tls ? "https" : "http"}://${headers.host}`,
  });
  const service: Lifecycle = new Lifecycle(tracing?.watchRequests(dispatch) ?? dispatch, sink, log);
  return service;
}
