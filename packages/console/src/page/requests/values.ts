// Reading the values of a request, which may have any shape if it was refused.
import { isObject, type JsonObject } from "@zerolayer/wire/json";
import { isKeptNumber, keepDigits } from "../shell/json.ts";

/** Deeper JSON is shown as text, as drawing it would overflow the stack. */
const MAX_DEPTH = 200;

/** A string as it is, and anything else as JSON. */
export function displayText(value: unknown): string {
  return typeof value === "string" ? value : (JSON.stringify(value) ?? "");
}

/** Whether a value was written as a JSON object. */
export function hasFields(value: unknown): value is JsonObject {
  return isObject(value) && !isKeptNumber(value);
}

/** The fields of an object that are not among `keys`. */
export function fieldsBesides(object: JsonObject, keys: unknown[]): [string, unknown][] {
  return Object.entries(object).filter(([key]) => !keys.includes(key));
}

function nestsWithin(value: unknown, depth: number): boolean {
  if (typeof value !== "object" || value === null) return true;
  return depth > 0 && Object.values(value).every((item) => nestsWithin(item, depth - 1));
}

/** Parses a body, whose numbers keep their spelling. Returns undefined for what is not JSON. */
export function parseBody(text = ""): unknown {
  try {
    const value: unknown = JSON.parse(text, /\d{16}|\d[.eE]/.test(text) ? keepDigits : undefined);
    return nestsWithin(value, MAX_DEPTH) ? value : undefined;
  } catch {
    return undefined;
  }
}
