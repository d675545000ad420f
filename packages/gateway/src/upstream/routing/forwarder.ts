import { messagesRoutes } from "@zerolayer/schema";
import { type HttpResponse, isWhole } from "@zerolayer/wire/http";
import { JsonDocument } from "@zerolayer/wire/json/document";
import { toBuffer } from "../../core/bytes.ts";
import type { Call } from "../../core/call.ts";
import { badRequest } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { modelOf } from "../../core/fields.ts";
import { UPSTREAM_HEADER } from "../../core/headers.ts";
import type { Attempt } from "../../core/record.ts";
import type { Forwarded } from "../client.ts";
import type { Endpoint } from "../endpoint.ts";
import type { Upstreams } from "../open.ts";
import { capable, takingAsSent } from "./capable.ts";
import { failOver, type Retriable } from "./failover.ts";
import { type Holders, idIn, objectInPath, objectsInBody } from "./holders.ts";
import type { RetryBudget } from "./retry-budget.ts";

const { createMessage, listModels, getModel } = messagesRoutes;
const { createBatch, uploadFile, getFile, createSkill } = messagesRoutes;
/** The routes that create an object, which any upstream can do. */
const CREATING: readonly string[] = [createBatch.name, uploadFile.name, createSkill.name];
/** Any other route shows or changes what one account holds, so it stays on the first upstream. */
const MOVABLE: readonly string[] = [...CREATING, listModels.name, getModel.name];

/** An upload takes as long as its caller does, so the deadline does not cut it. */
const UPLOAD_MS = 24 * 3_600_000;

/**
 * Routes every request other than messages and counts, such as files, batches and the list of
 * models.
 */
export class Forwarder {
  readonly #upstreams: Upstreams;
  readonly #budget: RetryBudget;
  readonly #holders: Holders;

  constructor(upstreams: Upstreams, budget: RetryBudget, holders: Holders) {
    this.#upstreams = upstreams;
    this.#budget = budget;
    this.#holders = holders;
  }

  /** Sends the requests that name an object to the upstream of this name. */
  remember(id: string, upstream: string): void {
    this.#holders.remember(id, upstream);
  }

  /** False if every upstream says that it has no file with this id, which must be safe in a path. */
  mayHoldFile(exchange: Exchange, id: string): Promise<boolean> {
    const file = { id, path: getFile.path.replace("{file_id}", id) };
    return this.#holders.mayExist(exchange, file, this.#upstreams.endpoints);
  }

  /** The upstreams that have a request's route, the preferred one first. It throws if none has. */
  upstreamsWith({ request: { headers }, record: { route } }: Exchange): Endpoint[] {
    return inOrder(capable(this.#upstreams.endpoints, { route, headers, body: undefined }));
  }

  /**
   * Keeps the upstreams that have the model, the features and the files of a batch's entry. Throws
   * if none has. Any lookups are recorded on `exchange`.
   */
  async narrow(
    endpoints: readonly Endpoint[],
    { body, headers }: Call,
    exchange: Exchange,
  ): Promise<readonly Endpoint[]> {
    const { endpoints: all } = this.#upstreams;
    const able = capable(endpoints, { route: createMessage.name, headers, body }, modelOf(body));
    const objects = all.length > 1 ? objectsInBody(body) : [];
    if (objects.length === 0) return able;
    const holder = await this.#holders.find(exchange, objects, [...new Set([...able, ...all])]);
    if (able.includes(holder)) return [holder];
    const message = `The upstream \`${holder.name}\` holds what this request names, and cannot serve all of the batch. Send the request in a batch of its own.`;
    throw badRequest("no_upstream", message);
  }

  /** Passes a request on, with its body and its answer unread. */
  async forward(exchange: Exchange, body: Forwarded["body"]): Promise<HttpResponse> {
    let endpoints = this.upstreamsWith(exchange);
    const { route } = exchange.record;
    const mustChoose = endpoints.length > 1 || endpoints[0]?.settings.models !== undefined;
    const batch = mustChoose && route === createBatch.name ? readBatch(body) : undefined;
    const objects = batch ? objectsInBody(batch) : objectInPath(exchange.request.url);
    if (endpoints.length > 1 && objects.length > 0) {
      endpoints = [await this.#holders.find(exchange, objects, endpoints)];
    } else if (!MOVABLE.includes(route)) endpoints = endpoints.slice(0, 1);
    return this.forwardTo(exchange, batch ? takingAsSent(endpoints, batch) : endpoints, () => body);
  }

  /** Passes a request on to the first of these upstreams that works. Each may get its own body. */
  async forwardTo(
    exchange: Exchange,
    endpoints: readonly Endpoint[],
    bodyFor: (endpoint: Endpoint) => Forwarded["body"],
  ): Promise<HttpResponse> {
    const { method, url, headers } = exchange.request;
    const { policy } = this.#upstreams;
    if (!policy) {
      const endpoint = endpoints[0] as Endpoint;
      exchange.answerHeaders[UPSTREAM_HEADER] = endpoint.name;
      return endpoint.client.forward(exchange, { method, url, headers, body: bodyFor(endpoint) });
    }
    let isRead = false;
    async function* noteReading(chunks: AsyncIterable<Uint8Array>): AsyncIterable<Uint8Array> {
      isRead = true;
      yield* chunks;
    }
    const retriable: Retriable<HttpResponse> = {
      exchange,
      endpoints,
      service: "other_routes",
      isStream: false,
      hasCache: () => true,
      kind: () => (method === "GET" || method === "HEAD" ? "free" : "effects"),
      hasBody: () => !isRead,
      send(endpoint, options) {
        const body = bodyFor(endpoint);
        return Symbol.asyncIterator in body
          ? endpoint.client.forward(
              exchange,
              { method, url, headers, body: noteReading(body) },
              { ...options, limitMs: UPLOAD_MS },
            )
          : endpoint.client.forward(exchange, { method, url, headers, body }, options);
      },
    };
    const response = await failOver(retriable, policy, this.#budget);
    const isMade = CREATING.includes(exchange.record.route) && response.status === 200;
    const id = isMade && isWhole(response.body) ? idIn(toBuffer(response.body)) : undefined;
    if (id) this.#holders.remember(id, (exchange.record.attempts.at(-1) as Attempt).upstream);
    return response;
  }
}

/** By priority, and then as the config lists them. */
function inOrder(endpoints: readonly Endpoint[]): Endpoint[] {
  return endpoints.toSorted((a, b) => a.priority - b.priority);
}

function readBatch(body: Forwarded["body"]): JsonDocument | undefined {
  try {
    return body instanceof Uint8Array ? JsonDocument.parse(toBuffer(body)) : undefined;
  } catch {
    // The upstream will say what is wrong with it.
    return undefined;
  }
}
