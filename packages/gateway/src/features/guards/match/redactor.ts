import type { Guard } from "@zerolayer/profiles";
import { SEAM } from "./characters.ts";
import { Effort } from "./effort.ts";
import type { Matcher } from "./matcher.ts";
import { type Pausable, slicesOf } from "./slices.ts";
import { Sweep } from "./sweep.ts";

/**
 * Replacing a match can create a new one with the text around it, so each sweep's output is swept
 * again. The last sweep replaces nothing, and blocks at any match. The result therefore has no
 * match, and redacting it again changes nothing.
 */
const SWEEPS = 3;

export interface Listener {
  /** Text that is safe to pass on. */
  text(text: string): void;
  /** All of a block's text has been given. */
  seam(): void;
  /** A guard has matched. `action` is what was done about it. */
  hit(guard: Guard, action: Guard["action"]): void;
}

/** Guards the text of a run of adjacent blocks, whether it comes whole or in pieces. */
export class Redactor {
  /** The guard that stopped the text. Nothing from its match on is given. */
  stoppedBy: Guard | undefined;
  readonly #matcher: Matcher;
  readonly #listener: Listener;
  readonly #effort: Effort;
  readonly #sweeps: Sweep[] = [];
  readonly #depth: number;
  /** For each `SEAM` character read: true if it ends a block, false if the text itself held it. */
  readonly #seams: boolean[] = [];
  #seamsPassed = 0;
  #matches = 0;

  constructor(matcher: Matcher, listener: Listener, effort: Effort = new Effort()) {
    this.#effort = effort;
    this.#matcher = matcher;
    this.#listener = listener;
    this.#depth = matcher.guards.some(({ action }) => action === "redact") ? SWEEPS : 1;
  }

  /**
   * Reads whole blocks, in place of `push` and `seam`, and returns whether anything matched. Each
   * sweep finishes before the next starts, so that a text with no match is read only once.
   */
  *readWhole(texts: readonly string[]): Pausable<boolean> {
    for (const [index, text] of texts.entries()) {
      if (index > 0) this.#seams.push(true);
      this.#noteLiteralSeams(text);
    }
    let text = texts.join(SEAM);
    for (let depth = 0; depth < this.#depth; depth++) {
      const matchesBefore = this.#matches;
      const sweep = this.#addSweep();
      let swept = "";
      for (const [slice, isLast] of slicesOf(text)) {
        swept += sweep.push(slice, isLast);
        this.stoppedBy = sweep.stoppedBy;
        if (this.stoppedBy) return true;
        if (!isLast) yield;
      }
      if (this.#matches === matchesBefore) break;
      text = swept;
    }
    this.#give(text);
    return this.#matches > 0;
  }

  /** Reads the next piece of a stream. */
  push(text: string, final = false): void {
    this.#noteLiteralSeams(text);
    this.#sweep(text, final);
  }

  /** Ends a block, which the next may continue. */
  seam(): void {
    this.#seams.push(true);
    this.#sweep(SEAM, false);
  }

  #noteLiteralSeams(text: string): void {
    for (let at = text.indexOf(SEAM); at !== -1; at = text.indexOf(SEAM, at + 1)) {
      this.#seams.push(false);
    }
  }

  #sweep(piece: string, final: boolean): void {
    if (this.stoppedBy) return;
    let text = piece;
    for (let depth = 0; depth < this.#depth; depth++) {
      const sweep = this.#sweeps[depth] ?? this.#addSweep();
      text = sweep.push(text, final || this.stoppedBy !== undefined);
      this.stoppedBy = sweep.stoppedBy ?? this.stoppedBy;
    }
    this.#give(text);
  }

  #addSweep(): Sweep {
    const mayReplace = this.#sweeps.length < SWEEPS - 1;
    const sweep = new Sweep(this.#matcher.rules, this.#effort, (guard) => {
      this.#matches++;
      const action = guard.action === "redact" && !mayReplace ? "block" : guard.action;
      this.#listener.hit(guard, action);
      return action === "redact";
    });
    this.#sweeps.push(sweep);
    return sweep;
  }

  #give(text: string): void {
    let from = 0;
    for (let at = text.indexOf(SEAM); at !== -1; at = text.indexOf(SEAM, at + 1)) {
      if (!this.#seams[this.#seamsPassed++]) continue;
      if (at > from) this.#listener.text(text.slice(from, at));
      this.#listener.seam();
      from = at + 1;
    }
    if (from < text.length) this.#listener.text(from === 0 ? text : text.slice(from));
  }
}
