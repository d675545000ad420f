// `Math.min` and `Math.max` do not take a bigint.

import type { Money } from "@zerolayer/wire/prices";

export function atMost(amount: Money, most: Money): Money {
  if (amount > most) return most;
  return amount;
}

export function atLeast(amount: Money, least: Money): Money {
  if (amount < least) return least;
  return amount;
}
