/** A random id in the API's style, such as `req_` and 32 hex digits. */
export function randomId(prefix: string): string {
  return `${prefix}_${crypto.randomUUID().replaceAll("-", "")}`;
}
