import { ZerolayerError } from "./errors.ts";
import { parseJson, skipString } from "./json.ts";

/** Converting digits takes more than linear time, so their number is bounded. */
const MAX_DIGITS = 4096;

/** As `parseJson`, but an integer that a number would round becomes a bigint. */
export function parseExact(text: string): unknown {
  const rounded = parseJson(text);
  if (!/\d{16}/.test(text)) return rounded;

  // Node 20 shows a reviver no source text, so big integers pass as strings that no input can hold.
  const mark = crypto.randomUUID();
  const token = /"|-?\d[\d.eE+-]*/g;
  let marked = "";
  let copied = 0;
  for (let found = token.exec(text); found; found = token.exec(text)) {
    if (found[0] === '"') token.lastIndex = skipString(text, found.index);
    else if (isBigInteger(found[0])) {
      marked += `${text.slice(copied, found.index)}"${mark}${found[0]}"`;
      copied = token.lastIndex;
    }
  }
  if (copied === 0) return rounded;
  return JSON.parse(marked + text.slice(copied), (_, value: unknown) =>
    typeof value === "string" && value.startsWith(mark) ? BigInt(value.slice(mark.length)) : value,
  );
}

function isBigInteger(literal: string): boolean {
  if (!/^-?\d+$/.test(literal) || Number.isSafeInteger(Number(literal))) return false;
  if (literal.length <= MAX_DIGITS) return true;
  const message = `An integer has more than ${MAX_DIGITS} digits. Send it as a string.`;
  throw new ZerolayerError("integer_too_long", message, { status: 400 });
}

/** As `JSON.stringify`, but a bigint is written as its digits. */
export function stringifyExact(value: unknown): string {
  try {
    return JSON.stringify(value);
  } catch {
    // A replacer is slow, so only values that need one pay for it. Any other failure repeats here.
    const mark = crypto.randomUUID();
    const text = JSON.stringify(value, (_, item: unknown) =>
      typeof item === "bigint" ? mark + item : item,
    );
    return text.replace(new RegExp(`"${mark}(-?\\d+)"`, "g"), "$1");
  }
}
