import stringWidth from "string-width";
import type { Place } from "./source.ts";

/** How many columns of a long line are shown: before the place, and from it on. */
const BEFORE = 36;
const AFTER = 56;

/** Escapes what could move the cursor, colour the terminal, or reorder or break the line. */
export function harmless(text: string): string {
  return text.replace(
    /[\p{Cc}\p{Cs}\p{Zl}\p{Zp}\p{Bidi_Control}]/gu,
    (char) => `\\u${char.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );
}

/** A line's excerpt, and the marks that go beneath it. Only the excerpt is read. */
export function frameOf({ text, column, length }: Place): { code: string; marks: string } {
  const at = column - 1;
  // Reading a little more than fits keeps half a surrogate pair from being shown.
  const earlier = [...text.slice(Math.max(0, at - BEFORE - 2), at)].reverse();
  const before = fitting(earlier, BEFORE).reverse().join("");
  const after = fitting([...text.slice(at, at + AFTER + 2)], AFTER).join("");
  const head = (before.length < at ? "…" : "") + show(before);
  const tail = at + after.length < text.length ? "…" : "";
  const marks = "^".repeat(Math.max(1, widthOf(show(after.slice(0, Math.max(0, length))))));
  return { code: head + show(after) + tail, marks: " ".repeat(widthOf(head)) + marks };
}

function show(text: string): string {
  return harmless(text.replaceAll("\t", "  "));
}

const PLAIN = /^[ -~…]*$/;

function widthOf(text: string): number {
  return PLAIN.test(text) ? text.length : stringWidth(text);
}

/** The first characters, up to a width. Any beyond ASCII is reckoned wide, which is quick. */
function fitting(chars: string[], width: number): string[] {
  let used = 0;
  const end = chars.findIndex((char) => {
    used += char >= " " && char <= "~" ? 1 : Math.max(2, show(char).length);
    return used > width;
  });
  return end === -1 ? chars : chars.slice(0, end);
}
