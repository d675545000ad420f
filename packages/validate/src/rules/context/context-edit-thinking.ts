import { example } from "../../examples.ts";
import { removeAt } from "../../repair/fixes.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { hasThinking } from "../../view/facts.ts";

const clearing = (type: string): Example =>
  example(
    {
      model: "claude-opus-4-6",
      thinking: { type },
      context_management: { edits: [{ type: "clear_thinking_20251015" }] },
    },
    { betas: ["context-management-2025-06-27"] },
  );

export const contextEditThinking: RuleDefinition = {
  id: "context-edit-thinking",
  summary: "An edit that clears thinking comes first, and thinking is on.",
  explanation:
    "Leaving `thinking` out is a warning on a model that thinks by default. `repair` moves the edit to the front, and removes it if thinking is off and the history has none to clear.",
  cure: "Turn thinking on or remove the edit, and list it before the other edits.",
  repairable: true,
  failing: clearing("disabled"),
  passing: clearing("adaptive"),
  check(view, report) {
    const { params, model } = view;
    params.context_management?.edits?.forEach(({ type }, index, edits) => {
      if (type !== "clear_thinking_20251015") return;
      const at = ["context_management", "edits", index];
      const thinking = params.thinking?.type;
      if (!thinking || thinking === "disabled") {
        const isOff = (thinking ?? model?.thinking?.default_type) === "disabled";

        const remove = removeAt(at, "Removed the edit, which has no thinking to clear.");
        report({
          at,
          path: "",
          severity: isOff ? "error" : "warning",
          message: `\`${type}\` strategy requires \`thinking\` to be enabled or adaptive`,
          fix: hasThinking(view) ? undefined : remove,
        });
        if (isOff) return;
      }
      if (edits[0]?.type !== type)
        report({
          at,
          message: `\`${type}\` must be the first strategy in \`context_management.edits\``,
          fix(draft) {
            draft.insert(["context_management", "edits", 0], draft.remove(at));
            return "Moved the edit to the front.";
          },
        });
    });
  },
};
