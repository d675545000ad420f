import { chat, marker, text, user } from "../../examples.ts";
import { removeKey } from "../../repair/fixes.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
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
    const count = marked.length + (params.cache_control && !markerOnLastBlock(view) ? 1 : 0);
    if (count <= MAX_MARKERS) return;
    const earlier = marked.slice(0, -1);
    const surplus = [
      ...earlier.filter(({ parent }) => parent),
      ...earlier.filter(({ parent }) => !parent),
    ].slice(0, count - MAX_MARKERS);
    for (const item of surplus) {
      const at = locate(item, "cache_control");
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
