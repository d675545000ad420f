import { messagesRoutes } from "@zerolayer/schema";
import type { MessageCreateParams, Operations } from "@zerolayer/schema/beta";
import { check } from "@zerolayer/validate";
import { ZerolayerError } from "@zerolayer/wire";
import { createRouter, type HttpResponse, jsonResponse, pathOf } from "@zerolayer/wire/http";
import { decodeText, parseJson } from "@zerolayer/wire/json";
import { CacheDiagnostics } from "../context/diagnostics.ts";
import { PromptCache } from "../model/cache.ts";
import { excusePause } from "../model/pause.ts";
import { countPrompt } from "../model/prompt.ts";
import { admitOnPlatform } from "../platforms/request.ts";
import { withoutFoundryPrefix } from "../platforms/routes.ts";
import { storageRoutes } from "../storage/routes.ts";
import { Batches } from "./batches.ts";
import { type ApiCall, report, requireVersion } from "./call.ts";
import { refuseGatewayFields, refuseGatewayHeaders } from "./gateway-only.ts";
import { createMessage } from "./messages.ts";
import { getModel, listModels } from "./models.ts";
import { isWithinRequest, runBatch } from "./run-batch.ts";
import { Threads } from "./threads.ts";

type RouteId = Exclude<keyof typeof messagesRoutes, "streamMessage">;

type Routes = {
  [Id in RouteId]: (
    params: Operations[Id]["params"],
    call: ApiCall,
  ) => HttpResponse | Promise<HttpResponse>;
};

const route = createRouter(messagesRoutes);

/** However deep a body of this many bytes is, it can be parsed first. The checker then refuses it. */
const CHEAP_TO_PARSE = 256 * 1024;

/** Reads a request as the API does, and refuses what it refuses before any model runs. */
export function admit(call: ApiCall): { id: RouteId; params: unknown } {
  const { platformRoute } = call;
  if (platformRoute) {
    refuseGatewayHeaders(call.request);
    return { id: platformRoute.id, params: admitOnPlatform(call, platformRoute) };
  }
  const { method, url, body } = call.request;
  const match = route(method, withoutFoundryPrefix(url));
  if (!match) throw notFound(method, pathOf(url));
  refuseGatewayHeaders(call.request);
  requireVersion(call.checking.apiVersion);
  const id = match.id as RouteId;
  // A form is checked by its route, which reads it as it arrives.
  if (match.route.form) return { id, params: match.params };
  const params =
    match.route.body && !match.route.path.includes("{")
      ? parseJson(decodeText(body), { depthChecked: body.length <= CHEAP_TO_PARSE })
      : match.params;
  refuseGatewayFields(params);
  const { diagnostics } = check(params, { route: id, ...call.checking });
  if (id !== "createBatch") report(call, excusePause(call.caller, params, diagnostics));
  else {
    call.notes.diagnostics = diagnostics.filter(isWithinRequest);
    report(
      call,
      diagnostics.filter((found) => !isWithinRequest(found)),
    );
  }
  return { id, params };
}

function notFound(method: string, path: string): ZerolayerError {
  const cure = /^(\/anthropic|\/model|(\/v1)?\/projects)\//.test(path)
    ? "On a cloud platform's paths, it serves messages and token counts, and on Foundry's also files and skills."
    : path.startsWith("/v1/v1/")
      ? "Take /v1 off the client's base URL, since the client adds it."
      : path.startsWith("/v1/")
        ? "It serves messages, token counts, batches, models, files and skills."
        : "Its routes start with /v1, which some clients need in their base URL.";
  const message = `The mock has no route ${method} ${path}. ${cure}`;
  return new ZerolayerError("route_not_found", message, { status: 404 });
}

/** Makes the function that answers calls to the API. It throws the errors that the API would send. */
export function createSimulator(
  scheme: string,
): (call: ApiCall) => HttpResponse | Promise<HttpResponse> {
  const stores = { cache: new PromptCache(), diagnostics: new CacheDiagnostics() };
  const threads = new Threads();
  const batches = new Batches();
  const origin = ({ request }: ApiCall): string =>
    `${scheme}://${request.headers.host ?? "localhost"}`;

  const routes: Routes = {
    createMessage: (params, call) => createMessage(params, call, stores, threads),
    ...storageRoutes,
    countTokens: (params, call) => jsonResponse(countPrompt(params as MessageCreateParams, call)),
    listModels: (params, { checking }) => jsonResponse(listModels(params, checking.asOf)),
    getModel: ({ model_id }, { checking }) => jsonResponse(getModel(model_id, checking.asOf)),
    createBatch: async (params, call) => {
      const outcomes = await runBatch(params, call, stores);
      return jsonResponse(batches.create(outcomes, call.caller, origin(call)));
    },
    listBatches: (params, call) => jsonResponse(batches.list(params, call.caller, origin(call))),
    getBatch: ({ message_batch_id: id }, call) =>
      jsonResponse(batches.get(id, call.caller, origin(call))),
    cancelBatch: ({ message_batch_id: id }, call) =>
      jsonResponse(batches.cancel(id, call.caller, origin(call))),
    deleteBatch: ({ message_batch_id: id }, { caller }) => jsonResponse(batches.delete(id, caller)),
    getBatchResults: ({ message_batch_id: id }, { caller }) => ({
      status: 200,
      headers: { "content-type": "application/x-jsonl" },
      body: batches.results(id, caller),
    }),
  };

  return (call) => {
    const { id, params } = admit(call);
    return routes[id](params as never, call);
  };
}
