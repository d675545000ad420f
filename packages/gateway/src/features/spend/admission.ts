// Decides what a call may spend. Its input is first taken at a ceiling of one token for each byte,
// which needs no counting and is enough while there is plenty of money. The upstream is asked to
// count the input only if the ceiling would lower the call's `max_tokens`, or refuse the call.

import { setTimeout as sleep } from "node:timers/promises";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import type { Money } from "@zerolayer/wire/prices";
import { estimateTokens, findPlatformModel, minimumTokens } from "@zerolayer/wire/prompt";
import type { Call } from "../../core/call.ts";
import { isSet } from "../../core/fields.ts";
import { countInput, inputCeiling } from "../../core/input-size.ts";
import type { Send } from "../../core/pipeline.ts";
import type { UpstreamPrices } from "../../core/prices.ts";
import { CostBound } from "./bound.ts";
import { type Allowance, Charge } from "./charge.ts";
import type { Counter } from "./limits.ts";
import { heldByOthers, notCounted, showBalance, spent } from "./refusals.ts";
import type { Reservations } from "./reservations.ts";
import type { Balance } from "./transaction.ts";

/**
 * Other calls' reservations can lower `max_tokens` to this. Below it, the call is told to retry.
 */
const USEFUL_OUTPUT = 8192;
/**
 * The input is not counted if the unreserved money is at least this many times the cost of its
 * ceiling.
 */
const NEGLIGIBLE_PART = 50n;
/** How long another gateway may need to settle an answer that its caller already has. */
const SETTLING_MS = 100;
/** More than any model makes of one image. */
const IMAGE_TOKENS = 6000;
const LARGEST_WINDOW = 1_000_000;

export interface Admission {
  readonly call: Call;
  readonly bound: CostBound;
  readonly counters: readonly Counter[];
  /** Resolves once the counters' history is known. */
  readonly ready: Promise<unknown>;
  /** The upstream's name for the model. */
  readonly modelId: string;
  /** Sends to the upstream that the call is about to go to. */
  readonly send: Send;
}

type Verdict = Allowance | "spent" | "held_by_others" | "needs_count";

/** Reserves the most that a call can cost, with less output if need be. Else it throws a refusal. */
export async function admit(reservations: Reservations, admission: Admission): Promise<Charge> {
  const { call, bound, counters, ready } = admission;
  let balance!: Balance;
  const attempt = async (judge: (balance: Balance) => Verdict): Promise<Charge | Verdict> => {
    let result!: Charge | Verdict;
    const decide = (now: Balance): Charge | undefined => {
      const verdict = judge(now);
      balance = now;
      result = typeof verdict === "string" ? verdict : new Charge(counters, bound, verdict, now);
      return result instanceof Charge ? result : undefined;
    };
    await reservations.reserve({ counters, decide }, ready);
    showBalance(call.exchange, balance);
    return result;
  };
  const patiently: typeof attempt = async (judge) => {
    const result = await attempt(judge);
    return result === "held_by_others" ? sleep(SETTLING_MS).then(() => attempt(judge)) : result;
  };

  const window = windowOf(admission.modelId);
  // A thread's history is at the upstream, and neither the body nor a count shows it.
  const isThread = isSet(call.body.get("thread"));
  const size = isThread ? Infinity : inputCeiling(call.body, IMAGE_TOKENS);
  const ceiling = Math.min(size, window);
  let result = await patiently((now) => judgeUncounted(bound, ceiling, size === Infinity, now));
  let inputs: number[] = [0];
  if (result === "needs_count") {
    const count = isThread ? undefined : await countOf(admission);
    if (typeof count === "number") inputs = [count];
    else if (count === "failed") inputs = [ceiling];
    else inputs = [ceiling, estimateTokens(call.body.value), minimumTokens(call.body.value)];
    result = await patiently((now) => judge(bound, inputs, now));
    if (result === "spent" && count === "failed") throw notCounted(balance);
  }
  if (result instanceof Charge) return result;
  if (result === "held_by_others") throw heldByOthers(balance);
  throw spent(balance, bound.cost(inputs.at(-1) as number, bound.leastOutput));
}

/** The most that an entry of a batch can cost. Its input is taken at the ceiling, and never counted. */
export function mostCostInBatch(
  body: JsonDocument,
  prices: UpstreamPrices,
  modelId: string,
): Money {
  const input = Math.min(inputCeiling(body, IMAGE_TOKENS), windowOf(modelId));
  return new CostBound(body, prices, modelId, { batch: true }).cost(input);
}

/** With `isLoose` the ceiling is the whole context window, which would keep other calls out. */
function judgeUncounted(
  bound: CostBound,
  ceiling: number,
  isLoose: boolean,
  balance: Balance,
): Verdict {
  const isNegligible = bound.cost(ceiling, 0) * NEGLIGIBLE_PART <= balance.free;
  const fits = !isLoose && bound.cost(ceiling) <= balance.free;
  const verdict = fits || isNegligible ? judge(bound, [ceiling], balance) : undefined;
  if (typeof verdict === "object") return verdict;
  // No count can help a call that would be refused even with no input.
  const atBest = judge(bound, [0], balance);
  return typeof atBest === "string" ? atBest : "needs_count";
}

/**
 * `inputs` starts with an upper bound on the input. Any others are lower and lower estimates, for
 * an upstream that cannot count. They are used only if the limit could not pay for the first. The
 * call then reserves all the unreserved money, so that only one call at a time runs on an estimate.
 */
function judge(bound: CostBound, inputs: readonly number[], { left, free }: Balance): Verdict {
  for (const [index, input] of inputs.entries()) {
    const alone = bound.outputFor(left, input);
    if (alone === undefined) continue;
    const output = free === left ? alone : bound.outputFor(free, input);
    if (output === undefined || output < Math.min(alone, USEFUL_OUTPUT)) return "held_by_others";
    return { input, output, amount: index > 0 ? free : bound.cost(input, output) };
  }
  return "spent";
}

/**
 * Counts the input. Returns undefined if the upstream cannot count this request, or `failed` after
 * a temporary error.
 */
async function countOf({ call, send }: Admission): Promise<number | "failed" | undefined> {
  const count = await countInput(call, send).catch(() => "failed" as const);
  if (typeof count !== "object") return typeof count === "number" && count < 0 ? undefined : count;
  return count.status === 429 || count.status >= 500 ? "failed" : undefined;
}

/** The most input that a model takes, under any beta. */
function windowOf(id: string): number {
  const spec = findPlatformModel(id);
  const windows = [spec, ...(spec?.raised_limits ?? [])].map((each) => each?.context_window ?? 0);
  return Math.max(...windows) || LARGEST_WINDOW;
}
