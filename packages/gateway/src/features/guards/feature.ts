import { GUARD_HITS_HEADER } from "@zerolayer/wire/protocol";
import type { Selection } from "../../core/call.ts";
import { chain, type Feature, type Step } from "../../core/pipeline.ts";

/** The detectors and their libraries are loaded when a guard is first in use. */
let engine: typeof import("./engine.ts") | undefined;

export async function loadGuards(): Promise<NonNullable<typeof engine>> {
  engine ??= await import("./engine.ts");
  return engine;
}

/** The selections whose params are known to hold no match. */
const clean = new WeakSet<Selection>();

/** Redacts the params of a call's profiles, before their text is made part of the prompt. */
export const guardedParams: Step = (call, next) => {
  const { selection } = call;
  if (!selection?.policy.guards.length || clean.has(selection)) return next(call);
  return loadGuards().then(async ({ guardParams }) => {
    const endSpans = call.exchange.record.trace?.beginGuards("params", selection.policy);
    const guarded = await guardParams(call, selection).finally(endSpans);
    if (guarded === selection) clean.add(selection);
    return next({ ...call, selection: guarded });
  });
};

/**
 * Guards each call to the upstream, on its way in and out. A guard that restarts an answer makes a
 * further call, which passes through `beforeRestart` first.
 */
export function guards(beforeRestart: Feature): Feature {
  return (planning) => {
    const { policy } = planning.selection ?? {};
    if (!policy?.guards.length) return undefined;
    const restartStep = beforeRestart(planning);
    return async (call, next) => {
      const { guardCall } = engine ?? (await loadGuards());
      return guardCall(call, policy, { first: next, restart: chain([restartStep], next) });
    };
  };
}

/**
 * Says in a header how often guards matched. A stream's headers leave before that is known. The
 * count lets a caller test texts against hidden patterns, so it needs the safety check's scope.
 */
export const guardHitsHeader: Feature = ({ selection }) => {
  if (!selection?.policy.guards.length) return undefined;
  return async (call, next) => {
    const answer = await next(call);
    if (answer.kind !== "whole") return answer;
    const { caller, record, answerHeaders } = call.exchange;
    if (caller.key && !caller.key.scopes.includes("messages.read")) return answer;
    const hits = record.guardHits.reduce((sum, { count }) => sum + count, 0);
    answerHeaders[GUARD_HITS_HEADER] = `${hits}`;
    return answer;
  };
};
