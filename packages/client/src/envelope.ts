import { contextRoutes, messagesRoutes } from "@zerolayer/schema/routes";
import { type SealOptions, seal, sealJson } from "@zerolayer/wire/envelope";
import type { Sealer } from "./options.ts";

export interface EnvelopeOptions extends Pick<SealOptions, "gzip"> {
  /** The key's signing secret. By default the key itself, as a gateway with no key file expects. */
  secret?: SealOptions["secret"];
}

/**
 * For the client's `envelope` option. Messages go as signed Protobuf, and the gateway's other
 * bodies as signed JSON. Only the gateway understands either.
 */
export function envelope({ secret, gzip }: EnvelopeOptions = {}): Sealer {
  return ({ path }, body, apiKey = "") => {
    const options = { secret: secret ?? apiKey, gzip };
    if (path === messagesRoutes.createMessage.path) return seal(body, options);
    const isRead =
      path === messagesRoutes.countTokens.path || path === contextRoutes.checkSafety.path;
    return isRead ? sealJson(body, options) : undefined;
  };
}
