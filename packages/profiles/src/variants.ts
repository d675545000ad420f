import type { ParamSchema, ParamValue } from "@zerolayer/schema/profiles";
import { defaultValues, valuesOf } from "./param.ts";
import type { Profile } from "./profile.ts";
import { renderText } from "./template.ts";

/** What one param does to a profile's text, while the others keep their defaults. */
export interface ParamVariants {
  name: string;
  /** The text with the param unset. */
  unset: string;
  values: { value: ParamValue; text: string }[];
  /** Whether those are all of its values. If not, they are samples. */
  listed: boolean;
}

const MAX_LISTED = 16;

/**
 * A profile's text under its defaults, and under other values of each param in turn. A required
 * param that has no default takes its first value.
 */
export function variantsOf(profile: Profile): { text: string; params: ParamVariants[] } {
  const { templates, params } = profile;
  const usual: Record<string, ParamValue | undefined> = defaultValues(params);
  for (const { name, schema, required } of params.values()) {
    if (required) usual[name] ??= samplesOf(schema).values[0];
  }
  const text = renderText(templates, params.keys(), usual);
  const textWith = (name: string, value?: ParamValue): string | undefined => {
    try {
      return renderText(templates, params.keys(), { ...usual, [name]: value });
    } catch {
      // A request with this value would be refused, so it has no text.
      return undefined;
    }
  };
  return {
    text,
    params: [...params.values()].map(({ name, schema }) => {
      const { values, listed } = samplesOf(schema);
      const texts = values.flatMap((value) => {
        const own = textWith(name, value);
        return own === undefined ? [] : [{ value, text: own }];
      });
      return { name, unset: textWith(name) ?? text, values: texts, listed };
    }),
  };
}

function samplesOf(schema: ParamSchema): { values: ParamValue[]; listed: boolean } {
  const all = valuesOf(schema);
  if (all) return { values: all, listed: true };
  const given = [schema.default ?? [], schema.examples?.[0] ?? []].flat();
  if (schema.type === "string") return { values: [...given, "example"], listed: false };
  const { minimum = schema.exclusiveMinimum ?? 0, maximum = schema.exclusiveMaximum ?? 100 } =
    schema;
  const count = (schema.maximum ?? Infinity) - (schema.minimum ?? -Infinity) + 1;
  if (schema.type === "integer" && count <= MAX_LISTED) {
    return { values: Array.from({ length: count }, (_, at) => minimum + at), listed: true };
  }
  return { values: [...new Set([...given, minimum, maximum])], listed: false };
}
