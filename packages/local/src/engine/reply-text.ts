// Decodes a reply as it is generated. A token may end in the middle of a character, or begin a stop
// sequence, so its text is held back until later tokens show that it is safe to send.
import { meanOf } from "../figures.ts";

export interface Piece {
  text: string;
  weight?: number;
}

/** A character takes at most four tokens, so a longer run that does not decode is invalid. */
const MAX_PENDING_TOKENS = 16;

/** Turns tokens into pieces of text that hold whole characters and no part of a stop sequence. */
export class ReplyText {
  /** The stop sequence that ended the reply. */
  stopped: string | undefined;
  readonly #decode: (tokens: number[]) => string;
  readonly #stops: string[];
  /** Some tokenizers drop the space that starts a text, so tokens are decoded after these. */
  #previous: number[] = [];
  #pending: number[] = [];
  #weights: number[] = [];
  /** Pieces that may turn out to start a stop sequence. */
  #held: Piece[] = [];

  constructor(decode: (tokens: number[]) => string, stops: string[]) {
    this.#decode = decode;
    this.#stops = stops.filter(Boolean);
  }

  /** Gives the pieces that this token makes safe to send. */
  push(token: number, weight?: number): Piece[] {
    this.#pending.push(token);
    if (weight !== undefined) this.#weights.push(weight);
    const text = this.#pendingText();
    if (text.endsWith("\uFFFD") && this.#pending.length < MAX_PENDING_TOKENS) return [];
    return this.#add(text);
  }

  /** Gives what is still held. */
  end(): Piece[] {
    return this.stopped ? [] : [...this.#add(this.#pendingText()), ...this.#held];
  }

  #pendingText(): string {
    const all = this.#decode([...this.#previous, ...this.#pending]);
    return all.slice(this.#decode(this.#previous).length);
  }

  #add(text: string): Piece[] {
    if (text === "") return [];
    this.#held.push({ text, weight: meanOf(this.#weights) });
    [this.#previous, this.#pending, this.#weights] = [this.#pending, [], []];

    const held = this.#held.map((piece) => piece.text).join("");
    const [stop] = this.#stops
      .filter((each) => held.includes(each))
      .sort((a, b) => held.indexOf(a) + a.length - (held.indexOf(b) + b.length));
    this.stopped = stop;
    if (stop) return this.#release(held.indexOf(stop), true);

    let safe = 0;
    const startsStop = (rest: string): boolean => this.#stops.some((each) => each.startsWith(rest));
    while (safe < held.length && !startsStop(held.slice(safe))) safe++;
    return this.#release(safe, false);
  }

  /** The held pieces within a length. One that crosses it is cut, or else stays held. */
  #release(length: number, cut: boolean): Piece[] {
    const pieces: Piece[] = [];
    for (let left = length, next = this.#held[0]; next && left > 0; next = this.#held[0]) {
      if (next.text.length > left && !cut) break;
      pieces.push({ ...next, text: next.text.slice(0, left) });
      left -= next.text.length;
      this.#held.shift();
    }
    return pieces;
  }
}
