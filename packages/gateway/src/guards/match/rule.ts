import type { Guard } from "@zerolayer/profiles";
import { LRUCache } from "lru-cache";
import { Automaton } from "./automaton.ts";

/** The part of a text that is still needed. Positions count from the start of the whole. */
export interface Window {
  text: string;
  /** The position of its first character. */
  offset: number;
  /** No more will come. */
  final: boolean;
}

/** How far before and after a match a rule may look. */
export const CONTEXT = { before: 48, after: 2 };

/** A place up to which some of an automaton's patterns match. */
export interface End {
  at: number;
  patterns: readonly number[];
}

export interface Span {
  start: number;
  end: number;
  /** Absent for text that is known to be harmless, in which nothing counts as a match. */
  guard: Guard | undefined;
  placeholder: string;
}

/** What one search looks for. */
export interface Rule {
  /** Every match has a character of this global pattern within its first `reach` characters. */
  clue?: { pattern: RegExp; reach: number };
  readonly automaton: Automaton;
  /** Matches do not start inside a word, and `choose` may refuse them. */
  readonly wholeWords: boolean;
  /** All that its matches can be replaced with. */
  readonly placeholders: readonly string[];
  span(start: number, end: number): Span;
  /** The match that starts here, given where it could end, in order. */
  choose(window: Window, start: number, ends: readonly End[]): Span | "wait" | undefined;
}

export const PLACEHOLDER = "[REDACTED]";

/** Shared, since an automaton gets quicker with use. */
const automata = new LRUCache<string, Automaton>({ max: 256 });

export function automatonOf(patterns: readonly string[], everyEnd: boolean): Automaton {
  const key = JSON.stringify([patterns, everyEnd]);
  const automaton = automata.get(key) ?? new Automaton(patterns, everyEnd);
  automata.set(key, automaton);
  return automaton;
}

/** Each pattern matches as it does in RE2. Of those that start together, the longest counts. */
export function patternRule(patterns: readonly string[], guard?: Guard): Rule {
  const placeholder = guard?.replacement ?? PLACEHOLDER;
  const span = (start: number, end: number): Span => ({ start, end, guard, placeholder });
  return {
    automaton: automatonOf(patterns, false),
    wholeWords: false,
    placeholders: [placeholder],
    span,
    choose: (_, start, ends) => span(start, (ends.at(-1) as End).at),
  };
}
