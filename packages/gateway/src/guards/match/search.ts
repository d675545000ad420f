import type { State } from "./automaton.ts";
import { EDGE, isAlphanumeric } from "./characters.ts";
import { type Effort, JUDGING_STEPS, MATCH_STEPS } from "./effort.ts";
import type { End, Rule, Span, Window } from "./rule.ts";
import { Trails } from "./trails.ts";

/** The most text that is held back. What may still become a match by then counts as one. */
const MAX_HELD = 4096;
/** A clue that led to no match is behind by then, so the next one is looked for. */
const LOOK_AGAIN = 80;

/**
 * Finds one rule's matches, from left to right. It reads a character at a time and waits where it
 * needs the next, so where the text was cut cannot change what it finds.
 */
export class Search {
  /** Where the current attempt began. All matches that start earlier have been found. */
  start = 0;
  readonly #rule: Rule;
  readonly #effort: Effort;
  #at = 0;
  #state: State | undefined;
  #ends: End[] = [];
  #overlong = false;
  #lastEnd = 0;
  #trails: Trails | undefined;

  constructor(rule: Rule, effort: Effort) {
    this.#effort = effort;
    this.#rule = rule;
  }

  advance(window: Window, found: Span[]): void {
    while (this.#state || this.#begin(window)) {
      if (!this.#run(window, found)) return;
      if (this.#ends.length === 0 && !this.#overlong) this.start++;
      else if (!this.#conclude(window, found)) return;
      this.#state = undefined;
    }
  }

  /** Moves to the next place where a match can start, if the window has one. */
  #begin({ text, offset }: Window): boolean {
    const { automaton, wholeWords } = this.#rule;
    const lastEnd = this.#lastEnd - offset;
    let at = this.#skipToClue(text, this.start - offset);
    let inWord = wholeWords && at !== lastEnd && isAlphanumeric(text.charCodeAt(at - 1));
    for (let look = at + LOOK_AGAIN; at < text.length; at++) {
      if (at === look) {
        at = this.#skipToClue(text, at);
        look = at + LOOK_AGAIN;
        inWord = wholeWords && isAlphanumeric(text.charCodeAt(at - 1));
      }
      const wasInWord = inWord;
      inWord = wholeWords && isAlphanumeric(text.charCodeAt(at));
      if ((wasInWord && inWord) || automaton.failsAt(text, at)) continue;
      // A match never starts in the middle of a surrogate pair.
      if (at === 0 || (text.codePointAt(at - 1) as number) <= 0xffff) break;
    }
    this.start = this.#at = at + offset;
    if (at >= text.length) return false;
    this.#state = automaton.start(at === 0 ? EDGE : text.charCodeAt(at - 1));
    return true;
  }

  /** Passes over text in which no match can start, at the speed of a native search. */
  #skipToClue(text: string, from: number): number {
    const { clue } = this.#rule;
    if (!clue || text.length - from <= clue.reach) return from;
    clue.pattern.lastIndex = from;
    const past = clue.pattern.test(text) ? clue.pattern.lastIndex : text.length;
    return Math.max(from, past - clue.reach);
  }

  /** Reads on until the attempt is over, which is true, or the window is. */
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
      if (at - this.start > Trails.STEP) over = this.#goLong(state, at, found);
    }
    this.#effort.step(at - this.#at);
    this.#state = state;
    this.#at = at;
    return over;
  }

  /** Keeps a long attempt within bounds of space and time. True if it is known to fail. */
  #goLong(state: State, at: number, found: Span[]): boolean {
    if (at - this.start >= MAX_HELD) {
      found.push(this.#rule.span(this.start, at));
      this.start = at;
      this.#ends = [];
      this.#overlong = true;
    }
    // A detector judges the whole value, so one attempt's failure says nothing of another's.
    if (this.#rule.wholeWords) return false;
    this.#trails ??= new Trails();
    return this.#trails.joins(state, at, this.start);
  }

  /** False if more text is needed. */
  #conclude(window: Window, found: Span[]): boolean {
    const { start } = this;
    const span = this.#overlong
      ? this.#rule.span(start, this.#at)
      : this.#rule.choose(window, start, this.#ends);
    if (span === "wait") return false;
    this.#effort.step(JUDGING_STEPS * this.#ends.length + (span ? MATCH_STEPS : 0));
    if (span && span.end > start) found.push(span);
    this.start = span ? span.end : start + 1;
    if (span) this.#lastEnd = span.end;
    this.#ends = [];
    this.#overlong = false;
    return true;
  }
}
