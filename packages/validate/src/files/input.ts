import { createReadStream } from "node:fs";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { type Piece, readPieces } from "./pieces.ts";
import type { Output } from "./reporter.ts";

/** `process` is one. */
export interface Streams {
  stdin: AsyncIterable<Buffer>;
  stdout: Output;
  stderr: Output;
}

export async function* piecesOf(file: string, streams: Streams): AsyncGenerator<Piece> {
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
  const name = file === "-" ? "Standard input" : file;
  return new ZerolayerError(
    "empty_file",
    `${name} is empty. Give a request as JSON, or one on each line.`,
  );
}
