// Divides a profile's rendering into what the context tokens stand for and what must stay text.
//
// The context tokens stand for the opening of the text, up to the first sentence that a param changes.
// All the rest follows them as it is, since a line that is moved can lose or reverse its meaning, as
// an item of "Never do these:" does. The one exception is the lines that the built-in `default` adds
// for its own params, such as `tone`. Each of those stands alone, so they go to the end.
import { compileProfiles, render } from "@zerolayer/profiles";

/** A sentence or a line, with the whitespace that comes before it. */
interface Piece {
  gap: string;
  text: string;
}

/** A piece ends at the end of a line, or after a full stop or the like that whitespace follows. */
const PIECE_END = /(?<=[.!?])(?=\s)|(?<=[。！？])|(?<=\S)(?=[^\S\n]*\n)/u;
/** What `extends` puts between a profile's text and its parent's. */
const BETWEEN_TEMPLATES = "\n\n";

let defaultOpening: string | undefined;

function piecesOf(text: string): Piece[] {
  return text
    .trimEnd()
    .split(PIECE_END)
    .map((part) => ({ text: part.trimStart(), gap: part.slice(0, -part.trimStart().length) }));
}

/** The text of the pieces that are kept. After a cut comes a new line, so that no two run together. */
function joined(pieces: Piece[], keep: (piece: Piece) => boolean): string {
  let whole = "";
  let isAfterCut = false;
  for (const piece of pieces) {
    const isKept = keep(piece);
    if (isKept) whole += (isAfterCut && !piece.gap.includes("\n") ? "\n" : piece.gap) + piece.text;
    isAfterCut = !isKept;
  }
  return whole;
}

/** Marks the pieces that `wanted` accounts for. Of equal pieces, the earlier are taken first. */
function take(pieces: Piece[], wanted: Piece[]): Set<Piece> {
  const counts = new Map<string, number>();
  for (const { text } of wanted) counts.set(text, (counts.get(text) ?? 0) + 1);
  return new Set(
    pieces.filter(({ text }) => {
      const left = counts.get(text) ?? 0;
      counts.set(text, left - 1);
      return left > 0;
    }),
  );
}

/** Takes the lines of the built-in `default`'s params out of a rendering that opens with its text. */
function withoutDefaultsLines(rendering: string): { rest: string; lines: string } {
  defaultOpening ??= render(compileProfiles({}).get("default@1")).text;
  const from = defaultOpening.length;
  const to = rendering.indexOf(BETWEEN_TEMPLATES, from);
  if (!rendering.startsWith(`${defaultOpening}\n`) || to <= from)
    return { rest: rendering, lines: "" };
  return { rest: defaultOpening + rendering.slice(to), lines: `\n${rendering.slice(from, to)}` };
}

/**
 * The opening of `usual` that the other renderings have too. A rendering that lacks most of it, as
 * under `low_context`, is another text altogether. It is passed over, and will be served in full.
 */
export function commonText(usual: string, others: string[]): string {
  const all = piecesOf(withoutDefaultsLines(usual).rest);
  let length = all.length;
  for (const other of others) {
    const pieces = piecesOf(withoutDefaultsLines(other).rest);
    const shared = take(all, pieces);
    if (2 * joined(all, (piece) => shared.has(piece)).length < usual.length) continue;
    const differs = all.findIndex(({ text }, at) => text !== pieces[at]?.text);
    if (differs !== -1) length = Math.min(length, differs);
  }
  return joined(all.slice(0, length), () => true).trimStart();
}

/**
 * What a rendering has besides the compiled text, to follow the context tokens. It is undefined if
 * the rendering does not open with that text, since the tokens would then say what it does not.
 */
export function remainderOf(rendering: string, compiled: string): string | undefined {
  const { rest, lines } = withoutDefaultsLines(rendering);
  const pieces = piecesOf(rest);
  const wanted = compiled ? piecesOf(compiled) : [];
  if (wanted.some(({ text }, at) => text !== pieces[at]?.text)) return undefined;
  const following = joined(pieces.slice(wanted.length), () => true);
  return following.replace(/^[^\S\n]*(?=\S)/, "\n") + lines;
}

/** The pieces of `text` that `other` lacks. */
export function onlyIn(text: string, other: string): string {
  const pieces = piecesOf(text);
  const shared = take(pieces, piecesOf(other));
  return joined(pieces, (piece) => !shared.has(piece));
}
