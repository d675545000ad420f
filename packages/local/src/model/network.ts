import { InferenceSession, Tensor } from "onnxruntime-node";
import type { ModelFiles } from "../files.ts";
import { type Architecture, architectureOf, type ModelConfig } from "./architecture.ts";
import { decoderGraph } from "./decoder.ts";
import { locateWeights } from "./safetensors.ts";

/** Attention state: the keys and then the values of each layer, one row a token. */
export type State = Float32Array[];

export interface Pass {
  tokens: number[];
  positions: number[];
  /** A row for each token, over the past and the new tokens: 0 where it may look. */
  mask: Float32Array;
  /** The indexes of the tokens whose logits are needed. */
  wanted: number[];
  past: State;
}

export interface Network {
  architecture: Architecture;
  /** The length of a row of `State`. */
  width: number;
  run(pass: Pass): Promise<{ logits: Float32Array[]; state: State }>;
}

export async function loadNetwork(files: ModelFiles, threads?: number): Promise<Network> {
  const architecture = architectureOf(await files.json<ModelConfig>("config.json"));
  const { folder, tensors } = await locateWeights(files);
  const session = await InferenceSession.create(decoderGraph(architecture, tensors), {
    intraOpNumThreads: threads ?? 0,
    logSeverityLevel: 4,
    // Sizes change with every pass, so a plan of one pass's memory is of no use to the next.
    enableMemPattern: false,
    extra: { session: { model_external_initializers_file_folder_path: folder } },
  });
  const { frequencies, keyHeads, headSize } = architecture;
  const width = keyHeads * headSize;

  async function run({ tokens, positions, mask, wanted, past }: Pass) {
    const angles = Float32Array.from(positions.flatMap((at) => frequencies.map((by) => at * by)));
    const turns = [1, tokens.length, frequencies.length];
    const feeds: Record<string, Tensor> = {
      tokens: new Tensor(Int32Array.from(tokens)),
      cos: new Tensor(angles.map(Math.cos), turns),
      sin: new Tensor(angles.map(Math.sin), turns),
      mask: new Tensor(mask, [tokens.length, mask.length / tokens.length]),
      wanted: new Tensor(Int32Array.from(wanted)),
    };
    for (const [index, rows] of past.entries()) {
      feeds[`past.${index}`] = new Tensor(rows, [1, rows.length / width, width]);
    }
    const outputs = await session.run(feeds);
    const read = (name: string): Float32Array => outputs[name]?.data as Float32Array;
    const logits = read("logits");
    const size = logits.length / wanted.length;
    return {
      logits: wanted.map((_, row) => logits.subarray(row * size, (row + 1) * size)),
      state: past.map((_, index) => read(`state.${index}`)),
    };
  }

  return { architecture, width, run };
}
