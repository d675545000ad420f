import { example } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { forcesTool, outputFormatOf } from "../../view/facts.ts";
import type { View } from "../../view/view.ts";

function conflictOf(view: View): string | undefined {
  if (view.params.stream) return "with `stream`";
  if (view.params.thinking?.type === "enabled") return "with manual thinking";
  if (outputFormatOf(view)) return "with an output format";
  if (forcesTool(view)) return "with a forced tool";
  return view.options.inBatch ? "in a batch" : undefined;
}

export const maxTokensZero: RuleDefinition = {
  id: "max-tokens-zero",
  summary: "A request with `max_tokens: 0` asks for no output.",
  explanation:
    "Zero only warms the cache. It is refused with streaming, manual thinking, an output format or a forced tool, and in a batch.",
  cure: "Raise `max_tokens`, or remove what asks for output.",
  failing: example({ max_tokens: 0, stream: true }),
  passing: example({ max_tokens: 0 }),
  check(view, report) {
    const conflict = view.params.max_tokens === 0 && conflictOf(view);
    if (conflict)
      report({ at: ["max_tokens"], message: `\`max_tokens: 0\` cannot be used ${conflict}` });
  },
};
