import { REDACTED } from "./address.ts";

export type Scrub = (text: string) => string;

/** A shorter value, such as the key `test`, is also an ordinary word. */
const MIN_SECRET_LENGTH = 8;
/** A longer one is no credential, and would not fit in a pattern. */
const MAX_SECRET_LENGTH = 8192;
const ANTHROPIC_KEY = /sk-ant-[\w-]{16,}/g;

/** Makes a function that removes these credentials, and any Anthropic key, from a text. */
export function scrubberFor(found: string[]): Scrub {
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
