import type { Guard } from "@zerolayer/profiles";
import type { Detector } from "@zerolayer/schema/profiles";
import { EDGE, foldText, isAlphanumeric } from "../match/characters.ts";
import { automatonOf, CONTEXT, type End, PLACEHOLDER, type Rule } from "../match/rule.ts";
import { card, iban } from "./bank.ts";
import { email } from "./email.ts";
import { ipAddress } from "./ip-address.ts";
import { nationalId } from "./national-id.ts";
import { phone } from "./phone.ts";
import { precededBy, type Shape } from "./shape.ts";

/** Where two take the same text, the earlier names it. */
const DETECTORS: Record<Detector, Shape[]> = {
  email,
  iban,
  card,
  national_id: nationalId,
  ip_address: ipAddress,
  phone,
};

/** In JSON text, the `n` of `\n` is no part of the value that follows, and no word before it. */
const ESCAPE = String.raw`\\([bfnrt]|u[0-9a-fA-F]{4})`;

/** Digits that are joined to more digits are a decimal, a date or some other long number. */
const JOINED_BEFORE = precededBy(String.raw`\d[.-]`);
const JOINED_AFTER = /^[.-]\d/;

/** Plain prose has none of these. The farthest that one can be is after a mailbox's 64 characters. */
const CLUE = { pattern: /[\d@%:\\\u0080-\uffff]/g, reach: 65 };

/** A guard's built-in detectors. Of the values that start together, the longest counts. */
export function detectorRule(guard: Guard): Rule {
  const shapes = Object.entries(DETECTORS)
    .filter(([name]) => guard.detect.includes(name as Detector))
    .flatMap(([name, own]) => {
      const placeholder = guard.replacement ?? `[${name.toUpperCase()}]`;
      return own.map((shape) => ({ ...shape, placeholder }));
    });
  const fallback = guard.replacement ?? PLACEHOLDER;
  return {
    automaton: automatonOf([...shapes.map(({ pattern }) => pattern), ESCAPE], true),
    clue: CLUE,
    wholeWords: true,
    placeholders: [fallback, ...shapes.map(({ placeholder }) => placeholder)],
    span: (start, end) => ({ start, end, guard, placeholder: fallback }),
    choose({ text, offset, final }, start, ends) {
      const last = ends.at(-1) as End;
      if (last.patterns[0] === shapes.length) {
        return { start, end: last.at, guard: undefined, placeholder: "" };
      }
      if (!final && last.at + CONTEXT.after > offset + text.length) return "wait";

      const read = (from: number, to: number, invisible: string): string =>
        foldText(text.slice(Math.max(from - offset, 0), to - offset), invisible);
      const before = read(start - CONTEXT.before, start, " ");
      const fits: boolean[] = [];
      for (const { at, patterns } of ends.toReversed()) {
        if (isAlphanumeric(text.codePointAt(at - offset) ?? EDGE)) continue;
        for (const index of patterns) {
          const shape = shapes[index] as (typeof shapes)[number];
          fits[index] ??= mayFollow(shape, before);
          if (!fits[index]) continue;
          const after = read(at, at + CONTEXT.after, " ");
          if (!shape.joins && JOINED_AFTER.test(after)) continue;
          if (shape.check && !shape.check(read(start, at, ""), after)) continue;
          return { start, end: at, guard, placeholder: shape.placeholder };
        }
      }
      return undefined;
    },
  };
}

function mayFollow({ cue, veto, joins }: Shape, before: string): boolean {
  const ends = (pattern: RegExp): boolean => {
    pattern.lastIndex = before.length;
    return pattern.test(before);
  };
  return (!cue || ends(cue)) && !(veto && ends(veto)) && (joins || !ends(JOINED_BEFORE));
}
