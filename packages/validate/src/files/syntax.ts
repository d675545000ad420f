import { messageOf } from "@zerolayer/wire";
import { firstWhere } from "./source.ts";

/** Where and why `JSON.parse` refuses a text. */
export function findSyntaxError(text: string): { offset: number; message: string } {
  const body = text.trimEnd();
  const complaint = complaintOf(body) || complaintOf(text);
  const [, cause, position] = /^([^"]*?)(?: in JSON)? at position (\d+)/.exec(complaint) ?? [];
  if (cause) return { offset: Number(position), message: cause };
  if (complaint.startsWith("Unexpected end"))
    return { offset: body.length, message: "It ends too early" };
  // V8 gives no position for a stray character. It is the last of the shortest prefix that has one.
  const offset = firstWhere(body.length, (at) =>
    complaintOf(body.slice(0, at + 1)).startsWith("Unexpected token"),
  );
  const [char] = text.slice(offset, offset + 2);
  return { offset, message: `Unexpected character ${JSON.stringify(char)}` };
}

function complaintOf(text: string): string {
  try {
    JSON.parse(text);
    return "";
  } catch (error) {
    return messageOf(error);
  }
}
