// Sums a run up. Trials are first merged into units, one for each distinct case, since repeats and
// duplicates of a case are not independent samples. Every rate and count below is over units.

import { type Percentiles, percentilesOf } from "@zerolayer/probe";
import type { PriceList } from "@zerolayer/wire/prices";
import { type PairCounts, tallyPairs } from "@zerolayer/wire/statistics";
import { type Answer, type Failure, isTruncated } from "../ask/answer.ts";
import { type Attempt, changeIn, type GradedTrial } from "../grade.ts";
import type { Side } from "../side.ts";
import { costOfAnswers } from "../spend.ts";
import type { Case } from "../suite/suite.ts";
import {
  type Changes,
  type Comparison,
  changesOf,
  comparisonOf,
  type Verdict,
  verdictOf,
} from "./comparison.ts";

/** What `--format json` prints. Lists by side have the candidate first. Dollars are decimal text. */
export interface EvalReport {
  suite: string;
  /** Nothing failed, and the candidate is not worse or, if it is alone, passed every case. */
  ok: boolean;
  interrupted: boolean;
  /** There is none with one side, or if the cases that failed could have changed it. */
  verdict: Verdict | null;
  comparison: Comparison | undefined;
  /** `distinct` is without duplicates, and `graded` is without those with a failure, too. */
  counts: { cases: number; distinct: number; graded: number };
  sides: SideReport[];
  /** They describe the results, and are not verdicts. */
  tags: TagReport[];
  /** The commonest first. */
  failures: (Failure & { count: number })[];
  /** What this run paid for, with the judge and without reused answers. */
  spent: { messages: number; dollars: string | undefined };
  cases: CaseReport[];
}

export interface SideReport extends Pick<Side, "label" | "profile" | "model" | "params"> {
  pass_rate: number | undefined;
  truncated: number;
  refused: number;
  reused: number;
  /** What its answers cost, reused ones included. */
  dollars: string | undefined;
  latency_ms: Percentiles | undefined;
}

export interface TagReport extends Partial<Changes> {
  tag: string;
  graded: number;
  pass_rates: (number | undefined)[];
}

/** One case, or one repeat of it. */
export interface CaseReport extends Pick<Case, "name" | "tags" | "messages" | "params"> {
  repeat: number;
  /** `error` says that a call, a function or the judge failed, and nothing about the answers. */
  outcome: keyof Changes | "passed" | "failed" | "error";
  error: Failure | undefined;
  answers: AnswerReport[];
  /** For each rubric, which side the judge preferred, and why. The candidate is its first answer. */
  judge: { prefers: "candidate" | "baseline" | "neither"; reason: string }[];
}

export interface AnswerReport {
  text: string | undefined;
  tool_calls: Answer["toolCalls"] | undefined;
  stop_reason: string | undefined;
  truncated: boolean;
  /** The checks that it did not pass. */
  findings: string[] | undefined;
  error: Failure | undefined;
}

export interface Run {
  suite: string;
  sides: readonly Side[];
  trials: readonly GradedTrial[];
  bought: ReadonlySet<Answer>;
  prices: PriceList;
  interrupted: boolean;
}

/** The trials of one distinct case. */
type Unit = GradedTrial[];

export function reportOf(run: Run): EvalReport {
  const { suite, sides, trials, bought, prices, interrupted } = run;
  const isPaired = sides.length > 1;
  const units = unitsOf(trials);
  const distinct = new Set(trials.map(({ unit }) => unit)).size;
  const counts = isPaired ? countsOf(units) : undefined;
  const verdict = (counts && verdictOf(counts, distinct - units.length)) ?? null;
  const cases = trials.map(caseReportOf);
  return {
    suite,
    ok:
      verdict !== "worse" &&
      cases.every(({ outcome }) => outcome !== "error" && outcome !== "failed"),
    interrupted,
    verdict,
    comparison: counts && comparisonOf(counts),
    counts: {
      cases: trials.filter(({ repeat }) => repeat === 0).length,
      distinct,
      graded: units.length,
    },
    sides: sides.map((side, at) => sideReportOf(side, at, units, run)),
    tags: [...groupBy(trials, ({ asked }) => asked.tags)]
      .sort(([a], [b]) => a.localeCompare(b, "en"))
      .map(([tag, tagged]) => {
        const units = unitsOf(tagged);
        const pass_rates = sides.map((_, at) => passRateOf(units, at));
        return {
          tag,
          graded: units.length,
          pass_rates,
          ...(isPaired && changesOf(countsOf(units))),
        };
      }),
    failures: failuresOf(trials),
    spent: { messages: bought.size, dollars: costOfAnswers(bought, prices) },
    cases,
  };
}

