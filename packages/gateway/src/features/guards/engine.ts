// Guards one call to the upstream. `guardRequest` redacts the request, or throws a `Stop`, in which
// case the caller gets a refusal and no model is called. `guardAnswer` then guards what comes back.
//
// Most text has no match, so the work is staged from cheap to costly. screen.ts clears raw bytes
// without parsing them. content-guard.ts walks the blocks that remain, and scan.ts scans their
// texts in slices of 2 ms, skipping those that clean-texts.ts remembers. match/ finds the matches.
// Parsing one message cannot pause, and takes longer the more blocks it has.

import { setImmediate as nextTurn } from "node:timers/promises";
import type { Policy } from "@zerolayer/profiles";
import { randomId } from "@zerolayer/wire";
import { type Answer, answerWith } from "../../core/answer.ts";
import type { Call } from "../../core/call.ts";
import { modelOf } from "../../core/fields.ts";
import type { Send } from "../../core/pipeline.ts";
import { guardAnswer } from "./answer/answer.ts";
import { matcherFor } from "./match/matcher.ts";
import { blocked, guardRequest } from "./request.ts";
import { refusalOf, Stop } from "./stop.ts";

export { NOT_SHOWN, placeholdersOf, redactJson, withoutOpenMatch } from "./display.ts";
export { guardParams } from "./params.ts";
export { checkSafety } from "./safety.ts";
export { guardResult } from "./tool-result.ts";

const LARGE_BYTES = 1_000_000;

export async function guardCall(
  given: Call,
  policy: Policy,
  send: { first: Send; restart: Send },
): Promise<Answer> {
  if (given.body.outline.bytes.length > LARGE_BYTES) {
    // Let other callers run before a large body is scanned. The first wait only finishes the event
    // loop's current turn, so a second is needed for I/O to run.
    await nextTurn();
    await nextTurn();
  }
  let call: Call;
  try {
    call = await guardRequest(given, policy);
  } catch (error) {
    if (!(error instanceof Stop)) throw error;
    if (given.counting) throw blocked(error.message);
    return refuse(given, error);
  }
  const answer = await send.first(call);
  const isWatched = !call.counting && matcherFor(policy.guards, "output").guards.length > 0;
  return isWatched ? guardAnswer(answer, call, policy, send.restart) : answer;
}

/** The message for a call that never reaches the upstream. */
function refuse({ body }: Call, stop: Stop): Answer {
  const message = {
    id: randomId("msg"),
    type: "message",
    role: "assistant",
    model: modelOf(body),
    content: [],
    ...refusalOf(stop.message),
    usage: { input_tokens: 0, output_tokens: 0 },
  };
  return answerWith(message, body.get("stream") === true);
}
