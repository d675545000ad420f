import type { OutgoingRequest } from "@zerolayer/wire/upstream";

/** How long a request waits for credentials, and a token server has to answer. */
export const CREDENTIALS_TIMEOUT_MS = 10_000;

/** A request as it will go out, less its credentials. */
export interface Unsigned extends Pick<OutgoingRequest, "method" | "url" | "body"> {
  /** They are this request's own, and may be changed. */
  readonly headers: Record<string, string>;
}

/** Returns the request's headers with its credentials. It rejects if there are none to be had. */
export type Authorize = (
  request: Unsigned,
) => Record<string, string> | Promise<Record<string, string>>;

/** Makes an `Authorize` that has cached nothing yet. */
export type Identity = () => Authorize;

/** A key or a token that never changes. */
export function fixedHeader(name: string, value: string): Identity {
  return () =>
    ({ headers }) =>
      Object.assign(headers, { [name]: value });
}

/** The headers that may carry credentials. */
export const CREDENTIAL_HEADERS: readonly string[] = ["authorization", "x-api-key", "api-key"];

/** A shorter secret is a placeholder such as `x`, which any text may have by chance. */
const SHORTEST_SECRET = 8;

/** The secrets in a request's headers: tokens, keys, and an AWS signature with its key's id. */
export function secretsIn(headers: Readonly<Record<string, string>>): string[] {
  const [, keyId, signature] =
    /Credential=([^/]+).*Signature=(\w+)/.exec(headers.authorization ?? "") ?? [];
  const values = [...CREDENTIAL_HEADERS, "x-amz-security-token"].map((name) =>
    headers[name]?.replace(/^Bearer /i, ""),
  );
  return [...values, keyId, signature].filter(
    (secret): secret is string => (secret?.length ?? 0) >= SHORTEST_SECRET,
  );
}
