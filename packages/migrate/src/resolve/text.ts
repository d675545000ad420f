import { lastName } from "../syntax/read.ts";
import type { Expr } from "../syntax/tree.ts";
import {
  type Context,
  certain,
  type Hole,
  type Is,
  isNothing,
  type Part,
  type Ref,
  text,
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
