// The platforms that speak the Claude API's own protocol, or nearly.
import { pathOf } from "@zerolayer/wire/http";
import { type Dialect, takeHeader, USER_PROFILE_HEADER } from "./dialect.ts";

/** Claude Platform on AWS, Google Cloud and Foundry. */
export const nativeDialect: Dialect = {
  write: ({ url, body }) => ({ url: withKnownQuery(url), body }),
};

/** Bedrock Mantle drops custom headers, so it reads the user profile from the body. */
export const mantleDialect: Dialect = {
  write({ url: given, headers, body }) {
    const url = withKnownQuery(given);
    const userProfile = takeHeader(headers, USER_PROFILE_HEADER);
    if (!userProfile || body.has("user_profile_id") || !body.has("model")) return { url, body };
    // It comes first, where Anthropic's SDKs put it.
    const bytes = body.toBuffer();
    const opening = Buffer.from(`{"user_profile_id":${JSON.stringify(userProfile)},`);
    return { url, body: Buffer.concat([opening, bytes.subarray(bytes.indexOf("{") + 1)]) };
  },
};

/**
 * A message has no query but `beta=true`. A cloud reads others as its own, and could then refuse the
 * gateway's credentials because of what one caller sent.
 */
function withKnownQuery(url: string): string {
  return pathOf(url) + (/[?&]beta=true(&|$)/.test(url) ? "?beta=true" : "");
}
