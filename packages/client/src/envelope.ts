import { contextRoutes, messagesRoutes } from "@zerolayer/schema/routes";
import { type SealOptions, SIGNATURE_HEADER, seal, sealJson, sign } from "@zerolayer/wire/envelope";
import type { Payload, Sealer } from "./options.ts";

export interface EnvelopeOptions extends Pick<SealOptions, "gzip"> {
  /** The key's signing secret. By default the key itself, as a gateway with no key file expects. */
  secret?: SealOptions["secret"];
}

/**
 * For the client's `envelope` option. Messages go as signed Protobuf, and the gateway's other
 * bodies as signed JSON. A request with no body is signed too. Only the gateway understands these.
 */
export function envelope({ secret, gzip }: EnvelopeOptions = {}): Sealer {
  const sealer: Sealer = ({ path }, body, apiKey = "") => {
    const options = { secret: secret ?? apiKey, gzip };
    if (path === messagesRoutes.createMessage.path) return seal(body, options);
    const { checkSafety, createFeedback } = contextRoutes;
    const isRead = [messagesRoutes.countTokens, checkSafety, createFeedback].some(
      (route) => route.path === path,
    );
    return isRead ? sealJson(body, options) : undefined;
  };
  sealer.signEmptyBody = async (apiKey = "") => {
    const key = secret ?? apiKey;
    const headers: Payload["headers"] = {};
    if (key.length > 0) headers[SIGNATURE_HEADER] = await sign(new Uint8Array(), key);
    return { headers };
  };
  return sealer;
}
