import { type Sampling, sample, totalVariation } from "../model/distribution.ts";
import type { Workspace } from "../model/workspace.ts";
import { branch, type Prompt, read, stepsAfter, unread } from "./prompts.ts";

/** Tokens of each sequence in one pass. Each token's logits take about a megabyte. */
const SCORED_TOKENS = 64;

/**
 * Writes tokens for as long as they are asked for. With a baseline, each token goes through the
 * model after both prompts in one pass, which reads the weights once.
 */
export async function* generate(
  workspace: Workspace,
  prompts: [prompt: Prompt, baseline: Prompt] | [Prompt],
  sampling: Sampling,
): AsyncGenerator<{ token: number; weight?: number }> {
  let steps = unread(prompts);
  for (;;) {
    const found = await workspace.run(steps, prompts.length);
    const [logits, without] = found as [Float32Array, Float32Array?];
    const token = sample(logits, sampling);
    yield { token, weight: without && totalVariation(logits, without) };
    steps = prompts.flatMap((prompt) => stepsAfter(prompt, [token]));
  }
}

/**
 * For each token of a finished reply, the distance that it would have had after another prompt.
 * The reply is read again after both, since keeping its logits would take memory without bound.
 */
export async function distances(
  workspace: Workspace,
  prompt: Prompt,
  other: Prompt,
  reply: number[],
): Promise<number[]> {
  const [own, variant] = [branch(prompt, prompt), branch(prompt, other)];
  // The rows after the prompt are not needed again, so they are dropped.
  workspace.length = (own.sequence.at(-1) ?? -1) + 1;
  await read(workspace, variant);
  const pair = [own, variant].map((each) =>
    stepsAfter(each, [...each.tokens.slice(-1), ...reply].slice(0, -1)),
  );
  const found: number[] = [];
  for (let start = 0; start < reply.length; start += SCORED_TOKENS) {
    const logits = await workspace.run(
      pair.flatMap((steps) => steps.slice(start, start + SCORED_TOKENS)),
    );
    const others = logits.splice(logits.length / 2);
    found.push(...logits.map((row, index) => totalVariation(row, others[index] as Float32Array)));
  }
  return found;
}
