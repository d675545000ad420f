// What the API does between checking a request and sending its answer, in three steps: read the
// prompt, choose what to say, and write as much of that as the limits allow.

import type { Message, MessageCreateParams } from "@zerolayer/schema/beta";
import type { Turn } from "@zerolayer/schema/mock";
import type { ApiCall } from "../api/call.ts";
import { andThen, type MaybePromise } from "../maybe-async.ts";
import { compose } from "./compose.ts";
import { toMessage } from "./message.ts";
import { writeOutput } from "./output.ts";
import { type PromptStores, readPrompt } from "./prompt.ts";

export interface Answer {
  message: Message;
  /** With the faults and the pace that it is to be sent with. */
  turn: Turn;
  /** The unfinished JSON of the last block's input. */
  cutInput: string | undefined;
}

/** Answers a checked request. The result is a promise only if a script or a schema needs one. */
export function answer(
  params: MessageCreateParams,
  call: ApiCall,
  stores: PromptStores,
): MaybePromise<Answer> {
  const prompt = readPrompt(params, call, stores);
  return andThen(compose(prompt, call), (composition) => {
    const { turn, blocks } = composition;
    const output = writeOutput(blocks, turn, prompt);
    const message = toMessage(prompt, composition, output, call, stores);
    return { message, turn, cutInput: output.cutInput };
  });
}
