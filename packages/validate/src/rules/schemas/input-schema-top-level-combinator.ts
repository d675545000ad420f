import { example, tool } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { isCustom } from "../../view/facts.ts";
import { locate, pathOf } from "../../view/item.ts";

const EITHER = { anyOf: [{ required: ["city"] }, { required: ["zone"] }] };

export const inputSchemaTopLevelCombinator: RuleDefinition = {
  id: "input-schema-top-level-combinator",
  summary: "A tool's schema has no `oneOf`, `allOf` or `anyOf` at its root.",
  explanation: "A union type gives such a schema. Deeper down they are accepted.",
  cure: "Put the union under a property, or merge its members into one object.",
  failing: example({ tools: [tool({ input_schema: { type: "object", ...EITHER } })] }),
  passing: example({
    tools: [tool({ input_schema: { type: "object", properties: { place: EITHER } } })],
  }),
  check({ tools }, report) {
    for (const item of tools) {
      if (!isCustom(item.value)) continue;
      const { oneOf, allOf, anyOf } = item.value.input_schema;
      const keyword = oneOf ? "oneOf" : allOf ? "allOf" : anyOf ? "anyOf" : undefined;
      if (keyword)
        report({
          at: locate(item, "input_schema", keyword),
          path: `${pathOf(item)}.custom.input_schema`,
          message: "input_schema does not support oneOf, allOf, or anyOf at the top level",
        });
    }
  },
};
