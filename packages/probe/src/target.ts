import { X509Certificate } from "node:crypto";
import { readFile } from "node:fs/promises";
import { type Client, type ClientOptions, createClient } from "@zerolayer/client";
import type { ZerolayerError } from "@zerolayer/wire";
import { decodeText, type JsonObject } from "@zerolayer/wire/json";
import { Agent, type RequestInit, fetch as undiciFetch } from "undici";
import { bufferedFetch } from "./buffered-fetch.ts";
import { unusable, wordsOf } from "./errors.ts";

/** The cheapest current model, for requests whose answer does not matter. */
export const DEFAULT_MODEL = "claude-haiku-5-5";

export const HOW_TO_GIVE_KEY = "Set ZEROLAYER_API_KEY, or pass --key.";

/** The mock and local servers want a key, and take any. */
const NO_KEY = "no-key-was-given";

export interface TargetOptions {
  key?: string;
  /** The key's signing secret. */
  secret?: string;
  /** A PEM file of authorities to trust in place of the usual ones. */
  ca?: string;
  /** Milliseconds that one request may take. */
  timeout?: number;
  /** Reaches a gateway in this process, in place of the network. */
  fetch?: Fetch;
  /** Reads each answer whole, which is faster, but hides when its parts came. */
  buffered?: boolean;
}

/** The profile that requests name. */
export interface ProfileOptions {
  profile?: string;
  params?: JsonObject;
}

type Fetch = NonNullable<ClientOptions["fetch"]>;

/** A deployment, and the way to reach it. */
export interface Target extends AsyncDisposable {
  url: URL;
  hasKey: boolean;
  secret: string | undefined;
  /** The text of the CA file. */
  ca: string | undefined;
  timeout: number;
  fetch: Fetch;
  /** It never retries, as a retry would hide the very failure that is looked for. */
  client(options?: Omit<ClientOptions, "baseURL">): Client<"2023-06-01">;
}

/** Checks the options. It makes no connection, and no DNS query. */
export async function openTarget(baseURL: string, options: TargetOptions = {}): Promise<Target> {
  const { key, secret, timeout = 60_000 } = options;
  const ca = options.ca === undefined ? undefined : await readAuthorities(options.ca);
  // The client keeps the time, so undici's own limits are off.
  const dispatcher = new Agent({ connect: { ca, timeout }, headersTimeout: 0, bodyTimeout: 0 });
  const overNetwork: Fetch = (url, init) =>
    undiciFetch(url, { ...(init as RequestInit), dispatcher }) as unknown as Promise<Response>;
  const { fetch = options.buffered ? bufferedFetch(dispatcher) : overNetwork } = options;
  const base = { baseURL, apiKey: key || NO_KEY, fetch, maxRetries: 0, timeout };
  const client: Target["client"] = (more) =>
    createClient({ ...base, idleTimeout: timeout, ...more } as ClientOptions<"2023-06-01">);
  try {
    // The client refuses a wrong address or key without quoting it.
    client();
  } catch (error) {
    throw unusable(wordsOf(error as ZerolayerError));
  }
  return {
    url: new URL(baseURL),
    hasKey: Boolean(key),
    secret: secret || undefined,
    ca,
    timeout,
    fetch,
    client,
    [Symbol.asyncDispose]: () => dispatcher.destroy(),
  };
}

/** Node ignores a CA that it cannot read, and the server would then get the blame. */
async function readAuthorities(file: string): Promise<string> {
  const bytes = await readFile(file);
  try {
    const pem = decodeText(bytes);
    new X509Certificate(pem);
    return pem;
  } catch {
    throw unusable(`${file} holds no PEM certificate. Give the authority's, not a key or DER.`);
  }
}

/** No name is resolved, since that would send a query before there is consent. */
export function isLoopback({ hostname }: URL): boolean {
  return /^(localhost|\[::1\]|127(\.\d+){3})$/.test(hostname);
}
