import { contextRoutes, messagesRoutes, type Route } from "@zerolayer/schema";
import {
  createRouter,
  type Handler,
  type HttpRequest,
  type HttpResponse,
  jsonResponse,
} from "@zerolayer/wire/http";
import { badRequest } from "../errors.ts";
import type { Exchange, Report } from "../exchange.ts";
import { loadGuards } from "../guards/step.ts";
import { type Authenticate, requireScope } from "../keys/caller.ts";
import { refuseSharedHeaders } from "../keys/grants.ts";
import { type Store, storeUnavailable } from "../limits/store.ts";
import type { Metrics } from "../observe/metrics.ts";
import type { Step } from "../pipeline.ts";
import { checkSignature } from "../request/signature.ts";
import type { Settings } from "../settings.ts";
import type { Toolbox } from "../tools/toolbox.ts";
import { pointResultsAt, refuseProfilesInBatch } from "./batches.ts";
import { getCaller } from "./caller.ts";
import { forward, isPlainModelId, refuseOtherRoutes } from "./forward.ts";
import { messageRoute } from "./messages.ts";
import { getProfile, listProfiles } from "./profiles.ts";

export interface Parts {
  upstream: Handler;
  store: Store;
  toolbox: Toolbox;
  metrics: Metrics;
  /** The steps that measure what profiles do. */
  measures: Step[];
  authenticate: Authenticate;
  /** As they are now. */
  settings(): Settings;
  /** Where this caller reaches the gateway. */
  baseUrl(request: HttpRequest): string;
}

const get = (name: string, path: string): Route => ({ name, method: "GET", path, framing: "json" });

/** Only the exact spelling of a path matches, and any other is a route that we do not know. */
const match = createRouter({
  ...messagesRoutes,
  ...contextRoutes,
  health: get("health", "/healthz"),
  readiness: get("readiness", "/readyz"),
  metrics: get("metrics", "/metrics"),
});

export type Dispatch = (request: HttpRequest, report: Report) => Promise<HttpResponse>;

export function createDispatch(parts: Parts): Dispatch {
  const { upstream, store, metrics } = parts;
  const serveMessage = messageRoute(upstream, store, parts.toolbox, parts.measures);

  return async (request, report) => {
    if (!request.url.startsWith("/")) {
      throw badRequest("invalid_path", "The gateway is no HTTP proxy. Use it as the base URL.");
    }
    const { id, route, params = {} } = match(request.method, request.url) ?? {};
    report.route = route?.name ?? (request.url.startsWith("/_zerolayer/") ? "control" : "other");
    if (id === "readiness" && !store.ready) throw storeUnavailable("its store does not answer");
    if (id === "health" || id === "readiness") return jsonResponse({ status: "ok" });

    const caller = parts.authenticate(request);
    report.caller = caller;
    const exchange: Exchange = { request, caller, settings: parts.settings(), report };
    refuseSharedHeaders(request, caller);

    if (id === "createMessage" || id === "countTokens") {
      requireScope(caller, id === "createMessage" ? "messages.write" : "messages.read");
      return serveMessage(exchange, id === "countTokens");
    }
    if (id === "checkSafety") {
      requireScope(caller, "messages.read");
      return (await loadGuards()).checkSafety(exchange, store);
    }
    if (caller.key?.require_signature) await checkSignature(exchange);
    if (id === "getCaller") return getCaller(caller);
    if (id === "metrics") {
      requireScope(caller, "metrics.read");
      return metrics.scrape();
    }
    if (id === "listProfiles" || id === "getProfile") {
      requireScope(caller, "messages.read");
      if (id === "listProfiles") return listProfiles(exchange, params);
      return getProfile(exchange, String(params.name));
    }
    if (id === "listModels" || (id === "getModel" && isPlainModelId(params.model_id))) {
      requireScope(caller, "messages.read");
      return forward(exchange, upstream, store);
    }

    refuseOtherRoutes(exchange);
    if (id === "createBatch") await refuseProfilesInBatch(request);
    const response = await forward(exchange, upstream, store);
    const hasBatches = route?.name.startsWith("messages.batches.") && route.framing === "json";
    return hasBatches ? pointResultsAt(parts.baseUrl(request), response) : response;
  };
}
