import { type DescEnum, type DescField, type DescMessage, ScalarType } from "@bufbuild/protobuf";
import type { Type } from "./model.ts";
import { OPTIONS_PACKAGE, type OptionReader } from "./options.ts";

export interface TypeContext {
  option: OptionReader;
  /** Adds the declaration to the model, unless it is there. */
  declare(desc: DescMessage | DescEnum): void;
}

export function isMarker(
  field: DescField,
  name: "Json" | "JsonObject" | "Leftover" | "Upload",
): boolean {
  return field.message?.typeName === `${OPTIONS_PACKAGE}.${name}`;
}

export function readType(field: DescField, context: TypeContext): Type {
  const value = readValueType(field, context);
  switch (field.fieldKind) {
    case "list":
      return {
        kind: "list",
        item: value,
        minItems: context.option(field, "min_items"),
        maxItems: context.option(field, "max_items"),
      };
    case "map":
      if (field.mapKey !== ScalarType.STRING) throw new Error(`${field}: JSON keys are strings`);
      return { kind: "map", value };
    default:
      return value;
  }
}

function readValueType(field: DescField, context: TypeContext): Type {
  const { option } = context;
  if (isMarker(field, "Upload")) return { kind: "upload" };
  if (isMarker(field, "JsonObject")) return { kind: "jsonObject" };
  if (isMarker(field, "Json")) {
    return { kind: "json", objectOnly: option(field, "object_only") ?? false };
  }
  if (field.message && option(field.message, "unwrap"))
    return readUnwrapped(field.message, context);

  const named = field.message ?? field.enum;
  if (!named) return readScalar(field, option);
  context.declare(named);
  return { kind: "ref", id: named.typeName };
}

function readUnwrapped(message: DescMessage, context: TypeContext): Type {
  const [field, ...others] = message.fields;
  const type = field && readType(field, context);
  if (!field || others.length > 0 || (type?.kind !== "list" && type?.kind !== "map")) {
    throw new Error(`${message}: to be unwrapped, it must be one repeated field or map`);
  }
  return type.kind === "list" ? { ...type, wrapper: field.name } : type;
}

function readScalar(field: DescField, option: OptionReader): Type {
  const range = { minimum: option(field, "minimum"), maximum: option(field, "maximum") };
  switch (field.scalar) {
    case ScalarType.BOOL:
      return { kind: "boolean" };
    case ScalarType.INT32:
      return { kind: "integer", bits: 32, ...range };
    case ScalarType.INT64:
      return { kind: "integer", bits: 64, ...range };
    case ScalarType.DOUBLE:
      return { kind: "number", ...range };
    case ScalarType.STRING: {
      const value = option(field, "const");
      if (value !== undefined) return { kind: "const", value };
      return {
        kind: "string",
        minLength: option(field, "min_length"),
        maxLength: option(field, "max_length"),
        pattern: option(field, "pattern"),
        format: option(field, "format"),
      };
    }
    default:
      throw new Error(`${field}: use string, bool, int32, int64 or double, which JSON can hold`);
  }
}
