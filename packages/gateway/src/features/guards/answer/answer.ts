// Guards an answer as a stream of events. A whole message is turned into events and back, so both
// take one path. A `Turn` reads one upstream message, and passes what is safe to a `Writer`, which
// numbers the blocks that the caller gets. Deltas that arrive together leave as one.
//
// At a match that stops the text, the upstream connection is closed. A `restart` guard then gets
// one more call, with the guarded answer so far and its instruction, and a second `Turn` continues
// into the same `Writer`. That call's thinking is dropped, since its signature covers a turn that
// the caller never sees. Any other stop ends the message with `refusal`.

import type { Policy } from "@zerolayer/profiles";
import { ZerolayerError } from "@zerolayer/wire";
import { ROOT } from "@zerolayer/wire/json/document";
import { hasType } from "@zerolayer/wire/prompt";
import {
  type Answer,
  editEnding,
  eventsOf,
  type MessageAnswer,
  parseMessage,
  rewrite,
} from "../../../core/answer.ts";
import type { Call } from "../../../core/call.ts";
import { type Event, type EventStream, eventsIn } from "../../../core/events.ts";
import type { Exchange } from "../../../core/exchange.ts";
import type { Send } from "../../../core/pipeline.ts";
import { matcherFor } from "../match/matcher.ts";
import { guardRequest } from "../request.ts";
import { isClear } from "../screen.ts";
import { refusalOf, Stop } from "../stop.ts";
import { continuationOf } from "./restart.ts";
import { TextStop } from "./text-run.ts";
import { Turn } from "./turn.ts";
import { Writer } from "./writer.ts";

/** The requests that have used their one restart, which all turns of a tool loop share. */
const restarted = new WeakSet<Exchange>();

/** The answer as the caller may see it. `send` makes the call that continues a restarted one. */
export async function guardAnswer(
  answer: Answer,
  call: Call,
  policy: Policy,
  send: Send,
): Promise<Answer> {
  if (answer.status >= 300 || isClearMessage(answer, policy)) return answer;
  const message = readable(answer);
  if (!message) {
    const cause = "The upstream's answer is not a message that guards can read.";
    throw new ZerolayerError("guard_failed", cause, { status: 502 });
  }
  const guarded = await rewrite(message, (events) => guardEvents(events, call, policy, send));
  // A whole message in which nothing was found keeps its bytes.
  const { guardHits, error } = call.exchange.record;
  const isClean = !error && guardHits.every(({ direction }) => direction === "input");
  return message.kind === "whole" && isClean ? message : guarded;
}

/** Whether an answer is a whole message that guards are sure to leave as it is. */
function isClearMessage(answer: Answer, { guards }: Policy): boolean {
  if (answer.kind !== "whole" || answer.body.isChanged) return false;
  const { outline } = answer.body;
  const content = outline.member(ROOT, "content");
  if (!content || outline.kindOf(content) !== "array") return false;
  return (
    !answer.body.has("incomplete_content") && isClear(outline, ROOT, matcherFor(guards, "output"))
  );
}

/** Returns the answer in a form that guards can read, or undefined if it is not a message. */
function readable(answer: Answer): MessageAnswer | undefined {
  if (answer.kind === "opaque") return undefined;
  if (answer.kind === "whole" && !Array.isArray(parseMessage(answer).content)) return undefined;
  // A block that was cut short stands outside `content`, where guards would not read it.
  return editEnding(answer, (field) =>
    field("incomplete_content") ? { incomplete_content: [] } : undefined,
  ) as MessageAnswer;
}

async function* guardEvents(
  first: EventStream,
  call: Call,
  policy: Policy,
  send: Send,
): EventStream {
  const writer = new Writer();
  let turn = new Turn(call, policy, writer);
  for (let batches: EventStream | undefined = first; batches; ) {
    for await (const batch of batches) {
      turn.push(joinText(eventsIn(batch)));
      // Leaving the loop hangs up on the upstream, so that it spends no more.
      if (turn.stop) break;
      yield writer.take();
    }
    const { stop } = turn;
    if (!stop) return;
    yield writer.take();
    const instruction = stop instanceof TextStop ? stop.guard?.instruction : undefined;
    batches = instruction ? await restart(call, policy, send, writer, instruction) : undefined;
    if (batches) turn = new Turn(call, policy, writer, turn.usage);
  }
  const delta = refusalOf((turn.stop as Stop).message);
  yield [{ type: "message_delta", delta, usage: turn.usage }, { type: "message_stop" }];
}

/** Returns the continuation's events, or undefined if the answer must stay blocked. */
async function restart(
  call: Call,
  policy: Policy,
  send: Send,
  writer: Writer,
  instruction: string,
): Promise<EventStream | undefined> {
  const continuation = continuationOf(call, writer.content, instruction);
  if (!continuation || restarted.has(call.exchange)) return undefined;
  restarted.add(call.exchange);
  try {
    const answer = readable(
      await send(await guardRequest(continuation.call, policy, continuation.note)),
    );
    if (answer) return eventsOf(answer);
  } catch (error) {
    if (!(error instanceof Stop || error instanceof ZerolayerError)) throw error;
  }
  call.exchange.record.error = "restart_failed";
  return undefined;
}

/** Text deltas that came in one chunk are scanned as one, which costs far less than one by one. */
function joinText(events: readonly Event[]): Event[] {
  const joined: Event[] = [];
  let run: { index: unknown; delta: { type: string; text: string } } | undefined;
  for (const event of events) {
    const { index, delta } = event;
    const isPlain = hasType(delta, "text_delta") && Object.keys(delta).length === 2;
    if (!isPlain || typeof delta.text !== "string" || event.type !== "content_block_delta") {
      run = undefined;
      joined.push(event);
    } else if (run && run.index === index) run.delta.text += delta.text;
    else {
      run = { index, delta: { type: "text_delta", text: delta.text } };
      joined.push({ type: "content_block_delta", ...run });
    }
  }
  return joined;
}
