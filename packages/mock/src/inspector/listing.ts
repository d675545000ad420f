import type { Exchange } from "../journal/journal.ts";
import { detailOf, versionOf } from "./detail.ts";
import type { Listing, Row } from "./views.ts";

/** How long one listing may parse bodies, while the mock's callers wait. */
const BUDGET_MS = 50;

const known = new WeakMap<Exchange, Row>();

/** Makes the newest rows first, and leaves what it has no time for to the next call. */
export function listingOf(exchanges: Exchange[], version: string): Listing {
  const deadline = performance.now() + BUDGET_MS;
  const listing: Listing = { rows: [], version };
  for (const exchange of exchanges.toReversed()) {
    if (known.get(exchange)?.version !== versionOf(exchange)) {
      if (performance.now() > deadline) listing.version = undefined;
      else known.set(exchange, detailOf(exchange).row);
    }
    const row = known.get(exchange);
    if (row) listing.rows.push(row);
  }
  return listing;
}
