import type { MessageCreateParams } from "@zerolayer/schema/beta";
import type { Rule as RuleData, Turn } from "@zerolayer/schema/mock";
import { type Condition, conditionsOf } from "./match.ts";

/** A turn whose content a function may supply when its request comes. */
export interface Step extends Turn {
  compute?: (request: MessageCreateParams) => Promise<Turn>;
}

export interface Rule {
  name: string;
  conditions: Condition[];
  steps: Step[];
  cycle: boolean;
  optional: boolean;
  /** It is written for requests that bring tool results. */
  wantsResults: boolean;
  /** The most requests that it has answered for any one key. */
  furthest: number;
}

export function toRule({ name, when = {}, turns, cycle, optional }: RuleData): Rule {
  const conditions = conditionsOf(when);
  return {
    name: name ?? (conditions.map(({ label }) => label).join(" and ") || "any request"),
    conditions,
    steps: turns.map((turn) => (typeof turn === "string" ? { text: turn } : turn)),
    cycle: cycle ?? false,
    optional: optional ?? false,
    wantsResults: Boolean(when.has_result || when.result_of || when.result || when.turn),
    furthest: 0,
  };
}

/** How many requests it takes to use every turn. */
export function lengthOf({ steps }: Rule): number {
  return steps.reduce((sum, { times = 1 }) => sum + times, 0);
}

/** The step for a key that the rule has answered `position` times. */
export function stepAt(rule: Rule, position: number, hasResults: boolean): Step | undefined {
  let left = rule.cycle ? position % lengthOf(rule) : position;
  for (const step of rule.steps) {
    left -= step.times ?? 1;
    if (left < 0) return step;
  }
  const last = rule.steps.at(-1);
  // To answer a call's result with the same call again would never end.
  const loops = last && hasResults && callsTools(last) && !rule.wantsResults;
  return last?.times === undefined && !loops ? last : undefined;
}

export function callsTools({ tool_calls, content }: Turn): boolean {
  return Boolean(tool_calls?.length || content?.some(({ type }) => type === "tool_use"));
}

/** Whether a turn says what to answer, and not only how. */
export function hasContent(step: Step): boolean {
  const { text, json, content, tool_calls, refusal, compute } = step;
  return json !== undefined || (text ?? content ?? tool_calls ?? refusal ?? compute) !== undefined;
}
