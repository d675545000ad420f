// What the languages' string functions have in common.

import { bindingOf, lastName } from "../syntax/read.ts";
import type { Expr, Write } from "../syntax/tree.ts";
import { fieldOf, memberOf } from "./members.ts";
import { concat, constant, plainText } from "./text.ts";
import type { Invocation, Part, Ref, Value } from "./value.ts";
import { text, unknown, withCaveat } from "./value.ts";

const READS = /^(join|Join|len|append|print|log)$/;

/** Fills a format string. `field` gives what stands for a match, or nothing if it is not understood. */
export function fill(
  { expr, cx }: Invocation,
  self: Value,
  pattern: RegExp,
  field: (match: RegExpExecArray) => Part | undefined,
): Value[] | undefined {
  if (self.kind !== "text" || self.trimmed) return self.kind === "unknown" ? [self] : undefined;
  const pieces: Part[] = [];
  for (const source of self.parts) {
    if (typeof source !== "string") {
      pieces.push({ ...source, unpatchable: "The value becomes part of a format string." });
      continue;
    }
    let at = 0;
    for (const match of source.matchAll(pattern)) {
      const piece = field(match);
      if (piece === undefined || (typeof piece !== "string" && piece.ref.expr.kind === "spread"))
        return [unknown(expr, `What fills \`${match[0]}\` in the format string is not certain.`)];
      pieces.push(source.slice(at, match.index), piece);
      at = match.index + match[0].length;
    }
    pieces.push(source.slice(at));
  }
  return withCaveat(concat(self.origin, pieces, cx), self.caveat);
}

/** Applies a function that looks at the whole text, so none of it may be a hole. */
export function rewrite(
  { cx, expr }: Invocation,
  given: Ref | undefined,
  change: (text: string) => string | undefined,
): Value[] | undefined {
  return (given ? cx.get(given) : []).map((value) => {
    const before = plainText(value);
    const after = before === undefined ? undefined : change(before);
    if (after !== undefined) return { ...text(value.origin, [after]), caveat: value.caveat };
    const reason =
      "The layout of the result depends on the values that are put into it. Dedent the template before filling it.";
    return unknown(expr, value.kind === "text" ? reason : undefined);
  });
}

export function trim(
  _: Invocation,
  self: Value,
  space: { test(char: string): boolean },
  sides: "both" | "start" | "end",
): Value[] | undefined {
  if (self.kind !== "text") return undefined;
  const cut = self.parts.map((part, index) => {
    if (typeof part !== "string") return part;
    let [start, end] = [0, part.length];
    if (index === 0 && sides !== "end")
      while (start < end && space.test(part.charAt(start))) start++;
    if (index === self.parts.length - 1 && sides !== "start") {
      while (end > start && space.test(part.charAt(end - 1))) end--;
    }
    return part.slice(start, end);
  });
  const { parts } = text(self.origin, cut);
  const edges = [sides !== "end" && parts[0], sides !== "start" && parts.at(-1)];
  if (!edges.some((edge) => typeof edge === "object")) return [{ ...self, parts }];
  // A value at an edge is trimmed as well, which a profile can do only for whitespace at both ends.
  return sides === "both" && space instanceof RegExp
    ? [{ ...self, parts, trimmed: true }]
    : undefined;
}

export function join(
  { expr, cx }: Invocation,
  list: Value,
  separator: string | undefined,
): Value[] | undefined {
  if (list.kind !== "list" || separator === undefined) return undefined;
  // An optional item brings its own separator: after it at the start, and before it elsewhere.
  const firstSure = list.items.findIndex(({ maybe }) => !maybe);
  // A function that is handed a local list may add to it.
  const isList = ({ value, fn }: Write) => fn && value === list.origin;
  const hands = (arg: Expr) => arg.kind === "name" && bindingOf(arg)?.writes.some(isList);
  const helper = list.origin.module.calls.find(
    ({ callee, args }) => args.some(hands) && !READS.test(lastName(callee) ?? ""),
  );
  const items = [...list.items, ...(helper ? [{ expr: helper, maybe: true }] : [])];
  const unpatchable = "Part of the text is there only under a condition.";
  const pieces = items.flatMap((ref, index): Part[] => {
    if (!ref.maybe) return [index > firstSure ? separator : "", { ref }];
    return items[index - 1]?.maybe ? [] : [{ ref, name: "extra", unpatchable }];
  });
  return list.caveat ? undefined : concat(expr, pieces, cx);
}

/** With `patterns`, `$&` and the like mean something in the replacement, as in JavaScript. */
export function replace(
  { cx }: Invocation,
  self: Value,
  [target, ref]: Ref[],
  { count = Number.POSITIVE_INFINITY, patterns = false },
): Value[] | undefined {
  const needle = target && constant(cx, target);
  if (self.kind !== "text" || self.trimmed || !needle || !ref) return undefined;
  const fixed = constant(cx, ref);
  if (patterns && fixed?.includes("$")) return undefined;
  const risky = patterns || self.parts.some((part) => typeof part !== "string");
  const unpatchable =
    "The text is filled by `replace`, which can also change the values put into it.";
  const hole = { ref, name: needle, unpatchable: risky ? unpatchable : undefined };
  let left = count;
  const parts = self.parts.flatMap((part): Part[] => {
    if (typeof part !== "string") return [{ ...part, unpatchable }];
    return part
      .split(needle)
      .flatMap((piece, index) =>
        index === 0 ? [piece] : [left-- > 0 ? (fixed ?? hole) : needle, piece],
      );
  });
  return [{ ...text(self.origin, parts), caveat: self.caveat }];
}

/** The text that one of LangChain's templates is made from. */
export function templateOf({ args, keywords, cx, expr }: Invocation): Value[] {
  const source = args[0] ?? fieldOf(keywords, "template");
  return (source ? cx.get(source) : [unknown(expr)]).flatMap((each) =>
    each.kind === "object" ? memberOf(each, "template", expr, cx) : each,
  );
}
