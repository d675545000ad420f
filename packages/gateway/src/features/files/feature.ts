import { DONE } from "@zerolayer/wire/node";
import type { Answer } from "../../core/answer.ts";
import type { Call } from "../../core/call.ts";
import type { Batch, EventStream } from "../../core/events.ts";
import { fileIdsIn } from "../../core/fields.ts";
import type { Feature } from "../../core/pipeline.ts";
import { filesMadeIn, filesMadeInEvents } from "./made.ts";
import type { FileOwners } from "./owners.ts";

/**
 * Refuses files that the caller may not reach, and records its account as the owner of files that
 * tools make.
 */
export function ownFiles(owners: FileOwners | undefined): Feature {
  if (!owners) return () => undefined;
  return () => (call, next) => {
    const ids = fileIdsIn(call.body);
    const answered =
      ids.length > 0 ? owners.require(call.exchange, ids).then(() => next(call)) : next(call);
    return answered.then((answer) => adoptOutputs(owners, call, answer));
  };
}

/** A file is recorded before the caller learns its id, since the next request may ask for it. */
function adoptOutputs(owners: FileOwners, call: Call, answer: Answer): Answer | Promise<Answer> {
  if (answer.kind === "opaque" || call.counting) return answer;
  const { caller, record } = call.exchange;
  const after = <Value>(ids: string[], value: Value): Value | Promise<Value> => {
    if (ids.length === 0) return value;
    const attempt = record.attempts.findLast(({ purpose }) => purpose === "message");
    return owners.adopt(caller.account, attempt?.upstream ?? "", ids).then(() => value);
  };
  if (answer.kind === "whole") return after(filesMadeIn(answer.body), answer);

  // Unlike a generator, this passes `return` on at once, even while the upstream is stalled.
  const batches = answer.body[Symbol.asyncIterator]();
  const onResult = (result: IteratorResult<Batch>) =>
    result.done ? result : after(filesMadeInEvents(result.value), result);
  const body: EventStream = {
    [Symbol.asyncIterator]: () => ({
      next: () => batches.next().then(onResult),
      return: async () => (await batches.return?.()) ?? DONE,
    }),
  };
  return { ...answer, body };
}
