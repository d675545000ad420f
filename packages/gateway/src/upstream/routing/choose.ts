import type { Endpoint } from "../endpoint.ts";
import type { Policy } from "./policy.ts";

/** From the best state to the worst. */
const TROUBLE = { none: 0, lowOnLimits: 1, limitsSpent: 2, resting: 3 } as const;

/** The upstreams that can serve a call. */
export interface Candidates {
  /** In the order in which the call prefers them. */
  readonly endpoints: readonly Endpoint[];
  /** The key of the call's `ServiceHealth`. */
  readonly service: string;
  /**
   * Whether moving the call would lose its cache. It is asked only if a rate limit is nearly spent.
   */
  hasCache(): boolean;
}

/**
 * Returns the first healthy upstream of `allowed`, or else the one in the best state. Health only
 * changes the order, so a resting upstream is still tried when there is no other.
 */
export function choose(
  allowed: readonly Endpoint[],
  { endpoints, service, hasCache }: Candidates,
  policy: Policy,
  now: number,
): Endpoint {
  const isResting = (endpoint: Endpoint): boolean => {
    const until = endpoint.health.restsUntil(service);
    if (until <= now) return false;
    // Only `restingShare` of the upstreams may rest at once. Those whose rests end soonest are used
    // anyway.
    const longer = endpoints.filter(({ health }) => health.restsUntil(service) > until);
    return longer.length < Math.floor(endpoints.length * policy.restingShare);
  };
  const troubleOf = (endpoint: Endpoint): number => {
    if (isResting(endpoint)) return TROUBLE.resting;
    const { lowUntil, spentUntil } = endpoint.health.of(service).headroom;
    if (now < spentUntil) return TROUBLE.limitsSpent;
    return now < lowUntil && !hasCache() ? TROUBLE.lowOnLimits : TROUBLE.none;
  };
  let best = { endpoint: allowed[0] as Endpoint, trouble: Infinity };
  for (const endpoint of allowed) {
    const trouble = troubleOf(endpoint);
    if (trouble === TROUBLE.none) return endpoint;
    if (trouble < best.trouble) best = { endpoint, trouble };
  }
  return best.endpoint;
}
