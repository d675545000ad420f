import type { Limits } from "@zerolayer/schema/gateway";
import { ZerolayerError } from "@zerolayer/wire";
import type { Exchange } from "../exchange.ts";
import { type Charge, type Store, WINDOW_SECONDS } from "./store.ts";

const TRACES_PER_MINUTE = 10;

/** What a request takes besides its place among the minute's requests. */
export interface Demand {
  /** The most tokens that it can use. Asked for only where they are limited. */
  tokens?: () => number;
  trace?: boolean;
}

interface OwnedCharge extends Charge {
  owner: "key" | "account";
  unit: "requests" | "tokens" | "traces";
}

/**
 * Counts a request against its limits or refuses it, and settles its tokens when it ends. A request
 * that calls the upstream again settles the call before, and reserves only tokens for the new one.
 */
export async function admit(exchange: Exchange, store: Store, demand: Demand = {}): Promise<void> {
  const { report } = exchange;
  const isFirst = !report.settle;
  report.settle?.();
  report.settle = () => {};
  const charges = chargesFor(exchange, demand).filter(({ unit }) => isFirst || unit === "tokens");
  if (charges.length === 0) return;
  const hopeless = charges.find(({ amount, limit }) => amount > limit);
  if (hopeless) throw tooLarge(hopeless);
  const verdict = await store.reserve(charges);
  if (!verdict.taken) throw limited(charges[verdict.index] as OwnedCharge, verdict.wait);

  const { headers, meters } = report;
  const [requests, tokens] = (["requests", "tokens"] as const).map((unit) =>
    Math.min(...verdict.remaining.filter((_, index) => charges[index]?.unit === unit)),
  ) as [number, number];
  const remaining = requests < Infinity ? requests : tokens;
  if (remaining < Infinity) headers["x-ratelimit-remaining"] ??= `${remaining}`;
  if (tokens === Infinity) return;
  headers["x-ratelimit-remaining-tokens"] = `${tokens}`;

  const reserved = charges.filter(({ unit }) => unit === "tokens");
  const counters = reserved.map(({ counter }) => counter);
  const firstMeter = meters.length;
  report.settle = () => {
    const used = meters.slice(firstMeter).reduce((sum, meter) => sum + meter.charge, 0);
    const change = used - (reserved[0] as Charge).amount;
    // With the store down, the reservation stands until it lapses.
    if (change !== 0) store.settle(counters, verdict.second, change).catch(() => {});
  };
}

function chargesFor({ caller, settings: { limits } }: Exchange, demand: Demand): OwnedCharge[] {
  const { id, account, key } = caller;
  const charges: OwnedCharge[] = [];
  const add = (owner: OwnedCharge["owner"], unit: OwnedCharge["unit"], limit: number, n = 1) => {
    const counter = `${unit}:${owner}:${owner === "key" ? id : account}`;
    charges.push({ counter, limit, amount: n, owner, unit });
  };
  let tokens: number | undefined;
  const addBoth = (owner: OwnedCharge["owner"], own?: Limits): void => {
    const perMinute = { ...limits[owner], ...own };
    if (perMinute.requests_per_minute) add(owner, "requests", perMinute.requests_per_minute);
    if (!perMinute.tokens_per_minute) return;
    tokens ??= demand.tokens?.() ?? 0;
    add(owner, "tokens", perMinute.tokens_per_minute, tokens);
  };
  addBoth("key", key?.limits);
  addBoth("account", limits.accounts?.[account]);
  if (demand.trace) add("key", "traces", TRACES_PER_MINUTE);
  return charges;
}

function limited({ owner, unit, limit }: OwnedCharge, wait: number): ZerolayerError {
  // Some SDKs ignore a longer wait than a minute.
  const seconds = Math.min(wait, WINDOW_SECONDS);
  const message = `This would pass the ${owner}'s limit of ${limit} ${unit} a minute at the gateway. Try again in ${seconds} s.`;
  return refusal("rate_limited", message, { "retry-after": `${seconds}` });
}

function tooLarge({ owner, limit, amount }: OwnedCharge): ZerolayerError {
  const message = `The request's input and max_tokens come to about ${amount} tokens, and the ${owner}'s limit at the gateway is ${limit} a minute. Lower max_tokens, or send less.`;
  const headers = { "retry-after": `${WINDOW_SECONDS}`, "x-should-retry": "false" };
  return refusal("over_token_limit", message, headers);
}

function refusal(code: string, message: string, own: Record<string, string>): ZerolayerError {
  const headers = { "x-ratelimit-remaining": "0", ...own };
  return new ZerolayerError(code, message, { status: 429, headers });
}
