import { chat, image, user } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";

const gallery = (count: number): Example => chat(user(...Array(count).fill(image())));

export const imageCount: RuleDefinition = {
  id: "image-count",
  summary: "A request has no more images than its model takes.",
  explanation:
    "That is 100 with a context of 200,000 tokens, and otherwise 600. Those in earlier turns and in tool results count.",
  cure: "Drop old images, or replace them with a description.",
  failing: gallery(101),
  passing: gallery(100),
  check({ blocks, model }, report) {
    const images = blocks.of("image");
    const firstOver = images[model?.max_images ?? images.length];
    if (firstOver)
      report({
        at: locate(firstOver),
        path: "",
        message: `too much media: ${images.length} images > ${model?.max_images}`,
      });
  },
};
