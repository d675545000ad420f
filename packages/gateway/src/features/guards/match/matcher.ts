// A `Matcher` compiles guards into rules. Each rule has an `Automaton`, a DFA that is built lazily from
// re2js's compiled programs, and a prefilter, a native regular expression that every match must
// contain. A `Search` runs one rule over a text that may arrive in pieces: it skips to where the
// prefilter hits, runs the automaton from each possible start, and asks the rule's `Judge` whether the
// candidate is a match. A `Sweep` merges the searches of all rules, replaces matches in order, and
// releases the text that can no longer be part of one. A `Redactor` chains up to three sweeps, because
// a replacement can create a new match.
//
// No step decides anything until it has all the characters that the decision depends on. So a stream,
// a whole text and a large text that is read in slices all give the same result.

import { createHash } from "node:crypto";
import type { Guard } from "@zerolayer/profiles";
import { RE2JS } from "re2js";
import { detectorRule } from "../detectors/rule.ts";
import { Effort } from "./effort.ts";
import { patternRule, type Rule } from "./rule.ts";
import { type Pausable, runAtOnce, slicesOf } from "./slices.ts";
import { Sweep } from "./sweep.ts";

/** A list of guards, compiled into rules that can search a text. */
export class Matcher {
  readonly guards: readonly Guard[];
  readonly rules: Rule[] = [];
  /** Whether a pattern may match across the keys and values of JSON, as `"pin": ?\d+` does. */
  readonly readsJsonSyntax: boolean;
  /** A hash that is equal for two matchers that match the same texts. */
  readonly digest: string;
  /**
   * The prefilters of the guards' rules. The placeholder rule needs none, as it only removes
   * matches.
   */
  readonly #prefilters: RegExp[];
  /** The same prefilters, for the bytes of JSON. */
  readonly prefiltersInJson: RegExp[];

  constructor(guards: readonly Guard[]) {
    this.guards = guards;
    const placeholders = new Set<string>();
    for (const guard of guards) {
      const own: Rule[] = [];
      if (guard.detect.length > 0) own.push(detectorRule(guard));
      if (guard.patterns.length > 0) own.push(patternRule(guard.patterns, guard));
      this.rules.push(...own);
      if (guard.action !== "redact") continue;
      for (const text of own.flatMap((rule) => rule.placeholders)) placeholders.add(text);
    }
    this.#prefilters = [...new Set(this.rules.map(({ prefilter }) => prefilter.pattern))];
    this.prefiltersInJson = [...new Set(this.rules.map(({ prefilter }) => prefilter.inJson))];
    this.readsJsonSyntax = this.rules.some(({ prefilter }) => prefilter.readsJsonSyntax);
    this.digest = createHash("sha256").update(JSON.stringify(guards)).digest("base64");
    // Redacted text comes back on the next turn, and `[A-Z]{5}` must not match in `[REDACTED]`.
    const tripping = [...placeholders].filter((text) => this.count(text).size > 0);
    if (tripping.length > 0) this.rules.push(patternRule(tripping.map(RE2JS.quote)));
  }

  /** False if a native search shows that nothing in the text, or in any part of it, can match. */
  mayMatch(text: string): boolean {
    for (const prefilter of this.#prefilters) {
      prefilter.lastIndex = 0;
      if (prefilter.test(text)) return true;
    }
    return false;
  }

  /** How often each guard matches a short text, whatever its action. */
  count(text: string): Map<Guard, number> {
    const effort = new Effort();
    effort.read(text.length);
    return runAtOnce(this.counting(text, effort));
  }

  /** The same for a text of any length. `key` is the JSON key whose value it is. */
  *counting(text: string, effort: Effort, key?: string): Pausable<Map<Guard, number>> {
    const counts = new Map<Guard, number>();
    const onMatch = (guard: Guard): boolean => {
      counts.set(guard, (counts.get(guard) ?? 0) + 1);
      return true;
    };
    const sweep = new Sweep(this.rules, effort, onMatch, key);
    for (const [slice, isLast] of slicesOf(text)) {
      sweep.push(slice, isLast);
      if (!isLast) yield;
    }
    return counts;
  }
}

/** Which way a text is going. A gateway tool's result goes both ways. */
type Direction = Guard["direction"];

const compiled = new WeakMap<readonly Guard[], Partial<Record<Direction, Matcher>>>();

/** The matcher of those guards that watch a direction. It is compiled once for each list. */
export function matcherFor(guards: readonly Guard[], direction: Direction): Matcher {
  const matchers = compiled.get(guards) ?? {};
  compiled.set(guards, matchers);
  const watches = (guard: Guard): boolean =>
    direction === "both" || guard.direction === "both" || guard.direction === direction;
  matchers[direction] ??= new Matcher(guards.filter(watches));
  return matchers[direction];
}
