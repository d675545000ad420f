// The store in one process's memory. A counter holds a sum for each second of a sliding window, and
// drops the oldest as time passes. A tally is a named count with a lifetime, such as a nonce.
// Nothing here is asynchronous, so a reservation takes from all of its counters or from none.

import type { Charge, Store, Verdict } from "../core/store.ts";
import { storeUnavailable, WINDOW_SECONDS } from "../core/store.ts";

/** When full, the store refuses: forgetting a live entry would let a replay or an excess pass. */
const MAX_COUNTERS = 100_000;
const MAX_TALLIES = 1_000_000;

interface Counter {
  total: number;
  /** Sums by second, oldest first. */
  sums: Map<number, number>;
}

/** The store of a gateway that runs alone. */
export class MemoryStore implements Store {
  readonly #counters = new Map<string, Counter>();
  /** For each lifetime, the tallies by name, with the one that lapses soonest first. */
  readonly #tallies = new Map<number, Map<string, { count: number; lapses: number }>>();
  #second = 0;

  reserve(charges: readonly Charge[]): Verdict {
    const second = this.#tick();
    let longest = { index: 0, wait: 0 };
    for (const [index, charge] of charges.entries()) {
      const wait = this.#waitFor(charge);
      if (wait > longest.wait) longest = { index, wait };
    }
    if (longest.wait > 0) return { taken: false, ...longest };
    const isNew = ({ counter }: Charge): boolean => !this.#counters.has(counter);
    if (this.#counters.size >= MAX_COUNTERS && charges.some(isNew)) {
      throw storeUnavailable("it counts too many keys");
    }
    const remaining = charges.map((c) => c.limit - this.#add(c.counter, second, c.amount));
    return { taken: true, remaining, second };
  }

  settle(counters: readonly string[], second: number, change: number): void {
    const now = this.#tick();
    for (const counter of counters) {
      if (change > 0) this.#add(counter, now, change);
      else if (this.#counters.get(counter)?.sums.has(second)) this.#add(counter, second, change);
    }
  }

  tally(name: string, change: number, seconds: number): number {
    const now = this.#tick();
    const tallies = this.#tallies.get(seconds) ?? new Map();
    this.#tallies.set(seconds, tallies);
    const tally = tallies.get(name);
    const before: number = tally?.count ?? 0;
    if (change > 0) {
      if (!tallies.delete(name) && tallies.size >= MAX_TALLIES) {
        throw storeUnavailable("it remembers too many requests");
      }
      tallies.set(name, { count: before + change, lapses: now + seconds });
    } else if (before + change > 0) tally.count += change;
    else tallies.delete(name);
    return before;
  }

  check(): void {}

  async close(): Promise<void> {}

  #waitFor({ counter: name, limit, amount }: Charge): number {
    const counter = this.#counters.get(name);
    let excess = (counter?.total ?? 0) + amount - limit;
    if (excess <= 0) return 0;
    let wait = 0;
    for (const [second, sum] of counter?.sums ?? []) {
      if (excess <= 0) break;
      excess -= sum;
      wait = second + WINDOW_SECONDS + 1 - this.#second;
    }
    return wait;
  }

  #add(name: string, second: number, amount: number): number {
    let counter = this.#counters.get(name);
    if (!counter) {
      counter = { total: 0, sums: new Map() };
      this.#counters.set(name, counter);
    }
    counter.sums.set(second, (counter.sums.get(second) ?? 0) + amount);
    counter.total += amount;
    return counter.total;
  }

  /** Returns the current second. When a new one has begun, it first deletes what has expired. */
  #tick(): number {
    const now = Math.floor(Date.now() / 1000);
    if (now <= this.#second) return this.#second;
    this.#second = now;
    for (const [name, counter] of this.#counters) {
      for (const [second, sum] of counter.sums) {
        if (second >= now - WINDOW_SECONDS) break;
        counter.sums.delete(second);
        counter.total -= sum;
      }
      if (counter.sums.size === 0) this.#counters.delete(name);
    }
    for (const tallies of this.#tallies.values()) {
      for (const [name, { lapses }] of tallies) {
        if (lapses >= now) break;
        tallies.delete(name);
      }
    }
    return now;
  }
}
