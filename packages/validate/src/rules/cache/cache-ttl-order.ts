import { example, marker, text, user } from "../../examples.ts";
import { setTo } from "../../repair/fixes.ts";
import type { Example, Finding, RuleDefinition } from "../../rule.ts";
import type { Key } from "../../shape/fault.ts";
import { locate } from "../../view/item.ts";
import { markerOnLastBlock, ttlOf } from "./markers.ts";

const lasting = (first: string, second: string): Example =>
  example({
    system: [text("Be brief.", marker(first))],
    messages: [user(text("Hello", marker(second)))],
  });

function tooLong(at: Key[]): Finding {
  return {
    at,
    message:
      "a ttl='1h' cache_control block must not come after a ttl='5m' cache_control block. Note that blocks are processed in the following order: `tools`, `system`, `messages`.",
    fix: setTo(at, "5m", "Shortened the marker's lifetime to 5m."),
  };
}

export const cacheTtlOrder: RuleDefinition = {
  id: "cache-ttl-order",
  summary: "One-hour cache markers come before five-minute ones.",
  explanation:
    "The order is tools, system prompt, messages, and then the top-level marker, which must agree with any on the last block. No `ttl` means five minutes. `repair` shortens the later marker, which never raises the price of a write.",
  cure: "Give the earlier markers `1h`, or the later ones `5m`.",
  repairable: true,
  failing: lasting("5m", "1h"),
  passing: lasting("1h", "5m"),
  check(view, report) {
    let sawShort = false;
    for (const item of view.marked) {
      if (ttlOf(item.value.cache_control) === "5m") sawShort = true;
      else if (sawShort) report(tooLong(locate(item, "cache_control", "ttl")));
    }
    const top = view.params.cache_control;
    if (!top) return;
    const at = ["cache_control", "ttl"];
    const last = markerOnLastBlock(view);
    if (ttlOf(top) === "1h" && sawShort) report(tooLong(at));
    else if (last && ttlOf(last) !== ttlOf(top) && !sawShort) {
      report({
        at,
        message: "The top-level cache_control must have the same ttl as the one on the last block",
        fix: setTo(
          ["cache_control"],
          undefined,
          "Removed the top-level marker, as the last block has its own.",
        ),
      });
    }
  },
};
