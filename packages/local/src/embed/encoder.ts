import { LRUCache } from "lru-cache";
import type { Tensor as OnnxTensor } from "onnxruntime-common";
import { meanOf } from "../figures.ts";
import type { ModelFiles } from "../files.ts";
import { loadRuntime } from "../model/runtime.ts";
import { loadTokenizer } from "../model/tokenizer.ts";

/** all-MiniLM-L6-v2 is meant for texts of up to this many tokens. */
const MAX_TOKENS = 256;
const MAX_CHARACTERS = 8 * MAX_TOKENS;

export type Encoder = {
  distance(texts: { request: string; profile: string }): AsyncGenerator<number>;
};

export async function loadEncoder(files: ModelFiles): Promise<Encoder> {
  const { InferenceSession, Tensor } = loadRuntime();
  const tokenizer = await loadTokenizer(files);
  // Use one thread, to leave the other cores to the gateway's requests.
  const options = { intraOpNumThreads: 1, logSeverityLevel: 4 } as const;
  const session = await InferenceSession.create(await files.path("onnx/model.onnx"), options);

  /** The mean of the tokens' vectors, at length 1. */
  async function embed(text: string): Promise<Float32Array> {
    const { ids } = tokenizer.encode(text.slice(0, MAX_CHARACTERS), { add_special_tokens: true });
    // Truncation keeps the last token, which marks the end of the text.
    ids.splice(MAX_TOKENS - 1, ids.length - MAX_TOKENS);
    const row = (values: number[]): OnnxTensor =>
      new Tensor(BigInt64Array.from(values, BigInt), [1, ids.length]);
    const { last_hidden_state } = await session.run({
      input_ids: row(ids),
      attention_mask: row(ids.map(() => 1)),
      token_type_ids: row(ids.map(() => 0)),
    });
    const hidden = last_hidden_state?.data as Float32Array;
    const sum = new Float32Array(hidden.length / ids.length);
    for (const [at, value] of hidden.entries()) (sum[at % sum.length] as number) += value;
    const length = Math.hypot(...sum);
    return sum.map((value) => value / length);
  }

  const profiles = new LRUCache<string, Float32Array>({ max: 1000, fetchMethod: embed });
  return {
    async *distance({ request, profile }) {
      const other = await profiles.forceFetch(profile.slice(0, MAX_CHARACTERS));
      const own = await embed(request);
      yield meanOf([own.reduce((rest, value, at) => rest - value * (other[at] ?? 0), 1)]) ?? 0;
    },
  };
}
