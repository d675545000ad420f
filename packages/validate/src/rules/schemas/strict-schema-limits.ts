import { isObject } from "@zerolayer/wire/json";
import { example, tool } from "../../examples.ts";
import { type StrictSchema, strictSchemasOf } from "../../json-schema/strict.ts";
import { eachKeyword } from "../../json-schema/walk.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { childOf } from "../../view/item.ts";

const SAFE_IN_ONE_SCHEMA = 12;

const strictTools = (length: number): Example =>
  example({
    tools: Array.from({ length }, (_, index) =>
      tool({
        name: `clock_${index}`,
        strict: true,
        input_schema: { type: "object", additionalProperties: false },
      }),
    ),
  });

function countParameters(schemas: StrictSchema[]): { optional: number; unions: number } {
  const counts = { optional: 0, unions: 0 };
  for (const { schema } of schemas) {
    eachKeyword(schema, (keyword, properties, { required }) => {
      if (keyword !== "properties" || !isObject(properties)) return;
      const needed = new Set(Array.isArray(required) ? required : []);
      for (const [name, property] of Object.entries(properties)) {
        if (!needed.has(name)) counts.optional++;
        if (childOf(property, "anyOf") || Array.isArray(childOf(property, "type"))) counts.unions++;
      }
    });
  }
  return counts;
}

export const strictSchemaLimits: RuleDefinition = {
  id: "strict-schema-limits",
  summary: "A request has at most 20 strict tools, 24 optional parameters and 16 of a union type.",
  explanation:
    "Parameters are counted over all strict tools and the output format together. Within those limits, one schema with 24 optional or 16 union parameters has been refused as too complex. The threshold is unknown, so more than 12 in one schema is a warning. The 5.6 models take 256 strict tools, with no limit on parameters.",
  cure: "Make only the critical tools strict, and make parameters required.",
  failing: strictTools(21),
  passing: strictTools(20),
  check(view, report) {
    const schemas = strictSchemasOf(view);
    if (!schemas[0]) return;
    const at = schemas[0].at.slice(0, 1);
    const { optional, unions } = countParameters(schemas);
    const tools = view.tools.filter(({ value }) => "strict" in value && value.strict).length;
    const { model, modelName, platform } = view;
    // A platform may not have a model's raised limit, and a new model's limits are unknown.
    const raised = platform ? undefined : model?.max_strict_tools;
    const isUnsure = model ? Boolean(platform && model.max_strict_tools) : modelName !== undefined;
    const refuse = (message: string): void =>
      report({ at, path: "", message, severity: isUnsure ? "warning" : "error" });
    const maxTools = raised ?? 20;
    if (tools > maxTools)
      refuse(
        `Too many strict tools (${tools}). The maximum number of strict tools supported is ${maxTools}. Try reducing the number of tools marked as strict.`,
      );
    if (raised) return;
    if (optional > 24)
      refuse(
        `Schemas contains too many optional parameters (${optional}), which would make grammar compilation inefficient. Reduce the number of optional parameters in your tool schemas (limit: 24).`,
      );
    if (unions > 16)
      refuse(
        `Schemas contains too many parameters with union types (${unions} parameters with type arrays or anyOf). This causes exponential compilation cost. Reduce the number of nullable or union-typed parameters (limit: 16 parameters with unions).`,
      );
    if (optional > 24 || unions > 16) return;
    for (const each of schemas) {
      const own = countParameters([each]);
      if (Math.max(own.optional, own.unions) > SAFE_IN_ONE_SCHEMA)
        report({
          at: each.at,
          path: "",
          severity: "warning",
          message: "The API may find this schema too complex for compilation",
        });
    }
  },
};
