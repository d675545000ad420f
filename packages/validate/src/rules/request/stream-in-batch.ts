import { example } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const streamInBatch: RuleDefinition = {
  id: "stream-in-batch",
  summary: "A request in a batch does not stream.",
  explanation: "A batch's results come as one file.",
  cure: "Remove `stream`.",
  failing: example({ stream: true }, { inBatch: true }),
  passing: example({}, { inBatch: true }),
  check({ params, options }, report) {
    if (options.inBatch && params.stream)
      report({ at: ["stream"], message: "Streaming is not supported in a batch" });
  },
};
