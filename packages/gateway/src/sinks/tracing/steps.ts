// What spans show and the record lacks is read here, as answers pass through the pipeline.

import { fieldsOf } from "@zerolayer/wire/json";
import type { Answer } from "../../core/answer.ts";
import type { Call } from "../../core/call.ts";
import { type Batch, isEvent } from "../../core/events.ts";
import { mapEach } from "../../core/mapped.ts";
import type { Feature, Send, Step } from "../../core/pipeline.ts";
import type { Attempt } from "../../core/record.ts";
import { traceOf } from "./request-trace.ts";
import { StreamedMessage } from "./streamed-message.ts";

/** Puts the id, the model and the stop reason of each upstream answer on its attempt's span. */
export function watchAnswers(send: Send): Send {
  return async (call) => {
    const answer = await send(call);
    const trace = traceOf(call.exchange.record);
    const attempt = lastAttemptOf(call);
    if (!trace || !attempt) return answer;
    const note = (field: (key: string) => unknown): void =>
      trace.annotate(attempt, () => {
        const reason = trace.scrubber.label(field("stop_reason"));
        return {
          "gen_ai.response.id": trace.scrubber.label(field("id")),
          "gen_ai.response.model": trace.scrubber.label(field("model")),
          "gen_ai.response.finish_reasons": reason && [reason],
        };
      });
    if (answer.kind === "whole") note((key) => answer.body.get(key));
    return onEachBatch(answer, (batch) => {
      // A message's opening and its ending are always decoded.
      for (const { type, message, delta } of batch.filter(isEvent)) {
        if (type === "message_start") note((key) => fieldsOf(message)[key]);
        else if (type === "message_delta") note((key) => fieldsOf(delta)[key]);
      }
    });
  };
}

/** Times the guards' step, and reads the content of its answer, which is by then redacted. */
export function watchGuards(guards: Feature): Feature {
  return (planning) => {
    const step = guards(planning);
    if (!step) return captureAnswer;
    const timedStep = timed(step);
    return (call, next) => captureAnswer(call, (same) => timedStep(same, next));
  };
}

/** Input is scanned until the call goes on, and output from the answer's start to its last event. */
function timed(guards: Step): Step {
  return async (call, next) => {
    const trace = traceOf(call.exchange.record);
    const policy = call.selection?.policy;
    if (!trace || !policy) return guards(call, next);
    const endInput = trace.beginGuards("input", policy);
    let endOutput: (() => void) | undefined;
    let wasSent = false;
    try {
      // A guard that restarts the answer calls this a second time.
      const answer = await guards(call, async (guarded) => {
        if (!wasSent) endInput();
        wasSent = true;
        const given = await next(guarded);
        const isRead = !call.counting && given.kind !== "opaque";
        if (isRead) endOutput ??= trace.beginGuards("output", policy);
        return given;
      });
      return endOutput ? onEachBatch(answer, endOutput) : answer;
    } finally {
      if (wasSent) endOutput?.();
      else endInput();
    }
  };
}

const captureAnswer: Step = (call, next) => {
  const { record } = call.exchange;
  const trace = traceOf(record);
  const content = trace?.content;
  if (!trace || !content) return next(call);
  const earlier = lastAttemptOf(call);
  return next(call).then((answer) => {
    const attempt = lastAttemptOf(call);
    // A guard that blocks a request answers it with no attempt.
    if (!attempt || attempt === earlier) return answer;
    if (answer.kind === "whole") trace.annotate(attempt, () => content.ofAnswer(answer.body.value));
    if (answer.kind !== "stream") return answer;
    const streamed = new StreamedMessage(content.maxLength);
    call.exchange.onEnd.push(() =>
      trace.annotate(attempt, () => content.ofAnswer(streamed.message)),
    );
    return onEachBatch(answer, (batch) => trace.annotate(attempt, () => void streamed.take(batch)));
  });
};

/** The attempt whose answer a call for a message has just been given. */
function lastAttemptOf({ counting, exchange }: Call): Attempt | undefined {
  if (counting) return undefined;
  return exchange.record.attempts.findLast(({ purpose }) => purpose === "message");
}

function onEachBatch(answer: Answer, see: (batch: Batch) => void): Answer {
  if (answer.kind !== "stream") return answer;
  const body = mapEach(answer.body, (batch) => {
    see(batch);
    return batch;
  });
  return { ...answer, body };
}
