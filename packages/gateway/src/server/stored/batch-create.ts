import { randomUUID } from "node:crypto";
import { messagesRoutes } from "@zerolayer/schema";
import { type HttpResponse, omit } from "@zerolayer/wire/http";
import type { Exchange } from "../../core/exchange.ts";
import { isObjectId } from "../../core/fields.ts";
import { HEADER } from "../../core/headers.ts";
import type { Send } from "../../core/pipeline.ts";
import type { BatchOrigin } from "../../database/stored/batches.ts";
import { BatchLimits } from "../../features/limits/batch.ts";
import { atLeast } from "../../features/spend/amounts.ts";
import { checkSignature, checkStamp } from "../../keys/signature.ts";
import { parseTags } from "../../sinks/ledger/tags.ts";
import type { Endpoint } from "../../upstream/endpoint.ts";
import { type Body, inflate, mustBeSigned } from "../open-call.ts";
import { type BatchBody, type Range, splitBatch } from "./batch-body.ts";
import { BatchDraft } from "./batch-draft.ts";
import { prepareEntries } from "./batch-entries.ts";
import { type BatchWatcher, LIFETIME_MS } from "./batch-watcher.ts";
import type { StoredParts } from "./parts.ts";
import {
  about,
  apiHeadersOf,
  inBackground,
  NO_BODY,
  readObject,
  unreadable,
  upstreamOf,
  withRequest,
} from "./relay.ts";

const STAMP = ["issued_at", "nonce"];
const HEAD = Buffer.from('{"requests":[');
const TAIL = Buffer.from("]}");
const ENCODING_HEADERS = new Set(["content-encoding", "content-length"]);

/**
 * Serves `POST /v1/messages/batches`. The cost is reserved and the entries are stored before the
 * batch is sent, so that every batch that runs can be billed.
 */
export async function createBatch(
  exchange: Exchange,
  given: Body,
  parts: StoredParts & { pipeline: Send; watcher: BatchWatcher },
): Promise<HttpResponse> {
  const { forwarder, store, spending, batches, sink, pipeline, watcher } = parts;
  const { caller, request, record } = exchange;
  const isSigned = mustBeSigned(exchange);
  if (isSigned) await checkSignature(exchange, given.bytes);
  const body = await splitBatch(await inflate(exchange, given), isSigned ? STAMP : []);
  if (isSigned) await checkStamp(body.frame, exchange, store);
  const limits = new BatchLimits(exchange, store);
  await limits.takeRequests(body.entries.length);

  const drafts = new Map(
    forwarder
      .upstreamsWith(exchange)
      .map((each) => [each, new BatchDraft(body.bytes, given.lease)]),
  );
  // The upstream does not accept `issued_at` and `nonce`, so the JSON around a signed batch's
  // entries is replaced.
  const [head, tail] = edgesOf(body);
  if (isSigned) for (const draft of drafts.values()) draft.replace(head, [HEAD]);
  const { entries, betas } = await inBackground(exchange, sink, (lookups) =>
    prepareEntries(exchange, body, {
      pipeline,
      limits,
      drafts,
      narrow: (endpoints, call) => forwarder.narrow(endpoints, call, lookups),
    }),
  );
  if (isSigned) for (const draft of drafts.values()) draft.replace(tail, [TAIL]);
  const bodies = new Map([...drafts].map(([endpoint, draft]) => [endpoint, draft.finish()]));
  const reserved = [...drafts.values()].map(({ mostCost }) => mostCost).reduce(atLeast);

  const ref = randomUUID();
  const origin: BatchOrigin = {
    createdAt: Date.now(),
    key: caller.id,
    headers: apiHeadersOf(request.headers),
    tags: parseTags(request.headers[HEADER.tags]),
    reserved: record.hasSpendLimit ? `${reserved}` : undefined,
  };
  /** If the database is down, the watcher ends the batch later, as one that was lost. */
  const takeBack = async (): Promise<void> => {
    // A batch that was sent and never answered may be running.
    if (record.attempts.at(-1)?.outcome === "lost") return;
    limits.returnTokens();
    if (origin.reserved) await spending.settle(ref, 0n).catch(() => {});
    await batches.remove(ref).catch(() => {});
  };

  await limits.takeTokens();
  let answer: HttpResponse;
  try {
    await spending.reserve(exchange, ref, reserved, LIFETIME_MS);
    const due_at = BigInt(origin.createdAt + LIFETIME_MS);
    await batches.add({ ref, account: caller.account, due_at }, origin, entries);
    request.signal.throwIfAborted();
    const bodyFor = (endpoint: Endpoint): Buffer[] => bodies.get(endpoint) as Buffer[];
    answer = await forwarder.forwardTo(toSend(exchange, betas), [...bodies.keys()], bodyFor);
  } catch (error) {
    await takeBack();
    throw error;
  }
  if (answer.status !== 200) {
    await takeBack();
    return answer;
  }

  const [batch, response] = await readObject(answer);
  const { id } = batch;
  if (!isObjectId(id)) throw unreadable("names no batch");
  const sent = { id, upstream: upstreamOf(exchange), description: JSON.stringify(batch) };
  try {
    // An upstream that honours `Idempotency-Key` answers a repeat with the first batch.
    if (!(await watcher.begin({ ref, account: caller.account }, sent))) await takeBack();
  } catch (error) {
    // The caller gets an error and will send the batch again, so this one must not run.
    const cancel = about(toSend(exchange, betas), messagesRoutes.cancelBatch, id);
    await forwarder.forward(cancel, NO_BODY).catch(() => {});
    throw error;
  }
  return response;
}

/** What stands before the first entry, and after the last. */
function edgesOf({ bytes, entries }: BatchBody): [Range, Range] {
  return [
    { start: 0, end: (entries[0] as Range).start },
    { start: (entries.at(-1) as Range).end, end: bytes.length },
  ];
}

/** The request goes on even if the caller leaves, since only its answer says which batch to bill. */
function toSend(exchange: Exchange, betas: readonly string[]): Exchange {
  const headers = omit(exchange.request.headers, ENCODING_HEADERS);
  headers["content-type"] = "application/json";
  if (betas.length > 0) headers["anthropic-beta"] = betas.join(",");
  return withRequest(exchange, { headers, signal: new AbortController().signal, onLeave() {} });
}
