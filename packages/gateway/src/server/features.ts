import { chain, type Feature, planned, type Send } from "../core/pipeline.ts";
import type { Sink } from "../core/record.ts";
import type { Store } from "../core/store.ts";
import { confine } from "../features/access/confine.ts";
import { consent } from "../features/access/consent.ts";
import { grants } from "../features/access/grants.ts";
import { allowedModels } from "../features/access/models.ts";
import { budget } from "../features/budget/feature.ts";
import { contextVersion } from "../features/context-version/context-version.ts";
import { guardedParams, guards, loadGuards } from "../features/guards/feature.ts";
import { earlyLimits, limits } from "../features/limits/feature.ts";
import { outputFormat } from "../features/output-format/output-format.ts";
import { ContextTokens } from "../features/profiles/context-tokens.ts";
import { profiles } from "../features/profiles/feature.ts";
import { selectProfiles } from "../features/profiles/select.ts";
import { shortForms } from "../features/short-forms/short-forms.ts";
import { spendLimits } from "../features/spend/feature.ts";
import type { Spending } from "../features/spend/spending.ts";
import { streamTiming } from "../features/stream-timing/stream-timing.ts";
import { toolIds } from "../features/tool-ids/feature.ts";
import { tools } from "../features/tools/feature.ts";
import type { Toolbox } from "../features/tools/toolbox.ts";
import type { Tracing } from "../sinks/tracing/tracing.ts";

export interface Services {
  /** One call, to whichever upstream answers it. */
  send: Send;
  sink: Sink;
  store: Store;
  /** Undefined with no database. */
  spending: Spending | undefined;
  toolbox: Toolbox;
  /** The features that measure what profiles do, if any are turned on. */
  measures: Feature[];
  tracing: Tracing | undefined;
}

/**
 * The steps that a message or a count goes through, outermost first. Their order carries the
 * gateway's promises, and docs/architecture.md gives the reason for each one's place.
 */
export function messagePipeline(services: Services): Send {
  const { send, sink, store, spending, toolbox, measures, tracing } = services;
  const limited = limits(store);
  const features = [
    grants,
    allowedModels,
    consent,
    profiles(new ContextTokens(send, sink)),
    ...measures,
    toolIds,
    outputFormat,
    tools(toolbox, store, async (...args) => (await loadGuards()).guardResult(...args)),
    // Each turn of a tool loop passes the steps from here on.
    confine,
    limited,
    tracing?.watchGuards(guards(limited)) ?? guards(limited),
    budget,
    spendLimits(spending),
  ];
  // These work out what a call asks for, and so which plan serves it.
  return chain(
    [streamTiming, earlyLimits(store), contextVersion, shortForms, selectProfiles, guardedParams],
    planned(features, tracing?.watchAnswers(send) ?? send),
  );
}
