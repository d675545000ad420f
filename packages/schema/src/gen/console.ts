// Generated from proto/ by `npm run generate`. Do not edit.

import type * as mock from "./mock.ts";

export type OverviewParams = Record<string, never>;

export type ServerKind = "mock" | "gateway";

export type ConsolePage = "requests" | "spend" | "profiles" | "upstreams";

export interface Overview {
  server: ServerKind;
  pages: ConsolePage[];
  /** Requests can be listed from a ledger too. */
  has_history: boolean;
  /** Callers need a key of the gateway's key file. */
  has_keys: boolean;
  /**
   * The built-in mock or the local engine answers, so a request costs nothing. Without `has_keys`,
   * any key will then do.
   */
  is_free: boolean;
  /** A model that this server answers for, to put in examples. */
  model: string;
}

export interface LiveParams {
  /**
   * The `cursor` of the last page with the same filter. Only rows that may have changed then come.
   */
  cursor?: string;
  /**
   * Words that a request must all have, in any case: in its row, its request id, or anywhere in
   * the text of its prompt and its reply, as far as those are shown.
   */
  filter?: string;
  /** Only requests that failed, were left or have findings. */
  problems?: boolean;
}

export type RequestState = "open" | "answered" | "failed" | "caller_left";

/** One line of a list. */
export interface RequestRow {
  /** In the mock, the id in the journal. */
  id: string;
  /** It changes whenever there is more to show. */
  version: string;
  time: number;
  /** The method and the path, or from the ledger the route's name. */
  route: string;
  state: RequestState;
  /** Absent if the caller has got none. A request can fail after a 200. */
  status?: number;
  /** The start of the latest user text. Absent if there is none, or it is not shown. */
  title?: string;
  model?: string;
  /** The stop reason, the tools called, or the error's code. */
  outcome?: string;
  /** The answer's `request-id`. */
  request_id?: string;
  account?: string;
  /** As `name@version`. */
  profile?: string;
  duration_ms?: number;
  /** Absent if nothing was billed, or the price is unknown. */
  cost_usd?: string;
  /** How many findings the checker has. Absent where it has not looked yet. */
  findings?: number;
}

export interface LivePage {
  /** Newest first. A row takes the place of an earlier one with its id. */
  data: RequestRow[];
  cursor: string;
  /** Forget the earlier pages: there was no cursor, or the server was reset or restarted since. */
  is_fresh: boolean;
  /** Older rows were not ready. Ask again at once with the new cursor. */
  has_more: boolean;
  /** How many requests the server holds at most. Keep no more rows than that. */
  capacity: number;
}

export interface RequestParams {
  id: string;
}

export interface SentRequest {
  method: string;
  /** The path and the query. */
  url: string;
  /** Credentials read `[redacted]`. */
  headers: Record<string, string>;
  /** The text, less any compression or envelope. Absent if it is not shown, or was never read. */
  body?: string;
  /** Only the start of the body was kept. */
  truncated: boolean;
}

export interface SentAnswer {
  status: number;
  headers: Record<string, string>;
  /** What has been sent so far. For a stream, its server-sent events as text. */
  body?: string;
  truncated: boolean;
}

export interface TextWeight {
  /** In UTF-16 code units. */
  length: number;
  weight: number;
}

export type Side = "caller" | "gateway" | "upstream" | "mock";

export interface Failure {
  code: string;
  message: string;
  /** The side that refused the request, or ended it early. */
  by: Side;
}

/** How much of a request's prompt and reply is shown. Credentials never are. */
export type Visibility = "whole" | "redacted" | "not_captured" | "not_redactable" | "ledger";

export interface TokenCounts {
  input: number;
  cache_write: number;
  cache_read: number;
  output: number;
}

/** One call from the gateway to an upstream. */
export interface AttemptDetail {
  upstream: string;
  /** `message`, `count`, `forward` or `lookup`. The ledger does not have it. */
  purpose?: string;
  /** As in the ledger, such as `answered` or `lost`. */
  outcome: string;
  status?: number;
  model?: string;
  start_ms: number;
  first_token_ms?: number;
  end_ms?: number;
  tokens?: TokenCounts;
  cost_usd?: string;
  /** The tokens or the price are an estimate. */
  estimated: boolean;
  /** What the upstream got, before a cloud platform's own translation. */
  sent?: SentRequest;
}

export interface GuardEvent {
  guard: string;
  /** `redact`, `block` or `restart`. */
  action: string;
  /** `input` or `output`. */
  direction: string;
  count: number;
  /** Of the first match. The ledger does not have it. */
  start_ms?: number;
}

/** A call of a gateway tool. From the ledger, all of its calls with one outcome, and no times. */
export interface ToolEvent {
  tool: string;
  outcome: string;
  count: number;
  start_ms?: number;
  end_ms?: number;
}

export interface CacheExplanation {
  /** As `zerolayer cache` names it, such as `system_changed`. */
  reason: string;
  /** The first place that differs. */
  path: string;
  /** Those, with a diff, the loss and what to change. */
  lines: string[];
  /** The request whose cache entry would have been read. */
  earlier_id?: string;
}

export interface RequestDetail {
  row: RequestRow;
  /** What the caller sent. The ledger does not have it. */
  sent?: SentRequest;
  /** What the caller got. Absent until it has a status. */
  answer?: SentAnswer;
  /** The answer's message, or as much of it as a stream has brought. */
  reply?: Record<string, unknown>;
  /** Of the reply's text, piece by piece, where the local engine measured it. */
  weights: TextWeight[];
  /** Why the answer is no whole message. */
  failure?: Failure;
  /** Their places are in `sent`, unless `findings_attempt` is set. */
  findings: mock.Finding[];
  /**
   * The index of the attempt whose request was checked. The gateway's own fields are gone by then.
   */
  findings_attempt?: number;
  visibility: Visibility;
  attempts: AttemptDetail[];
  guards: GuardEvent[];
  tools: ToolEvent[];
  /** Why the prompt cache was missed, by the model of `zerolayer cache`. */
  cache_miss?: CacheExplanation;
  /** The id of the gateway key. */
  key?: string;
  /** The rule of the mock's script that answered. */
  rule?: string;
  /** The profile's share of the input. */
  context_tokens?: number;
}

export interface HistoryParams {
  /** The `next_page` of the page before. */
  page?: string;
  /**
   * Words that must each be a request id, or the whole of an account, key, end user, profile,
   * model, upstream or error code.
   */
  filter?: string;
  /** Only requests that failed or were left. */
  problems?: boolean;
}

export interface HistoryPage {
  /**
   * It may be empty though there is a next page, since each page searches a bounded number of
   * rows.
   */
  data: RequestRow[];
  next_page?: string;
}

/** What each route takes and gives. A streamed answer is a run of `answer` values. */
export interface Operations {
  /** Tells what kind of server this is, and which pages it has data for. */
  getOverview: { params: OverviewParams; answer: Overview };
  /** Lists the latest requests, which the server holds in memory. */
  listLive: { params: LiveParams; answer: LivePage };
  /** Gets a request, from memory or from the ledger. */
  getRequest: { params: RequestParams; answer: RequestDetail };
  /** Lists requests from the ledger, newest first. */
  listHistory: { params: HistoryParams; answer: HistoryPage };
}
