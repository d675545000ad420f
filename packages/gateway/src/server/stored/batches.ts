import { messagesRoutes, type Route } from "@zerolayer/schema";
import { ZerolayerError } from "@zerolayer/wire";
import { type HttpResponse, omit } from "@zerolayer/wire/http";
import type { JsonObject } from "@zerolayer/wire/json";
import { badRequest } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { isObjectId } from "../../core/fields.ts";
import { originOf, type SentBatch } from "../../database/stored/batches.ts";
import { guardResults } from "./batch-results.ts";
import { type BatchWatcher, hasEnded, isRefusal, RESULTS_KEPT_MS } from "./batch-watcher.ts";
import { boundsOf, idPage, pageSizeOf } from "./paging.ts";
import type { StoredParts } from "./parts.ts";
import { about, NO_BODY, readObject } from "./relay.ts";

const { getBatch, deleteBatch, getBatchResults } = messagesRoutes;
/** These describe the upstream's bytes, which guards may change. */
const OF_BYTES = new Set(["content-length", "etag", "accept-ranges"]);
const LOOKUPS_AT_ONCE = 8;

/** The routes for batches that exist, as a gateway key gets them. */
export class BatchRoutes {
  readonly #parts: StoredParts;
  readonly #watcher: BatchWatcher;

  constructor(parts: StoredParts, watcher: BatchWatcher) {
    this.#parts = parts;
    this.#watcher = watcher;
  }

  /** Passes on a request whose answer describes the batch, as retrieving and canceling do. */
  async describe(exchange: Exchange, route: Route, id: unknown): Promise<HttpResponse> {
    const batch = await this.#own(exchange, id);
    const given = await this.#pass(exchange, route, batch);
    if (given.status !== 200) return given;
    const [description, response] = await readObject(given);
    await this.#watcher.note(batch, description);
    return response;
  }

  /** When the results have been read to their end, the ledger has the batch. */
  async results(exchange: Exchange, id: unknown): Promise<HttpResponse> {
    const { batches, owners } = this.#parts;
    const batch = await this.#own(exchange, id);
    const entries = await batches.entriesOf(batch.ref);
    const response = await this.#pass(exchange, getBatchResults, batch);
    if (response.status >= 300) return response;
    // If this fails, the watcher tries again and logs why.
    const billed = this.#watcher.bill(batch).catch(() => {});
    async function* lines(): AsyncIterable<Uint8Array> {
      yield* guardResults(exchange, batch, entries, response.body, owners);
      await billed;
    }
    return { ...response, headers: omit(response.headers, OF_BYTES), body: lines() };
  }

  /** Deleting a batch deletes its results, so it is billed first. */
  async delete(exchange: Exchange, id: unknown): Promise<HttpResponse> {
    const batch = await this.#own(exchange, id);
    if (batch.settled_at === null) {
      const response = await this.#pass(exchange, getBatch, batch);
      if (response.status !== 200) return response;
      if (!hasEnded((await readObject(response))[0])) {
        const message = `The batch ${batch.id} has not ended. Cancel it or wait, and delete it once its processing_status is "ended".`;
        throw badRequest("batch_in_progress", message);
      }
      await this.#watcher.bill(batch);
    }
    const response = await this.#pass(exchange, deleteBatch, batch).catch(async (error) => {
      if (error?.code === "batch_not_found") await this.#forget(batch);
      throw error;
    });
    if (response.status === 200) await this.#forget(batch);
    return response;
  }

  /** The database gives the page. The upstream is asked only about batches that may have changed. */
  async list(exchange: Exchange, query: JsonObject): Promise<HttpResponse> {
    const limit = pageSizeOf(query.limit);
    const { batches } = this.#parts;
    const { account } = exchange.caller;
    const bounds = await boundsOf(query, (id) => batches.find(account, id));
    const rows = await batches.list(account, bounds, limit + 1);
    const page = rows.slice(0, limit);
    const data: JsonObject[] = [];
    for (let start = 0; start < page.length; start += LOOKUPS_AT_ONCE) {
      exchange.request.signal.throwIfAborted();
      const some = page.slice(start, start + LOOKUPS_AT_ONCE);
      const found = await Promise.all(some.map((batch) => this.#current(batch)));
      const refusal = found.find(isRefusal);
      if (refusal) return refusal;
      data.push(...(found as JsonObject[]));
    }
    return idPage(data, rows.length > limit, bounds);
  }

  async #current(batch: SentBatch): Promise<JsonObject | HttpResponse> {
    const known: JsonObject = JSON.parse(batch.description);
    const mayBeArchived = Date.now() - originOf(batch).createdAt >= RESULTS_KEPT_MS;
    if (hasEnded(known) && (known.archived_at || !mayBeArchived)) return known;
    const found = await this.#watcher.look(batch);
    return isRefusal(found) && found.status === 404 ? known : found;
  }

  /** Another account's batch gets the same 404 as an unknown one. */
  async #own({ caller }: Exchange, id: unknown): Promise<SentBatch> {
    const batch = isObjectId(id) && (await this.#parts.batches.find(caller.account, id));
    if (!batch || batch.deleted_at !== null) throw notFound(id);
    return batch;
  }

  async #pass(
    exchange: Exchange,
    route: Route,
    { id, upstream }: SentBatch,
  ): Promise<HttpResponse> {
    const { forwarder } = this.#parts;
    forwarder.remember(id, upstream);
    const response = await forwarder.forward(about(exchange, route, id), NO_BODY);
    // Results that have been archived are a 404 as well, and their error says so.
    if (response.status === 404 && route !== getBatchResults) throw notFound(id);
    return response;
  }

  /** The watcher then removes its entries. */
  #forget({ ref }: SentBatch): Promise<void> {
    const now = BigInt(Date.now());
    return this.#parts.batches.update(ref, { deleted_at: now, due_at: now });
  }
}

function notFound(id: unknown): Error {
  const message = `Batch not found: ${String(id).slice(0, 128)}.`;
  return new ZerolayerError("batch_not_found", message, { status: 404 });
}
