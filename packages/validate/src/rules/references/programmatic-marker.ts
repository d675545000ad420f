import { marker, toolResult } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { calledFromCode } from "./programmatic.ts";

export const programmaticMarker: RuleDefinition = {
  id: "programmatic-marker",
  summary: "A call from code, and its result, cannot have a cache marker.",
  explanation: "Only the running code sees them, so they are no part of the prompt that is cached.",
  cure: "Put `cache_control` on an earlier block.",
  repairable: true,
  failing: calledFromCode({ reply: [toolResult(marker())] }),
  passing: calledFromCode({}),
  check({ pairing, isSound }, report) {
    for (const { item, results } of pairing.calls) {
      if (!item.value.caller || !isSound(item.value)) continue;
      if (!item.value.caller.type.startsWith("code_execution")) continue;
      for (const block of [item, ...results]) {
        if (!block.value.cache_control) continue;
        const at = locate(block, "cache_control");
        report({
          at,
          message:
            "A tool call made by code execution, and its result, cannot have cache_control. These blocks are not rendered in Claude's context",
          fix(draft) {
            draft.set(at, undefined);
            return "Removed the marker.";
          },
        });
      }
    }
  },
};
