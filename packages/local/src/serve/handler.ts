import { type ModelInfo, messagesRoutes } from "@zerolayer/schema";
import type { MessageCreateParams, MessageStreamEvent } from "@zerolayer/schema/beta";
import { check, refusalOf } from "@zerolayer/validate";
import { ZerolayerError } from "@zerolayer/wire";
import {
  createRouter,
  errorResponse,
  type Handler,
  type HttpRequest,
  type HttpResponse,
  jsonResponse,
} from "@zerolayer/wire/http";
import { decodeText, isObject, parseJson } from "@zerolayer/wire/json";
import { measureContextOf, weightsOf } from "@zerolayer/wire/measure";
import { decompress } from "@zerolayer/wire/node";
import { parseBetas } from "@zerolayer/wire/protocol";
import { eventsToMessage, formatEvent } from "@zerolayer/wire/stream";
import type { Engine } from "../engine/engine.ts";
import { only, type Thread } from "../thread/start.ts";
import { jobOf, turnsOf } from "./conversation.ts";
import { eventsOf } from "./events.ts";

const route = createRouter(messagesRoutes);

/** The Messages API over an engine. Whatever model a request names, `model` answers, and says so. */
export function createHandler(engine: Thread<Engine>, model: string): Handler {
  async function createMessage(request: HttpRequest): Promise<HttpResponse> {
    const { signal } = request;
    const { probe } = measureContextOf(request);
    const body = await read(request, "createMessage");
    const job = engine.call("reply", jobOf(body, probe), signal);
    const events = eventsOf(job, model, probe) as AsyncGenerator<MessageStreamEvent>;
    if (body.stream) {
      // A refusal is thrown before the first event, and must become an HTTP error status.
      const frames = framesOf((await events.next()).value, events);
      return { status: 200, headers: { "content-type": "text/event-stream" }, body: frames };
    }
    const all: MessageStreamEvent[] = [];
    for await (const event of events) all.push(event);
    return { ...jsonResponse(eventsToMessage(all)), context: { weights: weightsOf(all) } };
  }

  async function answer(request: HttpRequest): Promise<HttpResponse> {
    switch (route(request.method, request.url)?.id) {
      case "createMessage":
        return createMessage(request);
      case "countTokens": {
        const { probe } = measureContextOf(request);
        const turns = turnsOf(await read(request, "countTokens"), probe);
        const { inputTokens, compiled } = await only(engine.call("count", turns));
        if (compiled) probe?.onCompiled?.(compiled);
        return jsonResponse({ input_tokens: inputTokens });
      }
      case "listModels": {
        const page = { first_id: model, last_id: model, has_more: false };
        return jsonResponse({ data: [infoOf(model)], ...page });
      }
      case "getModel":
        return jsonResponse(infoOf(model));
      default: {
        const message = "The local engine serves only messages, token counts and models.";
        throw new ZerolayerError("route_not_found", message, { status: 404 });
      }
    }
  }

  return (request) =>
    answer(request).catch((error) => {
      if (error instanceof ZerolayerError) return errorResponse(error);
      throw error;
    });
}

async function read(
  request: HttpRequest,
  route: "createMessage" | "countTokens",
): Promise<MessageCreateParams> {
  const body = parseJson(decodeText(await decompress(request)));
  // The limits of the Claude model that a request names are not those of the model that answers.
  const judged = isObject(body) && body.model ? { ...body, model: "local" } : body;
  const apiVersion = request.headers["anthropic-version"];
  const betas = parseBetas(request.headers["anthropic-beta"]);
  const refusal = refusalOf(check(judged, { route, apiVersion, betas, platform: "anthropic" }));
  if (refusal) throw refusal;
  return body as MessageCreateParams;
}

async function* framesOf(
  first: MessageStreamEvent,
  rest: AsyncGenerator<MessageStreamEvent>,
): AsyncGenerator<string> {
  try {
    yield formatEvent(first);
    for await (const event of rest) yield formatEvent(event);
  } catch (error) {
    if (!(error instanceof ZerolayerError)) throw error;
    const event = { type: "error", error: error.toObject() };
    yield formatEvent(event);
  } finally {
    await rest.return(undefined);
  }
}

function infoOf(id: string): ModelInfo {
  return {
    type: "model",
    id,
    display_name: id,
    line: null,
    // As in Anthropic's API, the epoch stands for a date that is not known.
    created_at: "1970-01-01T00:00:00Z",
    lifecycle: "active",
    deprecated_at: null,
    retires_at: null,
    max_input_tokens: null,
    max_tokens: null,
    capabilities: null,
  };
}
