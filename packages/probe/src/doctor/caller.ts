import type { CallerInfo } from "@zerolayer/schema/context";
import { ZerolayerError } from "@zerolayer/wire";
import { HOW_TO_GIVE_KEY, type Target } from "../target.ts";
import { findingOf, notTheGateway, SET_CLOCKS } from "./cures.ts";
import { type Finding, fail, pass, undecided } from "./finding.ts";

/**
 * Signed requests fail at 300 seconds. A clock that is this far off is not synchronised, and will
 * drift further.
 */
const MAX_SKEW_SECONDS = 30;
const KEY_REFUSALS = ["missing_key", "invalid_key", "revoked_key", "expired_key"];

/** What the gateway says of the caller, and this machine's clock around that, in Unix seconds. */
export interface Caller extends CallerInfo {
  askedAt: number;
  answeredAt: number;
}

export interface Greeting {
  gateway: Finding;
  /** Absent where the gateway did not answer. */
  key?: Finding;
  /** Absent where the key was refused, or takes only signed requests. */
  caller?: Caller;
}

/** One request tells whether the gateway is there, and whether it knows the key. */
export async function greet(target: Target): Promise<Greeting> {
  const gateway = pass("The gateway answers.");
  try {
    const askedAt = Date.now() / 1000;
    const info = await target.client().caller.retrieve();
    if (info.type !== "caller") return { gateway: notTheGateway("/v1/caller gave other JSON.") };
    const caller = { ...info, askedAt, answeredAt: Date.now() / 1000 };
    return { gateway, key: pass(describeKey(info)), caller };
  } catch (error) {
    if (!(error instanceof ZerolayerError)) throw error;
    if (error.code === "missing_signature") {
      return { gateway, key: pass("The gateway knows the key, which takes only signed requests.") };
    }
    if (KEY_REFUSALS.includes(error.code)) {
      const key = target.hasKey ? findingOf(error) : fail("No key was given.", HOW_TO_GIVE_KEY);
      return { gateway, key };
    }
    // The gateway answers this route itself, so these errors must come from another API.
    const isForeign =
      error.code !== "unexpected_response" && [401, 404].includes(error.status ?? 0);
    return { gateway: isForeign ? notTheGateway(error.message) : findingOf(error) };
  }
}

function describeKey({ key }: CallerInfo): string {
  if (!key) return "The gateway has no key file, and leaves the key for the upstream to judge.";
  const pin = key.pin ? `, is pinned to ${key.pin},` : "";
  return `The key is ${key.id}${pin} and ${key.expires ? `expires ${key.expires}` : "does not expire"}.`;
}

export function checkScopes({ key }: Caller, needed: readonly string[]): Finding {
  if (!key) return pass("With no key file, every caller has every scope.");
  const lacking = needed.filter((scope) => !key.scopes.includes(scope));
  if (lacking.length === 0) return pass(`The key has ${key.scopes.join(", ") || "no scopes"}.`);
  return fail(
    `The key lacks ${lacking.join(", ")}.`,
    `In the key file, give ${key.id} \`"scopes": ${JSON.stringify([...key.scopes, ...lacking])}\`. If it needs less, say so with --scopes.`,
  );
}

/** The gateway read its clock at some time during the request, so the skew is known to a range. */
export function checkClock({ time, askedAt, answeredAt }: Caller): Finding {
  const skew = time - (askedAt + answeredAt) / 2;
  const doubt = (answeredAt - askedAt) / 2;
  const detail = `The gateway's clock is ${Math.abs(skew).toFixed(1)} s ${skew < 0 ? "behind" : "ahead of"} this machine's, give or take ${doubt.toFixed(1)} s.`;
  if (Math.abs(skew) + doubt <= MAX_SKEW_SECONDS) return pass(detail);
  if (Math.abs(skew) - doubt > MAX_SKEW_SECONDS) {
    return fail(`${detail} Signed requests fail at 300 s.`, SET_CLOCKS);
  }
  return undecided(`${detail} That may or may not be within ${MAX_SKEW_SECONDS} s.`);
}
