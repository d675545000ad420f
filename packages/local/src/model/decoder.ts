import type { Architecture } from "./architecture.ts";
import { DATA_TYPES, Graph, type StoredTensor } from "./onnx.ts";

/**
 * A Llama-style decoder as an ONNX graph over the publisher's own weights.
 *
 * Unlike the usual export it has no batch axis. Tokens of any number of sequences lie in one row,
 * and a mask says what each may see, so sequences of unequal length need no padding and can share
 * a prefix. It gives logits only for the `wanted` tokens, and only the new attention state.
 *
 * Each layer also adds `gate.LAYER` to its queries before they are rotated, and can give out the
 * rotated queries. A compiled profile needs the first to be served, and the second to be fitted.
 */
export function decoderGraph(model: Architecture, tensors: Map<string, StoredTensor>): Uint8Array {
  const { layers, heads, keyHeads, headSize, epsilon } = model;
  const graph = new Graph();
  const tokens = graph.input("tokens", "I32", ["new"]);
  const cos = graph.input("cos", "F32", [1, "new", headSize / 2]);
  const sin = graph.input("sin", "F32", [1, "new", headSize / 2]);
  const mask = graph.input("mask", "F32", ["new", "all"]);
  const wanted = graph.input("wanted", "I32", ["wanted"]);

  const toFloat = (value: string): string => graph.op("Cast", [value], { to: DATA_TYPES.F32 });

  function stored(name: string): string {
    const tensor = tensors.get(name);
    if (!tensor) throw new Error(`Its weights have no ${name}.`);
    return graph.stored(tensor);
  }

  function linear(name: string, input: string): string {
    const parts = tensors.has(`${name}.bias`) ? ["weight", "bias"] : ["weight"];
    const weights = parts.map((part) => toFloat(stored(`${name}.${part}`)));
    return graph.op("Gemm", [input, ...weights], { transB: 1 });
  }

  function norm(name: string, input: string): string {
    return graph.op("RMSNormalization", [input, toFloat(stored(`${name}.weight`))], { epsilon });
  }

  /** Adds the new keys or values to those that came before. */
  function remember(index: number, fresh: string): string {
    const past = graph.input(`past.${index}`, "F32", [1, "past", keyHeads * headSize]);
    graph.output(`state.${index}`, fresh);
    return graph.op("Concat", [past, fresh], { axis: 1 });
  }

  function attention(name: string, layer: number, input: string): string {
    function project(part: "q" | "k" | "v", num_heads: number): string {
      let value = linear(`${name}.${part}_proj`, input);
      if (tensors.has(`${name}.${part}_norm.weight`)) {
        value = norm(`${name}.${part}_norm`, graph.reshape(value, [-1, headSize]));
      }
      value = graph.reshape(value, [1, -1, num_heads * headSize]);
      if (part === "q") {
        const gate = graph.input(`gate.${layer}`, "F32", ["gated", heads * headSize]);
        value = graph.op("Add", [value, gate]);
      }
      return part === "v" ? value : graph.op("RotaryEmbedding", [value, cos, sin], { num_heads });
    }
    const keys = remember(2 * layer, project("k", keyHeads));
    const values = remember(2 * layer + 1, project("v", keyHeads));
    const counts = { q_num_heads: heads, kv_num_heads: keyHeads };
    const queries = project("q", heads);
    graph.output(`queries.${layer}`, queries);
    const mixed = graph.op("Attention", [queries, keys, values, mask], counts);
    return linear(`${name}.o_proj`, graph.reshape(mixed, [-1, heads * headSize]));
  }

  function feedForward(name: string, input: string): string {
    const gate = linear(`${name}.gate_proj`, input);
    const open = graph.op("Mul", [gate, graph.op("Sigmoid", [gate])]);
    return linear(`${name}.down_proj`, graph.op("Mul", [open, linear(`${name}.up_proj`, input)]));
  }

  let hidden = toFloat(graph.op("Gather", [stored("model.embed_tokens.weight"), tokens]));
  for (let layer = 0; layer < layers; layer++) {
    const name = `model.layers.${layer}`;
    const before = norm(`${name}.input_layernorm`, hidden);
    hidden = graph.op("Add", [hidden, attention(`${name}.self_attn`, layer, before)]);
    const between = norm(`${name}.post_attention_layernorm`, hidden);
    hidden = graph.op("Add", [hidden, feedForward(`${name}.mlp`, between)]);
  }
  const last = graph.op("Gather", [norm("model.norm", hidden), wanted]);
  const head = tensors.has("lm_head.weight") ? "lm_head" : "model.embed_tokens";
  graph.output("logits", linear(head, last));
  return graph.finish();
}
