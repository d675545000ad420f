// A cloud's own errors, such as those for credentials and quotas, come in its own shape and with its
// own statuses. They also name the operator's account, and AWS's may quote the signed request.
import { errorTypeOf } from "@zerolayer/wire";
import type { HttpResponse } from "@zerolayer/wire/http";
import { fieldsOf, type JsonObject } from "@zerolayer/wire/json";
import { JsonDocument } from "@zerolayer/wire/json/document";

/** The Claude API's status for each of AWS's exceptions, by its name in lower case. */
const EXCEPTIONS: ReadonlyMap<string, number> = new Map([
  ["validation", 400],
  ["expiredtoken", 401],
  ["incompletesignature", 401],
  ["invalidsignature", 401],
  ["missingauthenticationtoken", 401],
  ["unrecognizedclient", 401],
  ["resourcenotfound", 404],
  ["servicequotaexceeded", 429],
  ["throttling", 429],
  ["internalserver", 500],
  ["modelerror", 500],
  ["modelstreamerror", 500],
  ["modeltimeout", 504],
  ["modelnotready", 529],
  ["serviceunavailable", 529],
]);

/** For an error in a cloud's own shape, the statuses that the Claude API gives otherwise. */
const STATUSES: Readonly<Record<number, number>> = { 408: 504, 424: 500, 503: 529 };

/** AWS answers 403 both to bad credentials and to a lack of permission. Only the words differ. */
const BAD_CREDENTIALS = /signature|security token|bearer token|api key|authentication failed/i;

/** An ARN, an AWS account's id, a Google project, a service account, and an Azure id. */
const ACCOUNT_NAMES =
  /arn:aws[\w-]*:[\w:/.@+=*-]*[\w*]|(?<=account(?: id)?:? )\d{12}\b|(?<=projects\/|project_number:|project[ =]#?(?=\d{6}))[\w-]+|[\w-]{1,64}@[\w.-]{1,128}\.gserviceaccount\.com|(?<=subscriptions\/)[\da-f-]{36}/gi;

/** AWS's JSON services write a name as `ThrottlingException`, `aws#Name` or `Name:address`. */
export function statusOfException(name: string): number | undefined {
  return EXCEPTIONS.get(/(\w{1,64})exception(:|$)/i.exec(name)?.[1]?.toLowerCase() ?? "");
}

/** Removes credentials, and the names of the operator's cloud account, from an error's text. */
export function redact(text: string, secrets: readonly string[]): string {
  const clean = secrets.reduce((rest, secret) => rest.replaceAll(secret, "[redacted]"), text);
  return clean.replace(ACCOUNT_NAMES, "[redacted]");
}

export interface PlatformError {
  status: number;
  headers: HttpResponse["headers"];
  body: Buffer;
}

export interface ErrorContext {
  /** What a message calls the platform. */
  platform: string;
  requestId: string;
  /** What the request carried, and no answer may show. */
  secrets: readonly string[];
}

/**
 * A platform's error as the Claude API would give it. One that is in the API's shape already keeps its
 * bytes, and any other keeps its wording, except for what `redact` removes. A 401, and a 403 in a cloud's
 * own shape, are about the gateway's identity and get our own words.
 */
export function toApiError(
  { status: given, headers, body }: PlatformError,
  { platform, requestId, secrets }: ErrorContext,
): { status: number; body: Buffer } {
  const document = parseError(body);
  const fields = document?.value ?? {};
  const isApiShaped = fields.type === "error" && typeof fieldsOf(fields.error).message === "string";
  const exception = `${headers["x-amzn-errortype"] ?? fields.__type ?? ""}`;
  const said = wordingOf(fields);

  let status = isApiShaped ? given : (statusOfException(exception) ?? STATUSES[given] ?? given);
  if (status === 403 && BAD_CREDENTIALS.test(said ?? "") && isFromAws(headers)) status = 401;
  if (document && isApiShaped && status !== 401) {
    // Bedrock repeats the message at the top level, where AWS's SDKs read it.
    const text = document.with({ message: undefined }).toBuffer().toString();
    return { status, body: Buffer.from(redact(text, secrets)) };
  }

  let message =
    said === undefined ? `${platform} answered with status ${given}.` : redact(said, secrets);
  if (status === 401) message = `${platform} refused the gateway's credentials.`;
  if (status === 403)
    message = `${platform} denied the gateway permission for this request. The gateway's operator must check that its identity may use this model.`;
  const error = {
    type: "error",
    error: { type: errorTypeOf(status), message },
    request_id: requestId,
  };
  return { status, body: Buffer.from(JSON.stringify(error)) };
}

function isFromAws(headers: HttpResponse["headers"]): boolean {
  return "x-amzn-requestid" in headers || "x-amzn-errortype" in headers;
}

/** Google wraps the error of a streaming method in a list. A proxy's error may be no JSON at all. */
function parseError(body: Buffer): JsonDocument | undefined {
  try {
    const document = JsonDocument.parse(
      body.subarray(Math.max(body.indexOf("{"), 0), body.lastIndexOf("}") + 1),
    );
    return document.value && document;
  } catch {
    return undefined;
  }
}

function wordingOf(fields: JsonObject): string | undefined {
  const message = fieldsOf(fields.error).message ?? fields.message ?? fields.Message;
  return typeof message === "string" && message !== "" ? message : undefined;
}
