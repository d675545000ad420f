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

/** The profile that the key forces on every request, if there is one. */
export async function pinOf(client: Client): Promise<string | undefined> {
  return (await describeCaller(client)).key?.pin;
}

/** A server that is no gateway has no such route. Any other fault will show in the run's own calls. */
function describeCaller(client: Client): Promise<Partial<CallerInfo>> {
  return client.caller.retrieve().catch(() => ({}));
}
