import { exchange, text, toolResult, toolUse } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";

const FALLBACK = {
  type: "fallback",
  from: { model: "claude-fable-5" },
  to: { model: "claude-opus-5" },
};

const answering = (...said: unknown[]): Example => ({
  ...exchange(said, [toolResult()]),
  options: { betas: ["server-side-fallback-2026-07-01"] },
});

export const fallbackBoundary: RuleDefinition = {
  id: "fallback-boundary",
  summary: "No tool call stands before the last `fallback` block of its message.",
  explanation:
    "Such a call is from the model that declined, and must be neither run nor sent back. The API's verdict on one is not documented, so this is a warning.",
  cure: "Leave out the call and its result.",
  failing: answering(toolUse(), FALLBACK),
  passing: answering(text("Checking."), FALLBACK, toolUse()),
  check({ blocks }, report) {
    if (blocks.of("fallback").length === 0) return;
    const boundaries = new Map(blocks.of("fallback").map(({ parent, index }) => [parent, index]));
    for (const call of blocks.of("tool_use")) {
      if (call.index < (boundaries.get(call.parent) ?? 0))
        report({
          at: locate(call),
          severity: "warning",
          message: "A `tool_use` block before the last `fallback` block must be left out",
        });
    }
  },
};
