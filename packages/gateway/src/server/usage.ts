import { contextRoutes } from "@zerolayer/schema";
import type { UsageParams } from "@zerolayer/schema/context";
import { type HttpResponse, jsonResponse, pathOf } from "@zerolayer/wire/http";
import { badRequest, forbidden } from "../core/errors.ts";
import type { Exchange } from "../core/exchange.ts";
import { NEEDS_DATABASE } from "../database/open.ts";
import type { Ledger } from "../sinks/ledger/ledger.ts";

/**
 * Serves `GET /v1/usage`. Only a key with `admin.read` sees other accounts. With no key file nobody
 * has that scope, and each upstream key is an account of its own.
 */
export async function getUsage(
  { caller, request }: Exchange,
  params: UsageParams,
  ledger: Ledger | undefined,
): Promise<HttpResponse> {
  if (!ledger) throw forbidden("database_required", NEEDS_DATABASE);
  // A filter that was passed over would give a wrong figure with no sign of it.
  const names = [...new URLSearchParams(request.url.slice(pathOf(request.url).length)).keys()];
  const wrong = names.find((name, at) => !Object.hasOwn(params, name) || names.indexOf(name) < at);
  if (wrong !== undefined) {
    const known = Object.keys(contextRoutes.getUsage.query).join(", ");
    const message = `${wrong.slice(0, 64)}: The parameters are ${known}, each at most once.`;
    throw badRequest("invalid_report", message);
  }
  const isAdmin = caller.key?.scopes.includes("admin.read");
  const account = params.account ?? (isAdmin ? undefined : caller.account);
  if (!isAdmin && account !== caller.account) {
    const message = "Another account's usage needs the scope admin.read. Use a key that has it.";
    throw forbidden("missing_scope", message);
  }
  const response = jsonResponse(await ledger.report({ ...params, account }, request.signal));
  return { ...response, headers: { ...response.headers, "cache-control": "no-store" } };
}
