import type { MessageCreateParams } from "@zerolayer/schema/beta";
import type { Pace, Turn } from "@zerolayer/schema/mock";

import { type HttpResponse, isWhole } from "@zerolayer/wire/http";
import { deliver, wait } from "../faults/deliver.ts";
import { ScriptedError } from "../faults/failure.ts";
import { isBroken } from "../faults/stream.ts";
import { andThen, type MaybePromise } from "../maybe-async.ts";
import { type Answer, answer } from "../model/answer.ts";
import type { PromptStores } from "../model/prompt.ts";
import type { ApiCall } from "./call.ts";
import { checkContinuation } from "./thread-rules.ts";
import type { Threads, ThreadTurn } from "./threads.ts";

/** `POST /v1/messages`, for a request that has passed the checker. */
export function createMessage(
  sent: MessageCreateParams,
  call: ApiCall,
  stores: PromptStores,
  threads: Threads,
): MaybePromise<HttpResponse> {
  const thread = sent.thread ? threads.begin(sent, call) : undefined;
  const params = thread?.params ?? sent;
  const fail = async (error: unknown): Promise<never> => {
    thread?.settle();
    if (error instanceof ScriptedError) await delay(error.turn, call);
    throw error;
  };

  try {
    if (thread && sent.thread?.type === "continue") checkContinuation(sent, thread, call);
    const response = andThen(answer(params, call, stores), (made) =>
      send(made, params, call, thread),
    );
    return response instanceof Promise ? response.catch(fail) : response;
  } catch (error) {
    return fail(error);
  }
}

function send(
  made: Answer,
  { stream }: MessageCreateParams,
  call: ApiCall,
  thread: ThreadTurn | undefined,
): MaybePromise<HttpResponse> {
  const response = deliver(made, stream, paceOf(made.turn, call), call.request);
  return andThen(delay(made.turn, call), () => {
    if (!thread) return response;
    const whole = isBroken(made.turn.faults) ? undefined : made.message;
    const { body } = response;
    if (isWhole(body) || !whole) thread.settle(whole);
    else response.body = followedBy(body, (ended) => thread.settle(ended ? whole : undefined));
    return response;
  });
}

function paceOf(turn: Turn, { caller }: ApiCall): Pace | undefined {
  return turn.pace ?? caller.setting("pace");
}

function delay(turn: Turn, call: ApiCall): MaybePromise<void> {
  const pace = paceOf(turn, call);
  return pace?.delay_ms ? wait(pace.delay_ms, pace, -1, call.request.signal) : undefined;
}

async function* followedBy<Item>(
  items: AsyncIterable<Item>,
  then: (ended: boolean) => void,
): AsyncIterable<Item> {
  let ended = false;
  try {
    yield* items;
    ended = true;
  } finally {
    then(ended);
  }
}
