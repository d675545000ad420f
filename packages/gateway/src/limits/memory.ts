import {
  type Charge,
  type Store,
  storeUnavailable,
  type Verdict,
  WINDOW_SECONDS,
} from "./store.ts";

/** When full, the store refuses: forgetting a live entry would let a replay or an excess pass. */
const MAX_COUNTERS = 100_000;
const MAX_CLAIMS = 1_000_000;

interface Counter {
  total: number;
  /** Sums by second, oldest first. */
  sums: Map<number, number>;
}

/** The store of a gateway that runs alone. */
export class MemoryStore implements Store {
  readonly ready = true;
  readonly #counters = new Map<string, Counter>();
  /** For each duration, the second in which each claim lapses, soonest first. */
  readonly #claims = new Map<number, Map<string, number>>();
  #second = 0;

  async reserve(charges: readonly Charge[]): Promise<Verdict> {
    const second = this.#tick();
    const waits = charges.map((charge) => this.#waitFor(charge));
    const wait = Math.max(...waits);
    if (wait > 0) return { taken: false, index: waits.indexOf(wait), wait };
    const isNew = ({ counter }: Charge): boolean => !this.#counters.has(counter);
    if (this.#counters.size >= MAX_COUNTERS && charges.some(isNew)) {
      throw storeUnavailable("it counts too many keys");
    }
    const remaining = charges.map((c) => c.limit - this.#add(c.counter, second, c.amount));
    return { taken: true, remaining, second };
  }

  async settle(counters: readonly string[], second: number, change: number): Promise<void> {
    const now = this.#tick();
    for (const counter of counters) {
      if (change > 0) this.#add(counter, now, change);
      else if (this.#counters.get(counter)?.sums.has(second)) this.#add(counter, second, change);
    }
  }

  async claim(name: string, seconds: number): Promise<boolean> {
    const now = this.#tick();
    const claims = this.#claims.get(seconds) ?? new Map<string, number>();
    const isFirst = !claims.delete(name);
    if (claims.size >= MAX_CLAIMS) throw storeUnavailable("it remembers too many requests");
    this.#claims.set(seconds, claims.set(name, now + seconds));
    return isFirst;
  }

  async isClaimed(name: string, seconds: number): Promise<boolean> {
    this.#tick();
    return this.#claims.get(seconds)?.has(name) ?? false;
  }

  async close(): Promise<void> {}

  #waitFor({ counter: name, limit, amount }: Charge): number {
    const counter = this.#counters.get(name);
    let excess = (counter?.total ?? 0) + amount - limit;
    let wait = 0;
    for (const [second, sum] of counter?.sums ?? []) {
      if (excess <= 0) break;
      excess -= sum;
      wait = second + WINDOW_SECONDS + 1 - this.#second;
    }
    return wait;
  }

  #add(name: string, second: number, amount: number): number {
    const counter = this.#counters.get(name) ?? { total: 0, sums: new Map() };
    this.#counters.set(name, counter);
    counter.sums.set(second, (counter.sums.get(second) ?? 0) + amount);
    counter.total += amount;
    return counter.total;
  }

  /** The present second. On entering one, it forgets what has lapsed. */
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
    for (const claims of this.#claims.values()) {
      for (const [name, lapses] of claims) {
        if (lapses >= now) break;
        claims.delete(name);
      }
    }
    return now;
  }
}
