// A tokenizer first cuts a text into words, numbers, punctuation and white space, and then spends
// one token on each common piece and more on a rare one. So what a character costs depends mostly
// on its kind and on the kind of the one before it, which shows whether it starts a new piece.
import type { Weights } from "./weights.ts";

const LETTER = 0;
/** Letters that are rare in English, and so are a sign of a name, another language or a hash. */
const RARE_LETTER = 1;
const CAPITAL = 2;
const DIGIT = 3;
export const SPACE = 4;
const LINE_BREAK = 5;
const PUNCTUATION = 6;
/** Punctuation that is repeated to draw a line. */
const RULE = 7;
const ACCENTED = 8;
const CYRILLIC = 9;
/** Greek, Armenian, Hebrew and Arabic. */
const ALPHABETIC = 10;
/** Indic scripts, Thai and Korean. */
const SYLLABIC = 11;
/** Chinese and Japanese. */
const IDEOGRAPHIC = 12;
/** Typographic marks, mathematical signs, and each half of an emoji. */
const SYMBOL = 13;
/** A kind fits in four bits. */
const KIND_COUNT = 16;

/** Each kind holds from its UTF-16 unit up to the next entry's. */
const BLOCKS: [start: number, kind: number][] = [
  [0x0000, PUNCTUATION],
  [0x0080, SYMBOL],
  [0x00c0, ACCENTED],
  [0x0370, ALPHABETIC],
  [0x0400, CYRILLIC],
  [0x0530, ALPHABETIC],
  [0x0800, SYLLABIC],
  [0x1e00, ACCENTED],
  [0x2000, SYMBOL],
  [0x3000, IDEOGRAPHIC],
  [0xac00, SYLLABIC],
  [0xd800, SYMBOL],
  [0xff00, IDEOGRAPHIC],
];

const MEMBERS: [characters: string, kind: number][] = [
  ["abcdefghilmnoprstuvwy", LETTER],
  ["jkqxz", RARE_LETTER],
  ["ABCDEFGHIJKLMNOPQRSTUVWXYZ", CAPITAL],
  ["0123456789", DIGIT],
  [" \t", SPACE],
  ["\r\n", LINE_BREAK],
  ["-=_*#~─━═", RULE],
];

/** The kind of each UTF-16 unit. */
export const KINDS: Uint8Array = new Uint8Array(0x10000);
for (const [start, kind] of BLOCKS) KINDS.fill(kind, start);
for (const [characters, kind] of MEMBERS) {
  for (const character of characters) KINDS[character.charCodeAt(0)] = kind;
}

/** These costs are assumed, not fitted: the recordings have too little text of these kinds. */
const ASSUMED = { rareLetter: 0.5, repeat: 0.03 };
const ASSUMED_BY_SCRIPT: Record<number, number> = {
  [ACCENTED]: 1.7,
  [CYRILLIC]: 0.5,
  [ALPHABETIC]: 0.9,
  [SYLLABIC]: 1.25,
  [IDEOGRAPHIC]: 1.05,
  [SYMBOL]: 1.4,
};

/** The tables hold whole numbers, which are quicker to add. This many make one token. */
export const UNITS_PER_TOKEN = 1024;

export interface CharacterCosts {
  /** The cost of a character after another, at the index `(kindBefore << 4) | kind`. */
  pairs: Uint16Array;
  /**
   * The cost of a character by its kind alone. These vary less than the costs of pairs, so a few
   * samples give a steadier figure.
   */
  singles: Uint16Array;
}

export function tabulateCharacters(weights: Weights): CharacterCosts {
  const table = (length: number, cost: (at: number) => number): Uint16Array =>
    new Uint16Array(length).map((_, at) => Math.round(UNITS_PER_TOKEN * cost(at)));
  return {
    pairs: table(KIND_COUNT ** 2, (at) => costOf(at >> 4, at % KIND_COUNT, weights)),
    singles: table(KIND_COUNT, (kind) => averageCostOf(kind, weights)),
  };
}

function averageCostOf(kind: number, weights: Weights): number {
  if (kind <= RARE_LETTER) return weights.anyLetter;
  if (kind === SPACE) return weights.anySpace;
  if (kind === CAPITAL) return weights.anyCapital;
  if (kind === DIGIT) return weights.anyDigit;
  if (kind === RULE) return weights.cluster;
  return ASSUMED_BY_SCRIPT[kind] ?? weights.anyOther;
}

function costOf(before: number, kind: number, weights: Weights): number {
  const inWord = before <= CAPITAL || before === ACCENTED;
  const afterSpace = before === SPACE || before === LINE_BREAK;
  switch (kind) {
    case LETTER:
    case RARE_LETTER:
      if (inWord) return weights.letter + (kind === RARE_LETTER ? ASSUMED.rareLetter : 0);
      return afterSpace ? weights.word : weights.joined;
    case CAPITAL:
      if (before === CAPITAL) return weights.capital;
      return inWord || before === DIGIT ? weights.joined : weights.capitalised;
    case DIGIT:
      if (before === DIGIT) return weights.digit;
      // Unlike a word, a number does not share a token with the space before it.
      return before === SPACE ? weights.spacedNumber : weights.joined;
    case PUNCTUATION:
    case RULE:
      if (before === RULE && kind === RULE) return ASSUMED.repeat;
      return before === PUNCTUATION || before === RULE ? weights.cluster : weights.punctuation;
    case LINE_BREAK:
      return before === LINE_BREAK ? ASSUMED.repeat : weights.line;
    case SPACE:
      if (before === LINE_BREAK) return weights.indent;
      return before === SPACE ? ASSUMED.repeat : 0;
    default:
      return ASSUMED_BY_SCRIPT[kind] ?? 0;
  }
}
