// What `zerolayer fix` does to one request: the drops that were asked for, `repair`, then `trim`.

import type { JsonObject } from "@zerolayer/wire/json";
import { estimateTokens } from "@zerolayer/wire/prompt";
import type { Diagnostic } from "../diagnostic.ts";
import { inspect } from "../inspect.ts";
import type { CheckOptions } from "../options.ts";
import { contextWindow } from "../rules/model/context-window.ts";
import { VENDOR_DATA_REMOVED } from "../rules/openai/messages.ts";
import { childOf } from "../view/item.ts";
import { scanJson } from "../view/scan.ts";
import { readApiError } from "./api-error.ts";
import { CITATIONS_REMOVED, linkCitations, relinkCitations } from "./citations.ts";
import { Draft } from "./draft.ts";
import { dropThinking } from "./drops.ts";
import { dropForError } from "./error-drops.ts";
import { failure } from "./not-cured.ts";
import { type Change, type RepairResult, repairDraft, type Scope } from "./repair.ts";
import { trim } from "./trim.ts";

/** The cures that may lose content, and so are made only on request. */
export interface RescueOptions {
  /** The error with which the API refused the request: its message, or any text around that. */
  error?: string;
  /** Drop every thinking block. */
  dropThinking?: boolean;
  /** Drop the oldest turns until the estimate is at most this many tokens. */
  trim?: number;
}

export interface Rescued extends RepairResult {
  /** Whether something that the model would have read is gone. */
  dropsContent: boolean;
  /** Why a cure that was asked for could not be made. */
  failures: Diagnostic[];
}

/** The estimate may be low, and the conversation needs room to go on. */
const HEADROOM = 0.9;

/** Repairs a request from `parseKeepingDigits`, and makes the cures that `wanted` asks for. */
export function rescue(
  request: unknown,
  options: CheckOptions,
  wanted: RescueOptions,
  scope?: Scope,
): Rescued {
  if (options.route === "createBatch") return rescueBatched(request, options, wanted);
  const canDrop =
    asksForDrops(wanted) &&
    Array.isArray(childOf(request, "messages")) &&
    !scanJson(request).tooDeep;
  const error = canDrop && wanted.error !== undefined ? readApiError(wanted.error) : undefined;
  const failures: Diagnostic[] = [];
  const evidence = { found: () => inspect(request, options), failures };

  const draft = new Draft(request, { keepsDigits: true });
  const isCovered = wanted.dropThinking && error?.fault === "thinking";
  const dropWanted = (): Change[] => [
    ...(error && !isCovered ? dropForError(draft, error, evidence) : []),
    ...(wanted.dropThinking ? dropThinking(draft) : []),
  ];
  const drops = canDrop ? applyDrop(draft, dropWanted) : [];
  const repaired = repairDraft(draft, draft.settle(), options, scope);
  const changes = drops.concat(repaired.changes);
  const dropsContent = drops.length > 0 || changes.some(losesData);
  const rescued = { ...repaired, changes, dropsContent, failures };

  const fitting = error?.share && error.share * HEADROOM * estimateTokens(request as JsonObject);
  const maxTokens = wanted.trim ?? (error?.fault === "length" && fitting ? fitting : undefined);
  if (canDrop && maxTokens !== undefined) shorten(rescued, options, Math.floor(maxTokens));
  else if (error?.fault === "length")
    failures.push(failure("The error does not say how long the prompt may be", "Add --trim."));
  if (error && rescued.changes.length + failures.length === 0)
    failures.push(
      failure(
        error.fault || error.goneTool
          ? "The conversation holds nothing of the kind that the error names"
          : "No cure is known for the error, and the checker finds nothing to repair",
        "Check that the error is from this conversation, and that the shell passed it whole: put it in single quotes.",
      ),
    );
  return rescued;
}

/** As `rescue`, for the body of a batch that holds one request. */
function rescueBatched(batch: unknown, options: CheckOptions, wanted: RescueOptions): Rescued {
  const base = ["requests", 0, "params"];
  const draft = new Draft(batch, { keepsDigits: true });
  const params = draft.get(base);
  const own: CheckOptions = { ...options, route: "createMessage", inBatch: true };
  const first = asksForDrops(wanted) && params ? rescue(params, own, wanted) : undefined;
  if (first?.changes.length) draft.set(base, first.request);
  const rest = repairDraft(draft, draft.settle(), options);
  const changes = (first?.changes ?? []).map((change) => {
    const location = [...base, ...change.location];
    return { ...change, location, path: location.join(".") };
  });
  return {
    ...rest,
    changes: changes.concat(rest.changes),
    dropsContent: Boolean(first?.dropsContent) || rest.changes.some(losesData),
    failures: first?.failures ?? [],
  };
}

function asksForDrops({ error, dropThinking, trim }: RescueOptions): boolean {
  return error !== undefined || dropThinking === true || trim !== undefined;
}

function losesData({ message }: Change): boolean {
  return message === CITATIONS_REMOVED || message === VENDOR_DATA_REMOVED;
}

/** Makes a drop, and keeps each citation with its source. */
function applyDrop(draft: Draft, drop: () => Change[]): Change[] {
  const links = linkCitations(draft);
  const changes = drop();
  draft.settle();
  const rule = changes[0]?.rule as string;
  const relinked = relinkCitations(draft, links);
  return changes.concat(relinked.map((each) => ({ ...each, rule, path: each.location.join(".") })));
}

function shorten(rescued: Rescued, options: CheckOptions, maxTokens: number): void {
  const trimmed = trim(rescued.request as JsonObject, { ...options, maxTokens });
  if (trimmed.dropped > 0) {
    rescued.request = trimmed.request;
    rescued.dropsContent = true;
    const unbound = trimmed.diagnostics.length > 0;
    rescued.changes.push({
      rule: contextWindow.id,
      path: "messages",
      location: ["messages"],
      message: `Dropped ${trimmed.dropped} of the oldest messages, which leaves about ${trimmed.tokens} tokens.${unbound ? " This invalidates later thinking on this model: add --drop-thinking." : ""}`,
    });
  }
  if (!trimmed.fits)
    rescued.failures.push(
      failure(
        `What cannot be dropped is about ${trimmed.tokens} tokens, which is over ${maxTokens}`,
        "Shorten the last turn, the system prompt or the tools.",
      ),
    );
}
