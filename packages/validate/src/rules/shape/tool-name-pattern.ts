import { example, tool } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const toolNamePattern: RuleDefinition = {
  id: "tool-name-pattern",
  summary: "A tool's name is 1 to 128 letters, digits, `_` and `-`.",
  explanation: "Names that join a server and a tool with a dot or a slash break this.",
  cure: "Rename the tool, and map the name back when it is called.",
  failing: example({ tools: [tool({ name: "time.now" })] }),
  passing: example({ tools: [tool({ name: "time_now" })] }),
  claims: /^pattern tools\.\d+\.custom\.name$/,
};
