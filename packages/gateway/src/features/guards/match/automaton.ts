import { EDGE, fold, isInvisible, SEAM_CODE } from "./characters.ts";
import { type Prefilter, prefilterOf } from "./prefilter.ts";
import { KIND, kindOf, Program } from "./program.ts";

/** How far an attempt at a match has come. */
export interface State {
  /** For each pattern, the instructions that are waiting for the next character. */
  readonly threads: readonly (readonly number[])[];
  /** The kind of the last character. */
  readonly before: number;
  /** The patterns whose match ends just before the last character. */
  readonly matched: readonly number[] | undefined;
  /** No more text can make a match. */
  readonly dead: boolean;
  readonly ascii: (State | undefined)[];
  readonly others: Map<number, State>;
}

/** The size of the cache in transitions, of which a state counts as 64. It comes to about 20 MB. */
const MAX_CACHED = 500_000;

/** How many characters `failsAt` reads before it leaves the answer to a full attempt. */
const QUICK_CHECK_LENGTH = 16;

/** Several patterns as one deterministic automaton, whose states are made as texts reach them. */
export class Automaton {
  readonly #programs: Program[];
  readonly #everyEnd: boolean;
  readonly #states = new Map<string, State>();
  readonly #starts: State[];
  #cached = 0;
  #prefilter: Prefilter | undefined;

  /** With `everyEnd`, each end of a match is reported, and not only the one that a pattern prefers. */
  constructor(patterns: readonly string[], everyEnd: boolean) {
    this.#programs = patterns.map((pattern) => new Program(pattern));
    this.#everyEnd = everyEnd;
    const threads = this.#programs.map(({ start }) => [start]);
    this.#starts = Object.values(KIND).map((kind) => stateOf(threads, kind, []));
  }

  /** A native search that finds at least every place where one of the patterns matches. */
  get prefilter(): Prefilter {
    this.#prefilter ??= prefilterOf(this.#programs);
    return this.#prefilter;
  }

  /** The state of an attempt that starts after this character. */
  start(before: number): State {
    return this.#starts[kindOf(before)] as State;
  }

  next(state: State, code: number): State {
    const known = code >= 0 && code < 128 ? state.ascii[code] : state.others.get(code);
    return known ?? this.#computeNext(state, code);
  }

  /** Whether an attempt here is known to fail within a few characters, as it does in most text. */
  failsAt(text: string, start: number): boolean {
    const end = Math.min(text.length, start + QUICK_CHECK_LENGTH);
    let state: State | undefined = this.start(start === 0 ? EDGE : text.charCodeAt(start - 1));
    for (let at = start; at < end; at++) {
      const code = text.charCodeAt(at);
      if (code >= 0xd800 && code < 0xe000) return false;
      state = code < 128 ? state.ascii[code] : state.others.get(code);
      if (state === undefined || state.matched !== undefined) return false;
      if (state.dead) return true;
    }
    return false;
  }

  #computeNext(state: State, code: number): State {
    const kind = kindOf(code);
    const isText = code !== EDGE && code !== SEAM_CODE;
    const passesOver = isInvisible(code) && !this.#starts.includes(state);
    const matched: number[] = [];
    const threads = this.#programs.map((program, index) => {
      const moved: number[] = [];
      for (const thread of program.settle(state.threads[index] ?? [], state.before, kind)) {
        if (program.isMatch(thread)) {
          matched.push(index);
          if (this.#everyEnd) continue;
          break;
        }
        const taken = isText && (program.take(thread, code) ?? program.take(thread, fold(code)));
        if (taken) moved.push(taken);
        if (passesOver) moved.push(thread);
      }
      return moved;
    });

    if (++this.#cached > MAX_CACHED) this.#reset();
    const key = `${kind} ${matched} ${threads.join(" ")}`;
    let next = this.#states.get(key);
    if (!next) {
      next = stateOf(threads, kind, matched);
      this.#states.set(key, next);
      this.#cached += 64;
    }
    if (code >= 0 && code < 128) state.ascii[code] = next;
    else state.others.set(code, next);
    return next;
  }

  /** Empties the cache. A state that a search still holds remains valid. */
  #reset(): void {
    for (const state of [...this.#starts, ...this.#states.values()]) {
      state.ascii.fill(undefined);
      state.others.clear();
    }
    this.#states.clear();
    this.#cached = 0;
  }
}

function stateOf(threads: number[][], before: number, matched: number[]): State {
  return {
    threads,
    before,
    matched: matched.length > 0 ? matched : undefined,
    dead: threads.every((each) => each.length === 0),
    ascii: new Array(128).fill(undefined),
    others: new Map(),
  };
}
