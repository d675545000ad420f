import type { Example } from "./rule.ts";

const LINE = 90;
const MAX_STRING = 160;
const MAX_MEMBERS = 6;
const MAX_LEVELS = 12;

/** An example's request as JSON to read: short values on one line, and huge ones cut with `…`. */
export function formatExample({ request }: Example): string {
  return format(request, "");
}

function format(value: unknown, indent: string): string {
  if (typeof value === "string" && value.length > MAX_STRING)
    return JSON.stringify(`${value.slice(0, 24)}… (${value.length} characters)`);
  if (typeof value !== "object" || value === null) return JSON.stringify(value);
  if (indent.length > 2 * MAX_LEVELS) return '"…"';

  const inner = `${indent}  `;
  const members = Array.isArray(value)
    ? abridge(value).map((member) => format(member, inner))
    : Object.entries(value)
        .filter(([, member]) => member !== undefined)
        .map(([key, member]) => `${JSON.stringify(key)}: ${format(member, inner)}`);
  const [open, close] = Array.isArray(value) ? "[]" : "{}";
  const line = `${open}${members.join(", ")}${close}`;
  if (indent.length + line.length <= LINE && !line.includes("\n")) return line;
  return `${open}\n${inner}${members.join(`,\n${inner}`)}\n${indent}${close}`;
}

function abridge(list: unknown[]): unknown[] {
  return list.length > MAX_MEMBERS ? [list[0], `… (${list.length - 2} more)`, list.at(-1)] : list;
}
