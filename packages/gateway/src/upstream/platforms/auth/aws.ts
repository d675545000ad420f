// Signs requests with AWS Signature Version 4.
import { createHash, createHmac, hash } from "node:crypto";
import { parse as parseQuery } from "node:querystring";
import { defaultProvider } from "@aws-sdk/credential-provider-node";
import { SignatureV4 } from "@smithy/signature-v4";
import { pathOf } from "@zerolayer/wire/http";
import { connectHttp } from "@zerolayer/wire/upstream";
import type { Env } from "../../../config/config.ts";
import { readAll } from "../../../core/bytes.ts";
import { CREDENTIALS_TIMEOUT_MS, type Identity, type Unsigned } from "./identity.ts";

export interface AwsOptions {
  service: string;
  region: string;
  /** What the path of each request goes under. */
  base: URL;
  /** Without these, the credentials come from AWS's default chain. */
  keys?: { accessKeyId: string; secretAccessKey: string; sessionToken?: string };
  profile?: string;
  /** For the proxy variables, which AWS's library does not read. */
  env: Env;
}

/** The connection sets the first two, and tracing may rewrite the others on the way. */
const UNSIGNED_HEADERS = [
  "accept-encoding",
  "content-length",
  "traceparent",
  "tracestate",
  "baggage",
];
const NOT_ASCII = /[^\t -~]/;

export function awsIdentity({ service, region, base, keys, profile, env }: AwsOptions): Identity {
  const prefix = base.pathname.replace(/\/+$/, "");
  const clientConfig = {
    region,
    requestHandler: { handle: (request: TokenRequest) => askForToken(request, env) },
  };
  return () => {
    const credentials = keys ?? defaultProvider({ profile, clientConfig });
    const signer = new SignatureV4({ service, region, credentials, sha256: Sha256 });
    return async ({ method, url, headers, body }) => {
      const path = pathOf(url);
      const query =
        path === url
          ? undefined
          : (parseQuery(url.slice(path.length + 1)) as Record<string, string>);
      // The signer would hash such a value as UTF-8, while it is sent as the bytes that it came as.
      const unsignableHeaders = new Set(UNSIGNED_HEADERS);
      for (const name in headers)
        if (NOT_ASCII.test(headers[name] as string)) unsignableHeaders.add(name);
      headers.host = base.host;
      headers["x-amz-content-sha256"] = hashOf(body);
      const { protocol, hostname } = base;
      const request = { method, protocol, hostname, path: prefix + path, query, headers };
      return (await signer.sign(request, { unsignableHeaders })).headers;
    };
  };
}

/** A body that is passed on as it arrives cannot be hashed in time. */
function hashOf(body: Unsigned["body"]): string {
  if (body instanceof Uint8Array) return hash("sha256", body);
  if (Symbol.asyncIterator in body) return "UNSIGNED-PAYLOAD";
  const running = createHash("sha256");
  for (const part of body) running.update(part);
  return running.digest("hex");
}

/** Node's SHA-256, in the form that the signer asks for. It hashes only short texts, each in one call. */
class Sha256 {
  readonly #secret: string | Uint8Array | undefined;
  #data: Uint8Array | undefined;

  constructor(secret?: unknown) {
    this.#secret = secret as string | Uint8Array | undefined;
  }

  update(data: unknown): void {
    const bytes = data as Uint8Array;
    this.#data = this.#data ? Buffer.concat([this.#data, bytes]) : bytes;
  }

  async digest(): Promise<Uint8Array> {
    const data = this.#data ?? "";
    // Node makes a hex string and a pooled buffer sooner than a buffer with memory of its own.
    const hex = this.#secret
      ? createHmac("sha256", this.#secret).update(data).digest("hex")
      : hash("sha256", data);
    return Buffer.from(hex, "hex");
  }
}

interface TokenRequest {
  protocol: string;
  hostname: string;
  port?: number;
  method: string;
  path: string;
  query?: Record<string, string>;
  headers: Record<string, string>;
  body?: string | Uint8Array;
}

/** Sends the library's requests to STS and SSO, with a time limit and through the environment's proxy. */
async function askForToken(request: TokenRequest, env: Env): Promise<{ response: object }> {
  const { protocol, hostname, port, method, path, query, headers, body = "" } = request;
  const seconds = CREDENTIALS_TIMEOUT_MS / 1000;
  const server = connectHttp(new URL(`${protocol}//${hostname}${port ? `:${port}` : ""}`), {
    timeoutSeconds: seconds,
    idleTimeoutSeconds: seconds,
    env,
  });
  const search = `${new URLSearchParams(query)}`;
  try {
    const answer = await server.send({
      method,
      url: search ? `${path}?${search}` : path,
      headers,
      body: Buffer.from(body),
      // Many requests may be waiting for this token, so no caller's leaving cancels it.
      origin: { signal: new AbortController().signal, onLeave() {} },
    });
    return {
      response: {
        statusCode: answer.status,
        headers: answer.headers,
        body: await readAll(answer.body),
      },
    };
  } finally {
    await server.close();
  }
}
