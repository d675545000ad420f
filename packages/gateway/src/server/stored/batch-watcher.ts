// A batch must be billed even if its caller never comes back. Each row says when it is next due, and
// whichever gateway claims it then asks the upstream about it. With no open batch, no upstream is
// asked anything.

import { messagesRoutes, type Route } from "@zerolayer/schema";
import { messageOf, ZerolayerError } from "@zerolayer/wire";
import type { HttpResponse } from "@zerolayer/wire/http";
import type { JsonObject } from "@zerolayer/wire/json";
import { toUnread } from "@zerolayer/wire/node";
import type { Exchange } from "../../core/exchange.ts";
import { type BatchRow, originOf, type SentBatch } from "../../database/stored/batches.ts";
import { keepTrying } from "../../database/stored/retry.ts";
import { billAsLost, billResults } from "./batch-billing.ts";
import type { StoredParts } from "./parts.ts";
import { inBackground, NO_BODY, readObject, unreadable } from "./relay.ts";

const HOUR_MS = 3_600_000;
/** A batch ends within 24 hours. The rest is time in which to notice that. */
export const LIFETIME_MS: number = 25 * HOUR_MS;
/** The API keeps results for 29 days from a batch's creation. */
export const RESULTS_KEPT_MS: number = 29 * 24 * HOUR_MS;
/** A batch is asked about after a tenth of its age, within these bounds. */
const [MIN_POLL_MS, MAX_POLL_MS] = [1000, 60_000];
/** After this long, another gateway takes over a claimed batch, in case this one has died. */
const CLAIM_MS = 30_000;
/** How often the database is read for batches that other gateways have left. */
const IDLE_MS = 10_000;
const MAX_AT_ONCE = 4;

/** Follows every batch until its entries are in the ledger. */
export class BatchWatcher {
  readonly #parts: StoredParts;
  /** The billing that is under way in this process, by the batch's `ref`. */
  readonly #billing = new Map<string, Promise<void>>();
  readonly #visiting = new Set<string>();
  readonly #requests = new Set<AbortController>();
  #timer: NodeJS.Timeout | undefined;
  #wakesAt = Infinity;
  #isClosed = false;

  constructor(parts: StoredParts) {
    this.#parts = parts;
    this.#wakeIn(0);
  }

