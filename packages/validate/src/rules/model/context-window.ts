import { estimateTokens } from "@zerolayer/wire";
import { chat, example, huge, user } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { limitOf } from "../../view/facts.ts";
import type { View } from "../../view/view.ts";

/** No text costs this many tokens a character, so a short request needs no estimate. */
const MAX_TOKENS_PER_CHARACTER = 2;
/** An estimate this many times the window is beyond its error. */
const CERTAIN = 2;

/** Whether the API drops part of the prompt before it counts. */
function isEdited({ params, blocks }: View): boolean {
  return (
    Boolean(params.context_management || params.compaction) || blocks.of("compaction").length > 0
  );
}

export const contextWindow: RuleDefinition = {
  id: "context-window",
  summary: "The prompt fits the model's context window.",
  explanation:
    "The count is an estimate, so this is a warning unless it is more than twice the window.",
  cure: "Drop old turns, as `trim` does, or let the API compact the conversation.",
  failing: huge(() => chat(user("All work and no play. ".repeat(150_000)))),
  passing: example({}),
  check(view, report) {
    const { limit = Infinity, ifBeta } = limitOf(view, "context_window") ?? {};
    if (!view.generates || view.scan.size * MAX_TOKENS_PER_CHARACTER < limit || isEdited(view))
      return;
    const tokens = estimateTokens(view.request);
    if (tokens <= limit) return;
    // The size of a PDF says little of its tokens, and earlier thinking may not count at all.
    const isRough =
      view.pdfs.length > 0 ||
      view.blocks.of("thinking").length > 0 ||
      view.blocks.of("redacted_thinking").length > 0 ||
      view.serverPairing.pairs.length > 0;
    report({
      at: ["messages"],
      path: "",
      message: `prompt is too long: ${tokens} tokens > ${limit} maximum (an estimate)`,
      severity: !isRough && tokens > CERTAIN * (ifBeta?.limit ?? limit) ? "error" : "warning",
      hint: ifBeta && `Drop old turns, or send the header \`anthropic-beta: ${ifBeta.beta}\`.`,
    });
  },
};
