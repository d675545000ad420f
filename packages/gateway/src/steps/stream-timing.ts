import type { Step } from "../pipeline.ts";
import { HEADER } from "../request/headers.ts";

/**
 * On request, says in SSE comments when each chunk left. Only with that can a caller tell a proxy
 * that holds a stream back from an upstream that answered all at once.
 */
export const streamTiming: Step = (call, next) => {
  if (call.exchange.request.headers[HEADER.timing] === undefined) return next(call);
  const started = performance.now();
  return next(call).then((answer) =>
    answer.kind === "stream" ? { ...answer, chunks: stamped(answer.chunks, started) } : answer,
  );
};

/** The comment goes first, since a reader may stop at `message_stop`. */
async function* stamped(chunks: AsyncIterable<Buffer>, started: number): AsyncIterable<Buffer> {
  for await (const chunk of chunks) {
    const comment = `: sent ${Math.round(performance.now() - started)}\n\n`;
    yield Buffer.concat([Buffer.from(comment), chunk]);
  }
}
