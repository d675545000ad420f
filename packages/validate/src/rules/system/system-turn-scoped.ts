import { example, marker, system, text, user } from "../../examples.ts";
import { removeKey } from "../../repair/fixes.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { systemMessagesOf } from "../../view/facts.ts";
import { locate } from "../../view/item.ts";

const reminding = (block: unknown): Example =>
  example(
    {
      model: "claude-opus-5",
      messages: [user("Hello"), { ...system(block), clear_at: "next_user_message" }],
    },
    { betas: ["mid-conversation-system-clear-at-2026-08-21"] },
  );

const SUBJECT = 'A system message with `clear_at: "next_user_message"`';

export const systemTurnScoped: RuleDefinition = {
  id: "system-turn-scoped",
  summary: "A system message that lasts one turn holds only text, with no cache marker.",
  explanation:
    "Such a message is not shown after the next user message, so it cannot change the tools or the effort, or end a cached prefix. `repair` removes the marker.",
  cure: "Put the rest in a system message without `clear_at`, and mark an earlier block.",
  repairable: true,
  failing: reminding(text("Be brief.", marker())),
  passing: reminding(text("Be brief.")),
  check(view, report) {
    for (const message of systemMessagesOf(view)) {
      const { clear_at, content, output_config } = message.value;
      if (clear_at !== "next_user_message") continue;
      if (output_config?.effort)
        report({
          at: locate(message, "output_config"),
          message: `${SUBJECT} cannot have \`output_config\``,
        });
      if (!Array.isArray(content)) continue;
      content.forEach(({ type, cache_control }, index) => {
        const at = locate(message, "content", index);
        const markerAt = [...at, "cache_control"];
        if (type !== "text") report({ at, message: `${SUBJECT} cannot hold \`${type}\` blocks` });
        else if (cache_control)
          report({
            at: markerAt,
            message: `${SUBJECT} cannot have \`cache_control\``,
            fix: removeKey(markerAt),
          });
      });
    }
  },
};
