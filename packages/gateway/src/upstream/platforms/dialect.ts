import type { HttpResponse } from "@zerolayer/wire/http";
import type { JsonDocument } from "@zerolayer/wire/json/document";
import { badRequest } from "../../core/errors.ts";

/** A request for a message or a count, as the Claude API takes it. */
export interface PlainRequest {
  readonly counting: boolean;
  readonly url: string;
  /** They are this request's own, and may be changed. */
  readonly headers: Record<string, string>;
  /** The betas of its header, under the platform's names. */
  readonly betas: readonly string[];
  readonly body: JsonDocument;
}

/** How a platform's requests and answers differ from the Claude API's. */
export interface Dialect {
  /** The URL and the body for the platform. It changes the request's headers to match. */
  write(request: PlainRequest): { url: string; body: JsonDocument | Buffer };
  /** The plain form of a successful answer. `redact` is for the text of errors inside a stream. */
  read?(
    answer: HttpResponse,
    counting: boolean,
    redact: (text: string) => string,
  ): HttpResponse | Promise<HttpResponse>;
}

export const USER_PROFILE_HEADER = "anthropic-user-profile-id";

/** The version of the API that a platform's own `anthropic_version` stands for. */
const PLATFORM_API_VERSION = "2023-06-01";
/** Bedrock's limit, which leaves room for an ARN. */
const MAX_ID_LENGTH = 2048;

/** Removes a header whose value moves to the body, and returns that value. */
export function takeHeader(headers: Record<string, string>, name: string): string | undefined {
  const value = headers[name];
  if (value !== undefined) delete headers[name];
  return value;
}

/** The `anthropic_version` of a body, in place of the header. One that the caller wrote stays. */
export function takeVersion({ headers, body }: PlainRequest, own: string | undefined): unknown {
  const version = takeHeader(headers, "anthropic-version") || PLATFORM_API_VERSION;
  return body.get("anthropic_version") || (version === PLATFORM_API_VERSION ? own : version);
}

/** The body's model as one segment of a path. Throws a 400 if it cannot be one. */
export function modelSegment(body: JsonDocument): string {
  const model = body.get("model");
  const isText = typeof model === "string" && model.isWellFormed();
  if (isText && model.length <= MAX_ID_LENGTH && !/^\.{0,2}$/.test(model)) return segment(model);
  throw badRequest(
    "invalid_model_id",
    "model: This must be a model's id, such as `claude-opus-5-5`.",
  );
}

/** Text as one segment of a path. A colon and an at sign stay, as they do in Anthropic's SDKs. */
export function segment(text: string): string {
  return text.replace(/[^\w.~:@-]+/g, encodeURIComponent);
}
