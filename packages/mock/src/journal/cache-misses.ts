import type { CacheMiss, JournalEntry } from "@zerolayer/schema/mock";
import { visible } from "@zerolayer/wire";
import { CacheAnalysis, describeMiss, readSentRequest } from "@zerolayer/wire/cache";

/** The misses in a journal on which `zerolayer cache` would fail. */
export function avoidableMisses(journal: JournalEntry[]): CacheMiss[] {
  const analysis = new CacheAnalysis();
  const ids: number[] = [];
  const misses: CacheMiss[] = [];
  for (const entry of journal) {
    const sent = entry.response?.status === 200 ? readSentRequest(entry) : undefined;
    if (!sent) continue;
    ids.push(entry.id);
    const { miss } = analysis.add(sent);
    if (!miss?.avoidable) continue;
    const lines = describeMiss(miss, `request ${ids[miss.earlier]}`).map(visible);
    const message = `Request ${entry.id} missed the prompt cache: ${lines.join("\n  ")}`;
    misses.push({ id: entry.id, reason: miss.reason, path: miss.path, message });
  }
  return misses;
}
