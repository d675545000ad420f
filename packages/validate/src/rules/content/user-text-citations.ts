import { CITATION, example, note, text, user } from "../../examples.ts";
import { STRICTER_VERSION, severitySince } from "../../options.ts";
import { removeKey } from "../../repair/fixes.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { locate, pathOf, roleOf } from "../../view/item.ts";

const citing = (apiVersion: string): Example =>
  example({ messages: [user(note(), text("Noon.", { citations: [CITATION] }))] }, { apiVersion });

export const userTextCitations: RuleDefinition = {
  id: "user-text-citations",
  summary: `From version ${STRICTER_VERSION}, text in a user message has no citations.`,
  explanation:
    "It comes of passing one answer's blocks on as a user's, and holds within a search result too. It is a warning when the version is not stated.",
  cure: "Remove `citations` from the block.",
  repairable: true,
  failing: citing(STRICTER_VERSION),
  passing: citing("2023-06-01"),
  check({ blocks, options }, report) {
    const severity = severitySince(STRICTER_VERSION, options);
    for (const item of severity ? blocks.of("text") : []) {
      if (!item.value.citations?.length || roleOf(item) !== "user") continue;
      const at = locate(item, "citations");
      report({
        at,
        path: `${pathOf(item)}.text.citations`,
        severity,
        message: `\`citations\` are not permitted on text in user messages from API version ${STRICTER_VERSION}`,
        fix: removeKey(at),
      });
    }
  },
};
