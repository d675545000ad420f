import { consoleRoutes, type Route } from "@zerolayer/schema";
import type { Operations } from "@zerolayer/schema/console";
import { parseKeepingDigits } from "./json.ts";
import { session, signOut } from "./session.ts";
import { Store } from "./store.ts";

/** A server that takes longer than this to answer one of the console's routes counts as lost. */
const TIMEOUT_MS = 30_000;

/** The server's base URL, with any prefix that a proxy added and no slash at the end. */
export const BASE_URL: string = new URL("..", location.href).href.slice(0, -1);

/** Whether the latest `call` reached the server. */
export const connected: Store<boolean> = new Store(true);

/** A call that failed. It has no status if the server was not reached. */
export class CallError extends Error {
  readonly status: number | undefined;

  constructor(message: string, status?: number) {
    super(message);
    this.status = status;
  }
}

/** Fetches a path such as `/v1/messages` with the user's key. A refusal signs nobody out. */
export function authorizedFetch(path: string, init: RequestInit = {}): Promise<Response> {
  const headers = new Headers(init.headers);
  if (session.value.key) headers.set("x-api-key", session.value.key);
  // A redirect would take the key along.
  return fetch(BASE_URL + path, { ...init, headers, redirect: "error" });
}

function send(route: Route, params: object, signal: AbortSignal): Promise<Response> {
  const rest = new Map(Object.entries(params).filter(([, value]) => value !== undefined));
  const path = route.path.replace(/\{(\w+)\}/g, (_, name: string) => {
    const segment = encodeURIComponent(rest.get(name));
    rest.delete(name);
    return segment;
  });
  const { method } = route;
  if (route.body) {
    const body = JSON.stringify(Object.fromEntries(rest));
    const headers = { "content-type": "application/json" };
    return authorizedFetch(path, { method, headers, body, signal });
  }
  const pairs = [...rest].flatMap(([name, value]) => [value].flat().map((one) => [name, `${one}`]));
  const query = pairs.length > 0 ? `?${new URLSearchParams(pairs)}` : "";
  return authorizedFetch(path + query, { method, signal });
}

/**
 * Calls one of the console's routes. It rejects with a `CallError`, whose message is fit to show.
 * A 401 or a 403 also brings up the sign-in form.
 */
export async function call<Id extends keyof Operations>(
  id: Id,
  params: Operations[Id]["params"],
  signal?: AbortSignal,
): Promise<Operations[Id]["answer"]> {
  const { key } = session.value;
  const signals = [AbortSignal.timeout(TIMEOUT_MS), ...(signal ? [signal] : [])];
  let response: Response;
  let body: { error?: { message?: string } };
  try {
    response = await send(consoleRoutes[id], params, AbortSignal.any(signals));
    // What is not JSON comes from a proxy that could not reach the server.
    body = parseKeepingDigits(await response.text()) as typeof body;
  } catch {
    signal?.throwIfAborted();
    connected.set(false);
    throw new CallError("The server does not answer.");
  }
  connected.set(true);
  if (response.ok) return body as Operations[Id]["answer"];

  const { status } = response;
  const message = body?.error?.message ?? `The server answered with status ${status}.`;
  const isRefused = status === 401 || status === 403;
  if (isRefused && key === session.value.key) signOut(key ? message : "");
  throw new CallError(message, status);
}
