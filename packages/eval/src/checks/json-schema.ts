import type { JsonObject } from "@zerolayer/wire/json";
import { Ajv2020 } from "ajv/dist/2020.js";
import { RE2JS } from "re2js";
import type { Check } from "./compile.ts";

/** Ajv keeps one compiled pattern for each `toString()`. */
const regExp = Object.assign(
  (pattern: string) => {
    const compiled = RE2JS.compile(RE2JS.translateRegExp(pattern));
    return { test: (text: string) => compiled.test(text), toString: () => pattern };
  },
  { code: "re2js" },
);

// Strict mode stays on for keywords, since a misspelt one would pass every answer.
const ajv = new Ajv2020({
  code: { regExp },
  addUsedSchema: false,
  ownProperties: true,
  strictTypes: false,
  strictTuples: false,
  validateFormats: false,
});

/** Checks that the whole text is JSON that fits the schema. Throws if the schema does not compile. */
export function compileSchema({ $schema: _, $async: __, ...schema }: JsonObject): Check {
  const fits = ajv.compile(schema);
  return ({ text }) => {
    let value: unknown;
    try {
      value = JSON.parse(text);
    } catch {
      return "is not JSON";
    }
    if (fits(value)) return undefined;
    return `does not fit the schema: ${ajv.errorsText(fits.errors, { dataVar: "answer" })}`;
  };
}
