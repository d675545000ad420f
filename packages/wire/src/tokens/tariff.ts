import { findModel, modelsByName } from "../models.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/** The weights as one model applies them. */
export interface Tariff extends Weights {
  /** The cost of each ASCII character. */
  ascii: Float64Array;
  /** The tool-use system prompt, when the model may choose and when a call is forced. */
  toolPrompt: readonly [auto: number, forced: number];
  /** A larger image is scaled down to this many tokens. */
  maxImage: number;
}

/** From Anthropic's pricing page. The first match counts; later models are taken for Opus 5. */
const TOOL_PROMPTS: [RegExp, auto: number, forced: number][] = [
  [/^claude-3/, 264, 355],
  [/-4-(1-)?2025/, 313, 315],
  [/-4-[56]/, 496, 588],
  [/-4-7/, 675, 804],
  [/sonnet-5/, 354, 474],
];

export function createTariff(model: string, weights: Weights): Tariff {
  const spec = findModel(model);
  const isOld = spec?.tokenizer === "claude-3";
  const [, auto = 286, forced = 406] = TOOL_PROMPTS.find(([id]) => id.test(spec?.id ?? "")) ?? [];
  const ascii = Float64Array.from({ length: 0x80 }, (_, code) => {
    const isProse = code === 0x20 || (code >= 0x61 && code <= 0x7a);
    return (isProse ? weights.prose : weights.symbol) * (isOld ? 1 : weights.growth);
  });
  return { ...weights, ascii, toolPrompt: [auto, forced], maxImage: isOld ? 1568 : 4784 };
}

const tariffs = new Map<unknown, Tariff>();

/** Models that the table lacks share one tariff, that of the newest tokenizer. */
export function tariffOf(model: unknown): Tariff {
  let tariff = tariffs.get(model);
  if (tariff) return tariff;
  const name = typeof model === "string" && modelsByName().has(model) ? model : "";
  tariff = tariffs.get(name) ?? createTariff(name, WEIGHTS);
  tariffs.set(name, tariff);
  return tariff;
}
