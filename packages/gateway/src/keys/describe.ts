import type { CallerInfo } from "@zerolayer/schema/context";
import { type HttpResponse, jsonResponse } from "@zerolayer/wire/http";
import type { Caller } from "../core/caller.ts";

/** Describes the caller to itself. This needs no scope, so that a key can learn which it lacks. */
export function getCaller(
  { key, expires, signingSecrets }: Caller,
  upstreams: CallerInfo["upstreams"],
): HttpResponse {
  const info: CallerInfo = {
    type: "caller",
    time: Date.now() / 1000,
    can_sign: signingSecrets().length > 0,
    key: key && { id: key.id, scopes: key.scopes, expires, pin: key.pin, models: key.models },
    upstreams,
  };
  const response = jsonResponse(info);
  return { ...response, headers: { ...response.headers, "cache-control": "no-store" } };
}
