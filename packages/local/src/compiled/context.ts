// What a compiled profile does inside the model. Its 16 context tokens are keys and values in every
// layer, placed where the text stood. They are not in the vocabulary, so no text can spell them.
//
// A context vector `c` of 128 numbers stands for the profile and at most one param value. It can
// act on every later token in two optional ways. The query gate computes `Q' = Q + α · W · c` in
// each layer, before RoPE (the rotary position encoding), where `W` is fitted. The RoPE offset
// changes each frequency to `θᵢ + δ · c[i mod 128]`.
import type { Context } from "../engine/prompts.ts";
import type { Network, State, Steering } from "../model/network.ts";
import { rotate } from "../model/rope.ts";

/** `CTX_0` to `CTX_15`. */
export const CONTEXT_TOKENS = 16;
/** The length of a context vector. Dimension 0 is the profile, and each other is a param's value. */
export const VECTOR_SIZE = 128;
/** The δ of the RoPE offset, when that is on. */
export const ROPE_OFFSET = 0.023;

/** The numbers that stand for a profile's text. */
export interface Fitted {
  /** The length of the text, in tokens. */
  span: number;
  /** The context tokens. Their keys are rotated as if the token after them had position 0. */
  state: State;
  /** The columns of the gate's W that are in use, each layer by layer. None if the gate is off. */
  gate: Float32Array[][];
  /** δ, or 0 if the offset is off. */
  ropeOffset: number;
}

/** The vector of the profile alone, or with the param value that has this dimension. */
export function vectorOf(dimension = 0): number[] {
  return Array.from({ length: VECTOR_SIZE }, (_, at) => (at === 0 || at === dimension ? 1 : 0));
}

/** The gate's `α · W · c` and the offset's `θᵢ + δ · c[i mod 128]`, for the context vector `c`. */
export function steeringOf(
  { gate, ropeOffset }: Pick<Fitted, "gate" | "ropeOffset">,
  frequencies: number[],
  vector: number[],
  alpha: number,
): Steering {
  const sums = gate[0]?.map(({ length }) => new Float32Array(length));
  for (const [dimension, column] of gate.entries()) {
    const scale = alpha * (vector[dimension] ?? 0);
    for (const [layer, sum] of scale === 0 ? [] : (sums ?? []).entries()) {
      column[layer]?.forEach((value, at) => {
        sum[at] = (sum[at] as number) + scale * value;
      });
    }
  }
  return {
    gate: sums,
    frequencies: frequencies.map((theta, i) => theta + ropeOffset * (vector[i % VECTOR_SIZE] ?? 0)),
  };
}

export interface ContextOptions {
  /** Identifies this compiled profile within the process, for use in cache keys. */
  id: string;
  vector: number[];
  alpha: number;
  /** Fewer positions than the text took, for a prompt that needs the room. */
  span?: number;
}

export function contextOf(network: Network, fitted: Fitted, options: ContextOptions): Context {
  const { id, vector, alpha, span = fitted.span } = options;
  const { frequencies: plain } = network.architecture;
  const steering = steeringOf(fitted, plain, vector, alpha);
  const { frequencies = plain } = steering;
  return {
    key: [id, alpha, span, ...vector].join(),
    span,
    steering,
    stateAt: (end) =>
      fitted.state.map((rows, index) =>
        index % 2 === 0 ? rotate(rows, network.width, frequencies, end) : rows,
      ),
  };
}
