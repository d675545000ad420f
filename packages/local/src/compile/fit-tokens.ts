// Fits one head's context tokens, so that attention gives the output that it gave with the text.
//
// This follows Attention Matching (arXiv 2602.16284) in fitting each head alone on recorded
// queries, so no gradient goes through the model. The tokens start as the text's most attended
// ones, and gradient descent then moves their keys and values together.
import { CholeskyDecomposition, inverse, Matrix } from "ml-matrix";
import { CONTEXT_TOKENS } from "../compiled/context.ts";
import { minimize } from "./adam.ts";
import { attention, type Head, type KeysAndValues, turned } from "./head.ts";
import type { Kernels } from "./kernels.ts";
import { concat, range, rootMeanSquare, takeRows } from "./matrix.ts";
import { shuffled } from "./random.ts";
import { chunksOf } from "./write.ts";

const STEPS = 900;
const BATCH_ROWS = 256;
/** The batches are sampled again after this many steps, weighted by the remaining errors. */
const STEPS_A_DRAW = 225;
/** The share of the draw that ignores the errors, so that every query keeps a chance. */
const EVEN_SHARE = 0.3;
const KEY_RATE = 0.025;
/** The learning rate of the values, as a share of the size of the text's own values. */
const VALUE_RATE = 0.045;
/** As a share of the queries' mean square. */
const RIDGE = 0.6;
/** The share of the conversations that are moved away from the text, and by how far at most. */
const FAR_SHARE = 0.05;
const MAX_DISTANCE = 4096;

/** One row for each query. */
interface Samples {
  queries: Float32Array;
  restMass: Float32Array;
  restOutput: Float32Array;
  target: Float32Array;
}

interface Batch extends Samples {
  weight: Float32Array;
}

/** `offsets` is what the RoPE offset adds to each frequency, if it is on. */
export async function fitTokens(
  kernels: Kernels,
  head: Head,
  offsets: number[] | undefined,
  random: () => number,
): Promise<KeysAndValues> {
  const { headSize } = head.architecture;
  const { samples, attended } = await samplesOf(kernels, head, offsets, random);
  const chosen = range(attended.length)
    .sort((a, b) => (attended[b] as number) - (attended[a] as number))
    .slice(0, CONTEXT_TOKENS);
  const keys = takeRows(head.text.keys, headSize, chosen);
  const values = takeRows(head.text.values, headSize, chosen);
  const moves = new Float32Array(keys.length);
  const whitening = await whiteningOf(kernels, samples.queries, headSize);
  const basis = Float32Array.from(whitening.to1DArray());

  const fitted = { keys, moves, basis, values };
  const weight = new Float32Array(samples.restMass.length).fill(1);
  const parameters = [
    { values: moves, rate: KEY_RATE },
    { values, rate: VALUE_RATE * rootMeanSquare(head.text.values) },
  ];
  let batches: Batch[] = [];
  await minimize(parameters, STEPS, async (step) => {
    if (step % STEPS_A_DRAW === 0) {
      const { errors } = await kernels.tokenGradient({ ...samples, ...fitted, weight });
      batches = drawBatches(samples, errors, random);
    }
    const batch = batches[step % batches.length] as Batch;
    const gradient = await kernels.tokenGradient({ ...batch, ...fitted });
    return [gradient.moves, gradient.values];
  });
  const moved = Matrix.from1DArray(CONTEXT_TOKENS, headSize, moves).mmul(whitening).to1DArray();
  return { keys: keys.map((value, at) => value + (moved[at] as number)), values };
}

/**
 * Most queries hardly look at the text, and a few hold most of the error. Drawing those more often,
 * and weighting them down to match, gives the same gradient on average with far less noise.
 */
function drawBatches(samples: Samples, errors: Float32Array, random: () => number): Batch[] {
  const headSize = samples.queries.length / errors.length;
  const mean = errors.reduce((sum, error) => sum + error) / errors.length || 1;
  const chances = errors.map((error) => EVEN_SHARE + ((1 - EVEN_SHARE) * error) / mean);
  const drawn: number[] = [];
  let due = random();
  for (let row = 0; row < chances.length; row++) {
    for (due += chances[row] as number; due >= 1; due--) drawn.push(row);
  }
  const batches = chunksOf(shuffled(drawn, random), BATCH_ROWS);
  // The last batch may be too small to give a reliable gradient.
  return batches.slice(0, Math.max(1, batches.length - 1)).map((rows) => ({
    queries: takeRows(samples.queries, headSize, rows),
    restMass: takeRows(samples.restMass, 1, rows),
    restOutput: takeRows(samples.restOutput, headSize, rows),
    target: takeRows(samples.target, headSize, rows),
    weight: takeRows(chances, 1, rows).map((chance) => 1 / chance),
  }));
}

async function samplesOf(
  kernels: Kernels,
  head: Head,
  offsets: number[] | undefined,
  random: () => number,
): Promise<{ samples: Samples; attended: Float32Array }> {
  const { before, text, architecture } = head;
  const attended = new Float32Array(text.keys.length / architecture.headSize);
  const firstOfText = before.keys.length / architecture.headSize;
  const parts: Samples[] = [];
  for (const recorded of head.traces) {
    // The recorded conversations are short. Moving some of them away from the text keeps the fitted
    // keys sound for the later turns of a long one.
    const distance = random() < FAR_SHARE ? Math.round(32 * (MAX_DISTANCE / 32) ** random()) : 0;
    const trace = distance
      ? turned(head, recorded, architecture.frequencies, () => distance)
      : recorded;
    const full = await kernels.attend(attention(head, [before, text], trace));
    for (let at = 0; at < attended.length; at++) {
      (attended[at] as number) += full.attended[firstOfText + at] as number;
    }
    const served = offsets ? turned(head, trace, offsets, (at) => distance + at) : trace;
    const rest = await kernels.attend(attention(head, [before], served));
    const { queries } = served;
    parts.push({ queries, restMass: rest.logMass, restOutput: rest.output, target: full.output });
  }
  const all = (name: keyof Samples): Float32Array => concat(parts.map((part) => part[name]));
  const samples = {
    queries: all("queries"),
    restMass: all("restMass"),
    restOutput: all("restOutput"),
    target: all("target"),
  };
  return { samples, attended };
}

/**
 * Directions in which to move a key, each of which changes the scores by about 1. Queries are far
 * larger in a few directions than in the rest, and without this those few would set the step size.
 */
async function whiteningOf(kernels: Kernels, queries: Float32Array, size: number): Promise<Matrix> {
  const { product } = await kernels.product({ left: queries, right: queries });
  const moment = Matrix.from1DArray(size, size, product).div(queries.length / size);
  // Keeps keys from moving far in directions that the recorded queries hardly use.
  const ridge = Matrix.eye(size).mul((RIDGE * moment.trace()) / size);
  const symmetric = Matrix.add(moment, moment.transpose()).div(2).add(ridge);
  return inverse(new CholeskyDecomposition(symmetric).lowerTriangularMatrix);
}
