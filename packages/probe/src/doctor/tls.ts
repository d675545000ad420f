import { once } from "node:events";
import { isIP } from "node:net";
import { connect, type SecureVersion } from "node:tls";
import { isLoopback, type Target } from "../target.ts";
import { type Finding, fail, pass, undecided } from "./finding.ts";

const WITH_NO_PROXY =
  "With no proxy, put `tls: { cert: cert.pem, key: key.pem }` in the gateway's config.";
const USE_TLS_13 = "In nginx, set `ssl_protocols TLSv1.3;`.";

/** By Node's code for the failure. The first that matches applies. */
const CURES: [code: RegExp, cure: string][] = [
  [/CERT_HAS_EXPIRED|CERT_NOT_YET_VALID/, "Renew the certificate, or set this machine's clock."],
  [/ALTNAME/, "Use a name that the certificate lists, or add this one to its subjectAltName."],
  [
    /SELF_SIGNED|UNABLE_TO_(GET|VERIFY)|CERT_/,
    "For a private authority, pass its certificate with --ca. Otherwise serve the whole chain: in nginx, `ssl_certificate fullchain.pem;`.",
  ],
  [
    /WRONG_VERSION_NUMBER|PACKET_LENGTH_TOO_LONG/,
    `The port speaks plain HTTP. In nginx, add \`ssl\` to \`listen\`. ${WITH_NO_PROXY}`,
  ],
  [/^ERR_SSL_/, USE_TLS_13],
  [/ENOTFOUND|EAI_AGAIN/, "Check the host's name and its DNS record."],
];

export const NOT_LISTENING =
  "Check the address, the port and any firewall, and that the server is up. The gateway binds only 127.0.0.1 unless its config has `host: 0.0.0.0`.";

/** `connects` is false where no request can be made, or no key should be sent. */
export async function checkTls(target: Target): Promise<{ finding: Finding; connects: boolean }> {
  if (target.url.protocol === "http:") return { finding: plainHttp(target.url), connects: true };
  try {
    const { protocol, validTo } = await shakeHands(target, "TLSv1.3");
    if (protocol !== "TLSv1.3") {
      return { finding: fail(`The best on offer is ${protocol}.`, USE_TLS_13), connects: true };
    }
    const older = await shakeHands(target, "TLSv1.2").then(
      () => " The server takes TLS 1.2 too.",
      () => "",
    );
    const detail = `TLS 1.3, with a trusted certificate that lasts until ${validTo}.${older}`;
    return { finding: pass(detail), connects: true };
  } catch (error) {
    const { name, code = name } = error as NodeJS.ErrnoException;
    const cure = CURES.find(([pattern]) => pattern.test(code))?.[1] ?? NOT_LISTENING;
    const reason = name === "AbortError" ? "it timed out" : code;
    return { finding: fail(`No TLS connection was made (${reason}).`, cure), connects: false };
  }
}

function plainHttp(url: URL): Finding {
  if (isLoopback(url)) {
    return undecided("The address is plain HTTP on loopback. Check the one that callers use.");
  }
  return fail(
    "The address is plain HTTP, so keys and prompts cross the network unencrypted.",
    `Use https. In nginx, set \`listen 443 ssl;\` and \`ssl_protocols TLSv1.3;\`. ${WITH_NO_PROXY}`,
  );
}

async function shakeHands(
  { url, ca, timeout }: Target,
  maxVersion: SecureVersion,
): Promise<{ protocol: string | null; validTo: string }> {
  const host = url.hostname.replace(/^\[|\]$/g, "");
  const servername = isIP(host) ? undefined : host;
  const port = Number(url.port || 443);
  // NODE_TLS_REJECT_UNAUTHORIZED must not turn a bad certificate into a pass.
  const socket = connect({ host, port, servername, ca, maxVersion, rejectUnauthorized: true });
  try {
    await once(socket, "secureConnect", { signal: AbortSignal.timeout(timeout) });
    const validTo = new Date(socket.getPeerCertificate().valid_to).toISOString().slice(0, 10);
    return { protocol: socket.getProtocol(), validTo };
  } finally {
    socket.destroy();
  }
}
