import type { BatchListParams } from "@zerolayer/schema/beta";
import { ZerolayerError } from "@zerolayer/wire";

export interface Page<Item> {
  data: Item[];
  has_more: boolean;
  first_id: string | null;
  last_id: string | null;
}

export function pageOf<Item extends { id: string }>(
  items: Item[],
  { limit = 20, after_id, before_id }: BatchListParams,
): Page<Item> {
  function indexOf(name: string, id: string): number {
    const index = items.findIndex((item) => item.id === id);
    if (index !== -1) return index;
    const message = `${name}: "${id}" is not in this list. Take it from an earlier page.`;
    throw new ZerolayerError("invalid_cursor", message, { status: 400 });
  }

  const range = items.slice(
    after_id === undefined ? 0 : indexOf("after_id", after_id) + 1,
    before_id === undefined ? undefined : indexOf("before_id", before_id),
  );
  const data = before_id === undefined ? range.slice(0, limit) : range.slice(-limit);
  return {
    data,
    has_more: range.length > limit,
    first_id: data[0]?.id ?? null,
    last_id: data.at(-1)?.id ?? null,
  };
}
