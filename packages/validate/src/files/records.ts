import { ZerolayerError } from "@zerolayer/wire";
import { fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import { noRequests, readInput, type Streams } from "./input.ts";
import type { LineConversation } from "./message-lines.ts";
import { Requests } from "./requests.ts";
import { unreadable } from "./unreadable.ts";

/** One item of a file, unchecked, with the line on which it starts. */
export type FileRecord = { line: number } & (
  | { kind: "value"; value: unknown }
  /** Only a conversation's messages. */
  | { kind: "messages"; messages: unknown }
  /** An answer of the API's in a stored conversation. */
  | { kind: "answer"; answer: JsonObject }
);

/**
 * Yields what a file holds in any form that `checkFiles` reads. A conversation that kept its
 * answers' `usage`, such as a Claude Code transcript, gives those answers. Throws if the file is
 * empty, or any of it is not JSON.
 */
export async function* readRecords(file: string, streams: Streams): AsyncGenerator<FileRecord> {
  let isEmpty = true;
  for await (const part of readInput(file, streams)) {
    for (const record of part instanceof Requests
      ? recordsIn(file, part)
      : conversationIn(file, part)) {
      isEmpty = false;
      yield record;
    }
  }
  if (isEmpty) throw noRequests(file);
}

function recordsIn(file: string, requests: Requests): FileRecord[] {
  const { entries, source, piece } = requests;
  return entries.map(({ value, location, error, isConversation }) => {
    if (error) {
      const { place, message } = unreadable(error, source, 0);
      throw new ZerolayerError("unreadable_file", `${file}:${place.line}: ${message}`);
    }
    const line =
      location.length > 0 ? source.placeOf(requests.find(location).start).line : piece.line;
    return isConversation
      ? { line, kind: "messages", messages: value }
      : { line, kind: "value", value };
  });
}

function conversationIn(file: string, { lines, messages }: LineConversation): FileRecord[] {
  for (const line of lines) recordsIn(file, line);
  // A transcript has a line for each block of an answer, and each of them repeats its id.
  const answers = new Map<unknown, FileRecord>();
  for (const { line } of messages) {
    const answer = fieldsOf(fieldsOf(line.root).message ?? line.root);
    if (answer.usage)
      answers.set(answer.id ?? line, { line: line.piece.line, kind: "answer", answer });
  }
  if (answers.size > 0) return [...answers.values()];
  return [{ line: 1, kind: "messages", messages: messages.map(({ value }) => value) }];
}
