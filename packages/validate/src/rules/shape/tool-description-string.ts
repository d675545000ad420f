import { example, tool } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { typeFix } from "./type-fix.ts";

export const toolDescriptionString: RuleDefinition = {
  id: "tool-description-string",
  summary: "A tool's description is a string.",
  explanation: "It may be empty or absent, but not null.",
  cure: "Leave `description` out, or write one.",
  repairable: true,
  failing: example({ tools: [tool({ description: null })] }),
  passing: example({ tools: [tool({ description: "Tells the time." })] }),
  claims: /^type tools\.\d+\.custom\.description$/,
  refine: (fault, request) => ({ fix: typeFix(fault, request) }),
};
