import type { RecordedRequest } from "@zerolayer/schema/mock";
import { type JsonObject, PARAMS_HEADER, PROFILE_HEADER, parseBetas } from "@zerolayer/wire";
import { type HttpRequest, pathOf } from "@zerolayer/wire/http";
import { decompress } from "@zerolayer/wire/node";
import { digest } from "../text.ts";
import { readBytes, toBody } from "./body.ts";
import { canonical, tryParse } from "./json.ts";
import { type Scrub, secretsOf } from "./secrets.ts";

/** The headers that change an answer. No other is kept, so none can hold a credential. */
export const MATCHED_HEADERS: readonly string[] = [
  "anthropic-version",
  "anthropic-beta",
  PROFILE_HEADER,
  PARAMS_HEADER,
];

export interface ReadRequest {
  /** Removes this request's credentials. */
  scrub: Scrub;
  /** The request as a recording has it, after `scrub`. */
  describe(scrub: Scrub): RecordedRequest;
}

export async function readRequest(request: HttpRequest): Promise<ReadRequest> {
  const { method, url, headers } = request;
  const body = readBytes(await decompress(request));
  // A form's boundary is drawn anew for each upload.
  const boundary = /boundary="?([^";]+)/.exec(headers["content-type"] ?? "")?.[1];
  if (boundary) body.text = body.text.replaceAll(`--${boundary}`, "--boundary");

  const secrets = secretsOf(request, body.text);
  const describe = (scrub: Scrub): RecordedRequest => {
    const clean: Scrub = (text) => scrub(secrets.blank(text));
    const kept = MATCHED_HEADERS.flatMap((name) =>
      headers[name] ? [[name, clean(headers[name])]] : [],
    );
    return {
      method,
      url: clean(url),
      headers: Object.fromEntries(kept),
      ...toBody(body, clean, tryParse),
    };
  };
  return { scrub: secrets.scrub, describe };
}

/** What two requests are compared by. The order of betas and of a query's names does not count. */
export function essenceOf({
  method,
  url,
  headers,
  json,
  text,
  base64,
}: RecordedRequest): JsonObject {
  const path = pathOf(url);
  const query = new URLSearchParams(url.slice(path.length));
  query.sort();
  const betas = [...new Set(parseBetas(headers?.["anthropic-beta"]))].sort().join();
  return {
    route: `${method} ${path}`,
    query: `${query}`,
    headers: { ...headers, "anthropic-beta": betas || undefined },
    body: json === undefined ? (text ?? base64) : json,
  };
}

export function fingerprintOf(request: RecordedRequest): string {
  return digest(canonical(essenceOf(request)));
}
