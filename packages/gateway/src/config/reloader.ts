import { isDeepStrictEqual } from "node:util";
import { messageOf } from "@zerolayer/wire";
import type { Settings } from "../core/exchange.ts";
import type { Log } from "../core/log.ts";
import { type Config, type ConfigSource, readConfig } from "./config.ts";
import { loadSettings } from "./settings.ts";

export interface Reloader {
  settings(): Settings;
  /** A fault is logged, leaves the old settings serving, and makes the result false. */
  reload(): Promise<boolean>;
}

const RELOADABLE = [
  "profiles",
  "rollouts",
  "withdrawn",
  "cache",
  "limits",
  "prices",
  "upstream",
  "upstreams",
  "failover",
  "console",
  "invalid",
];

/** `apply` gets each new config that has been found sound. It changes nothing if it rejects. */
export async function createReloader(
  source: ConfigSource,
  running: Config,
  log: Log,
  apply?: (next: Config, settings: Settings) => Promise<void>,
): Promise<Reloader> {
  let settings = await loadSettings(running);
  const load = async (): Promise<boolean> => {
    try {
      const next = await readConfig(source);
      refuseFixedChanges(running, next);
      const loaded = await loadSettings(next);
      await apply?.(next, loaded);
      settings = loaded;
      log({ level: "info", event: "reloaded" });
      return true;
    } catch (error) {
      log({ level: "error", event: "reload_failed", message: messageOf(error) });
      return false;
    }
  };
  return { settings: () => settings, reload: inTurn(load) };
}

/** Runs one at a time, so that an older reading of a file never replaces a newer one. */
export function inTurn<Result>(task: () => Promise<Result>): () => Promise<Result> {
  let last: Promise<unknown> = Promise.resolve();
  return () => {
    const run = last.then(task);
    last = run;
    return run;
  };
}

/** A reload that passed over a new `keys` or `tls` would leave its operator feeling safe. */
function refuseFixedChanges(running: Config, next: Config): void {
  const cure = "A reload cannot change this. Restart the gateway, or undo it.";
  const isOff = ({ console }: Config): boolean => console?.enabled === false;
  if (isOff(running) !== isOff(next)) throw next.invalid(["console", "enabled"], cure);
  for (const key of Object.keys({ ...running, ...next }) as (keyof Config)[]) {
    if (RELOADABLE.includes(key) || isDeepStrictEqual(running[key], next[key])) continue;
    throw next.invalid([key], cure);
  }
}
