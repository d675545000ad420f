import { hash } from "node:crypto";
import { canonicalJson, type JsonObject, stringifyExact } from "@zerolayer/wire/json";
import type { Answer, Question } from "./ask/answer.ts";
import { hasVerdict, judgeRequests } from "./checks/judge.ts";
import { requestFor, type Side } from "./side.ts";
import type { Case, Suite } from "./suite/suite.ts";

/** It changes when a saved answer would be read differently. */
const CACHE_VERSION = 1;

/** One case, asked once of each side. */
export interface Trial {
  asked: Case;
  /** Which of the case's repeats it is, from 0. */
  repeat: number;
  /** Repeats, and cases that make the same requests, share it. Together they are one sample. */
  unit: string;
  /** One for each side. */
  questions: Question[];
}

/** The questions of a run. */
export class Plan {
  readonly trials: Trial[];
  readonly #judgeModel: string;
  readonly #origin: string;

  /** `origin` stands for all that bears on an answer besides its request and its profile. */
  constructor(suite: Suite, sides: readonly Side[], origin: unknown) {
    this.#judgeModel = suite.judge_model ?? suite.model;
    this.#origin = hash("sha256", canonicalJson([CACHE_VERSION, origin]));
    this.trials = suite.cases.flatMap((asked) => {
      const requests = sides.map((side) => requestFor(suite, asked, side));
      const unit = hash("sha256", canonicalJson(requests));
      return Array.from({ length: suite.repeats ?? 1 }, (_, repeat) => {
        const questions = requests.map((request, at) => this.#question(request, repeat, sides[at]));
        return { asked, repeat, unit, questions };
      });
    });
  }

  /**
   * The questions for the sides, in the order of sending. The sides go next to each other and take
   * turns to go first, so that an early end, or a change at the server, falls on both alike.
   */
  get questions(): Question[] {
    return this.trials.flatMap(({ questions }, at) =>
      at % 2 ? questions.toReversed() : questions,
    );
  }

  /** For each of a case's rubrics, the questions for the judge about these answers. */
  judgeQuestions(
    asked: Case,
    answers: readonly Pick<Answer, "text" | "toolCalls">[],
  ): Question[][] {
    return asked.rubrics.map((rubric) =>
      judgeRequests(this.#judgeModel, rubric, asked, answers).map((request) => ({
        ...this.#question(request, 0),
        isUsable: hasVerdict,
      })),
    );
  }

  #question(request: JsonObject, repeat: number, side?: Side): Question {
    // The order of keys counts, since a model writes a schema's properties in their order.
    const key = hash("sha256", stringifyExact([this.#origin, side?.hash, repeat, request]));
    const isFingerprinted = side?.profile === undefined || side.hash !== undefined;
    return { key, request, profile: side?.profile, isFingerprinted };
  }
}
