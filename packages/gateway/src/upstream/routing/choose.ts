import type { Endpoint } from "../endpoint.ts";
import type { Policy } from "./policy.ts";

/** Which upstreams can serve a call. */
export interface Options {
  /** In the order in which the call prefers them. */
  readonly endpoints: readonly Endpoint[];
  /** The key of the call's `ServiceHealth`. */
  readonly service: string;
  /** Whether a move would cost the call its cache. It is asked only if a key is running low. */
  isSettled(): boolean;
}

/**
 * The first upstream among `candidates` that is well, or else the least unwell. Health only changes
 * the order, so a request never fails for want of trying an upstream that was resting.
 */
export function choose(
  candidates: readonly Endpoint[],
  { endpoints, service, isSettled }: Options,
  policy: Policy,
  now: number,
): Endpoint {
  const isResting = (endpoint: Endpoint): boolean => {
    const until = endpoint.health.restsUntil(service);
    if (until <= now) return false;
    // Beyond the share that may rest, those whose rests end soonest are put back to work.
    const longer = endpoints.filter(({ health }) => health.restsUntil(service) > until);
    return longer.length < Math.floor(endpoints.length * policy.restingShare);
  };
  const troubleOf = (endpoint: Endpoint): number => {
    if (isResting(endpoint)) return 3;
    const { lowUntil, spentUntil } = endpoint.health.of(service).headroom;
    if (now < spentUntil) return 2;
    return now < lowUntil && !isSettled() ? 1 : 0;
  };
  let best = { endpoint: candidates[0] as Endpoint, trouble: Infinity };
  for (const endpoint of candidates) {
    const trouble = troubleOf(endpoint);
    if (trouble === 0) return endpoint;
    if (trouble < best.trouble) best = { endpoint, trouble };
  }
  return best.endpoint;
}
