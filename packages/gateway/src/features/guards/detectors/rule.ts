import type { Guard } from "@zerolayer/profiles";
import type { Detector } from "@zerolayer/schema/profiles";
import { automatonOf, PLACEHOLDER, type Rule } from "../match/rule.ts";
import { card, iban } from "./bank.ts";
import { email } from "./email.ts";
import { ipAddress } from "./ip-address.ts";
import { DetectorJudge } from "./judge.ts";
import { nationalId } from "./national-id.ts";
import { phone } from "./phone.ts";
import { DETECTOR_PREFILTER } from "./prefilter.ts";
import type { Shape } from "./shape.ts";

/** If two detectors match the same text, the earlier one gives the placeholder. */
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

/** A guard's built-in detectors. Of the values that start together, the longest counts. */
export function detectorRule(guard: Guard): Rule {
  const shapes = Object.entries(DETECTORS)
    .filter(([name]) => guard.detect.includes(name as Detector))
    .flatMap(([name, own]) => {
      const placeholder = guard.replacement ?? `[${name.toUpperCase()}]`;
      return own.map((shape) => ({ ...shape, detector: name as Detector, placeholder }));
    });
  const fallback = guard.replacement ?? PLACEHOLDER;
  return {
    automaton: automatonOf([...shapes.map(({ pattern }) => pattern), ESCAPE], true),
    prefilter: DETECTOR_PREFILTER,
    wholeWords: true,
    placeholders: [fallback, ...shapes.map(({ placeholder }) => placeholder)],
    span: (start, end) => ({ start, end, guard, placeholder: fallback }),
    createJudge: () => new DetectorJudge(guard, shapes),
  };
}
