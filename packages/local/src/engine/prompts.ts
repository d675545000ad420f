// Runs prompts through the model without repeating work. To "read" tokens is to compute their
// attention state. The state of a system prompt is cached between requests, and prompts within one
// request share the rows of their common prefix. Context tokens are never computed: their fitted
// state is copied in.
import { LRUCache } from "lru-cache";
import { CONTEXT } from "../model/chat.ts";
import type { State, Steering } from "../model/network.ts";
import { type Sequence, type Step, stepsOf, type Workspace } from "../model/workspace.ts";

/** The context tokens of a compiled profile, as one prompt uses them. */
export interface Context {
  /** Contexts with the same key lead to the same attention state. */
  key: string;
  /** The positions that the tokens take up. What follows then stands where it would after the text. */
  span: number;
  /** Their keys and values, when the next token has the position `end`. */
  stateAt(end: number): State;
  /** For every token that follows them. */
  steering: Steering;
}

export interface Prompt {
  /** One for each position, so a context is a run of `CONTEXT` that is as long as its span. */
  tokens: number[];
  /** Holds as many of the tokens as the model has read. */
  sequence: Sequence;
  context?: Context;
}

/** A prompt of which nothing has been read. With a context, `encoded` marks its place once. */
export function promptOf(encoded: number[], context?: Context): Prompt {
  const tokens = encoded.flatMap((token) =>
    token === CONTEXT ? new Array<number>(context?.span ?? 0).fill(CONTEXT) : token,
  );
  return { tokens, sequence: [], context };
}

/** The attention state of system prompts, so that each runs through the model once. */
export class SavedStates {
  readonly #states: LRUCache<string, { state: State; sequence: Sequence }>;

  constructor(maxBytes: number) {
    this.#states = new LRUCache({
      maxSize: Math.max(1, maxBytes),
      sizeCalculation: ({ state }) => state.reduce((sum, rows) => sum + rows.byteLength, 1),
    });
  }

  /**
   * Puts the first `length` tokens of a prompt into a workspace. Only a whole prefix counts as a
   * hit: with partial hits, a caller could find another's prompt token by token, from the time that
   * each guess takes.
   */
  async restore(workspace: Workspace, prompt: Prompt, length: number): Promise<Prompt> {
    const key = `${prompt.context?.key}:${prompt.tokens.slice(0, length).join()}`;
    let saved = this.#states.get(key);
    if (!saved) {
      // Computed in its own workspace, so that a cache hit and a miss give identical numbers.
      const apart = workspace.empty();
      const sequence: Sequence = [];
      await read(apart, { ...prompt, sequence }, length);
      saved = { state: apart.state.map((rows) => rows.slice()), sequence };
      this.#states.set(key, saved);
    }
    const first = workspace.length;
    workspace.add(saved.state);
    return { ...prompt, sequence: saved.sequence.map((row) => first + row) };
  }
}

/** Gives `other` the rows of what it and `from` both start with. */
export function branch(from: Prompt, other: Prompt): Prompt {
  let length = sharedLength(from.tokens, other.tokens);
  if (other.context && other.context.key !== from.context?.key) {
    length = Math.min(length, other.tokens.indexOf(CONTEXT));
  }
  return { ...other, sequence: from.sequence.slice(0, length) };
}

/** Reads a prompt up to `end`, and puts in its context tokens on the way. */
export async function read(workspace: Workspace, prompt: Prompt, end = -1): Promise<void> {
  const { tokens, sequence, context } = prompt;
  const start = tokens.indexOf(CONTEXT, sequence.length);
  if (context && start >= 0) {
    await workspace.run(stepsOf(sequence, tokens.slice(sequence.length, start)), 0);
    const rows = workspace.add(context.stateAt(start + context.span));
    for (let at = 0; at < context.span; at++) sequence.push(rows[at % rows.length] as number);
  }
  await workspace.run(stepsAfter(prompt, tokens.slice(sequence.length, end)), 0);
}

/** The steps that add tokens to a prompt whose context tokens, if it has any, have been read. */
export function stepsAfter({ sequence, context }: Prompt, tokens: number[]): Step[] {
  return stepsOf(sequence, tokens, context?.steering);
}

/** The steps that finish some prompts in shared passes. The last ones give each prompt's logits. */
export function unread(prompts: Prompt[]): Step[] {
  return [
    ...prompts.flatMap((each) => stepsAfter(each, each.tokens.slice(each.sequence.length, -1))),
    ...prompts.flatMap((each) => stepsAfter(each, each.tokens.slice(-1))),
  ];
}

/** The length of two prompts' common prefix, never including the last token of either. */
export function sharedLength(first: number[], second: number[]): number {
  const most = Math.min(first.length, second.length) - 1;
  let length = 0;
  while (length < most && first[length] === second[length]) length++;
  return length;
}
