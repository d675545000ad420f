import type { GatewayConfig } from "@zerolayer/schema/gateway";
import { ZerolayerError } from "@zerolayer/wire";
import { type Handler, toFetch } from "@zerolayer/wire/http";
import { listenUnread, type RunningServer, toUnread } from "@zerolayer/wire/node";
import { type Config, NEEDS_KEYS, readConfig, readTls } from "../config/config.ts";
import { createReloader } from "../config/reloader.ts";
import type { Settings } from "../core/exchange.ts";
import { servedProfiles } from "../features/measure/prepare.ts";
import { logUnknownAccounts } from "../keys/unknown-accounts.ts";
import type { GatewayOptions, Siblings } from "./options.ts";
import { openResources } from "./resources.ts";
import { createService, NO_HOST } from "./service.ts";

export interface Gateway extends RunningServer {
  readonly config: Readonly<GatewayConfig>;
  /** The gateway as a handler, to embed in another server. */
  readonly handler: Handler;
  /** Calls the gateway with no socket. */
  readonly fetch: typeof fetch;
  /**
   * Reads the config, the profiles and the keys again, and drops no request. It never rejects: a
   * fault is logged, leaves the old settings serving, and makes the result false.
   */
  reload(): Promise<boolean>;
}

const LOOPBACK = /^(localhost|::1|127(\.\d+){3})$/;

/** Starts a gateway in this process. It rejects with the first fault in its config. */
export async function createGateway(options: GatewayOptions = {}): Promise<Gateway> {
  return startGateway(options, await readConfig(options.config ?? {}));
}

/** Where a gateway listens. Only one with a key file may be reached from other machines. */
export function addressOf(
  options: GatewayOptions,
  config: Config,
): { host: string; port?: number } {
  const { host = config.host ?? "127.0.0.1", port = config.port ?? options.defaultPort } = options;
  if (config.keys || LOOPBACK.test(host)) return { host, port };
  const message = `With no key file, the gateway binds only a loopback address, and not ${host}. ${NEEDS_KEYS}`;
  throw new ZerolayerError("keys_required", message);
}

export async function startGateway(
  options: GatewayOptions,
  config: Config,
  siblings?: Siblings,
): Promise<Gateway> {
  const { log = () => {} } = options;
  const address = addressOf(options, config);
  const onReload = async (next: Config, loaded: Settings): Promise<void> => {
    await upstreams.prepare?.(servedProfiles(loaded));
    await upstreams.reload(next);
    await rollouts.watch(loaded);
    observe(next, loaded);
  };
  const observe = (current: Config, loaded: Settings): void => {
    ledger?.observeSettings(current, loaded.profiles);
    logUnknownAccounts(loaded, keyring?.keys() ?? [], log);
  };
  const { settings, reload } = await createReloader(options.config ?? {}, config, log, onReload);
  const tls = await readTls(config);
  const resources = await openResources(options, config, settings(), siblings);
  const { upstreams, ledger, keyring, rollouts } = resources;
  try {
    const service = await createService(options, config, resources, settings, siblings);
    const server =
      options.listen === false
        ? undefined
        : await (siblings?.listen(service, tls) ?? listenUnread(service, { ...address, tls }));

    observe(config, settings());
    const handler: Handler = (request) => service.handle(toUnread(request));
    const close = async (graceMs?: number): Promise<void> => {
      await server?.close(graceMs);
      await resources.close();
    };
    return {
      url: server?.url ?? `http://${NO_HOST}`,
      config,
      handler,
      fetch: toFetch(handler),
      async reload() {
        await keyring?.refresh();
        return reload();
      },
      close,
      [Symbol.asyncDispose]: () => close(),
    };
  } catch (error) {
    await resources.close();
    throw error;
  }
}
