import type { FrontMatter } from "@zerolayer/schema/profiles";
import { stringify } from "yaml";

/** Text that is taken literally, or the place of a param's value. */
export type TextPart = string | { param: string };

/**
 * Writes a profile's file. Its body renders to exactly the parts, whatever they hold, and still
 * does after an editor or Git has changed the file's line endings or its last newline.
 */
export function formatProfile(frontMatter: FrontMatter, parts: readonly TextPart[]): string {
  const present = parts.filter((part) => part !== "");
  const [first = "", last = ""] = [present[0], present.at(-1)];
  const trimSafe =
    typeof first === "string" &&
    typeof last === "string" &&
    first === first.trimStart() &&
    last === last.trimEnd();
  const body = present.map((part, index) => {
    if (typeof part !== "string") return `{{ ${part.param} }}`;
    const kept = index === present.length - 1 ? part.trimEnd() : part;
    const space = part.slice(kept.length);
    return kept.replace(FRAGILE, literal) + (space && literal(space));
  });
  const head = {
    ...frontMatter,
    whitespace: frontMatter.whitespace ?? (trimSafe ? undefined : "keep"),
  };
  return `---\n${stringify(head, { lineWidth: 0 })}---\n${body.join("")}\n`;
}

/**
 * What Liquid would read as syntax, and what a text file does not keep: a carriage return, a NUL
 * and half a surrogate pair. A brace before an escape goes into it, or the two would make `{{{`.
 */
const FRAGILE = /\{{2,}[%\r\0\p{Cs}]?|\{%|\{$|\{?[\r\0\p{Cs}]/gu;

function literal(text: string): string {
  return `{{ ${JSON.stringify(text)} }}`;
}
