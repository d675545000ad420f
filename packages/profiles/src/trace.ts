import type { ParamValue } from "@zerolayer/schema/profiles";
import { estimateTextTokens } from "@zerolayer/wire";
import { type Rendering, renderWithout } from "./render.ts";

/** What `debug-verbose` shows of a rendering. Token figures are estimates. */
export interface Trace {
  /** `name@version`. */
  profile: string;
  text: string;
  tokens: number;
  params: ParamTrace[];
}

export interface ParamTrace {
  name: string;
  value: ParamValue;
  /** The lines of the text, from 1, that change or go when this param alone is unset. */
  lines: number[];
  /** Of those lines. */
  tokens: number;
  enforced: boolean;
}

export function traceOf(rendering: Rendering, model: string): Trace {
  const { profile, text } = rendering;
  const lines = text.split("\n");
  const params = Object.entries(rendering.params).map(([name, value]): ParamTrace => {
    const own = indexesMissingFrom(renderWithout(rendering, name).split("\n"), lines);
    return {
      name,
      value,
      lines: own.map((index) => index + 1),
      tokens: estimateTextTokens(own.map((index) => lines[index]).join("\n"), model),
      enforced: profile.params.get(name)?.enforced === true,
    };
  });
  return { profile: profile.id, text, tokens: estimateTextTokens(text, model), params };
}

/** Counts lines instead of aligning them, which keeps it linear whatever a caller's value holds. */
function indexesMissingFrom(others: string[], lines: string[]): number[] {
  const counts = new Map<string, number>();
  for (const line of others) counts.set(line, (counts.get(line) ?? 0) + 1);
  return lines.flatMap((line, index) => {
    const left = counts.get(line) ?? 0;
    counts.set(line, left - 1);
    return left <= 0 && line.trim() ? [index] : [];
  });
}
