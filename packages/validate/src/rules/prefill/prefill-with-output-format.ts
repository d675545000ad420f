import { assistant, example, jsonOutput, user } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";
import { outputFormatOf } from "../../view/facts.ts";
import { locate } from "../../view/item.ts";
import { prefillOf } from "./prefill.ts";

const messages = [user("Name a bird."), assistant("{")];

export const prefillWithOutputFormat: RuleDefinition = {
  id: "prefill-with-output-format",
  summary: "With an output format, a request has no prefill.",
  explanation: "The format already decides how the answer starts.",
  cure: "Remove the final assistant message.",
  failing: example({ ...jsonOutput({}), messages }),
  passing: example(jsonOutput({})),
  check(view, report) {
    const first =
      outputFormatOf(view) && view.model?.prefill !== false && prefillOf(view)?.blocks[0];
    if (first)
      report({
        at: locate(first),
        path: "",
        message: "Pre-filling the `assistant` response is not supported with an output format",
      });
  },
};
