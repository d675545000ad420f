import type { KeyRecord, Limits, LimitsConfig } from "@zerolayer/schema/gateway";
import { ZerolayerError } from "@zerolayer/wire";
import type { Exchange } from "../../core/exchange.ts";
import { andThen } from "../../core/pipeline.ts";
import { type Charge, type Store, type Verdict, WINDOW_SECONDS } from "../../core/store.ts";

const TRACES_PER_MINUTE = 10;

/** One of the limits that hold for a caller. */
export interface Limit {
  owner: "key" | "account";
  unit: "requests" | "tokens" | "traces";
  perMinute: number;
  /** The name of its counter. With no key file that depends on the caller, and this is undefined. */
  counter: string | undefined;
}

/** Tokens that have been taken from some counters, and that may have to be corrected. */
export interface Reservation {
  counters: string[];
  second: number;
}

/**
 * Returns the limits that apply to a key. `trace` adds the fixed limit on requests for a profile's
 * debug trace.
 */
export function limitsOf(key: KeyRecord | undefined, config: LimitsConfig, trace = false): Limit[] {
  const limits: Limit[] = [];
  const add = (owner: Limit["owner"], unit: Limit["unit"], perMinute?: number): void => {
    const counter = key && counterOf(owner, unit, key);
    if (perMinute) limits.push({ owner, unit, perMinute, counter });
  };
  const addBoth = (owner: Limit["owner"], own?: Limits): void => {
    add(owner, "requests", own?.requests_per_minute ?? config[owner]?.requests_per_minute);
    add(owner, "tokens", own?.tokens_per_minute ?? config[owner]?.tokens_per_minute);
  };
  addBoth("key", key?.limits);
  addBoth("account", key && config.accounts?.[key.account]);
  if (trace) add("key", "traces", TRACES_PER_MINUTE);
  return limits;
}

/**
 * Takes some tokens and requests from every limit at once, or throws a 429. The answer's
 * headers then say what is left.
 */
export function admit(
  exchange: Exchange,
  store: Store,
  limits: readonly Limit[],
  tokens = 0,
  requests = 1,
): Reservation | Promise<Reservation> {
  const charges = limits.map((limit) => {
    const amount = limit.unit === "tokens" ? tokens : requests;
    // A call that is estimated at the whole limit needs only half of it free. The estimate may be
    // too high, and on a busy key the whole limit is never free, so the call would never be served.
    const fillsLimit = limit.unit === "tokens" && tokens >= limit.perMinute;
    return chargeOf(exchange, limit, amount, fillsLimit ? Math.ceil(limit.perMinute / 2) : amount);
  });
  return andThen(store.reserve(charges), (verdict) => accept(exchange, limits, charges, verdict));
}

/** Throws a 429 if a limit has nothing left, and takes nothing. */
export async function refuseIfSpent(exchange: Exchange, store: Store): Promise<void> {
  const limits = limitsOf(exchange.caller.key, exchange.settings.limits);
  if (limits.length === 0) return;
  const verdict = await store.reserve(limits.map((limit) => chargeOf(exchange, limit, 0, 1)));
  if (!verdict.taken) throw limited(limits[verdict.index] as Limit, verdict.wait);
}

/** Counts a request that asks for no message. */
export async function admitRequest(exchange: Exchange, store: Store): Promise<void> {
  const limits = limitsOf(exchange.caller.key, exchange.settings.limits);
  if (limits.length > 0) await admit(exchange, store, limits);
}

/** A charge that takes `amount` if the limit has `needed` left. */
function chargeOf({ caller }: Exchange, limit: Limit, amount: number, needed: number): Charge {
  const counter = limit.counter ?? counterOf(limit.owner, limit.unit, caller);
  return { counter, limit: limit.perMinute + amount - needed, amount };
}

function counterOf(
  owner: string,
  unit: string,
  { id, account }: Pick<KeyRecord, "id" | "account">,
): string {
  return `${unit}:${owner}:${owner === "key" ? id : account}`;
}

function accept(
  { answerHeaders }: Exchange,
  limits: readonly Limit[],
  charges: Charge[],
  verdict: Verdict,
): Reservation {
  if (!verdict.taken) throw limited(limits[verdict.index] as Limit, verdict.wait);
  const left = { requests: Infinity, tokens: Infinity, traces: Infinity };
  const counters: string[] = [];
  for (const [index, { unit, perMinute }] of limits.entries()) {
    const { counter, limit } = charges[index] as Charge;
    const used = limit - (verdict.remaining[index] as number);
    left[unit] = Math.min(left[unit], Math.max(0, perMinute - used));
    if (unit === "tokens") counters.push(counter);
  }
  const remaining = left.requests < Infinity ? left.requests : left.tokens;
  if (remaining < Infinity) answerHeaders["x-ratelimit-remaining"] ??= `${remaining}`;
  if (left.tokens < Infinity) answerHeaders["x-ratelimit-remaining-tokens"] = `${left.tokens}`;
  return { counters, second: verdict.second };
}

function limited({ owner, unit, perMinute }: Limit, wait: number): ZerolayerError {
  // Some SDKs ignore a longer wait than a minute.
  const seconds = Math.min(wait, WINDOW_SECONDS);
  const message = `This would pass the ${owner}'s limit of ${perMinute} ${unit} a minute at the gateway. Try again in ${seconds} s.`;
  const headers = { "x-ratelimit-remaining": "0", "retry-after": `${seconds}` };
  return new ZerolayerError("rate_limited", message, { status: 429, headers });
}
