import type { RolloutWarning } from "@zerolayer/schema/context";
import { compareRates } from "@zerolayer/wire/statistics";
import { strataOf } from "./compare.ts";
import type { Tally } from "./tally.ts";

/** A sound split is ever called unsound in at most one rollout in a thousand. */
const SAMPLE_RATIO_ALPHA = { low: 0.0005, high: 0.0005 };
/** Shared identities matter from this many openings, if they are also this share of all. */
const SHARED = { openings: 20, share: 0.1 };

/** The reasons, if any, why a trial's split cannot be trusted. */
export function warningsOf(tally: Tally): RolloutWarning[] {
  return [sampleRatio(tally), sharedIdentity(tally)].filter((warning) => warning !== undefined);
}

/** Beginning is an event that every conversation has, so its rate must be the same on both sides. */
function sampleRatio(tally: Tally): RolloutWarning | undefined {
  const strata = strataOf(tally, ({ conversations }) => conversations);
  if (!compareRates(strata, SAMPLE_RATIO_ALPHA)) return undefined;
  let [observed, expected] = [0, 0];
  for (const { share, treatment, control } of strata) {
    observed += treatment;
    expected += share * (treatment + control);
  }
  const message = `The canary has ${observed} conversations, where its percent would give about ${Math.round(expected)}. Look for callers that choose or change X-Conversation-Id by the version that they get.`;
  return { code: "sample_ratio", message };
}

function sharedIdentity({ openings, sharedOpenings }: Tally): RolloutWarning | undefined {
  if (sharedOpenings < Math.max(SHARED.openings, SHARED.share * openings)) return undefined;
  const message = `${sharedOpenings} of ${openings} conversations share their identity with many others, as all that open with the same words and have no id do. Each such group lands on one side and counts once. Send an X-Conversation-Id of its own with each conversation.`;
  return { code: "shared_identity", message };
}
