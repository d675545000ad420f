import { MAX_DOUBLINGS } from "./policy.ts";

const FAILURES_IN_A_ROW = 3;
/** A rate of failures is judged over this long, and only if that many calls were made. */
const WINDOW_MS = 10_000;
const LEAST_CALLS = 20;
const FAILURE_RATE = 0.5;
/** One doubling of the rest is forgotten for each healthy stretch of this many first rests. */
const FADING_RESTS = 10;

/**
 * A circuit breaker. Something that keeps failing gets a rest. After the rest it is on trial: one
 * call at a time goes to it, and either ends the trial or starts a longer rest. Times are by
 * `performance.now()`, and `restMs` is the length of a first rest.
 */
export class Breaker {
  restsUntil = 0;
  /** It has had a rest, and has not worked since. */
  isOpen = false;
  #openedAt = 0;
  #closedAt = 0;
  #doublings = 0;
  #inARow = 0;
  #windowEnd = 0;
  #calls = 0;
  #failures = 0;

  /** Notes that a call is about to be made. Others stay away while a trial is under way. */
  begin(now: number, restMs: number): void {
    if (this.isOpen && now >= this.restsUntil) this.restsUntil = now + restMs;
  }

  /** Takes back `begin` for a call that was never made, so that another can be the trial. */
  cancel(now: number, restMs: number): void {
    if (this.restsUntil === now + restMs) this.restsUntil = now;
  }

  succeed(startedAt: number, now: number): void {
    if (this.#isStale(startedAt)) return;
    this.#countCall(now);
    this.#inARow = 0;
    if (!this.isOpen) return;
    this.isOpen = false;
    this.restsUntil = 0;
    this.#closedAt = now;
  }

  /** With `isCertain`, the next call would fail as well, so the rest starts at once. */
  fail(startedAt: number, now: number, restMs: number, isCertain = false): void {
    if (this.#isStale(startedAt)) return;
    this.#countCall(now);
    this.#inARow++;
    if (isCertain || this.isOpen || this.#inARow >= FAILURES_IN_A_ROW) this.#rest(now, restMs);
    else this.failLate(startedAt, now, restMs);
  }

  /** Notes the failure of a call that has been counted already, such as a stream that broke. */
  failLate(startedAt: number, now: number, restMs: number): void {
    if (this.#isStale(startedAt)) return;
    this.#failures++;
    const isFrequent = this.#calls >= LEAST_CALLS && this.#failures >= this.#calls * FAILURE_RATE;
    if (isFrequent) this.#rest(now, restMs);
  }

  /** A call that began before the last rest says nothing of the present. */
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
    this.restsUntil = now + restMs * 2 ** doublings;
    this.#doublings = Math.min(doublings + 1, MAX_DOUBLINGS);
    this.isOpen = true;
    this.#openedAt = now;
    this.#inARow = 0;
    this.#windowEnd = 0;
  }
}
