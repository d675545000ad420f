import { MAX_DOUBLINGS } from "./policy.ts";

const FAILURES_IN_A_ROW = 3;
/** The failure rate is measured over this window, and only once it has a minimum of calls. */
const WINDOW_MS = 10_000;
const LEAST_CALLS = 20;
const FAILURE_RATE = 0.5;
/** The next rest is halved for each healthy period that lasts this many times the first rest. */
const FADING_RESTS = 10;

/**
 * A circuit breaker. Something that keeps failing gets a rest. After the rest it is on trial: one
 * call at a time goes to it, and either ends the trial or starts a longer rest. Times are by
 * `performance.now()`, and `restMs` is the length of a first rest.
 */
export class Breaker {
  /** It has had a rest, and has not worked since. */
  isOpen = false;
  /** What the latest failure was, for operators. The breaker itself treats them all alike. */
  lastFailure: { cause: string; status?: number } = { cause: "unknown" };
  #restsUntil = 0;
  #isOnTrial = false;
  #openedAt = 0;
  #closedAt = 0;
  #doublings = 0;
  #inARow = 0;
  #windowEnd = 0;
  #calls = 0;
  #failures = 0;

  /** Other calls stay away for as long as a trial lasts. */
  get restsUntil(): number {
    return this.#isOnTrial && this.isOpen ? Infinity : this.#restsUntil;
  }

  /** Returns whether the call that is about to be made is the trial. If so, call `endTrial` after it. */
  beginTrial(now: number): boolean {
    if (!this.isOpen || now < this.restsUntil) return false;
    this.#isOnTrial = true;
    return true;
  }

  endTrial(): void {
    this.#isOnTrial = false;
  }

  /** Ends a rest, because a call has been taken. */
  close(startedAt: number, now: number): void {
    if (!this.isOpen || this.#isStale(startedAt)) return;
    this.isOpen = false;
    this.#restsUntil = 0;
    this.#closedAt = now;
  }

  succeed(startedAt: number, now: number): void {
    if (this.#isStale(startedAt)) return;
    this.#countCall(now);
    this.#inARow = 0;
    this.close(startedAt, now);
  }

  /** With `isCertain`, the next call would fail as well, so the rest starts at once. */
  fail(startedAt: number, now: number, restMs: number, isCertain = false): void {
    if (this.#isStale(startedAt)) return;
    this.#countCall(now);
    this.#failures++;
    this.#inARow++;
    const isFrequent = this.#calls >= LEAST_CALLS && this.#failures >= this.#calls * FAILURE_RATE;
    if (isCertain || this.isOpen || this.#inARow >= FAILURES_IN_A_ROW || isFrequent) {
      this.#rest(now, restMs);
    }
  }

  /** Whether a call began before the last rest. If so, its result is too old to count. */
  #isStale(startedAt: number): boolean {
    return startedAt < this.#openedAt;
  }

  #countCall(now: number): void {
    if (now >= this.#windowEnd) {
      this.#windowEnd = now + WINDOW_MS;
      this.#calls = 0;
      this.#failures = 0;
    }
    this.#calls++;
  }

  #rest(now: number, restMs: number): void {
    const faded = this.isOpen ? 0 : Math.floor((now - this.#closedAt) / (FADING_RESTS * restMs));
    const doublings = Math.max(0, this.#doublings - faded);
    this.#restsUntil = now + restMs * 2 ** doublings;
    this.#doublings = Math.min(doublings + 1, MAX_DOUBLINGS);
    this.isOpen = true;
    this.#openedAt = now;
    this.#inARow = 0;
    this.#windowEnd = 0;
  }
}
