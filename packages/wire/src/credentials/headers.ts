import { blankAddress, REDACTED } from "./address.ts";

/** A name that says it holds a credential. An idempotency key only names a request. */
const SECRET_NAME =
  /authorization|authentication|api[-_]?key|cookie|secret|passw(or)?d|credential|assertion|(token|jwt|auth|session|(?<!idempotency[-_]|websocket-)key|[-_]pat)$/;
/** A value that is a credential under any name: it has a scheme, or is a JWT or an `sk-` key. */
const SECRET_VALUE = /^(?:(?:bearer|basic) +\S+$|eyJ[\w-]+\.[\w-]+\.|sk-[\w-]{16})/i;
/** Some proxies take their settings, with the provider's key, as JSON in a header. */
const SECRET_FIELD = /"[\w-]{0,30}(?:api[-_]?key|token|secret|password)"\s*:/i;

export function isSecretHeader(name: string, value: string): boolean {
  return SECRET_NAME.test(name.toLowerCase()) || SECRET_VALUE.test(value);
}

/** Headers as they may be shown. Tests assert on their own headers, so all others are kept. */
export function redactHeaders(
  headers: Record<string, string | string[] | undefined>,
): Record<string, string> {
  const shown = (name: string, value: string): string => {
    if (isSecretHeader(name, value) || SECRET_FIELD.test(value)) return REDACTED;
    return /^https?:\/\//i.test(value) ? blankAddress(value, "resource") : value;
  };
  return Object.fromEntries(
    Object.entries(headers).map(([name, value]) => [name, shown(name, `${value}`)]),
  );
}
