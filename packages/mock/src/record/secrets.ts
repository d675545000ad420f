import type { HttpRequest } from "@zerolayer/wire/http";
import { MCP_TOKEN, REDACTED, SECRET_HEADER } from "../journal/entry.ts";

export type Scrub = (text: string) => string;

/** A shorter value, such as the key `test`, is also an ordinary word. */
const MIN_SECRET_LENGTH = 8;
/** A longer one is no credential, and would not fit in a pattern. */
const MAX_SECRET_LENGTH = 8192;
const ANTHROPIC_KEY = /sk-ant-[\w-]{16,}/g;
/** In the request's own address, or in one that its body names, such as an MCP server's. */
const IN_QUERY =
  /([?&](?:[\w-]{0,30}(?:api[-_]?key|token|secret|password)|key)=)[\w.~%+/=-]*[\w=]/gi;
const IN_USERINFO = /(https?:\/\/[^\s"\\/:@]*:)[^\s"\\/@]+(?=@)/g;
const PLACES = [MCP_TOKEN, IN_QUERY, IN_USERINFO];

/** Blanks the places of a request that hold credentials, whatever is in them. */
export const blankPlaces: Scrub = (text) =>
  PLACES.reduce((rest, place) => rest.replace(place, `$1${REDACTED}`), text);

/** Removes a request's credentials from any text, since a prompt or an answer may repeat them. */
export function scrubberFor({ url, headers }: HttpRequest, body: string): Scrub {
  const inHeaders = Object.entries(headers)
    .filter(([name]) => SECRET_HEADER.test(name))
    .map(([, value = ""]) => value.replace(/^(bearer|basic) +/i, ""));
  const inPlaces = PLACES.flatMap((place) =>
    [...`${url} ${body}`.matchAll(place)].map(([whole, name = ""]) => whole.slice(name.length)),
  );
  const spellings = [...inHeaders, ...inPlaces]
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
