import { exchange, note } from "../../examples.ts";
import { severitySince } from "../../options.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { isTopLevel } from "../../view/blocks.ts";
import { locate, roleOf } from "../../view/item.ts";

const NEW_VERSION = "2026-10-21";
const withDocument = (apiVersion: string): Example => ({
  ...exchange([note()], ["Thanks."]),
  options: { apiVersion },
});

export const assistantDocument: RuleDefinition = {
  id: "assistant-document",
  summary: `From version ${NEW_VERSION}, no document stands directly in an assistant message.`,
  explanation:
    "One inside a web fetch result is accepted. It is a warning when the version is not stated.",
  cure: "Move the document to a user message.",
  failing: withDocument(NEW_VERSION),
  passing: withDocument("2023-06-01"),
  check({ blocks, options }, report) {
    const severity = severitySince(NEW_VERSION, options);
    for (const item of severity ? blocks.of("document") : []) {
      if (isTopLevel(item) && roleOf(item) === "assistant")
        report({
          at: locate(item),
          severity,
          message: `\`document\` blocks are not permitted in assistant messages from API version ${NEW_VERSION}`,
        });
    }
  },
};
