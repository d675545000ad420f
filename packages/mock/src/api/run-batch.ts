import { setImmediate as yieldToEventLoop } from "node:timers/promises";
import type { BatchCreateParams, BatchRequest, MessageBatchResult } from "@zerolayer/schema/beta";
import { check, type Diagnostic } from "@zerolayer/validate";
import { ZerolayerError } from "@zerolayer/wire";
import { answer } from "../model/answer.ts";
import { excusePause } from "../model/pause.ts";
import type { PromptStores } from "../model/prompt.ts";
import type { Outcome } from "./batches.ts";
import { type ApiCall, noteRefusal, report } from "./call.ts";

/** How many keys lead to a request's own fields: `requests`, its index and `params`. */
const DEPTH = 3;

/** The API checks a request's `params` only when it runs it, so a fault there spares the batch. */
export function isWithinRequest({ location }: Diagnostic): boolean {
  return location[2] === "params" && location.length > DEPTH;
}

/** Answers every request of a batch. */
export async function runBatch(
  { requests }: BatchCreateParams,
  call: ApiCall,
  stores: PromptStores,
): Promise<Outcome[]> {
  async function run(request: BatchRequest): Promise<MessageBatchResult> {
    const own: ApiCall = {
      ...call,
      batched: true,
      notes: { id: call.notes.id, diagnostics: [], rule: undefined },
    };
    try {
      const found = check({ requests: [request] }, { ...call.checking, route: "createBatch" });
      report(own, excusePause(call.caller, request.params, found.diagnostics.map(fromRequest)));
      return { type: "succeeded", message: (await answer(request.params, own, stores)).message };
    } catch (error) {
      if (!(error instanceof ZerolayerError)) throw error;
      noteRefusal(call, error);
      return {
        type: "errored",
        error: { type: "error", error: error.toObject(), request_id: null },
      };
    }
  }

  const outcomes: Outcome[] = [];
  for (const request of requests) {
    outcomes.push([request, await run(request)]);
    // Other callers get a turn while a large batch runs.
    if (outcomes.length % 500 === 0) await yieldToEventLoop();
  }
  return outcomes;
}

function fromRequest(diagnostic: Diagnostic): Diagnostic {
  const path = diagnostic.path.split(".").slice(DEPTH).join(".");
  return { ...diagnostic, path, location: diagnostic.location.slice(DEPTH) };
}
