import { createTwoFilesPatch, FILE_HEADERS_ONLY } from "diff";
import type { Located, Module, Span } from "../syntax/tree.ts";

export interface Edit extends Span {
  text: string;
}

export function insertion(at: number, text: string): Edit {
  return { start: at, end: at, text };
}

/** The whitespace that separates items here: a new line with the same indent, or a space. */
export function gapBefore({ module: { source }, start }: Located): string {
  const lineStart = source.lastIndexOf("\n", start) + 1;
  const indent = source.slice(lineStart, start);
  const newline = source[lineStart - 2] === "\r" ? "\r\n" : "\n";
  return /^[ \t]*$/.test(indent) ? newline + indent : " ";
}

/** Deletes a statement or an item, with its separator, and its lines if it has them to itself. */
export function deletion(source: string, { start, end }: Span): Edit {
  const lineStart = source.lastIndexOf("\n", start) + 1;
  const before = source.slice(lineStart, start);
  const [after = "", separator, lineEnd] =
    /^[ \t]*([,;])?[ \t]*(\r?\n|$)?/.exec(source.slice(end)) ?? [];
  if (/^[ \t]*$/.test(before) && lineEnd !== undefined) {
    const above = source.slice(Math.max(lineStart - 3, 0), lineStart);
    const followsBlank = /(^|\n\r?\n|[{:]\r?\n)$/.test(above);
    const blank = followsBlank ? (/^\r?\n/.exec(source.slice(end + after.length))?.[0] ?? "") : "";
    return { start: lineStart, end: end + after.length + blank.length, text: "" };
  }
  if (separator) return { start, end: end + after.length - (lineEnd?.length ?? 0), text: "" };
  return { start: start - (/,[ \t]*$/.exec(before)?.[0].length ?? 0), end, text: "" };
}

/**
 * A plain unified diff. `git apply` reads its paths from the working directory, whereas with Git's
 * own header it would silently skip them wherever the scanned folder is not the repository's root.
 */
export function diffOf({ file, source }: Module, edits: Edit[]): string {
  let result = "";
  let done = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start || a.end - b.end)) {
    result += source.slice(done, Math.max(start, done)) + text;
    done = Math.max(done, end);
  }
  const options = { headerOptions: FILE_HEADERS_ONLY, context: 3 };
  result += source.slice(done);
  const [before, after] = [`a/${file}`, `b/${file}`];
  return createTwoFilesPatch(before, after, source, result, undefined, undefined, options);
}
