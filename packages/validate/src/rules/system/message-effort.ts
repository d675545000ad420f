import { example, user } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { isReleasedBefore, systemMessagesOf } from "../../view/facts.ts";
import { locate } from "../../view/item.ts";

const BETA = "mid-conversation-output-config-2026-07-01";

const slowingDown = (model: string): Example =>
  example(
    {
      model,
      messages: [user("Hello"), { role: "system", content: [], output_config: { effort: "low" } }],
    },
    { betas: [BETA] },
  );

export const messageEffort: RuleDefinition = {
  id: "message-effort",
  summary:
    "A system message changes the effort only on a model that allows it, and with thinking on.",
  explanation:
    "Opus 5 and the models after it take the setting. While thinking is off, it may only restate the level in effect. The limits of Claude Code's own beta for this are not documented, so under it alone these are warnings.",
  cure: "Set the top-level `output_config.effort` instead, or use adaptive thinking.",
  failing: slowingDown("claude-fable-5"),
  passing: slowingDown("claude-opus-5"),
  check(view, report) {
    const { model, params, options } = view;
    if (!model) return;
    const severity = options.betas?.includes(BETA) === false ? "warning" : "error";
    const isRefused =
      model.system_messages === false || model.refused_parameters?.includes("message_effort");
    const thinking = params.thinking?.type;
    const isThinkingOff = thinking === "disabled" || thinking === "between_tools";
    const inEffect = params.output_config?.effort ?? model.effort?.default_level;
    for (const message of systemMessagesOf(view)) {
      const effort = message.value.output_config?.effort;
      if (!effort) continue;
      const at = locate(message, "output_config", "effort");
      if (isRefused)
        report({
          at,
          path: "",
          severity,
          message:
            "output_config.effort requires a model that supports per-turn effort; this model does not",
        });
      else if (isThinkingOff && inEffect && effort !== inEffect)
        report({
          at,
          path: `messages.${message.index}`,
          // The limit is documented for the models from 5.5 on.
          severity: isReleasedBefore(model, "2026-09") ? "warning" : severity,
          message: `output_config.effort '${effort}' differs from the '${inEffect}' in effect before it; effort cannot change when thinking is disabled on this model.`,
        });
    }
  },
};
