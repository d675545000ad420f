import { ENFORCED_PARAMS, type TextPart } from "@zerolayer/profiles";
import { ROOT } from "./resolve/files.ts";
import { written } from "./resolve/text.ts";
import type { Hole, Is, Value } from "./resolve/value.ts";
import type { Site } from "./sites/site.ts";
import { codeOf, contains, dottedName, quote, snakeCase } from "./syntax/read.ts";
import type { Expr } from "./syntax/tree.ts";

/** One text, written in one place, however many calls send it. */
export interface Prompt {
  origin: Expr;
  parts: TextPart[];
  trimmed: boolean;
  uses: Use[];
}

export interface Use {
  site: Site;
  /** What gives each param its value at this call. */
  params: Map<string, Hole>;
}

export interface Unresolved {
  origin: Expr;
  reason: string;
  site: Site;
}

const RESERVED = new Set([
  "true",
  "false",
  "nil",
  "null",
  "empty",
  "blank",
  "low_context",
  ...ENFORCED_PARAMS.keys(),
]);

export function promptsOf(sites: Site[]): { prompts: Prompt[]; unresolved: Unresolved[] } {
  const prompts = new Map<string, Prompt>();
  const unresolved = new Map<string, Unresolved>();
  for (const site of sites) {
    for (const value of site.prompts) {
      const { origin } = value;
      const place = `${origin.module.file}:${origin.start}`;
      const reason = whyUnresolved(value);
      if (reason || value.kind !== "text") {
        unresolved.set(place, unresolved.get(place) ?? { origin, reason: reason ?? "", site });
        continue;
      }
      const { parts, params } = withParams(value);
      const key = place + JSON.stringify(parts);
      const prompt = prompts.get(key) ?? {
        origin,
        parts,
        trimmed: value.trimmed === true,
        uses: [],
      };
      if (!prompt.uses.some((use) => use.site === site)) prompt.uses.push({ site, params });
      prompts.set(key, prompt);
    }
  }
  return {
    prompts: [...prompts.values()].sort(byPlace),
    unresolved: [...unresolved.values()].sort(byPlace),
  };
}

function byPlace({ origin: a }: { origin: Expr }, { origin: b }: { origin: Expr }): number {
  if (a.module === b.module) return a.start - b.start;
  return a.module.file < b.module.file ? -1 : 1;
}

function whyUnresolved(value: Value): string | undefined {
  if (value.kind === "unknown") return value.reason;
  const atRunTime = `${quote(value.origin)} is known only at run time.`;
  if (value.kind !== "text") return atRunTime;
  const known = written(value.parts);
  return known.includes(ROOT) || !/\S/.test(known) ? atRunTime : undefined;
}

function withParams(value: Is<"text">): { parts: TextPart[]; params: Map<string, Hole> } {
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
  const base =
    words
      .filter((word) => !/^(self|this)$/.test(word))
      .slice(-4)
      .join("_")
      .slice(0, 50) || "value";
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
