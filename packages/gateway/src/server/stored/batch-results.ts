import type { Profile } from "@zerolayer/profiles";
import { ZerolayerError } from "@zerolayer/wire";
import type { HttpResponse } from "@zerolayer/wire/http";
import { JsonDocument, type Token } from "@zerolayer/wire/json/document";
import { editEnding, type WholeAnswer } from "../../core/answer.ts";
import { newCall } from "../../core/call.ts";
import { type Exchange, newExchange } from "../../core/exchange.ts";
import { CONTEXT_EXHAUSTED } from "../../core/fields.ts";
import { isContextVersion } from "../../core/headers.ts";
import { chain } from "../../core/pipeline.ts";
import { type BatchEntry, originOf, type SentBatch } from "../../database/stored/batches.ts";
import { filesMadeIn } from "../../features/files/made.ts";
import type { FileOwners } from "../../features/files/owners.ts";
import { resultSteps } from "../features.ts";
import { addGuardHits, ENTRY_ROUTE } from "./batch-entries.ts";
import { newProgress, unreadable } from "./relay.ts";
import { messageIn, type ResultLine, resultLines } from "./result-lines.ts";

/** Lines go out in chunks of about this size. */
const CHUNK_BYTES = 16 * 1024;

/**
 * A batch's results as its account may see them. Each message passes the steps that act on an answer,
 * under the policy that its entry had. A line that is not changed keeps its bytes. At a line that
 * cannot be read, or that is no entry's, it throws, and so the caller's connection is cut.
 */
export async function* guardResults(
  exchange: Exchange,
  batch: SentBatch,
  entries: ReadonlyMap<string, BatchEntry>,
  body: HttpResponse["body"],
  owners: FileOwners,
): AsyncIterable<Uint8Array> {
  const signsIds = isContextVersion(originOf(batch).headers);
  let lines: Buffer[] = [];
  let size = 0;
  for await (const line of resultLines(body)) {
    const entry = entries.get(line.customId);
    if (!entry) throw unreadable("has a result for no entry of this batch");
    const message = messageIn(line);
    let { bytes } = line.document.outline;
    if (message) {
      await owners.adopt(batch.account, batch.upstream, filesMadeIn(message));
      bytes = await guardMessage(exchange, entry, signsIds, message).then(
        (guarded) => (guarded === message ? bytes : withMessage(line, guarded)),
        (error) => withError(line, error),
      );
    }
    lines.push(bytes);
    size += bytes.length;
    if (size < CHUNK_BYTES) continue;
    yield Buffer.concat(lines);
    [lines, size] = [[], 0];
  }
  yield Buffer.concat(lines);
}

async function guardMessage(
  reader: Exchange,
  { request, profile, policy, isCapped }: BatchEntry,
  isContextVersion: boolean,
  message: JsonDocument,
): Promise<JsonDocument> {
  if (!policy && !isCapped && !isContextVersion) return message;
  const { caller, settings } = reader;
  const exchange = newExchange(newProgress(ENTRY_ROUTE), reader.request, caller, settings);
  // A tool id is signed for the name of its profile. That version may no longer be served.
  exchange.record.profile = profile as Profile | undefined;
  // The prompt was not kept, and the steps need none of it.
  const bytes = Buffer.from(JSON.stringify({ model: request.model, messages: [] }));
  const call = newCall(exchange, false, bytes, JsonDocument.parse(bytes));
  const answer = editEnding({ kind: "whole", status: 200, headers: {}, body: message }, (field) =>
    isCapped && field("stop_reason") === "max_tokens"
      ? { stop_reason: CONTEXT_EXHAUSTED }
      : undefined,
  );
  const steps = resultSteps({ key: caller.key, settings, isContextVersion }, policy);
  try {
    return ((await chain(steps, async () => answer)(call)) as WholeAnswer).body;
  } finally {
    addGuardHits(reader.record, exchange.record);
  }
}

function withMessage(
  { document: { outline }, message }: ResultLine,
  changed: JsonDocument,
): Buffer {
  return Buffer.concat([
    outline.bytes.subarray(0, outline.startOf(message as Token)),
    changed.toBuffer(),
    outline.bytes.subarray(outline.endOf(message as Token)),
  ]);
}

/** Where a single message would have been an error, its entry is one, and the message is withheld. */
function withError({ customId }: ResultLine, error: unknown): Buffer {
  if (!(error instanceof ZerolayerError)) throw error;
  const result = {
    type: "errored",
    error: { type: "error", error: error.toObject(), request_id: null },
  };
  return Buffer.from(`${JSON.stringify({ custom_id: customId, result })}\n`);
}
