import { chat, image, text, user } from "../../examples.ts";
import { setTo } from "../../repair/fixes.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { sourceOf } from "../../view/media.ts";

export const imageNotEmpty: RuleDefinition = {
  id: "image-not-empty",
  summary: "An image has data.",
  explanation:
    "A screenshot that failed, or a file that was read too early, gives an empty one. `repair` puts a note in its place.",
  cure: "Leave the block out.",
  repairable: true,
  failing: chat(user(image({ data: "" }), text("What is this?"))),
  passing: chat(user(image(), text("What is this?"))),
  check({ images }, report) {
    for (const { item, data } of images) {
      if (data === "")
        report({
          ...sourceOf(item),
          message: "image cannot be empty",
          fix: setTo(
            locate(item),
            { type: "text", text: "[empty image]" },
            "Replaced the empty image with a note.",
          ),
        });
    }
  },
};
