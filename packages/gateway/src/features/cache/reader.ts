import type { JsonReader } from "@zerolayer/wire/cache";
import type { Outline, Token } from "@zerolayer/wire/json/document";
import { findFields } from "../../core/fields.ts";

/** Reads a body through its outline. Only a scalar that is asked for is parsed. */
export function outlineReader(outline: Outline): JsonReader<Token> {
  const markers = findFields({ outline }, "cache_control")
    .map(({ value }) => value)
    .filter((value) => outline.kindOf(value) === "object");
  return {
    member(node, key) {
      const value = outline.member(node, key);
      return value === undefined || outline.kindOf(value) === "null" ? undefined : value;
    },
    items: (node) => (outline.kindOf(node) === "array" ? outline.childrenOf(node) : undefined),
    scalar(node) {
      const kind = outline.kindOf(node);
      return kind === "object" || kind === "array" ? undefined : outline.parse(node);
    },
    markersIn: (node) =>
      markers
        .filter((marker) => marker > node && outline.startOf(marker) < outline.endOf(node))
        .map((marker) => (outline.is(outline.member(marker, "ttl"), "1h") ? "1h" : "5m")),
  };
}
