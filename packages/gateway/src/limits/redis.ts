import { Redis } from "ioredis";
import type { Log } from "../observe/log.ts";
import { type Store, storeUnavailable, WINDOW_SECONDS } from "./store.ts";

// A counter is a hash of sums by second. The clock is the store's, so gateways need not agree.
const PRELUDE = `
local now, window = tonumber(redis.call('TIME')[1]), ${WINDOW_SECONDS}
local function add(key, second, amount)
  redis.call('HINCRBY', key, second, amount)
  redis.call('EXPIRE', key, window + 2)
end`;

/** Takes a limit and an amount for each key. Gives 0, an index and a wait, or 1, now and rests. */
const RESERVE = `${PRELUDE}
local taken, refused = {1, now}, {0, 0, 0}
for i, key in ipairs(KEYS) do
  local excess, sums = ARGV[2 * i] - ARGV[2 * i - 1], {}
  local fields = redis.call('HGETALL', key)
  for j = 1, #fields, 2 do
    local second, sum = tonumber(fields[j]), tonumber(fields[j + 1])
    if second < now - window then redis.call('HDEL', key, fields[j])
    else sums[second], excess = sum, excess + sum end
  end
  taken[i + 2] = -excess
  local wait = 0
  while excess > 0 and wait <= window do
    excess, wait = excess - (sums[now - window + wait] or 0), wait + 1
  end
  if wait > refused[3] then refused = {0, i - 1, wait} end
end
if refused[3] > 0 then return refused end
for i, key in ipairs(KEYS) do add(key, now, ARGV[2 * i]) end
return taken`;

/** Takes the reservation's second and the change. A sum that a restart lost gets no refund. */
const SETTLE = `${PRELUDE}
local change = tonumber(ARGV[2])
for _, key in ipairs(KEYS) do
  if change > 0 then add(key, now, change)
  elseif tonumber(redis.call('HGET', key, ARGV[1]) or 0) >= -change then add(key, ARGV[1], change) end
end`;

type Script = (keyCount: number, ...args: (string | number)[]) => Promise<number[]>;

/** Resolves after the first attempt to connect. A store that is down is retried for ever. */
export async function connectRedis(
  url: string,
  password: string | undefined,
  log: Log,
): Promise<Store> {
  const redis = new Redis(url, {
    password,
    keyPrefix: "zerolayer:",
    scripts: { reserve: { lua: RESERVE }, settle: { lua: SETTLE } },
    lazyConnect: true,
    // A request is refused at once rather than kept waiting, and no charge is ever sent twice.
    enableOfflineQueue: false,
    maxRetriesPerRequest: 0,
    commandTimeout: 2000,
    connectTimeout: 2000,
    socketTimeout: 3000,
    retryStrategy: (attempt) => Math.min(attempt * 50, 500),
  }) as Redis & { reserve: Script; settle: Script };

  let up: boolean | undefined;
  redis.on("ready", () => {
    up = true;
    log({ level: "info", event: "store_up" });
  });
  redis.on("error", (error) => {
    if (up !== false) log({ level: "error", event: "store_down", message: error.message });
    up = false;
  });
  await redis.connect().catch(() => {});

  const down = (cause: unknown): never => {
    throw storeUnavailable("its store does not answer", cause);
  };
  return {
    async reserve(charges) {
      const counters = charges.map(({ counter }) => counter);
      const numbers = charges.flatMap(({ limit, amount }) => [limit, amount]);
      const reply = await redis.reserve(counters.length, ...counters, ...numbers).catch(down);
      const [taken, first = 0, ...rest] = reply;
      return taken
        ? { taken: true, second: first, remaining: rest }
        : { taken: false, index: first, wait: rest[0] as number };
    },
    async settle(counters, second, change) {
      await redis.settle(counters.length, ...counters, second, change).catch(down);
    },
    async claim(name, seconds) {
      return (await redis.set(name, "", "EX", seconds, "GET").catch(down)) === null;
    },
    async isClaimed(name) {
      return (await redis.exists(name).catch(down)) === 1;
    },
    get ready() {
      return redis.status === "ready";
    },
    async close() {
      await redis.quit().catch(() => redis.disconnect());
    },
  };
}
