// Reaching an upstream through an HTTP proxy. Every connection is a tunnel (`CONNECT`), so the
// proxy reads nothing of an https request.
import { type Dispatcher, EnvHttpProxyAgent, Pool } from "undici";
import { ZerolayerError } from "../errors.ts";

export interface ProxyOptions {
  /** The URL of a proxy for every request. It overrides `env`, and `NO_PROXY` with it. */
  proxy?: string;
  /** Where to read `HTTPS_PROXY`, `HTTP_PROXY` and `NO_PROXY`. Without it, they do not apply. */
  env?: Readonly<Record<string, string | undefined>>;
}

/** As long as undici waits for a direct connection. */
const TUNNEL_TIMEOUT_MS = 10_000;
const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/;

/**
 * Opens a pool of connections to `base`, through a proxy if one applies. Throws `invalid_upstream`
 * if the proxy's address is not an http or https URL.
 */
export function openPool(
  base: URL,
  { proxy, env = {} }: ProxyOptions,
  options: Pool.Options,
): Dispatcher {
  const name = base.protocol === "https:" ? "HTTPS_PROXY" : "HTTP_PROXY";
  const address = proxy ?? variable(env, name);
  if (!address) return new Pool(base.origin, options);
  const url = parseProxy(address, proxy ? "`proxy`" : name);
  // A proxy on another machine would connect to its own loopback address, and not to ours.
  const isOutOfReach = LOOPBACK.test(base.hostname) && !LOOPBACK.test(url.hostname);
  if (isOutOfReach && !proxy) return new Pool(base.origin, options);
  return new EnvHttpProxyAgent({
    ...options,
    httpProxy: url.href,
    httpsProxy: url.href,
    noProxy: proxy ? "" : variable(env, "NO_PROXY"),
    clientFactory: (origin, given) => openTunnels(origin, given),
  });
}

/** The name in lower case comes first, as in curl. */
function variable(env: NonNullable<ProxyOptions["env"]>, name: string): string {
  return (env[name.toLowerCase()] || env[name] || "").trim();
}

/** The error does not quote the address, which may hold a password. */
function parseProxy(address: string, setting: string): URL {
  const text = address.includes("://") ? address : `http://${address}`;
  try {
    const url = new URL(text);
    // This throws for a stray percent sign, as undici would later.
    decodeURIComponent(`${url.username}:${url.password}`);
    if (/^https?:$/.test(url.protocol) && url.pathname + url.search + url.hash === "/") return url;
  } catch {
    // It is refused below.
  }
  const message = `${setting} must be an http or https URL, such as http://proxy.example.com:3128, with any password percent-encoded.`;
  throw new ZerolayerError("invalid_upstream", message);
}

/** The connections to the proxy itself. A failure says that the proxy is at fault, and not the upstream. */
function openTunnels(proxy: URL, options: object): Dispatcher {
  const pool = new Pool(proxy.origin, { ...options, headersTimeout: TUNNEL_TIMEOUT_MS });
  const connect = pool.connect.bind(pool);
  async function tunnel(request: Dispatcher.ConnectOptions): Promise<Dispatcher.ConnectData> {
    const answer = await connect(request).catch((cause: NodeJS.ErrnoException) => {
      throw proxyFailed(`The connection to the proxy failed (${cause.code ?? cause.name})`);
    });
    if (answer.statusCode === 200) return answer;
    answer.socket.on("error", () => {}).destroy();
    throw proxyFailed(`The proxy refused to connect to the upstream (${answer.statusCode})`);
  }
  return Object.assign(pool, { connect: tunnel });
}

function proxyFailed(reason: string): ZerolayerError {
  return new ZerolayerError("upstream_failed", `${reason}. Nothing was sent.`, { status: 502 });
}
