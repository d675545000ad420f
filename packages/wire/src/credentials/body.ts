import { isObject, parseJson } from "../json/index.ts";
import { type AddressKind, blankAddress, REDACTED } from "./address.ts";

// Both end before the closing quote, which a truncated body may lack.
const MCP_TOKEN = /("authorization_token"\s*:\s*")([^"\\]*(?:\\.[^"\\]*)*)/g;
const URL_FIELD = /("url"\s*:\s*")([^"\\]*(?:\\.[^"\\]*)*)/g;

/**
 * A request's body without the MCP tokens and the credentials in addresses that the API would call.
 * They are added to `found`. All else stays as it was sent, and the body need not be valid JSON.
 */
export function blankBody(body: string, found: string[] = []): string {
  const text = body.replace(MCP_TOKEN, (_, field: string, token: string) => {
    found.push(token);
    return field + REDACTED;
  });
  if (!text.includes('"url"')) return text;

  const kinds = addressKindsIn(text);
  return text.replace(URL_FIELD, (whole, field: string, escaped: string) => {
    const address = unescaped(escaped);
    // In a body that does not parse, nothing says what an address is for.
    const kind = kinds ? kinds.get(address) : "mcp";
    const blanked = kind ? blankAddress(address, kind, found) : address;
    return blanked === address ? whole : field + JSON.stringify(blanked).slice(1, -1);
  });
}

/** The addresses that the API itself calls. One in a prompt or a tool call is the user's text. */
function addressKindsIn(body: string): Map<string, AddressKind> | undefined {
  const kinds = new Map<string, AddressKind>();
  function walk(value: unknown, key: string): void {
    if (Array.isArray(value)) for (const item of value) walk(item, key);
    if (!isObject(value) || key === "input") return;
    const { url } = value;
    if (typeof url === "string" && key === "mcp_servers") kinds.set(url, "mcp");
    if (typeof url === "string" && key === "source" && !kinds.has(url)) kinds.set(url, "resource");
    for (const [name, inner] of Object.entries(value)) walk(inner, name);
  }
  try {
    walk(parseJson(body), "");
    return kinds;
  } catch {
    return undefined;
  }
}

/** Go writes `&` as `\u0026`, and PHP writes `/` as `\/`. */
function unescaped(text: string): string {
  try {
    return JSON.parse(`"${text}"`);
  } catch {
    return text;
  }
}
