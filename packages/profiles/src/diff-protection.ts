import type { ParamValue } from "@zerolayer/schema/profiles";
import { covers, show } from "./diff-params.ts";
import { defaultValues, type Param, valuesOf } from "./param.ts";
import { ACTION_STRENGTH, type Guard, policyOf } from "./policy.ts";
import type { Profile } from "./profile.ts";

/** One way in which a profile protects less than another, as the two halves of a sentence. */
export interface Weakening {
  subject: string;
  what: string;
}

/**
 * Everything that `before` protects and `after` may not, inherited settings included. Where that
 * cannot be decided, as with a rewritten pattern, the change counts as weaker.
 */
export function* weakenings(before: Profile, after: Profile): Iterable<Weakening> {
  const old = policyOf(before, weakestUngranted(before));
  const now = policyOf(after, weakestUngranted(after));
  for (const guard of old.guards) {
    for (const what of guardLosses(guard, now.guards)) {
      yield { subject: `The guard \`${guard.name}\``, what };
    }
  }
  for (const param of before.params.values()) {
    for (const what of paramLosses(param, after.params.get(param.name))) {
      yield { subject: `The param \`${param.name}\``, what };
    }
  }
  if (old.lacksConsent && !now.lacksConsent && after.params.get("user_consent")?.schema.default) {
    yield { subject: "The param `user_consent`", what: "is now true unless a request sets it" };
  }
  if (!old.allowUnscanned && now.allowUnscanned) {
    yield { subject: "Input that guards cannot read", what: "now passes" };
  }
  for (const tool of old.guards.length > 0 ? after.exemptTools : []) {
    if (before.exemptTools.includes(tool)) continue;
    yield { subject: `Calls of the tool \`${tool}\``, what: "are now exempt from guards" };
  }
}

/** The defaults, with the lowest redaction level that applies where a request must choose one. */
function weakestUngranted({ params }: Profile): Record<string, ParamValue> {
  const values = defaultValues(params);
  const level = params.get("pii_redaction_level");
  if (level?.required) values.pii_redaction_level = weakestAllowed(level, Number);
  return values;
}

/** Any guard may take over the work of another, so renaming or splitting one loses nothing. */
function* guardLosses(old: Guard, guards: readonly Guard[]): Iterable<string> {
  const directions = old.direction === "both" ? ["input", "output"] : [old.direction];
  const targetsOf = ({ detect, patterns }: Guard): string[] => [
    ...detect.map((detector) => `\`${detector}\``),
    ...patterns.map((pattern) => `the pattern \`${pattern}\``),
  ];
  const isKept = (target: string, direction: string): boolean =>
    guards.some(
      (guard) =>
        targetsOf(guard).includes(target) &&
        (guard.direction === "both" || guard.direction === direction) &&
        ACTION_STRENGTH[guard.action] >= ACTION_STRENGTH[old.action],
    );
  const lost = targetsOf(old).filter((target) => !directions.every((way) => isKept(target, way)));
  if (lost.length === 0) return;

  const now = guards.find(({ name }) => name === old.name);
  if (!now) return yield "is gone";
  const dropped = lost.filter((target) => !targetsOf(now).includes(target));
  if (dropped.length > 0) yield `no longer watches for ${dropped.join(", ")}`;
  if (ACTION_STRENGTH[now.action] < ACTION_STRENGTH[old.action]) {
    yield `had the action \`${old.action}\`, and now has \`${now.action}\``;
  }
  if (now.direction !== "both" && now.direction !== old.direction) {
    yield `now watches only ${now.direction}`;
  }
}

type Strength = (value: ParamValue | undefined) => number;

/** For each enforced param, how much a value protects. An unset param protects least. */
const STRENGTHS = new Map<string, Strength>([
  ["pii_redaction_level", (level) => Number(level ?? 0)],
  ["consent_required", (required) => Number(required === true)],
  ["max_context_window", (tokens) => -Number(tokens ?? Infinity)],
  ["output_format", (format) => Number(format === "json")],
]);

/** Instructions to the model, such as `compliance_strictness`, in which higher means more careful. */
const SAFETY_NAME = /strict|safety/i;

/** Strings have no known order, so any change of one counts as weaker. */
function isLower(was: ParamValue | undefined, is: ParamValue | undefined): boolean {
  return typeof was === "string" ? was !== is : Number(is ?? 0) < Number(was ?? 0);
}

function* paramLosses(old: Param, now: Param | undefined): Iterable<string> {
  const [was, is] = [old.schema.default, now?.schema.default];
  const newDefault = `had the default ${show(was)}, and now has ${show(is)}`;
  const strength = STRENGTHS.get(old.name);
  if (!strength) {
    if (now && SAFETY_NAME.test(old.name) && isLower(was, is)) return yield newDefault;
    // The author restricted this param because it matters, but only they know which value is safer.
    if (!now || !old.restricted) return;
    if (!now.restricted) yield "is no longer restricted, so any caller may set it";
    if (was !== is) yield newDefault;
    if (!covers(old, now)) yield "is restricted, and now takes values that it refused";
    return;
  }

  const byDefault = (param: Param | undefined): number =>
    param?.required ? weakestAllowed(param, strength) : strength(param?.schema.default);
  if (byDefault(now) < byDefault(old)) yield now ? newDefault : "is no longer enforced";
  const floorOf = (param: Param): number =>
    Math.min(byDefault(param), weakestAllowed(param, strength));
  if (now && weakestAllowed(now, strength) < floorOf(old)) {
    yield "now lets a key with the grant choose a weaker value";
  }
}

/** The strength of the weakest value that a request may set. */
function weakestAllowed({ schema }: Param, strength: Strength): number {
  const { minimum = -Infinity, exclusiveMinimum = -Infinity } = schema;
  const { maximum = Infinity, exclusiveMaximum = Infinity } = schema;
  const extremes = valuesOf(schema) ?? [
    Math.max(minimum, exclusiveMinimum + Number.EPSILON),
    Math.min(maximum, schema.type === "integer" ? exclusiveMaximum - 1 : exclusiveMaximum),
  ];
  return Math.min(...extremes.map(strength));
}
