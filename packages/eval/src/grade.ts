import { messageOf } from "@zerolayer/wire";
import { type Answer, type Failure, isFailure, type Reply } from "./ask/answer.ts";
import { type Ruling, rulingOf } from "./checks/judge.ts";
import type { Trial } from "./plan.ts";

/** What one side did in one trial. */
export interface Attempt {
  answer?: Answer;
  /** What is wrong with the answer. It is undefined if nothing passed or failed it. */
  findings?: string[];
  /** The call or a check failed, so nothing is known about the side's quality. */
  failure?: Failure;
}

export interface GradedTrial extends Trial {
  /** One for each side. */
  attempts: Attempt[];
  /** For a pair, one for each rubric. */
  rulings: Ruling[];
  /** The first failure of a call, a check or the judge. Its case is left out of every rate. */
  failure?: Failure;
}

const INTERRUPTED: Failure = { code: "interrupted", message: "The run ended first." };

/** Runs a case's checks on each side's reply. A missing reply is one that was never waited for. */
export async function checkReplies(
  trial: Trial,
  replies: (Reply | undefined)[],
  signal?: AbortSignal,
): Promise<GradedTrial> {
  const { asked } = trial;
  const check = async (reply: Reply = INTERRUPTED): Promise<Attempt> => {
    if (isFailure(reply)) return { failure: reply };
    if (asked.checks.length === 0) return { answer: reply };
    try {
      const findings: string[] = [];
      for (const each of asked.checks) {
        const finding = await each(reply, asked, signal);
        if (finding !== undefined) findings.push(finding);
      }
      return { answer: reply, findings };
    } catch (error) {
      if (signal?.aborted) return { answer: reply, failure: INTERRUPTED };
      return { answer: reply, failure: { code: "check_failed", message: messageOf(error) } };
    }
  };
  const attempts = await Promise.all(replies.map(check));
  return {
    ...trial,
    attempts,
    rulings: [],
    failure: attempts.find(({ failure }) => failure)?.failure,
  };
}

/** Adds the judge's replies, a list for each rubric. On a lone answer, a rubric is one more check. */
export function withRulings(trial: GradedTrial, replies: (Reply | undefined)[][]): GradedTrial {
  if (replies.length === 0) return trial;
  if (replies.flat().includes(undefined)) return { ...trial, failure: INTERRUPTED };
  let rulings: Ruling[];
  try {
    rulings = (replies as Reply[][]).map(rulingOf);
  } catch (error) {
    return { ...trial, failure: { code: "judge_failed", message: messageOf(error) } };
  }
  const [lone, other] = trial.attempts as [Attempt, Attempt?];
  if (other) return { ...trial, rulings };
  const failed = rulings.filter(({ score }) => score < 0);
  const findings = [
    ...(lone.findings ?? []),
    ...failed.map(({ reason }) => `fails the rubric: ${reason}`),
  ];
  return { ...trial, attempts: [{ ...lone, findings }] };
}

/** 1 if the candidate did better, -1 if it did worse, else 0. The judge decides where checks do not. */
export function changeIn({ attempts, rulings }: GradedTrial): number {
  const [candidate, baseline] = attempts.map(({ findings = [] }) =>
    Number(findings.length === 0),
  ) as [number, number];
  return candidate - baseline || Math.sign(rulings.reduce((sum, { score }) => sum + score, 0));
}
