import { chat, image, user } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { dataOf } from "../../view/media.ts";

export const MAX_SIDE = 8000;

export const imageMaxDimension: RuleDefinition = {
  id: "image-max-dimension",
  summary: "An image is at most 8000 pixels a side.",
  explanation: "A screenshot of a whole page is often taller.",
  cure: "Scale the image down, or cut it into parts.",
  failing: chat(user(image({}, 8001))),
  passing: chat(user(image({}, 8000))),
  check({ images }, report) {
    for (const { item, facts } of images) {
      if (facts && Math.max(facts.width, facts.height) > MAX_SIDE)
        report({
          ...dataOf(item),
          message: `At least one of the image dimensions exceed max allowed size: ${MAX_SIDE} pixels`,
        });
    }
  },
};
