import { parseJson } from "@zerolayer/wire/json";
import { MAX_BODY_BYTES } from "@zerolayer/wire/protocol";

/** A line of a JSON Lines file, or the whole of a JSON file. Together the pieces are the file. */
export interface Piece {
  bytes: Buffer;
  /** The line on which it starts. */
  line: number;
  /** It is more of a piece that was over the limit, and so was passed on before its end. */
  isOverflow?: boolean;
}

/** The API's limit for the body of a batch, the largest thing that a piece may be. */
export const MAX_PIECE_BYTES: number = 2 * MAX_BODY_BYTES;

const NEWLINE = 0x0a;
const SNIFFED_LINES = 8;

/** Cuts a file into pieces. Unless its name says that it is JSON Lines, its first lines decide. */
export async function* readPieces(
  name: string,
  input: AsyncIterable<Buffer>,
): AsyncGenerator<Piece> {
  const chunks = input[Symbol.asyncIterator]();
  const head: Buffer[] = [];

  async function* peek(): AsyncGenerator<Buffer> {
    for (let size = 0; size <= MAX_PIECE_BYTES; ) {
      const { done, value } = await chunks.next();
      if (done) return;
      head.push(value);
      size += value.length;
      yield value;
    }
  }
  async function* replay(): AsyncGenerator<Buffer> {
    yield* head.splice(0);
    yield* { [Symbol.asyncIterator]: () => chunks };
  }

  const lines = split(peek(), true);
  const byLine = await (/\.(jsonl|ndjson)$/i.test(name) ? opensNoArray(lines) : isJsonLines(lines));
  yield* split(replay(), byLine);
}

export function splitLines(bytes: Buffer): AsyncGenerator<Piece> {
  return split([bytes], true);
}

async function* split(
  chunks: AsyncIterable<Buffer> | Buffer[],
  byLine: boolean,
): AsyncGenerator<Piece> {
  const held: Buffer[] = [];
  let size = 0;
  let line = 1;
  let isOverflow = false;
  for await (const chunk of chunks) {
    for (let at = 0; at < chunk.length; ) {
      const lineEnd = byLine ? chunk.indexOf(NEWLINE, at) + 1 : 0;
      const part = chunk.subarray(at, lineEnd || chunk.length);
      held.push(part);
      size += part.length;
      at += part.length;
      if (!lineEnd && !isOverflow && size <= MAX_PIECE_BYTES) continue;
      yield { bytes: Buffer.concat(held.splice(0)), line, isOverflow };
      size = 0;
      isOverflow = !lineEnd;
      if (lineEnd) line++;
    }
  }
  if (size > 0) yield { bytes: Buffer.concat(held), line };
}

/** `jq -s` and editors turn JSON Lines into an array of many lines, and the file keeps its name. */
async function opensNoArray(pieces: AsyncIterable<Piece>): Promise<boolean> {
  for await (const { bytes } of pieces)
    return !/^\uFEFF?\[\s*$/.test(bytes.toString("utf8", 0, 16));
  return true;
}

/** Whether more follows a first line that is whole, or a later line stands alone as an object. */
async function isJsonLines(pieces: AsyncIterable<Piece>): Promise<boolean> {
  const lines: Buffer[] = [];
  for await (const { bytes } of pieces) {
    if (bytes.some((byte) => byte > 0x20) && lines.push(bytes) === SNIFFED_LINES) break;
  }
  if (lines.length < 2) return false;
  const texts = lines.map((bytes) => bytes.toString().trimEnd());
  const first = (texts[0] as string).trimStart();
  if (isWhole(first)) return true;
  // The first line may be a broken one. Inside one JSON value, an object follows only `,` `[` or `:`.
  const standsAlone = (text: string, at: number): boolean =>
    text.startsWith("{") && text.endsWith("}") && !",[:".includes(texts[at]?.at(-1) ?? "");
  return !first.startsWith("[") && texts.slice(1).some(standsAlone);
}

function isWhole(text: string): boolean {
  try {
    parseJson(text);
    return true;
  } catch {
    return false;
  }
}
