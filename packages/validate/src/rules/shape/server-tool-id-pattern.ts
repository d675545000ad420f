import { exchange, searchCall, searchResult } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { legalIdFix } from "./legal-id.ts";

export const serverToolIdPattern: RuleDefinition = {
  id: "server-tool-id-pattern",
  summary: "The id of a server tool's call starts with `srvtoolu_`.",
  explanation:
    "Only letters, digits and `_` may follow. Frameworks that renumber calls break this.",
  cure: "Send the id back as the API gave it.",
  repairable: true,
  failing: exchange([searchCall("call_1"), searchResult("call_1")], ["Thanks."]),
  passing: exchange([searchCall(), searchResult()], ["Thanks."]),
  claims: /^pattern .*(\.server_tool_use\.id|_tool_result\.tool_use_id|\.tool_id)$/,
  refine: (fault, request) => ({ fix: legalIdFix(fault, request, "srvtoolu_") }),
};
