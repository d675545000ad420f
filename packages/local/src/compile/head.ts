// Attention is fitted one key head at a time, together with the query heads that share it.
import type { Architecture } from "../model/architecture.ts";
import type { State } from "../model/network.ts";
import { rotate } from "../model/rope.ts";
import { concat, range, takePart } from "./matrix.ts";
import type { Recording } from "./record.ts";

export interface KeysAndValues {
  keys: Float32Array;
  values: Float32Array;
}

/** One key head's part of a recorded conversation. */
export interface HeadTrace extends KeysAndValues {
  /** For each token a row from each query head, divided by the root of the head size. */
  queries: Float32Array;
  /** The row of `keys` that belongs to the first query. */
  firstQuery: number;
}

/** One key head's part of a recording. Positions count from the end of the text. */
export interface Head {
  architecture: Architecture;
  /** How many query heads share the key head. */
  group: number;
  before: KeysAndValues;
  text: KeysAndValues;
  traces: HeadTrace[];
}

const HIDDEN = -1e30;

export function partOf(
  { headSize, keyHeads }: Architecture,
  state: State,
  layer: number,
  index: number,
): KeysAndValues {
  const part = (at: number): Float32Array =>
    takePart(state[at] as Float32Array, headSize, keyHeads, index);
  return { keys: part(2 * layer), values: part(2 * layer + 1) };
}

export function headOf(
  architecture: Architecture,
  { head, text, traces }: Recording,
  layer: number,
  index: number,
): Head {
  const { headSize, heads, keyHeads, frequencies } = architecture;
  const group = heads / keyHeads;
  const end = ((head[0]?.length ?? 0) + (text[0]?.length ?? 0)) / keyHeads / headSize;
  const moved = (state: State): KeysAndValues => {
    const { keys, values } = partOf(architecture, state, layer, index);
    return { keys: rotate(keys, headSize, frequencies, -end), values };
  };
  const scale = headSize ** -0.5;
  return {
    architecture,
    group,
    before: moved(head),
    text: moved(text),
    traces: traces.map((trace) => {
      const { keys, values } = moved(trace.state);
      const own = takePart(trace.queries[layer] as Float32Array, group * headSize, keyHeads, index);
      for (let at = 0; at < own.length; at++) (own[at] as number) *= scale;
      const queries = rotate(own, headSize, frequencies, -end);
      return { keys, values, queries, firstQuery: (keys.length - own.length / group) / headSize };
    }),
  };
}

/**
 * A trace whose tokens are each turned further, at these frequencies. `by` gives the distance for a
 * token's position.
 */
export function turned(
  { architecture: { headSize }, group }: Head,
  trace: HeadTrace,
  frequencies: number[],
  by: (position: number) => number,
): HeadTrace {
  const { keys, queries, firstQuery } = trace;
  return {
    ...trace,
    keys: rotate(keys, headSize, frequencies, by),
    queries: rotate(queries, group * headSize, frequencies, (row) => by(firstQuery + row)),
  };
}

/** The inputs of a kernel in which a trace attends to all of `earlier`, and causally to itself. */
export function attention(
  { architecture: { headSize }, group }: Head,
  earlier: KeysAndValues[],
  trace: HeadTrace,
): KeysAndValues & { queries: Float32Array; mask: Float32Array } {
  const { queries, firstQuery } = trace;
  const keys = concat([...earlier, trace].map((each) => each.keys));
  const values = concat([...earlier, trace].map((each) => each.values));
  const columns = keys.length / headSize;
  const firstOwn = columns - trace.keys.length / headSize + firstQuery;
  const mask = new Float32Array((queries.length / headSize) * columns);
  for (const row of range(queries.length / headSize)) {
    mask.fill(HIDDEN, row * columns + firstOwn + Math.floor(row / group) + 1, (row + 1) * columns);
  }
  return { queries, keys, values, mask };
}
