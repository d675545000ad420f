// Builds texts from templates and concatenations. An interpolated constant is written into the text.
// An interpolated prompt with several values, such as one that subclasses override, makes one text
// for each value. Anything else stays a hole, which later becomes a param of the profile.

import { codeOf } from "../syntax/read.ts";
import type { Expr } from "../syntax/tree.ts";
import type { Context, Hole, Is, Part, Ref, Value } from "./value.ts";
import { isEmpty, onlyValue, text } from "./value.ts";

type Text = Is<"text">;

const MAX_VARIANTS = 256;
const MIN_UNNAMED_LENGTH = 80;
const PLAIN_FORMAT = /^(%[sv])?$/;
/** A part under such a name is a prompt in its own right, so each of its values is followed. */
const PROMPT_NAME = /system|(?<![a-z])sys(?![a-z])|prompt|instruction|persona|preamble/i;

/** An attribute that is named as a prompt, which each subclass may give its own text. */
const OVERRIDABLE =
  /^(self|this|cls)\.[\w.]*(system|prompt|instruction|persona)\w*(\.format|\(|$)/i;

export function valuesOf(cx: Context, given: Ref | Value): Value[] {
  return "kind" in given ? [given] : cx.get(given);
}

/** Returns the value's string, if it is a text with no holes. */
export function plainText(value: Value | undefined): string | undefined {
  if (value?.kind !== "text" || value.parts.some((part) => typeof part !== "string"))
    return undefined;
  return value.parts.join("");
}

/** The literal parts of a text, without its holes. */
export function literalText(parts: Part[]): string {
  return parts.filter((part) => typeof part === "string").join("");
}

/** Returns the string, if there is only one possible value and it has no holes. */
export function constant(cx: Context, given: Ref | Value): string | undefined {
  return plainText(onlyValue(valuesOf(cx.local, given)));
}

function isInlinable(value: Value | undefined): value is Text {
  return value?.kind === "text" && !value.trimmed;
}

/** The text of an interpolated value that is sure to be one text. Otherwise the hole, unchanged. */
function inline(hole: Hole, cx: Context): Hole | Text {
  const { ref, format = "" } = hole;
  const sure = hole.unpatchable ? undefined : onlyValue(cx.local.get(ref));
  if (sure?.kind === "scalar" && /^(%[dsv])?$/.test(format) && isWritten(sure.origin))
    return text(ref.expr, [String(sure.value)]);
  if (!PLAIN_FORMAT.test(format) || !isInlinable(sure)) return hole;
  const isOpaque = sure.parts.every((part) => typeof part !== "string" && part.unpatchable);
  return isOpaque && !isEmpty(sure) ? hole : sure;
}

/** Each text of a hole that holds the prompt itself. `around` is the length of the rest. */
function variantsOf(hole: Hole, around: number, cx: Context): Text[] {
  const { ref, format = "" } = hole;
  const kept = text(ref.expr, [hole]);
  if (hole.unpatchable || !PLAIN_FORMAT.test(format)) return [kept];
  const isNamed = PROMPT_NAME.test(codeOf(ref.expr).replace(/\(.*/s, ""));
  const values = (isNamed ? cx : cx.local).get(ref).filter((value) => !isEmpty(value));
  const texts = values
    .filter(isInlinable)
    .map((each) => ({ ...each, caveat: each.caveat ?? "It is one of several." }));
  // It is the prompt if it is most of the text, or is named so and comes from a caller or a class.
  const least = isNamed ? around : Math.max(around, MIN_UNNAMED_LENGTH);
  const isMain = texts.some(({ parts }) => literalText(parts).length > least);
  const isPassed =
    isNamed &&
    (OVERRIDABLE.test(codeOf(ref.expr)) ||
      cx.local.get(ref).every(({ kind }) => kind === "unknown"));
  if (!isPassed && !isMain) return [kept];
  return texts.length === values.length && texts.length > 0 ? texts : [...texts, kept];
}

/** A whole number in plain digits, which every language prints the same way. */
function isWritten({ module, start, end }: Expr): boolean {
  return /^(0|[1-9]\d{0,14})$/.test(module.source.slice(start, end));
}

/** Every text that concatenating these pieces can produce. */
export function concat(origin: Expr, pieces: (Part | Text)[], cx: Context): Text[] {
  const inlined = pieces.map((piece) => {
    if (typeof piece === "string") return text(origin, [piece]);
    return "kind" in piece ? piece : inline(piece, cx);
  });
  let around = literalText(inlined.flatMap((each) => ("kind" in each ? each.parts : []))).length;
  let results: { parts: Part[]; caveat?: string; from?: Expr }[] = [{ parts: [] }];
  for (const piece of inlined) {
    let options = "kind" in piece ? [piece] : variantsOf(piece, around, cx);
    if (!("kind" in piece)) {
      // Only one hole is expanded. With several, every combination would need a profile.
      const isTooMany = options.length > (results.length > 1 ? 1 : MAX_VARIANTS);
      if (isTooMany) options = [text(origin, [piece])];
      around += Math.max(...options.map(({ parts }) => literalText(parts).length));
    }
    results = results.flatMap((left) =>
      options.map((right) => ({
        parts: [...left.parts, ...right.parts],
        caveat: left.caveat ?? right.caveat,
        // Variants are told apart by where the part that varies is written.
        from: left.from ?? (right.caveat ? right.origin : undefined),
      })),
    );
  }
  return results.map(({ parts, caveat, from }) => ({ ...text(from ?? origin, parts), caveat }));
}
