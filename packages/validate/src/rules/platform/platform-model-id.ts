import { platformIdOf } from "@zerolayer/wire/prompt";
import { example } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";

const onBedrock = (model: string): Example => example({ model }, { platform: "bedrock" });

export const platformModelId: RuleDefinition = {
  id: "platform-model-id",
  summary: "On Bedrock and Vertex AI, a model has that platform's id.",
  explanation:
    "Bedrock's ids start with `anthropic.`, and its runtime API serves newer models only through an inference profile, such as `global.` or `us.`. On Vertex AI, a date follows an `@`. An ARN is not checked.",
  cure: "Use the id that the hint names.",
  failing: onBedrock("anthropic.claude-sonnet-4-6"),
  passing: onBedrock("global.anthropic.claude-sonnet-4-6"),
  check({ platform, model, modelName: name, generates }, report) {
    if (!platform || !model || !name || name.startsWith("arn:")) return;
    const id = platformIdOf(model, platform.id);
    const at = ["model"];
    const invalid = `The provided model identifier is invalid on ${platform.display_name}`;
    if (!id) {
      if (platform.id === "bedrock-mantle" && !name.startsWith("anthropic."))
        report({ at, message: invalid, hint: "An id there starts with `anthropic.`." });
      return;
    }

    const prefixes = platform.profile_prefixes ?? [];
    // Bedrock counts tokens under the bare id.
    const needsProfile = generates && prefixes.length > 0 && model.needs_inference_profile;
    const hint = `Use \`${needsProfile ? `${prefixes[0]}.` : ""}${id}\`.`;
    if (name === id) {
      if (needsProfile)
        report({
          at,
          hint,
          message: `Invocation of model ID ${id} with on-demand throughput isn't supported. Retry your request with the ID or ARN of an inference profile that contains this model.`,
        });
    } else if (prefixes.length > 0 && name.endsWith(`.${id}`)) {
      // AWS adds regions, so an unknown prefix may be new.
      if (!prefixes.includes(name.slice(0, -id.length - 1)))
        report({
          at,
          hint,
          severity: "warning",
          message: `The known inference profiles are: ${prefixes.join(", ")}`,
        });
    } else {
      // Google's own model pages also give an id without its date.
      const isUndated = id.startsWith(`${name}@`) || name === `${id}@default`;
      report({ at, hint, message: invalid, severity: isUndated ? "warning" : "error" });
    }
  },
};
