import { contextRoutes, messagesRoutes } from "@zerolayer/schema";
import { type HttpResponse, isWhole } from "@zerolayer/wire/http";
import { fieldsOf, listOf } from "@zerolayer/wire/json";
import { JsonDocument } from "@zerolayer/wire/json/document";
import { findModel } from "@zerolayer/wire/prompt";
import { type Answer, editOpening } from "../../core/answer.ts";
import { toBuffer } from "../../core/bytes.ts";
import type { Call } from "../../core/call.ts";
import { badRequest } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { isSet, modelOf } from "../../core/fields.ts";
import { HEADER, UPSTREAM_HEADER } from "../../core/headers.ts";
import type { Attempt } from "../../core/record.ts";
import type { Forwarded } from "../client.ts";
import type { Endpoint } from "../endpoint.ts";
import type { Upstreams } from "../open.ts";
import { conversationOf, hasStateAtUpstream, Moves, preferring, ranked } from "./affinity.ts";
import { capable, takingAsSent } from "./capable.ts";
import { failOver, type Job } from "./failover.ts";
import { ForeignThinking } from "./foreign-thinking.ts";
import { Holders, idIn, objectInPath, objectsInBody } from "./holders.ts";
import type { Policy } from "./policy.ts";
import { RetryBudget } from "./retry-budget.ts";

const { createMessage, countTokens, listModels, getModel } = messagesRoutes;
const { createBatch, uploadFile, getFile, createSkill } = messagesRoutes;
/** These make an object, which any upstream can do. */
const CREATING: readonly string[] = [createBatch.name, uploadFile.name, createSkill.name];
/** Any other route shows or changes what one account holds, so it stays on the first upstream. */
const MOVABLE: readonly string[] = [...CREATING, listModels.name, getModel.name];

const NO_CONTAINER = /^404 |^400 .*container.*(not found|does not exist)/i;

/** An upload takes as long as its caller does, so the deadline does not cut it. */
const UPLOAD_MS = 24 * 3_600_000;

/** Decides which upstreams a request may go to, and in what order. `failOver` then tries them. */
export class Router {
  readonly #upstreams: Upstreams;
  readonly #budget: RetryBudget;
  readonly #moves = new Moves();
  readonly #holders = new Holders();
  readonly #thinking = new ForeignThinking();

  constructor(upstreams: Upstreams, openRequests: () => number) {
    this.#upstreams = upstreams;
    this.#budget = new RetryBudget(openRequests);
  }

  /** Asks for a message or a count. */
  readonly send = async (call: Call): Promise<Answer> => {
    const { exchange, counting, body, headers } = call;
    const { endpoints: all, policy } = this.#upstreams;
    const model = modelOf(body);
    const route = counting ? countTokens.name : createMessage.name;
    const checked = checkedUpstream(exchange, all);
    const need = { route, headers, body };
    const able = capable(checked ? [checked] : all, need, model);
    if (!policy || checked) {
      const endpoint = able[0] as Endpoint;
      exchange.answerHeaders[UPSTREAM_HEADER] = endpoint.name;
      return endpoint.client.send(call, endpoint.idOf(model) as string);
    }

    const conversation = conversationOf(call);
    const byRank = ranked(able, conversation);
    let endpoints = this.#moves.order(byRank, conversation, call);
    const objects = all.length > 1 ? objectsInBody(body) : [];
    const isLocated = this.#holders.canLocate(objects);
    if (isLocated) {
      const everywhere = [...new Set([...endpoints, ...all])];
      endpoints = capable([await this.#holders.find(exchange, objects, everywhere)], need, model);
    }
    // An upstream that lacks a thread answers 404, and SDKs then send the whole conversation.
    const thread = body.get("thread");
    const lastTurn = thread
      ? this.#holders.nameOf(fieldsOf(thread).previous_message_id)
      : undefined;
    if (lastTurn) endpoints = preferring(lastTurn, endpoints);

    const job: Job<Answer> = {
      exchange,
      endpoints,
      service: counting ? "count" : (findModel(model)?.id ?? "other_models"),
      isStream: body.get("stream") === true,
      isSettled: () => hasStateAtUpstream(call),
      kind: () => (counting ? "free" : hasEffects(call) ? "effects" : "billed"),
      send: (endpoint, terms) => {
        const id = endpoint.idOf(model) as string;
        if (all.length === 1) return endpoint.client.send(call, id, terms);
        return this.#thinking.send(call, conversation, endpoint, id, terms);
      },
    };
    const answer = await (objects.length > 0 && !isLocated
      ? this.#findContainer(job, policy)
      : failOver(job, policy, this.#budget));
    if (counting || answer.status !== 200) return answer;
    const attempt = exchange.record.attempts.at(-1) as Attempt;
    this.#moves.note(byRank, conversation, call, attempt.upstream);
    exchange.onEnd.push(() => {
      if (attempt.container) this.#holders.remember(attempt.container, attempt.upstream);
    });
    if (!thread) return answer;
    return editOpening(answer, (field) => {
      this.#holders.remember(String(field("id")), attempt.upstream);
      return undefined;
    });
  };

  /** No route looks a container up. So its request goes on only from an upstream that denies it. */
  async #findContainer(job: Job<Answer>, policy: Policy): Promise<Answer> {
    let answer!: Answer;
    for (const endpoint of job.endpoints) {
      answer = await failOver({ ...job, endpoints: [endpoint] }, policy, this.#budget);
      if (answer.kind !== "opaque" || !NO_CONTAINER.test(`${answer.status} ${answer.body}`)) break;
    }
    return answer;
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
   * Those of some upstreams that have the model, the features and the files of a batch's entry. It
   * throws if none has. Any lookups are made as `exchange`.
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

  /** Passes any other request on, with its body and its answer unread. */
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
    const job: Job<HttpResponse> = {
      exchange,
      endpoints,
      service: "other_routes",
      isStream: false,
      isSettled: () => true,
      kind: () => (method === "GET" || method === "HEAD" ? "free" : "effects"),
      hasBody: () => !isRead,
      send(endpoint, terms) {
        const body = bodyFor(endpoint);
        return Symbol.asyncIterator in body
          ? endpoint.client.forward(
              exchange,
              { method, url, headers, body: noteReading(body) },
              { ...terms, limitMs: UPLOAD_MS },
            )
          : endpoint.client.forward(exchange, { method, url, headers, body }, terms);
      },
    };
    const response = await failOver(job, policy, this.#budget);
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

/** A count is free, so any caller may send one to a named upstream, to learn whether that works. */
function checkedUpstream(
  { request, record }: Exchange,
  endpoints: readonly Endpoint[],
): Endpoint | undefined {
  const name = request.headers[HEADER.checkUpstream];
  if (name === undefined) return undefined;
  const isCount = record.route === countTokens.name;
  const endpoint = isCount && endpoints.find((each) => each.name === name);
  if (endpoint) return endpoint;
  const message = `X-Check-Upstream: This works on ${countTokens.path}, with a name that ${contextRoutes.getCaller.path} lists.`;
  throw badRequest("no_upstream", message);
}

/** Whether a second answer would do more than cost money. A token budget pays for only one. */
function hasEffects({ body, original }: Call): boolean {
  const isStateful = isSet(body.get("container")) || isSet(body.get("thread"));
  return isStateful || listOf(body.get("mcp_servers")).length > 0 || original.has("token_budget");
}

function readBatch(body: Forwarded["body"]): JsonDocument | undefined {
  try {
    return body instanceof Uint8Array ? JsonDocument.parse(toBuffer(body)) : undefined;
  } catch {
    // The upstream will say what is wrong with it.
    return undefined;
  }
}
