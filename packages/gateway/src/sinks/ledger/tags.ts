import { unescape as percentDecode } from "node:querystring";
import { badRequest } from "../../core/errors.ts";
import { TAG_NAME } from "../../database/ledger/report.ts";

const MAX_BYTES = 1024;
const MAX_TAGS = 16;

/**
 * Reads the header `X-Usage-Tags`, such as `team=search, job=nightly%2C%20full`, or throws a 400.
 * The names come out sorted, so that the same tags always make the same group in a report.
 */
export function parseTags(header: string | undefined): Record<string, string> | undefined {
  if (!header) return undefined;
  if (header.length > MAX_BYTES) throw invalid(`It may have at most ${MAX_BYTES} bytes.`);
  // Node reads a header's bytes as Latin-1.
  const pairs = Buffer.from(header, "latin1")
    .toString()
    .split(",")
    .filter((pair) => pair.trim())
    .map(parsePair)
    .sort(([a], [b]) => (a < b ? -1 : 1));
  if (pairs.length > MAX_TAGS) throw invalid(`It may have at most ${MAX_TAGS} tags.`);
  if (new Map(pairs).size < pairs.length) throw invalid("It gives the same name twice.");
  return pairs.length > 0 ? Object.fromEntries(pairs) : undefined;
}

function parsePair(pair: string): [string, string] {
  const [name = "", ...rest] = pair.split("=");
  const value = percentDecode(rest.join("=").trim());
  if (!TAG_NAME.test(name.trim()) || !value) {
    throw invalid(
      "Write each tag as name=value, with commas between. A name starts with a letter, and has up to 64 letters, digits, dots, hyphens and underscores.",
    );
  }
  if (/\p{Cc}/u.test(value)) throw invalid("A value may not have a control character.");
  return [name.trim(), value];
}

function invalid(reason: string): Error {
  return badRequest("invalid_tags", `X-Usage-Tags: ${reason}`);
}
