// What a gateway says about itself and the key, which costs nothing to ask.

import type { Client } from "@zerolayer/client";
import { isLoopback, type Target } from "@zerolayer/probe";
import type { CallerInfo } from "@zerolayer/schema/context";

/** A client for the target, which signs its requests if the target has a secret. */
export async function clientOf({ client, secret }: Target): Promise<Client> {
  if (!secret) return client();
  return client({ envelope: (await import("@zerolayer/client/envelope")).envelope({ secret }) });
}

/**
 * Whether a gateway on loopback says that its upstream is the built-in mock. Loopback alone proves
 * nothing, since a gateway on this machine may well call the real API.
 */
export async function isOnMock(target: Target): Promise<boolean> {
  if (!isLoopback(target.url)) return false;
  const { upstreams = [] } = await describeCaller(await clientOf(target));
  return upstreams.length === 1 && upstreams[0]?.name === "mock";
}

/**
 * A server that is no gateway has no such route, and gives an empty description. A passing fault is
 * retried, since saved answers are found by what this says. Any other will show in the run's calls.
 */
export function describeCaller(client: Client): Promise<Partial<CallerInfo>> {
  return client.caller.retrieve({ maxRetries: 2 }).catch(() => ({}));
}
