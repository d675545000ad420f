import { createReadStream } from "node:fs";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { isObject } from "@zerolayer/wire/json";
import { isMessage } from "./conversation.ts";
import { refuseForeignForm } from "./foreign-forms.ts";
import { type LineConversation, readMessageLines } from "./message-lines.ts";
import { MAX_PIECE_BYTES, type Piece, readPieces } from "./pieces.ts";
import type { Output } from "./reporter.ts";
import { Requests } from "./requests.ts";
import { isTranscriptEntry } from "./transcript/chain.ts";
import { readTranscript } from "./transcript/transcript.ts";

/** `process` is one. */
export interface Streams {
  stdin: AsyncIterable<Buffer>;
  stdout: Output;
  stderr: Output;
}

/** So many inconclusive lines may come before the one that shows a file's form. */
const SNIFFED_LINES = 16;
/** A conversation is held in memory, where it takes several times its size. */
const MAX_CONVERSATION_BYTES = 2 * MAX_PIECE_BYTES;

const nameOf = (file: string): string => (file === "-" ? "Standard input" : file);

/** Yields a file's requests piece by piece, or else the one conversation that its lines hold. */
export async function* readInput(
  file: string,
  streams: Streams,
  parse?: (text: string) => unknown,
): AsyncGenerator<Requests | LineConversation> {
  const held: Requests[] = [];
  let size = 0;
  let isDecided = false;
  let read: ReturnType<typeof readerOf>;
  for await (const piece of piecesOf(file, streams)) {
    const requests = new Requests(piece, parse);
    held.push(requests);
    size += piece.bytes.length;
    if (!isDecided) {
      refuseForeignForm(nameOf(file), requests);
      read = readerOf(requests.root);
      isDecided =
        read !== undefined ||
        !isInconclusive(requests.root) ||
        held.length === SNIFFED_LINES ||
        size > MAX_PIECE_BYTES;
    }
    if (isDecided && !read) yield* held.splice(0);
    else if (read && size > MAX_CONVERSATION_BYTES)
      throw new ZerolayerError(
        "unreadable_file",
        `${nameOf(file)} is over the limit of 512 MB for one conversation.`,
      );
  }
  if (!read) return yield* held;
  const conversation = read(held);
  if (conversation.messages.length === 0)
    throw new ZerolayerError(
      "empty_file",
      `${nameOf(file)} is a Claude Code transcript without messages. Look for the session's other files in the same folder.`,
    );
  yield conversation;
}

/** Only a request or an entry of a batch has one of these. */
const REQUEST_KEYS = ["messages", "max_tokens", "params", "custom_id", "requests"];

/** A line that is blank, broken, or some record that is no request leaves the file's form open. */
function isInconclusive(root: unknown): boolean {
  return root === undefined || (isObject(root) && !REQUEST_KEYS.some((key) => key in root));
}

/** The reader for a file whose first line is this, if its lines make one conversation. */
function readerOf(first: unknown): ((lines: Requests[]) => LineConversation) | undefined {
  if (isTranscriptEntry(first)) return readTranscript;
  return isMessage(first) ? readMessageLines : undefined;
}

async function* piecesOf(file: string, streams: Streams): AsyncGenerator<Piece> {
  try {
    yield* readPieces(file, file === "-" ? streams.stdin : createReadStream(file));
  } catch (cause) {
    throw new ZerolayerError("unreadable_file", `Cannot read ${file}: ${messageOf(cause)}`, {
      cause,
    });
  }
}

/** An empty file must not pass for a valid one. */
export function noRequests(file: string): ZerolayerError {
  return new ZerolayerError(
    "empty_file",
    `${nameOf(file)} is empty. Give a request as JSON, or one on each line.`,
  );
}
