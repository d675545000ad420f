// Measures how closely other prompts reproduce the model's distributions under the full text.
import { branch, type Prompt, read, sharedLength, stepsAfter } from "../engine/prompts.ts";
import { divergence, likeliest } from "../model/distribution.ts";
import type { Model } from "../model/model.ts";
import { Workspace } from "../model/workspace.ts";
import { chunksOf, writeAll } from "./write.ts";

/** A way to give the model a profile. It returns a new prompt for a question. */
export type Presentation = (question: string) => Prompt;

/** Means over all tokens of all replies. */
export interface Score {
  /** The KL divergence from the full text, in nats. */
  divergence: number;
  /** How often the likeliest token is the same. */
  agreement: number;
  tokens: number;
}

export interface CheckOptions {
  questions: string[];
  replyTokens: number;
  signal: AbortSignal;
  onProgress?: (share: number) => void;
}

/** Questions whose logits are held at once. Those of one token take up to 600 kB. */
const BATCH = 16;

/** The model answers greedily under `full`, and then reads its replies under each of the others. */
export async function check(
  model: Model,
  full: Presentation,
  others: Presentation[],
  { questions, replyTokens, signal, onProgress }: CheckOptions,
): Promise<Score[]> {
  const teacher = await open(model, full, signal);
  const students = [];
  for (const presentation of others) {
    students.push({ ...(await open(model, presentation, signal)), sum: 0, agreed: 0 });
  }

  let tokens = 0;
  for (const [index, batch] of chunksOf(questions, BATCH).entries()) {
    const prompts = teacher.start(batch);
    const expected = new Map(prompts.map((prompt) => [prompt, [] as Float32Array[]]));
    await writeAll(model, teacher.workspace, prompts, replyTokens, (logits, prompt) => {
      expected.get(prompt)?.push(logits);
      tokens++;
      return likeliest(logits);
    });
    for (const student of students) {
      for (const [at, rows] of [...expected.values()].entries()) {
        const [prompt] = student.start([batch[at] as string]) as [Prompt];
        const rest = [
          ...prompt.tokens.slice(prompt.sequence.length),
          ...rows.slice(0, -1).map(likeliest),
        ];
        const found = await student.workspace.run(stepsAfter(prompt, rest), rows.length);
        for (const [row, logits] of found.entries()) {
          student.sum += divergence(rows[row] as Float32Array, logits);
          if (likeliest(logits) === likeliest(rows[row] as Float32Array)) student.agreed++;
        }
      }
    }
    onProgress?.(Math.min(1, ((index + 1) * BATCH) / questions.length));
  }
  return students.map(({ sum, agreed }) => ({
    divergence: sum / tokens,
    agreement: agreed / tokens,
    tokens,
  }));
}

/**
 * Runs the prefix that all questions share. `start` drops the earlier questions, and begins new
 * ones.
 */
async function open(
  { network }: Model,
  presentation: Presentation,
  signal: AbortSignal,
): Promise<{ workspace: Workspace; start(questions: string[]): Prompt[] }> {
  const workspace = new Workspace(network, signal);
  const shared = presentation("");
  await read(workspace, shared, sharedLength(shared.tokens, presentation("?").tokens));
  const { length } = workspace;
  return {
    workspace,
    start(questions) {
      workspace.length = length;
      return questions.map((question) => branch(shared, presentation(question)));
    },
  };
}
