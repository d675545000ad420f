// The rows of the list: live ones, kept up to date by polling for changes, or pages of the ledger.
import type { RequestRow } from "@zerolayer/schema/console";
import { useRef, useState } from "preact/hooks";
import { call } from "../../shell/client.ts";
import { usePoll } from "../../shell/poll.ts";

const POLL_MS = 500;
/** One "Load older" stops at this many rows, or after this many pages with too few matches. */
const ROWS_A_LOAD = 50;
const PAGES_A_LOAD = 10;
const MAX_HISTORY_ROWS = 10_000;

export interface Search {
  filter: string;
  problems: boolean;
  history: boolean;
}

export interface Listing {
  /** Newest first. */
  rows: RequestRow[];
  /** The rows still belong to an earlier search. */
  loading: boolean;
  /** The server has been through all that it holds. */
  isComplete: boolean;
  /** It changes when the server has forgotten what it held, as after a reset. */
  generation: string;
  error?: Error;
  /** Set if the ledger has older rows, and there is room for them. */
  loadOlder?: () => void;
}

interface Loaded {
  rows: RequestRow[];
  /** Where the next call goes on: a live cursor, or the ledger's next page. */
  next?: string;
  hasMore: boolean;
  generation: string;
}

const NO_ROWS: RequestRow[] = [];

/** Ids that are numbers order the requests of one millisecond. */
function newestFirst(a: RequestRow, b: RequestRow): number {
  return b.time - a.time || b.id.length - a.id.length || (b.id < a.id ? -1 : 1);
}

function paramsOf({ filter, problems }: Search): { filter?: string; problems?: boolean } {
  return { filter: filter.trim() || undefined, problems: problems || undefined };
}

async function loadLive(search: Search, signal: AbortSignal, before?: Loaded): Promise<Loaded> {
  const page = await call("listLive", { ...paramsOf(search), cursor: before?.next }, signal);
  const kept = page.is_fresh ? undefined : before;
  let rows = kept?.rows ?? NO_ROWS;
  if (page.data.length > 0) {
    const byId = new Map([...rows, ...page.data].map((row) => [row.id, row]));
    rows = [...byId.values()].sort(newestFirst).slice(0, page.capacity);
  }
  const generation = kept?.generation ?? page.cursor;
  return { rows, next: page.cursor, hasMore: page.has_more, generation };
}

async function loadHistory(search: Search, signal: AbortSignal, before?: Loaded): Promise<Loaded> {
  const added: RequestRow[] = [];
  let next = before?.next;
  for (let pages = 0; pages < PAGES_A_LOAD && added.length < ROWS_A_LOAD; pages++) {
    const page = await call("listHistory", { ...paramsOf(search), page: next }, signal);
    added.push(...page.data);
    next = page.next_page;
    if (!next) break;
  }
  return { rows: [...(before?.rows ?? []), ...added], next, hasMore: !!next, generation: "" };
}

export function useRows(search: Search): Listing {
  const searchKey = JSON.stringify(search);
  // The rows that "Load older" was pressed under. Another search starts from the top again.
  const [older, setOlder] = useState<Loaded>();
  const lastKey = useRef(searchKey);
  const after = lastKey.current === searchKey ? older : undefined;
  if (older && !after) setOlder(undefined);
  lastKey.current = searchKey;

  const { data, error, loading } = usePoll<Loaded>(
    (signal, previous) =>
      search.history ? loadHistory(search, signal, after) : loadLive(search, signal, previous),
    [searchKey, after],
    search.history ? undefined : ({ hasMore }) => (hasMore ? 0 : POLL_MS),
  );
  const rows = data?.rows ?? NO_ROWS;
  const hasOlder = search.history && data?.hasMore && rows.length < MAX_HISTORY_ROWS;
  return {
    rows,
    loading,
    isComplete: data?.hasMore === false,
    generation: data?.generation ?? "",
    error,
    loadOlder: hasOlder && !error ? () => setOlder(data) : undefined,
  };
}
