import type { State } from "./automaton.ts";

/**
 * The states that earlier attempts were in, by position. One that reaches the same state at the same
 * place will find no more than they did, and can stop. That keeps `[a-z]+@` linear on a long run of
 * letters (Reps, "Maximal-munch tokenization in linear time").
 */
export class VisitedStates {
  /** States are recorded at this interval, in characters. */
  static readonly STEP = 16;
  readonly #states = new Map<number, Set<State>>();

  /** Records a state of the attempt that began at `start`, and returns whether it was seen before. */
  visit(state: State, at: number, start: number): boolean {
    // A surrogate pair takes two positions, so two are recorded and an attempt visits at least one.
    if (at % VisitedStates.STEP > 1) return false;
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
