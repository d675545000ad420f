import { chat, note, user } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { isCited } from "../../view/facts.ts";
import { locate, pathOf, rootOf } from "../../view/item.ts";

const CITED = { citations: { enabled: true } };

export const citationsAllOrNone: RuleDefinition = {
  id: "citations-all-or-none",
  summary: "Citations are on for all documents, or for none.",
  explanation: "The same holds among search results.",
  cure: "Give each of them the same `citations.enabled`.",
  failing: chat(user(note(CITED), note())),
  passing: chat(user(note(CITED), note(CITED))),
  check({ blocks }, report) {
    for (const type of ["document", "search_result"] as const) {
      const items = blocks.of(type);
      const uncited = items.some(isCited) && items.find((item) => !isCited(item));
      if (uncited)
        report({
          at: locate(uncited),
          path: `${pathOf(rootOf(uncited))}.content`,
          message: `Citations must be either enabled or disabled on all \`${type}\` blocks`,
        });
    }
  },
};
