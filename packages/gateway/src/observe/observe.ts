import { randomId, ZerolayerError } from "@zerolayer/wire";
import { errorResponse, type Handler, type HttpResponse, isWhole } from "@zerolayer/wire/http";
import { whenDone } from "../bytes.ts";
import type { Report } from "../exchange.ts";
import type { Dispatch } from "../routes/dispatch.ts";
import type { Log, LogEntry } from "./log.ts";
import type { Metrics } from "./metrics.ts";

/** No answer is sent with it. It is what nginx logs for a caller who left. */
const CALLER_LEFT = 499;
/** Routes that are polled. Only their failures are recorded. */
const PROBES = ["health", "readiness", "metrics", "control"];

/** Makes a handler in which every request ends exactly once: settled, measured and logged. */
export function observe(dispatch: Dispatch, metrics: Metrics, log: Log): Handler {
  return async (request) => {
    const started = performance.now();
    const report: Report = { route: "other", meters: [], toolCalls: [], headers: {}, onEnd: [] };
    const codeOf = (error: unknown): string => {
      if (request.signal.aborted) return "caller_left";
      if (error instanceof ZerolayerError) return error.code;
      log({ level: "error", event: "internal_error", stack: (error as Error)?.stack });
      return "internal_error";
    };

    metrics.open++;
    let response: HttpResponse;
    try {
      response = await dispatch(request, report);
      if (response.status >= 400) report.error = "upstream_error";
    } catch (error) {
      report.error = codeOf(error);
      response = errorResponse(error);
    }
    const { body } = response;
    const status = report.error === "caller_left" ? CALLER_LEFT : response.status;
    const headers = Object.assign({}, response.headers, report.headers);
    // The upstream's id is kept, so that one id finds a request in its records and in ours.
    headers["request-id"] ??= randomId("req");

    const end = (): void => {
      metrics.open--;
      report.settle?.();
      for (const hook of report.onEnd) hook();
      if (status === 200 && PROBES.includes(report.route)) return;
      const ended = performance.now();
      metrics.record(report, status, started, ended);
      log(entryOf(report, status, headers["request-id"], ended - started));
    };
    if (isWhole(body)) {
      end();
      return { status, headers, body };
    }
    const chunks = whenDone(body, (outcome) => {
      if (outcome === "left") report.error ??= "caller_left";
      else if (outcome !== "ended") report.error = codeOf(outcome.error);
      end();
    });
    return { status, headers, body: chunks };
  };
}

/** A path or a model's name could hold anything, a key included, so neither is logged. */
function entryOf(report: Report, status: number, requestId: unknown, ms: number): LogEntry {
  const { route, caller, profile, error, meters } = report;
  const output = meters.reduce((sum, { tokens }) => sum + tokens.output, 0);
  const total = meters.reduce((sum, meter) => sum + meter.total, 0);
  return {
    level: status >= 500 ? "error" : "info",
    event: "request",
    request_id: requestId,
    route,
    status,
    error,
    duration_ms: Math.round(ms),
    key: caller?.key?.id,
    account: caller?.key?.account,
    profile: profile?.id,
    input_tokens: total > 0 ? total - output : undefined,
    output_tokens: total > 0 ? output : undefined,
  };
}
