import { type Handler, omit } from "@zerolayer/wire/http";
import { readAll } from "../bytes.ts";

/** The caller's credentials, and headers by which some servers let a request change its route. */
const STRIPPED = new Set([
  "authorization",
  "cookie",
  "x-api-key",
  "x-http-method",
  "x-http-method-override",
  "x-method-override",
  "x-original-url",
  "x-rewrite-url",
]);

/** For the mock and local servers, which want a key and take any. */
const NO_KEY = "zerolayer";

/** Sends the gateway's key in place of the caller's, and keeps it out of what comes back. */
export function withHeldKey(upstream: Handler, key: string | undefined): Handler {
  return async ({ method, url, headers: given, body: sent, signal, probe }) => {
    const headers = omit(given, STRIPPED);
    headers["x-api-key"] = key ?? NO_KEY;
    const response = await upstream({ method, url, headers, body: sent, signal, probe });
    if (response.status < 400 || !key) return response;
    // Some servers quote the key that they refuse.
    const body = await readAll(response.body);
    if (!body.includes(key)) return { ...response, body };
    return { ...response, body: body.toString().replaceAll(key, "[the gateway's key]") };
  };
}
