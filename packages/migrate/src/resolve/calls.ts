import { resultAt, stringOf } from "../syntax/read.ts";
import type { Fn, Of } from "../syntax/tree.ts";
import { keyOf } from "./identity.ts";
import { memberOf } from "./members.ts";
import type { Context, Frame, Invocation, Is, Value } from "./value.ts";
import { isEmpty, ownEntry, unknown, withCaveat } from "./value.ts";

export function callOf(expr: Of<"call">, cx: Context): Invocation {
  const [keywords] = expr.keywords ? cx.of(expr.keywords) : [];
  const args = expr.args.map((arg) => ({ expr: arg, frame: cx.frame }));
  return { expr, args, cx, keywords: keywords?.kind === "object" ? keywords : undefined };
}

export function resultOf(expr: Of<"call">, cx: Context): Value[] {
  const call = callOf(expr, cx);
  const { callee } = expr;
  const key = callee.kind === "member" ? stringOf(callee.key) : undefined;
  const method = ownEntry(cx.code.languageOf(expr.module).library.methods, key ?? "");
  if (callee.kind !== "member" || !method) {
    // Searching for callers is slow, so it is done only if the callee is otherwise unknown.
    const local = cx.local.of(callee);
    const callees = local.every(({ kind }) => kind === "unknown") ? cx.of(callee) : local;
    const results = callees.flatMap((each) => invoke(each, call));
    return withCaveat(results, callees === local ? undefined : callees[0]?.caveat);
  }
  return cx.of(callee.object).flatMap((self) => {
    if (isEmpty(self) && self.kind !== "text") return [self];
    const isOwn = self.kind === "class" || self.kind === "module" || self.kind === "external";
    const results = isOwn ? undefined : method(call, self);
    return results
      ? withCaveat(results, self.caveat)
      : memberOf(self, key, callee, cx).flatMap((each) => invoke(each, call));
  });
}

const frames = new WeakMap<Fn, Map<string, Frame>>();

/** The same call in the same frame gives the same object, so that its results can be cached. */
function frameFor({ fn, frame: outer }: Is<"function">, call: Invocation): Frame {
  const { expr, cx } = call;
  const key = keyOf([expr.module, expr.start, expr.end, cx.frame, outer]);
  const known = frames.get(fn) ?? new Map<string, Frame>();
  const frame = known.get(key) ?? { fn, call, caller: cx.frame, outer };
  frames.set(fn, known.set(key, frame));
  return frame;
}

function invoke(callee: Value, call: Invocation): Value[] {
  const { expr, cx } = call;
  const result = (expr.kind === "call" && expr.result) || 0;
  if (result > 0 && callee.kind !== "function") return [unknown(expr)];

  if (callee.kind === "class") return [{ ...callee, self: false }];
  if (callee.kind === "external") {
    const builtin = ownEntry(cx.code.languageOf(expr.module).library.functions, callee.path);
    return builtin?.(call) ?? [{ kind: "external", origin: expr, path: `${callee.path}()`, call }];
  }
  if (callee.kind !== "function" || callee.fn.returns.length === 0) return [unknown(expr)];
  for (let caller = cx.frame; caller; caller = caller.caller)
    if (caller.fn === callee.fn) return [unknown(expr)];
  const frame = frameFor(callee, call);
  return callee.fn.returns.flatMap((results) => {
    const value = resultAt(results, result);
    return value ? cx.get({ expr: value, frame }) : unknown(expr);
  });
}
