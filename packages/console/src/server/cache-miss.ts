import type { CacheExplanation } from "@zerolayer/schema/console";
import { ZerolayerError } from "@zerolayer/wire";
import { CacheAnalysis, describeMiss, type SentRequest } from "@zerolayer/wire/cache";
import { pacer } from "./pace.ts";

/** How far back the request that a miss should have followed is looked for. */
const MAX_REQUESTS = 100;
const MAX_BYTES = 16 * 1024 * 1024;

/** A request that is read only if it is needed. */
export interface PastRequest {
  id: string;
  bytes: number;
  read(): SentRequest | undefined | Promise<SentRequest | undefined>;
}

/** Explains the miss of the first of one caller's requests, which are given newest first. */
export async function explainCacheMiss(past: PastRequest[]): Promise<CacheExplanation | undefined> {
  let room = MAX_BYTES;
  const latest = past.slice(0, MAX_REQUESTS).filter(({ bytes }) => {
    room -= bytes;
    return room >= 0;
  });
  const analysis = new CacheAnalysis();
  const ids: string[] = [];
  const rest = pacer();
  for (const request of latest.toReversed()) {
    await rest();
    try {
      const sent = await request.read();
      if (!sent) continue;
      const { miss } = analysis.add(sent);
      ids.push(request.id);
      if (request !== past[0] || !miss) continue;
      const earlier_id = ids[miss.earlier];
      const lines = describeMiss(miss, `request ${earlier_id}`);
      return { reason: miss.reason, path: miss.path, lines, earlier_id };
    } catch (error) {
      // It has no prompt, and so did not reach the cache, or it is too large to redact.
      if (!(error instanceof ZerolayerError)) throw error;
    }
  }
  return undefined;
}
