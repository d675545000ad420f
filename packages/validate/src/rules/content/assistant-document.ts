import { exchange, note } from "../../examples.ts";
import { STRICTER_VERSION, severitySince } from "../../options.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { isTopLevel } from "../../view/blocks.ts";
import { locate, roleOf } from "../../view/item.ts";

const withDocument = (apiVersion: string): Example => ({
  ...exchange([note()], ["Thanks."]),
  options: { apiVersion },
});

export const assistantDocument: RuleDefinition = {
  id: "assistant-document",
  summary: `From version ${STRICTER_VERSION}, no document stands directly in an assistant message.`,
  explanation:
    "One inside a web fetch result is accepted. It is a warning when the version is not stated.",
  cure: "Move the document to a user message.",
  failing: withDocument(STRICTER_VERSION),
  passing: withDocument("2023-06-01"),
  check({ blocks, options }, report) {
    const severity = severitySince(STRICTER_VERSION, options);
    for (const item of severity ? blocks.of("document") : []) {
      if (isTopLevel(item) && roleOf(item) === "assistant")
        report({
          at: locate(item),
          severity,
          message: `\`document\` blocks are not permitted in assistant messages from API version ${STRICTER_VERSION}`,
        });
    }
  },
};
