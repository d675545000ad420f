import fc from "fast-check";

/** Values that a JSON Schema of ours accepts, read from the schema and not from the validators. */
export function valid(document, name) {
  const made = new Map();
  const named = (key) => made.get(key) ?? made.set(key, arbitrary(document.$defs[key])).get(key);

  function arbitrary(schema) {
    const choices = schema.oneOf ?? schema.anyOf;
    if (schema.$ref) return named(schema.$ref.split("/").at(-1));
    if (choices) return fc.oneof(...choices.map(arbitrary));
    if (schema.enum || schema.const) return fc.constantFrom(...(schema.enum ?? [schema.const]));
    switch (schema.type) {
      case "null":
        return fc.constant(null);
      case "boolean":
        return fc.boolean();
      case "integer":
        return fc.integer({ min: schema.minimum, max: schema.maximum });
      case "number":
        return fc.double({ min: schema.minimum ?? 0, max: schema.maximum ?? 1e9, noNaN: true });
      case "string":
        if (schema.pattern)
          return fc.stringMatching(new RegExp(schema.pattern), { size: "xsmall" });
        return fc.string({
          unit: "binary",
          minLength: schema.minLength,
          maxLength: Math.min(schema.maxLength ?? 8, 8),
        });
      case "array":
        return fc.array(arbitrary(schema.items), { minLength: schema.minItems, maxLength: 3 });
      case "object":
        return object(schema);
      default:
        return anyJson;
    }
  }

  function object({ properties, required = [], additionalProperties }) {
    if (!properties)
      return fc.dictionary(
        anyKey,
        additionalProperties ? arbitrary(additionalProperties) : anyJson,
        { maxKeys: 2 },
      );
    const fields = Object.entries(properties).map(([key, schema]) => [key, arbitrary(schema)]);
    return fc.record(Object.fromEntries(fields), { requiredKeys: required });
  }

  return named(name).map(asParsed);
}

const asParsed = (value) => JSON.parse(JSON.stringify(value));

const anyKey = fc.oneof(
  fc.string({ maxLength: 4 }),
  fc.constantFrom("__proto__", "constructor", "type", "role", "0", "\ufeffa"),
);

const anyJson = fc.oneof(
  fc.jsonValue({ maxDepth: 1 }),
  fc.constantFrom(
    null,
    "",
    "\ufeffa",
    "text",
    "all",
    "a b",
    "x".repeat(600),
    "😀😀",
    0,
    -1,
    1.5,
    2 ** 40,
    [],
    {},
    [null],
  ),
);

/** A value with one key or item, anywhere in it, removed, replaced or added. */
export function spoiled(values) {
  const damage = fc.constantFrom("remove", "replace", "add");
  return fc
    .tuple(values, fc.nat(), damage, anyKey, anyJson)
    .map(([original, pick, how, newKey, junk]) => {
      const value = asParsed(original);
      const places = placesIn(value);
      const [holder, key] = places[pick % places.length];
      const target = how === "add" && !Array.isArray(holder) ? newKey : key;
      if (how === "remove") delete holder[key];
      else
        Object.defineProperty(holder, target, {
          value: junk,
          enumerable: true,
          configurable: true,
          writable: true,
        });
      return asParsed(value);
    });
}

function placesIn(value) {
  if (typeof value !== "object" || value === null) return [];
  return Object.keys(value).flatMap((key) => [[value, key], ...placesIn(value[key])]);
}
