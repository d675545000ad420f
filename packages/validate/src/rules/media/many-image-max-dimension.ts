import { chat, image, user } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { dataOf } from "../../view/media.ts";
import { MAX_SIDE } from "./image-max-dimension.ts";

const MANY = 20;
const MAX_SIDE_OF_MANY = 2000;
const withWide = (count: number): Example =>
  chat(user(...Array(count - 1).fill(image()), image({}, 2500)));

export const manyImageMaxDimension: RuleDefinition = {
  id: "many-image-max-dimension",
  summary: "With more than 20 images, each is at most 2000 pixels a side.",
  explanation:
    "Images in earlier turns and in tool results count, so an image that was accepted can fail later. On Bedrock and Vertex AI, each PDF counts too.",
  cure: "Scale images down to 2000 pixels, or drop old ones.",
  failing: withWide(MANY + 1),
  passing: withWide(MANY),
  check({ images, blocks, pdfs, platform }, report) {
    const countsPdfs = platform?.id === "vertex" || platform?.id.startsWith("bedrock");
    if (blocks.of("image").length + (countsPdfs ? pdfs.length : 0) <= MANY) return;
    for (const { item, facts } of images) {
      const side = facts ? Math.max(facts.width, facts.height) : 0;
      if (side > MAX_SIDE_OF_MANY && side <= MAX_SIDE)
        report({
          ...dataOf(item),
          message: `At least one of the image dimensions exceed max allowed size for many-image requests: ${MAX_SIDE_OF_MANY} pixels`,
        });
    }
  },
};
