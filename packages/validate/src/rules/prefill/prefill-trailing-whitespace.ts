import { assistant, chat, user } from "../../examples.ts";
import { setTo } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { prefillOf } from "./prefill.ts";

export const prefillTrailingWhitespace: RuleDefinition = {
  id: "prefill-trailing-whitespace",
  summary: "A prefill does not end in whitespace.",
  explanation: "Earlier assistant messages may.",
  cure: "Trim the end of the text.",
  repairable: true,
  failing: chat(user("Name a bird."), assistant("The ")),
  passing: chat(user("Name a bird."), assistant("The")),
  check(view, report) {
    const last = prefillOf(view)?.blocks.at(-1);
    if (last?.value.type !== "text" || !view.isSound(last.value)) return;
    const trimmed = last.value.text.trimEnd();
    if (trimmed === last.value.text) return;
    const at = locate(last, "text");
    report({
      at,
      path: "messages",
      message: "final assistant content cannot end with trailing whitespace",
      fix: setTo(at, trimmed, "Trimmed the end of the prefill."),
    });
  },
};
