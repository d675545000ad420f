import { type RawBuilder, sql } from "kysely";

/** A row's place in a list. Two gateways may pick the same position, and the id then decides. */
export interface Cursor {
  position: bigint;
  id: string;
}

let last = 0;

/** The time in microseconds, which is higher with each call in this process. */
export function nextPosition(): bigint {
  last = Math.max(Date.now() * 1000, last + 1);
  return BigInt(last);
}

export function olderThan({ position, id }: Cursor): RawBuilder<boolean> {
  return sql`("position", id) < (${position}, ${id})`;
}

export function newerThan({ position, id }: Cursor): RawBuilder<boolean> {
  return sql`("position", id) > (${position}, ${id})`;
}
