// Code that walks a request is simplest when it is synchronous, but scanning a large one must give
// way to other callers. So the walk runs first against a stand-in, which only notes the texts that
// the prefilters cannot clear. Usually there are none, and that result stands. Otherwise those texts
// are scanned in slices, and if any held a match, the walk runs again with the results.

import { cleanTextKey, cleanTexts } from "./clean-texts.ts";
import type { OnHit } from "./hits.ts";
import type { Matcher } from "./match/matcher.ts";
import { type Pausable, runInTurns } from "./match/slices.ts";
import { type TextChecks, TextGuard } from "./text-guard.ts";

export interface ScanOptions {
  matcher: Matcher;
  onHit: OnHit;
  /** Whose texts these are. Without an account, clean texts are not remembered. */
  account?: string;
}

/** The first walk cannot pause, so it runs prefilters on no more characters than this. */
const MAX_PREFILTERED = 500_000;

/** Gives the redacted texts, or nothing if they are unchanged. */
type Job = (guard: TextGuard) => Pausable<readonly string[] | undefined>;
type Outcome<Value> = { value: Value } | { error: unknown };

/** Guards the texts of one request or one tool result, within one limit on work. */
export class Scanner {
  readonly #options: ScanOptions;
  readonly #guard: TextGuard;

  constructor(options: ScanOptions) {
    this.#options = options;
    this.#guard = new TextGuard(options.matcher, options.onHit);
  }

  /**
   * Guards all the texts that `walk` reads, and returns or throws what it does. `walk` may run twice,
   * and must make the same calls each time.
   */
  *scanning<Result>(walk: (texts: TextChecks) => Result): Pausable<Result> {
    const planner = new Planner(this.#options);
    let first: Outcome<Result>;
    try {
      first = { value: walk(planner) };
    } catch (error) {
      first = { error };
    }
    const outcomes = yield* runJobs(planner.jobs, this.#guard);
    return outcomes.size === 0 ? unwrap(first) : walk(replay(outcomes));
  }
}

/** Redacts adjacent texts, and returns a promise if that takes long enough to give way to others. */
export function redact(
  options: ScanOptions,
  texts: readonly string[],
): readonly string[] | Promise<readonly string[]> {
  return runInTurns(new Scanner(options).scanning((checks) => checks.redact(texts)));
}

/** Leaves every text as it is, and notes a job for each call that needs a real scan. */
class Planner implements TextChecks {
  /** By the number of the call. */
  readonly jobs = new Map<number, Job>();
  readonly #options: ScanOptions;
  #calls = 0;
  #characters = 0;

  constructor(options: ScanOptions) {
    this.#options = options;
  }

  redact(texts: readonly string[]): readonly string[] {
    const call = this.#calls++;
    // A match can run from one text into the next, so adjacent texts are tested as one.
    if (this.#isClear(texts.length === 1 ? (texts[0] as string) : texts.join(""))) {
      return texts;
    }
    const { matcher, account } = this.#options;
    this.jobs.set(call, function* (guard) {
      const key =
        account !== undefined && (yield* cleanTextKey(`${matcher.digest} ${account}`, texts));
      if (key && cleanTexts.get(key)) return undefined;
      const redacted = yield* guard.redacting(texts);
      if (key && redacted === texts) cleanTexts.set(key, true);
      return redacted === texts ? undefined : redacted;
    });
    return texts;
  }

  forbid(text: string, what: string): void {
    const call = this.#calls++;
    if (!this.#isClear(text)) this.jobs.set(call, (guard) => guard.forbidding(text, what));
  }

  forbidInValue(value: unknown, json: () => string, what: string, tool?: unknown): void {
    const call = this.#calls++;
    // Finding the JSON as it came is costly, so the parsed value is tested where that is enough.
    if (!this.#options.matcher.readsJsonSyntax && this.#isClearValue(value)) return;
    this.jobs.set(call, (guard) => guard.forbiddingInJson(json(), what, tool));
  }

  #isClearValue(value: unknown): boolean {
    // Parsing may have rounded such a number.
    if (typeof value === "number" && !Number.isSafeInteger(value)) return false;
    if (typeof value !== "object" || value === null) return this.#isClear(String(value));
    if (Array.isArray(value)) return value.every((item) => this.#isClearValue(item));
    for (const key in value) {
      if (!this.#isClear(key) || !this.#isClearValue(value[key as keyof object])) return false;
    }
    return true;
  }

  #isClear(text: string): boolean {
    this.#characters += text.length + 1;
    return this.#characters <= MAX_PREFILTERED && !this.#options.matcher.mayMatch(text);
  }
}

type Outcomes = Map<number, Outcome<readonly string[]>>;

/** Runs jobs until one throws. Only those that change something have an outcome. */
function* runJobs(jobs: Map<number, Job>, guard: TextGuard): Pausable<Outcomes> {
  const outcomes: Outcomes = new Map();
  for (const [call, job] of jobs) {
    yield;
    try {
      const value = yield* job(guard);
      if (value) outcomes.set(call, { value });
    } catch (error) {
      return outcomes.set(call, { error });
    }
  }
  if (outcomes.size > 0) yield;
  return outcomes;
}

/** Answers each call of the second walk with the outcome of its job. */
function replay(outcomes: Outcomes): TextChecks {
  let calls = 0;
  const next = (): readonly string[] | undefined => {
    const outcome = outcomes.get(calls++);
    return outcome && unwrap(outcome);
  };
  return { redact: (texts) => next() ?? texts, forbid: next, forbidInValue: next };
}

function unwrap<Value>(outcome: Outcome<Value>): Value {
  if ("error" in outcome) throw outcome.error;
  return outcome.value;
}
