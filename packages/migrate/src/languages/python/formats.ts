import { fieldOf } from "../../resolve/members.ts";
import { fill } from "../../resolve/strings.ts";

import type { Method, Ref } from "../../resolve/value.ts";

/** A field of `str.format`, or a doubled brace. */
export const FORMAT_FIELD = /\{\{|\}\}|\{(\w*)((?:![rsa])?(?::[^{}]*)?)\}|[{}]/g;

export const format: Method = (call, self) => {
  let next = 0;
  return fill(call, self, FORMAT_FIELD, ([whole, name, spec]) => {
    if (name === undefined) return whole.length === 2 ? whole[0] : undefined;
    const ref = /^\d*$/.test(name)
      ? call.args[name ? Number(name) : next++]
      : fieldOf(call.keywords, name);
    return (
      ref && {
        ref,
        name: /^\D/.test(name) ? name : undefined,
        format: spec ? `{${spec}}` : undefined,
      }
    );
  });
};

export const percent: Method = (call, self) => {
  const [right] = call.args;
  const [given] = right ? call.cx.local.get(right) : [];
  const isTuple = given?.kind === "list" && given.origin.module.source[given.origin.start] !== "[";
  const values: (Ref | undefined)[] = isTuple ? [...given.items] : [right];
  const result = fill(
    call,
    self,
    /%(?:\((\w+)\))?([-+ #0]*\d*(?:\.\d+)?[a-zA-Z%])?/g,
    ([, name, spec]) => {
      if (spec === "%" || spec === undefined) return spec;
      const ref = name ? fieldOf(given, name) : values.shift();
      return ref && { ref, name, format: `%${spec}` };
    },
  );
  return isTuple && values.length > 0 ? undefined : result;
};

/** `string.Template`. */
export const substitute: Method = (call, self) =>
  fill(call, self, /\$(?:\$|(\w+)|\{(\w+)\})/g, ([, bare, braced]) => {
    const name = bare ?? braced;
    const ref = name && fieldOf(call.keywords, name);
    return name ? (ref ? { ref, name, format: "%s" } : undefined) : "$";
  });

/** `textwrap.dedent`. */
export function dedent(text: string): string {
  const lines = text.split("\n").map((line) => (/^[ \t]+$/.test(line) ? "" : line));
  let margin: string | undefined;
  for (const line of lines.filter(Boolean)) {
    margin ??= /^[ \t]*/.exec(line)?.[0] ?? "";
    while (!line.startsWith(margin)) margin = margin.slice(0, -1);
  }
  return lines.map((line) => line.slice(margin?.length)).join("\n");
}

/** `inspect.cleandoc`, for text without tabs. */
export function cleandoc(text: string): string | undefined {
  if (text.includes("\t")) return undefined;
  const [first = "", ...rest] = text.split("\n");
  const indents = rest.map((line) => line.search(/\S/)).filter((indent) => indent >= 0);
  const margin = indents.length > 0 ? Math.min(...indents) : 0;
  const lines = [first.trimStart(), ...rest.map((line) => line.slice(margin))];
  return lines.slice(lines.findIndex(Boolean), lines.findLastIndex(Boolean) + 1).join("\n");
}
