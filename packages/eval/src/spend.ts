import type { Spend } from "@zerolayer/probe";
import {
  costAt,
  costOf,
  formatDollars,
  type Money,
  type PriceList,
  ratesFor,
  readUsage,
  sumTokens,
} from "@zerolayer/wire/prices";
import { estimateTokens } from "@zerolayer/wire/prompt";
import { type Answer, isFailure, type Question } from "./ask/answer.ts";
import type { Asker } from "./ask/asker.ts";
import type { Plan } from "./plan.ts";

/** A request to come, with the tokens of the answers that it will quote but that do not exist yet. */
type Expected = [question: Question, unknownInput: number];

/** What a run has still to pay for, if every answer takes all of its `max_tokens`. */
export function spendOf(plan: Plan, asker: Asker, prices: PriceList, batch: boolean): Spend {
  const expected = [
    ...asker.unpaid(plan.questions).map((question): Expected => [question, 0]),
    ...expectedOfJudge(plan, asker),
  ];
  const spend = { requests: expected.length, inputTokens: 0, outputTokens: 0 };
  const unpriced = new Set<string>();
  let [inputCost, outputCost] = [0n, 0n];
  for (const [{ request }, unknownInput] of expected) {
    const [input, output] = [estimateTokens(request) + unknownInput, Number(request.max_tokens)];
    spend.inputTokens += input;
    spend.outputTokens += output;
    const price = prices.find({ sent: String(request.model) });
    if (!price) {
      unpriced.add(String(request.model));
      continue;
    }
    const rates = ratesFor(price, input, { batch });
    inputCost += costAt(rates, { ...sumTokens([]), input });
    outputCost += costAt(rates, { ...sumTokens([]), output });
  }
  const price =
    unpriced.size > 0
      ? `The cost is unknown, because the price table lacks ${[...unpriced].join(" and ")}.`
      : `That is an estimated ${dollars(inputCost)} of input, and at most ${dollars(outputCost)} of output${batch ? ", at the batch price" : ""}.`;
  return { ...spend, price };
}

function expectedOfJudge(plan: Plan, asker: Asker): Expected[] {
  const known: Question[] = [];
  const guessed: Expected[] = [];
  for (const { asked, questions } of plan.trials) {
    if (asked.rubrics.length === 0) continue;
    const answers = questions.flatMap((question) => {
      const reply = asker.replyTo(question);
      return reply && !isFailure(reply) ? reply : [];
    });
    if (answers.length === questions.length)
      known.push(...plan.judgeQuestions(asked, answers).flat());
    else {
      const standIns = questions.map((_, at) => ({ text: `${at}`, toolCalls: [] }));
      const quoted = questions.reduce((sum, { request }) => sum + Number(request.max_tokens), 0);
      for (const each of plan.judgeQuestions(asked, standIns).flat()) guessed.push([each, quoted]);
    }
  }
  return [...asker.unpaid(known).map((question): Expected => [question, 0]), ...guessed];
}

/** What these answers cost in dollars, as exact decimal text. It is undefined if any is unpriced. */
export function costOfAnswers(answers: Iterable<Answer>, prices: PriceList): string | undefined {
  let sum = 0n;
  for (const { usage, model, isBatched } of answers) {
    const cost = costOf(readUsage(usage), {
      prices,
      model: { sent: model },
      terms: { batch: isBatched },
    });
    if (!cost) return undefined;
    sum += cost.amount;
  }
  return formatDollars(sum);
}

/** To the cent, or below a dollar to a hundredth of one. */
export function dollars(amount: Money): string {
  return `$${formatDollars(amount, formatDollars(amount).startsWith("0") ? 4 : 2)}`;
}
