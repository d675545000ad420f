import { hash } from "node:crypto";
import { ZerolayerError } from "@zerolayer/wire";
import { omit, type RequestHead } from "@zerolayer/wire/http";
import type { Caller } from "../core/caller.ts";
import { HEADER } from "../core/headers.ts";

/** Whose key the upstream gets, and so what may cross in each direction. */
export interface Credentials {
  /** A new object with the headers that the upstream gets. */
  headersFor(given: RequestHead["headers"], caller: Caller): Record<string, string>;
  /** Removes what the caller must not see from an answer's headers. */
  cleanHeaders(headers: Record<string, unknown>): void;
  /** The body of an upstream's error as the caller may see it. It may throw in its place. */
  cleanError(status: number, body: Buffer): Buffer;
}

const OURS = new Set<string>(Object.values(HEADER).filter((name) => name !== HEADER.conversation));

/** With no key file, a caller brings the upstream's key, and only the gateway's own headers stay. */
export const callersKey: Credentials = {
  headersFor: (given) => omit(given, OURS),
  cleanHeaders() {},
  cleanError: (_, body) => body,
};

/** What the official SDKs and Claude Code send. `host` reaches only an upstream in this process. */
const FORWARDED = [
  "accept",
  "content-type",
  "host",
  "traceparent",
  "tracestate",
  "user-agent",
  "x-app",
  "x-client-request-id",
];
const FORWARDED_PREFIX = /^(anthropic|x-stainless|x-claude-code)-/;
/** These may hold the caller's gateway key, so the config cannot add them. */
const NEVER_FORWARDED = ["authorization", "x-api-key"];

/** A shorter key is a placeholder such as `x`, which an ordinary header may have by chance. */
const SHORTEST_SECRET = 8;

/**
 * With a key file, the upstream gets the gateway's key, and sees all accounts as one. A proxy in
 * front may have added a person's tokens or name to a request, so only listed headers go on.
 * `secrets` are what the gateway adds to requests, and are kept out of answers.
 */
export function heldKey(secrets: readonly string[], alsoForwarded: readonly string[]): Credentials {
  const forwarded = new Set([...FORWARDED, ...alsoForwarded.map((name) => name.toLowerCase())]);
  for (const name of NEVER_FORWARDED) forwarded.delete(name);
  const inHeaders = secrets.filter(({ length }) => length >= SHORTEST_SECRET);
  return {
    headersFor(given, { account }) {
      const headers: Record<string, string> = {};
      for (const name in given) {
        if (forwarded.has(name) || FORWARDED_PREFIX.test(name)) headers[name] = `${given[name]}`;
      }
      const idempotencyKey = given["idempotency-key"];
      if (idempotencyKey)
        headers["idempotency-key"] = hash("sha256", `${account} ${idempotencyKey}`);
      return headers;
    },
    cleanHeaders(headers) {
      if ("set-cookie" in headers) delete headers["set-cookie"];
      for (const secret of inHeaders) {
        for (const name in headers) if (`${headers[name]}`.includes(secret)) delete headers[name];
      }
    },
    cleanError(status, body) {
      if (status === 401) throw keyRefused();
      // Some servers quote the key in their errors.
      const quoted = secrets.filter((secret) => body.includes(secret));
      const hide = (text: string, secret: string): string =>
        text.replaceAll(secret, "[the gateway's key]");
      return quoted.length > 0 ? Buffer.from(quoted.reduce(hide, body.toString())) : body;
    },
  };
}

function keyRefused(): ZerolayerError {
  const message =
    "The upstream refused the gateway's own key. Your key is fine. The gateway's operator must check that upstream's `api_key_env`, or its platform's credentials.";
  const headers = { "x-should-retry": "false" };
  return new ZerolayerError("upstream_key_refused", message, { status: 502, headers });
}