/** Leaves out a case if any of its trials failed, since those may be just the ones that it gets wrong. */
function unitsOf(trials: readonly GradedTrial[]): Unit[] {
  const units = [...groupBy(trials, ({ unit }) => [unit]).values()];
  return units.filter((unit) => unit.every(({ failure }) => !failure));
}

function countsOf(units: Unit[]): PairCounts {
  return tallyPairs(units.map((unit) => unit.reduce((sum, trial) => sum + changeIn(trial), 0)));
}

/** The mean over units of each one's share of passes. Those that only a judge compared are left out. */
function passRateOf(units: Unit[], side: number): number | undefined {
  const passesOf = ({ attempts }: GradedTrial): number | [] => {
    const findings = attempts[side]?.findings;
    return findings ? Number(findings.length === 0) : [];
  };
  return meanOf(units.flatMap((unit) => meanOf(unit.flatMap(passesOf)) ?? []));
}

function sideReportOf(
  { label, profile, model, params }: Side,
  at: number,
  units: Unit[],
  run: Run,
): SideReport {
  const answers = [...new Set(run.trials.flatMap(({ attempts }) => attempts[at]?.answer ?? []))];
  return {
    ...{ label, profile, model, params },
    pass_rate: passRateOf(units, at),
    truncated: answers.filter(isTruncated).length,
    refused: answers.filter(({ stopReason }) => stopReason === "refusal").length,
    reused: answers.filter((answer) => !run.bought.has(answer)).length,
    dollars: costOfAnswers(answers, run.prices),
    latency_ms: percentilesOf(answers.flatMap(({ latency }) => latency ?? [])),
  };
}

function caseReportOf(trial: GradedTrial): CaseReport {
  const { name, tags, messages, params } = trial.asked;
  return {
    ...{ name, tags, messages, params },
    repeat: trial.repeat,
    outcome: outcomeOf(trial),
    error: trial.failure,
    answers: trial.attempts.map(answerReportOf),
    judge: trial.rulings.map(({ score, reason }) => ({
      prefers: score > 0 ? "candidate" : score < 0 ? "baseline" : "neither",
      reason,
    })),
  };
}

function outcomeOf(trial: GradedTrial): CaseReport["outcome"] {
  if (trial.failure) return "error";
  if (trial.attempts.length === 1) return trial.attempts[0]?.findings?.length ? "failed" : "passed";
  const change = changeIn(trial);
  return change > 0 ? "better" : change < 0 ? "worse" : "same";
}

function answerReportOf({ answer, findings, failure }: Attempt): AnswerReport {
  return {
    text: answer?.text,
    tool_calls: answer?.toolCalls,
    stop_reason: answer?.stopReason,
    truncated: answer !== undefined && isTruncated(answer),
    findings,
    error: failure,
  };
}

/** Counts the trials by the code of their failure, with the first message of each. */
function failuresOf(trials: readonly GradedTrial[]): EvalReport["failures"] {
  const failures = trials.flatMap(({ failure }) => failure ?? []);
  return [...groupBy(failures, ({ code }) => [code]).values()]
    .map((alike) => ({ ...(alike[0] as Failure), count: alike.length }))
    .sort((a, b) => b.count - a.count);
}

function groupBy<Item>(
  items: readonly Item[],
  keysOf: (item: Item) => string[],
): Map<string, Item[]> {
  const groups = new Map<string, Item[]>();
  for (const item of items) {
    for (const key of keysOf(item)) {
      if (!groups.get(key)?.push(item)) groups.set(key, [item]);
    }
  }
  return groups;
}

function meanOf(values: number[]): number | undefined {
  return values.length > 0 ? values.reduce((sum, value) => sum + value) / values.length : undefined;
}
