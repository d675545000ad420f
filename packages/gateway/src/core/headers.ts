import { isUtf8 } from "node:buffer";
import type { RequestHead } from "@zerolayer/wire/http";
import { CONTEXT_VERSION, PARAMS_HEADER, PROFILE_HEADER } from "@zerolayer/wire/protocol";

/** The gateway's own request headers. */
export const HEADER = {
  profile: PROFILE_HEADER,
  params: PARAMS_HEADER,
  conversation: "x-conversation-id",
  timing: "x-stream-timing",
  signature: "x-request-signature",
  maxRetries: "x-max-retries",
  tags: "x-usage-tags",
  checkUpstream: "x-check-upstream",
} as const;

/** The answer's header that names its upstream. */
export const UPSTREAM_HEADER = "x-upstream";

/** The headers that reach beyond the caller's own account at an upstream, with the grant for each. */
export const GRANTED_HEADERS = {
  "anthropic-workspace-id": "workspace",
  "anthropic-user-profile-id": "user_profile",
} as const;

type Headers = RequestHead["headers"];

export function isContextVersion(headers: Headers): boolean {
  return headers["anthropic-version"] === CONTEXT_VERSION;
}

export function hasProfileHeader(headers: Headers): boolean {
  return (headers[HEADER.profile] ?? headers[HEADER.params]) !== undefined;
}

/** A header's value as its sender meant it. Node reads Latin-1, which `fetch` sends. curl sends UTF-8. */
export function headerText(value: string): string {
  const bytes = Buffer.from(value, "latin1");
  return isUtf8(bytes) ? bytes.toString() : value;
}
