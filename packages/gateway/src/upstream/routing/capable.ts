import type { JsonDocument } from "@zerolayer/wire/json/document";
import { badRequest } from "../../core/errors.ts";
import { findFields } from "../../core/fields.ts";
import type { Endpoint } from "../endpoint.ts";
import type { Need } from "../platform.ts";

/** The batch, its list of requests, an entry, and the entry's `params`. */
const ENTRY_PARAMS_DEPTH = 4;

/** The upstreams that have all that a request needs. If there is none, a 400 says what each lacks. */
export function capable(
  endpoints: readonly Endpoint[],
  need: Need,
  model?: string,
): readonly Endpoint[] {
  const lackOf = (endpoint: Endpoint): string | undefined =>
    model !== undefined && endpoint.idOf(model) === undefined
      ? `the model ${JSON.stringify(model.slice(0, 200))}`
      : endpoint.lacks(need);
  const found = endpoints.filter((endpoint) => lackOf(endpoint) === undefined);
  if (found.length > 0) return found;
  const lacks = endpoints.map((endpoint) => `\`${endpoint.name}\` lacks ${lackOf(endpoint)}`);
  throw badRequest("no_upstream", `No upstream can serve this request: ${lacks.join(", and ")}.`);
}

/**
 * The upstreams that know every model of a batch by the name that it uses, since a batch is sent
 * unchanged.
 */
export function takingAsSent(endpoints: readonly Endpoint[], batch: JsonDocument): Endpoint[] {
  const named = findFields(batch, "model").filter(({ depth }) => depth === ENTRY_PARAMS_DEPTH);
  const models = [...new Set(named.map(({ value }) => String(batch.outline.parse(value))))];
  const found = endpoints.filter(({ idOf }) => models.every((model) => idOf(model) === model));
  if (found.length > 0) return found;
  const message = `No upstream serves all of this batch's models under these names: ${models.join(", ").slice(0, 500)}.`;
  throw badRequest("no_upstream", message);
}
