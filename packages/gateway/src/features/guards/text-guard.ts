import type { Guard } from "@zerolayer/profiles";
import type { OnHit } from "./hits.ts";
import { textsInJson } from "./json-texts.ts";
import { Effort } from "./match/effort.ts";
import { type Matcher, matcherFor } from "./match/matcher.ts";
import { type Listener, Redactor } from "./match/redactor.ts";
import { type Pausable, runAtOnce, runInTurns } from "./match/slices.ts";
import { Stop } from "./stop.ts";

/** What guards do with whole texts. Each method throws a `Stop` at a match that blocks. */
export interface TextChecks {
  /** Redacts the texts of adjacent blocks, which a reader takes as one. */
  redact(texts: readonly string[]): readonly string[];
  /** For a text that must not be rewritten, so that any match blocks it. `what` names it. */
  forbid(text: string, what: string): void;
  /** The same for a value and its exact JSON, such as the input of a tool that guards may exempt. */
  forbidInValue(value: unknown, json: () => string, what: string, tool?: unknown): void;
}

/**
 * Applies a matcher to the texts of one request or one answer, within one limit on work. Each check
 * also has a form that can be paused, for large texts.
 */
export class TextGuard implements TextChecks {
  readonly #matcher: Matcher;
  readonly #onHit: OnHit;
  readonly #effort = new Effort();

  constructor(matcher: Matcher, onHit: OnHit) {
    this.#matcher = matcher;
    this.#onHit = onHit;
  }

  /** For a stream. The caller must `spend` what it pushes, and check `stoppedBy` afterwards. */
  redactor({ text, seam }: Omit<Listener, "hit">): Redactor {
    return new Redactor(this.#matcher, { text, seam, hit: this.#onHit }, this.#effort);
  }

  /** Counts characters against the limit, and throws a 413 once it is passed. */
  spend(characters: number): void {
    this.#effort.read(characters);
  }

  redact(texts: readonly string[]): readonly string[] {
    return runAtOnce(this.redacting(texts));
  }

  forbid(text: string, what: string): void {
    runAtOnce(this.forbidding(text, what));
  }

  forbidInValue(_: unknown, json: () => string, what: string, tool?: unknown): void {
    runAtOnce(this.forbiddingInJson(json(), what, tool));
  }

  /** Returns the very same list if nothing matched. */
  *redacting(texts: readonly string[]): Pausable<readonly string[]> {
    for (const { length } of texts) this.spend(length);
    const redacted = [""];
    const redactor = this.redactor({
      text: (text) => redacted.push(redacted.pop() + text),
      seam: () => redacted.push(""),
    });
    const matched = yield* redactor.readWhole(texts);
    if (redactor.stoppedBy) throw Stop.by(redactor.stoppedBy, "the text");
    return matched ? redacted : texts;
  }

  *forbidding(text: string, what: string): Pausable<undefined> {
    this.spend(text.length);
    this.#stopAt(yield* this.#matcher.counting(text, this.#effort), what);
  }

  *forbiddingInJson(json: string, what: string, tool?: unknown): Pausable<undefined> {
    this.spend(json.length);
    let texts = 0;
    for (const [text, key] of textsInJson(json)) {
      this.#stopAt(yield* this.#matcher.counting(text, this.#effort, key), what, tool);
      if (++texts % 64 === 0) yield;
    }
  }

  #stopAt(counts: Map<Guard, number>, what: string, tool?: unknown): void {
    for (const guard of counts.keys()) {
      if (guard.exemptTools.includes(tool as string)) continue;
      this.#onHit(guard, "block");
      throw Stop.by(guard, what);
    }
  }
}

/** How often each of some guards matches a text, whichever way it watches. */
export async function countMatches(
  guards: readonly Guard[],
  text: string,
): Promise<Map<Guard, number>> {
  const effort = new Effort();
  effort.read(text.length);
  return runInTurns(matcherFor(guards, "both").counting(text, effort));
}
