import type { ZerolayerError } from "@zerolayer/wire";
import { MAX_DEPTH } from "@zerolayer/wire/protocol";
import type { Rule } from "../rule.ts";
import { nestingDepth } from "../rules/body/nesting-depth.ts";
import { requestTooLarge } from "../rules/body/request-too-large.ts";
import type { Finding } from "./result.ts";
import type { Source } from "./source.ts";
import { findSyntaxError } from "./syntax.ts";

/** A rule that only a file can break. No value shows it, so it has no example. */
export const invalidJson: Omit<Rule, "failing" | "passing"> = {
  id: "invalid-json",
  summary: "A request is valid JSON in UTF-8.",
  explanation:
    "JSON has no comments, trailing commas or single quotes: `{'a': 1,}` must be `{\"a\": 1}`. A `.jsonl` file has one whole request on each line.",
  cure: "Correct the JSON, and save it as UTF-8. In JSON Lines, keep each request on one line.",
  status: 400,
  repairable: false,
};

/** The finding for a request, starting at `start`, that could not be read. */
export function unreadable({ code }: ZerolayerError, source: Source, start: number): Finding {
  const finding = (
    { id, cure }: Pick<Rule, "id" | "cure">,
    message: string,
    at = start,
  ): Finding => ({
    rule: id,
    severity: "error",
    path: "",
    message,
    hint: cure,
    place: source.placeOf(at),
  });
  switch (code) {
    case "request_too_large":
      return finding(
        requestTooLarge,
        "Over the limit of 128 MB for a request, or of 256 MB for a list of them",
      );
    case "nested_too_deep":
      return finding(nestingDepth, `The JSON is nested more than ${MAX_DEPTH} levels deep`);
    case "invalid_utf8":
      return finding(invalidJson, "The text is not UTF-8", source.text.indexOf("\uFFFD"));
    default: {
      const { offset, message } = findSyntaxError(source.text);
      return finding(invalidJson, `Not valid JSON: ${message}`, offset);
    }
  }
}
