// Makes a value from a JSON Schema. An object gets its required properties, or all of them where
// none is required. Values follow `const`, `enum`, `examples`, `default`, bounds, lengths, formats,
// patterns, tuples, `propertyNames`, `$ref`, `allOf`, `anyOf` and `oneOf`. They do not follow
// `not`, `if` or `contains`, and a string follows only one pattern or format.

import { unescape as decodeSegment } from "node:querystring";
import { fieldsOf, isObject, type JsonObject, listOf } from "@zerolayer/wire/json";
import { describedConstraints } from "./described-constraints.ts";
import { sampleNumber, sampleString } from "./sample-scalars.ts";

/** Past these, a schema that recurs or multiplies gets nulls. */
const MAX_VALUES = 10_000;
const MAX_LEVELS = 40;
/** Below this level, a value has only what its schema requires. */
const FULL_LEVELS = 6;

/** A plain value that matches a JSON Schema, the same every time. */
export async function sampleOf(root: JsonObject): Promise<unknown> {
  let budget = MAX_VALUES;

  /** Folds references and combinations into one schema. */
  function flatten(schema: unknown, level: number): JsonObject {
    if (!isObject(schema) || level > MAX_LEVELS || budget-- <= 0) return { type: "null" };
    const { $ref, allOf, anyOf, oneOf, ...own } = schema;
    const choices = listOf(anyOf ?? oneOf);
    const isNull = (choice: unknown): boolean => fieldsOf(choice).type === "null";
    const isLeaf = (choice: unknown): boolean => !JSON.stringify(choice).includes('"$ref"');
    const choice = choices.find((each) => (level < FULL_LEVELS ? !isNull(each) : isLeaf(each)));
    const target = typeof $ref === "string" ? resolve(root, $ref) : undefined;
    const others = [target, ...listOf(allOf), choice ?? choices[0]].filter(isObject);
    return others
      .map((other) => flatten(other, level + 1))
      .reduce(merge, {
        ...describedConstraints(own.description),
        ...own,
      });
  }

  /** `nth` tells the items of a list apart. */
  async function sample(
    given: unknown,
    name: string,
    level: number,
    nth: number,
  ): Promise<unknown> {
    const schema = flatten(given === true || given === undefined ? {} : given, level);
    if ("const" in schema) return schema.const;
    const offered = listOf(schema.enum ?? schema.examples);
    if (offered.length > 0) return offered[nth % offered.length];
    if (schema.default != null && nth === 0) return schema.default;

    switch (typeOf(schema, level)) {
      case "object": {
        const properties = fieldsOf(schema.properties);
        const required = listOf(schema.required).map(String);
        const isBare = required.length === 0 && level < FULL_LEVELS;
        const allowed = Object.keys(properties).filter((key) => properties[key] !== false);
        const keys = new Set(isBare ? allowed : required);
        const fewest = Math.min(Number(schema.minProperties), budget);
        const [pattern] = Object.keys(fieldsOf(schema.patternProperties));
        for (let at = 0; keys.size < fewest && budget > 0; at++)
          keys.add(
            allowed[at] ??
              (await sampleKey(schema.propertyNames ?? (pattern && { pattern }), level, at)),
          );
        const entries: [string, unknown][] = [];
        for (const key of keys) {
          const inner = Object.hasOwn(properties, key)
            ? properties[key]
            : (fieldsOf(schema.patternProperties)[pattern ?? ""] ?? schema.additionalProperties);
          entries.push([key, await sample(inner, key, level + 1, nth)]);
        }
        return Object.fromEntries(entries);
      }
      case "array": {
        const leading = listOf(schema.prefixItems ?? schema.items);
        const wanted = Math.max(leading.length, level < FULL_LEVELS ? 1 : 0);
        const { minItems = 0, maxItems = wanted } = schema;
        const length = Math.max(Number(minItems), Math.min(wanted, Number(maxItems)));
        const items: unknown[] = [];
        for (let at = 0; at < length && budget > 0; at++) {
          items.push(await sample(leading[at] ?? schema.items, name, level + 1, nth + at));
        }
        return items;
      }
      case "integer":
      case "number":
        return sampleNumber(schema, nth);
      case "boolean":
        return nth % 2 === 0;
      case "null":
        return null;
      default:
        return sampleString(schema, name, nth);
    }
  }

  /** A key of a map. With no schema for it, a numeral suits maps keyed by integers and by strings alike. */
  async function sampleKey(names: unknown, level: number, nth: number): Promise<string> {
    return String(await sample(names ?? { type: "integer" }, "key", level + 1, nth));
  }

  return sample(root, "text", 0, 0);
}

function typeOf({ type, properties, items }: JsonObject, level: number): unknown {
  if (!Array.isArray(type)) return type ?? (properties ? "object" : items ? "array" : "string");
  return type.find((each) => (each === "null") === level >= FULL_LEVELS) ?? type[0];
}

function merge(first: JsonObject, second: JsonObject): JsonObject {
  const merged = { ...second, ...first };
  if (first.properties && second.properties) {
    const others = fieldsOf(second.properties);
    const joined = Object.entries(fieldsOf(first.properties)).map(([key, own]) => [
      key,
      Object.hasOwn(others, key) ? { allOf: [own, others[key]] } : own,
    ]);
    merged.properties = { ...others, ...Object.fromEntries(joined) };
  }
  merged.required = [...new Set([...listOf(first.required), ...listOf(second.required)])];
  return merged;
}

function resolve(root: JsonObject, pointer: string): unknown {
  return pointer
    .split("/")
    .slice(1)
    .map((key) => decodeSegment(key).replaceAll("~1", "/").replaceAll("~0", "~"))
    .reduce<unknown>((value, key) => (value as JsonObject | undefined)?.[key], root);
}
