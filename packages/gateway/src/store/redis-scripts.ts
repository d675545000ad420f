import { WINDOW_SECONDS } from "../core/store.ts";

// A counter is a hash of sums by second. The clock is the store's, so gateways need not agree.
const PRELUDE = `
local now, window = tonumber(redis.call('TIME')[1]), ${WINDOW_SECONDS}
local function add(key, second, amount)
  redis.call('HINCRBY', key, second, amount)
  redis.call('EXPIRE', key, window + 2)
end`;

/**
 * Takes a limit and an amount for each key. Returns `[0, index, waitSeconds]` if a limit refuses the
 * request. Otherwise returns `[1, now, ...remaining]`.
 */
export const RESERVE = `${PRELUDE}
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

/**
 * Corrects a reservation, given its second and the change. If a restart of the store has lost that
 * second's sum, nothing is refunded.
 */
export const SETTLE = `${PRELUDE}
local change = tonumber(ARGV[2])
for _, key in ipairs(KEYS) do
  if change > 0 then add(key, now, change)
  elseif redis.call('HEXISTS', key, ARGV[1]) == 1 then add(key, ARGV[1], change) end
end`;

/** Takes the change and the lifetime, and returns the count as it was. Any text counts as 1. */
export const TALLY = `
local stored, change = redis.call('GET', KEYS[1]), tonumber(ARGV[1])
local before = stored and (tonumber(stored) or 1) or 0
if change > 0 then redis.call('SET', KEYS[1], before + change, 'EX', ARGV[2])
elseif before + change <= 0 then redis.call('DEL', KEYS[1])
elseif change < 0 then redis.call('SET', KEYS[1], before + change, 'KEEPTTL') end
return before`;
