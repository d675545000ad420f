import { exchange, toolResult, toolUse } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { legalIdFix } from "./legal-id.ts";

export const toolUseIdPattern: RuleDefinition = {
  id: "tool-use-id-pattern",
  summary: "A call's id has only letters, digits, `_` and `-`.",
  explanation: "Ids that another provider made often hold dots or colons. No prefix is needed.",
  cure: "Replace the other characters, in the call and in its result alike.",
  repairable: true,
  failing: exchange([toolUse({ id: "clock:0" })], [toolResult({ tool_use_id: "clock:0" })]),
  passing: exchange([toolUse({ id: "clock_0" })], [toolResult({ tool_use_id: "clock_0" })]),
  claims: /^pattern .*\.(mcp_)?tool_(use\.id|result\.tool_use_id)$/,
  refine: (fault, request) => ({ fix: legalIdFix(fault, request, "") }),
};
