// Finds a proxy that buffers streams. On request, the gateway marks each chunk with the time at
// which it left. The two machines' clocks differ, so the check looks only at how much the chunks'
// delays vary. It passes if they vary by at most a quarter of the stream's length, fails from half,
// and is undecided in between.

import { ZerolayerError } from "@zerolayer/wire";
import { isTimeout } from "../errors.ts";
import type { Target } from "../target.ts";
import { type Probe, plainly } from "./counts.ts";
import { type Finding, fail, pass, undecided } from "./finding.ts";

/** Enough for a fast model to write for longer than `MIN_SPAN_MS`. */
export const STREAM_TOKENS = 96;
/** Over less time than this, a network's own jitter would decide. */
const MIN_SPAN_MS = 200;

const STOP_BUFFERING =
  "In nginx, set `proxy_buffering off;`, and leave text/event-stream out of `gzip_types`.";

/** When a chunk left the gateway and when it came, in milliseconds on two different clocks. */
interface Passage {
  sent: number;
  came: number;
}

export async function checkStreaming(probe: Probe): Promise<Finding> {
  const { target, request } = probe;
  const passages: Passage[] = [];
  const client = target.client({
    envelope: plainly(probe),
    fetch: timed(target.fetch, passages),
    headers: { "x-stream-timing": "1" },
    signal: AbortSignal.timeout(target.timeout),
  });
  try {
    await client.messages.stream({ ...request, max_tokens: STREAM_TOKENS }).finalMessage();
  } catch (error) {
    if (!(error instanceof ZerolayerError)) throw error;
    if (isTimeout(error)) {
      return undecided(`The stream did not end in ${target.timeout / 1000} s. Raise --timeout.`);
    }
    // The gateway ends every stream with `message_stop` or an error, so something in between cut
    // this one.
    if (!["incomplete_stream", "connection_failed"].includes(error.code)) throw error;
    return fail(
      "The stream was cut between the gateway and here.",
      "In nginx, set `proxy_read_timeout 600s;`. Raise any load balancer's idle timeout too.",
    );
  }
  return judge(passages);
}

/** A stream that flows delays each chunk alike. One that is buffered delays its first ones most. */
function judge(passages: Passage[]): Finding {
  if (passages.length === 0) {
    return undecided(
      "The stream does not say when the gateway sent it. A proxy drops the X-Stream-Timing header, or SSE comments.",
    );
  }
  const span = rangeOf(passages.map(({ sent }) => sent));
  if (span < MIN_SPAN_MS) {
    return undecided(
      `The upstream answered all at once (in ${span} ms), which looks the same with and without buffering. Use a slower --model, or give the mock a pace.`,
    );
  }
  const held = rangeOf(passages.map(({ sent, came }) => came - sent));
  const detail = `The gateway sent events over ${span} ms, and they were held back by up to ${held} ms.`;
  if (held <= span / 4) return pass(detail);
  if (held >= span / 2) return fail(`A proxy buffers streams. ${detail}`, STOP_BUFFERING);
  return undecided(`${detail} That may be a small buffer or an uneven network. Run it again.`);
}

function rangeOf(values: number[]): number {
  return Math.round(Math.max(...values) - Math.min(...values));
}

/** Notes the gateway's timing comments, which the client skips. */
function timed(fetch: Target["fetch"], passages: Passage[]): Target["fetch"] {
  return async (url, init) => {
    const response = await fetch(url, init);
    if (!response.ok || !response.body) return response;
    let unfinished = "";
    const tap = new TransformStream<Uint8Array, Uint8Array>({
      transform(chunk, stream) {
        const came = performance.now();
        const lines = (unfinished + Buffer.from(chunk).toString("latin1")).split("\n");
        unfinished = lines.pop() ?? "";
        for (const line of lines) {
          const sent = /^: sent (\d+)\r?$/.exec(line)?.[1];
          if (sent) passages.push({ sent: Number(sent), came });
        }
        stream.enqueue(chunk);
      },
    });
    return new Response(response.body.pipeThrough(tap), response);
  };
}
