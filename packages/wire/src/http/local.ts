import { ZerolayerError } from "../errors.ts";
import type { HttpRequest } from "./exchange.ts";

/** Names that no outsider's DNS can point at this server: addresses, and `localhost`. */
const OWN_NAME = /^(\d+\.\d+\.\d+\.\d+|\[[\da-f:.]+\]|([\w-]+\.)*localhost)$/;

/**
 * Keeps web pages of other sites away from control routes. Such a page gives itself away by its
 * `Origin`, or, where it has pointed its own name at this machine, by its `Host`.
 */
export function refuseForeign(
  { headers }: Pick<HttpRequest, "headers">,
  allowedHosts: readonly string[] = [],
): void {
  const host = headers.host?.toLowerCase() ?? "";
  const name = host.replace(/:\d+$/, "");
  if (!OWN_NAME.test(name) && !allowedHosts.some((allowed) => allowed.toLowerCase() === name)) {
    const message = `This route is not served under the host name "${name}". Use localhost or an IP address, or add the name to the server's allowed hosts.`;
    throw new ZerolayerError("foreign_host", message, { status: 403 });
  }
  const origin = headers.origin?.toLowerCase();
  if (origin !== undefined && origin !== `http://${host}` && origin !== `https://${host}`) {
    const message = `This route is not served to pages from ${origin}. Call it from a program, or from a page of this server.`;
    throw new ZerolayerError("foreign_origin", message, { status: 403 });
  }
}
