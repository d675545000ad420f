import { example, tool } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const inputSchemaRequired: RuleDefinition = {
  id: "input-schema-required",
  summary: "A custom tool has an `input_schema` of type `object`.",
  explanation: "This holds for a tool without arguments too.",
  cure: 'Give it an `input_schema` whose `type` is "object". Other APIs call it `parameters`.',
  failing: example({ tools: [{ name: "clock" }] }),
  passing: example({ tools: [tool()] }),
  claims: /^(missing|type|value) tools\.\d+\.custom\.input_schema(\.type)?$/,
};
