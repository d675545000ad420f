import type { Fitted } from "./context.ts";
import { onlyIn, remainderOf } from "./pieces.ts";

/** The gate's α, by the length of answer that a request allows. */
export interface Alpha {
  short: number;
  long: number;
  /** The least `max_tokens` of a long answer. */
  long_from: number;
}

/** A param's value that the context vector carries. The first has dimension 1. */
export interface Dimension {
  /** As `param=value`. */
  name: string;
  /** What the value adds to the rendering. */
  text: string;
}

/** All that a compiled profile's file holds. */
export interface CompiledProfile extends Fitted {
  /** `id` is `name@version`. */
  profile: { id: string; hash: string };
  model: { name: string; hash: string };
  /** The text that the context tokens stand for. */
  text: string;
  dimensions: Dimension[];
  alpha: Alpha;
}

/** How one rendering is given to the model. */
export interface Lowered {
  /** The text that follows the context tokens. */
  following: string;
  /** The dimension of the param value that the vector carries, or 0 for none. */
  dimension: number;
}

/**
 * Returns undefined if the rendering must be served as text. The vector carries one value at most,
 * since each was measured alone.
 */
export function lower(
  { text, dimensions }: Pick<CompiledProfile, "text" | "dimensions">,
  rendering: string,
): Lowered | undefined {
  const following = remainderOf(rendering, text);
  if (following === undefined) return undefined;
  for (const [index, dimension] of dimensions.entries()) {
    if (onlyIn(dimension.text, following) !== "") continue;
    return { following: onlyIn(following, dimension.text), dimension: index + 1 };
  }
  return { following, dimension: 0 };
}

export function alphaFor({ short, long, long_from }: Alpha, maxTokens: number): number {
  return maxTokens < long_from ? short : long;
}
