import { example, jsonOutput, note, text, user } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { isCited, outputFormatOf } from "../../view/facts.ts";
import { locate } from "../../view/item.ts";

const messages = [user(note({ citations: { enabled: true } }), text("What time is it?"))];

export const citationsWithOutputFormat: RuleDefinition = {
  id: "citations-with-output-format",
  summary: "A request has citations or an output format, not both.",
  explanation: "Citations break an answer into blocks, which JSON does not allow.",
  cure: "Turn citations off, or remove the output format.",
  failing: example({ ...jsonOutput({}), messages }),
  passing: example({ messages }),
  check(view, report) {
    const cited =
      outputFormatOf(view) &&
      (view.blocks.of("document").find(isCited) ?? view.blocks.of("search_result").find(isCited));
    if (cited)
      report({
        at: locate(cited, "citations"),
        path: "",
        message: "Citations cannot be enabled when output format is set",
      });
  },
};
