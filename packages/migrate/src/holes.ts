import { ENFORCED_PARAMS, type TextPart } from "@zerolayer/profiles";
import type { Hole, Is } from "./resolve/value.ts";
import { codeOf, contains, dottedName, snakeCase } from "./syntax/read.ts";
import type { Expr } from "./syntax/tree.ts";

const LIQUID_WORDS = ["true", "false", "nil", "null", "empty", "blank"];
const RESERVED = new Set([...LIQUID_WORDS, "low_context", ...ENFORCED_PARAMS.keys()]);

/** Gives a param name to each hole, which is a part of the text known only at run time. */
export function withParams(value: Is<"text">): { parts: TextPart[]; params: Map<string, Hole> } {
  const params = new Map<string, Hole>();
  const parts = value.parts.map((part): TextPart => {
    if (typeof part === "string") return part;
    const base = nameOf(part);
    for (let count = 1; ; count++) {
      const param = count === 1 ? base : `${base}_${count}`;
      const other = params.get(param);
      if (other && !isSame(other, part)) continue;
      params.set(param, other ?? part);
      return { param };
    }
  });
  return { parts, params };
}

/** A variable that is interpolated twice is one param. Two calls may give two results. */
function isSame(a: Hole, b: Hole): boolean {
  const [x, y] = [a.ref.expr, b.ref.expr];
  if (a.format !== b.format || a.ref.frame !== b.ref.frame || a.name !== b.name) return false;
  if (x === y) return true;
  const isPath = /^[\w.]+$/.test(codeOf(x)) && codeOf(x) === codeOf(y) && x.module === y.module;
  const from = Math.min(x.start, y.start);
  const between = { start: from, end: Math.max(x.end, y.end) };
  const root = (expr: Expr): Expr => (expr.kind === "member" ? root(expr.object) : expr);
  const [p, q] = [root(x), root(y)];
  if (!isPath || p.kind !== "name" || q.kind !== "name" || p.scope !== q.scope) return false;
  return !p.scope.bindings.get(p.name)?.writes.some(({ value }) => contains(between, value));
}

function nameOf({ name, ref }: Hole): string {
  const words = snakeCase(name ?? subjectOf(ref.expr)).match(/[a-z][a-z\d]*/g) ?? [];
  const kept = words.filter((word) => !/^(self|this)$/.test(word)).slice(-4);
  const base = kept.join("_").slice(0, 50) || "value";
  return RESERVED.has(base) ? `${base}_text` : base;
}

/** The name that says most about an expression. */
function subjectOf(expr: Expr): string {
  if (expr.kind === "fallback") return subjectOf(expr.value);
  if (expr.kind === "choice" && expr.options.length === 1)
    return subjectOf(expr.options[0] ?? expr);
  if (expr.kind === "name" || expr.kind === "member") return dottedName(expr);
  if (expr.kind !== "call")
    return expr.module.names.find((name) => contains(expr, name))?.name ?? "";
  const { callee, args } = expr;
  const receiver = callee.kind === "member" ? subjectOf(callee.object) : "";
  if (receiver && !/^(JSON|json|strings|strconv|fmt|self|this)$/.test(receiver)) return receiver;
  return args.map(subjectOf).find(Boolean) ?? dottedName(callee);
}
