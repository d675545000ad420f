// The tiny Qwen3 model in plain arithmetic, with no code of the engine's but its reader of files.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ModelFiles } from "../../src/files.ts";
import { locateWeights } from "../../src/model/safetensors.ts";

const dot = (a, b) => a.reduce((sum, value, at) => sum + value * b[at], 0);
const add = (a, b) => a.map((value, at) => value + b[at]);
const cut = (row, size) =>
  Array.from({ length: row.length / size }, (_, at) => row.slice(at * size, (at + 1) * size));

/**
 * The logits after `tokens`, with `Q' = Q + α · W · c` and `θ'ᵢ = θᵢ + δ · c[i mod 128]`.
 * `W[dimension][layer]` is a column.
 */
export async function referenceLogits(folder, tokens, { alpha, W, delta, c }) {
  const files = new ModelFiles(folder);
  const config = await files.json("config.json");
  const { tensors } = await locateWeights(files);
  const { head_dim: size, num_attention_heads: heads, num_key_value_heads: keyHeads } = config;
  const weight = (name) => {
    const { file, offset, length } = tensors.get(`${name}.weight`);
    const bytes = readFileSync(join(folder, file)).subarray(offset, offset + length);
    return [...new Float32Array(new Uint8Array(bytes).buffer)];
  };
  const linear = (name, rows) => {
    const matrix = cut(weight(name), rows[0].length);
    return rows.map((row) => matrix.map((line) => dot(line, row)));
  };
  const norm = (name, rows) => {
    const scale = weight(name);
    const one = (part) => {
      const root = Math.sqrt(dot(part, part) / part.length + config.rms_norm_eps);
      return part.map((value, at) => (value / root) * scale[at]);
    };
    return rows.map((row) => cut(row, scale.length).flatMap(one));
  };
  const rope = (row, position) =>
    cut(row, size).map((head) =>
      head.map((value, at) => {
        const i = at % (size / 2);
        const theta = config.rope_parameters.rope_theta ** ((-2 * i) / size) + delta * c[i % 128];
        const other = at < size / 2 ? -head[at + size / 2] : head[i];
        return value * Math.cos(position * theta) + other * Math.sin(position * theta);
      }),
    );

  const embeddings = cut(weight("model.embed_tokens"), config.hidden_size);
  let hidden = tokens.map((token) => embeddings[token]);
  const addOn = (rows) => hidden.map((row, at) => add(row, rows[at]));
  for (let layer = 0; layer < config.num_hidden_layers; layer++) {
    const [name, attention] = [`model.layers.${layer}`, `model.layers.${layer}.self_attn`];
    const input = norm(`${name}.input_layernorm`, hidden);
    const project = (part) => linear(`${attention}.${part}_proj`, input);
    const gate = (row) =>
      row.map(
        (value, at) =>
          value +
          alpha *
            dot(
              W.map((column) => column[layer][at]),
              c,
            ),
      );
    const queries = norm(`${attention}.q_norm`, project("q")).map(gate).map(rope);
    const keys = norm(`${attention}.k_norm`, project("k")).map(rope);
    const values = project("v").map((row) => cut(row, size));
    const mixed = queries.map((row, position) =>
      row.flatMap((query, head) => {
        const shared = Math.floor((head * keyHeads) / heads);
        const seen = keys.slice(0, position + 1);
        const scores = seen.map((key) => Math.exp(dot(query, key[shared]) / Math.sqrt(size)));
        const sum = scores.reduce((a, b) => a + b);
        return query.map(
          (_, at) =>
            dot(
              scores,
              values.map((value) => value[shared][at]),
            ) / sum,
        );
      }),
    );
    hidden = addOn(linear(`${attention}.o_proj`, mixed));
    const between = norm(`${name}.post_attention_layernorm`, hidden);
    const up = linear(`${name}.mlp.up_proj`, between);
    const opened = linear(`${name}.mlp.gate_proj`, between).map((row, token) =>
      row.map((value, at) => (value / (1 + Math.exp(-value))) * up[token][at]),
    );
    hidden = addOn(linear(`${name}.mlp.down_proj`, opened));
  }
  return linear("lm_head", norm("model.norm", hidden)).at(-1);
}
