import { ZerolayerError } from "@zerolayer/wire";

/** Counters keep a sum for each second, which counts until 60 whole seconds have followed it. */
export const WINDOW_SECONDS = 60;

export interface Charge {
  counter: string;
  limit: number;
  amount: number;
}

export type Verdict =
  /** `remaining` is what each counter has left, and `second` is where the charges were put. */
  | { taken: true; remaining: number[]; second: number }
  /** The charge that must wait longest, and for how many seconds. */
  | { taken: false; index: number; wait: number };

/** What gateways must agree on. Every method rejects with a 503 while the store is down. */
export interface Store {
  /** Takes all of the charges or none, atomically. No amount may be over its limit. */
  reserve(charges: readonly Charge[]): Promise<Verdict>;
  /** Corrects a reservation: a refund goes to its own second, and an excess counts from now. */
  settle(counters: readonly string[], second: number, change: number): Promise<void>;
  /** Whether this is the first claim of a name in that time, which each claim starts anew. */
  claim(name: string, seconds: number): Promise<boolean>;
  /** `seconds` is what the name would have been claimed for. */
  isClaimed(name: string, seconds: number): Promise<boolean>;
  readonly ready: boolean;
  close(): Promise<void>;
}

export function storeUnavailable(reason: string, cause?: unknown): ZerolayerError {
  const message = `The gateway cannot check limits, nonces and repeats: ${reason}. Try again shortly.`;
  const headers = { "retry-after": "1" };
  return new ZerolayerError("store_unavailable", message, { status: 503, headers, cause });
}
