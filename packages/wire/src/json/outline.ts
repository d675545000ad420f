import { isUtf8 } from "node:buffer";
import { decodeText, parseJson } from "./parse.ts";
import { hashOf, OPEN_ARRAY, OPEN_OBJECT, QUOTE, scan, TOKEN_SIZE } from "./scan.ts";

/** A key or a value in an outline. */
export type Token = number;

/** The token of the outermost value. */
export const ROOT: Token = 0;

/** A value of two bytes takes tens once it is parsed. No context window holds this many. */
const MAX_VALUES = 4_000_000;
const BYTE_ORDER_MARK = "\xef\xbb\xbf";
const FIRST_OF_NULL = 0x6e;
const FILTER_BYTES = 1024;
/** Up to this many keys, comparing each pair costs less than a set. */
const FEW_KEYS = 16;

/** Some words by their hashes, for `Outline.among`. */
export type Words<Word extends string> = ReadonlyMap<number, Word>;

export function wordsOf<const Word extends string>(words: readonly Word[]): Words<Word> {
  return new Map(words.map((word) => [hashOf(word), word]));
}

/**
 * Where everything stands in a JSON text, so that a reader can look around without parsing.
 * A `word` is ASCII, and has at most 32 characters. It matches however the text escapes it.
 */
export class Outline {
  readonly bytes: Buffer;
  readonly #tokens: number[];
  #filter: Uint8Array | undefined;

  /** Throws a 400 if the bytes are not UTF-8, or their structure is not JSON's. */
  constructor(bytes: Buffer, maxValues = MAX_VALUES) {
    // Decoding is only for its error.
    if (!isUtf8(bytes)) decodeText(bytes);
    // In Latin-1 a character is a byte, so positions agree. That is safe for UTF-8, since JSON's
    // syntax is ASCII, and no byte of a longer character is.
    const text = bytes.toString("latin1");
    const from = text.startsWith(BYTE_ORDER_MARK) ? BYTE_ORDER_MARK.length : 0;
    this.bytes = bytes;
    this.#tokens = scan(text, { from, maxValues });
  }

  /** How many keys and values there are. */
  get size(): number {
    return this.#tokens.length / TOKEN_SIZE;
  }

  startOf(token: Token): number {
    return this.#tokens[token] as number;
  }

  endOf(token: Token): number {
    return this.#tokens[token + 1] as number;
  }

  kindOf(token: Token): "object" | "array" | "string" | "null" | "other" {
    const first = this.bytes[this.startOf(token)];
    if (first === QUOTE) return "string";
    if (first === OPEN_OBJECT) return "object";
    if (first === OPEN_ARRAY) return "array";
    return first === FIRST_OF_NULL ? "null" : "other";
  }

  /** An array's items, or an object's keys. A scalar has none. */
  childrenOf(holder: Token): Token[] {
    const children: Token[] = [];
    const step = this.kindOf(holder) === "object" ? TOKEN_SIZE : 0;
    const end = this.#after(holder);
    for (let child = holder + TOKEN_SIZE; child < end; child = this.#after(child + step)) {
      children.push(child);
    }
    return children;
  }

  /** The value that follows a key. */
  valueAt(key: Token): Token {
    return key + TOKEN_SIZE;
  }

  /** The value of an object's member. Of two with one key it is the last, as in `JSON.parse`. */
  member(holder: Token, word: string): Token | undefined {
    if (this.kindOf(holder) !== "object") return undefined;
    const hash = hashOf(word);
    const end = this.#after(holder);
    let found: Token | undefined;
    for (let key = holder + TOKEN_SIZE; key < end; key = this.#after(key + TOKEN_SIZE)) {
      if (this.#tokens[key + 2] === hash && this.is(key, word)) found = key + TOKEN_SIZE;
    }
    return found;
  }

  /** Whether a token is this string. */
  is(token: Token | undefined, word: string): boolean {
    if (token === undefined || (this.#tokens[token + 2] as number) >= 0) return false;
    const start = this.startOf(token) + 1;
    if (this.endOf(token) - 1 - start !== word.length) {
      return this.#tokens[token + 2] === hashOf(word) && this.parse(token) === word;
    }
    for (let at = 0; at < word.length; at++) {
      if (this.bytes[start + at] !== word.charCodeAt(at)) return false;
    }
    return true;
  }

  /** Which of some words a token is, if any. */
  among<Word extends string>(token: Token | undefined, words: Words<Word>): Word | undefined {
    const word = token === undefined ? undefined : words.get(this.#tokens[token + 2] as number);
    return word !== undefined && this.is(token, word) ? word : undefined;
  }

  /**
   * False if an object's keys surely all differ, given that none has a `\u` escape. Only their hashes
   * are compared, and a long key has none.
   */
  mayRepeat(keys: readonly Token[]): boolean {
    const hashes = keys.map((key) => this.#tokens[key + 2] as number);
    if (keys.length > 1 && hashes.includes(0)) return true;
    if (keys.length > FEW_KEYS) return new Set(hashes).size < keys.length;
    return hashes.some((hash, nth) => hashes.indexOf(hash) < nth);
  }

  /** Every key and every string value that is this word, at any depth. It is a native search. */
  find(word: string): Token[] {
    const hash = hashOf(word);
    const found: Token[] = [];
    if (!this.#mayHold(hash)) return found;
    for (let at = this.#tokens.indexOf(hash); at !== -1; at = this.#tokens.indexOf(hash, at + 1)) {
      if (this.is(at - 2, word)) found.push(at - 2);
    }
    return found;
  }

  /** The value as `JSON.parse` gives it. Throws a 400 for a fault inside one of its strings. */
  parse(token: Token): unknown {
    const text = this.bytes.toString("utf8", this.startOf(token), this.endOf(token));
    return parseJson(text, { depthChecked: true });
  }

  bytesOf(token: Token): Buffer {
    return this.bytes.subarray(this.startOf(token), this.endOf(token));
  }

  /** Most words that are searched for are absent, and a Bloom filter says so with no search. */
  #mayHold(hash: number): boolean {
    if (!this.#filter) {
      const tokens = this.#tokens;
      const filter = Buffer.allocUnsafe(FILTER_BYTES).fill(0);
      for (let at = 2; at < tokens.length; at += TOKEN_SIZE) {
        const each = tokens[at] as number;
        if (each < 0) filter[each & (FILTER_BYTES - 1)] = 1;
      }
      this.#filter = filter;
    }
    return this.#filter[hash & (FILTER_BYTES - 1)] === 1;
  }

  /** The next token that is not inside this one. */
  #after(token: Token): Token {
    return Math.max(this.#tokens[token + 2] as number, token + TOKEN_SIZE);
  }
}
