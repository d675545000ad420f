import { ACTION_STRENGTH, type Guard } from "@zerolayer/profiles";
import { SEAM } from "./characters.ts";
import type { Effort } from "./effort.ts";
import { CONTEXT, type Rule, type Span, type Window } from "./rule.ts";
import { Search } from "./search.ts";

/** Is called for each match, and returns whether to replace it and go on. */
export type OnMatch = (guard: Guard) => boolean;

const BETWEEN_SEAMS = new RegExp(`[^${SEAM}]+`, "g");

/** One pass of all rules over a text that comes in pieces. */
export class Sweep {
  /** The guard at whose match it stopped. */
  stoppedBy: Guard | undefined;
  readonly #searches: Search[];
  readonly #onMatch: OnMatch;
  readonly #window: Window;
  readonly #found: Span[] = [];
  #released = 0;
  #harmlessTo = 0;

  constructor(rules: readonly Rule[], effort: Effort, onMatch: OnMatch, key?: string) {
    this.#window = { text: "", offset: 0, final: false, key };
    this.#searches = rules.map((rule) => new Search(rule, effort));
    this.#onMatch = onMatch;
  }

  /** Gives what can no longer be part of a match, with matches replaced. */
  push(piece: string, final: boolean): string {
    const window = this.#window;
    window.text += piece;
    window.final = final;
    let decided = window.offset + window.text.length;
    for (const search of this.#searches) {
      search.advance(window, this.#found);
      decided = Math.min(decided, search.start);
    }
    const replaced = this.#found.length > 0 ? this.#replaceBefore(decided) : "";
    if (this.stoppedBy) return replaced;
    const rest = this.#release(decided);

    const spent = decided - CONTEXT.before - window.offset;
    if (spent > CONTEXT.before) {
      window.text = window.text.slice(spent);
      window.offset += spent;
    }
    return replaced + rest;
  }

  /**
   * No search can still find a match that starts before `decided`, so matches up to there are
   * final.
   */
  #replaceBefore(decided: number): string {
    let out = "";
    let done = 0;
    for (const { start, end, guard, placeholder } of this.#found.sort(inOrder)) {
      if (start >= decided) break;
      done++;
      if (!guard) this.#harmlessTo = Math.max(this.#harmlessTo, end);
      if (!guard || end <= this.#harmlessTo) continue;
      out += this.#release(start);
      if (!this.#onMatch(guard)) {
        this.stoppedBy = guard;
        break;
      }
      // Each block that the match touches gets a placeholder, so that none is left empty.
      out += this.#release(end).replace(BETWEEN_SEAMS, () => placeholder);
    }
    this.#found.splice(0, done);
    return out;
  }

  #release(to: number): string {
    const from = this.#released;
    if (to <= from) return "";
    this.#released = to;
    const { text, offset } = this.#window;
    return text.slice(from - offset, to - offset);
  }
}

/** A total order, since the one in which spans were found depends on how the text was cut. */
function inOrder(a: Span, b: Span): number {
  const rank = ({ guard }: Span): number =>
    guard ? ACTION_STRENGTH[guard.action] : ACTION_STRENGTH.block + 1;
  const label = ({ guard, placeholder }: Span): string => `${guard?.name} ${placeholder}`;
  return a.start - b.start || rank(b) - rank(a) || b.end - a.end || (label(a) < label(b) ? -1 : 1);
}
