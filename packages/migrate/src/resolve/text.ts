import { lastName } from "../syntax/read.ts";
import type { Expr } from "../syntax/tree.ts";
import {
  type Call,
  type Context,
  certain,
  doubting,
  type Hole,
  type Is,
  isNothing,
  type Part,
  type Ref,
  text,
  unknown,
  type Value,
} from "./value.ts";

type Text = Is<"text">;

const MAX_VARIANTS = 64;
/** A part under such a name is a prompt in its own right, so each of its values is followed. */
const PROMPT_NAME = /system|prompt|instruction|persona|preamble/i;

export function valuesOf(cx: Context, given: Ref | Value): Value[] {
  return "kind" in given ? [given] : cx.get(given);
}

export function plain(value: Value | undefined): string | undefined {
  if (value?.kind !== "text" || value.parts.some((part) => typeof part !== "string"))
    return undefined;
  return value.parts.join("");
}

/** What a text says without its holes. */
export function written(parts: (Part | Text)[]): string {
  return parts.filter((part) => typeof part === "string").join("");
}

/** The string that something is sure to be. */
export function constant(cx: Context, given: Ref | Value): string | undefined {
  return plain(certain(valuesOf(cx.local, given)));
}

/** The text that is written out around a hole. */
interface Around {
  length: number;
  precedes: boolean;
}

/** What an interpolated value adds to a text: its own text if that is known, or else a hole. */
function expand(hole: Hole, around: Around, cx: Context): Text[] {
  const { ref, format } = hole;
  const fits = (value: Value | undefined): value is Text =>
    value?.kind === "text" && !value.trimmed;
  const left = text(ref.expr, [hole]);
  const sure = certain(cx.local.get(ref));
  if (sure?.kind === "scalar" && /^(%[dsv])?$/.test(format ?? "") && isWritten(sure.origin)) {
    return [text(ref.expr, [String(sure.value)])];
  }
  if (!/^(%[sv])?$/.test(format ?? "")) return [left];
  if (fits(sure) && sure.parts.some((part) => typeof part === "string" || !part.stuck))
    return [sure];
  if (sure && isNothing(sure) && sure.kind === "text") return [sure];
  if (!PROMPT_NAME.test(lastName(ref.expr) ?? "")) return [left];
  const values = cx.get(ref).filter((value) => !isNothing(value));
  const texts = values
    .filter(fits)
    .map((each) => ({ ...each, doubt: each.doubt ?? "It is one of several." }));
  // It is the prompt itself if a caller passed it, or if it opens the text and is the most of it.
  const isPassed = cx.local.get(ref).every(({ kind }) => kind === "unknown");
  const isMain =
    !around.precedes && texts.some(({ parts }) => written(parts).length > around.length);
  if (!isPassed && !isMain) return [left];
  return texts.length === values.length && texts.length > 0 ? texts : [...texts, left];
}

/** A whole number in plain digits, which every language prints the same way. */
function isWritten({ module, start, end }: Expr): boolean {
  return /^(0|[1-9]\d{0,14})$/.test(module.source.slice(start, end));
}

/** Every text that these pieces can make, in a row. Values are taken as they are. */
export function concat(origin: Expr, pieces: (Part | Text)[], cx: Context): Text[] {
  let results: { parts: Part[]; doubt?: string; from?: Expr }[] = [{ parts: [] }];
  const { length } = written(pieces);
  for (const piece of pieces) {
    const around = { length, precedes: /\S/.test(written(results[0]?.parts ?? [])) };
    const isHole = typeof piece !== "string" && "ref" in piece;
    let options = isHole && !piece.stuck ? expand(piece, around, cx) : [asText(origin, piece)];
    if (options.length * results.length > MAX_VARIANTS) options = [asText(origin, piece)];
    results = results.flatMap((left) =>
      options.map((right) => ({
        parts: [...left.parts, ...right.parts],
        doubt: left.doubt ?? right.doubt,
        // Variants are told apart by where the part that varies is written.
        from: left.from ?? (right.doubt ? right.origin : undefined),
      })),
    );
  }
  return results.map(({ parts, doubt, from }) => ({ ...text(from ?? origin, parts), doubt }));
}

function asText(origin: Expr, piece: Part | Text): Text {
  return typeof piece !== "string" && "kind" in piece ? piece : text(origin, [piece]);
}

