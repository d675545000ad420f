import { example, user } from "../../examples.ts";
import type { Example, RuleDefinition } from "../../rule.ts";
import { isReleasedBefore } from "../../view/facts.ts";
import { FEATURES } from "../../view/features.ts";
import { childOf } from "../../view/item.ts";

const messages = [
  user({ type: "image", source: { type: "url", url: "https://example.com/a.png" } }),
];
const linking = (platform: "vertex" | "aws"): Example =>
  example({ model: "claude-opus-5", messages }, { platform });

export const platformLimits: RuleDefinition = {
  id: "platform-limits",
  summary: "The platform has each feature that the request uses.",
  explanation:
    "The model table lists what Bedrock, Vertex AI, Foundry and Claude Platform on AWS lack, such as URL sources, files and server tools. What only some deployments lack is a warning, and so is a beta that a platform is reported to refuse.",
  cure: "Do without the feature, or send the request to the Claude API.",
  failing: linking("vertex"),
  passing: linking("aws"),
  check(view, report) {
    if (!view.platform) return;
    const {
      display_name,
      lacks = [],
      may_lack = [],
      lacks_models,
      refused_betas,
      beta_names = {},
    } = view.platform;
    if (view.model && lacks_models?.includes(view.model.id))
      report({
        at: ["model"],
        message: `${view.model.id} is not served on ${display_name}`,
        hint: "Use another model, or another platform.",
      });
    // No platform documents its betas, so these rest on error reports.
    for (const beta of view.options.betas ?? []) {
      const ownName = childOf(beta_names, beta);
      if (ownName || refused_betas?.includes(beta))
        report({
          at: [],
          severity: "warning",
          message: `The beta \`${beta}\` may not be supported on ${display_name}`,
          hint: ownName ? `Its name there is \`${ownName}\`.` : "Leave it out.",
        });
    }
    for (const feature of [...lacks, ...may_lack]) {
      const { name, usedAt } = FEATURES[feature];
      const at = usedAt(view);
      if (!at) continue;
      // Bedrock serves the models from Opus 4.7 on as Mantle does, and is reported to cache for them.
      const mayCache =
        feature === "automatic_caching" && view.model && !isReleasedBefore(view.model, "2026-04");
      const isCertain = lacks.includes(feature) && !mayCache;
      const subject = `${name.charAt(0).toUpperCase()}${name.slice(1)}`;
      const verb = isCertain ? `${name.endsWith("s") ? "are" : "is"} not` : "may not be";
      report({
        at,
        severity: isCertain ? "error" : "warning",
        message: `${subject} ${verb} supported on ${display_name}`,
      });
    }
  },
};
