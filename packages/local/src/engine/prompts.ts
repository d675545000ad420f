import { LRUCache } from "lru-cache";
import type { State } from "../model/network.ts";
import { type Sequence, stepsOf, type Workspace } from "../model/workspace.ts";

/** A prompt that the model has read up to its last token, whose logits start the reply. */
export interface Primed {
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
   * Fills an empty workspace with a prefix. Only a whole prefix counts as a hit: with partial hits,
   * a caller could find another's prompt token by token, from the time that each guess takes.
   */
  async restore(workspace: Workspace, prefix: number[]): Promise<Sequence> {
    const key = prefix.join();
    const saved = this.#states.get(key);
    if (saved) return workspace.add(saved);
    const sequence: Sequence = [];
    await workspace.run(stepsOf(sequence, prefix), 0);
    this.#states.set(
      key,
      workspace.state.map((rows) => rows.slice()),
    );
    return sequence;
  }
}

/** Reads the rest of a prompt whose start is in `sequence`. */
export async function prime(
  workspace: Workspace,
  tokens: number[],
  sequence: Sequence,
): Promise<Primed> {
  await workspace.run(stepsOf(sequence, tokens.slice(sequence.length, -1)), 0);
  return { tokens, sequence };
}

/** Reads another prompt, from where it parts with one that has been read. */
export function branch(workspace: Workspace, from: Primed, tokens: number[]): Promise<Primed> {
  return prime(workspace, tokens, from.sequence.slice(0, sharedLength(from.tokens, tokens)));
}

/** How many tokens two prompts start with alike, short of the last of either. */
export function sharedLength(first: number[], second: number[]): number {
  const most = Math.min(first.length, second.length) - 1;
  let length = 0;
  while (length < most && first[length] === second[length]) length++;
  return length;
}
