import { countPages } from "@zerolayer/wire/prompt";
import { chat, image, user } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";

const gallery = (count: number): Example => chat(user(...Array(count).fill(image())));

export const imageCount: RuleDefinition = {
  id: "image-count",
  summary: "A request has no more images than its model takes.",
  explanation:
    "That is 100 with a context of 200,000 tokens, and otherwise 600. Those in earlier turns and in tool results count, and so do the pages of PDFs.",
  cure: "Drop old images, or replace them with a description.",
  failing: gallery(101),
  passing: gallery(100),
  check({ blocks, model, pdfs }, report) {
    const images = blocks.of("image");
    const limit = model?.max_images;
    if (limit === undefined || images.length === 0) return;
    const pages = pdfs.reduce((sum, { data }) => sum + (countPages(data) ?? 0), 0);
    // Too many pages alone are the fault of `pdf-page-count`.
    const firstOver = images[limit - pages];
    if (firstOver)
      report({
        at: locate(firstOver),
        path: "",
        message: `Too much media: ${pages} document pages + ${images.length} images > ${limit}`,
      });
  },
};
