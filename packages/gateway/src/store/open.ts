import type { Config, Env } from "../config/config.ts";
import { secretAt } from "../config/config.ts";
import type { Log } from "../core/log.ts";
import type { Store } from "../core/store.ts";
import { MemoryStore } from "./memory.ts";

/**
 * Opens the store that the config names. If it names none, returns `local` or a new store in
 * memory.
 */
export async function openStore(config: Config, env: Env, log: Log, local?: Store): Promise<Store> {
  if (!config.store) return local ?? new MemoryStore();
  const { url, password_env: name } = config.store;
  if (!URL.canParse(url)) {
    throw config.invalid(["store", "url"], "Write it as redis://HOST:PORT.");
  }
  const password = name && secretAt(config, ["store", "password_env"], name, env);
  const { connectRedis } = await import("./redis.ts");
  return connectRedis(url, password, log);
}
