import { formatPlace, placeOf } from "../syntax/read.ts";
import type { Expr, Field, Module } from "../syntax/tree.ts";
import { external, importOf } from "./modules.ts";
import { plain } from "./text.ts";
import {
  type Context,
  doubting,
  type Is,
  isNothing,
  nothing,
  own,
  type Property,
  text,
  unknown,
  type Value,
} from "./value.ts";

const CHOSEN = "It is one of several, chosen at run time.";

/** The property that is written out under a key. */
export function fieldOf(value: Value | undefined, key: string): Property | undefined {
  return value?.kind === "object"
    ? value.properties.findLast((each) => each.key === key)
    : undefined;
}

/** Without a key, any of the members. */
export function memberOf(
  value: Value,
  key: string | number | undefined,
  at: Expr,
  cx: Context,
): Value[] {
  return doubting(find(value, key, at, cx), value.doubt);
}

function find(value: Value, key: string | number | undefined, at: Expr, cx: Context): Value[] {
  if (isNothing(value)) return [nothing(at)];
  if (value.kind === "list" && typeof key !== "string") {
    const item = value.items.some((each) => each.maybe) ? undefined : value.items[key ?? -1];
    if (item) return cx.get(item);
    const all = value.items.flatMap((each) => cx.get(each));
    // Code that goes through a conversation tells its turns apart by tests that are not followed.
    const isTurn = (each: Value) => fieldOf(each, "role") ?? fieldOf(each, "Role");
    return all.length === 0 || all.some(isTurn) ? [unknown(at)] : doubting(all, CHOSEN);
  }
  if (value.kind === "object") {
    if (key !== undefined) return propertyOf(value, String(key), at, cx);
    return value.properties.length > 0
      ? doubting(
          value.properties.flatMap((each) => cx.get(each)),
          CHOSEN,
        )
      : [unknown(at)];
  }
  if (typeof key !== "string") return [unknown(at)];
  if (value.kind === "external") return [external(at, `${value.path}.${key}`, cx)];
  if (value.kind === "module") return importOf(value.origin, value.from, key, cx);
  if (value.kind === "class") return attributeOf(value, key, at, cx);
  const [source, property] = [
    plain(value),
    own(cx.code.languageOf(at.module).library.properties, key),
  ];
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
    const inner = values.flatMap((value) => memberOf(value, key, property.expr, cx));
    if (
      !property.maybe &&
      inner.length > 0 &&
      inner.every(
        (value) => value.kind !== "unknown" && value.kind !== "external" && !isNothing(value),
      )
    ) {
      return settle(found, inner);
    }
    found.push(...inner.filter((value) => !isNothing(value)));
  }
  // A Go struct's methods, and fields that are set later, are found through its type.
  const { origin } = object;
  const type =
    origin.kind === "object" && origin.module.language === "go" ? origin.type : undefined;
  const methods = type
    ? fieldsOf(origin.module, type, key, cx).filter(({ value }) => value.kind === "function")
    : [];
  return methods.length > 0
    ? methods.flatMap(({ value }) => cx.of(value))
    : settle(found, [nothing(at)]);
}

/** A spread that might hold the key casts doubt on a value that is written out, but is not one. */
function settle(later: Value[], values: Value[]): Value[] {
  const open = later.filter(({ kind }) => kind === "unknown" || kind === "external");
  if (open.length === 0 || values.every(isNothing)) return [...later, ...values];
  return doubting(
    [...later.filter((each) => !open.includes(each)), ...values],
    "Something set later may replace it.",
  );
}

function fieldsOf(module: Module, owner: string, key: string, cx: Context): Field[] {
  const siblings = cx.code.languageOf(module).siblings?.(module, cx.code.project);
  const modules = siblings
    ? cx.code.matching(siblings, (source) => source.includes(owner) && source.includes(key))
    : [module];
  return modules.flatMap(({ fields }) =>
    fields.filter((each) => each.owner === owner && each.key === key),
  );
}

function attributeOf(instance: Is<"class">, key: string, at: Expr, cx: Context): Value[] {
  const fields = [
    ...inherited(instance, key, cx),
    ...(instance.self ? overrides(instance, key, cx) : []),
  ];
  const values = fields.flatMap(({ value }) => cx.get({ expr: value }));
  if (values.length === 0) return [unknown(at)];
  if (values.every(({ kind }) => kind !== "text")) return values;
  const assigns = new RegExp(`\\.${key.replace(/\W/g, "")}\\s*\\+?=[^=]`);
  const outside = cx.code
    .matching(cx.code.mentioning(`.${key}`, at.module), (source) => assigns.test(source))
    .flatMap((module) => module.fields)
    .find((field) => field.owner === undefined && field.key === key);
  return doubting(
    values,
    outside && `It may be replaced at ${formatPlace(placeOf(outside.value))}.`,
  );
}

function basesOf(module: Module, name: string, cx: Context): Is<"class">[] {
  const bases = (module.classes.get(name) ?? []).flatMap((expr) => cx.local.get({ expr }));
  return bases
    .filter((base) => base.kind === "class")
    .filter((base) => base.name !== name || base.origin.module !== module);
}

const MAX_GENERATIONS = 8;

function inherited({ origin, name }: Is<"class">, key: string, cx: Context, depth = 0): Field[] {
  const fields = fieldsOf(origin.module, name, key, cx);
  if (fields.length > 0 || depth === MAX_GENERATIONS) return fields;
  return basesOf(origin.module, name, cx).flatMap((base) => inherited(base, key, cx, depth + 1));
}

function overrides({ origin, name }: Is<"class">, key: string, cx: Context): Field[] {
  return subclassesOf(origin.module, name, cx).flatMap((each) =>
    fieldsOf(each.module, each.name, key, cx),
  );
}

export function subclassesOf(
  home: Module,
  name: string,
  cx: Context,
  depth = 0,
): { module: Module; name: string }[] {
  if (!home.classes.has(name) || depth === MAX_GENERATIONS) return [];
  const extending = new RegExp(
    `\\bclass\\s[^{:]{0,200}[\\s(.,]${name.replace(/\W/g, ".")}\\b[^{:]{0,200}[{:]`,
  );
  const modules = cx.code.matching(cx.code.mentioning(name, home), (source) =>
    extending.test(source),
  );
  return modules.flatMap((module) =>
    [...module.classes.keys()]
      .filter((each) =>
        basesOf(module, each, cx).some((base) => base.name === name && base.origin.module === home),
      )
      .flatMap((each) => [{ module, name: each }, ...subclassesOf(module, each, cx, depth + 1)]),
  );
}
