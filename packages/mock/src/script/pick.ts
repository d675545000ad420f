import type { Turn } from "@zerolayer/schema/mock";
import { type ErrorCode, messageOf, ZerolayerError } from "@zerolayer/wire";
import type { ApiCall } from "../api/call.ts";
import type { Conversation } from "../model/conversation.ts";
import { explainMiss } from "./miss.ts";
import { callsTools, hasContent, type Rule, type Step, stepAt } from "./rule.ts";

const UNSCRIPTED: Turn = {};

/** The turn that answers a request. One with no content leaves that to the default reply. */
export function pickTurn(
  conversation: Conversation,
  call: ApiCall,
  consume: boolean,
): Turn | Promise<Turn> {
  const { caller, request } = call;
  if (caller.rules.length + caller.shared.rules.length === 0) return UNSCRIPTED;
  const rules = [...caller.rules, ...caller.shared.rules];
  const hasResults = conversation.results.length > 0;
  const spent: Rule[] = [];

  for (const rule of rules) {
    if (!fits(rule, conversation, request.headers)) continue;
    const position = caller.progress.get(rule) ?? 0;
    const step = stepAt(rule, position, hasResults);
    if (!step) {
      spent.push(rule);
      continue;
    }
    noteUse(rule, call, consume);
    return step.compute ? compute(step, rule, conversation) : step;
  }

  // The retry after a scripted fault, and the results of a scripted call, are no surprise.
  const isFollowUp = spent.some(({ steps, conditions }) => {
    const last = steps.at(-1) ?? UNSCRIPTED;
    return hasContent(last) ? hasResults && callsTools(last) : conditions.length > 0;
  });
  const usual = caller.setting("reply") === undefined ? "error" : "default";
  const isStrict = (caller.setting("unmatched") ?? usual) === "error";
  const scripted = rules.filter(({ steps }) => steps.some(hasContent));
  if (isFollowUp || !isStrict || scripted.length === 0) return UNSCRIPTED;
  throw scriptError("script_miss", explainMiss(scripted, conversation, request.headers));
}

/**
 * The turn for a request that is answered with a summary alone. A script's replies are kept for the
 * conversation itself, so only a turn with no content, or with a compaction block, can answer.
 */
export function pickSummaryTurn(conversation: Conversation, call: ApiCall, consume: boolean): Turn {
  const { caller, request } = call;
  for (const rule of [...caller.rules, ...caller.shared.rules]) {
    if (!fits(rule, conversation, request.headers)) continue;
    const step = stepAt(rule, caller.progress.get(rule) ?? 0, false);
    if (!step || (hasContent(step) && step.content?.[0]?.type !== "compaction")) continue;
    noteUse(rule, call, consume);
    return step;
  }
  return UNSCRIPTED;
}

function noteUse(rule: Rule, { caller, notes }: ApiCall, consume: boolean): void {
  notes.rule = rule.name;
  if (!consume) return;
  const position = (caller.progress.get(rule) ?? 0) + 1;
  caller.progress.set(rule, position);
  rule.furthest = Math.max(rule.furthest, position);
}

function fits(
  rule: Rule,
  conversation: Conversation,
  headers: ApiCall["request"]["headers"],
): boolean {
  try {
    return rule.conditions.every(({ holds }) => holds(conversation, headers));
  } catch (cause) {
    throw threw(rule, cause);
  }
}

async function compute(step: Step, rule: Rule, { params }: Conversation): Promise<Turn> {
  const { compute, ...fixed } = step;
  try {
    return { ...fixed, ...(await compute?.(params)) };
  } catch (cause) {
    throw threw(rule, cause);
  }
}

function threw({ name }: Rule, cause: unknown): ZerolayerError {
  return scriptError("script_threw", `A function of the rule (${name}) threw: ${messageOf(cause)}`);
}

/** A 400, so that no client hides the mistake behind retries. */
export function scriptError(code: ErrorCode, message: string): ZerolayerError {
  return new ZerolayerError(code, message, { status: 400 });
}
