import { createCosts, type TokenCosts } from "../../../packages/wire/src/prompt/tokens/costs.ts";
import { countMessage, countRequest } from "../../../packages/wire/src/prompt/tokens/prompt.ts";
import type { Weights } from "../../../packages/wire/src/prompt/tokens/weights.ts";
import type { Sample } from "./samples.ts";

/** Where the search starts, and where a weight stays when the samples say little about it. */
const GUESS: Weights = {
  word: 0.7,
  capitalised: 1.2,
  joined: 1.1,
  letter: 0.08,
  capital: 0.2,
  spacedNumber: 1.8,
  digit: 0.2,
  punctuation: 0.9,
  cluster: 0.25,
  line: 0.9,
  indent: 0.5,
  anyLetter: 0.17,
  anySpace: 0.22,
  anyCapital: 0.55,
  anyDigit: 0.85,
  anyOther: 0.75,
  letterGrowth: 2.2,
  anyLetterGrowth: 1.6,
  capitalGrowth: 1.6,
  instructionGrowth: 1.4,
  value: 1.5,
  key: 1.5,
  keyCharacter: 0.1,
  formatGrowth: 1.4,
  request: 4,
  message: 3,
  tool: 15,
  toolUse: 30,
  argument: 10,
  toolResult: 14,
  toolReference: 80,
  document: 35,
  citation: 18,
  encrypted: 0.25,
  thinking: 29,
  outputFormat: 100,
  citations: 540,
  taskBudget: 28,
};
const NAMES = Object.keys(GUESS) as (keyof Weights)[];
const PULL = 0.5;

/**
 * Fits the weights, and never reads a held-out sample. Texts are first read in full, so that most
 * weights do not follow the noise of sampling. Only the weights of sampled characters need it.
 */
export function fit(all: Sample[]): Weights {
  const samples = all.filter(({ heldOut, kind }) => !heldOut && kind !== "unseen");
  const ofSampling = NAMES.filter((name) => name.startsWith("any"));
  const others = NAMES.filter((name) => !ofSampling.includes(name));
  const inFull = descend(GUESS, others, samples, { head: 2 ** 30 });
  return descend(inFull, ofSampling, samples, {});
}

/** Minimises the relative error, one weight at a time, in ever smaller steps. */
function descend(
  start: Weights,
  names: (keyof Weights)[],
  samples: Sample[],
  overrides: Partial<TokenCosts>,
): Weights {
  const shares = sharesOf(samples);
  const lossOf = (weights: Weights): number =>
    errorsOf(weights, samples, overrides).reduce(
      (loss, error, at) => loss + error * (shares[at] as number),
      names.reduce((loss, name) => loss + PULL * Math.log(weights[name] / GUESS[name]) ** 2, 0),
    );
  let best = start;
  let least = lossOf(best);
  for (let step = 0.1; step > 0.005; ) {
    const before = least;
    for (const name of names) {
      for (const factor of [1 + step, 1 / (1 + step)]) {
        const weights = { ...best, [name]: Number((best[name] * factor).toPrecision(3)) };
        const loss = lossOf(weights);
        if (loss < least) [best, least] = [weights, loss];
      }
    }
    if (least === before) step /= 2;
  }
  return best;
}

/** How much each sample counts. A group of n samples, which are much alike, counts as √n. */
function sharesOf(samples: Sample[]): number[] {
  const sizes = new Map<string, number>();
  for (const { group } of samples) sizes.set(group, (sizes.get(group) ?? 0) + 1);
  return samples.map(({ group }) => (sizes.get(group) as number) ** -0.5);
}

/** The relative error of each sample's estimate, without its sign. */
export function errorsOf(
  weights: Weights,
  samples: Sample[],
  overrides: Partial<TokenCosts> = {},
): number[] {
  const costs: Record<string, TokenCosts> = {};
  return samples.map(({ kind, body, model, tokens }) => {
    costs[model] ??= { ...createCosts(model, weights), ...overrides };
    const count = kind === "answer" ? countMessage : countRequest;
    return Math.abs(count(body, costs[model]) / tokens - 1);
  });
}

export function quantile(values: number[], share: number): number {
  return [...values].sort((a, b) => a - b)[Math.floor(values.length * share)] ?? Number.NaN;
}
