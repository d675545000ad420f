import { MAX_DEPTH, nestedTooDeep, skipString } from "@zerolayer/wire";

/** Where a value stands. `ordinal` numbers the objects and arrays in the order that they open. */
export interface Span {
  start: number;
  end: number;
  ordinal: number;
}

/** A value in an object or an array. `from` and `to` take in its key and the space around it. */
export interface Member extends Span {
  from: number;
  to: number;
  /** Where the quoted key is. Both are `start` in an array. */
  keyStart: number;
  keyEnd: number;
}

const QUOTE = 0x22;
const COLON = 0x3a;
const OPEN = 0x7b;
const CLOSE = 0x7d;
const TOKEN = /[^\s:]/g;
const DELIMITER = /[\s,\]}]/g;

/**
 * The places of things in JSON bytes. The bytes are read as Latin-1, so that an index is a byte
 * offset: all of JSON's syntax is ASCII, and no byte of a longer UTF-8 character is.
 */
export class Layout {
  /** How many keys the text has, counting each repeat. */
  readonly keys: number = 0;
  readonly #text: string;
  /** By ordinal: where it ends, and the ordinal of the next one that is not inside it. */
  readonly #ends: number[] = [];
  readonly #followers: number[] = [];

  /** Safe on any bytes, so it can refuse deep nesting before they are parsed. */
  constructor(bytes: Buffer) {
    const text = bytes.toString("latin1");
    const ends = this.#ends;
    const open: number[] = [];
    let keys = 0;
    for (let at = 0; at < text.length; ) {
      const char = text.charCodeAt(at);
      at = char === QUOTE ? skipString(text, at) : at + 1;
      if (char === COLON) keys++;
      else if (fold(char) === OPEN) {
        if (open.push(ends.length) > MAX_DEPTH) throw nestedTooDeep();
        ends.push(0);
        this.#followers.push(0);
      } else if (fold(char) === CLOSE) {
        const ordinal = open.pop() ?? 0;
        ends[ordinal] = at;
        this.#followers[ordinal] = ends.length;
      }
    }
    this.#text = text;
    this.keys = keys;
  }

  /** The outermost object. From here on, the text must be valid JSON. */
  get root(): Span {
    return { start: this.#text.indexOf("{"), end: this.#ends[0] as number, ordinal: 0 };
  }

  membersOf(holder: Span): Member[] {
    const text = this.#text;
    const keyed = text[holder.start] === "{";
    const members: Member[] = [];
    let ordinal = holder.ordinal + 1;
    for (let from = holder.start + 1; from < holder.end; ) {
      const keyStart = this.#find(TOKEN, from);
      if (keyStart === holder.end - 1) break;
      const keyEnd = keyed ? skipString(text, keyStart) : keyStart;
      const start = this.#find(TOKEN, keyEnd);
      const nested = fold(text.charCodeAt(start)) === OPEN;
      const end = nested ? (this.#ends[ordinal] as number) : this.#endOfScalar(start);
      const to = this.#find(TOKEN, end);
      members.push({ from, keyStart, keyEnd, start, end, to, ordinal });
      if (nested) ordinal = this.#followers[ordinal] as number;
      from = to + 1;
    }
    return members;
  }

  #endOfScalar(start: number): number {
    return this.#text[start] === '"' ? skipString(this.#text, start) : this.#find(DELIMITER, start);
  }

  #find(pattern: RegExp, from: number): number {
    pattern.lastIndex = from;
    pattern.test(this.#text);
    return pattern.lastIndex - 1;
  }
}

/** Setting one bit turns `[` and `]` into `{` and `}`. */
function fold(char: number): number {
  return char | 0x20;
}
