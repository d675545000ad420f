import type { CacheControl } from "@zerolayer/schema/beta";
import type { Item } from "../../view/item.ts";
import type { View } from "../../view/view.ts";

export const ttlOf = ({ ttl }: CacheControl): string => ttl ?? "5m";

/** The explicit marker on the block where the top-level marker would land, if there is one. */
export function markerOnLastBlock({ marked, turns }: View): CacheControl | undefined {
  const last = marked.at(-1);
  const isLast = last && (last as Item) === turns.at(-1)?.blocks.at(-1);
  return isLast ? last.value.cache_control : undefined;
}
