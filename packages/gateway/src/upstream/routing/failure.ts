import { ZerolayerError } from "@zerolayer/wire";
import type { HttpResponse } from "@zerolayer/wire/http";
import type { Attempt } from "../../core/record.ts";

/** The answer to a message or to any other request. An error's body is a buffer. */
export type AnyAnswer = Pick<HttpResponse, "status" | "headers"> & { readonly body: unknown };

/** A failed attempt that another upstream, or a later try, might not meet. */
export type Failure =
  /** No connection opened, so nothing was sent. */
  | "unreachable"
  /** The gateway's key was refused, or has no credit. */
  | "dead_key"
  /** The upstream did not take the request on, as with a 429 or a 529. */
  | "declined"
  /** The upstream may have done the work, or part of it. */
  | "unknown"
  /** The same, and it may still be working. */
  | "timed_out";

const DECLINED = [408, 429, 503, 529];
/** A spent balance or spend limit comes as a 400. */
const NO_CREDIT =
  /"(Your credit balance is too low|You have reached your specified (workspace )?API usage limits|enforced_spend_limit_reached)/;

/** Classifies an upstream's answer. Returns undefined if it is good, or is the caller's fault. */
export function failureOfAnswer(
  answer: AnyAnswer,
  { purpose, outcome }: Attempt,
  holdsKey: boolean,
): Failure | undefined {
  const { status, headers, body } = answer;
  if (purpose !== "forward" && isNotTheApi(answer)) return status === 200 ? "unknown" : "declined";
  if (status < 400) return undefined;
  // An error event that follows `message_start` comes after work has begun.
  if (DECLINED.includes(status)) return outcome === "broken" ? "unknown" : "declined";
  if (status === 504 && headers["x-should-retry"] === "false") return "timed_out";
  if (status >= 500) return "unknown";
  if (!holdsKey) return undefined;
  if (status === 402 || (status === 400 && NO_CREDIT.test(`${body}`))) return "dead_key";
  // This key may not use the model or the feature, and another may.
  return status === 403 ? "declined" : undefined;
}

/**
 * Classifies an attempt that threw. Returns undefined if the caller left, or the fault is the
 * gateway's.
 */
export function failureOfError(error: unknown, attempt: Attempt): Failure | undefined {
  if (!(error instanceof ZerolayerError) || attempt.outcome === "abandoned") return undefined;
  // A field that was parsed only now can show the request to be malformed.
  if ((error.status ?? 500) < 500 || error.code === "database_unavailable") return undefined;
  if (error.code === "upstream_key_refused") return "dead_key";
  if (attempt.outcome === "unreachable") return "unreachable";
  return error.code === "upstream_timeout" ? "timed_out" : "unknown";
}

/**
 * Whether a caller could provoke this failure from a healthy upstream. For example, a 400 quotes
 * the request, so a caller can make it read like a spent balance.
 */
export function mayBeCallersDoing({ status }: AnyAnswer): boolean {
  return status === 400 || status === 403 || status === 500;
}

/** The wait that an answer asks for, if it is above zero and within the cap. */
export function retryAfterMs(headers: AnyAnswer["headers"], capMs: number): number | undefined {
  const { "retry-after-ms": ms, "retry-after": secondsOrDate } = headers;
  const wait =
    Number(ms) || Number(secondsOrDate) * 1000 || Date.parse(`${secondsOrDate}`) - Date.now();
  return wait > 0 && wait <= capMs ? wait : undefined;
}

/** A redirect, an empty answer or a web page, as from a wrong address or a proxy's login. */
function isNotTheApi({ status, headers, body }: AnyAnswer): boolean {
  if (!(body instanceof Uint8Array)) return false;
  if (status >= 300 && status < 400) return true;
  const isPage = `${headers["content-type"]}`.startsWith("text/html");
  return status === 200 ? isPage || body.length === 0 : isPage && status >= 404 && status <= 407;
}
