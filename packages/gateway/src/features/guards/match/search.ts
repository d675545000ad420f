import type { State } from "./automaton.ts";
import { EDGE, isAlphanumeric } from "./characters.ts";
import { type Effort, JUDGING_STEPS, MATCH_STEPS } from "./effort.ts";
import type { End, Judge, Rule, Span, Window } from "./rule.ts";
import { VisitedStates } from "./visited.ts";

/** The most text that is held back. What may still become a match by then counts as one. */
const MAX_HELD = 4096;
/** The fewest characters between two runs of the prefilter, which is wasted on dense hits. */
const MIN_STRIDE = 48;

/**
 * Finds one rule's matches, from left to right. It reads a character at a time and waits where it
 * needs the next, so where the text was cut cannot change what it finds.
 */
export class Search {
  /** Where the current attempt began. All matches that start earlier have been found. */
  start = 0;
  readonly #rule: Rule;
  readonly #effort: Effort;
  readonly #judge: Judge;
  /** The prefilter runs again from this position. */
  #prefilterAt = 0;
  #at = 0;
  #state: State | undefined;
  #ends: End[] = [];
  #overlong = false;
  #lastEnd = 0;
  #visited: VisitedStates | undefined;

  constructor(rule: Rule, effort: Effort) {
    this.#effort = effort;
    this.#rule = rule;
    this.#judge = rule.createJudge();
  }

  /** Adds to `found` every match that the window is enough to decide. */
  advance(window: Window, found: Span[]): void {
    while (this.#state || this.#begin(window)) {
      if (!this.#run(window, found)) break;
      if (this.#ends.length === 0 && !this.#overlong) this.start++;
      else if (!this.#conclude(window, found)) break;
      this.#state = undefined;
    }
    this.#judge.passed?.(window, this.start);
  }

  /** Moves to the next place where a match can start, if the window has one. */
  #begin({ text, offset, final }: Window): boolean {
    const { automaton, wholeWords, prefilter } = this.#rule;
    const lastEnd = this.#lastEnd - offset;
    let prefilterAt = this.#prefilterAt - offset;
    let at = this.start - offset;
    for (; at < text.length; at++) {
      if (at >= prefilterAt) {
        prefilter.pattern.lastIndex = at;
        const isHit = prefilter.pattern.test(text);
        const hitEnd = isHit ? prefilter.pattern.lastIndex : text.length;
        // The prefilter found nothing, but text that has yet to arrive may complete a hit at the
        // end.
        at = !isHit && final ? text.length : Math.max(at, hitEnd - prefilter.reach);
        if (at === text.length) break;
        prefilterAt = Math.max(hitEnd, at + MIN_STRIDE);
      }
      const isInWord =
        wholeWords &&
        at > 0 &&
        at !== lastEnd &&
        isAlphanumeric(text.charCodeAt(at)) &&
        isAlphanumeric(text.charCodeAt(at - 1));
      if (isInWord || automaton.failsAt(text, at)) continue;
      // A match never starts in the middle of a surrogate pair.
      if (at === 0 || (text.codePointAt(at - 1) as number) <= 0xffff) break;
    }
    this.#prefilterAt = prefilterAt + offset;
    this.start = this.#at = at + offset;
    if (at >= text.length) return false;
    this.#state = automaton.start(at === 0 ? EDGE : text.charCodeAt(at - 1));
    return true;
  }

  /** Continues the attempt. Returns true if it is over, and false if the window ends first. */
  #run({ text, offset, final }: Window, found: Span[]): boolean {
    const { automaton } = this.#rule;
    let state = this.#state as State;
    let at = this.#at;
    let over = state.dead;
    while (!over) {
      const code = at - offset < text.length ? (text.codePointAt(at - offset) as number) : EDGE;
      const isHalf = code >= 0xd800 && code < 0xdc00 && at - offset === text.length - 1;
      if ((code === EDGE || isHalf) && !final) break;
      state = automaton.next(state, code);
      if (state.matched && at > this.start) this.#ends.push({ at, patterns: state.matched });
      over = state.dead;
      if (over) break;
      at += code > 0xffff ? 2 : 1;
      if (at - this.start > VisitedStates.STEP) over = this.#limitLongAttempt(state, at, found);
    }
    this.#spend(at - this.#at);
    this.#state = state;
    this.#at = at;
    return over;
  }

  /** Keeps a long attempt within bounds of space and time. True if it is known to fail. */
  #limitLongAttempt(state: State, at: number, found: Span[]): boolean {
    if (at - this.start >= MAX_HELD) {
      found.push(this.#rule.span(this.start, at));
      this.start = at;
      this.#ends = [];
      this.#overlong = true;
    }
    // A detector judges the whole value, so a later attempt may succeed where an earlier one
    // failed.
    if (this.#rule.wholeWords) return false;
    this.#visited ??= new VisitedStates();
    return this.#visited.visit(state, at, this.start);
  }

  /** A detector's values are short, so its work is linear and needs no limit. */
  #spend(steps: number): void {
    if (!this.#rule.wholeWords) this.#effort.step(steps);
  }

  /** Decides what a finished attempt has matched. Returns false if that needs more text. */
  #conclude(window: Window, found: Span[]): boolean {
    const { start } = this;
    const span = this.#overlong
      ? this.#rule.span(start, this.#at)
      : this.#judge.choose(window, start, this.#ends);
    if (span === "wait") return false;
    this.#spend(JUDGING_STEPS * this.#ends.length + (span ? MATCH_STEPS : 0));
    if (span && span.end > span.start) found.push(span);
    this.start = span ? span.end : start + 1;
    if (span) this.#lastEnd = span.end;
    this.#ends = [];
    this.#overlong = false;
    return true;
  }
}
