import { skipString } from "@zerolayer/wire";
import type { Key } from "../shape/fault.ts";
import { childOf } from "../view/item.ts";

/**
 * Writes `repaired` as JSON. Parts that it shares with `parsed` keep their bytes from `text`, since
 * parsing rounds large integers and reorders keys, and either would change a tool's input.
 */
export function stringifyLike(repaired: unknown, parsed: unknown, text: string): string {
  const sources = new Map<unknown, string>();
  const open: { value: unknown; start: number; key: Key }[] = [];
  let lastString = 0;
  for (let at = 0; at < text.length; at++) {
    const char = text[at];
    const top = open.at(-1);
    if (char === '"') {
      lastString = at;
      at = skipString(text, at) - 1;
    } else if (char === "{" || char === "[")
      open.push({
        value: top ? childOf(top.value, top.key) : parsed,
        start: at,
        key: char === "[" ? 0 : "",
      });
    else if (!top) continue;
    else if (char === ":") top.key = JSON.parse(text.slice(lastString, at));
    else if (char === "," && typeof top.key === "number") top.key++;
    else if (char === "}" || char === "]")
      sources.set(open.pop()?.value, text.slice(top.start, at + 1));
  }

  function write(value: unknown): string {
    if (typeof value !== "object" || value === null) return JSON.stringify(value);
    const source = sources.get(value);
    if (source) return source;
    if (Array.isArray(value)) return `[${value.map(write).join(",")}]`;
    const members = Object.entries(value).filter(([, member]) => member !== undefined);
    return `{${members.map(([key, member]) => `${JSON.stringify(key)}:${write(member)}`).join(",")}}`;
  }
  return write(repaired);
}
