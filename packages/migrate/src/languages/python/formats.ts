import { fieldOf } from "../../resolve/members.ts";
import { fill, templateOf } from "../../resolve/strings.ts";
import { type Builtin, type Method, type Ref, unknown } from "../../resolve/value.ts";

/** A field of `str.format`, or a doubled brace. */
const FORMAT_FIELD =
  /\{\{|\}\}|\{([\p{L}\w]*)((?:\.\w+|\[\w+\])*)((?:![rsa])?(?::[^{}]*)?)\}|[{}]/gu;

const PERCENT_FIELD = /%(?:\((\w+)\))?([-+ #0]*\d*(?:\.\d+)?[a-zA-Z%])?/g;

export const format: Method = (call, self) => {
  let next = 0;
  return fill(call, self, FORMAT_FIELD, ([whole, name, path, spec]) => {
    if (name === undefined) return whole.length === 2 ? whole[0] : undefined;
    const ref = /^\d*$/.test(name)
      ? call.args[name ? Number(name) : next++]
      : fieldOf(call.keywords, name);
    const isSpread = !ref && /^\D/.test(name) && call.keywords?.properties.some(({ key }) => !key);
    if (isSpread || (ref && path)) {
      const unpatchable = `\`${whole}\` has no argument of its own in \`format\`.`;
      return { ref: { expr: { ...call.expr, kind: "unknown" } }, name: name + path, unpatchable };
    }
    const format = spec ? `{${spec}}` : undefined;
    return ref && { ref, name: /^\D/.test(name) ? name : undefined, format };
  });
};

/** `format` of LangChain's `PromptTemplate`, which by default works like `str.format`. */
export const formatTemplate: Builtin = (call) => {
  const { expr, cx } = call;
  if (expr.kind !== "call" || expr.callee.kind !== "member") return undefined;
  return cx.of(expr.callee.object).flatMap((made) => {
    if (made.kind !== "external" || !made.call || fieldOf(made.call.keywords, "template_format"))
      return unknown(expr);
    return templateOf(made.call).flatMap((each) => format(call, each) ?? unknown(expr));
  });
};

export const percent: Method = (call, self) => {
  const [right] = call.args;
  const [given] = right ? call.cx.local.get(right) : [];
  const isTuple = given?.kind === "list" && given.origin.module.source[given.origin.start] !== "[";
  const values: (Ref | undefined)[] = isTuple ? [...given.items] : [right];
  const result = fill(call, self, PERCENT_FIELD, ([, name, spec]) => {
    if (spec === "%" || spec === undefined) return spec;
    const ref = name ? fieldOf(given, name) : values.shift();
    return ref && { ref, name, format: `%${spec}` };
  });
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
