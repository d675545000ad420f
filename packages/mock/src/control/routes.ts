import type { ConsoleSource } from "@zerolayer/console";
import { consoleRoutes, mockRoutes } from "@zerolayer/schema";
import type { Operations } from "@zerolayer/schema/mock";
import { paramShapes } from "@zerolayer/validate/shapes/mock";
import { ZerolayerError } from "@zerolayer/wire";
import {
  apiKeyOf,
  createRouter,
  errorResponse,
  type Handler,
  isConsolePage,
  pathOf,
  refuseForeign,
} from "@zerolayer/wire/http";
import { decodeText, parseJson, parseKeepingDigits } from "@zerolayer/wire/json";
import { decompress } from "@zerolayer/wire/node";
import { exactResponse } from "../exact-response.ts";
import type { Journal } from "../journal/journal.ts";
import { refuse, shapeProblems } from "../script/check.ts";
import type { Controls } from "./controls.ts";

export const CONTROL_PREFIX = "/_zerolayer";
export const CONSOLE_PREFIX = `${CONTROL_PREFIX}/console/`;

type Actions = {
  [Id in keyof Operations]: (
    controls: Controls,
    params: Operations[Id]["params"],
  ) => Promise<void> | void | Operations[Id]["answer"];
};

/** An action that returns nothing answers with the state that it leaves. */
const ACTIONS: Actions = {
  addScript: (controls, script) => controls.load(script),
  advanceClock: (controls, { seconds }) => controls.advance(seconds),
  getState: (controls) => controls.state(),
  reset: (controls) => controls.reset(),
  listCacheMisses: (controls) => ({ data: controls.cacheMisses() }),
  listRequests: (controls, { since, limit = 100 }) => {
    const entries = controls.requests(since, limit + 1);
    return { data: entries.slice(0, limit), has_more: entries.length > limit };
  },
};

const route = createRouter(mockRoutes);
const consoleRoute = createRouter(consoleRoutes);

export function serveControls(
  all: Controls,
  journal: Journal,
  allowedHosts: readonly string[] | undefined,
  isSimulated: boolean,
): Handler {
  let source: Partial<ConsoleSource> | undefined;
  return async (request) => {
    try {
      refuseForeign(request, allowedHosts);
      const forConsole = consoleRoute(request.method, request.url);
      if (forConsole || isConsolePage(request)) {
        const { consoleSource, servePage, serveRoute } = await import("./console.ts");
        if (!forConsole) return servePage(request);
        source ??= consoleSource(journal, isSimulated);
        return await serveRoute(source, forConsole.id, forConsole.params);
      }
      const match = route(request.method, request.url);
      if (!match) throw notFound(`${request.method} ${pathOf(request.url)}`);
      const hasBody = match.route.body && request.body.length > 0;
      const params = hasBody
        ? parseKeepingDigits(decodeText(await decompress(request)), parseJson)
        : match.params;
      // Before anything else, so that a path in place of a script never opens a file.
      refuse(shapeProblems<unknown>(params, paramShapes[match.id]), "invalid_control_request");

      const key = apiKeyOf(request);
      const controls = key === undefined ? all : all.forKey(key);
      return exactResponse(
        (await ACTIONS[match.id](controls, params as never)) ?? controls.state(),
      );
    } catch (error) {
      if (!(error instanceof ZerolayerError)) throw error;
      return errorResponse(error);
    }
  };
}

function notFound(asked: string): ZerolayerError {
  const routes = Object.values(mockRoutes).map(({ method, path }) => `${method} ${path}`);
  const message = `The mock has no control route ${asked}. It has ${routes.join(", ")}.`;
  return new ZerolayerError("route_not_found", message, { status: 404 });
}
