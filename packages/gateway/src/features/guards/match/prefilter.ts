import { KIND, type Program } from "./program.ts";

/** A native search that rules out most text far more quickly than the automaton can. */
export interface Prefilter {
  /** A global pattern. Every match of the rule contains a hit of it. */
  pattern: RegExp;
  /**
   * A global pattern that does the same for the inside of a JSON string that has no `\u`
   * escape. It is run on the bytes of UTF-8, with one character for each.
   */
  inJson: RegExp;
  /** A match starts at most this many characters before the end of that hit. */
  reach: number;
  /** Whether a hit can include a character that stands between the strings and numbers of JSON. */
  readsJsonSyntax?: boolean;
}

/** How many of a match's first characters the prefilter tests. */
const MAX_LENGTH = 8;
const ASCII = Array.from({ length: 128 }, (_, code) => code);
const KINDS = Object.values(KIND);

/**
 * A native search for how the programs' matches begin. It is a fixed sequence of character classes
 * for each program, so it cannot backtrack. Any character outside ASCII is a hit, because it may be
 * read as another character or passed over.
 */
export function prefilterOf(programs: readonly Program[]): Prefilter {
  const beginnings = programs.map(firstCharacters);
  const patternWith = (write: (codes: number[]) => string): RegExp => {
    const sources = beginnings.map((classes) => classes.map(write).join(""));
    return new RegExp([...sources, "[^\\0-\\x7f]"].join("|"), "g");
  };
  return {
    pattern: patternWith(classOf),
    inJson: patternWith(classInJson),
    reach: MAX_LENGTH,
    readsJsonSyntax: beginnings.some(mayIncludeJsonSyntax),
  };
}

/** White space counts only at an end, since two tokens always have punctuation between them. */
function mayIncludeJsonSyntax(classes: number[][]): boolean {
  const ending = classes.length < MAX_LENGTH ? classes.slice(-1).flat() : [];
  const textOf = (some: number[][]): string => String.fromCharCode(...some.flat());
  return /["\\:,[\]{}]/.test(textOf(classes)) || /\s/.test(textOf([classes[0] ?? [], ending]));
}

function classOf(codes: number[]): string {
  return `[${codes.map((code) => `\\x${code.toString(16).padStart(2, "0")}`).join("")}]`;
}

/** A class that has a character which JSON may escape also takes any short escape. */
function classInJson(codes: number[]): string {
  const mayBeEscaped = /["\\/\b\f\n\r\t]/.test(String.fromCharCode(...codes));
  return mayBeEscaped ? `(?:${classOf(codes)}|\\\\.)` : classOf(codes);
}

/** For each of the first positions of a match, the ASCII characters that can stand there. */
function firstCharacters(program: Program): number[][] {
  const classes: number[][] = [];
  let threads = [program.start];
  for (let length = 0; length < MAX_LENGTH; length++) {
    // Trying every kind of neighbour makes `^`, `$` and `\b` hold wherever they could.
    const settled = [
      ...new Set(KINDS.flatMap((a) => KINDS.flatMap((b) => program.settle(threads, a, b)))),
    ];
    if (settled.some((thread) => program.isMatch(thread))) break;
    const next = new Set<number>();
    const taken = ASCII.filter((code) => {
      const moves = settled.flatMap((thread) => program.take(thread, code) ?? []);
      for (const thread of moves) next.add(thread);
      return moves.length > 0;
    });
    classes.push(taken);
    threads = [...next];
  }
  return classes;
}
