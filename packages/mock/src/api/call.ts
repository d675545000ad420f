import { apiVersions } from "@zerolayer/schema";
import type { MockRule } from "@zerolayer/schema/error-codes";
import { type CheckOptions, type Diagnostic, refusalOf } from "@zerolayer/validate";
import { ZerolayerError } from "@zerolayer/wire";
import type { HttpRequest } from "@zerolayer/wire/http";
import { CONTEXT_VERSION } from "@zerolayer/wire/protocol";
import type { Exchange } from "../journal/journal.ts";
import type { PlatformRoute } from "../platforms/routes.ts";
import type { Storage } from "../storage/storage.ts";
import type { Caller } from "../world.ts";
import { HOW_TO_ADD_GATEWAY } from "./gateway-only.ts";

/** A request to the API, with who sent it and where its findings go. */
export interface ApiCall {
  request: HttpRequest;
  /** Present if it came to the route of a cloud platform. */
  platformRoute?: PlatformRoute;
  caller: Caller;
  storage: Storage;
  checking: CheckOptions & { betas: readonly string[] };
  trustSignatures: boolean | undefined;
  notes: Pick<Exchange, "id" | "diagnostics" | "rule">;
  /** It is one request of a batch. */
  batched?: boolean;
}

/** An error that correct code meets too: a scripted fault, a rate limit, an expired thread. */
export class ExpectedError extends ZerolayerError {}

/** Keeps a refusal for the end of the test, since the code under test may swallow it. */
export function noteRefusal({ caller, notes }: ApiCall, error: ZerolayerError): void {
  if (error instanceof ExpectedError) return;
  const refusal = { id: notes.id, code: error.code, message: error.message };
  caller.noteRefusal(refusal);
  caller.shared.noteRefusal(refusal);
}

export function missingKey(): ZerolayerError {
  const message =
    "x-api-key header is required. The mock takes any key, there or as `Authorization: Bearer`.";
  return new ZerolayerError("missing_api_key", message, { status: 401 });
}

export function requireVersion(version: string | undefined): void {
  if ((apiVersions as readonly unknown[]).includes(version)) return;
  const problem = version ? `"${version}" is not a valid version` : "header is required";
  const hint =
    version === CONTEXT_VERSION ? ` That one is the gateway's. ${HOW_TO_ADD_GATEWAY}` : "";
  const message = `anthropic-version: ${problem}. Send one of ${apiVersions.join(", ")}.${hint}`;
  throw new ZerolayerError("invalid_api_version", message, { status: 400 });
}

/** Notes findings in the journal, and refuses the request if any is an error. */
export function report(call: ApiCall, diagnostics: Diagnostic[]): void {
  if (diagnostics.length === 0) return;
  call.notes.diagnostics = call.notes.diagnostics.concat(diagnostics);
  const refusal = refusalOf({ valid: false, diagnostics });
  if (refusal) throw refusal;
}

/** A finding that only the issuer of the earlier answers can make. */
export function finding(
  rule: MockRule,
  location: Diagnostic["location"],
  message: string,
  hint: string,
): Diagnostic {
  return {
    rule,
    severity: "error",
    path: location.join("."),
    message,
    hint,
    status: 400,
    location,
  };
}
