import { isObject } from "@zerolayer/wire";
import type { HttpRequest } from "@zerolayer/wire/http";
import { MCP_TOKEN, REDACTED, SECRET_HEADER } from "../journal/entry.ts";
import { tryParse } from "./json.ts";

export type Scrub = (text: string) => string;

/** A shorter value, such as the key `test`, is also an ordinary word. */
const MIN_SECRET_LENGTH = 8;
/** A longer one is no credential, and would not fit in a pattern. */
const MAX_SECRET_LENGTH = 8192;
const ANTHROPIC_KEY = /sk-ant-[\w-]{16,}/g;
const IN_QUERY =
  /([?&](?:[\w-]{0,30}(?:api[-_]?key|token|secret|password)|key)=)[\w.~%+/=-]*[\w=]/gi;
const IN_USERINFO = /(https?:\/\/[^\s"\\/:@]*:)[^\s"\\/@]+(?=@)/g;

export interface Secrets {
  /** Blanks the places of the request that hold credentials, whatever is in them. */
  blank: Scrub;
  /** Removes the request's credentials from any text, since a prompt or an answer may repeat them. */
  scrub: Scrub;
}

/** `body` is minified, if it is JSON. */
export function secretsOf({ url, headers }: HttpRequest, body: string): Secrets {
  const found = Object.entries(headers)
    .filter(([name]) => SECRET_HEADER.test(name))
    .map(([, value = ""]) => value.replace(/^(bearer|basic) +/i, ""));
  const take = (text: string, place: RegExp): string =>
    text.replace(place, (whole, name: string) => {
      found.push(whole.slice(name.length));
      return name + REDACTED;
    });
  take(body, MCP_TOKEN);
  const blanked = new Map<string, string>();
  const json = tryParse(body);
  // In a body that is not JSON, nothing says what an address is for.
  for (const address of [url, ...(json === undefined ? [body] : addressesIn(json))]) {
    blanked.set(address, [IN_QUERY, IN_USERINFO].reduce(take, address));
  }

  const blank: Scrub = (text) =>
    blanked.get(text) ??
    text
      .replace(MCP_TOKEN, `$1${REDACTED}`)
      .replace(/(?<="url":")[^"]*/g, (address) => blanked.get(address) ?? address);
  return { blank, scrub: scrubberFor(found) };
}

/** The addresses that the API itself calls. One in a prompt or a tool call is the user's text. */
function addressesIn(value: unknown, key = ""): string[] {
  if (Array.isArray(value)) return value.flatMap((item) => addressesIn(item, key));
  if (!isObject(value) || key === "input") return [];
  const { url } = value;
  if ((key === "mcp_servers" || key === "source") && typeof url === "string") return [url];
  return Object.entries(value).flatMap(([name, inner]) => addressesIn(inner, name));
}

function scrubberFor(found: string[]): Scrub {
  const spellings = found
    .filter(({ length }) => length >= MIN_SECRET_LENGTH && length <= MAX_SECRET_LENGTH)
    .flatMap((secret) => [
      secret,
      JSON.stringify(secret).slice(1, -1),
      encodeURIComponent(secret.toWellFormed()),
    ]);
  // Longest first, so that a secret inside another leaves nothing of the other.
  const secrets = [...new Set(spellings)].sort((a, b) => b.length - a.length);
  const known = secrets.map((secret) => secret.replace(/[^\w-]/g, "\\$&"));
  const pattern = new RegExp([ANTHROPIC_KEY.source, ...known].join("|"), "g");
  return (text) => text.replace(pattern, REDACTED);
}
