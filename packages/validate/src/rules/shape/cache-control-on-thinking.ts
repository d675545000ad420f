import { exchange, marker, text, thought } from "../../examples.ts";
import { removeKey } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";

export const cacheControlOnThinking: RuleDefinition = {
  id: "cache-control-on-thinking",
  summary: "A thinking block has no cache marker.",
  explanation:
    "Thinking is cached along with what follows it. Code that marks the last block of a message runs into this.",
  cure: "Mark a later block.",
  repairable: true,
  failing: exchange([thought(marker()), text("Noon.")], ["Thanks."]),
  passing: exchange([thought(), text("Noon.", marker())], ["Thanks."]),
  claims: /^extra messages\..*thinking\.cache_control$/,
  refine: ({ location }) => ({ fix: removeKey(location) }),
};
