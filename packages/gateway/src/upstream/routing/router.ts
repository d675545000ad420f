// Routing a message or a count takes four steps. `capable` keeps the upstreams that have its model
// and its features. `ranked` and `Moves` order them, so that a conversation prefers the upstream
// that has its cache. If the request names a file or another stored object, `Holders` narrows the
// list to the upstream that has it. Then `failOver` tries them, and skips those whose `Health` is
// bad.

import { contextRoutes, messagesRoutes } from "@zerolayer/schema";
import { fieldsOf, listOf } from "@zerolayer/wire/json";
import { findModel } from "@zerolayer/wire/prompt";
import { type Answer, editOpening } from "../../core/answer.ts";
import type { Call } from "../../core/call.ts";
import { badRequest } from "../../core/errors.ts";
import type { Exchange } from "../../core/exchange.ts";
import { isSet, modelOf } from "../../core/fields.ts";
import { HEADER, UPSTREAM_HEADER } from "../../core/headers.ts";
import type { Attempt } from "../../core/record.ts";
import type { Endpoint } from "../endpoint.ts";
import type { Upstreams } from "../open.ts";
import { conversationOf, hasStateAtUpstream, Moves, preferring, ranked } from "./affinity.ts";
import { capable } from "./capable.ts";
import { failOver, type Retriable } from "./failover.ts";
import { ForeignThinking } from "./foreign-thinking.ts";
import { type Holders, objectsInBody } from "./holders.ts";
import type { Policy } from "./policy.ts";
import type { RetryBudget } from "./retry-budget.ts";

const { createMessage, countTokens } = messagesRoutes;
const NO_CONTAINER = /^404 |^400 .*container.*(not found|does not exist)/i;

/** Decides which upstreams a message or a count may go to, and in what order. `failOver` then tries them. */
export class Router {
  readonly #upstreams: Upstreams;
  readonly #budget: RetryBudget;
  readonly #moves = new Moves();
  readonly #holders: Holders;
  readonly #thinking = new ForeignThinking();

  constructor(upstreams: Upstreams, budget: RetryBudget, holders: Holders) {
    this.#upstreams = upstreams;
    this.#budget = budget;
    this.#holders = holders;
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

    const retriable: Retriable<Answer> = {
      exchange,
      endpoints,
      service: counting ? "count" : (findModel(model)?.id ?? "other_models"),
      isStream: body.get("stream") === true,
      hasCache: () => hasStateAtUpstream(call),
      kind: () => (counting ? "free" : hasEffects(call) ? "effects" : "billed"),
      send: (endpoint, options) => {
        const id = endpoint.idOf(model) as string;
        if (all.length === 1) return endpoint.client.send(call, id, options);
        return this.#thinking.send(call, conversation, endpoint, id, options);
      },
    };
    const answer = await (objects.length > 0 && !isLocated
      ? this.#findContainer(retriable, policy)
      : failOver(retriable, policy, this.#budget));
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

  /**
   * The API has no route to look up a container. So the request itself is tried on each upstream in
   * turn, and moves on only from one that says it has no such container.
   */
  async #findContainer(retriable: Retriable<Answer>, policy: Policy): Promise<Answer> {
    let answer!: Answer;
    for (const endpoint of retriable.endpoints) {
      answer = await failOver({ ...retriable, endpoints: [endpoint] }, policy, this.#budget);
      if (answer.kind !== "opaque" || !NO_CONTAINER.test(`${answer.status} ${answer.body}`)) break;
    }
    return answer;
  }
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

/**
 * Whether sending a call twice could do harm beyond its cost. A token budget covers only one
 * answer.
 */
function hasEffects({ body, original }: Call): boolean {
  const isStateful = isSet(body.get("container")) || isSet(body.get("thread"));
  return isStateful || listOf(body.get("mcp_servers")).length > 0 || original.has("token_budget");
}
