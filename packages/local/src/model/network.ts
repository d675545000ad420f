import type { Tensor as OnnxTensor } from "onnxruntime-common";
import type { ModelFiles } from "../files.ts";
import { type Architecture, architectureOf, type ModelConfig } from "./architecture.ts";
import { decoderGraph } from "./decoder.ts";
import { loadRuntime } from "./runtime.ts";
import { locateWeights } from "./safetensors.ts";

/** Attention state: the keys and then the values of each layer, one row a token. */
export type State = Float32Array[];

/** What a context vector changes in how the model reads a token. */
export interface Steering {
  /** For each layer, what is added to the queries before they are rotated. */
  gate?: Float32Array[];
  /** In place of the architecture's RoPE frequencies. */
  frequencies?: number[];
}

export interface Pass {
  tokens: number[];
  positions: number[];
  /** For each token. */
  steering: (Steering | undefined)[];
  /** The attention mask: a row for each token, with 0 for each past or new token that it may see. */
  mask: Float32Array;
  /** The indexes of the tokens whose logits are needed. */
  wanted: number[];
  past: State;
  /** Asks for the queries too. */
  record: boolean;
}

export interface PassResult {
  logits: Float32Array[];
  /** Of the new tokens only. */
  state: State;
  /** If they were asked for: each layer's rotated queries, one row a token. */
  queries: Float32Array[];
}

export interface Network {
  architecture: Architecture;
  /** The length of a row of `State`. */
  width: number;
  run(pass: Pass): Promise<PassResult>;
}

export async function loadNetwork(files: ModelFiles, threads?: number): Promise<Network> {
  const { InferenceSession, Tensor } = loadRuntime();
  const architecture = architectureOf(await files.json<ModelConfig>("config.json"));
  const { folder, tensors } = await locateWeights(files);
  const session = await InferenceSession.create(decoderGraph(architecture, tensors), {
    intraOpNumThreads: threads ?? 0,
    logSeverityLevel: 4,
    // Sizes change with every pass, so a plan of one pass's memory is of no use to the next.
    enableMemPattern: false,
    extra: { session: { model_external_initializers_file_folder_path: folder } },
  });
  const { layers, frequencies, heads, keyHeads, headSize } = architecture;
  const width = keyHeads * headSize;
  const queryWidth = heads * headSize;
  const noGate = new Tensor(new Float32Array(queryWidth), [1, queryWidth]);
  const withoutQueries = session.outputNames.filter((name) => !name.startsWith("queries."));

  function gateOf(steering: Pass["steering"], layer: number): OnnxTensor {
    if (!steering.some((each) => each?.gate)) return noGate;
    const rows = new Float32Array(steering.length * queryWidth);
    for (const [row, each] of steering.entries()) {
      rows.set(each?.gate?.[layer] ?? [], row * queryWidth);
    }
    return new Tensor(rows, [steering.length, queryWidth]);
  }

  async function run(pass: Pass): Promise<PassResult> {
    const { tokens, positions, steering, mask, wanted, past, record } = pass;
    const angles = Float32Array.from(
      positions.flatMap((at, row) =>
        (steering[row]?.frequencies ?? frequencies).map((by) => at * by),
      ),
    );
    const turns = [1, tokens.length, frequencies.length];
    const feeds: Record<string, OnnxTensor> = {
      tokens: new Tensor(Int32Array.from(tokens)),
      cos: new Tensor(angles.map(Math.cos), turns),
      sin: new Tensor(angles.map(Math.sin), turns),
      mask: new Tensor(mask, [tokens.length, mask.length / tokens.length]),
      wanted: new Tensor(Int32Array.from(wanted)),
    };
    for (const [index, rows] of past.entries()) {
      feeds[`past.${index}`] = new Tensor(rows, [1, rows.length / width, width]);
    }
    for (let layer = 0; layer < layers; layer++) feeds[`gate.${layer}`] = gateOf(steering, layer);
    const outputs = await session.run(feeds, record ? session.outputNames : withoutQueries);
    const read = (name: string): Float32Array => outputs[name]?.data as Float32Array;
    const logits = read("logits");
    const size = logits.length / wanted.length;
    return {
      logits: wanted.map((_, row) => logits.subarray(row * size, (row + 1) * size)),
      state: past.map((_, index) => read(`state.${index}`)),
      queries: Array.from({ length: record ? layers : 0 }, (_, layer) => read(`queries.${layer}`)),
    };
  }

  return { architecture, width, run };
}
