import { chat, marker, text, user } from "../../examples.ts";
import { removeKey } from "../../repair/fixes.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { inlineToolsOf } from "../../view/tools.ts";
import { unthreadable } from "../thread/threaded.ts";
import { markerOnLastBlock } from "./markers.ts";

const MAX_MARKERS = 4;
const notes = (count: number): Example => chat(user(...Array(count).fill(text("Note.", marker()))));

export const cacheControlMaxFour: RuleDefinition = {
  id: "cache-control-max-four",
  summary: "A request has at most four cache markers.",
  explanation:
    "Tools, system prompt and messages count together, with the top-level marker. Marking each new message without unmarking the old ones breaks this. `repair` removes the oldest in `messages` first, and keeps the last.",
  cure: "Keep the markers on the tools, the system prompt and the latest messages.",
  repairable: true,
  failing: notes(5),
  passing: notes(4),
  check(view, report) {
    const { marked, params } = view;
    const inline = inlineToolsOf(view.blocks).filter(
      ({ item, tool }) => tool.cache_control && !item.value.cache_control,
    );
    const count =
      marked.length + inline.length + (params.cache_control && !markerOnLastBlock(view) ? 1 : 0);
    if (count <= MAX_MARKERS) return;
    const earlier = marked.slice(0, -1);
    const removable = [
      ...earlier.filter(({ parent }) => parent),
      ...earlier.filter(({ parent }) => !parent),
    ];
    const places = [
      ...removable.map((item) => locate(item)),
      ...inline.map(({ item }) => locate(item, "tool", "definition")),
    ];
    for (const place of places.slice(0, count - MAX_MARKERS)) {
      const at = [...place, "cache_control"];
      report({
        at,
        path: "",
        message: `A maximum of 4 blocks with cache_control may be provided. Found ${count}.`,
        details: params.thread ? unthreadable("cache_control") : undefined,
        fix: removeKey(at),
      });
    }
  },
};
