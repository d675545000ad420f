import { cacheReads } from "../support/cache-reads.ts";
import { runOutages } from "../support/outages.ts";
import { report } from "../support/report.ts";

const SEEDS = [1, 2, 3];

/** These are counts, and no times. */
export async function failover(): Promise<void> {
  const rows = [];
  for (const seed of SEEDS) {
    const { requests, avoidable, unavoidable, cut, attempts } = await runOutages(10_000, seed);
    rows.push([seed, requests, avoidable, unavoidable, cut, (attempts / requests).toFixed(3)]);
  }
  const head = [
    "Seed",
    "Requests",
    "Errors while an upstream was healthy",
    "Errors while none was",
    "Streams cut after their first byte",
    "Attempts for each request",
  ];
  report("Failover: three upstreams that fail in turn", head, rows);

  const reads = Object.entries(await cacheReads(90, 12));
  const [[, alone] = ["", 0]] = reads;
  report(
    "Failover: cache tokens that 90 agent conversations of 12 turns read",
    ["", "Tokens", "Of one upstream's"],
    reads.map(([name, tokens]) => [name, tokens, `${((100 * tokens) / alone).toFixed(1)}%`]),
  );
}
