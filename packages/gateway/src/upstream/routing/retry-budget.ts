/** Each account may always have this many retries under way, whatever the others are doing. */
const LEAST = 3;
/** A retry stops counting after this long. A failing upstream would have refused it by then. */
const HELD_MS = 2000;

/** Returns a place to the budget. Calling it twice is safe. */
export type Release = () => void;

/**
 * Keeps the retries under way to a share of the open requests, so that retries cannot multiply the
 * load on upstreams that are already failing. Those beyond it wait, in order.
 */
export class RetryBudget {
  readonly #openRequests: () => number;
  /** The waiting retries of each account. An account with none has no entry. */
  readonly #waiting = new Map<string, Set<() => void>>();
  readonly #byAccount = new Map<string, number>();
  #underWay = 0;
  #share = 0;

  constructor(openRequests: () => number) {
    this.#openRequests = openRequests;
  }

  /** Takes a place if one is free. */
  tryTake(account: string, share: number): Release | undefined {
    this.#share = share;
    this.#admitWaiting();
    return this.#hasRoom(account) ? this.#take(account) : undefined;
  }

  /** Waits for a place. Resolves without one if the signal aborts or the time runs out. */
  wait(account: string, ms: number, signal: AbortSignal): Promise<Release | undefined> {
    const queue = this.#waiting.get(account) ?? new Set();
    this.#waiting.set(account, queue);
    return new Promise((resolve) => {
      const end = (release?: Release): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        queue.delete(admit);
        if (queue.size === 0) this.#waiting.delete(account);
        resolve(release);
      };
      const admit = (): void => end(this.#take(account));
      const giveUp = (): void => end();
      const timer = setTimeout(giveUp, ms);
      signal.addEventListener("abort", giveUp);
      queue.add(admit);
    });
  }

  #hasRoom(account: string): boolean {
    const isWithinShare = this.#underWay < Math.floor(this.#openRequests() * this.#share);
    return isWithinShare || (this.#byAccount.get(account) ?? 0) < LEAST;
  }

  #take(account: string): Release {
    let isHeld = true;
    const release = (): void => {
      if (!isHeld) return;
      isHeld = false;
      clearTimeout(timer);
      this.#count(account, -1);
      this.#admitWaiting();
    };
    const timer = setTimeout(release, HELD_MS);
    this.#count(account, 1);
    return release;
  }

  #count(account: string, change: number): void {
    this.#underWay += change;
    const count = (this.#byAccount.get(account) ?? 0) + change;
    if (count > 0) this.#byAccount.set(account, count);
    else this.#byAccount.delete(account);
  }

  #admitWaiting(): void {
    for (const [account, queue] of this.#waiting) {
      for (const admit of queue) {
        if (!this.#hasRoom(account)) break;
        admit();
      }
    }
  }
}
