import { modelTable } from "@zerolayer/schema";
import type { ModelSpec, ToolPromptSpec } from "@zerolayer/schema/models";
import { findModel, keepsOldThinking, modelsByName } from "../models.ts";
import { type CharacterCosts, tabulateCharacters } from "./characters.ts";
import { WEIGHTS, type Weights } from "./weights.ts";

/** The weights as one model applies them. */
export interface TokenCosts extends Weights, CharacterCosts {
  /** This many characters at the start of a text are all read. */
  head: number;
  /** Whether the thinking of finished turns stays in the prompt. */
  keepsThinking: boolean;
  toolPrompt: ToolPromptSpec;
  /** A larger image is scaled down to this many tokens. */
  maxImage: number;
}

const isOld = (spec: ModelSpec | undefined): boolean => spec?.tokenizer === "claude-3";

/** Where the table has no size, that of the newest like model stands in, or else the newest of all. */
function toolPromptOf(spec: ModelSpec | undefined): ToolPromptSpec {
  const stated = modelTable.models.filter((each) => each.tool_prompt);
  const like = stated.find((each) => each.line === spec?.line && isOld(each) === isOld(spec));
  return spec?.tool_prompt ?? ((like ?? stated[0])?.tool_prompt as ToolPromptSpec);
}

export function createCosts(model: string, weights: Weights): TokenCosts {
  const spec = findModel(model);
  const scaled = isOld(spec) ? { ...weights, instructionGrowth: 1 } : onNewTokenizer(weights);
  return {
    ...scaled,
    ...tabulateCharacters(scaled),
    head: 32,
    keepsThinking: keepsOldThinking(model),
    toolPrompt: toolPromptOf(spec),
    maxImage: isOld(spec) ? 1568 : 4784,
  };
}

/** The `claude-4-7` tokenizer cuts words into more pieces. Digits and punctuation cost as before. */
function onNewTokenizer(weights: Weights): Weights {
  return {
    ...weights,
    anyLetter: weights.anyLetter * weights.anyLetterGrowth,
    anyCapital: weights.anyCapital * weights.capitalGrowth,
    letter: weights.letter * weights.letterGrowth,
    keyCharacter: weights.keyCharacter * weights.letterGrowth,
    capitalised: weights.capitalised * weights.capitalGrowth,
    capital: weights.capital * weights.capitalGrowth,
  };
}

const costsByModel = new Map<unknown, TokenCosts>();

/** Models that the table lacks share the costs of the newest tokenizer. */
export function costsOfModel(model: unknown): TokenCosts {
  let costs = costsByModel.get(model);
  if (costs) return costs;
  const name = typeof model === "string" && modelsByName().has(model) ? model : "";
  costs = costsByModel.get(name) ?? createCosts(name, WEIGHTS);
  costsByModel.set(name, costs);
  return costs;
}
