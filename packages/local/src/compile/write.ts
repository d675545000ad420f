import { type Prompt, unread } from "../engine/prompts.ts";
import type { Model } from "../model/model.ts";
import type { Workspace } from "../model/workspace.ts";

/**
 * Continues several prompts in shared passes, each until its turn ends or for `limit` tokens. The
 * new tokens are added to the prompts, apart from the one that ends the turn.
 */
export async function writeAll(
  { ends }: Model,
  workspace: Workspace,
  prompts: Prompt[],
  limit: number,
  choose: (logits: Float32Array, prompt: Prompt) => number,
): Promise<void> {
  let active = prompts;
  for (let count = 0; count < limit && active.length > 0; count++) {
    const logits = await workspace.run(unread(active), active.length);
    active = active.filter((prompt, at) => {
      const token = choose(logits[at] as Float32Array, prompt);
      if (!ends.has(token)) prompt.tokens.push(token);
      return !ends.has(token);
    });
  }
}

export function chunksOf<Item>(items: Item[], size: number): Item[][] {
  const count = Math.ceil(items.length / size);
  return Array.from({ length: count }, (_, at) => items.slice(at * size, (at + 1) * size));
}
