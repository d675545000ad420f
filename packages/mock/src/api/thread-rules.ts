import type { MessageCreateParams } from "@zerolayer/schema/beta";
import { check } from "@zerolayer/validate";
import { excusePause } from "../model/pause.ts";
import { type ApiCall, finding, report } from "./call.ts";
import type { ThreadTurn } from "./threads.ts";

/** Checks the new messages against the old, which only the holder of the thread can do. */
export function checkContinuation(
  sent: MessageCreateParams,
  thread: ThreadTurn,
  call: ApiCall,
): void {
  const { params, resumes } = thread;
  if (resumes && sent.messages.length > 0) {
    const hint = "Resume the turn with an empty list of messages, and add yours once it ends.";
    report(call, [finding("thread-paused", ["messages"], "The last turn is paused", hint)]);
  }
  const errors = check(params, call.checking).diagnostics.filter(
    ({ severity }) => severity === "error",
  );
  report(call, excusePause(call.caller, params, errors));
}
