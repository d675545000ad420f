// Fits one head's part of a column of the gate: the vector that, added to every query, brings
// attention over the context tokens closest to attention over the recorded text.
import { rotate } from "../model/rope.ts";
import { minimize } from "./adam.ts";
import { attention, type Head, type KeysAndValues, turned } from "./head.ts";
import type { Kernels } from "./kernels.ts";
import { concat, range, rootMeanSquare } from "./matrix.ts";

/** Each step takes one conversation. */
const STEPS = 48;
/** The learning rate, as a share of the size of the queries. */
const RATE = 0.02;

export interface GateOptions {
  tokens: KeysAndValues;
  /** How many more tokens the recorded text has than the text that `tokens` were fitted to. */
  extra: number;
  /** What the RoPE offset adds to each frequency, if it is on. */
  offsets: number[] | undefined;
}

interface Batch {
  inputs: Parameters<Kernels["queryGradient"]>[0];
  /** The position of the first query. */
  first: number;
}

export async function fitGate(
  kernels: Kernels,
  head: Head,
  { tokens, extra, offsets }: GateOptions,
): Promise<Float32Array> {
  const { headSize, frequencies: plain } = head.architecture;
  const width = head.group * headSize;
  const frequencies = plain.map((theta, pair) => theta + (offsets?.[pair] ?? 0));
  const before = { ...head.before, keys: rotate(head.before.keys, headSize, plain, extra) };

  const batches: Batch[] = [];
  for (const trace of head.traces.slice(0, STEPS)) {
    const { output } = await kernels.attend(attention(head, [head.before, head.text], trace));
    const served = offsets ? turned(head, trace, offsets, (position) => position) : trace;
    const inputs = { ...attention(head, [before, tokens], served), target: output };
    batches.push({ inputs, first: trace.firstQuery });
  }

  const gate = new Float32Array(width);
  const rate = RATE * rootMeanSquare(concat(batches.map(({ inputs }) => inputs.queries)));
  await minimize([{ values: gate, rate }], STEPS, async (step) => {
    const { inputs, first } = batches[step % batches.length] as Batch;
    // The gate is added before RoPE, so it turns with each token's position, and so does its gradient.
    const repeated = concat(range(inputs.queries.length / width).map(() => gate));
    const queries = rotate(repeated, width, frequencies, (row) => first + row);
    for (let at = 0; at < queries.length; at++)
      (queries[at] as number) += inputs.queries[at] as number;
    const found = await kernels.queryGradient({ ...inputs, queries });
    const byToken = rotate(found.queries, width, frequencies, (row) => -first - row);
    const gradient = new Float32Array(width);
    for (let at = 0; at < byToken.length; at++)
      (gradient[at % width] as number) += byToken[at] as number;
    return [gradient];
  });
  return gate.map((value) => value * Math.sqrt(headSize));
}
