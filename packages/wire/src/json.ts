import { messageOf, ZerolayerError } from "./errors.ts";
import { MAX_DEPTH, nestedTooDeep } from "./limits.ts";

export type JsonObject = Record<string, unknown>;

export function isObject(value: unknown): value is JsonObject {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** Sets a key as `JSON.parse` would, so that `__proto__` is a key like any other. */
export function setKey(target: JsonObject, key: string, value: unknown): void {
  if (key !== "__proto__") target[key] = value;
  else
    Object.defineProperty(target, key, {
      value,
      writable: true,
      enumerable: true,
      configurable: true,
    });
}

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Decodes UTF-8, less any byte order mark. */
export function decodeText(bytes: Uint8Array): string {
  try {
    return utf8.decode(bytes);
  } catch (cause) {
    const message = "The text is not valid UTF-8. Save or send it as UTF-8.";
    throw new ZerolayerError("invalid_utf8", message, { status: 400, cause });
  }
}

/** `JSON.parse` for text from outside: within the depth limit, and with an error fit for a 400. */
export function parseJson(text: string, { depthChecked = false } = {}): unknown {
  if (!depthChecked && isTooDeep(text)) throw nestedTooDeep();
  try {
    return JSON.parse(text);
  } catch (cause) {
    const message = `The request body is not valid JSON: ${messageOf(cause)}`;
    throw new ZerolayerError("invalid_json", message, { status: 400, cause });
  }
}

const QUOTE = 0x22;
const BACKSLASH = 0x5c;

/** The index just past the string whose opening quote is at `start`. */
export function skipString(text: string, start: number): number {
  for (let end = text.indexOf('"', start + 1); end !== -1; end = text.indexOf('"', end + 1)) {
    let before = end - 1;
    while (text.charCodeAt(before) === BACKSLASH) before--;
    if ((end - before) % 2 === 1) return end + 1;
  }
  return text.length;
}

/** Looks before parsing, since a body of nothing but `[` takes gigabytes to parse. */
function isTooDeep(text: string): boolean {
  if (text.length <= MAX_DEPTH) return false;
  let depth = 0;
  for (let at = 0; at < text.length; ) {
    const char = text.charCodeAt(at);
    at = char === QUOTE ? skipString(text, at) : at + 1;
    // Setting one bit turns `[` and `]` into `{` and `}`.
    const bracket = char | 0x20;
    if (bracket === 0x7d) depth--;
    else if (bracket === 0x7b && ++depth > MAX_DEPTH) return true;
  }
  return false;
}
