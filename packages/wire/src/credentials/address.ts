export const REDACTED = "[redacted]";

/**
 * An MCP server's address is often itself the credential, so anything in it that looks like a token
 * goes. In another address such a part is more likely the id that tells two resources apart.
 */
export type AddressKind = "mcp" | "resource";

const PARTS = /^(?:([a-z][a-z\d+.-]*:\/\/)(?:([^/?#]*)@)?([^/?#]*))?([^?#]*)(.*)$/is;
const SECRET_NAME =
  /(?:api[-_]?key|token|secret|passw(?:or)?d|credentials?|signature|authorization)$|(?:^|[-_.])(?:key|sig|auth|pwd|pass|jwt)$/i;
/** A word or a small number, such as `weather`, `GitHub`, `v2` or `2026`. */
const WORD = /^(?:[A-Z]?[a-z]{1,14}(?:[A-Z][a-z]{2,14}){0,3}|[A-Z]{1,5})?\d{0,2}$|^\d{1,4}$/;
/** A shorter segment of a path is too easy to guess to be a credential. */
const MIN_PATH_TOKEN = 8;

function looksLikeToken(text: string): boolean {
  return /secret|^sk[-_]/i.test(text) || !text.split(/[-_.,@]/).every((word) => WORD.test(word));
}

/**
 * An address without its credentials, which are added to `found`. The rest keeps its spelling, and
 * blanking the result again changes nothing.
 */
export function blankAddress(address: string, kind: AddressKind, found: string[] = []): string {
  const [, scheme = "", userinfo, host = "", path = "", rest = ""] = PARTS.exec(address) ?? [];
  const take = (secret: string): string => {
    if (secret !== REDACTED) found.push(secret);
    return REDACTED;
  };
  const isMcp = kind === "mcp";

  // With no password, the user's name is the token.
  const user = userinfo ? `${take(userinfo.replace(/^[^:]*:(?=.)/s, ""))}@` : "";
  const segments = path.split("/").map((segment, at, all) => {
    const isLabelled = SECRET_NAME.test(all[at - 1] ?? "");
    const isToken = segment.length >= MIN_PATH_TOKEN && (isLabelled || looksLikeToken(segment));
    return isMcp && isToken ? take(segment) : segment;
  });
  const query = rest.replace(/([?&#])(?:([^&#=]*)=)?([^&#]+)/g, (pair, mark, name, value) => {
    if (!SECRET_NAME.test(name ?? "") && !(isMcp && looksLikeToken(value))) return pair;
    return `${mark}${name === undefined ? "" : `${name}=`}${take(value)}`;
  });
  return scheme + user + host + segments.join("/") + query;
}
