import { ZerolayerError } from "@zerolayer/wire";
import { fieldsOf, type JsonObject, listOf, objectsIn } from "@zerolayer/wire/json";
import {
  blockOf,
  type Event,
  type EventStream,
  eventsIn,
  wholeBlock,
} from "../../../core/events.ts";
import { addUsage } from "../../../core/usage.ts";
import { endWith, type Loop } from "./loop.ts";
import { LoopTurn } from "./turn.ts";

/** Runs a loop from the events of its first answer, and makes one message of all its answers. */
export async function* runLoop(loop: Loop, first: EventStream): EventStream {
  let ending: JsonObject = { type: "message_delta", delta: {} };
  const turns: LoopTurn[] = [];
  const end = (events: Event[], changes?: JsonObject): Event[] => {
    const delta = { ...(ending.delta as JsonObject), ...changes };
    return [...events, { ...ending, delta, usage: usageOf(turns) }, { type: "message_stop" }];
  };

  for (let batches = first; ; ) {
    const offset = loop.content.length;
    // After the first turn, a failure ends the message with `pause_turn`, and the caller sends the
    // content back. So every tool call is held until it is whole.
    const turn = new LoopTurn(offset, (call) => offset > 0 || loop.toolOf(call));
    let hasFailed = false;
    try {
      for await (const batch of batches)
        yield eventsIn(batch).flatMap<Event>((each) => turn.take(each) ?? []);
    } catch (error) {
      if (offset === 0 || !(error instanceof ZerolayerError)) throw error;
      loop.call.exchange.record.error = error.code;
      hasFailed = true;
    }
    turns.push(turn);
    ending = joinEndings(ending, turn);
    if (turn.failure && offset === 0) return yield [turn.failure];
    if (turn.failure || hasFailed) return yield end(turn.breakOff(), endWith("pause_turn").ending);

    const held = turn.blocks.slice(turn.heldFrom);
    if (!held.some(([start]) => loop.toolOf(start?.content_block))) return yield end(held.flat());
    const blocks = turn.blocks.map(blockOf);
    const round = await loop.begin(blocks, fieldsOf(turn.ending?.delta));
    yield held.flatMap((events, nth) => {
      const at = turn.heldFrom + nth;
      return round.shown[at] === blocks[at] ? events : wholeBlock(round.shown[at], offset + at);
    });

    const results = await round.run();
    yield results.flatMap((result, nth) => wholeBlock(result, offset + blocks.length + nth));
    const next = await loop.next();
    if (next.kind === "end") return yield end([], next.ending);
    batches = next.events;
  }
}

/** The `message_delta` of the turns so far and one more. Nothing that a turn reported is lost. */
function joinEndings(earlier: JsonObject, { ending: later = {} }: LoopTurn): JsonObject {
  const [before, now] = [fieldsOf(earlier.delta), fieldsOf(later.delta)];
  const joined: JsonObject = { ...earlier, ...later };
  joined.delta = {
    ...before,
    ...now,
    container: now.container ?? before.container ?? now.container,
  };
  if (earlier.context_management) {
    // Its `applied_edits` are joined, as the lists in a usage are.
    joined.context_management = addUsage(
      fieldsOf(earlier.context_management),
      later.context_management,
    );
  }
  if (listOf(earlier.input_transformations).length > 0) {
    joined.input_transformations = earlier.input_transformations;
  }
  return joined;
}

/** The sum of the turns' usage. If any turn lists its `iterations`, every turn gets an entry. */
function usageOf(turns: readonly LoopTurn[]): JsonObject {
  const total = turns.reduce((sum: JsonObject, { usage }) => addUsage(sum, usage), {});
  if (listOf(total.iterations).length === 0) return total;
  const iterations = turns.flatMap(({ usage, model }) => {
    const listed = objectsIn(usage.iterations);
    // A turn that failed before it began has no counts.
    if (listed.length > 0 || usage.input_tokens === undefined) return listed;
    return {
      type: "message",
      model,
      input_tokens: usage.input_tokens,
      output_tokens: usage.output_tokens ?? 0,
      cache_creation: usage.cache_creation ?? null,
      cache_creation_input_tokens: usage.cache_creation_input_tokens ?? 0,
      cache_read_input_tokens: usage.cache_read_input_tokens ?? 0,
    };
  });
  return { ...total, iterations };
}
