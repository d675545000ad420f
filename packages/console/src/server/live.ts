// The live list. The page polls, since an open connection would hold up a server that is stopping.
//
// Nothing is parsed until someone looks, and then with rests in between, so that the
// server's own callers never wait long. A pass over the requests goes from the newest to the oldest,
// and may take several polls. It skips those that had ended before the previous pass began.

import { hash } from "node:crypto";
import type { LivePage, LiveParams, RequestRow } from "@zerolayer/schema/console";
import { pacer } from "./pace.ts";
import type { Summary } from "./summary.ts";

/** How long a poll goes on before it answers with what it has. */
const SLICE_MS = 100;

/** The requests that one process holds, each as an `Item`. */
export interface LiveRequests<Item extends object> {
  /** It changes when requests are forgotten out of turn, as in a reset or a restart. */
  epoch(): string;
  /** Newest first. */
  list(): Item[];
  /** It is greater for a newer request. */
  orderOf(item: Item): number;
  /** In milliseconds since 1970, or undefined while the request is open. */
  endOf(item: Item): number | undefined;
  /** It changes when the summary does. A stream's chunks must not change it, as they come too often. */
  stageOf(item: Item): string;
  /** It changes whenever there is more to show. */
  versionOf(item: Item): string;
  summarise(item: Item): Summary | Promise<Summary>;
}

export interface ScanParams extends Omit<LiveParams, "cursor"> {
  /** Skips requests that ended before this time. */
  since: number;
  /** Skips requests of a greater order, which this pass has seen. */
  from?: number;
}

export interface Scan {
  epoch: string;
  rows: RequestRow[];
  /** The order of the first request that there was no time for. */
  stoppedAt?: number;
}

interface Known {
  stage: string;
  row: RequestRow;
  /** The last filter that it was tried against, and the result. */
  filter?: string;
  matches?: boolean;
}

/** Returns the function that does one poll's share of a pass over one process's requests. */
export function scanner<Item extends object>(
  requests: LiveRequests<Item>,
): (params: ScanParams) => Promise<Scan> {
  const cache = new WeakMap<Item, Known>();

  async function rowIfMatching(item: Item, filter: string): Promise<RequestRow | undefined> {
    const stage = requests.stageOf(item);
    const version = requests.versionOf(item);
    let known = cache.get(item);
    if (known?.stage !== stage || (filter && known.filter !== filter)) {
      const summary = await requests.summarise(item);
      const text = filter && (await summary.text()).toLowerCase();
      const matches = filter.split(/\s+/).every((word) => text.includes(word));
      known = { stage, row: summary.row, filter, matches };
      cache.set(item, known);
    }
    return !filter || known.matches ? { ...known.row, version } : undefined;
  }

  return async ({ since, from = Infinity, filter = "", problems }) => {
    const deadline = performance.now() + SLICE_MS;
    const scan: Scan = { epoch: requests.epoch(), rows: [] };
    const words = filter.trim().toLowerCase();
    const rest = pacer();
    let hasAdvanced = false;
    for (const item of requests.list()) {
      const order = requests.orderOf(item);
      if (order > from || (requests.endOf(item) ?? Infinity) < since) continue;
      if (hasAdvanced && performance.now() > deadline) return { ...scan, stoppedAt: order };
      hasAdvanced ||= order < from;
      const row = await rowIfMatching(item, words);
      await rest();
      if (row && (!problems || isProblem(row))) scan.rows.push(row);
    }
    return scan;
  };
}

function isProblem({ state, findings }: RequestRow): boolean {
  return state === "failed" || state === "caller_left" || !!findings;
}

/** A cursor has the epoch and `since`. Within a pass, it also has when that began, and `from`. */
const CURSOR = /^([\da-f]+)_(\d+)(?:_(\d+)_([\d.]+))?$/;

/** Answers one poll from the scans of every process. A cursor that does not fit starts afresh. */
export async function livePage(
  scanAll: (params: ScanParams) => Promise<Scan[]>,
  { cursor = "", ...params }: LiveParams,
  capacity: number,
): Promise<LivePage> {
  const [, seenEpoch, since = "0", began = `${Date.now()}`, from] = CURSOR.exec(cursor) ?? [];
  const scans = await scanAll({ ...params, since: +since, from: from ? +from : undefined });
  const epochs = scans.map((scan) => scan.epoch).sort();
  const epoch = hash("sha256", epochs.join()).slice(0, 16);
  if (seenEpoch && seenEpoch !== epoch) return livePage(scanAll, params, capacity);

  const stops = scans.flatMap(({ stoppedAt }) => stoppedAt ?? []);
  const rest = stops.length > 0 ? [since, began, Math.max(...stops)] : [began];
  const rows = scans.flatMap((scan) => scan.rows).sort((a, b) => b.time - a.time);
  return {
    data: rows.slice(0, capacity),
    cursor: [epoch, ...rest].join("_"),
    is_fresh: !seenEpoch,
    has_more: stops.length > 0,
    capacity,
  };
}
