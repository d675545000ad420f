import { chat, GIF, image, user } from "../../examples.ts";
import { isBase64, mendBase64 } from "../../media/base64.ts";
import { setTo } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { sourceOf } from "../../view/media.ts";

export const imageBase64Valid: RuleDefinition = {
  id: "image-base64-valid",
  summary: "The data of an image or a PDF is plain base64.",
  explanation: "A `data:` prefix, line breaks and the URL-safe alphabet are all refused.",
  cure: "Send only the base64 text, on one line.",
  repairable: true,
  failing: chat(user(image({ data: `data:image/gif;base64,${GIF}` }))),
  passing: chat(user(image())),
  check({ images, pdfs }, report) {
    for (const each of [...images, ...pdfs]) {
      if (each.isBase64) continue;
      const source = sourceOf(each.item);
      const mended = mendBase64(each.data);
      report({
        ...source,
        message: "invalid base64 data",
        fix: isBase64(mended) ? setTo(source.at, mended, "Made the data plain base64.") : undefined,
      });
    }
  },
};
