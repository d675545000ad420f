import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import type { View } from "../../view/view.ts";
import { THREADS, unthreadable } from "./threaded.ts";

const creating = (inBatch: boolean): Example =>
  example({ thread: { type: "create" } }, { betas: [THREADS], inBatch });

function editsContext({
  params: { compaction, context_management },
  blocks,
  options,
}: View): boolean {
  const edits = context_management?.edits?.some(
    (edit) =>
      edit.type !== "clear_thinking_20251015" ||
      (typeof edit.keep === "object" ? edit.keep.type : edit.keep) !== "all",
  );
  const isCompacted =
    blocks.of("compaction").length > 0 && options.betas?.includes("compact-2026-09-04");
  return Boolean(compaction || edits || isCompacted);
}

export const threadUnsupported: RuleDefinition = {
  id: "thread-unsupported",
  summary: "A thread is not used in a batch, nor with compaction or context editing.",
  explanation:
    "An edit that keeps all thinking is accepted. The refusal has the API's code `thread_unsupported_request`, on which the official tool runner goes on without a thread.",
  cure: "Send the whole conversation without `thread`.",
  failing: creating(true),
  passing: creating(false),
  check(view, report) {
    if (!view.params.thread) return;
    const at = ["thread"];
    if (view.options.inBatch)
      report({ at, message: "A batch cannot use threads", details: unthreadable() });
    else if (editsContext(view))
      report({
        at,
        message: "Threads support neither compaction nor context editing",
        details: unthreadable("context_management"),
      });
  },
};
