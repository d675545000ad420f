import { type Spend, type Target, unusable } from "@zerolayer/probe";
import { PriceList } from "@zerolayer/wire/prices";
import type { Answer } from "./ask/answer.ts";
import { Asker, type AskerOptions, type Watching } from "./ask/asker.ts";
import { clientOf, describeCaller } from "./caller.ts";
import { checkReplies, type GradedTrial, withRulings } from "./grade.ts";
import { Plan } from "./plan.ts";
import { type EvalReport, reportOf } from "./report/report.ts";
import { resolveSides, type Side, type SideOptions } from "./side.ts";
import { spendOf } from "./spend.ts";
import type { Suite } from "./suite/suite.ts";

const MAX_CONCURRENCY = 1000;
/** How many cases are checked at once. A user's function may wait for a service of its own. */
const CHECKED_AT_ONCE = 16;

export interface EvalOptions extends AskerOptions {
  candidate: SideOptions;
  /** Without one, there is a pass rate and no verdict. */
  baseline?: SideOptions;
  /** Any JSON that stands for the gateway's setup. Saved answers are reused only if it is the same. */
  origin: unknown;
  /** The list prices by default. */
  prices?: PriceList;
}

/** A run that is ready, and has not yet asked any model for anything. */
export interface Evaluation extends Disposable {
  /** What `run` may spend, less what earlier runs have paid for. */
  spend(): Spend;
  /** A failed call does not make it reject, and neither does the signal. The report has both. */
  run(watching?: Watching): Promise<EvalReport>;
}

/** Looks up the profiles and opens the cache. It throws `invalid_usage` for a run that cannot work. */
export async function prepareEval(
  target: Target,
  suite: Suite,
  options: EvalOptions,
): Promise<Evaluation> {
  const { candidate, baseline, batch = false, concurrency = 1, prices = new PriceList() } = options;
  if (concurrency > MAX_CONCURRENCY)
    throw unusable(`--concurrency may be at most ${MAX_CONCURRENCY}.`);
  const client = await clientOf(target);
  const sides = await resolveSides(client, suite, baseline ? [candidate, baseline] : [candidate]);
  const watchesGuards = suite.cases.some((each) => each.watchesGuards);
  if (watchesGuards) requireGuardHits(sides, batch);
  const { key, upstreams } = await describeCaller(client);
  refusePin(key?.pin, suite, sides);
  // A gateway often starts on the mock and keeps its URL, so its upstreams count too.
  const names = upstreams?.map(({ name }) => name);
  // An answer from a batch has no count of guard hits, so it cannot serve a suite that needs one.
  const plan = new Plan(suite, sides, [options.origin, names, watchesGuards]);
  const asker = new Asker(client, options);
  return {
    spend: () => spendOf(plan, asker, prices, batch),
    async run(watching = {}) {
      const trials = await runPlan(plan, asker, watching);
      const interrupted =
        trials.some(({ failure }) => failure) && watching.signal?.aborted === true;
      if (!interrupted) asker.finish();
      return reportOf({
        suite: suite.file,
        sides,
        trials,
        bought: asker.bought,
        prices,
        interrupted,
      });
    },
    [Symbol.dispose]: () => asker[Symbol.dispose](),
  };
}

/** Asks the sides, checks their answers, and then asks the judge about those that it can judge. */
async function runPlan(plan: Plan, asker: Asker, watching: Watching): Promise<GradedTrial[]> {
  await asker.ask(plan.questions, watching);
  const replyTo = asker.replyTo.bind(asker);

  const checked: GradedTrial[] = [];
  for (let at = 0; at < plan.trials.length; at += CHECKED_AT_ONCE) {
    const some = plan.trials.slice(at, at + CHECKED_AT_ONCE);
    checked.push(
      ...(await Promise.all(
        some.map((trial) => checkReplies(trial, trial.questions.map(replyTo), watching.signal)),
      )),
    );
  }

  const forJudge = checked.map(({ asked, attempts, failure }) =>
    failure
      ? []
      : plan.judgeQuestions(
          asked,
          attempts.map(({ answer }) => answer as Answer),
        ),
  );
  await asker.ask(forJudge.flat(2), watching);
  return checked.map((trial, at) =>
    withRulings(trial, forJudge[at]?.map((questions) => questions.map(replyTo)) ?? []),
  );
}

function requireGuardHits(sides: readonly Side[], batch: boolean): void {
  if (batch) {
    throw unusable(
      "A batch's results do not say whether a guard matched. Leave out --batch, or `no_guard_hit`.",
    );
  }
  if (sides.some(({ profile, hash }) => profile && !hash)) {
    throw unusable(
      "This gateway does not report guard hits. Upgrade it, or leave out `no_guard_hit`.",
    );
  }
}

/** A pin would put its profile on the requests that name none, and in a batch nothing shows that. */
function refusePin(pin: string | undefined, { cases }: Suite, sides: readonly Side[]): void {
  const hasJudge = cases.some(({ rubrics }) => rubrics.length > 0);
  if (!pin || (!hasJudge && sides.every(({ profile }) => profile))) return;
  throw unusable(
    `The key is pinned to \`${pin}\`, which would also apply to ${hasJudge ? "the judge" : "a side with no profile"}. Use a key that has no pin.`,
  );
}
