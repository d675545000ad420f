import { HEADER } from "../../core/headers.ts";
import { mapEach } from "../../core/mapped.ts";
import type { Step } from "../../core/pipeline.ts";

/**
 * On request, says in SSE comments when each chunk left. Only with that can a caller tell a proxy
 * that holds a stream back from an upstream that answered all at once.
 */
export const streamTiming: Step = (call, next) => {
  if (call.headers[HEADER.timing] === undefined) return next(call);
  const started = performance.now();
  const comment = (): Buffer =>
    Buffer.from(`: sent ${Math.round(performance.now() - started)}\n\n`);
  return next(call).then((answer) => {
    if (answer.kind !== "stream") return answer;
    // The comment goes first, since a reader may stop at `message_stop`.
    return { ...answer, body: mapEach(answer.body, (batch) => [comment(), ...batch]) };
  });
};
