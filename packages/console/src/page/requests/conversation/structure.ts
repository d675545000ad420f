// Which parts of a request are drawn on their own. A part is named by its path: the keys and indexes
// that lead to it, joined by dots. The empty path is the whole request.
import { fieldsOf, type JsonObject, listOf } from "@zerolayer/wire/json";
import { displayText, hasFields } from "../values.ts";

/** The fields of a request that are drawn as lists, if they are lists. */
export const LISTS = ["system", "tools", "messages", "requests"] as const;

export function isToolCall({ type }: JsonObject): boolean {
  return typeof type === "string" && type.endsWith("tool_use");
}

export function isToolResult({ type }: JsonObject): boolean {
  return typeof type === "string" && type.endsWith("tool_result");
}

/** The keys under which a block has blocks of its own. */
function innerKeys(block: JsonObject): string[] {
  if (isToolResult(block)) return ["content"];
  const isMedia = block.type === "image" || block.type === "document";
  return isMedia && fieldsOf(block.source).type === "content" ? ["source", "content"] : [];
}

/** Returns the path of the smallest drawn part that holds a finding's `location`. */
export function placeOf(request: unknown, location: unknown[]): string {
  const keys = location.map(String);
  const [field = ""] = keys;
  if (!hasFields(request) || !Object.hasOwn(request, field)) return "";
  if (!LISTS.some((name) => name === field)) return field;

  let value: unknown = request;
  let depth = 0;
  /** Steps to an item of the list under these keys, if the location goes that way. */
  const enter = (listKeys: string[]): boolean => {
    if (listKeys.length === 0 || listKeys.some((key, at) => key !== keys[depth + at])) return false;
    const list = listOf(listKeys.reduce((outer, key) => fieldsOf(outer)[key], value));
    const item = list[Number(keys[depth + listKeys.length])];
    if (item === undefined) return false;
    value = item;
    depth += listKeys.length + 1;
    return true;
  };
  if (!enter([field])) return field;
  if (field === "requests" && keys[2] === "params") {
    const inner = placeOf(fieldsOf(value).params, keys.slice(3));
    if (inner) return `${keys.slice(0, 3).join(".")}.${inner}`;
  }
  let isBlock = field === "system" || (field === "messages" && enter(["content"]));
  while (isBlock) isBlock = enter(innerKeys(fieldsOf(value)));
  return keys.slice(0, depth).join(".");
}

export interface Link {
  path: string;
  /** The name of the tool. */
  name: string;
}

/** Pairs tool calls with their results: from the path of each to the other. Ids may come again. */
export function linkCalls(contents: [path: string, content: unknown][]): Map<string, Link> {
  const links = new Map<string, Link>();
  const calls = new Map<unknown, Link>();
  for (const [base, content] of contents) {
    for (const [at, item] of listOf(content).entries()) {
      const block = fieldsOf(item);
      const path = `${base}.${at}`;
      const call = calls.get(block.tool_use_id);
      if (isToolCall(block) && block.id)
        calls.set(block.id, { path, name: displayText(block.name) });
      else if (call) links.set(path, call).set(call.path, { path, name: call.name });
    }
  }
  return links;
}
