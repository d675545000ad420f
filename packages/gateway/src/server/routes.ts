import type { ConsoleRoute } from "@zerolayer/console";
import { consoleRoutes, contextRoutes, messagesRoutes, type Route } from "@zerolayer/schema";
import type { KeyScope } from "@zerolayer/schema/gateway";
import { ZerolayerError } from "@zerolayer/wire";
import {
  createRouter,
  type HttpResponse,
  isConsolePage,
  jsonResponse,
  type RequestHead,
} from "@zerolayer/wire/http";
import { decodeText, parseJson } from "@zerolayer/wire/json";
import type { MemoryBudget } from "@zerolayer/wire/node";
import type { Selection } from "../core/call.ts";
import { requireScope } from "../core/caller.ts";
import { badRequest, forbidden } from "../core/errors.ts";
import { type Exchange, newExchange, type Settings } from "../core/exchange.ts";
import { andThen, type Send } from "../core/pipeline.ts";
import type { Store } from "../core/store.ts";
import { NEEDS_DATABASE } from "../database/open.ts";
import { refuseSharedHeaders } from "../features/access/grants.ts";
import { loadGuards } from "../features/guards/feature.ts";
import { admitRequest } from "../features/limits/admit.ts";
import { refuseProfileInHead } from "../features/profiles/misplaced.ts";
import { getProfile, listProfiles } from "../features/profiles/routes.ts";
import { selectionOf } from "../features/profiles/select.ts";
import type { Authenticate } from "../keys/authenticate.ts";
import { getCaller } from "../keys/describe.ts";
import { checkSignature } from "../keys/signature.ts";
import type { Ledger } from "../sinks/ledger/ledger.ts";
import type { Forwarded } from "../upstream/client.ts";
import { modelsOf } from "../upstream/endpoint.ts";
import type { Upstreams } from "../upstream/open.ts";
import type { Forwarder } from "../upstream/routing/forwarder.ts";
import { pointResultsAt } from "./batches.ts";
import type { Console } from "./console/wiring.ts";
import {
  isPlainModelId,
  isStoredRoute,
  isUpload,
  noOwners,
  type RouteHandler,
  refuseClosedRoute,
  refuseProfileInBody,
  type StoredRoute,
} from "./forward.ts";
import type { Dispatch } from "./lifecycle.ts";
import { openCall } from "./open-call.ts";
import { toResponse } from "./respond.ts";
import type { Rollouts } from "./rollouts.ts";
import type { Stored } from "./stored/open.ts";
import { getUsage } from "./usage.ts";

export interface Parts {
  authenticate: Authenticate;
  /** As they are now. */
  settings(): Settings;
  memory: MemoryBudget;
  store: Store;
  ledger: Ledger | undefined;
  rollouts: Rollouts;
  /** Undefined unless there is both a key file and a database. */
  stored: Stored | undefined;
  /** A message or a count, through all of its steps. */
  pipeline: Send;
  forwarder: Forwarder;
  upstreams: Pick<Upstreams, "endpoints">;
  /** Undefined if the config turns it off. */
  console: Console | undefined;
  hasKeys: boolean;
  scrape(): Promise<HttpResponse>;
  /** Where this caller reaches the gateway. */
  baseUrl(request: RequestHead): string;
}

const ROUTES = {
  ...messagesRoutes,
  ...contextRoutes,
  ...consoleRoutes,
  health: { name: "health", method: "GET", path: "/healthz", framing: "json" },
  readiness: { name: "readiness", method: "GET", path: "/readyz", framing: "json" },
  metrics: {
    name: "metrics",
    method: "GET",
    path: "/metrics",
    framing: "json",
    scope: "metrics.read",
  },
} as const satisfies Record<string, Route>;

type Routes = typeof ROUTES;
/** The routes that the schema opens to keys. The compiler asks for a handler for each. */
type OpenRoute = {
  [Id in keyof Routes]: Routes[Id] extends { scope: KeyScope | "any"; framing: "json" }
    ? Id
    : never;
}[keyof Routes];

/** Only the exact spelling of a path matches, and any other is a route that we do not know. */
const matchExactly = createRouter<keyof Routes>(ROUTES);

/** HEAD is served as GET is, on the routes that are not merely passed on. */
const match: typeof matchExactly = (method, url) => {
  if (method !== "HEAD") return matchExactly(method, url);
  const found = matchExactly("GET", url);
  const isServed = found?.route.scope || found?.id === "health" || found?.id === "readiness";
  return isServed && !isStoredRoute(found?.id) ? found : undefined;
};

