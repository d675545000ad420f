// Most of a conversation holds nothing that a guard could match, and parsing it costs several times
// what the rest of the gateway does. So a value is first screened as it stands in the body: one
// native search runs over its bytes, and a walk of the outline checks its structure. The screen only
// ever clears a value. Whatever it has any doubt about is parsed, and guarded in the ordinary way.

import { type Outline, type Token, wordsOf } from "@zerolayer/wire/json/document";
import type { Matcher } from "./match/matcher.ts";
import { BLOCK_KINDS, type BlockType, isOpaqueField } from "./readable.ts";

/** A `\u` escape, which can spell anything, and the faults: a bad escape or a control character. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: They are what it looks for.
const DOUBTFUL_SYNTAX = /[\\\0-\x1f](?!(?<=\\)["\\/bfnrt])/g;

/** The keys that `ContentGuard` and `Blocks` do not treat as they treat any other. */
const SPECIAL_KEYS = wordsOf(["content", "definition", "input", "source", "text", "thinking"]);
const READABLE_BLOCKS = wordsOf(
  (Object.keys(BLOCK_KINDS) as BlockType[]).filter((type) =>
    ["text", "call", "thought"].includes(BLOCK_KINDS[type]),
  ),
);

/**
 * True only if a value is valid JSON, repeats no key, and holds nothing that the guards would match
 * or could not read. It may be a message or a whole answer. Without a matcher, it is a field that
 * guards do not read, and only its JSON is screened.
 */
export function isClear(outline: Outline, value: Token, matcher?: Matcher): boolean {
  return new Screen(outline, value, matcher).clears(value, false);
}

class Screen {
  readonly #outline: Outline;
  readonly #matcher: Matcher | undefined;
  /** They are run one by one, which is quicker than one pattern with alternatives. */
  readonly #searches: { pattern: RegExp; nextHit: number }[];
  /** The value's bytes, one character for each, and where they start in the outline. */
  readonly #text: string;
  readonly #offset: number;

  constructor(outline: Outline, value: Token, matcher: Matcher | undefined) {
    this.#outline = outline;
    this.#matcher = matcher;
    const patterns = [DOUBTFUL_SYNTAX, ...(matcher?.prefiltersInJson ?? [])];
    this.#searches = patterns.map((pattern) => ({ pattern, nextHit: -1 }));
    this.#offset = outline.startOf(value);
    this.#text = outline.bytes.toString("latin1", this.#offset, outline.endOf(value));
  }

  /** In a tool's input, guards also read numbers, and fields such as `id`. */
  clears(value: Token, isInput: boolean): boolean {
    const outline = this.#outline;
    const kind = outline.kindOf(value);
    if (kind === "string") return !this.#hasHit(value);
    if (kind === "object") {
      const keys = outline.childrenOf(value);
      return !outline.mayRepeat(keys) && keys.every((key) => this.#clearsMember(key, isInput));
    }
    if (kind === "array") {
      return outline.childrenOf(value).every((item) => this.clears(item, isInput));
    }
    // A fraction or an exponent is also read in its shortest form, which may have other digits.
    return !isInput || !(this.#hasHit(value) || /\d[.eE]/.test(this.#textOf(value)));
  }

  #clearsMember(key: Token, isInput: boolean): boolean {
    const outline = this.#outline;
    const value = outline.valueAt(key);
    if (this.#hasHit(key)) return false;
    const name = this.#matcher && outline.among(key, SPECIAL_KEYS);
    if (name === "source" || name === "definition") return false;
    const kind = outline.kindOf(value);
    if ((name === "text" || name === "thinking") && kind !== "string") return false;
    if (name === "content" && kind === "array" && !this.#clearsBlocks(value)) return false;
    if (this.clears(value, isInput || name === "input")) return true;
    // Ids and signatures are full of digits, and are not read.
    return !isInput && kind === "string" && this.#isUnread(key, value);
  }

  /** Checks the types and the order of some blocks, and not yet what they hold. */
  #clearsBlocks(list: Token): boolean {
    const outline = this.#outline;
    let previous: string | undefined;
    for (const block of outline.childrenOf(list)) {
      const type = outline.among(outline.member(block, "type"), READABLE_BLOCKS);
      // A match can run from one text into the next, or across the tokens of a tool's input.
      if (type === undefined || (type === "text" && previous === "text")) return false;
      if (this.#matcher?.readsJsonSyntax && BLOCK_KINDS[type] === "call") return false;
      previous = type;
    }
    return true;
  }

  #isUnread(key: Token, value: Token): boolean {
    return (
      isOpaqueField(this.#textOf(key).slice(1, -1)) &&
      this.#textOf(value).search(DOUBTFUL_SYNTAX) < 0
    );
  }

  /** Whether a hit starts in a token. Tokens must be asked about in the order of the text. */
  #hasHit(token: Token): boolean {
    const start = this.#outline.startOf(token);
    const end = this.#outline.endOf(token);
    for (const search of this.#searches) {
      if (search.nextHit < start) {
        search.pattern.lastIndex = start - this.#offset;
        search.nextHit =
          this.#offset + (search.pattern.exec(this.#text)?.index ?? this.#text.length);
      }
      if (search.nextHit < end) return true;
    }
    return false;
  }

  #textOf(token: Token): string {
    const outline = this.#outline;
    return this.#text.slice(
      outline.startOf(token) - this.#offset,
      outline.endOf(token) - this.#offset,
    );
  }
}
