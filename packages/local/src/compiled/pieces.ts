// Divides a profile's rendering into what the context tokens stand for and what must stay text.
//
// Both compiling and serving work from the text alone. A piece is left out of a prompt only if the
// very same piece was compiled, so no template and no value can make a param disappear.

/** A sentence or a line, with the whitespace that comes before it. */
interface Piece {
  gap: string;
  text: string;
}

/** A piece ends at the end of a line, or after a full stop or the like that whitespace follows. */
const PIECE_END = /(?<=[.!?])(?=\s)|(?<=[。！？])|(?<=\S)(?=[^\S\n]*\n)/u;
/** A Markdown heading, an opening tag, or a line that introduces what follows. */
const HEADING = /^#|^<[^/].*>$|[:：]\**$/u;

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

/**
 * The part of `usual` that the other renderings have too. A rendering that lacks most of it, as
 * under `low_context`, is another text altogether. It is passed over, and will be served in full.
 */
export function commonText(usual: string, others: string[]): string {
  const all = piecesOf(usual);
  const kept = others
    .map((other) => take(all, piecesOf(other)))
    .filter((shared) => 2 * joined(all, (piece) => shared.has(piece)).length >= usual.length);
  return joined(all, (piece) => kept.every((shared) => shared.has(piece))).trimStart();
}

/**
 * What a rendering has besides the compiled text, to follow the context tokens. It is undefined if
 * the rendering lacks any of that text, or has it in another order, since the tokens would then say
 * what the rendering does not.
 */
export function remainderOf(rendering: string, compiled: string): string | undefined {
  const wanted = piecesOf(compiled);
  const pieces = piecesOf(rendering);
  const left = new Set<Piece | undefined>();
  let found = 0;
  let heading: Piece | undefined;
  for (const piece of pieces) {
    if (piece.text === wanted[found]?.text) {
      found++;
      if (HEADING.test(piece.text)) heading = piece;
    } else {
      // An item of "Never do these:" means the opposite without that line, so it comes along.
      left.add(heading).add(piece);
    }
  }
  if (found < wanted.length) return undefined;
  const text = joined(pieces, (piece) => left.has(piece));
  return /^\S/.test(text) ? `\n${text}` : text;
}

/** The pieces of `text` that `other` lacks. */
export function onlyIn(text: string, other: string): string {
  const pieces = piecesOf(text);
  const shared = take(pieces, piecesOf(other));
  return joined(pieces, (piece) => !shared.has(piece));
}
