import { findModel } from "@zerolayer/wire/prompt";
import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { imageFitsModel } from "../media/image-fits-model.ts";
import { thinkingTypeByModel } from "../thinking/thinking-type-by-model.ts";
import { effortByModel } from "./effort-by-model.ts";
import { featureByModel } from "./feature-by-model.ts";
import { forcedToolUnsupported } from "./forced-tool-unsupported.ts";
import { maxTokensModelLimit } from "./max-tokens-model-limit.ts";
import { modelNotFound } from "./model-not-found.ts";
import { speedByModel } from "./speed-by-model.ts";
import { toolTypeByModel } from "./tool-type-by-model.ts";

const BY_MODEL = [
  modelNotFound,
  imageFitsModel,
  maxTokensModelLimit,
  thinkingTypeByModel,
  effortByModel,
  forcedToolUnsupported,
  speedByModel,
  featureByModel,
  toolTypeByModel,
];

const fallingBackTo = (model: string): Example =>
  example(
    { model: "claude-fable-5", fallbacks: [{ model }] },
    { betas: ["server-side-fallback-2026-07-01"] },
  );

export const fallbackModels: RuleDefinition = {
  id: "fallback-models",
  summary: "Each fallback is another model, for which the request is valid too.",
  explanation:
    "No model may stand twice. An entry's own `max_tokens`, `thinking`, `output_config` and `speed` replace the request's. A batch takes no fallbacks.",
  cure: "Remove the entry, or give it settings that its model accepts.",
  failing: fallingBackTo("claude-fable-5"),
  passing: fallingBackTo("claude-opus-4-8"),
  check(view, report) {
    const { fallbacks } = view.params;
    if (fallbacks && view.options.inBatch)
      report({
        at: ["fallbacks"],
        message: "Fallbacks are not supported in a batch",
        hint: "Remove `fallbacks`.",
      });
    if (!Array.isArray(fallbacks)) return;
    const seen = new Set([view.model?.id ?? view.modelName]);
    fallbacks.forEach(({ model: modelName, max_tokens, thinking, output_config, speed }, index) => {
      const at = ["fallbacks", index, "model"];
      const model = findModel(modelName, view.options.models);
      if (seen.has(model?.id ?? modelName))
        report({
          at,
          message:
            "Each fallback must differ from the requested model and from the other fallbacks",
        });
      seen.add(model?.id ?? modelName);

      const params = {
        ...view.params,
        max_tokens: max_tokens ?? view.params.max_tokens,
        thinking: thinking ?? view.params.thinking,
        output_config: output_config ?? view.params.output_config,
        // Fast mode is inherited only where the model has it.
        speed,
      };
      for (const { check, cure } of BY_MODEL)
        check?.({ ...view, params, model, modelName }, ({ message, hint = cure, severity }) =>
          report({ at, message, hint, severity }),
        );
    });
  },
};
