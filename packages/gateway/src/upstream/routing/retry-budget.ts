/** This many retries may always be under way, or a quiet gateway could make none. */
const LEAST = 3;

/**
 * Keeps the retries under way to a share of the open requests, so that retries cannot multiply the
 * load on upstreams that are already failing. Those beyond it wait, in order.
 */
export class RetryBudget {
  readonly #openRequests: () => number;
  readonly #waiting = new Set<() => void>();
  #underWay = 0;
  #share = 0;

  constructor(openRequests: () => number) {
    this.#openRequests = openRequests;
  }

  /** Takes a place if one is free. It must be given back with `release`. */
  tryTake(share: number): boolean {
    this.#share = share;
    this.#admitWaiting();
    if (!this.#hasRoom()) return false;
    this.#underWay++;
    return true;
  }

  /** Waits for a place. Resolves to false, with none taken, if the signal aborts or the time ends. */
  wait(ms: number, signal: AbortSignal): Promise<boolean> {
    return new Promise((resolve) => {
      const end = (isTaken: boolean): void => {
        clearTimeout(timer);
        signal.removeEventListener("abort", giveUp);
        this.#waiting.delete(admit);
        resolve(isTaken);
      };
      const admit = (): void => end(true);
      const giveUp = (): void => end(false);
      const timer = setTimeout(giveUp, signal.aborted ? 0 : ms);
      signal.addEventListener("abort", giveUp);
      this.#waiting.add(admit);
    });
  }

  release(): void {
    this.#underWay--;
    this.#admitWaiting();
  }

  #hasRoom(): boolean {
    return this.#underWay < Math.max(LEAST, Math.floor(this.#openRequests() * this.#share));
  }

  #admitWaiting(): void {
    for (const admit of this.#waiting) {
      if (!this.#hasRoom()) return;
      this.#underWay++;
      admit();
    }
  }
}
