import { badRequest, forbidden } from "../errors.ts";
import type { Call, Step } from "../pipeline.ts";
import { objectsIn } from "../request/blocks.ts";

export const requireConsent: Step = (call, next) => {
  const profile = call.policy?.lacksConsent;
  if (profile === undefined) return next(call);
  const message = `\`${profile}\` requires the end user's consent. Once you have it, set the param \`user_consent\` to true.`;
  throw forbidden("consent_required", message);
};

/** A promise that no step keeps must not seem to be kept, so a call that needs one is refused. */
export const refuseUnenforced: Step = (call, next) => {
  const need = unenforcedNeed(call);
  if (need === undefined) return next(call);
  const message = `The request or its profile needs ${need}, which this gateway cannot enforce. Use a profile and a request that do not.`;
  throw badRequest("not_enforced", message);
};

function unenforcedNeed({ policy, body }: Call): string | undefined {
  const namesTool = objectsIn(body.tools).some(({ type }) => type === "gateway");
  if (namesTool || policy?.tools.length) return "gateway tools";
  if (body.token_budget !== undefined || policy?.maxContextWindow) return "a token budget";
  return undefined;
}
