// Finds a parameter's values. While a known call is being followed (a frame), they are those of its
// argument. Otherwise the project is searched for callers, and each caller's argument counts.
import { bindingOf, lastName } from "../syntax/read.ts";
import type { Fn, Module, Of, Write } from "../syntax/tree.ts";
import { callOf } from "./calls.ts";
import { subclassesOf } from "./classes.ts";
import { memberOf } from "./members.ts";
import type { Context, Frame, Value } from "./value.ts";
import { isEmpty, nullValue, unknown, withCaveat } from "./value.ts";

export function frameOf(fn: Fn, from: Frame | undefined): Frame | undefined {
  return !from || from.fn === fn ? from : frameOf(fn, from.outer);
}

export function paramOf(param: Of<"param">, cx: Context): Value[] {
  const frame = frameOf(param.fn, cx.frame);
  if (frame) return argumentOf(param, frame.call, cx);
  if (!cx.followsCallers) return [unknown(param)];
  const callers = callersOf(param, cx);
  const values = callers.flatMap((expr) => argumentOf(param, callOf(expr, cx), cx));
  const caveat = `It arrives through the parameter \`${param.name.replace(/\s+/g, " ")}\` of \`${param.fn.name}\`.`;
  if (callers.some(({ scope }) => scope.fn !== param.fn)) return withCaveat(values, caveat);
  const reason = `It is a parameter of ${param.fn.name ? `\`${param.fn.name}\`` : "a callback"}, and no caller was found.`;
  const fallback = param.fallback ? cx.of(param.fallback).filter((value) => !isEmpty(value)) : [];
  const others = fallback.length > 0 ? fallback : [unknown(param, reason)];
  return withCaveat([...values, ...others], caveat);
}

function argumentOf(param: Of<"param">, { args, keywords }: Frame["call"], cx: Context): Value[] {
  if (param.rest) return [keywords ?? nullValue(param)];
  const spread = args.slice(0, param.index + 1).find(({ expr }) => expr.kind === "spread");
  if (spread) return [unknown(spread.expr)];
  const given = args[param.index];
  const named = keywords && !given ? memberOf(keywords, param.name, param, cx) : undefined;
  const values = given ? cx.get(given) : (named ?? [nullValue(param)]);
  const { fallback } = param;
  return values.flatMap((value) =>
    fallback && value.kind === "scalar" && isEmpty(value) ? cx.of(fallback) : value,
  );
}

function callersOf({ fn, module }: Of<"param">, cx: Context): Of<"call">[] {
  if (!fn.name) return [];
  // A subclass with no constructor of its own is built by this one.
  const subclasses = fn.role === "constructor" ? subclassesOf(module, fn.name, cx) : [];
  const targets = [
    ...[fn.name, ...aliasesOf(fn.name, module)].map((name) => ({ module, name })),
    ...subclasses.filter((subclass) => !hasConstructor(subclass.module, subclass.name)),
  ];
  return targets.flatMap((target) => {
    const { name } = target;
    const called = new RegExp(`(?<![\\w$])${name.replace(/\W/g, ".")}(\\s*[(<),]|\\s+(as\\b|\\{))`);
    const calls = cx.code
      .search(name, module, called)
      .flatMap((each) => each.calls.map((call) => deferredCall(call, name) ?? call));
    const reaches = (value: Value, call: Of<"call">): boolean => {
      if (value.kind === "function")
        return value.fn === fn || (value.fn.returns.length === 0 && fits(call));
      if (value.kind === "class")
        return value.name === name && value.origin.module === target.module;
      return value.kind !== "external" && fits(call);
    };
    // A method on an object of unknown class, such as an interface, is matched by name and arguments.
    const fits = ({ callee, args }: Of<"call">): boolean =>
      fn.role === "method" &&
      callee.kind === "member" &&
      (module.language === "go" && Number.isFinite(fn.arity)
        ? args.length === fn.arity
        : args.length <= fn.arity);
    return calls.filter(
      (call) =>
        isNamed(call, name) &&
        cx.local.get({ expr: call.callee }).some((value) => reaches(value, call)),
    );
  });
}

/** Python's `pool.submit(ask, a, b)` and the like, as the call `ask(a, b)`. */
function deferredCall(call: Of<"call">, name: string): Of<"call"> | undefined {
  if (!/^(submit|to_thread|partial|run_in_\w+|add_task)$/.test(lastName(call.callee) ?? "")) return;
  const index = call.args.findIndex((arg) => lastName(arg) === name);
  const callee = call.args[index];
  return callee && { ...call, callee, args: call.args.slice(index + 1) };
}

/** The names under which a module wraps a function, as in `const ask = traceable(rawAsk)`. */
function aliasesOf(name: string, { scope }: Module): string[] {
  const wraps = ({ value }: Write): boolean =>
    value.kind === "call" && value.args[0]?.kind === "name" && value.args[0].name === name;
  return [...scope.bindings].flatMap(([alias, { writes }]) => (writes.some(wraps) ? alias : []));
}

function hasConstructor({ fields }: Module, name: string): boolean {
  return fields.some(
    ({ owner, value }) =>
      owner === name && value.kind === "function" && value.fn.role === "constructor",
  );
}

function isNamed({ callee }: Of<"call">, name: string): boolean {
  if (lastName(callee) === name) return true;
  const imported = callee.kind === "name" ? bindingOf(callee)?.writes[0]?.value : undefined;
  return imported?.kind === "import" && imported.name === name;
}
