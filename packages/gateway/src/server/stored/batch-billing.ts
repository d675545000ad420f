// Writes a batch's entries to the ledger, and settles its reservation. A row's id is made of the
// batch's and the entry's, and both writes are idempotent. So any gateway may do this at any time,
// or fail halfway and leave it to another, and each entry still counts once.

import { statusOf } from "@zerolayer/wire";
import type { HttpResponse } from "@zerolayer/wire/http";
import { fieldsOf } from "@zerolayer/wire/json";
import { JsonDocument } from "@zerolayer/wire/json/document";
import { findModel } from "@zerolayer/wire/prompt";
import { type Exchange, newExchange } from "../../core/exchange.ts";
import type { Attempt } from "../../core/record.ts";
import type { LedgerRow } from "../../database/ledger/row.ts";
import { writeRows } from "../../database/ledger/write.ts";
import {
  type BatchEntry,
  type BatchOrigin,
  type BatchRow,
  originOf,
  type SentBatch,
} from "../../database/stored/batches.ts";
import { filesMadeIn } from "../../features/files/made.ts";
import { Meter } from "../../upstream/meter.ts";
import { ENTRY_ROUTE } from "./batch-entries.ts";
import type { StoredParts } from "./parts.ts";
import { newProgress, unreadable } from "./relay.ts";
import { messageIn, type ResultLine, resultLines } from "./result-lines.ts";

/** Few enough that preparing one write holds up no other request. */
const ROWS_PER_WRITE = 500;

/** Bills a batch from its results. It rejects unless they have a line for every entry. */
export async function billResults(
  exchange: Exchange,
  batch: SentBatch,
  results: HttpResponse["body"],
  { database, batches, owners, spending, onBilled }: StoredParts,
): Promise<void> {
  const { ref, account, upstream } = batch;
  const origin = originOf(batch);
  const unbilled = await batches.entriesOf(ref);
  const pending = new Map<LedgerRow, Attempt | undefined>();
  const made: string[] = [];
  let cost = 0n;
  const write = async (): Promise<void> => {
    await owners.adopt(account, upstream, made.splice(0));
    const written = new Set(await writeRows(database, [...pending.keys()]));
    onBilled(
      account,
      [...pending].flatMap(([{ id }, attempt]) => (attempt && written.has(id) ? attempt : [])),
    );
    pending.clear();
  };

  const entryCount = unbilled.size;
  let unreadableLines = 0;
  for await (const line of resultLines(results, () => unreadableLines++)) {
    const entry = unbilled.get(line.customId);
    if (!entry) continue;
    unbilled.delete(line.customId);
    const message = messageIn(line);
    const attempt = message && meter(exchange, upstream, origin, entry, message);
    const row = rowOf(batch, origin, entry);
    pending.set(Object.assign(row, attempt ? answered(attempt) : unanswered(line)), attempt);
    cost += attempt?.cost?.amount ?? 0n;
    if (message) made.push(...filesMadeIn(message));
    if (pending.size >= ROWS_PER_WRITE) await write();
  }
  await write();
  if (unbilled.size > unreadableLines) {
    throw unreadable(`lacks the results of ${unbilled.size - unreadableLines} entries`);
  }
  // The entries whose lines cannot be read are lost, and count for their share of the reservation.
  await writeRows(
    database,
    [...unbilled.values()].map((entry) => rowOf(batch, origin, entry)),
  );
  if (!origin.reserved) return;
  const lostShare = (BigInt(origin.reserved) * BigInt(unbilled.size)) / BigInt(entryCount);
  await spending.settle(ref, cost + lostShare);
}

/**
 * Ends a batch whose results will never be known. The entries that have no row yet are `lost`, and
 * all that it reserved counts as spent.
 */
export async function billAsLost(
  batch: BatchRow,
  { database, batches, spending }: StoredParts,
): Promise<void> {
  const origin = originOf(batch);
  const entries = [...(await batches.entriesOf(batch.ref)).values()];
  for (let start = 0; start < entries.length; start += ROWS_PER_WRITE) {
    const some = entries.slice(start, start + ROWS_PER_WRITE);
    await writeRows(
      database,
      some.map((entry) => rowOf(batch, origin, entry)),
    );
  }
  if (origin.reserved) await spending.settle(batch.ref, BigInt(origin.reserved));
}

/** Prices a result as a single message's answer is priced, but on the terms of a batch. */
function meter(
  { request, caller, settings }: Exchange,
  upstream: string,
  origin: BatchOrigin,
  entry: BatchEntry,
  message: JsonDocument,
): Attempt {
  const exchange = newExchange(newProgress(ENTRY_ROUTE), request, caller, settings);
  exchange.record.hasSpendLimit = origin.reserved !== undefined;
  const { model } = entry.request;
  const sent = { ...entry.request, model: entry.modelIds?.[upstream] ?? model };
  const body = JsonDocument.parse(Buffer.from(JSON.stringify(sent)));
  const meter = new Meter(exchange, { upstream, purpose: "message", isRetry: false, model }, body);
  meter.noteModel(message.get("model"));
  meter.noteStop(message.get("stop_details"));
  meter.report({ ...fieldsOf(message.get("usage")), service_tier: "batch" }, true);
  return meter.attempt;
}

/** An entry's row, as far as it is known without the result. */
function rowOf(batch: BatchRow, origin: BatchOrigin, entry: BatchEntry): LedgerRow {
  const { customId, request, endUser, profile, guardHits } = entry;
  return {
    id: `${batch.ref}.${customId}`,
    time: origin.createdAt,
    attempt: 1,
    outcome: "lost",
    route: ENTRY_ROUTE,
    requestId: batch.id ?? undefined,
    account: batch.account,
    key: origin.key,
    endUser,
    tags: origin.tags,
    profile,
    model: findModel(request.model)?.id,
    upstream: batch.upstream ?? undefined,
    events: guardHits && { guards: guardHits, tools: [] },
  };
}

function answered({ servedModel: model, usage, cost }: Attempt): Partial<LedgerRow> {
  return { outcome: "answered", status: 200, upstreamStatus: 200, model, usage, cost };
}

/** The API bills no entry that failed, was canceled or expired. */
function unanswered({ document }: ResultLine): Partial<LedgerRow> {
  const { type, error } = fieldsOf(document.get("result"));
  if (type === "canceled" || type === "expired") return { outcome: "abandoned", error: type };
  const status = statusOf(String(fieldsOf(fieldsOf(error).error).type));
  return { outcome: "refused", status, upstreamStatus: status, error: "upstream_error" };
}
