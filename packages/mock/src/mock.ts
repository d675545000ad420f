import { messagesRoutes } from "@zerolayer/schema";
import type { MessageCreateParams } from "@zerolayer/schema/beta";
import { check, refusalOf } from "@zerolayer/validate";
import {
  decodeText,
  formatEvent,
  messageToEvents,
  parseBetas,
  parseJson,
  randomId,
  ZerolayerError,
} from "@zerolayer/wire";
import { createRouter, errorResponse, type Handler, jsonResponse } from "@zerolayer/wire/http";
import { decompress, type ListenOptions, listen, type RunningServer } from "@zerolayer/wire/node";
import * as examples from "./gen/examples/beta.ts";

export interface MockOptions extends ListenOptions {
  reply?: string;
  asOf?: string;
}

const route = createRouter(messagesRoutes);

export function createMockHandler({ reply = "Hello.", asOf }: MockOptions = {}): Handler {
  return async (request) => {
    try {
      if (route(request.method, request.url)?.id !== "createMessage") {
        throw new ZerolayerError("route_not_found", "Not found", { status: 404 });
      }
      const body = parseJson(decodeText(await decompress(request)));
      const apiVersion = request.headers["anthropic-version"];
      const betas = parseBetas(request.headers["anthropic-beta"]);
      const refusal = refusalOf(check(body, { apiVersion, betas, asOf }));
      if (refusal) throw refusal;

      const { model, stream } = body as MessageCreateParams;
      const content = [examples.textBlock({ text: reply })];
      const message = examples.message({ id: randomId("msg"), model, content });
      if (!stream) return jsonResponse(message);
      const events = messageToEvents(message).map(formatEvent).join("");
      return { status: 200, headers: { "content-type": "text/event-stream" }, body: events };
    } catch (error) {
      return errorResponse(error);
    }
  };
}

export function createMock(options: MockOptions = {}): Promise<RunningServer> {
  return listen(createMockHandler(options), options);
}
