// The part of JSON Schema that the API can compile to a grammar. It is an allow-list: the API
// refuses a keyword that it does not know, where a validator would ignore it.

import { isObject, type JsonObject } from "@zerolayer/wire/json";
import type { Severity } from "../diagnostic.ts";
import { jsonOf } from "../repair/fixes.ts";
import type { Key } from "../shape/fault.ts";
import { KEYWORDS, TYPES } from "./keywords.ts";
import { hasType, resolveRef } from "./values.ts";

export interface Objection {
  /** The keys from the root of the schema to the fault. */
  at: Key[];
  message: string;
  hint?: string;
  severity?: Severity;
  /** The keyword at `at` can go, and the schema still describes the same values. */
  isRedundant?: boolean;
}

const words = (list: string): ReadonlySet<unknown> => new Set(list.split(" "));

const ON_ANY = words(
  "type title description default enum const $ref $defs definitions $schema anyOf allOf",
);
/** For each keyword that belongs to one type, that type. */
const TYPE_OF = new Map([
  ["properties", "object"],
  ["required", "object"],
  ["additionalProperties", "object"],
  ["items", "array"],
  ["minItems", "array"],
  ["format", "string"],
  ["pattern", "string"],
]);
/** The documentation refuses the lengths, though live requests pass. It does not name the others. */
const DISPUTED = words(
  "minLength maxLength examples $id $comment $def deprecated readOnly writeOnly",
);
const CONDITIONALS = words("not if then else");
const REFUSED_BESIDE_COMBINATOR = words("type properties required additionalProperties items $ref");
const FORMATS = words("date-time time date duration email hostname uri ipv4 ipv6 uuid");

/** Escapes and classes are matched whole, so that what stands in them is not misread. */
const REGEX_PART = /(\\[1-9bBk]|\(\?<?[=!])|\\.|\[(?:\\.|[^\]\\])*\]?/gs;

/** Everything in a schema that the API cannot enforce, apart from recursion and open objects. */
export function objectionsTo(root: JsonObject): Objection[] {
  const found: Objection[] = [];
  function visit(schema: unknown, at: Key[]): void {
    if (!isObject(schema)) {
      const message = `A schema that is ${jsonOf(schema)?.slice(0, 20)} is not supported`;
      found.push({ at, message, hint: "Give the value a schema with a `type`." });
      return;
    }
    const keywords = Object.keys(schema).filter((keyword) => schema[keyword] !== undefined);
    const untyped = objectionToUntyped(keywords);
    if (untyped)
      found.push({
        at,
        message: untyped,
        hint: "Give the value a `type`, or an `anyOf` of types.",
      });
    for (const keyword of keywords) {
      const objection =
        objectionToKeyword(keyword, schema) ?? objectionToValue(keyword, schema, root, at);
      if (objection) found.push({ at: [...at, keyword], ...objection });
      else
        for (const [keys, child] of subschemasOf(keyword, schema[keyword]))
          visit(child, [...at, ...keys]);
    }
  }
  visit(root, []);
  return found;
}

function subschemasOf(keyword: string, value: unknown): [Key[], unknown][] {
  if (keyword === "items") return [[[keyword], value]];
  if (keyword === "anyOf" || keyword === "allOf")
    return (value as unknown[]).map((child, index) => [[keyword, index], child]);
  if (!isObject(value) || !["properties", "$defs", "definitions"].includes(keyword)) return [];
  return Object.entries(value)
    .filter(([, child]) => child !== undefined)
    .map(([name, child]) => [[keyword, name], child]);
}

const GIVES_A_TYPE = words("type enum const $ref anyOf allOf oneOf not");

function objectionToUntyped(keywords: string[]): string | undefined {
  if (keywords.length === 0)
    return "Empty schema ({}) that accepts any JSON value is not supported. Please specify a concrete type.";
  return keywords.some((keyword) => GIVES_A_TYPE.has(keyword))
    ? undefined
    : "Invalid schema: Schema type is missing for schema";
}

type Verdict = Omit<Objection, "at"> | undefined;

function objectionToKeyword(keyword: string, schema: JsonObject): Verdict {
  if (keyword === "oneOf")
    return { message: "Schema type 'oneOf' is not supported", hint: "Use `anyOf`." };
  if (CONDITIONALS.has(keyword)) return { message: `Schema keyword '${keyword}' is not supported` };

  const combinator = ["anyOf", "allOf"].find((each) => schema[each] !== undefined);
  if (combinator && REFUSED_BESIDE_COMBINATOR.has(keyword))
    return {
      // The refusal is known only of `anyOf`.
      severity: schema.anyOf ? "error" : "warning",
      message: `For '${combinator}', '${keyword}' is not supported`,
      hint: `Move \`${keyword}\` into each branch.`,
    };
  const types = [schema.type].flat();
  const owner = TYPE_OF.get(keyword);
  if (ON_ANY.has(keyword) || (owner && types.includes(owner))) return undefined;

  const subject = combinator
    ? `For '${combinator}', `
    : `${typeof schema.type === "string" ? `For '${schema.type}' type, ` : ""}property `;
  if (owner || DISPUTED.has(keyword) || (keyword === "uniqueItems" && !schema[keyword]))
    return { severity: "warning", message: `${subject}'${keyword}' may not be supported` };
  const isRedundant = keyword === "discriminator" || keyword.startsWith("x-");
  return {
    message: `${subject}'${keyword}' is not supported`,
    isRedundant,
    hint: isRedundant ? "Remove it." : undefined,
  };
}

