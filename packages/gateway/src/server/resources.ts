import type { Config } from "../config/config.ts";
import type { Settings } from "../core/exchange.ts";
import { MOCK } from "../core/record.ts";
import type { Store } from "../core/store.ts";
import type { Database } from "../database/database.ts";
import { openDatabase } from "../database/open.ts";
import { type Mismatch, openMismatch } from "../features/measure/mismatch.ts";
import { servedProfiles } from "../features/measure/prepare.ts";
import type { Spending } from "../features/spend/spending.ts";
import { openToolbox, type Toolbox } from "../features/tools/toolbox.ts";
import { type Keyring, openKeyring } from "../keys/keyring.ts";
import { masterSecretsOf } from "../keys/secrets.ts";
import type { Ledger } from "../sinks/ledger/ledger.ts";
import { Metrics } from "../sinks/metrics.ts";
import { openTracing } from "../sinks/tracing/open.ts";
import type { Tracing } from "../sinks/tracing/tracing.ts";
import { openStore } from "../store/open.ts";
import { openUpstreams, type Upstreams } from "../upstream/open.ts";
import type { GatewayOptions, Siblings } from "./options.ts";
import { openRollouts, type Rollouts } from "./rollouts.ts";

interface Closable {
  close?(): unknown;
}

/** What a gateway holds open while it runs. A part that the config does not turn on is undefined. */
export interface Resources {
  readonly upstreams: Upstreams;
  readonly database: Database | undefined;
  readonly ledger: Ledger | undefined;
  readonly spending: Spending | undefined;
  readonly rollouts: Rollouts;
  readonly keyring: Keyring | undefined;
  readonly store: Store;
  readonly toolbox: Toolbox;
  readonly metrics: Metrics;
  readonly mismatch: Mismatch | undefined;
  readonly tracing: Tracing | undefined;
  /** Has a further part closed with the rest, and returns it. */
  keep<Part extends Closable | undefined>(part: Part): Part;
  close(): Promise<unknown>;
}

/** If a part cannot be opened, this closes those before it, and rejects with that fault. */
export async function openResources(
  { upstream, engines = {}, embedder, log = () => {}, env = process.env }: GatewayOptions,
  config: Config,
  settings: Settings,
  siblings: Siblings | undefined,
): Promise<Resources> {
  const masterSecrets = masterSecretsOf(config, env);
  const keysSign = masterSecrets.length === 0 || config.accept_key_signed_ids === true;
  const opened: (Closable | undefined)[] = [];
  const keep: Resources["keep"] = (part) => {
    opened.push(part);
    return part;
  };
  let database: Database | undefined;
  // The database closes last, since other parts write to it as they close.
  const close = (): Promise<unknown> =>
    Promise.all(opened.splice(0).map((part) => part?.close?.())).finally(() => database?.close());
  try {
    const upstreams = keep(await openUpstreams(upstream, engines, config, env));
    await upstreams.prepare?.(servedProfiles(settings));
    database = await openDatabase(config, env, log);
    let ledger: Ledger | undefined;
    let spending: Spending | undefined;
    if (database) {
      const { openLedger } = await import("../sinks/ledger/ledger.ts");
      ledger = keep(await openLedger(database, config, env, log));
      const { Spending } = await import("../features/spend/spending.ts");
      const isOnMock = (): boolean => upstreams.endpoints.every(({ name }) => name === MOCK);
      spending = keep(new Spending(database, ledger.flush, isOnMock, log));
    }
    const rollouts = keep(openRollouts(database, ledger, log));
    await rollouts.watch(settings);
    const signing = { masterSecrets, keysSign };
    const keyring = config.keys
      ? keep(await openKeyring(config.keys, signing, log, (keys) => ledger?.observeKeys(keys)))
      : undefined;
    const metrics = new Metrics();
    const settingsOf = (name: string) =>
      upstreams.endpoints.find((each) => each.name === name)?.settings;
    return {
      upstreams,
      database,
      ledger,
      spending,
      rollouts,
      keyring,
      metrics,
      store: keep(await openStore(config, env, log, siblings?.store)),
      toolbox: keep(await openToolbox(config, env, log)),
      mismatch: keep(await openMismatch(config, embedder, metrics.recordMismatch, log)),
      tracing: keep(await openTracing(env, settingsOf, log)),
      keep,
      close,
    };
  } catch (error) {
    await close();
    throw error;
  }
}