/** Finds a request's route and caller, and reads its body only if that caller may use the route. */
export function createDispatch(parts: Parts): Dispatch {
  const { store, ledger, stored, forwarder, upstreams } = parts;

  const message =
    (counting: boolean): RouteHandler =>
    (exchange, body) =>
      Promise.resolve(andThen(openCall(exchange, counting, body, store), parts.pipeline)).then(
        toResponse,
      );
  /** For a route with no JSON body, whose signature covers the bytes alone. */
  const signed =
    (handler: RouteHandler): RouteHandler =>
    async (exchange, body, params) => {
      if (exchange.caller.key?.require_signature) await checkSignature(exchange, body.bytes);
      return handler(exchange, body, params);
    };
  const forward = async (exchange: Exchange, body: Forwarded["body"]): Promise<HttpResponse> => {
    // The pages of the embedded mock poll, and are not traffic.
    if (exchange.record.route !== "control") await admitRequest(exchange, store);
    return forwarder.forward(exchange, body);
  };
  const forwardChecked: RouteHandler = async (exchange, body) => {
    await refuseProfileInBody(exchange, body);
    return withOwnUrls(exchange, await forward(exchange, body.bytes));
  };
  const withOwnUrls = ({ record: { route }, request }: Exchange, response: HttpResponse) => {
    const hasBatches = route.startsWith("messages.batches.") && !route.endsWith(".results");
    return hasBatches ? pointResultsAt(parts.baseUrl(request), response) : response;
  };
  const serveStored =
    (handler: RouteHandler): RouteHandler =>
    async (exchange, body, params) =>
      withOwnUrls(exchange, await handler(exchange, body, params));

  const handlers: Record<Exclude<OpenRoute, StoredRoute | ConsoleRoute>, RouteHandler> = {
    createMessage: message(false),
    countTokens: message(true),
    async checkSafety(exchange, body) {
      const call = await openCall(exchange, false, body, store);
      const selection = selectionOf(call, true) as Selection;
      await admitRequest(exchange, store);
      return jsonResponse(await (await loadGuards()).checkSafety(call.body, selection));
    },
    getCaller: signed(({ caller }) =>
      getCaller(
        caller,
        upstreams.endpoints.map(({ name, settings }) => ({ name, models: modelsOf(settings) })),
      ),
    ),
    getUsage: signed((exchange, _, query) => getUsage(exchange, query, ledger)),
    async createFeedback(exchange, body) {
      if (!ledger) throw forbidden("database_required", NEEDS_DATABASE);
      const call = await openCall(exchange, false, body, store);
      await admitRequest(exchange, store);
      const { createFeedback } = await import("./feedback.ts");
      return jsonResponse(await createFeedback(call, ledger));
    },
    getRolloutStatus: signed(async ({ settings }) => {
      const response = jsonResponse(await parts.rollouts.report(settings));
      return { ...response, headers: { ...response.headers, "cache-control": "no-store" } };
    }),
    listProfiles: signed((exchange, _, query) => listProfiles(exchange, query)),
    getProfile: signed((exchange, _, { name }) => getProfile(exchange, String(name))),
    listModels: signed(forwardChecked),
    getModel: signed((exchange, body, params) => {
      if (!isPlainModelId(params.model_id)) refuseClosedRoute(exchange);
      return forwardChecked(exchange, body, params);
    }),
    metrics: signed(parts.scrape),
  };
  const openConsole = (): Console => {
    if (parts.console) return parts.console;
    const message = "The gateway's config turns the console off.";
    throw new ZerolayerError("route_not_found", message, { status: 404 });
  };
  const serveConsole = (id: ConsoleRoute): RouteHandler =>
    signed((_, { bytes }, query) =>
      openConsole().route(id, bytes.length > 0 ? parseJson(decodeText(bytes)) : query),
    );

  return (request, progress) => {
    const { method, url } = request;
    if (!url.startsWith("/")) {
      throw badRequest("invalid_path", "The gateway is no HTTP proxy. Use it as the base URL.");
    }
    const { id, route, params = {} } = match(method, url) ?? {};
    progress.record.route = url.startsWith("/_zerolayer") ? "control" : (route?.name ?? "other");
    parts.console?.watch(request, progress.record);
    if (id === "health") return jsonResponse({ status: "ok" });
    if (id === "readiness") {
      ledger?.check();
      return andThen(store.check(), () => jsonResponse({ status: "ok" }));
    }

    // The page holds no data, and must load before anyone can type a key into it.
    if (isConsolePage(request) && parts.hasKeys) return openConsole().page(request);

    const caller = parts.authenticate(request, progress.record);
    if (isConsolePage(request)) return openConsole().page(request);
    const exchange = newExchange(progress, request, caller, parts.settings());
    ledger?.begin(exchange);
    refuseSharedHeaders(exchange);
    refuseProfileInHead(request);
    // With no key file, files and batches are the caller's own at the upstream, and are passed on.
    const isStored = isStoredRoute(id);
    const scope = (isStored && !caller.key ? undefined : route?.scope) as
      | KeyScope
      | "any"
      | undefined;
    if (scope === undefined) refuseClosedRoute(exchange);
    else if (scope !== "any") requireScope(caller, scope);
    if (scope === undefined && isUpload(request)) return forward(exchange, request.stream());

    let handler = scope === undefined ? forwardChecked : handlers[id as keyof typeof handlers];
    if (id && id in consoleRoutes) handler = serveConsole(id as ConsoleRoute);
    if (isStored && caller.key) {
      if (!stored) throw noOwners();
      // A signature covers the whole body, so an upload that needs one is read first.
      const isStreamed = id === "uploadFile" && !caller.key.require_signature;
      if (isStreamed) return stored.upload(exchange, request.stream());
      handler = serveStored(stored.handlers[id]);
    }
    const lease = parts.memory.lease(caller.account);
    progress.onEnd.push(lease.release);
    return request.read(lease).then((bytes) => {
      progress.record.capture?.noteBody(bytes);
      return handler(exchange, { bytes, lease }, params);
    });
  };
}