  /**
   * Records that an upstream has accepted a batch, and starts to follow it. It is false if the account
   * has that batch already. If the database is down it rejects, and goes on trying in the background.
   */
  async begin(
    { ref, account }: Pick<BatchRow, "ref" | "account">,
    sent: Pick<SentBatch, "id" | "upstream" | "description">,
  ): Promise<boolean> {
    const { batches } = this.#parts;
    const record = async (): Promise<boolean> => {
      if (await batches.find(account, sent.id)) return false;
      await batches.update(ref, { ...sent, due_at: BigInt(Date.now() + MIN_POLL_MS) });
      this.#wakeIn(MIN_POLL_MS);
      return true;
    };
    return record().catch((error) => {
      void keepTrying(record, () => this.#isClosed);
      throw error;
    });
  }

  /** Asks the upstream about a batch, and keeps what it says. Any answer but a 200 is only returned. */
  look(batch: SentBatch): Promise<JsonObject | HttpResponse> {
    return this.#ask(batch, messagesRoutes.getBatch, async (response) => {
      if (response.status !== 200) return response;
      const [description] = await readObject(response);
      await this.note(batch, description);
      return description;
    });
  }

  /** Keeps what the upstream has said of a batch, for the list. */
  async note(batch: SentBatch, description: JsonObject): Promise<void> {
    const text = JSON.stringify(description);
    if (text === batch.description) return;
    await this.#parts.batches.update(batch.ref, { description: text });
  }

  /** Resolves once the entries of a batch that has ended are in the ledger. */
  bill(batch: SentBatch): Promise<void> {
    if (batch.settled_at !== null) return Promise.resolve();
    let billing = this.#billing.get(batch.ref);
    if (!billing) {
      billing = this.#ask(batch, messagesRoutes.getBatchResults, async (response, exchange) => {
        if (response.status !== 200) throw unreadable(`for the results is a ${response.status}`);
        await billResults(exchange, batch, response.body, this.#parts);
        await this.#markSettled(batch);
      }).finally(() => this.#billing.delete(batch.ref));
      this.#billing.set(batch.ref, billing);
    }
    return billing;
  }

  /** What is cut short here is done again by the next gateway. */
  close(): void {
    this.#isClosed = true;
    clearTimeout(this.#timer);
    for (const request of this.#requests) request.abort();
  }

  #wakeIn(ms: number): void {
    const at = performance.now() + ms;
    if (this.#isClosed || at >= this.#wakesAt) return;
    clearTimeout(this.#timer);
    this.#wakesAt = at;
    this.#timer = setTimeout(() => {
      this.#wakesAt = Infinity;
      this.#wakeIn(IDLE_MS);
      // The database logs its own faults.
      this.#claimDue().catch(() => {});
    }, ms).unref();
  }

  async #claimDue(): Promise<void> {
    const { batches } = this.#parts;
    for (const batch of await batches.nextDue(MAX_AT_ONCE + 1)) {
      const wait = Number(batch.due_at) - Date.now();
      if (wait > 0) return this.#wakeIn(Math.min(wait, IDLE_MS));
      if (this.#isClosed || this.#visiting.size >= MAX_AT_ONCE) return;
      const isClaimed = await batches.claim(batch, Date.now() + CLAIM_MS);
      if (isClaimed && !this.#visiting.has(batch.ref)) void this.#visit(batch);
      this.#wakeIn(0);
    }
  }

  async #visit(batch: BatchRow): Promise<void> {
    const { batches, log } = this.#parts;
    const { ref, id, account } = batch;
    const age = Date.now() - originOf(batch).createdAt;
    this.#visiting.add(ref);
    const isDone = await this.#advance(batch, age).catch((error) => {
      if (this.#isClosed) return false;
      log({ level: "error", event: "batch_poll_failed", id, account, message: messageOf(error) });
      return false;
    });
    const wait = Math.round(Math.min(Math.max(age / 10, MIN_POLL_MS), MAX_POLL_MS));
    if (!isDone) await batches.update(ref, { due_at: BigInt(Date.now() + wait) }).catch(() => {});
    this.#visiting.delete(ref);
    this.#wakeIn(0);
  }

  /** Does what is due for a batch. It is false if the batch must be asked about again. */
  async #advance(batch: BatchRow, age: number): Promise<boolean> {
    const { batches, log } = this.#parts;
    if (batch.settled_at !== null) {
      if (batch.deleted_at === null && age < RESULTS_KEPT_MS) await this.#markSettled(batch);
      else {
        await batches.removeEntries(batch.ref);
        await batches.update(batch.ref, { due_at: null });
      }
      return true;
    }
    // With no id, its gateway died while sending it, or the upstream never answered.
    if (batch.id !== null && age < RESULTS_KEPT_MS) {
      const found = await this.look(batch as SentBatch);
      if (hasEnded(found)) return this.bill(batch as SentBatch).then(() => true);
      if (!isRefusal(found)) return false;
      // A 404 may also come from a wrong key, so the operator has a day in which to mend that.
      if (found.status !== 404 || age < LIFETIME_MS) throw unreadable(`is a ${found.status}`);
    }
    await billAsLost(batch, this.#parts);
    await this.#markSettled(batch);
    log({ level: "error", event: "batch_lost", id: batch.id, account: batch.account });
    return true;
  }

  /** Its entries are needed for as long as its results can be read, and it is due again then. */
  #markSettled(batch: BatchRow): Promise<void> {
    const due_at = BigInt(originOf(batch).createdAt + RESULTS_KEPT_MS + HOUR_MS);
    return this.#parts.batches.update(batch.ref, { settled_at: BigInt(Date.now()), due_at });
  }

  /** Makes a request of the gateway's own, as the batch's account and with the batch's headers. */
  async #ask<Result>(
    batch: SentBatch,
    { method, path }: Route,
    read: (response: HttpResponse, exchange: Exchange) => Promise<Result>,
  ): Promise<Result> {
    if (this.#isClosed) {
      throw new ZerolayerError("upstream_failed", "The gateway is closing.", { status: 503 });
    }
    const { forwarder, sink, settings } = this.#parts;
    const { key: id, headers } = originOf(batch);
    const caller = { id, account: batch.account, signingSecrets: () => [], accountSecrets: [] };
    const controller = new AbortController();
    const url = path.replace("{message_batch_id}", batch.id);
    const request = toUnread({ method, url, headers, body: NO_BODY, signal: controller.signal });
    forwarder.remember(batch.id, batch.upstream);
    this.#requests.add(controller);
    try {
      return await inBackground({ request, caller, settings: settings() }, sink, async (exchange) =>
        read(await forwarder.forward(exchange, NO_BODY), exchange),
      );
    } finally {
      this.#requests.delete(controller);
      // This hangs up on results that were not read to their end.
      controller.abort();
    }
  }
}

export function hasEnded(found: JsonObject | HttpResponse): boolean {
  return "processing_status" in found && found.processing_status === "ended";
}

/** Whether `look` found no description. */
export function isRefusal(found: JsonObject | HttpResponse): found is HttpResponse {
  return !("processing_status" in found) && "status" in found;
}
