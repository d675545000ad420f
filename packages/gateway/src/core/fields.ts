// A body is unchecked JSON. These read it without assuming its shape, which the upstream judges.

import { freeJsonFields } from "@zerolayer/schema";
import { isObject, type JsonObject, objectsIn } from "@zerolayer/wire/json";
import { type JsonDocument, ROOT, type Token } from "@zerolayer/wire/json/document";

/** The `server_name` under which a caller sees the calls of gateway tools. */
export const SERVER_NAME = "zerolayer";

/** The code of a request that its budget cannot start, and the stop reason of one that runs out. */
export const CONTEXT_EXHAUSTED = "context_exhausted";

/** For an upstream that does not insist on `max_tokens`. */
const ASSUMED_MAX_TOKENS = 4096;

export function modelOf(body: JsonDocument): string {
  const model = body.get("model");
  return typeof model === "string" ? model : "";
}

/** The most output that a request can draw from its own model. */
export function ownMaxOutputOf(body: JsonDocument): number {
  return capOf(body.get("max_tokens")) ?? ASSUMED_MAX_TOKENS;
}

/** The most output that a request can draw, from its own model or a fallback. */
export function maxOutputOf(body: JsonDocument): number {
  const own = ownMaxOutputOf(body);
  const caps = objectsIn(body.get("fallbacks")).map(({ max_tokens }) => capOf(max_tokens) ?? 0);
  return caps.reduce((most, cap) => Math.max(most, cap), own);
}

/** A lax upstream takes `"1000"` for a number. */
function capOf(maxTokens: unknown): number | undefined {
  const cap = typeof maxTokens === "string" ? Number(maxTokens) : maxTokens;
  return typeof cap === "number" && cap >= 0 ? Math.ceil(cap) : undefined;
}

export function isSet(value: unknown): boolean {
  return value !== undefined && value !== null;
}

export function isGatewayToolCall(block: unknown): block is JsonObject {
  return isObject(block) && block.type === "mcp_tool_use" && block.server_name === SERVER_NAME;
}

/** Whether any key or any string in the body, as it came, is this word. Nothing is parsed. */
export function mentions(body: JsonDocument, word: string): boolean {
  return body.outline.find(word).length > 0;
}

/** One occurrence of a field in a body. */
export interface Field {
  /** The top-level field that it stands in, which may be itself. */
  section: string;
  /** 1 for a top-level field, and one more for each object or array around it. */
  depth: number;
  value: Token;
}

/**
 * Finds a field at any depth of the body as it came, without parsing. A repeated key is found each
 * time. Free JSON, such as a tool's input, is passed over, since its keys are the caller's own.
 */
export function findFields({ outline }: Pick<JsonDocument, "outline">, name: string): Field[] {
  const hits = outline.find(name);
  if (hits.length === 0) return [];
  const found: Field[] = [];
  let next = 0;
  // Tokens are in the order of the text, so a value that holds no hit is skipped as a whole.
  const holdsHit = (value: Token): boolean => {
    while (next < hits.length && (hits[next] as Token) < value) next++;
    return next < hits.length && outline.startOf(hits[next] as Token) < outline.endOf(value);
  };
  const visit = (holder: Token, depth: number, top?: Token): void => {
    const isObject = outline.kindOf(holder) === "object";
    for (const child of outline.childrenOf(holder)) {
      const value = isObject ? outline.valueAt(child) : child;
      const section = top ?? child;
      if (isObject && outline.is(child, name)) {
        found.push({ section: String(outline.parse(section)), depth, value });
      }
      if (!holdsHit(value)) continue;
      const isFree = isObject && depth > 1 && freeJsonFields.some((key) => outline.is(child, key));
      if (!isFree) visit(value, depth + 1, section);
    }
  };
  visit(ROOT, 1);
  return found;
}

/** The value of each `file_id` in a body. It looks at any depth, since blocks may be new to us. */
export function fileIdsIn(body: JsonDocument): unknown[] {
  return findFields(body, "file_id")
    .map(({ value }) => body.outline.parse(value))
    .filter(isSet);
}

/** Whether a value could be the id of a file or a batch. Such an id is safe in a path. */
export function isObjectId(id: unknown): id is string {
  return typeof id === "string" && /^[\w-]{1,128}$/.test(id);
}
