// Each rule brings its own fix, and this module applies them until none is left. The fixes keep
// content wherever they can: a result without a call becomes text, a late result moves to its call,
// and a user turn that would vanish becomes `[empty message]`. A citation follows its source.
//
// An id that an earlier turn has used is only a warning, since the API has been recorded to accept
// it. It is replaced in a request that changes anyway, unless thinking may be bound to it.

import { resultOf } from "../check.ts";
import type { CheckResult } from "../diagnostic.ts";
import { type Found, inspect, isCurable } from "../inspect.ts";
import type { CheckOptions } from "../options.ts";
import { DEFINITIONS } from "../rules/index.ts";
import type { Key } from "../shape/fault.ts";
import { unboundByChanges } from "./binding.ts";
import { type CitationLinks, linkCitations, relinkCitations } from "./citations.ts";
import { Draft } from "./draft.ts";

/** One edit that `repair` made. */
export interface Change {
  rule: string;
  /** `location`, joined with dots. */
  path: string;
  /** The keys that lead to the fault in the request as it was given. */
  location: Key[];
  message: string;
}

export interface RepairResult<Request = unknown> extends CheckResult {
  /** It shares every part that did not change with the input, and is the input if none did. */
  request: Request;
  changes: Change[];
}

/** Far more rounds than there are rules with a fix. It only bounds the time. */
const MAX_ROUNDS = 100;

/**
 * Cures the errors that can be cured without a guess, and reports those that remain. Each round
 * applies the fixes of one rule, since the fixes of two could pull at the same block.
 */
export function repair<Request>(
  request: Request,
  options: CheckOptions = {},
): RepairResult<Request> {
  return repairDraft(new Draft(request), request, options);
}

/** As `repair`, for a request from `parseKeepingDigits` that `splice` will write back as text. */
export function repairParsed(request: unknown, options: CheckOptions): RepairResult {
  return repairDraft(new Draft(request, { keepsDigits: true }), request, options);
}

/** Picks the findings that count, where only a part of the request is known. */
export type Scope = (found: Found[]) => Found[];

/** Repairs `request`, which is what `draft` holds. */
export function repairDraft<Request>(
  draft: Draft,
  request: Request,
  options: CheckOptions,
  scope?: Scope,
): RepairResult<Request> {
  // An inspection that stops early might stop at a finding that is out of scope.
  const find = (value: unknown, untilCurable: boolean): Found[] =>
    scope ? scope(inspect(value, options)) : inspect(value, options, untilCurable);
  const changes: Change[] = [];
  let repaired = request;
  let found = find(request, true);
  const changed = new Set<string>();
  for (let round = 0; round < MAX_ROUNDS; round++) {
    let fixable = found.filter(isCurable);
    if (fixable.length === 0) fixable = precautions(found, changed);
    if (fixable.length === 0) break;
    const broken = new Set(fixable.map(({ rule }) => rule));
    const next = DEFINITIONS.find((rule) => broken.has(rule));
    const citations = new Map<string, { base: Key[]; links: CitationLinks }>();
    for (const { rule, base, at, fix } of fixable) {
      if (rule !== next || !fix) continue;
      draft.base = base;
      changed.add(base.join());
      if (!citations.has(base.join()))
        citations.set(base.join(), { base, links: linkCitations(draft) });
      const location = draft.originOf(at);
      changes.push({ rule: rule.id, path: location.join("."), location, message: fix(draft) });
    }
    draft.settle();
    for (const { base, links } of citations.values()) {
      draft.base = base;
      for (const { location, message } of relinkCitations(draft, links))
        changes.push({ rule: next?.id as string, path: location.join("."), location, message });
    }
    repaired = draft.settle() as Request;
    found = find(repaired, round < MAX_ROUNDS - 1);
  }
  const unbound = unboundByChanges(request, changes, options);
  return { request: repaired, changes, ...resultOf(found.concat(unbound)) };
}

/** The warnings that are worth curing in the requests that have changed. */
function precautions(found: Found[], changed: Set<string>): Found[] {
  return found.filter(({ precaution, base }) => precaution && changed.has(base.join()));
}
