// A gateway in front of the mock. Callers reach the gateway, and the mock is its upstream, so scripts
// and the journal see what the model would. The mock imports no gateway: its user passes one in.

import { AsyncLocalStorage } from "node:async_hooks";
import { type ErrorResponse, messagesRoutes } from "@zerolayer/schema";
import {
  apiKeyOf,
  type Handler,
  type HttpRequest,
  type HttpResponse,
  isWhole,
  pathOf,
} from "@zerolayer/wire/http";
import type { Core } from "./control/controls.ts";
import { CONSOLE_PREFIX } from "./control/routes.ts";

export interface FrontGateway {
  handler: Handler;
  close(): Promise<void>;
}

/** Starts a gateway on this upstream. `testGateway` of `@zerolayer/gateway` makes such a function. */
export type StartGateway = (
  upstream: Handler,
  allowedHosts: readonly string[],
) => Promise<FrontGateway>;

interface Upstreams {
  /** The mock's API. */
  api: Handler;
  /** Answers the token counts that the gateway makes for itself, and that no test asked for. */
  counter: Handler;
}

/** A caller's request, while the gateway works on it. */
interface Visit {
  isCount: boolean;
  reachedMock: boolean;
}

const visits = new AsyncLocalStorage<Visit>();

/**
 * Starts the gateway. What it refuses counts as a refusal of the mock's, so it fails the test even
 * if the code under test swallows the error. Such a request is not in the journal.
 */
export async function behindGateway(
  start: StartGateway,
  { api, counter }: Upstreams,
  core: Core,
  allowedHosts: readonly string[],
): Promise<FrontGateway> {
  const gateway = await start((request) => {
    const visit = visits.getStore();
    // A caller's count reaches the mock once. Any further count is the gateway's own.
    const isCallers = visit?.isCount && !visit.reachedMock;
    if (isCount(request) && !isCallers) return counter(request);
    if (visit) visit.reachedMock = true;
    return api(request);
  }, allowedHosts);

  return {
    async handler(request) {
      if (request.url.startsWith(CONSOLE_PREFIX)) return gateway.handler(request);
      const visit = { isCount: isCount(request), reachedMock: false };
      const response = await visits.run(visit, gateway.handler, request);
      if (!visit.reachedMock) noteIfRefused(request, response, core);
      return response;
    },
    close: () => gateway.close(),
  };
}

function isCount({ url }: HttpRequest): boolean {
  return pathOf(url) === messagesRoutes.countTokens.path;
}

function noteIfRefused(
  request: HttpRequest,
  { status, body }: HttpResponse,
  { world, journal }: Core,
): void {
  // Correct code meets rate limits too, and a caller who has left was not refused.
  if (status < 400 || status === 429 || request.signal.aborted || !isWhole(body)) return;
  const { error }: ErrorResponse = JSON.parse(Buffer.from(body).toString());
  const code = String(error.details?.error_code ?? error.type);
  const refusal = { id: journal.takeId(), code, message: error.message };
  world.caller(apiKeyOf(request) ?? "").noteRefusal(refusal);
  world.shared.noteRefusal(refusal);
}
