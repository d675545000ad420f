import { findModel } from "@zerolayer/wire/prompt";
import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { locate } from "../../view/item.ts";
import { modelNotFound } from "./model-not-found.ts";

const advisedBy = (model: string): Example =>
  example(
    { model: "claude-fable-5", tools: [{ type: "advisor_20260301", name: "advisor", model }] },
    { betas: ["advisor-tool-2026-03-01"] },
  );

export const advisorPairing: RuleDefinition = {
  id: "advisor-pairing",
  summary: "An advisor is at least as capable as the model that it advises.",
  explanation:
    "It is also Sonnet 4.6 or better, and its `max_tokens` is within its own output limit.",
  cure: "Name a more capable model as the advisor.",
  failing: advisedBy("claude-opus-4-8"),
  passing: advisedBy("claude-opus-5"),
  check(view, report) {
    const { builtInTools, model, modelName, options } = view;
    for (const item of builtInTools) {
      if (item.value.type !== "advisor_20260301") continue;
      const { model: name, max_tokens } = item.value;
      const advisor = findModel(name, options.models);
      modelNotFound.check?.({ ...view, model: advisor, modelName: name }, (finding) =>
        report({ hint: modelNotFound.cure, ...finding, at: locate(item, "model") }),
      );
      const { advisor_rank: rank = Infinity, max_output_tokens: limit = Infinity } = advisor ?? {};
      if (rank < Math.max(1, model?.advisor_rank ?? 0))
        report({
          at: locate(item, "model"),
          message: `'${name}' cannot be used as an advisor when the request model is '${modelName}'`,
        });
      if (max_tokens && max_tokens > limit)
        report({
          at: locate(item, "max_tokens"),
          message: `${max_tokens} > ${limit}, which is the maximum allowed number of output tokens for ${name}`,
          hint: `Lower it to ${limit} or less.`,
        });
    }
  },
};
