// Dollar limits. Each attempt reserves the most that it can cost, and settles for its real cost
// when it has ended. This is done where the upstream and its model are known, so every turn of a
// tool loop, every restart by a guard and every retry is charged at its own upstream's prices.
//
// `bound.ts` works out the most that a call can cost, and `admission.ts` decides how much it may
// reserve. `reservations.ts` groups the waiting calls into one database transaction, which
// `transaction.ts` runs. `charge.ts` says what an ended attempt counts for, and `history.ts` adds
// what the ledger had before a limit applied.

import { badRequest } from "../../core/errors.ts";
import type { Feature } from "../../core/pipeline.ts";
import { dollarLimitsOf } from "./limits.ts";
import { noDatabase } from "./refusals.ts";
import type { Spending } from "./spending.ts";

/** With no `spending`, a key that has a dollar limit is refused. */
export function spendLimits(spending: Spending | undefined): Feature {
  return ({ key, settings }) => {
    const limits = dollarLimitsOf(key, settings.limits);
    if (limits.length === 0) return undefined;
    if (!spending) return () => Promise.reject(noDatabase());
    const aroundAttempt = spending.stepFor(limits);
    return (call, next) => {
      if (call.counting) return next(call);
      // A lax upstream would take any other value for no limit.
      const maxTokens = call.body.get("max_tokens") as number;
      if (!Number.isSafeInteger(maxTokens) || maxTokens < 0) {
        throw badRequest("invalid_max_tokens", "max_tokens: Must be a whole number, 0 or more.");
      }
      call.exchange.record.hasSpendLimit = true;
      return next({ ...call, aroundAttempt });
    };
  };
}
