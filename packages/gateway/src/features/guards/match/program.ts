import { RE2JS } from "re2js";
import { EDGE, isAlphanumeric, SEAM_CODE } from "./characters.ts";

// re2js parses and compiles patterns, but can only search a whole text. A stream needs to know
// whether a match may yet come, so its programs are run here. They are those of Go's
// `regexp/syntax`, and a property test holds our reading of them to re2js's own.

interface Instruction {
  op: number;
  out: number;
  arg: number;
  matchRune(code: number): boolean;
}

const OP = { alt: 1, altMatch: 2, capture: 3, assert: 4, fail: 5, match: 6, nop: 7 };
const AT = { lineStart: 1, lineEnd: 2, textStart: 4, textEnd: 8, boundary: 16, noBoundary: 32 };

/** The kinds of character that `^`, `$` and `\b` need to tell apart. */
export const KIND = { edge: 0, newline: 1, word: 2, other: 3 };

export function kindOf(code: number): number {
  if (isAlphanumeric(code) || code === 0x5f) return KIND.word;
  if (code === EDGE || code === SEAM_CODE) return KIND.edge;
  return code === 0x0a ? KIND.newline : KIND.other;
}

/** A pattern as a nondeterministic automaton. A thread is the index of an instruction. */
export class Program {
  readonly start: number;
  readonly #instructions: Instruction[];

  constructor(pattern: string) {
    const { prog } = RE2JS.compile(pattern).re2();
    this.start = prog.start;
    this.#instructions = prog.inst;
  }

  /** Takes threads as far as they go between two kinds of character, the preferred ones first. */
  settle(threads: readonly number[], before: number, after: number): number[] {
    const holds = assertionsBetween(before, after);
    const settled: number[] = [];
    const seen = new Set<number>();
    const stack = threads.toReversed();
    for (let thread = stack.pop(); thread !== undefined; thread = stack.pop()) {
      if (seen.has(thread)) continue;
      seen.add(thread);
      const { op, out, arg } = this.#at(thread);
      if (op === OP.alt || op === OP.altMatch) stack.push(arg, out);
      else if (op === OP.capture || op === OP.nop) stack.push(out);
      else if (op !== OP.assert && op !== OP.fail) settled.push(thread);
      else if (op === OP.assert && (arg & ~holds) === 0) stack.push(out);
    }
    return settled;
  }

  isMatch(thread: number): boolean {
    return this.#at(thread).op === OP.match;
  }

  /** Where a settled thread goes on this character, if it takes it. */
  take(thread: number, code: number): number | undefined {
    const instruction = this.#at(thread);
    return instruction.matchRune(code) ? instruction.out : undefined;
  }

  #at(thread: number): Instruction {
    return this.#instructions[thread] as Instruction;
  }
}

function assertionsBetween(before: number, after: number): number {
  let holds = (before === KIND.word) === (after === KIND.word) ? AT.noBoundary : AT.boundary;
  if (before === KIND.edge) holds |= AT.textStart | AT.lineStart;
  if (before === KIND.newline) holds |= AT.lineStart;
  if (after === KIND.edge) holds |= AT.textEnd | AT.lineEnd;
  if (after === KIND.newline) holds |= AT.lineEnd;
  return holds;
}
