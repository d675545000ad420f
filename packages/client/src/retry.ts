import type { ZerolayerError } from "@zerolayer/wire/errors";

/** The longest wait that a timer can hold. */
export const MAX_TIMER_MS = 2 ** 31 - 1;

/**
 * The official SDKs' rule: lost connections, time-outs, 408, 409, 429 and 5xx, unless the server
 * says otherwise. `response` is the failed attempt's, if its headers came.
 */
export function isRetryable(
  { code, status, headers }: ZerolayerError,
  response: Response | undefined,
): boolean {
  // This holds even if the body then broke off, since the answer may have been paid for.
  if (response?.headers.get("x-should-retry") === "false") return false;
  if (status === undefined) return code === "connection_failed" || code === "timeout";
  return (
    headers["x-should-retry"] === "true" ||
    status === 408 ||
    status === 409 ||
    status === 429 ||
    status >= 500
  );
}

/**
 * Returns the milliseconds that the server asks for. Otherwise the wait starts at half a second and
 * doubles up to 8 seconds, and a random part of up to a quarter is taken off.
 */
export function retryDelay({ headers }: ZerolayerError, retriesSoFar: number): number {
  const after = headers["retry-after"] ?? "";
  const asked =
    Number(headers["retry-after-ms"]) ||
    (Number.isNaN(Number(after)) ? Date.parse(after) - Date.now() : Number(after) * 1000);
  if (asked > 0 && asked <= MAX_TIMER_MS) return asked;
  return Math.min(500 * 2 ** retriesSoFar, 8000) * (1 - Math.random() / 4);
}
