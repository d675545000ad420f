// Holds one request's attention state (its KV cache) as a table with one row for each token. A
// sequence is a list of row numbers, so several prompts can share a prefix without copying it. Each
// pass through the model appends rows, under a mask that lets a token see only its own sequence.
import type { Network, State, Steering } from "./network.ts";

/**
 * For each position of a sequence, the row of a workspace that holds it. Sequences may share rows,
 * and a row that is listed twice takes up a position without being read twice.
 */
export type Sequence = number[];

export interface Step {
  sequence: Sequence;
  token: number;
  steering?: Steering;
}

/** Tokens in one pass: enough to keep the processor busy, and few enough to stop soon when asked. */
const PASS_TOKENS = 128;
const SPARE_ROWS = 256;
const HIDDEN = -1e30;

/** The attention state of one request, which all of its sequences share. */
export class Workspace {
  /** The rows in use. Set it back to drop the newest. */
  length = 0;
  /** Set this to a map, and it receives each new row's queries, layer by layer. */
  queries: Map<number, Float32Array[]> | undefined;
  #state: State;
  readonly #network: Network;
  readonly #signal: AbortSignal;

  constructor(network: Network, signal: AbortSignal) {
    this.#network = network;
    this.#signal = signal;
    this.#state = Array.from({ length: 2 * network.architecture.layers }, () => new Float32Array());
  }

  /** The rows in use, as views. */
  get state(): State {
    return this.#state.map((rows) => rows.subarray(0, this.length * this.#network.width));
  }

  /** Another workspace for the same request. */
  empty(): Workspace {
    return new Workspace(this.#network, this.#signal);
  }

  /** Copies state in, and gives its rows. */
  add(state: State): Sequence {
    const { width } = this.#network;
    const first = this.length;
    this.#state = this.#state.map((rows, index) => {
      const added = state[index] ?? new Float32Array();
      const end = first * width + added.length;
      let grown = rows;
      if (end > rows.length) {
        grown = new Float32Array(end + SPARE_ROWS * width);
        grown.set(rows);
      }
      grown.set(added, first * width);
      this.length = end / width;
      return grown;
    });
    return Array.from({ length: this.length - first }, (_, row) => first + row);
  }

  /** Adds each token to its sequence, and gives the logits that follow the last `wanted` of them. */
  async run(steps: Step[], wanted = steps.length): Promise<Float32Array[]> {
    const logits: Float32Array[] = [];
    for (let start = 0; start < steps.length; start += PASS_TOKENS) {
      this.#signal.throwIfAborted();
      const firstWanted = steps.length - wanted - start;
      logits.push(...(await this.#pass(steps.slice(start, start + PASS_TOKENS), firstWanted)));
    }
    return logits;
  }

  async #pass(steps: Step[], firstWanted: number): Promise<Float32Array[]> {
    const all = this.length + steps.length;
    const mask = new Float32Array(steps.length * all).fill(HIDDEN);
    const positions = steps.map(({ sequence }, index) => {
      sequence.push(this.length + index);
      for (const row of sequence) mask[index * all + row] = 0;
      return sequence.length - 1;
    });
    const { logits, state, queries } = await this.#network.run({
      tokens: steps.map(({ token }) => token),
      positions,
      steering: steps.map(({ steering }) => steering),
      mask,
      wanted: [...steps.keys()].filter((index) => index >= firstWanted),
      past: this.state,
      record: this.queries !== undefined,
    });
    for (const index of steps.keys()) {
      this.queries?.set(
        this.length + index,
        queries.map((rows) => {
          const width = rows.length / steps.length;
          return rows.subarray(index * width, (index + 1) * width);
        }),
      );
    }
    this.add(state);
    return logits;
  }
}

export function stepsOf(sequence: Sequence, tokens: number[], steering?: Steering): Step[] {
  return tokens.map((token) => ({ sequence, token, steering }));
}
