import { type RawBuilder, sql } from "kysely";

/** A row's place in a list. Two gateways may pick the same position, and the id then decides. */
export interface Cursor {
  position: bigint;
  id: string;
}

/** A part of a list. It is read newest first, or backwards from `before` if that is given. */
export interface Bounds {
  after?: Cursor;
  before?: Cursor;
}

let last = 0;

/** The time in microseconds, which is higher with each call in this process. */
export function nextPosition(): bigint {
  last = Math.max(Date.now() * 1000, last + 1);
  return BigInt(last);
}

export function isWithin({ after, before }: Bounds): RawBuilder<boolean> {
  const isOlder = after ? sql`("position", id) < (${after.position}, ${after.id})` : sql`true`;
  const isNewer = before ? sql`("position", id) > (${before.position}, ${before.id})` : sql`true`;
  return sql`${isOlder} and ${isNewer}`;
}

export function orderOf({ before }: Bounds): "asc" | "desc" {
  return before ? "asc" : "desc";
}
