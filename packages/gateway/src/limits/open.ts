import { type Config, type Env, secretAt } from "../config.ts";
import type { Log } from "../observe/log.ts";
import { MemoryStore } from "./memory.ts";
import type { Store } from "./store.ts";

export async function openStore(config: Config, env: Env, log: Log): Promise<Store> {
  if (!config.store) return new MemoryStore();
  const { url, password_env: name } = config.store;
  if (!URL.canParse(url)) {
    throw config.invalid(["store", "url"], "Write it as redis://HOST:PORT.");
  }
  const password = name && secretAt(config, ["store", "password_env"], name, env);
  const { connectRedis } = await import("./redis.ts");
  return connectRedis(url, password, log);
}
