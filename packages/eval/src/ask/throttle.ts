import { setTimeout as sleep } from "node:timers/promises";

/**
 * Limits how many requests are open, and finds the limit that a server can take as TCP does. A
 * refusal halves it, and each round of successes raises it by one.
 */
export class Throttle {
  readonly #most: number;
  #limit: number;
  #open = 0;
  #pausedUntil = 0;
  readonly #waiting: (() => void)[] = [];

  constructor(most: number) {
    this.#most = most;
    this.#limit = most;
  }

  get isPaused(): boolean {
    return performance.now() < this.#pausedUntil;
  }

  /**
   * Runs the task once it may, and rejects if the signal aborts first. A retry goes to the front, so
   * that no request is refused again and again while later ones pass.
   */
  async run<Result>(
    task: () => Promise<Result>,
    signal: AbortSignal,
    isRetry = false,
  ): Promise<Result> {
    if (this.#hasRoom) this.#open++;
    else await new Promise<void>((admit) => this.#waiting[isRetry ? "unshift" : "push"](admit));
    try {
      while (this.isPaused)
        await sleep(this.#pausedUntil - performance.now(), undefined, { signal });
      signal.throwIfAborted();
      const result = await task();
      this.#limit = Math.min(this.#most, this.#limit + 1 / this.#limit);
      return result;
    } finally {
      this.#open--;
      for (; this.#hasRoom && this.#waiting.length > 0; this.#open++) this.#waiting.shift()?.();
    }
  }

  /** Holds every request back for so long. Refusals that come together halve the limit once. */
  backOff(ms: number): void {
    if (!this.isPaused) this.#limit = Math.max(1, this.#limit / 2);
    this.#pausedUntil = Math.max(this.#pausedUntil, performance.now() + ms);
  }

  get #hasRoom(): boolean {
    return this.#open + 1 <= this.#limit;
  }
}
