import { chat, GIF, image, user } from "../../examples.ts";
import { setTo } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";

const DATA_URL = {
  image: /^data:(image\/(?:jpeg|png|gif|webp));base64,/,
  document: /^data:(application\/pdf);base64,/,
};

export const sourceUrlHttps: RuleDefinition = {
  id: "source-url-https",
  summary: "The URL of an image or a document starts with `https:`.",
  explanation:
    "Other APIs take a file's bytes as a `data:` URL. `repair` makes that a `base64` source.",
  cure: "Use an HTTPS address, or send the file as a `base64` source.",
  repairable: true,
  failing: chat(
    user({ type: "image", source: { type: "url", url: `data:image/gif;base64,${GIF}` } }),
  ),
  passing: chat(user(image())),
  check({ blocks }, report) {
    for (const type of ["image", "document"] as const) {
      for (const item of blocks.of(type)) {
        const { source } = item.value;
        if (source.type !== "url" || /^\s*https:/i.test(source.url)) continue;
        const [prefix, media_type] = DATA_URL[type].exec(source.url) ?? [];
        const inline = prefix && {
          type: "base64",
          media_type,
          data: source.url.slice(prefix.length),
        };
        report({
          at: locate(item, "source", "url"),
          path: "",
          message: "Only HTTPS URLs are supported.",
          fix: inline
            ? setTo(locate(item, "source"), inline, "Made the URL a base64 source.")
            : undefined,
        });
      }
    }
  },
};
