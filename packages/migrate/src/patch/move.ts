// A prompt's interpolations may be written far from the call, in a function that builds the text. The
// patch needs code that gives the same values at the call. So each name in an interpolation is either
// kept, if it means the same there, or replaced by what the builder's caller passed for it.

import { posix } from "node:path";
import { fieldOf } from "../resolve/members.ts";
import { frameOf } from "../resolve/params.ts";
import type { Frame, Ref } from "../resolve/value.ts";
import { bindingOf, codeOf, contains, lastName, lookUp, stringOf } from "../syntax/read.ts";
import type { Binding, Expr, Of, Span, Write } from "../syntax/tree.ts";

/** The call at which an interpolated expression is to be written. */
export interface Destination {
  call: Of<"call">;
  /** The code that the patch replaces, if it is evaluated just where the new code will be. */
  replaced?: Span;
  /** The variables that the new code uses are added to this set. */
  used: Set<Binding>;
}

/** Calls that can be made a second time, or a little later, with the same result. */
const PURE =
  /^(stringify|dumps|join|Join|map|filter|slice|trim|strip|toFixed|toString|to(Upper|Lower)Case|To(Upper|Lower)|upper|lower|title|capitalize|String|Number|str|int|len|round|Itoa|TrimSpace|Sprintf|format|strftime|isoformat|to(ISO|Locale\w*)String)$/;
/** Code that makes an iterator. The old code may stay, and then a second reading would be empty. */
const ITERATOR =
  /^\(.*\bfor\b.*\)$|^(map|filter|zip|iter|enumerate|reversed|open|(csv|itertools)\.\w+)\(|\.(iterdir|r?glob|finditer|matchAll|entries|keys|values)\([^()]*\)$/s;

function isPure({ callee, args }: Of<"call">): boolean {
  // `get` with a word for its key reads a map. With anything else, it may fetch or dequeue.
  if (lastName(callee) === "get") return /^\w+$/.test(stringOf(args[0]) ?? "");
  return PURE.test(lastName(callee) ?? "");
}

/** Code that gives an expression's value at the destination, or undefined if none is sure to. */
export function moved(ref: Ref, to: Destination, whole = true): string | undefined {
  const { expr, frame } = ref;
  const { module } = expr;
  const names = module.names.filter((name) => contains(expr, name));
  const isInPlace =
    !frame && module === to.call.module && to.replaced !== undefined && contains(to.replaced, expr);
  if (!isInPlace || !whole) {
    const calls = module.calls.filter((call) => contains(expr, call));
    if (!calls.every(isPure)) return undefined;
    const bare = codeOf(expr).replace(/"[^"{\n]*"|'[^'{\n]*'/g, "");
    if (/\b(await|yield)\b|\+\+|--|:=/.test(bare)) return undefined;
    if (!isInPlace && /\b(this|super|arguments)\b/.test(bare)) return undefined;
  }
  let code = "";
  let done = expr.start;
  for (const name of names.sort((a, b) => a.start - b.start)) {
    const replacement = nameAt(name, ref, to);
    if (replacement === undefined || (name.shorthand && replacement !== name.name))
      return undefined;
    code += module.source.slice(done, name.start) + replacement;
    done = name.end;
  }
  return code + module.source.slice(done, expr.end);
}

function nameAt(name: Of<"name">, { expr, frame }: Ref, to: Destination): string | undefined {
  const binding = bindingOf(name);
  const [first, ...later] = binding?.writes ?? [];
  // The parameter of a lambda within the expression.
  if (first && contains(expr, first.value)) return name.name;
  const fn = binding?.scope.fn;
  const inner = fn && frameOf(fn, frame);
  if (inner) {
    const code = first && later.length === 0 ? localAt(first.value, inner, to) : undefined;
    return code === undefined || /^[\w$.]+$/.test(code) ? code : `(${code})`;
  }
  const there = lookUp(name.name, to.call.scope, to.call.start);
  if (there) to.used.add(there);
  if (name.module !== to.call.module)
    return meansTheSame(name, binding, there, to) ? name.name : undefined;
  const { scope, start, loop } = to.call;
  // In a loop, code after the call runs before the next iteration's call.
  const mayIntervene = ({ at, fn }: Pick<Write, "at" | "fn">): boolean =>
    fn !== name.scope.fn || fn !== scope.fn || (at > name.start && at <= (loop?.end ?? start));
  const isOwn = to.replaced && contains(to.replaced, name);
  const isIterator = binding?.writes.some(({ value }) => ITERATOR.test(codeOf(value)));
  const mayDiffer = isIterator || [...later, ...methodCallsOn(name)].some(mayIntervene);
  return there === binding && (isOwn || !mayDiffer) ? name.name : undefined;
}

/** The calls that may change what is read at `name`, as `cart.add(…)` does to `cart.size`. */
function methodCallsOn(name: Of<"name">): Pick<Write, "at" | "fn">[] {
  return name.module.calls.flatMap((call) => {
    const receiver = call.callee.kind === "member" && !isPure(call) && codeOf(call.callee.object);
    const isRead = receiver && name.module.source.startsWith(receiver, name.start);
    const isSame = isRead && lookUp(name.name, call.scope, call.start) === bindingOf(name);
    return isSame && receiver.startsWith(name.name) ? { at: call.end, fn: call.scope.fn } : [];
  });
}

/** Whether a name from another file is the same library or built-in in both. */
function meansTheSame(
  name: Of<"name">,
  here: Binding | undefined,
  there: Binding | undefined,
  to: Destination,
): boolean {
  const [a, b] = [here?.writes[0]?.value, there?.writes[0]?.value];
  if (a?.kind === "import" && b?.kind === "import")
    return a.from === b.from && a.name === b.name && !a.from.startsWith(".");
  const sameFolder = posix.dirname(name.module.file) === posix.dirname(to.call.module.file);
  const isBuiltIn = !here && !there && name.module.stars.length === 0;
  return isBuiltIn && (name.module.language !== "go" || sameFolder);
}

/** A parameter or a local of a function that builds the prompt, in terms of what its caller passed. */
function localAt(value: Expr, frame: Frame, to: Destination): string | undefined {
  const argument = (param: Of<"param">): Ref | undefined => {
    const ref = frame.call.args[param.index] ?? fieldOf(frame.call.keywords, param.name);
    // In JavaScript, the default also stands in for an argument that is `undefined`.
    const mayDefault = param.fallback && param.module.language === "javascript";
    const isSpread = frame.call.args.some(({ expr }) => expr.kind === "spread");
    return mayDefault || isSpread ? undefined : ref;
  };
  if (value.kind === "param") {
    const ref = argument(value);
    return ref && moved(ref, to, false);
  }
  if (value.kind === "member" && value.object.kind === "param") {
    const [ref, key] = [argument(value.object), stringOf(value.key)];
    if (!ref || key === undefined) return undefined;
    if (ref.expr.kind === "name") return moved(ref, to, false)?.concat(`.${key}`);
    const entries = ref.expr.kind === "object" ? ref.expr.entries : [];
    const entry = entries.findLast((each) => each.key === key || !each.key);
    return entry?.key ? moved({ ...ref, expr: entry.value }, to, false) : undefined;
  }
  // Other patterns, and a loop's variable, have no code of their own.
  const isPath =
    value.kind === "member" && value.object.start === value.start && value.object.end < value.end;
  const hasKey = isPath && value.key.kind === "literal" && value.key.value !== null;
  const isWritten = hasKey || /^(call|name|template|operator|choice)$/.test(value.kind);
  return isWritten ? moved({ expr: value, frame }, to, false) : undefined;
}
