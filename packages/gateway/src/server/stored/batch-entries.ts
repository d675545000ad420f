// Each entry of a batch is a call of its own, and goes through the steps of a single message. The
// last step hands the call back in place of sending it.

import type { Policy } from "@zerolayer/profiles";
import { messagesRoutes } from "@zerolayer/schema";
import { ZerolayerError } from "@zerolayer/wire";
import { omit } from "@zerolayer/wire/http";
import { fieldsOf, objectsIn } from "@zerolayer/wire/json";
import { JsonDocument } from "@zerolayer/wire/json/document";
import { parseBetas } from "@zerolayer/wire/protocol";
import type { Answer, OpaqueAnswer } from "../../core/answer.ts";
import { type Call, newCall } from "../../core/call.ts";
import { badRequest } from "../../core/errors.ts";
import { type Exchange, newExchange } from "../../core/exchange.ts";
import { maxOutputOf, modelOf } from "../../core/fields.ts";
import { pacer } from "../../core/pause.ts";
import type { Send } from "../../core/pipeline.ts";
import type { RequestRecord } from "../../core/record.ts";
import type { BatchEntry } from "../../database/stored/batches.ts";
import type { BatchLimits } from "../../features/limits/batch.ts";
import { mostCostInBatch } from "../../features/spend/admission.ts";
import type { Endpoint } from "../../upstream/endpoint.ts";
import { type BatchBody, type Range, readEntry } from "./batch-body.ts";
import type { BatchDraft } from "./batch-draft.ts";
import { NO_BODY, newProgress, withRequest } from "./relay.ts";

/** The name under which the ledger has the entries. */
export const ENTRY_ROUTE = "messages.batches.entry";

/** These describe the batch as a whole. */
const BATCH_HEADERS = new Set(["content-encoding", "content-length", "idempotency-key"]);
/** Names and ids come from the caller, and the ledger keeps no more of them than this. */
const MAX_NAME = 512;

type Collected = OpaqueAnswer & { call: Call };

/** The last step for an entry. No step touches an answer with this status on its way back. */
export async function collect(call: Call): Promise<Answer> {
  const answer: Collected = { kind: "opaque", status: 303, headers: {}, body: NO_BODY, call };
  return answer;
}

export interface Preparation {
  readonly pipeline: Send;
  readonly limits: BatchLimits;
  /** One for each upstream that has batches. Those that cannot serve an entry are removed. */
  readonly drafts: Map<Endpoint, BatchDraft>;
  /** Returns the `endpoints` that can serve this call. */
  narrow(endpoints: readonly Endpoint[], call: Call): Promise<readonly Endpoint[]>;
}

/**
 * Writes every entry into the drafts. It returns what must be remembered of them, and the betas that
 * they need. The first entry that is refused ends it, with an error that names that entry.
 */
export async function prepareEntries(
  batch: Exchange,
  { bytes, entries: ranges }: BatchBody,
  preparation: Preparation,
): Promise<{ entries: BatchEntry[]; betas: string[] }> {
  const { caller, settings } = batch;
  const headers = omit(batch.request.headers, BATCH_HEADERS);
  const { request } = withRequest(batch, { url: messagesRoutes.createMessage.path, headers });
  const entries = new Map<string, BatchEntry>();
  const betaHeaders = new Set<string | undefined>();
  const shared = policySharer();
  const pause = pacer();
  for (const [index, range] of ranges.entries()) {
    const exchange = newExchange(newProgress(ENTRY_ROUTE), request, caller, settings);
    let customId: string | undefined;
    try {
      const entry = readEntry(bytes, range);
      customId = entry.customId;
      if (entries.has(customId)) {
        throw badRequest("invalid_batch", "custom_id: An earlier entry has the same one.");
      }
      const given = newCall(exchange, false, entry.params, JsonDocument.parse(entry.params));
      const call = await runSteps(given, preparation.pipeline);
      preparation.limits.addInput(call.body);
      const modelIds = await addToDrafts(call, entry, preparation);
      const policy = call.selection && shared(call.selection.policy);
      entries.set(customId, remember(call, { customId, modelIds, policy }));
      betaHeaders.add(call.headers["anthropic-beta"]);
      batch.record.hasSpendLimit ||= exchange.record.hasSpendLimit;
    } catch (error) {
      throw error instanceof ZerolayerError ? naming(error, index, customId) : error;
    } finally {
      addGuardHits(batch.record, exchange.record);
    }
    await pause();
    request.signal.throwIfAborted();
  }
  const betas = new Set([...betaHeaders].flatMap((header) => parseBetas(header)));
  return { entries: [...entries.values()], betas: [...betas] };
}

