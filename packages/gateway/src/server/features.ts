import type { Policy } from "@zerolayer/profiles";
import type { Selection } from "../core/call.ts";
import { badRequest } from "../core/errors.ts";
import {
  chain,
  type Feature,
  type Planning,
  planned,
  type Send,
  type Step,
} from "../core/pipeline.ts";
import type { Sink } from "../core/record.ts";
import type { Store } from "../core/store.ts";
import { confine } from "../features/access/confine.ts";
import { consent } from "../features/access/consent.ts";
import { grants } from "../features/access/grants.ts";
import { allowedModels } from "../features/access/models.ts";
import { budget } from "../features/budget/feature.ts";
import { autoCache } from "../features/cache/feature.ts";
import { contextVersion } from "../features/context-version/context-version.ts";
import { ownFiles } from "../features/files/feature.ts";
import type { FileOwners } from "../features/files/owners.ts";
import { guardedParams, guardHitsHeader, guards, loadGuards } from "../features/guards/feature.ts";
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
import { tools, toolsInBatch } from "../features/tools/feature.ts";
import type { Toolbox } from "../features/tools/toolbox.ts";
import type { Tracing } from "../sinks/tracing/tracing.ts";

export interface Services {
  /** One call, to whichever upstream answers it. */
  send: Send;
  sink: Sink;
  store: Store;
  /** Undefined with no database. */
  spending: Spending | undefined;
  /** Undefined unless there is both a key file and a database. */
  owners: FileOwners | undefined;
  toolbox: Toolbox;
  /** The features that measure what profiles do, if any are turned on. */
  measures: Feature[];
  tracing: Tracing | undefined;
}

/** The steps that differ between a single message and an entry of a batch. */
interface Variant extends Pick<Services, "measures" | "tracing"> {
  earlyLimits: Step | undefined;
  tools: Feature;
  limited: Feature;
}

type Shared = Pick<Services, "send" | "sink" | "spending" | "owners">;

/** The steps that a message or a count goes through. */
export function messagePipeline(services: Services): Send {
  const { store, toolbox, measures, tracing } = services;
  return pipeline(services, {
    earlyLimits: earlyLimits(store),
    tools: tools(toolbox, store, async (...args) => (await loadGuards()).guardResult(...args)),
    limited: limits(store),
    measures,
    tracing,
  });
}

/** The same for an entry of a batch. The limits by the minute take all of its entries at once. */
export function entryPipeline(services: Shared & Pick<Services, "toolbox">): Send {
  return pipeline(services, {
    earlyLimits: undefined,
    tools: toolsInBatch(services.toolbox),
    limited: () => undefined,
    measures: [],
    tracing: undefined,
  });
}

/** The steps that act on an answer, for the result of an entry that had this policy. */
export function resultSteps(
  given: Omit<Planning, "selection">,
  policy: Policy | undefined,
): (Step | undefined)[] {
  // These features read only the policy of a selection.
  const planning = { ...given, selection: policy && ({ policy } as Selection) };
  const refuseRestart: Feature = () => () =>
    Promise.reject(badRequest("not_batchable", "A result cannot be restarted."));
  return [toolIds, outputFormat, guards(refuseRestart)].map((feature) => feature(planning));
}

/** The steps are listed outermost first. Their order carries the gateway's promises. */
function pipeline({ send, sink, spending, owners }: Shared, variant: Variant): Send {
  const { earlyLimits, tools, limited, measures, tracing } = variant;
  // These work out what a call asks for, and so which plan serves it.
  const opening = [
    // It stamps what really leaves.
    streamTiming,
    // A key that is over its limit gets no work done on a large body.
    earlyLimits,
    // It must see a system message before the short forms make that `system`.
    contextVersion,
    // Every later step then knows only the standard form.
    shortForms,
    selectProfiles,
    guardedParams,
  ];
  const features = [
    // These four judge what the caller sent, and refuse before any work is done.
    grants(owners !== undefined),
    allowedModels,
    consent,
    ownFiles(owners),
    // Outside the tool loop, it counts the hits of every turn and every tool result.
    guardHitsHeader,
    // The prompt is complete before anything counts or guards it.
    profiles(new ContextTokens(send, sink)),
    ...measures,
    // Outside the loop, so that the loop sees the upstream's ids, and its own calls get signed.
    toolIds,
    // It judges the loop's last turn, after redaction.
    outputFormat,
    // Each turn of the tool loop passes all the steps below it.
    tools,
    // It knows by now whether the body was changed, and refuses before anything is charged.
    confine,
    // Limits reserve before the guards scan, so that a blocked request still counts.
    limited,
    // Nothing unredacted may leave, not even to be counted. A restart passes the limits again.
    tracing?.watchGuards(guards(limited)) ?? guards(limited),
    // It counts exactly what the upstream will get.
    budget,
    // Markers go on each turn's finished prompt, so the steps above see unchanged messages as bytes.
    autoCache,
    // It wraps each attempt, once the upstream and so the prices are known.
    spendLimits(spending),
  ];
  return chain(opening, planned(features, tracing?.watchAnswers(send) ?? send));
}
