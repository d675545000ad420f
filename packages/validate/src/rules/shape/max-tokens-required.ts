import { example } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const maxTokensRequired: RuleDefinition = {
  id: "max-tokens-required",
  summary: "A request has `max_tokens`.",
  explanation: "There is no default. Only a token count does without it.",
  cure: "Add `max_tokens`, the most that the answer may take.",
  failing: example({ max_tokens: undefined }),
  passing: example({}),
  claims: /^missing max_tokens$/,
};
