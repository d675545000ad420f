// What the meta-schema of JSON Schema draft 2020-12 asks of each keyword's value.
import { isObject } from "@zerolayer/wire/json";

interface Keyword {
  expected: string;
  accepts(value: unknown): boolean;
  /** Whether the value is a subschema, or a list or map of them. */
  holds?: "one" | "many";
}

export const TYPES: ReadonlySet<unknown> = new Set([
  "string",
  "object",
  "integer",
  "number",
  "boolean",
  "array",
  "null",
]);

const isString = (value: unknown): boolean => typeof value === "string";
const isSchema = (value: unknown): boolean =>
  value === undefined || typeof value === "boolean" || isObject(value);
const isSetOf = (value: unknown, isMember: (member: unknown) => boolean): value is unknown[] =>
  Array.isArray(value) &&
  value.every(isMember) &&
  (value.length < 2 || new Set(value).size === value.length);
const isType = (value: unknown): boolean => TYPES.has(value);

const KINDS: [names: string, keyword: Keyword][] = [
  [
    "type",
    {
      expected: "a JSON type, or a list of them",
      accepts: (value) => isType(value) || (isSetOf(value, isType) && value.length > 0),
    },
  ],
  [
    "items additionalProperties not if then else contains propertyNames unevaluatedItems unevaluatedProperties contentSchema",
    { expected: "one schema", accepts: isSchema, holds: "one" },
  ],
  [
    "properties patternProperties dependentSchemas $defs definitions",
    {
      expected: "an object of schemas",
      accepts: (value) => isObject(value) && Object.values(value).every(isSchema),
      holds: "many",
    },
  ],
  [
    "allOf anyOf oneOf prefixItems",
    {
      expected: "a list of one or more schemas",
      accepts: (value) => Array.isArray(value) && value.length > 0 && value.every(isSchema),
      holds: "many",
    },
  ],
  [
    "required",
    { expected: "a list of distinct names", accepts: (value) => isSetOf(value, isString) },
  ],
  ["enum examples", { expected: "a list", accepts: Array.isArray }],
  [
    "title description pattern format $ref $id $schema $comment $anchor contentEncoding contentMediaType",
    { expected: "a string", accepts: isString },
  ],
  [
    "minimum maximum exclusiveMinimum exclusiveMaximum",
    { expected: "a number", accepts: Number.isFinite },
  ],
  [
    "multipleOf",
    { expected: "a number above 0", accepts: (value) => typeof value === "number" && value > 0 },
  ],
  [
    "minLength maxLength minItems maxItems minProperties maxProperties minContains maxContains",
    {
      expected: "a whole number from 0",
      accepts: (value) => Number.isInteger(value) && (value as number) >= 0,
    },
  ],
  [
    "uniqueItems deprecated readOnly writeOnly",
    { expected: "true or false", accepts: (value) => typeof value === "boolean" },
  ],
];

export const KEYWORDS: ReadonlyMap<string, Keyword> = new Map(
  KINDS.flatMap(([names, keyword]) => names.split(" ").map((name) => [name, keyword] as const)),
);
