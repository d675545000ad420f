import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import type { View } from "../../view/view.ts";
import { THREADS } from "./threaded.ts";

const creating = (inBatch: boolean): Example =>
  example({ thread: { type: "create" } }, { betas: [THREADS], inBatch });

function editsContext({ compaction, context_management }: View["params"]): boolean {
  const edits = context_management?.edits?.some(
    (edit) =>
      edit.type !== "clear_thinking_20251015" ||
      (typeof edit.keep === "object" ? edit.keep.type : edit.keep) !== "all",
  );
  return Boolean(compaction || edits);
}

export const threadUnsupported: RuleDefinition = {
  id: "thread-unsupported",
  summary: "A thread is not used in a batch, nor with compaction or context editing.",
  explanation:
    "An edit that keeps all thinking is accepted. The refusal has the API's code `thread_unsupported_request`, on which the official tool runner goes on without a thread.",
  cure: "Send the whole conversation without `thread`.",
  failing: creating(true),
  passing: creating(false),
  check({ params, options }, report) {
    if (!params.thread) return;
    const at = ["thread"];
    const error_code = "thread_unsupported_request";
    if (options.inBatch)
      report({ at, message: "A batch cannot use threads", details: { error_code } });
    else if (editsContext(params))
      report({
        at,
        message: "Threads support neither compaction nor context editing",
        details: { error_code, unsupported: ["context_management"] },
      });
  },
};
