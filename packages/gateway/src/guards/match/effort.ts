import { ZerolayerError } from "@zerolayer/wire";

/** Each is about a second of work. A step is one character read by one attempt at a match. */
const MAX_CHARACTERS = 8_000_000;
const MAX_STEPS = 60_000_000;

/** What it costs to judge a place where a match may end, and to act on a match, in steps. */
export const JUDGING_STEPS = 50;
export const MATCH_STEPS = 200;

/**
 * Bounds the work on one request or one answer. Matching blocks the event loop, and text that is
 * all near-matches costs a hundred times as much as prose, so its length alone is no bound.
 */
export class Effort {
  #characters = 0;
  #steps = 0;

  read(characters: number): void {
    this.#characters += characters;
    if (this.#characters <= MAX_CHARACTERS) return;
    const limit = MAX_CHARACTERS.toLocaleString("en");
    throw tooMuch(`Guards read at most ${limit} characters of a request or an answer.`);
  }

  step(steps: number): void {
    this.#steps += steps;
    if (this.#steps > MAX_STEPS)
      throw tooMuch("The text has too many near-matches for guards to judge.");
  }
}

function tooMuch(cause: string): ZerolayerError {
  return new ZerolayerError("too_much_to_guard", `${cause} Send less.`, { status: 413 });
}
