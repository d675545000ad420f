import type { Expr } from "../syntax/tree.ts";
import { attributeOf, fieldsOf } from "./classes.ts";
import { external, importOf } from "./modules.ts";
import { plainText } from "./text.ts";
import type { Context, Is, Property, Value } from "./value.ts";
import { isEmpty, nullValue, ownEntry, text, unknown, withCaveat } from "./value.ts";

const CHOSEN = "It is one of several, chosen at run time.";

/** The property that is written out under a key. */
export function fieldOf(value: Value | undefined, key: string): Property | undefined {
  return value?.kind === "object"
    ? value.properties.findLast((each) => each.key === key)
    : undefined;
}

/** The values of a member. Without a key, it returns the values of every member. */
export function memberOf(
  value: Value,
  key: string | number | undefined,
  at: Expr,
  cx: Context,
): Value[] {
  return withCaveat(find(value, key, at, cx), value.caveat);
}

function find(value: Value, key: string | number | undefined, at: Expr, cx: Context): Value[] {
  if (isEmpty(value)) return [nullValue(at)];
  if (value.kind === "list" && typeof key !== "string") {
    const item = value.items.some((each) => each.maybe) ? undefined : value.items[key ?? -1];
    if (item) return cx.get(item);
    const all = value.items.flatMap((each) => cx.get(each));
    // Code that loops over messages picks them by role, and conditions are not evaluated.
    const isTurn = (each: Value) => fieldOf(each, "role") ?? fieldOf(each, "Role");
    return all.length === 0 || all.some(isTurn) ? [unknown(at)] : withCaveat(all, CHOSEN);
  }
  if (value.kind === "object") {
    if (key !== undefined) return propertyOf(value, String(key), at, cx);
    const all = value.properties.flatMap((each) => cx.get(each));
    return all.length > 0 ? withCaveat(all, CHOSEN) : [unknown(at)];
  }
  if (typeof key !== "string") return [unknown(at)];
  if (value.kind === "external") return [external(at, `${value.path}.${key}`, cx)];
  if (value.kind === "module") return importOf(value.origin, value.from, key, cx);
  if (value.kind === "class")
    return /^(constructor|__class__)$/.test(key) ? [value] : attributeOf(value, key, at, cx);
  const source = plainText(value);
  const property = ownEntry(cx.code.languageOf(at.module).library.properties, key);
  return [source !== undefined && property ? text(at, [property(source)]) : unknown(at)];
}

/** Reads from the last property back, since a later one wins. */
function propertyOf(object: Is<"object">, key: string, at: Expr, cx: Context): Value[] {
  const found: Value[] = [];
  for (const property of object.properties.toReversed()) {
    if (property.key !== undefined && property.key !== key) continue;
    const values = cx.get(property);
    if (property.key === key) {
      if (!property.maybe) return settle(found, values);
      found.push(...values);
      continue;
    }
    // An object may be rebuilt from itself, as in `a = { ...a }`.
    const inner = cx.remember([property.expr, property.frame, key], () =>
      values.flatMap((value) => memberOf(value, key, property.expr, cx)),
    );
    const isSet = inner.every((value) => !isOpaque(value) && !isEmpty(value));
    if (!property.maybe && inner.length > 0 && isSet) return settle(found, inner);
    found.push(...inner.filter((value) => !isEmpty(value)));
  }
  // A Go struct's methods, and fields that are set later, are found through its type.
  const { origin } = object;
  const type =
    origin.kind === "object" && origin.module.language === "go" ? origin.type : undefined;
  const methods = type
    ? fieldsOf(origin.module, type, key, cx).filter(({ value }) => value.kind === "function")
    : [];
  return methods.length > 0
    ? methods.flatMap(({ value }) => cx.get({ expr: value }))
    : settle(found, [nullValue(at)]);
}

/** A spread that might override an explicit property only adds a caveat to that property. */
function settle(later: Value[], values: Value[]): Value[] {
  if (!later.some(isOpaque) || values.every(isEmpty)) return [...later, ...values];
  const known = [...later.filter((each) => !isOpaque(each)), ...values];
  return withCaveat(known, "Something set later may replace it.");
}

const isOpaque = ({ kind }: Value): boolean => kind === "unknown" || kind === "external";
