import { objectsIn } from "@zerolayer/wire/json";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { forbidden } from "../../core/errors.ts";
import { isSet } from "../../core/fields.ts";
import { modelMatcher } from "../../core/model-list.ts";
import type { Feature } from "../../core/pipeline.ts";

/** Holds a key to the models that its entry lists. */
export const allowedModels: Feature = ({ key }) => {
  const allowed = key?.models;
  if (!allowed) return undefined;
  const entryFor = modelMatcher(allowed);
  return (call, next) => {
    for (const [place, model] of modelsNamedIn(call.body)) {
      if (typeof model === "string" && entryFor(model) !== undefined) continue;
      const message = `${place}: This key may use only these models: ${allowed.join(", ")}.`;
      throw forbidden("model_not_allowed", message);
    }
    return next(call);
  };
};

/** A fallback and an advisor tool each run a model of their own, which is billed at its own price. */
function* modelsNamedIn(body: JsonDocument): Iterable<[place: string, model: unknown]> {
  yield ["model", body.get("model")];
  // A word in place of a list leaves the choice to the upstream.
  const fallbacks = body.get("fallbacks");
  if (isSet(fallbacks) && !Array.isArray(fallbacks)) yield ["fallbacks", undefined];
  for (const field of ["fallbacks", "tools"]) {
    for (const entry of objectsIn(body.get(field))) {
      // Some servers match keys whatever their case.
      for (const name in entry) if (name.toLowerCase() === "model") yield [field, entry[name]];
    }
  }
}
