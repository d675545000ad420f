import type { Guard } from "@zerolayer/profiles";
import { RE2JS } from "re2js";
import { detectorRule } from "../detectors/rule.ts";
import { Effort } from "./effort.ts";
import { patternRule, type Rule } from "./rule.ts";
import { Sweep } from "./sweep.ts";

/** Some guards, compiled. */
export class Matcher {
  readonly guards: readonly Guard[];
  readonly rules: Rule[] = [];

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
    // Redacted text comes back on the next turn, and `[A-Z]{5}` must not match in `[REDACTED]`.
    const tripping = [...placeholders].filter((text) => this.count(text).size > 0);
    if (tripping.length > 0) this.rules.push(patternRule(tripping.map(RE2JS.quote)));
  }

  /** How often each guard matches, whatever its action. */
  count(text: string, effort: Effort = new Effort()): Map<Guard, number> {
    const counts = new Map<Guard, number>();
    const sweep = new Sweep(this.rules, effort, (guard) => {
      counts.set(guard, (counts.get(guard) ?? 0) + 1);
      return true;
    });
    sweep.push(text, true);
    return counts;
  }
}

/** Which way a text is going. A gateway tool's result goes both ways. */
type Direction = Guard["direction"];

const compiled = new WeakMap<readonly Guard[], Partial<Record<Direction, Matcher>>>();

export function matcherFor(guards: readonly Guard[], direction: Direction): Matcher {
  const matchers = compiled.get(guards) ?? {};
  compiled.set(guards, matchers);
  const watches = (guard: Guard): boolean =>
    direction === "both" || guard.direction === "both" || guard.direction === direction;
  matchers[direction] ??= new Matcher(guards.filter(watches));
  return matchers[direction];
}
