// Asks through the Batches API. A batch is paid for when it is made, so each is written down before
// it is sent, and a later run collects it in place of asking again. An entry's `custom_id` is its
// question's key, so a result can never be taken for the answer to another question.

import { randomUUID } from "node:crypto";
import { setTimeout as sleep } from "node:timers/promises";
import type { BatchCreateParams } from "@zerolayer/client";
import { ZerolayerError } from "@zerolayer/wire";
import { fieldsOf } from "@zerolayer/wire/json";
import { failureOf, type Question, type Reply, readMessage } from "./answer.ts";
import type { Cache } from "./cache.ts";
import type { Asking } from "./direct.ts";

/** Well under the API's limits, since a gateway adds its profile's text to every entry. */
const MAX_ENTRIES = 5000;
const MAX_CHARACTERS = 30_000_000;
const MAX_POLL_MS = 30_000;
const READ_RETRIES = 5;
/** How far the server's clock may be behind this machine's. */
const CLOCK_SKEW_MS = 5 * 60_000;

const LOST = { code: "batch_not_found", message: "The server no longer has its batch." };

/** A batch whose results have not been collected. */
export interface OpenBatch {
  keys: string[];
  sentAt: number;
  /** It is missing if the run ended before the server's answer came. */
  id?: string;
}

/** Sends the questions in batches, and notes them in `open`. `collectBatches` gets the answers. */
export async function sendBatches(
  questions: readonly Question[],
  open: Cache<OpenBatch>,
  { client, signal, onReply }: Asking,
): Promise<void> {
  for (const part of partsOf(questions)) {
    if (signal.aborted) return;
    const name = randomUUID();
    const batch = { keys: part.map(({ key }) => key), sentAt: Date.now() };
    const requests = part.map(({ key, request }) => ({ custom_id: key, params: request }));
    open.set(name, batch);
    try {
      // It is neither retried nor cancelled, since either could leave a batch that nobody collects.
      const { id } = await client.messages.batches.create({
        requests,
      } as unknown as BatchCreateParams);
      open.set(name, { ...batch, id });
    } catch (error) {
      if (!(error instanceof ZerolayerError)) throw error;
      // Only a refusal proves that no batch was made.
      if (error.status !== undefined && error.status < 500) open.set(name, undefined);
      for (const question of part) onReply(question, failureOf(error));
    }
  }
}

/**
 * Waits for the open batches that hold any of these questions, and passes their results on. The
 * questions of a batch that was never made get no reply.
 */
export async function collectBatches(
  questions: readonly Question[],
  open: Cache<OpenBatch>,
  asking: Asking,
): Promise<void> {
  const byKey = new Map(questions.map((question) => [question.key, question]));
  for (const [name, batch] of open.entries()) {
    const wanted = new Map(
      batch.keys.flatMap((key) => (byKey.has(key) ? [[key, byKey.get(key) as Question]] : [])),
    );
    if (wanted.size === 0) continue;
    const settle = (key: string, reply: Reply): void => {
      const question = wanted.get(key);
      if (question) asking.onReply(question, reply);
      wanted.delete(key);
    };
    try {
      for (const id of batch.id ? [batch.id] : await findUnconfirmed(batch, asking)) {
        if (wanted.size > 0) await readResults(id, settle, asking);
      }
    } catch (error) {
      if (asking.signal.aborted) return;
      if (!(error instanceof ZerolayerError)) throw error;
      if (error.status !== 404) {
        for (const key of wanted.keys()) settle(key, failureOf(error));
        continue;
      }
    }
    // The estimate took these as paid for, so only a later run, with its own consent, asks again.
    if (batch.id) for (const key of wanted.keys()) settle(key, LOST);
    // The entries that this run does not need stay noted, for a run that does.
    const keys = batch.keys.filter((key) => !byKey.has(key));
    open.set(name, batch.id && keys.length > 0 ? { ...batch, keys } : undefined);
  }
}

/** The batches that may be the one whose id never arrived, going by their size and time. */
async function findUnconfirmed(
  { keys, sentAt }: OpenBatch,
  { client, signal }: Asking,
): Promise<string[]> {
  const ids: string[] = [];
  for await (const batch of client.messages.batches.list(
    {},
    { signal, maxRetries: READ_RETRIES },
  )) {
    if (Date.parse(batch.created_at) < sentAt - CLOCK_SKEW_MS) break;
    const size = Object.values(batch.request_counts).reduce((sum, count) => sum + count, 0);
    if (size === keys.length) ids.push(batch.id);
  }
  return ids;
}

async function readResults(
  id: string,
  settle: (key: string, reply: Reply) => void,
  { client, signal, onWait }: Asking,
): Promise<void> {
  const { batches } = client.messages;
  const options = { signal, maxRetries: READ_RETRIES };
  for (let wait = 250; ; wait = Math.min(wait * 2, MAX_POLL_MS)) {
    if ((await batches.retrieve(id, options)).processing_status === "ended") break;
    onWait("waiting for a batch");
    await sleep(wait, undefined, { signal });
  }
  for await (const { custom_id, result } of batches.results(id, options)) {
    if (result.type === "succeeded")
      settle(custom_id, readMessage(result.message, { isBatched: true }));
    else if (result.type === "errored") {
      const { type, message } = fieldsOf(result.error?.error);
      settle(custom_id, { code: String(type), message: String(message) });
    } else
      settle(custom_id, { code: result.type, message: `The batch's entry is ${result.type}.` });
  }
}

function* partsOf(questions: readonly Question[]): Generator<Question[]> {
  let part: Question[] = [];
  let characters = 0;
  for (const question of questions) {
    part.push(question);
    characters += JSON.stringify(question.request).length;
    if (part.length < MAX_ENTRIES && characters < MAX_CHARACTERS) continue;
    yield part;
    [part, characters] = [[], 0];
  }
  if (part.length > 0) yield part;
}
