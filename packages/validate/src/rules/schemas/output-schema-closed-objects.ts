import { example, jsonOutput } from "../../examples.ts";
import { strictSchemasOf } from "../../json-schema/strict.ts";
import { eachKeyword } from "../../json-schema/walk.ts";
import type { RuleDefinition } from "../../rule.ts";

export const outputSchemaClosedObjects: RuleDefinition = {
  id: "output-schema-closed-objects",
  summary: "In an output format or a strict tool, every object is closed.",
  explanation: "Nested objects need it too, so a map with free keys cannot be expressed.",
  cure: "Set `additionalProperties: false` on each object.",
  failing: example(jsonOutput({ bird: { type: "string" } }, { additionalProperties: undefined })),
  passing: example(jsonOutput({ bird: { type: "string" } })),
  check(view, report) {
    for (const { schema, at, path } of strictSchemasOf(view)) {
      eachKeyword(schema, (keyword, type, { additionalProperties }, trail) => {
        if (
          keyword !== "type" ||
          additionalProperties === false ||
          ![type].flat().includes("object")
        )
          return;
        report({
          at: [...at, ...trail],
          path,
          message: "For 'object' type, 'additionalProperties' must be explicitly set to false",
        });
      });
    }
  },
};
