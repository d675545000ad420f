import type { RecordedRequest } from "@zerolayer/schema/mock";
import {
  blankAddress,
  blankBody,
  isSecretHeader,
  type Scrub,
  scrubberFor,
} from "@zerolayer/wire/credentials";
import { type HttpRequest, pathOf } from "@zerolayer/wire/http";
import { canonicalJson, type JsonObject, stringifyExact } from "@zerolayer/wire/json";
import { decompress } from "@zerolayer/wire/node";
import { PARAMS_HEADER, PROFILE_HEADER, parseBetas } from "@zerolayer/wire/protocol";
import { digest } from "../text.ts";
import { readBytes, toBody } from "./body.ts";
import { tryParse } from "./json.ts";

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

  // A prompt or an answer may repeat a credential, so each one found is scrubbed everywhere.
  const found = Object.entries(headers).flatMap(([name, value = ""]) =>
    isSecretHeader(name, value) ? [value.replace(/^(bearer|basic) +/i, "")] : [],
  );
  const address = blankAddress(url, "resource", found);
  body.text = blankBody(body.text, found);
  const describe = (scrub: Scrub): RecordedRequest => {
    const kept = MATCHED_HEADERS.flatMap((name) =>
      headers[name] ? [[name, scrub(headers[name])]] : [],
    );
    return {
      method,
      url: scrub(address),
      headers: Object.fromEntries(kept),
      ...toBody(body, scrub, tryParse),
    };
  };
  return { scrub: scrubberFor(found), describe };
}

/** A recorded request as it would be recorded now. Earlier versions blanked fewer credentials. */
export function reblank(request: RecordedRequest): RecordedRequest {
  const { url, json, text } = request;
  return {
    ...request,
    url: blankAddress(url, "resource"),
    json: json === undefined ? undefined : tryParse(blankBody(stringifyExact(json))),
    text: text && blankBody(text),
  };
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
  return digest(canonicalJson(essenceOf(request)));
}
