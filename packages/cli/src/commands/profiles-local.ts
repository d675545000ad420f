// What the commands that run a local model share.
import { readFile } from "node:fs/promises";
import { buffer } from "node:stream/consumers";
import { InvalidArgumentError, Option } from "@commander-js/extra-typings";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import { decodeText } from "@zerolayer/wire/json";

export const modelOption = new Option(
  "--model <name>",
  "a Hugging Face name or a folder (default: $ZEROLAYER_LOCAL_MODEL)",
);

/** The lines of a file that are not blank. `-` is standard input. */
export async function readLines(flag: string, file: string): Promise<string[]> {
  try {
    const bytes = await (file === "-" ? buffer(process.stdin) : readFile(file));
    const lines = decodeText(bytes).split(/[\r\n]/);
    return lines.map((line) => line.trim()).filter(Boolean);
  } catch (cause) {
    throw new ZerolayerError("invalid_usage", `${flag} ${file}: ${messageOf(cause)}`);
  }
}

/** Throws if the file has none. */
export async function readQuestions(flag: string, file: string): Promise<string[]> {
  const questions = await readLines(flag, file);
  if (questions.length > 0) return questions;
  const message = `${flag} ${file}: There is no question in it. Write one a line.`;
  throw new ZerolayerError("no_questions", message);
}

export function parseShare(text: string): number {
  if (Number(text) > 0 && Number(text) <= 1) return Number(text);
  throw new InvalidArgumentError("Write a number above 0 and at most 1.");
}
