import type { Fault } from "@zerolayer/schema/mock";
import { draw } from "../text.ts";
import type { Caller } from "../world.ts";
import { errorOf } from "./failure.ts";

/** No stall, which would hang a test, and nothing that changes what the script says. */
const USUAL: (number | Fault)[] = [
  429,
  500,
  529,
  "error_event",
  "close",
  "cut",
  "pings",
  "unknown_event",
  "split_chunks",
  "crlf",
  "no_space",
  "double_stop",
];

/** The faults with which chaos strikes a key's next request. If it draws a status, it throws that. */
export function chaosFor(caller: Caller): Fault[] | undefined {
  const chaos = caller.setting("chaos");
  if (!chaos) return undefined;
  const { rate, seed = 0, statuses = [], faults = [] } = chaos;
  const roll = draw(seed, caller.draws++);
  if (roll >= rate) return undefined;
  const pool = statuses.length + faults.length > 0 ? [...statuses, ...faults] : USUAL;
  const drawn = pool[Math.floor((roll / rate) * pool.length)] as number | Fault;
  if (typeof drawn === "string") return [drawn];
  throw errorOf({ status: drawn, retry_after: drawn === 429 ? 0.05 : undefined });
}
