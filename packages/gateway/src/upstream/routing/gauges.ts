import type { Snapshot } from "../../core/snapshot.ts";
import type { Upstreams } from "../open.ts";
import type { Breaker } from "./breaker.ts";

/** An upstream that gets no call for this long after its rest is reported as healthy again. */
const FORGOTTEN_MS = 300_000;

/** The upstreams' health, as metrics. Of several workers, the one that sees the worst is shown. */
export function healthGauges({ endpoints, policy }: Upstreams): Snapshot {
  if (!policy) return [];
  const gauge = { type: "gauge", aggregator: "min" } as const;
  const services = endpoints.flatMap(({ name, health }) =>
    [...health.services].map(([service, each]) => ({
      labels: { upstream: name, service },
      ...each,
    })),
  );
  const breakers = [
    ...endpoints.map(({ name, health }) => ({
      labels: { upstream: name, service: "access" },
      breaker: health.access,
    })),
    ...services,
  ];
  return [
    {
      ...gauge,
      name: "zerolayer_upstream_healthy",
      help: "With failover, 0 while an upstream keeps failing and otherwise 1, by `upstream` and `service`. A service is a model, `count`, `other_models`, `other_routes`, or `access` for connections and the key.",
      values: breakers.map(({ labels, breaker }) => ({
        labels,
        value: isFailing(breaker) ? 0 : 1,
      })),
    },
    {
      type: "gauge",
      aggregator: "max",
      name: "zerolayer_upstream_rest_seconds",
      help: "How much longer a failing upstream is avoided, by `upstream`, `service`, and the `cause` and `status` of its latest failure.",
      values: breakers
        .filter(({ breaker }) => isFailing(breaker))
        .map(({ labels, breaker }) => {
          const { cause, status = "" } = breaker.lastFailure;
          return { labels: { ...labels, cause, status }, value: secondsLeft(breaker) };
        }),
    },
    {
      ...gauge,
      name: "zerolayer_upstream_headroom",
      help: "The share of its tightest rate limit that an upstream last reported as left, by `upstream` and `service`.",
      values: services.flatMap(({ labels, headroom: { share } }) =>
        share === undefined ? [] : { labels, value: share },
      ),
    },
  ];
}

/** A rest has no end while its trial runs, but by then its time is up. */
function secondsLeft({ restsUntil }: Breaker): number {
  return restsUntil === Infinity ? 0 : Math.max(0, restsUntil - performance.now()) / 1000;
}

function isFailing({ isOpen, restsUntil }: Breaker): boolean {
  return isOpen && performance.now() < restsUntil + FORGOTTEN_MS;
}
