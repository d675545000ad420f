import type { Handler, HttpResponse } from "@zerolayer/wire/http";
import { forbidden } from "../errors.ts";
import type { Exchange } from "../exchange.ts";
import { admit } from "../limits/limiter.ts";
import type { Store } from "../limits/store.ts";
import { asksForProfile, headersToPassOn, isContextVersion } from "../request/headers.ts";

/** Passes a request on with its body unread. */
export async function forward(
  exchange: Exchange,
  upstream: Handler,
  store: Store,
): Promise<HttpResponse> {
  const { method, url, body, signal } = exchange.request;
  // The embedded mock's pages poll, and are not traffic.
  if (exchange.report.route !== "control") await admit(exchange, store);
  const headers = headersToPassOn(exchange.request.headers);
  if (isContextVersion(headers)) headers["anthropic-version"] = exchange.settings.apiVersion;
  return upstream({ method, url, headers, body, signal });
}

/** Any other route is a way to a model, or to stored data, that no profile or key would see. */
export function refuseOtherRoutes({ caller, request }: Exchange): void {
  if (caller.key) throw routeNotAllowed("With a gateway key");
  if (asksForProfile(request.headers)) throw routeNotAllowed("Under a profile");
}

export function routeNotAllowed(condition: string): Error {
  const message = `${condition}, the gateway serves only /v1/messages, /v1/messages/count_tokens, /v1/models and its own routes.`;
  return forbidden("route_not_allowed", message);
}

/** An upstream may resolve `..` or `%2F` in a model's id, and so land on another route. */
export function isPlainModelId(id: unknown): boolean {
  return typeof id === "string" && /^\w[\w.:@/-]*$/.test(id) && !id.includes("..");
}
