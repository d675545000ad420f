// Generated from proto/ by `npm run generate`. Do not edit.

import type * as context from "./context.ts";
import type * as profiles from "./profiles.ts";
import type * as mock from "./mock.ts";

export type SpendDimension = "account" | "model" | "profile";

export type SpendMeasure = "dollars" | "tokens";

export interface SpendParams {
  /** The first and the last day in UTC, such as `2027-01-31`. They may span 366 days. */
  since: string;
  until: string;
  by: SpendDimension;
  /** What makes a group one of the largest. */
  measure: SpendMeasure;
}

export interface SpendGroup {
  /** Absent for the requests that had no account, model or profile, and for the others. */
  name?: string;
  /** How many groups were folded into this one. */
  others?: number;
  total: context.UsageRow;
  /** Only the days with requests, oldest first. */
  days: context.UsageRow[];
}

export interface SpendReport {
  /** Absent if the period has no requests. */
  total?: context.UsageRow;
  /** The largest first. If there are many, the last stands for all the others. */
  groups: SpendGroup[];
}

export type LimitParams = Record<string, never>;

/** One key's or account's dollar limit, in the day or the month that is running. */
export interface LimitStanding {
  /** `key` or `account`. */
  owner: string;
  /** The key's id, or the account's name. */
  name: string;
  /** `day` or `month`. */
  period: string;
  limit_usd: string;
  /** As the limit counts it, so with an estimate for what is unpriced or was cut short. */
  used_usd: string;
  /** What requests and batches in progress have reserved. */
  held_usd: string;
  /** What is neither used nor held. It is never below zero. */
  left_usd: string;
  /** In milliseconds since 1970. */
  resets_at: number;
}

export interface LimitList {
  /** The fullest first, and at most 500. */
  data: LimitStanding[];
  /** How many there are in all. */
  count: number;
}

export type ProfileListingParams = Record<string, never>;

export interface VersionSummary {
  version: string;
  description: string;
  built_in: boolean;
  withdrawn: boolean;
}

export interface ProfileRollout {
  stable: string;
  canary?: string;
  /** The canary's share of conversations. */
  percent: number;
  /** A gateway has rolled the canary back, so `percent` is 0 whatever the config says. */
  rolled_back: boolean;
}

/** All versions of one name. */
export interface ProfileVersions {
  name: string;
  /** Oldest first. */
  versions: VersionSummary[];
  /**
   * The version that the bare name gets: the stable side of a rollout, or else the newest that is
   * not withdrawn.
   */
  current: string;
  rollout?: ProfileRollout;
}

export interface ProfileListing {
  /** By name. */
  data: ProfileVersions[];
}

export interface ProfileVersionParams {
  id: string;
}

export interface ProfileParam {
  name: string;
  schema: profiles.ParamSchema;
  /** The values that the schema allows, in words. */
  range: string;
  required: boolean;
  /** Only a key that was granted it may set it. */
  restricted: boolean;
  /** The gateway acts on it. Any other param is only an instruction to the model. */
  enforced: boolean;
}

export interface ProfileVersion {
  id: string;
  /** The id of the version that it extends. */
  parent?: string;
  /** With those that it inherits, as are the fields below. */
  params: ProfileParam[];
  /** The names of its guards, and of its gateway tools. */
  guards: string[];
  tools: string[];
  /** What a request gets that leaves `max_tokens` out. */
  max_tokens?: number;
}

export interface ProfileComparisonParams {
  before: string;
  after: string;
}

export type ChangeKind = "breaking" | "weaker" | "safe";

export interface ProfileChange {
  kind: ChangeKind;
  message: string;
}

export interface ProfileComparison {
  changes: ProfileChange[];
  /** A unified diff of the templates, with no file names. Empty if they are the same. */
  lines: string[];
}

export interface ProfileRenderParams {
  id: string;
  /** `context_params` as JSON text, so that a number keeps the digits that were typed. */
  params: string;
}

export interface ParamProblem {
  /** Absent if the fault is no one param's. */
  param?: string;
  message: string;
}

export interface ProfileText {
  /** Absent if there are problems. */
  text?: string;
  problems: ParamProblem[];
}

export type UpstreamParams = Record<string, never>;

export interface UpstreamRest {
  /**
   * `access` for the whole upstream. Otherwise a model's id, `other_models`, `count` or
   * `other_routes`.
   */
  service: string;
  /**
   * Of its latest failure: `unreachable`, `dead_key`, `declined`, `timed_out`, `broken` or
   * `unknown`.
   */
  cause: string;
  status?: number;
  /** At 0 the rest is over, and one request at a time tries the upstream. */
  seconds_left: number;
}

export interface UpstreamHeadroom {
  service: string;
  /**
   * What the last answer left of the tightest rate limit, from 0 to 1. It is the least of any
   * worker.
   */
  share: number;
}

export interface AttemptCount {
  /** As in the ledger, such as `answered` or `lost`. */
  outcome: string;
  /** Absent if no answer came. */
  status?: number;
  count: number;
}

export interface UpstreamStatus {
  name: string;
  /**
   * The origin of its URL, or the name of an engine. A path could hold a secret, so it is left
   * out.
   */
  address?: string;
  platform?: string;
  priority: number;
  weight: number;
  /** The models that the config lists for it. Empty if it serves all. */
  models: string[];
  /** Every rest that some worker has given it, and that no success has ended. */
  rests: UpstreamRest[];
  headroom: UpstreamHeadroom[];
  /** The commonest first. */
  attempts: AttemptCount[];
  /**
   * By what was done about a failed attempt: `retried`, `recovered`, `over_budget`,
   * `attempts_spent` or `deadline_passed`.
   */
  retries: Record<string, number>;
}

export interface UpstreamList {
  /** As the config lists them. */
  data: UpstreamStatus[];
  /** Health and rate limits are followed only with several upstreams, or with `failover`. */
  has_failover: boolean;
}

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
  /** Where the prompts are redacted: the texts that stand in place of a match. */
  placeholders?: string[];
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
  /** Adds up the ledger by day, for the largest groups and for all others together. */
  getSpend: { params: SpendParams; answer: SpendReport };
  /** Lists the dollar limits, as they stand now. */
  listLimits: { params: LimitParams; answer: LimitList };
  /** Lists every version of every profile. */
  listProfileVersions: { params: ProfileListingParams; answer: ProfileListing };
  /** Compares the two sides of each rollout, as `GET /v1/rollouts` does. */
  compareRollouts: { params: context.RolloutStatusParams; answer: context.RolloutReport };
  /** Gets one version, with its params. */
  getProfileVersion: { params: ProfileVersionParams; answer: ProfileVersion };
  /** Tells what changes in a move from one version to another. */
  compareProfiles: { params: ProfileComparisonParams; answer: ProfileComparison };
  /** Renders a version with some params, restricted ones included. No model is called. */
  renderProfile: { params: ProfileRenderParams; answer: ProfileText };
  /** Lists the upstreams, with what all workers have seen of them. */
  listUpstreams: { params: UpstreamParams; answer: UpstreamList };
  /** Tells what kind of server this is, and which pages it has data for. */
  getOverview: { params: OverviewParams; answer: Overview };
  /** Lists the latest requests, which the server holds in memory. */
  listLive: { params: LiveParams; answer: LivePage };
  /** Gets a request, from memory or from the ledger. */
  getRequest: { params: RequestParams; answer: RequestDetail };
  /** Lists requests from the ledger, newest first. */
  listHistory: { params: HistoryParams; answer: HistoryPage };
}
