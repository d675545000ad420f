import { forbidden } from "../errors.ts";
import type { Step } from "../pipeline.ts";

export const requireConsent: Step = (call, next) => {
  const profile = call.policy?.lacksConsent;
  if (profile === undefined) return next(call);
  const message = `\`${profile}\` requires the end user's consent. Once you have it, set the param \`user_consent\` to true.`;
  throw forbidden("consent_required", message);
};
