// Structured outputs refuse keywords such as `minimum`. Clients therefore move them to the end of the
// description, and check the answer against them afterwards. Each client has its own spelling:
//
//   Anthropic's SDKs   {minimum: 18, maxLength: 5}
//   The AI SDK         minimum: 18; max length: 5.
//   pydantic-ai        (minimum=18, maxLength=5)

import type { JsonObject } from "@zerolayer/wire/json";

const NUMERIC = /^((exclusive)?(minimum|maximum)|multipleOf|(min|max)(Length|Items|Properties))$/i;
/** These hold a schema or a list, which the SDKs write as JSON or as a Python literal. */
const STRUCTURED = new Set(["enum", "prefixItems", "items", "propertyNames", "patternProperties"]);
const TEXTUAL = new Set(["pattern", "format", "contentMediaType"]);
const PYTHON_CONSTANTS: Record<string, string> = { True: "true", False: "false", None: "null" };
const KEYWORD = /(?:^|[\n{(]|[,;] )(\$?[a-z][a-zA-Z]*(?: [a-z]+)?)(?:: |=)/g;

/** The schema keywords that a description spells out. Prose gives none. */
export function describedConstraints(description: unknown): JsonObject {
  if (typeof description !== "string") return {};
  const keywords = [...description.matchAll(KEYWORD)];
  const constraints: JsonObject = {};
  for (const [at, { 0: whole, 1: spelled = "", index }] of keywords.entries()) {
    const name = spelled.replace(/ (.)/, (_, letter: string) => letter.toUpperCase());
    const end = keywords[at + 1]?.index ?? endOfList(description, keywords);
    const text = description.slice(index + whole.length, end);
    const value = readValue(text);
    if (TEXTUAL.has(name)) {
      constraints[name] = typeof value === "string" ? value : text;
    } else if (name === "const" || (STRUCTURED.has(name) && typeof value === "object")) {
      constraints[name] = value;
    } else if (NUMERIC.test(name) && typeof value === "number") {
      constraints[name] = value;
    }
  }
  return constraints;
}

/** Where the last value ends: before the mark that closes the list, if the list has one. */
function endOfList(description: string, keywords: RegExpExecArray[]): number {
  const opening = keywords.findLast(([whole]) => !/^[,;]/.test(whole))?.[0] ?? "";
  const closing = { "{": "}", "(": ")" }[opening.charAt(0)] ?? (opening.endsWith("=") ? "" : ".");
  return description.length - (description.endsWith(closing) ? closing.length : 0);
}

/** A value is JSON, a Python literal, or bare text. */
function readValue(text: string): unknown {
  const fromPython = text
    .replaceAll("'", '"')
    .replace(/(?<=[ [])(True|False|None)(?=[,}\]])/g, (word) => PYTHON_CONSTANTS[word] as string);
  for (const json of [text, fromPython]) {
    try {
      return JSON.parse(json);
    } catch {
      // The next spelling may fit.
    }
  }
  return text;
}
