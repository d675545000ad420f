import { randomId, ZerolayerError } from "@zerolayer/wire";
import {
  apiKeyOf,
  errorResponse,
  type Handler,
  type HttpRequest,
  type HttpResponse,
} from "@zerolayer/wire/http";
import { decompress } from "@zerolayer/wire/node";
import { splitBetaHeader } from "@zerolayer/wire/protocol";
import { addLimitHeaders } from "../faults/rate-limits.ts";
import type { Journal } from "../journal/journal.ts";
import { toPlatformResponse } from "../platforms/response.ts";
import { platformKeyOf, platformRouteOf } from "../platforms/routes.ts";
import { createStorage } from "../storage/storage.ts";
import type { World } from "../world.ts";
import { type ApiCall, missingKey, noteRefusal } from "./call.ts";
import { admit, createSimulator } from "./simulator.ts";
import { isUpload, withStart } from "./upload.ts";

/** A handler. `run` is another object after each reset of the whole mock, to key state by. */
export type Source = (request: HttpRequest, run: object) => ReturnType<Handler>;

export interface ApiOptions {
  /** The day that decides which models are retired. By default the model table's own. */
  asOf?: string;
  /** Lets thinking that was saved from the real API pass, though the mock cannot check it. */
  trustSignatures?: boolean;
  /** Answers in place of the simulator. Requests are still checked for the journal, but not refused. */
  source?: Source;
}

/** The API's routes: each request goes into the journal, and every error becomes an answer. */
export function serveApi(
  world: World,
  journal: Journal,
  { asOf, trustSignatures, source }: ApiOptions,
  scheme: string,
): Handler {
  const simulate = createSimulator(scheme);
  const storage = createStorage();

  const serve: Handler = async (sent) => {
    const { headers } = sent;
    const platformRoute = platformRouteOf(sent);
    const key = apiKeyOf(sent) ?? platformKeyOf(sent);
    const inflated = headers["content-encoding"] ? await inflate(sent) : sent;
    const request = inflated instanceof Error ? sent : inflated;
    const exchange = journal.open(request, key);
    const caller = world.caller(key ?? "");
    const checking: ApiCall["checking"] = {
      apiVersion: headers["anthropic-version"],
      betas: splitBetaHeader(headers["anthropic-beta"]),
      asOf,
      platform: "anthropic",
      strict: caller.setting("strict"),
    };
    const call: ApiCall = {
      request,
      platformRoute,
      caller,
      storage,
      checking,
      trustSignatures,
      notes: exchange,
    };

    let response: HttpResponse;
    try {
      if (source) diagnose(call);
      else if (key === undefined) throw missingKey();
      else if (inflated instanceof Error) throw inflated;
      const answered = source ? source(sent, world.shared) : simulate(call);
      response = answered instanceof Promise ? await answered : answered;
      response.headers["request-id"] ??= randomId("req");
    } catch (error) {
      if (error instanceof ZerolayerError) noteRefusal(call, error);
      else if (!sent.signal.aborted) console.error(error);
      response = errorResponse(error);
      if (sent.signal.aborted) {
        journal.abandon(exchange);
        return response;
      }
    }
    addLimitHeaders(caller, response.headers);
    // The journal keeps the API's form of the answer, which people and matchers can read.
    const noted = journal.close(exchange, response, sent);
    return platformRoute && !source ? toPlatformResponse(platformRoute, noted) : noted;
  };

  const handler: Handler = (sent) =>
    sent.unread ? withStart(sent, sent.unread, serve) : serve(sent);
  // A source, such as a recorder, takes whole bodies.
  if (!source) handler.leavesUnread = isUpload;
  return handler;
}

/** Gives back its error, so that the request still reaches the journal. */
async function inflate(request: HttpRequest): Promise<HttpRequest | Error> {
  const { method, url, headers, signal } = request;
  try {
    return { method, url, headers, signal, body: await decompress(request) };
  } catch (error) {
    return error as Error;
  }
}

function diagnose(call: ApiCall): void {
  try {
    admit(call);
  } catch (error) {
    if (!(error instanceof ZerolayerError)) throw error;
  }
}
