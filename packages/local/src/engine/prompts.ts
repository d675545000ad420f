import { LRUCache } from "lru-cache";
import type { State } from "../model/network.ts";
import { type Sequence, type Step, stepsOf, type Workspace } from "../model/workspace.ts";

/** `sequence` holds as many of its tokens as the model has read. */
export interface Prompt {
  tokens: number[];
  sequence: Sequence;
}

/** The attention state of system prompts, so that each runs through the model once. */
export class SavedStates {
  readonly #states: LRUCache<string, State>;

  constructor(maxBytes: number) {
    this.#states = new LRUCache({
      maxSize: Math.max(1, maxBytes),
      sizeCalculation: (state) => state.reduce((sum, rows) => sum + rows.byteLength, 1),
    });
  }

  /**
   * Puts a prefix into a workspace. Only a whole prefix counts as a hit: with partial hits, a
   * caller could find another's prompt token by token, from the time that each guess takes.
   */
  async restore(workspace: Workspace, prefix: number[]): Promise<Sequence> {
    const key = prefix.join();
    let state = this.#states.get(key);
    if (!state) {
      // Read apart from all else, so that a hit and a miss give the very same figures.
      const apart = workspace.empty();
      await apart.run(stepsOf([], prefix), 0);
      state = apart.state.map((rows) => rows.slice());
      this.#states.set(key, state);
    }
    return workspace.add(state);
  }
}

/** Another prompt, which shares the rows of what both start with. */
export function branch(from: Prompt, tokens: number[]): Prompt {
  return { tokens, sequence: from.sequence.slice(0, sharedLength(from.tokens, tokens)) };
}

/** The steps that read a prompt up to its last token, whose logits start the reply. */
export function unread({ tokens, sequence }: Prompt): Step[] {
  return stepsOf(sequence, tokens.slice(sequence.length, -1));
}

/** How many tokens two prompts start with alike, short of the last of either. */
export function sharedLength(first: number[], second: number[]): number {
  const most = Math.min(first.length, second.length) - 1;
  let length = 0;
  while (length < most && first[length] === second[length]) length++;
  return length;
}
