import { LRUCache } from "lru-cache";

const MEGABYTE = 1024 * 1024;

/** What an entry costs whatever it holds, so that a store of tiny entries is bounded too. */
const ENTRY_BYTES = 512;

/** A map that forgets its least used entries once they pass a size. */
export function createStore<Value extends object>(
  megabytes: number,
  bytesOf: (value: Value) => number = () => 0,
): LRUCache<string, Value> {
  return new LRUCache({
    maxSize: megabytes * MEGABYTE,
    sizeCalculation: (value) => ENTRY_BYTES + bytesOf(value),
  });
}
