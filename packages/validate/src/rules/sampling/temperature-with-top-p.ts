import { example, OLD_VERSION } from "../../examples.ts";
import type { RuleDefinition } from "../../rule.ts";

export const temperatureWithTopP: RuleDefinition = {
  id: "temperature-with-top-p",
  summary: "On the 4.1 to 4.6 models, a request has `temperature` or `top_p`, not both.",
  explanation: "Frameworks often send defaults for both.",
  cure: "Remove one of the two.",
  failing: example({ temperature: 0.5, top_p: 0.9 }, OLD_VERSION),
  passing: example({ temperature: 0.5 }, OLD_VERSION),
  check({ params, model }, report) {
    if (
      model?.sampling !== "temperature_or_top_p" ||
      params.temperature === undefined ||
      params.top_p === undefined
    )
      return;
    report({
      at: ["top_p"],
      path: "",
      message:
        "`temperature` and `top_p` cannot both be specified for this model. Please use only one.",
    });
  },
};
