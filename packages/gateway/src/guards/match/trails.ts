import type { State } from "./automaton.ts";

/**
 * Where earlier attempts have been. One that reaches the same state at the same place will find
 * no more than they did, and can stop. That keeps `[a-z]+@` linear on a long run of letters (Reps,
 * "Maximal-munch tokenization in linear time").
 */
export class Trails {
  /** Only every so many places are noted. */
  static readonly STEP = 16;
  readonly #states = new Map<number, Set<State>>();

  /** Notes a step of the attempt that began at `start`, and says whether it was taken before. */
  joins(state: State, at: number, start: number): boolean {
    // A character may be two places wide, so one of two neighbours is always stepped on.
    if (at % Trails.STEP > 1) return false;
    const states = this.#states.get(at);
    if (states) return states.size === states.add(state).size;
    for (const place of this.#states.keys()) {
      if (place > start) break;
      this.#states.delete(place);
    }
    this.#states.set(at, new Set([state]));
    return false;
  }
}