/** Fills a format string. `field` gives what stands for a match, or nothing if it is not understood. */
export function fill(
  { expr, cx }: Call,
  self: Value,
  pattern: RegExp,
  field: (match: RegExpExecArray) => Part | undefined,
): Value[] | undefined {
  const source = plain(self);
  if (source === undefined) return self.kind === "unknown" ? [self] : undefined;
  const pieces: Part[] = [];
  let at = 0;
  for (const match of source.matchAll(pattern)) {
    const piece = field(match);
    if (piece === undefined || (typeof piece !== "string" && piece.ref.expr.kind === "spread")) {
      return [unknown(expr, `What fills \`${match[0]}\` in the format string is not certain.`)];
    }
    pieces.push(source.slice(at, match.index), piece);
    at = match.index + match[0].length;
  }
  return doubting(concat(self.origin, [...pieces, source.slice(at)], cx), self.doubt);
}

/** Applies a function that looks at the whole text, so none of it may be a hole. */
export function rewrite(
  { cx, expr }: Call,
  given: Ref | undefined,
  change: (text: string) => string | undefined,
): Value[] | undefined {
  return (given ? cx.get(given) : []).map((value) => {
    const before = plain(value);
    const after = before === undefined ? undefined : change(before);
    if (after !== undefined) return { ...text(value.origin, [after]), doubt: value.doubt };
    const reason =
      "The layout of the result depends on the values that are put into it. Dedent the template before filling it.";
    return unknown(expr, value.kind === "text" ? reason : undefined);
  });
}

export function trim(
  _: Call,
  self: Value,
  space: { test(char: string): boolean },
  sides: "both" | "start" | "end",
): Value[] | undefined {
  if (self.kind !== "text") return undefined;
  const cut = self.parts.map((part, index) => {
    if (typeof part !== "string") return part;
    let [start, end] = [0, part.length];
    if (index === 0 && sides !== "end")
      while (start < end && space.test(part.charAt(start))) start++;
    if (index === self.parts.length - 1 && sides !== "start") {
      while (end > start && space.test(part.charAt(end - 1))) end--;
    }
    return part.slice(start, end);
  });
  const { parts } = text(self.origin, cut);
  const edges = [sides !== "end" && parts[0], sides !== "start" && parts.at(-1)];
  if (!edges.some((edge) => typeof edge === "object")) return [{ ...self, parts }];
  // A value at an edge is trimmed as well, which a profile can do only for whitespace at both ends.
  return sides === "both" && space instanceof RegExp
    ? [{ ...self, parts, trimmed: true }]
    : undefined;
}

export function join(
  { expr, cx }: Call,
  list: Value,
  separator: string | undefined,
): Value[] | undefined {
  if (list.kind !== "list" || separator === undefined || list.items[0]?.maybe) return undefined;
  const stuck = "Part of the text is there only under a condition.";
  const pieces = list.items.flatMap((ref, index): Part[] => {
    if (!ref.maybe) return [index > 0 ? separator : "", { ref }];
    return list.items[index - 1]?.maybe ? [] : [{ ref, name: "extra", stuck }];
  });
  return list.doubt ? undefined : concat(expr, pieces, cx);
}

/** With `patterns`, `$&` and the like mean something in the replacement, as in JavaScript. */
export function replace(
  { cx }: Call,
  self: Value,
  [target, ref]: Ref[],
  { count = Number.POSITIVE_INFINITY, patterns = false },
): Value[] | undefined {
  const needle = target && constant(cx, target);
  if (self.kind !== "text" || self.trimmed || !needle || !ref) return undefined;
  const fixed = constant(cx, ref);
  if (patterns && fixed?.includes("$")) return undefined;
  const risky = patterns || self.parts.some((part) => typeof part !== "string");
  const stuck = "The text is filled by `replace`, which can also change the values put into it.";
  const hole = { ref, name: needle, stuck: risky ? stuck : undefined };
  let left = count;
  const parts = self.parts.flatMap((part): Part[] => {
    if (typeof part !== "string") return [{ ...part, stuck }];
    return part
      .split(needle)
      .flatMap((piece, index) =>
        index === 0 ? [piece] : [left-- > 0 ? (fixed ?? hole) : needle, piece],
      );
  });
  return [{ ...text(self.origin, parts), doubt: self.doubt }];
}