/** Counts what guards found in one entry, or its result, for the request that carries it. */
export function addGuardHits(total: RequestRecord, { guardHits }: RequestRecord): void {
  for (const hits of guardHits) {
    const known = total.guardHits.find(
      ({ guard, action, direction }) =>
        guard === hits.guard && action === hits.action && direction === hits.direction,
    );
    if (known) known.count += hits.count;
    else total.guardHits.push({ ...hits });
  }
}

/** The call as it would have been sent. */
async function runSteps(given: Call, pipeline: Send): Promise<Call> {
  if (given.body.get("stream") === true) throw notBatchable("stream: A batch cannot stream.");
  const answer = await pipeline(given);
  if (!("call" in answer)) throw refusalIn(answer);
  const { call } = answer as Collected;
  const { selection, body } = call;
  if (selection?.debug) throw notBatchable("A result has no trace, so leave out `debug-verbose`.");
  // The result would have to be judged together with the prefill, and no prompt is stored.
  const isJson = selection?.policy.outputFormat?.format === "json";
  if (isJson && objectsIn(body.get("messages")).at(-1)?.role === "assistant") {
    throw notBatchable("messages: Under `output_format: json`, an entry may not end in a prefill.");
  }
  return call;
}

/** A step has answered by itself: a guard with a refusal, or a budget with its count's error. */
function refusalIn(answer: Answer): ZerolayerError {
  if (answer.kind === "whole") {
    const { explanation } = fieldsOf(answer.body.get("stop_details"));
    return badRequest("guard_blocked", String(explanation));
  }
  const message = "The upstream refused to count its tokens, which its budget needs.";
  return new ZerolayerError("upstream_failed", message, { status: answer.status });
}

async function addToDrafts(
  call: Call,
  range: Range,
  { drafts, narrow }: Preparation,
): Promise<BatchEntry["modelIds"]> {
  const { body, original, exchange } = call;
  const model = modelOf(body);
  const able = await narrow([...drafts.keys()], call);
  let modelIds: BatchEntry["modelIds"];
  for (const [endpoint, draft] of drafts) {
    if (!able.includes(endpoint)) {
      drafts.delete(endpoint);
      continue;
    }
    const id = endpoint.idOf(model) as string;
    if (id !== model) modelIds = { ...modelIds, [endpoint.name]: id };
    const sent = id === model ? body : body.with({ model: id });
    if (sent !== original) draft.replace(range, sent.toParts());
    if (!exchange.record.hasSpendLimit) continue;
    draft.mostCost += mostCostInBatch(body, exchange.settings.pricesOf(endpoint.name), id);
  }
  return modelIds;
}

/**
 * Returns a function that maps equal policies to one object. Each entry with its own params has its
 * own policy object, and keeping them all would keep a compiled copy of the guards for each.
 */
function policySharer(): (policy: Policy) => Policy {
  const byText = new Map<string, Policy>();
  const known = new WeakSet<Policy>();
  return (policy) => {
    if (known.has(policy)) return policy;
    const text = JSON.stringify(policy);
    const first = byText.get(text) ?? policy;
    byText.set(text, first);
    known.add(first);
    return first;
  };
}

function remember(
  { body, original, exchange }: Call,
  { customId, modelIds, policy }: Pick<BatchEntry, "customId" | "modelIds" | "policy">,
): BatchEntry {
  const { profile, guardHits } = exchange.record;
  const shortened = (value: unknown): string | undefined =>
    typeof value === "string" ? value.slice(0, MAX_NAME) : undefined;
  const isCapped = original.has("max_tokens") && maxOutputOf(body) < maxOutputOf(original);
  return {
    customId,
    request: {
      model: modelOf(body).slice(0, MAX_NAME),
      speed: shortened(body.get("speed")),
      inference_geo: shortened(body.get("inference_geo")),
    },
    modelIds,
    endUser: shortened(fieldsOf(original.get("metadata")).user_id),
    profile: profile && { name: profile.name, version: profile.version },
    policy,
    isCapped: isCapped || undefined,
    guardHits: guardHits.length > 0 ? guardHits : undefined,
  };
}

function notBatchable(message: string): Error {
  return badRequest("not_batchable", message);
}

function naming(error: ZerolayerError, index: number, customId?: string): ZerolayerError {
  const { code, message, status, headers, details } = error;
  const place = `requests.${index}${customId ? ` (custom_id "${customId}")` : ""}`;
  return new ZerolayerError(code, `${place}: ${message}`, {
    status,
    headers,
    details: { ...details, custom_id: customId },
    cause: error,
  });
}
