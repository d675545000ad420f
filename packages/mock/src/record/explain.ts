// Says where a recording is wrong. Only a bad file loads this: the reader that knows lines is slow,
// and rounds big integers.
import { type Problem, readDocument } from "@zerolayer/validate/document";
import { findSyntaxError } from "@zerolayer/validate/files";
import { messageOf, ZerolayerError } from "@zerolayer/wire";

export function explainProblems(file: string, text: string, problems: Problem[]): Error {
  return readDocument(text, () => undefined, file).error(problems);
}

export function explainUnparsed(file: string, text: string, cause: unknown): Error {
  if ((cause as ZerolayerError).code !== "invalid_json") {
    return new ZerolayerError("invalid_file", `${file}: ${messageOf(cause)}`, { cause });
  }
  const { offset, message } = findSyntaxError(text);
  const lines = text.slice(0, offset).split("\n");
  const place = `${file}:${lines.length}:${(lines.at(-1)?.length ?? 0) + 1}`;
  const advice = "A recording must be plain JSON. Correct it, or record it again.";
  return new ZerolayerError("invalid_file", `${place}: ${message}. ${advice}`, { cause });
}
