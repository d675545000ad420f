import { CALLER_LEFT } from "@zerolayer/console";
import type { Failure } from "@zerolayer/schema/console";
import type { ErrorCode } from "@zerolayer/schema/error-codes";
import { errorCodes } from "@zerolayer/schema/error-table";
import { LEFT_STATUS } from "../../core/record.ts";

/** A failure by its code alone. The error's own message is not used, since it may quote the prompt. */
export function failureOf(code: string | null | undefined): Failure | undefined {
  if (!code) return undefined;
  if (code === CALLER_LEFT.code) return CALLER_LEFT;
  const message = errorCodes[code as ErrorCode]?.cause ?? "The request failed.";
  return { code, message, by: code.startsWith("upstream_") ? "upstream" : "gateway" };
}

/** The status that the caller got. A record has 0 before there is one. */
export function shownStatus(status: number): number | undefined {
  return status === 0 || status === LEFT_STATUS ? undefined : status;
}
