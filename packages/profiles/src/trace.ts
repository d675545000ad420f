import type { ContextParamTrace, ContextTrace } from "@zerolayer/schema/context";
import { estimateTextTokens } from "@zerolayer/wire/prompt";
import { type Rendering, renderWithout } from "./render.ts";

/** What `debug-verbose` shows. A param's lines are those that change or go when it is unset. */
export function traceOf(rendering: Rendering, model: string): ContextTrace {
  const { profile, text } = rendering;
  const params = Object.entries(rendering.params).map(
    ([name, value]): [string, ContextParamTrace] => {
      const lines = linesOnlyIn(text, textWithout(rendering, name));
      const tokens = estimateTextTokens(lines.join("\n"), model);
      return [
        name,
        { value, lines, tokens, enforced: profile.params.get(name)?.enforced === true },
      ];
    },
  );
  return { profile: profile.id, text, params: Object.fromEntries(params) };
}

/**
 * A trace must not fail a request. If the template fails without the param, all of its lines count
 * as that param's.
 */
function textWithout(rendering: Rendering, param: string): string {
  try {
    return renderWithout(rendering, param);
  } catch {
    return "";
  }
}

/** Counts lines instead of aligning them, which keeps it linear whatever a caller's value holds. */
function linesOnlyIn(text: string, other: string): string[] {
  const counts = new Map<string, number>();
  for (const line of other.split("\n")) counts.set(line, (counts.get(line) ?? 0) + 1);
  return text.split("\n").filter((line) => {
    const left = counts.get(line) ?? 0;
    counts.set(line, left - 1);
    return left <= 0 && line.trim() !== "";
  });
}
