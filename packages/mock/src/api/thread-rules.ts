import type { MessageCreateParams } from "@zerolayer/schema/beta";
import { check } from "@zerolayer/validate";
import { ZerolayerError } from "@zerolayer/wire";
import { type Call, finding, report } from "./call.ts";
import type { ThreadTurn } from "./threads.ts";

/** Refuses what a request may not have together with `thread`. */
export function checkThreadRequest(params: MessageCreateParams, call: Call): void {
  const { thread, compaction, context_management, messages } = params;
  if (call.batched) throw unsupported("A batch cannot use threads.", undefined);
  const edits = context_management?.edits?.some(
    (edit) =>
      edit.type !== "clear_thinking_20251015" ||
      (typeof edit.keep === "object" ? edit.keep.type : edit.keep) !== "all",
  );
  if (compaction || edits) {
    throw unsupported("Threads support neither compaction nor context editing.", [
      "context_management",
    ]);
  }
  if (thread?.type !== "continue") return;

  const found = (["system", "tools"] as const)
    .filter((name) => params[name] !== undefined)
    .map((name) => {
      const message = "Not allowed in a request that continues a thread";
      return finding("thread-create-only", [name], message, "Leave it out. The thread keeps it.");
    });
  if (messages[0]?.role === "assistant") {
    const message = "A request that continues a thread cannot start with an assistant message";
    const hint = "Send only the new messages. The thread already has its last answer.";
    found.push(finding("thread-repeated-answer", ["messages", 0], message, hint));
  }
  report(call, found);
}

/** Checks the new messages against the old, which only the holder of the thread can do. */
export function checkContinuation(sent: MessageCreateParams, thread: ThreadTurn, call: Call): void {
  const { params, resumes } = thread;
  if (resumes && sent.messages.length > 0) {
    const hint = "Resume the turn with an empty list of messages, and add yours once it ends.";
    report(call, [finding("thread-paused", ["messages"], "The last turn is paused", hint)]);
  }
  // A paused turn looks like a prefill, but is none.
  const errors = check(params, call.checking).diagnostics.filter(
    ({ rule, severity }) => severity === "error" && !(resumes && rule.startsWith("prefill")),
  );
  report(call, errors);
}

function unsupported(problem: string, features: string[] | undefined): ZerolayerError {
  const message = `thread: ${problem} Send the whole conversation without \`thread\`.`;
  const details = { unsupported: features };
  return new ZerolayerError("thread_unsupported_request", message, { status: 400, details });
}
