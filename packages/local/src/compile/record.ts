// Runs sample conversations under a profile's text, and records the queries, keys and values of
// every layer. The context tokens are later fitted to this recording.
import { branch, type Prompt, read, sharedLength } from "../engine/prompts.ts";
import { CONTEXT } from "../model/chat.ts";
import { sample } from "../model/distribution.ts";
import type { Model } from "../model/model.ts";
import type { State } from "../model/network.ts";
import { Workspace } from "../model/workspace.ts";
import { concat } from "./matrix.ts";
import { chunksOf, writeAll } from "./write.ts";

export interface Conversation {
  /** What follows the compiled text in the system prompt. */
  following: string;
  question: string;
  /** If set, `question` is only its first words, and the model writes the rest. */
  unfinished?: boolean;
}

/** One conversation, from the end of the compiled text on. */
export interface Trace {
  /** The keys and values of all its tokens. */
  state: State;
  /** For each layer, the queries of its last tokens. Those before are shared with other traces. */
  queries: Float32Array[];
}

export interface Recording {
  /** The chat template's tokens before the text. */
  head: State;
  text: State;
  traces: Trace[];
}

export interface RecordOptions {
  random: () => number;
  signal: AbortSignal;
  onProgress?: (share: number) => void;
}

/** Conversations in one pass. With more, most of the attention would go to masked rows. */
const BATCH = 24;
/** Every trace holds the state of the text that follows, so only its start is recorded. */
const FOLLOWING_CHARACTERS = 800;
const QUESTION_TOKENS = 20;
const REPLY_TOKENS = 40;
/** Sampled replies cover more ground than greedy ones, in which a small model repeats itself. */
const SAMPLING = { temperature: 0.7 };

/** The first conversation's `following` should be the usual one. It is read once for all. */
export async function record(
  model: Model,
  text: string,
  conversations: Conversation[],
  { random, signal, onProgress }: RecordOptions,
): Promise<Recording> {
  const { chat, network } = model;
  const textTokens = chat.encodeText(text);
  const encode = (following: string, question: string): number[] =>
    chat.encode([
      { role: "system", content: following.slice(0, FOLLOWING_CHARACTERS), contextAt: 0 },
      { role: "user", content: question },
    ]);
  const promptFor = (following: string, question: string): Prompt => ({
    tokens: encode(following, question).flatMap((each) => (each === CONTEXT ? textTokens : each)),
    sequence: [],
  });
  const empty = encode("", "");
  const start = empty.indexOf(CONTEXT);
  const end = start + textTokens.length;
  // What the template puts between a question and its reply.
  const closing = empty.slice(sharedLength(empty, encode("", "?")));

  const workspace = new Workspace(network, signal);
  const shared = promptFor(conversations[0]?.following ?? "", "");
  await read(workspace, shared, end);
  const queries = new Map<number, Float32Array[]>();
  workspace.queries = queries;
  await read(workspace, shared, -closing.length);

  const stateOf = (rows: number[]): State =>
    workspace.state.map((all) =>
      concat(rows.map((row) => all.subarray(row * network.width, (row + 1) * network.width))),
    );
  const traceOf = ({ sequence }: Prompt, firstRow: number): Trace => {
    const own = sequence.filter((row) => row >= firstRow).map((row) => queries.get(row) ?? []);
    return {
      state: stateOf(sequence.slice(end)),
      queries: (own[0] ?? []).map((_, layer) =>
        concat(own.map((each) => each[layer] as Float32Array)),
      ),
    };
  };

  const traces: Trace[] = [];
  const sharedTrace = traceOf(shared, end);
  const choose = (logits: Float32Array): number => sample(logits, SAMPLING, random);
  for (const [index, batch] of chunksOf(conversations, BATCH).entries()) {
    const prompts = batch.map((each) => branch(shared, promptFor(each.following, each.question)));
    const unfinished = prompts.filter((_, at) => batch[at]?.unfinished);
    for (const { tokens } of unfinished) tokens.length -= closing.length;
    await writeAll(model, workspace, unfinished, QUESTION_TOKENS, choose);
    for (const { tokens } of unfinished) tokens.push(...closing);
    await writeAll(model, workspace, prompts, REPLY_TOKENS, choose);
    // An error in the shared tokens reaches every request, so they count once for each batch.
    traces.push(sharedTrace, ...prompts.map((each) => traceOf(each, shared.sequence.length)));
    workspace.length = shared.sequence.length;
    onProgress?.(Math.min(1, ((index + 1) * BATCH) / conversations.length));
  }
  const { sequence } = shared;
  return {
    head: stateOf(sequence.slice(0, start)),
    text: stateOf(sequence.slice(start, end)),
    traces,
  };
}
