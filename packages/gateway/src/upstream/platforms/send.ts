// One call to a platform: the request is translated and given credentials, and the answer is made plain.
import { messagesRoutes } from "@zerolayer/schema";
import { randomId, ZerolayerError } from "@zerolayer/wire";
import { type HttpResponse, pathOf } from "@zerolayer/wire/http";
import { JsonDocument } from "@zerolayer/wire/json/document";
import type { HttpUpstream, OutgoingRequest } from "@zerolayer/wire/upstream";
import { readAll } from "../../core/bytes.ts";
import { type Platform, serialize, type UpstreamRequest } from "../platform.ts";
import { CREDENTIALS_TIMEOUT_MS, type Identity, secretsIn } from "./auth/identity.ts";
import type { Dialect } from "./dialect.ts";
import { redact, toApiError } from "./errors.ts";

export interface Cloud {
  /** What a message calls the platform. */
  name: string;
  connection: Pick<HttpUpstream, "send">;
  /** What comes between the connection's address and a dialect's URL. */
  prefix: string;
  dialect: Dialect;
  identity: Identity;
  /** The betas of an `anthropic-beta` header, as the platform takes them. */
  betasOf(header: string): string[];
}

type Headers = Record<string, string>;

/** The headers that the Claude API would send. A cloud's others may name the operator's account. */
const ANSWER_HEADER =
  /^(anthropic-|(cache-control|content-(disposition|encoding|type)|request-id|retry-after(-ms)?|x-should-retry)$)/;
/** However many requests are refused, a token server is asked for new credentials no more often than this. */
const RENEWAL_INTERVAL_MS = 10_000;

export function createSend(cloud: Cloud): Platform["send"] {
  const { name, connection, dialect, identity } = cloud;
  let authorize = identity();
  let renewedAt = -Infinity;

  /**
   * Drops cached credentials, which may have been revoked or replaced, and any lookup that is
   * stuck.
   */
  function forgetCredentials(): void {
    if (performance.now() - renewedAt < RENEWAL_INTERVAL_MS) return;
    renewedAt = performance.now();
    authorize = identity();
  }

  return async (plain) => {
    const counting = pathOf(plain.url) === messagesRoutes.countTokens.path;
    const {
      method,
      url,
      headers: unsigned,
      body,
      origin,
      onSent,
    } = translate(cloud, plain, counting);
    const authorized = authorize({ method, url, headers: unsigned as Headers, body });
    const headers =
      authorized instanceof Promise
        ? await inTime(authorized, name, forgetCredentials)
        : authorized;
    const given = await connection.send({ method, url, headers, body, origin, onSent });

    const answer = { status: given.status, headers: plainHeaders(given.headers), body: given.body };
    if (given.status < 300) {
      const hide = (text: string): string => redact(text, secretsIn(headers));
      return dialect.read?.(answer, counting, hide) ?? answer;
    }
    const error = toApiError(
      { ...given, body: await readAll(given.body) },
      { platform: name, requestId: `${answer.headers["request-id"]}`, secrets: secretsIn(headers) },
    );
    if (error.status === 401) forgetCredentials();
    delete answer.headers["content-encoding"];
    return { ...error, headers: { ...answer.headers, "content-type": "application/json" } };
  };
}

function translate(
  { prefix, dialect, betasOf }: Cloud,
  request: UpstreamRequest,
  counting: boolean,
): OutgoingRequest {
  const { method, origin, onSent } = request;
  const headers = request.headers as Headers;
  const header = headers["anthropic-beta"];
  const betas = header === undefined ? [] : betasOf(header);
  if (betas.length > 0) headers["anthropic-beta"] = betas.join(",");
  else if (header !== undefined) delete headers["anthropic-beta"];

  const { url, body } =
    request.body instanceof JsonDocument
      ? dialect.write({ counting, url: request.url, headers, betas, body: request.body })
      : { url: withCanonicalQuery(request.url), body: request.body };
  return serialize({ method, url: prefix + url, headers, body, origin, onSent });
}

/** A signature covers the decoded query, so it is sent in a form that only one decoding fits. */
function withCanonicalQuery(url: string): string {
  const path = pathOf(url);
  const query = `${new URLSearchParams(url.slice(path.length))}`.replaceAll("+", "%20");
  return query ? `${path}?${query}` : path;
}

/**
 * Waits for credentials, but not for long. A library's error may quote a token or a file of keys, so
 * only its name or code is kept.
 */
function inTime(
  authorized: Promise<Headers>,
  platform: string,
  onFailure: () => void,
): Promise<Headers> {
  return new Promise((resolve, reject) => {
    const fail = (reason: string): void => {
      onFailure();
      const message = `The gateway could not get credentials for ${platform} (${reason}). Nothing was sent. The gateway's operator must check that upstream's credentials.`;
      reject(new ZerolayerError("upstream_credentials_missing", message, { status: 502 }));
    };
    const timer = setTimeout(fail, CREDENTIALS_TIMEOUT_MS, "no answer in time");
    authorized.then(
      (headers) => {
        clearTimeout(timer);
        resolve(headers);
      },
      (error) => {
        clearTimeout(timer);
        fail(
          [error?.code, error?.name].find((word) => word && /^[a-z_]{1,64}$/i.test(word)) ??
            "Error",
        );
      },
    );
  });
}

function plainHeaders(given: HttpResponse["headers"]): HttpResponse["headers"] {
  const headers: HttpResponse["headers"] = {};
  for (const name in given) if (ANSWER_HEADER.test(name)) headers[name] = given[name] as string;
  headers["request-id"] ??=
    given["x-amzn-requestid"] ?? given["apim-request-id"] ?? randomId("req");
  return headers;
}
