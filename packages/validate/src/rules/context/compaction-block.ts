import { severityWithout } from "../../options.ts";
import type { RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { compacted } from "./compacted.ts";

const ON_DEMAND = "compact-2026-09-04";

export const compactionBlock: RuleDefinition = {
  id: "compaction-block",
  summary: "A compaction block goes back in the way that its kind requires.",
  explanation:
    "One from threshold compaction needs the edit `compact_20260112` on each later request. One from on-demand compaction has a `signature`. It needs the beta `compact-2026-09-04`, stands first in `messages`, is the only such block, and excludes that edit.",
  cure: "Keep the settings under which the block was made, and send a signed block in place of the messages that it summarizes.",
  failing: compacted("They said hello.", []),
  passing: compacted("They said hello."),
  check({ blocks, params, request, options, turns, continues, generates }, report) {
    const all = blocks.of("compaction");
    if (all.length === 0 || continues || request.context_management !== params.context_management)
      return;
    const hasEdit = params.context_management?.edits?.some(
      ({ type }) => type === "compact_20260112",
    );
    // A block without content is a compaction that failed, which the API passes over.
    const summaries = all.filter(({ value }) => value.content).length;
    const withoutBeta = severityWithout([ON_DEMAND], options);
    for (const item of all) {
      const at = locate(item);
      if (!item.value.signature) {
        if (hasEdit || !item.value.content) continue;
        // The API's verdict is known only for a message that is sent without the on-demand beta.
        const isKnown =
          generates && (withoutBeta === "error" || (withoutBeta && !params.compaction));
        report({
          at,
          severity: isKnown ? "error" : "warning",
          message:
            "`compaction` blocks require a `compact_20260112` strategy in `context_management.edits`.",
        });
      } else if (summaries > 1 || item !== turns[0]?.blocks[0])
        report({
          at,
          message:
            "A signed `compaction` block must be the first block in `messages`, and the only one of its kind",
          details: { error_code: "compaction_block_misplaced" },
        });
      else if (hasEdit)
        report({
          at,
          message: "A signed `compaction` block cannot be used with `compact_20260112`",
          hint: "Remove that edit.",
        });
      else if (withoutBeta)
        report({
          at,
          severity: withoutBeta,
          message: "A signed `compaction` block requires its beta",
          hint: `Send the header \`anthropic-beta: ${ON_DEMAND}\`.`,
        });
    }
  },
};
