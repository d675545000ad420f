import { example, tool } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { isCustom } from "../../view/facts.ts";
import { locate, pathOf } from "../../view/item.ts";

const PATTERN = "^[a-zA-Z0-9_.-]{1,64}$";
const KEY = new RegExp(PATTERN);
const taking = (name: string): Example =>
  example({
    tools: [tool({ input_schema: { type: "object", properties: { [name]: { type: "string" } } } })],
  });

export const inputSchemaPropertyKeys: RuleDefinition = {
  id: "input-schema-property-keys",
  summary: "A tool's parameter names are 1 to 64 letters, digits, `_`, `.` and `-`.",
  explanation:
    "Names from a query string, such as `ids[]` or `$filter`, break this. Nested names are free.",
  cure: "Rename the parameter, and map it back when the tool is called.",
  failing: taking("zones[]"),
  passing: taking("zones"),
  check({ tools }, report) {
    for (const item of tools) {
      if (!isCustom(item.value)) continue;
      for (const key in item.value.input_schema.properties ?? {}) {
        if (!KEY.test(key))
          report({
            at: locate(item, "input_schema", "properties", key),
            path: `${pathOf(item)}.custom.input_schema.properties`,
            message: `Property keys should match pattern '${PATTERN}'`,
          });
      }
    }
  },
};
