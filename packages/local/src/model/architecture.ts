/** What we read of a model's `config.json`. */
export interface ModelConfig {
  model_type: string;
  hidden_act: string;
  hidden_size: number;
  num_hidden_layers: number;
  num_attention_heads: number;
  num_key_value_heads?: number;
  head_dim?: number;
  max_position_embeddings: number;
  rms_norm_eps: number;
  eos_token_id?: number | number[];
  use_sliding_window?: boolean;
  quantization_config?: unknown;
  rope_theta?: number;
  rope_scaling?: Rope | null;
  /** Since Transformers 5, this holds both of the above. */
  rope_parameters?: Rope;
}

interface Rope {
  rope_type?: string;
  type?: string;
  rope_theta?: number;
  factor: number;
  low_freq_factor: number;
  high_freq_factor: number;
  original_max_position_embeddings: number;
}

export interface Architecture {
  layers: number;
  heads: number;
  keyHeads: number;
  headSize: number;
  epsilon: number;
  /** How far each pair of a head's values turns from one position to the next, in radians. */
  frequencies: number[];
  /** The most tokens in a prompt and its reply. */
  window: number;
}

const FAMILIES = ["llama", "qwen2", "qwen3"];
/** Bounds the attention state, and the time for which one request can hold the model. */
const MAX_WINDOW = 8192;

export function architectureOf(config: ModelConfig): Architecture {
  const { model_type, hidden_act, num_attention_heads: heads } = config;
  if (!FAMILIES.includes(model_type)) {
    throw new Error(`Its model_type is ${model_type}. Choose one of: ${FAMILIES.join(", ")}.`);
  }
  if (hidden_act !== "silu" || config.use_sliding_window || config.quantization_config) {
    throw new Error("Choose a model with SiLU, full attention and weights that are not quantised.");
  }
  const headSize = config.head_dim ?? config.hidden_size / heads;
  const rope = config.rope_parameters ?? config.rope_scaling;
  const base = rope?.rope_theta ?? config.rope_theta ?? 10_000;
  return {
    layers: config.num_hidden_layers,
    heads,
    keyHeads: config.num_key_value_heads ?? heads,
    headSize,
    epsilon: config.rms_norm_eps,
    frequencies: Array.from({ length: headSize / 2 }, (_, pair) =>
      scaled(base ** ((-2 * pair) / headSize), rope),
    ),
    window: Math.min(config.max_position_embeddings, MAX_WINDOW),
  };
}

/** Llama 3 divides the low RoPE frequencies by a factor, keeps the high ones, and blends the rest. */
function scaled(frequency: number, rope: Rope | null | undefined): number {
  const type = rope?.rope_type ?? rope?.type ?? "default";
  if (!rope || type === "default") return frequency;
  if (type !== "llama3") throw new Error(`Its RoPE scaling is ${type}. Only llama3's is known.`);
  const turns = (rope.original_max_position_embeddings * frequency) / (2 * Math.PI);
  const blend = (turns - rope.low_freq_factor) / (rope.high_freq_factor - rope.low_freq_factor);
  const kept = Math.min(1, Math.max(0, blend));
  return frequency * (kept + (1 - kept) / rope.factor);
}
