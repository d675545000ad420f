/** These describe one connection, not the message (RFC 9110, section 7.6.1). */
const HOP_BY_HOP = [
  "connection",
  "keep-alive",
  "proxy-authenticate",
  "proxy-authorization",
  "proxy-connection",
  "te",
  "trailer",
  "transfer-encoding",
  "upgrade",
];

export const NOT_FOR_CALLER: ReadonlySet<string> = new Set(HOP_BY_HOP);

/** Whoever passes a request on reads its answer, so does not ask for that compressed. */
export const NOT_FOR_UPSTREAM: ReadonlySet<string> = new Set([
  ...HOP_BY_HOP,
  "accept-encoding",
  "content-length",
  "expect",
  "host",
]);

export function omit<Value>(
  headers: Readonly<Record<string, Value | undefined>>,
  names: ReadonlySet<string>,
): Record<string, Value> {
  const kept: Record<string, Value> = {};
  for (const name in headers) {
    const value = headers[name];
    if (value !== undefined && !names.has(name)) kept[name] = value;
  }
  return kept;
}
