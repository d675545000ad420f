import type { Guard } from "@zerolayer/profiles";
import type { OnHit } from "./hits.ts";
import { textsInJson } from "./json-texts.ts";
import { Effort } from "./match/effort.ts";
import { type Matcher, matcherFor } from "./match/matcher.ts";
import { type Listener, Redactor } from "./match/redactor.ts";
import { Stop } from "./stop.ts";

/** Applies a matcher to the texts of one request or one answer. It throws a `Stop` to end that. */
export class TextGuard {
  readonly #matcher: Matcher;
  readonly #onHit: OnHit;
  readonly #effort = new Effort();

  constructor(matcher: Matcher, onHit: OnHit) {
    this.#matcher = matcher;
    this.#onHit = onHit;
  }

  /** For text that comes in pieces. Its user calls `spend`, and looks at `stoppedBy`. */
  redactor({ text, seam }: Omit<Listener, "hit">): Redactor {
    return new Redactor(this.#matcher, { text, seam, hit: this.#onHit }, this.#effort);
  }

  /** The texts of adjacent blocks, which a reader takes as one. */
  redact(texts: readonly string[]): string[] {
    const redacted = [""];
    const redactor = this.redactor({
      text: (text) => redacted.push(redacted.pop() + text),
      seam: () => redacted.push(""),
    });
    for (const [index, text] of texts.entries()) {
      this.spend(text.length);
      if (index > 0) redactor.seam();
      redactor.push(text, index === texts.length - 1);
    }
    if (redactor.stoppedBy) throw Stop.by(redactor.stoppedBy, "the text");
    return redacted;
  }

  /** For a text that must not be rewritten, so that any match blocks it. */
  forbid(text: string, what: string): void {
    this.spend(text.length);
    this.#forbid([text], what);
  }

  /** The same for JSON, which may be the input of a tool that some guards exempt. */
  forbidInJson(json: string, what: string, tool?: unknown): void {
    this.spend(json.length);
    this.#forbid(textsInJson(json), what, tool);
  }

  spend(characters: number): void {
    this.#effort.read(characters);
  }

  #forbid(texts: Iterable<string>, what: string, tool?: unknown): void {
    for (const text of texts) {
      for (const guard of this.#matcher.count(text, this.#effort).keys()) {
        if (guard.exemptTools.includes(tool as string)) continue;
        this.#onHit(guard, "block");
        throw Stop.by(guard, what);
      }
    }
  }
}

/** How often each of some guards matches a text, whichever way it watches. */
export function countMatches(guards: readonly Guard[], text: string): Map<Guard, number> {
  const effort = new Effort();
  effort.read(text.length);
  return matcherFor(guards, "both").count(text, effort);
}
