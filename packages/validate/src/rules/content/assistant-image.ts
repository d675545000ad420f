import { exchange, image, text } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { isTopLevel } from "../../view/blocks.ts";
import { locate, pathOf, roleOf, rootOf } from "../../view/item.ts";

export const assistantImage: RuleDefinition = {
  id: "assistant-image",
  summary: "No image stands in an assistant message.",
  explanation: "A history in which another model made a picture has one.",
  cure: "Move the image to the next user message.",
  failing: exchange([text("Here it is."), image()], ["Thanks."]),
  passing: exchange([text("Here it is.")], [image(), text("Thanks.")]),
  check({ blocks }, report) {
    for (const item of blocks.of("image")) {
      if (isTopLevel(item) && roleOf(item) === "assistant")
        report({
          at: locate(item),
          path: `${pathOf(rootOf(item))}.content`,
          message: "'image' blocks are not permitted within assistant turns.",
        });
    }
  },
};
