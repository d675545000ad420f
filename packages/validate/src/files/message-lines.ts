import { isObject, type JsonObject, stringifyExact } from "@zerolayer/wire/json";
import type { Key } from "../shape/fault.ts";
import type { Requests } from "./requests.ts";
import type { Finding } from "./result.ts";

/** One conversation that is spread over the lines of a file. */
export interface LineConversation {
  lines: Requests[];
  /** The messages in the order in which they are sent, each with its line. */
  messages: { value: unknown; line: Requests }[];
  /** The keys that lead from the root of a line to its message. */
  base: Key[];
  /** The client merges or adds messages, so the API counts them otherwise. */
  isRenumbered?: boolean;
  /** What is amiss with the file itself, rather than with its messages. */
  warnings?: Finding[];
  /** The file with these messages in place of its own. */
  write(messages: unknown[]): Buffer;
  /** Reads other lines in the same form. */
  readAgain(lines: Requests[]): LineConversation;
}

/**
 * The key under which a message notes its line. A repair's copy of the message keeps a symbol key,
 * and neither the checker nor JSON sees it.
 */
const LINE = Symbol("line");

export function noteLine(message: unknown, line: Requests): LineConversation["messages"][number] {
  return { value: isObject(message) ? Object.assign(message, { [LINE]: line }) : message, line };
}

/** The line that a repaired message came from. Undefined for a new message. */
export function lineOf(message: unknown): Requests | undefined {
  return (message as { [LINE]?: Requests } | null)?.[LINE];
}

/** Joins lines, and ends each that needs it as the file's first line ends. */
export function joinLines(lines: Buffer[], original: Requests[]): Buffer {
  const first = (original[0] as Requests).bytes;
  const endsLines = original.at(-1)?.bytes.at(-1) === 0x0a;
  const ending = Buffer.from(first.at(-2) === 0x0d ? "\r\n" : "\n");
  const texts = lines.map((bytes) => (hasMark(bytes) ? bytes.subarray(MARK.length) : bytes));
  const isOpen = (bytes: Buffer, at: number): boolean =>
    bytes.at(-1) !== 0x0a && (at < lines.length - 1 || endsLines);
  return Buffer.concat([
    ...(hasMark(first) ? [MARK] : []),
    ...texts.flatMap((bytes, at) => (isOpen(bytes, at) ? [bytes, ending] : [bytes])),
  ]);
}

/** The byte order mark belongs to the file, so it stays first even if the first line goes. */
const MARK = Buffer.from("\uFEFF");
const hasMark = (bytes: Buffer): boolean => MARK.equals(bytes.subarray(0, MARK.length));

/** Reads a file that has a message on each line. */
export function readMessageLines(lines: Requests[]): LineConversation {
  const held = lines.filter(({ root }) => isObject(root));
  return {
    lines,
    base: [],
    readAgain: readMessageLines,
    messages: held.map((line) => noteLine(line.root, line)),
    write(messages) {
      // Blank and unreadable lines stay before the message that they preceded.
      const others = lines.filter(({ root }) => !isObject(root)).reverse();
      const output: Buffer[] = [];
      const flush = (before: number): void => {
        while ((others.at(-1)?.piece.line ?? Infinity) < before)
          output.push((others.pop() as Requests).bytes);
      };
      for (const message of messages) {
        const line = lineOf(message);
        if (line) flush(line.piece.line);
        output.push(line ? line.rewrite(message) : newLine(message as JsonObject));
      }
      flush(Infinity);
      return joinLines(output, lines);
    },
  };
}

export function newLine(value: JsonObject): Buffer {
  return Buffer.from(stringifyExact(value));
}
