// A batch may have 256 MB, which is too much to scan at once while others wait. So it is first cut at
// its entries' brackets, with pauses. Then the frame around the entries, and each entry, is parsed
// strictly by itself, and together those check every byte.

import { ZerolayerError } from "@zerolayer/wire";
import { isObject, listOf } from "@zerolayer/wire/json";
import { JsonDocument, Outline, ROOT } from "@zerolayer/wire/json/document";
import { bodyTooLarge, MAX_BODY_BYTES } from "@zerolayer/wire/protocol";
import { badRequest } from "../../core/errors.ts";
import { pacer } from "../../core/pause.ts";

const MAX_ENTRIES = 100_000;
/** The frame is a few keys, and the commas and spaces between the entries. */
const MAX_FRAME_BYTES = 8 * 2 ** 20;
const BYTES_BETWEEN_PAUSES = 64 * 1024;
/** An entry's own brackets are inside those of the body and of `requests`. */
const ENTRY_DEPTH = 3;
const CUSTOM_ID = /^[\w-]{1,64}$/;
const EMPTY_ENTRY = Buffer.from("{}");
const [QUOTE, BACKSLASH, OPEN_ARRAY, CLOSE_ARRAY, OPEN_OBJECT, CLOSE_OBJECT] =
  Buffer.from('"\\[]{}');

export interface Range {
  readonly start: number;
  readonly end: number;
}

export interface BatchBody {
  readonly bytes: Buffer;
  /** Where each entry stands. There is at least one. */
  readonly entries: readonly Range[];
  /** The body with `{}` in place of each entry. */
  readonly frame: JsonDocument;
}

/** Throws a 400 unless the body has a list of `requests`, and no other key but those of `alsoAllowed`. */
export async function splitBatch(
  bytes: Buffer,
  alsoAllowed: readonly string[],
): Promise<BatchBody> {
  const entries = await findEntries(bytes);
  const frame = await frameOf(bytes, entries);
  frame.refuseRepeatedKeys();
  const stray = frame
    .originalKeys()
    .find((key) => key !== "requests" && !alsoAllowed.includes(key));
  if (stray !== undefined) {
    throw invalid(
      `${stray.slice(0, 100)}: A batch has only \`requests\`. Put it in their \`params\`.`,
    );
  }
  const items = listOf(frame.get("requests"));
  if (items.length > 0 && items.length === entries.length && items.every(isObject)) {
    return { bytes, entries, frame };
  }
  throw invalid("requests: Must be a list of one or more objects.");
}

/** Reads one entry. The range that it returns is that of `params` in the batch. */
export function readEntry(
  bytes: Buffer,
  { start, end }: Range,
): Range & { customId: string; params: Buffer } {
  if (end - start > MAX_BODY_BYTES) throw bodyTooLarge();
  const outline = new Outline(bytes.subarray(start, end));
  const [id, params] = [outline.member(ROOT, "custom_id"), outline.member(ROOT, "params")];
  if (!id || !params || outline.childrenOf(ROOT).length > 2) {
    throw invalid("An entry has one `custom_id`, one `params` and no other key.");
  }
  const customId = outline.parse(id);
  if (typeof customId !== "string" || !CUSTOM_ID.test(customId)) {
    throw invalid("custom_id: Must be 1 to 64 letters, digits, hyphens and underscores.");
  }
  return {
    customId,
    params: outline.bytesOf(params),
    start: start + outline.startOf(params),
    end: start + outline.endOf(params),
  };
}

async function findEntries(bytes: Buffer): Promise<Range[]> {
  const pause = pacer();
  const entries: Range[] = [];
  let [at, depth, start, isInString] = [0, 0, 0, false];
  const advanceTo = (stop: number): void => {
    for (; at < stop; at++) {
      if (isInString) {
        const quote = bytes.indexOf(QUOTE as number, at);
        at = quote === -1 ? bytes.length : quote;
        isInString = isEscaped(bytes, at);
        continue;
      }
      const byte = bytes[at];
      if (byte === QUOTE) isInString = true;
      else if (byte === OPEN_OBJECT || byte === OPEN_ARRAY) {
        if (++depth === ENTRY_DEPTH) start = at;
      } else if (byte === CLOSE_OBJECT || byte === CLOSE_ARRAY) {
        if (depth-- === ENTRY_DEPTH) entries.push({ start, end: at + 1 });
      }
    }
  };
  while (at < bytes.length) {
    advanceTo(Math.min(at + BYTES_BETWEEN_PAUSES, bytes.length));
    if (entries.length > MAX_ENTRIES) {
      throw invalid("requests: A batch may have 100,000. Split it into several.");
    }
    await pause();
  }
  if (depth !== 0) throw notJson("its brackets or quotes do not match");
  return entries;
}

function isEscaped(bytes: Buffer, at: number): boolean {
  let before = at - 1;
  while (bytes[before] === BACKSLASH) before--;
  return (at - before) % 2 === 0;
}

async function frameOf(bytes: Buffer, entries: readonly Range[]): Promise<JsonDocument> {
  const size = entries.reduce((left, { start, end }) => left - (end - start), bytes.length);
  if (size > MAX_FRAME_BYTES) throw invalid("The body has over 8 MB outside its entries.");
  const pause = pacer();
  const frame = Buffer.allocUnsafe(size + entries.length * EMPTY_ENTRY.length);
  let [read, written] = [0, 0];
  for (const { start, end } of entries) {
    written += bytes.copy(frame, written, read, start);
    written += EMPTY_ENTRY.copy(frame, written);
    read = end;
    await pause();
  }
  bytes.copy(frame, written, read);
  try {
    return JsonDocument.parse(frame);
  } catch (error) {
    // The parser's positions are those of the frame, and would mislead.
    const isSyntax = error instanceof ZerolayerError && error.code === "invalid_json";
    throw isSyntax ? notJson("it must be an object, and has a fault outside its entries") : error;
  }
}

function notJson(reason: string): Error {
  return badRequest("invalid_json", `The request body is not valid JSON: ${reason}.`);
}

function invalid(message: string): Error {
  return badRequest("invalid_batch", message);
}
