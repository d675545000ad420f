import { example, OLD_VERSION } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const temperatureRange: RuleDefinition = {
  id: "temperature-range",
  summary: "`temperature` is between 0 and 1.",
  explanation: "Other APIs allow up to 2.",
  cure: "Use a value from 0 to 1, or leave it out.",
  failing: example({ temperature: 1.5 }, OLD_VERSION),
  passing: example({ temperature: 1 }, OLD_VERSION),
  claims: /^range temperature$/,
};
