import type {
  ContextMessage,
  GatewayMessage,
  GatewayMessageCreateParams,
  GatewayMessageParam,
  GatewayStreamEvent,
} from "@zerolayer/schema/context";
import { messagesRoutes } from "@zerolayer/schema/routes";
import { PROFILE_HEADER } from "@zerolayer/wire/protocol";
import { callJson, type WithResponse } from "./call.ts";
import { invalidOption } from "./errors.ts";
import { carriedOver, unforced } from "./next-request.ts";
import { type CallOptions, type ClientOptions, settingsOf } from "./options.ts";
import { MessageStream } from "./stream.ts";
import { isManual, type NamedTool, runTool } from "./tools.ts";

export interface LoopResult<Request, Message> {
  /** The last answer. Its `stop_reason` says why the loop ended. */
  message: Message;
  /** The request with the history so far and the profile's version. Add a turn to go on. */
  request: Request;
}

export interface LoopOptions<Request, Message, Event> extends CallOptions {
  /**
   * The most calls to the model, 20 by default. At the limit the loop returns, with the last tool
   * results in `request`.
   */
  maxTurns?: number;
  /** Called after each turn and its tools. Keep `request` to resume after a failure. */
  onTurn?(turn: LoopResult<Request, Message>): unknown;
  /** Streams each turn, and is called with that turn's stream. */
  onStream?(stream: MessageStream<Event>): unknown;
}

type Request = GatewayMessageCreateParams;
type Message = GatewayMessage | ContextMessage;
type Options = LoopOptions<Request, Message, GatewayStreamEvent>;

/**
 * A tool loop that has not begun. Iterate it for each answer, or await it for the last one. An
 * answer comes before its tools run, so leaving the loop early keeps them from running. After
 * that, or after a failure, reading it again goes on from the same place.
 */
export interface ToolRunner<Request, Message> extends AsyncIterable<Message>, PromiseLike<Message> {
  /** The request with the history so far. A turn that calls tools joins it once they have run. */
  readonly request: Request;
  /** Runs what is left of the loop, and gives the last answer. Awaiting the runner does the same. */
  runUntilDone(): Promise<Message>;
}

export async function runTools(
  client: ClientOptions,
  first: Request,
  options?: Options,
): Promise<LoopResult<Request, Message>> {
  const runner = toolRunner(client, first, options);
  return { message: await runner.runUntilDone(), request: runner.request };
}

export function toolRunner(
  client: ClientOptions,
  first: Request,
  options: Options = {},
): ToolRunner<Request, Message> {
  const { maxTurns = 20 } = options;
  if (!(maxTurns >= 1)) throw invalidOption("maxTurns must be 1 or more.");
  const { headers, signals } = settingsOf(client, options);
  const signal = signals.length > 1 ? AbortSignal.any(signals) : signals[0];
  const tools = (first.tools ?? []) as NamedTool[];
  // The version is pinned in the body, which a header that names no version would contradict.
  const context_profile = first.context_profile ?? headers.get(PROFILE_HEADER) ?? undefined;
  const turnOptions = { ...options, headers: { ...options.headers, [PROFILE_HEADER]: null } };
  let request: Request = { ...first, ...(context_profile && { context_profile }) };
  let choice = first.tool_choice;
  let turnsLeft = maxTurns;
  let last: Message | undefined;
  /** The answer whose tools have yet to run. */
  let waiting: WithResponse<Message> | undefined;

  async function finishTurn(answer: WithResponse<Message>): Promise<void> {
    const { kept, calls } = planOf(answer.data, tools);
    const added = kept.length > 0 ? [{ role: "assistant", content: kept }] : [];
    const messages = [...request.messages, ...(added as GatewayMessageParam[])];
    if (calls.length > 0) {
      const results = await Promise.all(calls.map((call) => runTool(tools, { call, signal })));
      messages.push({ role: "user", content: results });
      choice = unforced(choice);
    }
    request = { ...carriedOver(request, answer), messages };
    await options.onTurn?.({ message: answer.data, request });
  }

  async function step(): Promise<IteratorResult<Message, undefined>> {
    const previous = waiting;
    waiting = undefined;
    if (previous) await finishTurn(previous);
    if (turnsLeft <= 0) return { done: true, value: undefined };

    const answer = await ask(client, { ...request, tool_choice: choice }, turnOptions);
    last = answer.data;
    const { calls, goesOn } = planOf(last, tools);
    turnsLeft = goesOn ? turnsLeft - 1 : 0;
    if (calls.length > 0) waiting = answer;
    else await finishTurn(answer);
    return { done: false, value: answer.data };
  }

  // Steps wait for each other, so that two readers at once do not send one turn twice.
  let queue: Promise<unknown> = Promise.resolve();
  function next(): ReturnType<typeof step> {
    const result = queue.then(step);
    queue = result.catch(() => {});
    return result;
  }

  async function runUntilDone(): Promise<Message> {
    while (!(await next()).done);
    return last as Message;
  }

  return {
    get request() {
      return request;
    },
    runUntilDone,
    // biome-ignore lint/suspicious/noThenProperty: The runner is meant to be awaited.
    then: (resolve, reject) => runUntilDone().then(resolve, reject),
    [Symbol.asyncIterator]: () => ({ next }),
  };
}

/** What goes into the history after an answer, which calls are run, and whether a turn follows. */
function planOf(message: Message, tools: NamedTool[]) {
  const content = "blocks" in message ? message.blocks : message.content;
  const calls = content.filter((block) => block.type === "tool_use");
  const reason = message.stop_reason;
  // A call that will get no result, or a refused answer, would spoil every later request.
  const isVoid = reason === "refusal" || reason === "schema_enforcement_failed";
  const isKept = !isVoid && (calls.length === 0 || reason === "tool_use");
  const runs = isKept && calls.length > 0 && !calls.some((call) => isManual(call, tools));
  const resumes = isKept && (reason === "pause_turn" || reason === "compaction");
  return { kept: isKept ? content : [], calls: runs ? calls : [], goesOn: runs || resumes };
}

async function ask(
  client: ClientOptions,
  request: Request,
  options: Options,
): Promise<WithResponse<Message>> {
  const tools = (request.tools as NamedTool[] | undefined)?.map(({ run: _, ...tool }) => tool);
  const call = { client, ids: [], params: { ...request, tools }, options };
  if (!options.onStream) {
    return callJson<Message>({ ...call, route: messagesRoutes.createMessage }).withResponse();
  }
  const stream = new MessageStream<GatewayStreamEvent>({
    ...call,
    route: messagesRoutes.streamMessage,
  });
  try {
    await options.onStream(stream);
    return { data: await stream.finalMessage(), response: await stream.response() };
  } finally {
    stream.abort();
  }
}
