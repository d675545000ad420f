// What callers are told of their dollar limits.

import { ZerolayerError } from "@zerolayer/wire";
import { formatDollars, type Money } from "@zerolayer/wire/prices";
import type { Exchange } from "../../core/exchange.ts";
import type { Balance } from "./transaction.ts";

/** The `max_tokens` that the upstream got, where that is less than the request's. */
export const LOWERED_HEADER = "x-max-tokens-lowered";

/** Says in the answer's headers what the tightest limit has left, after a further `cost`. */
export function showBalance({ answerHeaders }: Exchange, balance: Balance, cost = 0n): void {
  const { left, tightest } = balance;
  answerHeaders["x-spend-remaining"] = formatDollars(left > cost ? left - cost : 0n);
  answerHeaders["x-spend-limit"] = formatDollars(tightest.amount);
  answerHeaders["x-spend-reset"] = resetOf(balance);
}

/** `needed` is what the request must reserve at least. */
export function spent(balance: Balance, needed: Money): ZerolayerError {
  const state =
    balance.left === 0n
      ? "is spent"
      : `has $${formatDollars(balance.left)} left, and this request needs at least $${formatDollars(needed)}`;
  const message = `The ${limitIn(balance)} ${state}. It resets at ${resetOf(balance)}.`;
  const headers = { "x-should-retry": "false" };
  return new ZerolayerError("spend_limit", message, { status: 402, headers });
}

export function heldByOthers({ left }: Balance): ZerolayerError {
  return tryAgain(
    `The gateway's dollar limits have $${formatDollars(left)} left, but requests in progress or open batches have reserved too much of it. A batch holds its money until it ends, or for 25 hours if the upstream never confirmed it.`,
  );
}

export function notCounted(balance: Balance): ZerolayerError {
  return tryAgain(
    `The ${limitIn(balance)} is nearly spent, and the upstream failed to count this request's input.`,
  );
}

export function noDatabase(): ZerolayerError {
  const message =
    "This key has a dollar limit, which the gateway cannot keep with no `database`. Ask its operator to set one.";
  return new ZerolayerError("database_required", message, { status: 403 });
}

function tryAgain(reason: string): ZerolayerError {
  const headers = { "retry-after": "1" };
  return new ZerolayerError("spend_limit", `${reason} Try again shortly.`, {
    status: 429,
    headers,
  });
}

function limitIn({ tightest: { owner, amount, period } }: Balance): string {
  return `${owner}'s limit of $${formatDollars(amount)} a ${period} at the gateway`;
}

function resetOf({ tightest }: Balance): string {
  return new Date(tightest.endsAt).toISOString().replace(".000", "");
}
