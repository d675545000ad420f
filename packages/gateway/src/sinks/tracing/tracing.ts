import { setImmediate as nextTurn } from "node:timers/promises";
import type { RequestHead } from "@zerolayer/wire/http";
import type { Env } from "../../config/config.ts";
import type { Progress } from "../../core/exchange.ts";
import type { Log } from "../../core/log.ts";
import type { Feature, Send } from "../../core/pipeline.ts";
import { isQuietPoll, type Sink } from "../../core/record.ts";
import type { FindUpstream } from "./attributes.ts";
import type { Protocol } from "./open.ts";
import { openProvider } from "./provider.ts";
import { RequestTrace, traceOf } from "./request-trace.ts";
import { watchAnswers, watchGuards } from "./steps.ts";

type Serve<Request, Response> = (request: Request, progress: Progress) => Response;

/** The three `watch` functions each wrap a part of the gateway, and change nothing that it does. */
export interface Tracing {
  /** Gives each request's record a trace. */
  watchRequests<Request extends RequestHead, Response>(
    dispatch: Serve<Request, Response>,
  ): Serve<Request, Response>;
  watchGuards(guards: Feature): Feature;
  watchAnswers(send: Send): Send;
  /** Fills in a request's spans from its record, and ends them. */
  readonly sink: Sink;
  /** Sends the spans that are waiting. */
  close(): Promise<void>;
}

interface Options {
  env: Env;
  protocol: Protocol;
  findUpstream: FindUpstream;
  log: Log;
}

export async function startTracing(options: Options): Promise<Tracing> {
  const { env, protocol, findUpstream, log } = options;
  const provider = await openProvider(env, protocol, log);
  return {
    watchRequests: (dispatch) => (request, progress) => {
      progress.record.trace = new RequestTrace(provider, findUpstream, request, progress.record);
      return dispatch(request, progress);
    },
    watchGuards,
    watchAnswers,
    sink(record) {
      // A span that is never ended is never sent.
      if (!isQuietPoll(record)) traceOf(record)?.end();
    },
    async close() {
      // The requests that a drain has cut end just after their sockets have closed.
      await nextTurn();
      await provider.close();
    },
  };
}
