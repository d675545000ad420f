import { type HttpResponse, isWhole } from "@zerolayer/wire/http";
import { JsonDocument, ROOT, type Token } from "@zerolayer/wire/json/document";
import { MAX_BODY_BYTES } from "@zerolayer/wire/protocol";
import { answerTooLarge, toBuffer } from "../../core/bytes.ts";
import { pacer } from "../../core/pause.ts";
import { unreadable } from "./relay.ts";

const NEWLINE = 0x0a;
/** A line that is longer than this is not looked at to see whether it is blank. */
const MAX_BLANK_BYTES = 16;

/** One line of a batch's results. */
export interface ResultLine {
  /** Its outline has the line's bytes, with the line break. */
  readonly document: JsonDocument;
  readonly customId: string;
  /** Where the message stands, if the result has one. */
  readonly message: Token | undefined;
}

/**
 * Reads results as they come, and pauses for other requests. At a line that it cannot read it throws,
 * or with `onUnreadable` it calls that and goes on.
 */
export async function* resultLines(
  body: HttpResponse["body"],
  onUnreadable: () => void = refuseLine,
): AsyncIterable<ResultLine> {
  const pause = pacer();
  let pieces: Buffer[] = [];
  let size = 0;
  const takeLine = (): ResultLine | undefined => {
    const line = pieces.length === 1 ? (pieces[0] as Buffer) : Buffer.concat(pieces);
    pieces = [];
    size = 0;
    if (line.length <= MAX_BLANK_BYTES && !line.toString().trim()) return undefined;
    const result = parseLine(line);
    if (!result) onUnreadable();
    return result;
  };
  for await (const given of isWhole(body) ? [body] : body) {
    const chunk = toBuffer(given);
    for (let start = 0; start < chunk.length; ) {
      const newline = chunk.indexOf(NEWLINE, start);
      const end = newline === -1 ? chunk.length : newline + 1;
      pieces.push(chunk.subarray(start, end));
      size += end - start;
      start = end;
      if (size > MAX_BODY_BYTES) throw answerTooLarge();
      const line = newline === -1 ? undefined : takeLine();
      if (line) yield line;
      await pause();
    }
  }
  const last = takeLine();
  if (last) yield last;
}

function parseLine(line: Buffer): ResultLine | undefined {
  try {
    const document = JsonDocument.parse(line);
    document.refuseRepeatedKeys();
    const { outline } = document;
    const customId = document.get("custom_id");
    const result = outline.member(ROOT, "result");
    if (typeof customId === "string" && result) {
      return { document, customId, message: outline.member(result, "message") };
    }
  } catch {
    // The fault is the upstream's, and the parser's error would blame the caller.
  }
  return undefined;
}

function refuseLine(): never {
  throw unreadable("has a line that is not a result");
}

/** A line's message, as a document of its own. It throws a 502 if that is no JSON object. */
export function messageIn({
  document: { outline },
  message,
}: ResultLine): JsonDocument | undefined {
  if (message === undefined || outline.kindOf(message) === "null") return undefined;
  if (outline.kindOf(message) !== "object") throw unreadable("has a result with no message");
  return JsonDocument.parse(outline.bytesOf(message));
}