function objectionToValue(
  keyword: string,
  schema: JsonObject,
  root: JsonObject,
  at: Key[],
): Verdict {
  const value = schema[keyword];
  switch (keyword) {
    case "type": {
      if (![value].flat().every((each) => TYPES.has(each)))
        return {
          message: `Invalid schema: type ${jsonOf(value)} is not supported`,
          hint: `Use one of: ${[...TYPES].join(", ")}.`,
        };
      return Array.isArray(schema.enum) ? objectionToEnumType(schema.enum, value) : undefined;
    }
    case "enum":
      if (!Array.isArray(value) || value.length === 0)
        return {
          message: "Invalid schema: Enum must be a non-empty array",
          hint: "List at least one value.",
        };
      return value.some((each) => typeof each === "object" && each !== null)
        ? { message: "Objects and arrays in 'enum' are not supported" }
        : undefined;
    case "anyOf":
    case "allOf":
      return Array.isArray(value) && value.length > 0
        ? undefined
        : {
            message: `Invalid schema: '${keyword}' must be a non-empty array`,
            hint: "List at least one schema.",
          };
    case "items":
      return Array.isArray(value)
        ? {
            message: "Array types must be specified with a single object schema for 'items'",
            hint: "Use an object in place of a tuple.",
          }
        : undefined;
    case "minItems":
      return value === 0 || value === 1
        ? undefined
        : { message: "For 'array' type, 'minItems' values other than 0 or 1 are not supported" };
    case "format":
      return FORMATS.has(value)
        ? undefined
        : { message: `For 'string' type, format ${jsonOf(value)} is not supported` };
    case "pattern":
      return objectionToPattern(String(value));
    case "definitions":
      return schema.$defs
        ? {
            message: "Invalid schema: '$defs' and 'definitions' cannot both be used",
            hint: "Move the definitions to `$defs`.",
          }
        : undefined;
    case "$ref":
      return objectionToRef(typeof value === "string" ? value : "", root, at);
    default: {
      const known = KEYWORDS.get(keyword);
      if (value === null || !known || known.accepts(value)) return undefined;
      return {
        message: `Invalid schema: '${keyword}' must be ${known.expected}`,
        hint: "Correct its value.",
      };
    }
  }
}

function objectionToPattern(pattern: string): Verdict {
  if ([...pattern.matchAll(REGEX_PART)].some((match) => match[1]))
    return {
      message: "Backreferences, lookaround and word boundaries in 'pattern' are not supported",
    };
  try {
    new RegExp(pattern);
  } catch {
    // Other dialects have groups and quantifiers that JavaScript lacks, such as `(?P<name>` and `++`.
    const severity = /\(\?[^:]|[*+?}]\+/.test(pattern) ? "warning" : "error";
    return { severity, message: "Invalid regex in pattern field", hint: "Correct the pattern." };
  }
  // The documentation refuses "large" ranges, and gives no number.
  return /\{(\d*,)?\d{4}/.test(pattern)
    ? { severity: "warning", message: "A large range in 'pattern' may not be supported" }
    : undefined;
}

/** The API compares each value with `type` as if that were one name, so a list never matches. */
function objectionToEnumType(values: unknown[], type: unknown): Verdict {
  const stray = values.findIndex((each) => !hasType(each, type));
  if (values.length === 0 || (stray === -1 && !Array.isArray(type))) return undefined;
  return {
    message: `Invalid schema: Enum value ${jsonOf(values[Math.max(stray, 0)])} does not match declared type ${jsonOf(type)}`,
    hint: "Remove `type`. The values of `enum` are enough.",
    isRedundant: stray === -1,
  };
}

function objectionToRef(ref: string, root: JsonObject, at: Key[]): Verdict {
  const hint = "Write the schema in place, or refer to an entry of `$defs` at the root.";
  if (!ref.startsWith("#")) return { message: "An external '$ref' is not supported", hint };
  if (at.at(-2) === "allOf" && typeof at.at(-1) === "number")
    return {
      message: "'$ref' within 'allOf' is not supported",
      hint: "Write the schema in place.",
    };
  return resolveRef(ref, root) === undefined
    ? { message: `Invalid schema: Reference to non-existent definition: ${ref}`, hint }
    : undefined;
}
