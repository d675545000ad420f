import { example } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { isBlank } from "../../view/turns.ts";

export const stopSequenceNotBlank: RuleDefinition = {
  id: "stop-sequence-not-blank",
  summary: "A stop sequence holds more than whitespace.",
  explanation: "So a line break alone cannot stop an answer.",
  cure: "Remove the sequence, or add a visible character to it.",
  failing: example({ stop_sequences: ["\n"] }),
  passing: example({ stop_sequences: ["\nEND"] }),
  check({ params }, report) {
    params.stop_sequences?.forEach((sequence, index) => {
      if (isBlank(sequence))
        report({
          at: ["stop_sequences", index],
          path: "stop_sequences",
          message: "each stop sequence must contain non-whitespace",
        });
    });
  },
};
