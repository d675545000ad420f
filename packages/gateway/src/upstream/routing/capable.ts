import { badRequest } from "../../core/errors.ts";
import type { Endpoint } from "../endpoint.ts";
import type { Need } from "../platform.ts";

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
