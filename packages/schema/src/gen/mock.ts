// Generated from proto/ by `npm run generate`. Do not edit.

import type * as messages from "./beta.ts";

export type FindingSeverity = "error" | "warning";

export interface Finding {
  rule: string;
  severity: FindingSeverity;
  /** The place as the API names it, such as `messages.2.content.0`. */
  path: string;
  message: string;
  /** The cure. */
  hint: string;
  /** The status with which the request is refused, if this is an error. */
  status: number;
  /** The keys and indexes that lead to the place. */
  location: unknown[];
}

export interface TextPattern {
  /** A JavaScript regular expression. */
  pattern: string;
  /** Its flags, such as `i`. */
  flags?: string;
}

/** Text to contain, a list of texts to contain, or a pattern. */
export type TextMatch = string | string[] | TextPattern;

/** Every condition that is given must hold. */
export interface Match {
  /**
   * The latest user text contains this string, contains all of this list, or fits this pattern.
   * That text stays the same through a tool loop, and leaves out Claude Code's `<system-reminder>`
   * blocks.
   */
  user?: TextMatch;
  /** The same test, of the system prompt. */
  system?: TextMatch;
  /** The same test, of the model's name. */
  model?: TextMatch;
  /** The request declares a tool of this name. */
  tool?: string;
  /** Whether the last user turn brings tool results. */
  has_result?: boolean;
  /** The last user turn brings the result of a call with this tool name, or this id. */
  result_of?: string;
  /** The same test, of the tool results in the last user turn. */
  result?: TextMatch;
  /** How many assistant turns the conversation already has. */
  turn?: number;
  /** Whether the request asks for a stream. */
  stream?: boolean;
  /** Whether the request asks for JSON that matches a schema. */
  output_format?: boolean;
  /** Headers and their exact values. */
  headers?: Record<string, string>;
}

export interface ToolCall {
  /** A tool that the request declares. A call to a server tool is answered within the same turn. */
  name: string;
  /** Must match the tool's schema. By default it is made from that schema. */
  input?: Record<string, unknown>;
  /** The call's id. By default the mock makes one. */
  id?: string;
  /**
   * Sends the call even if the tool is undeclared or the input misses its schema, as a model may.
   */
  unchecked?: boolean;
  /** The MCP server that has the tool, by its name in the request's `mcp_servers`. */
  server?: string;
  /**
   * What a server tool returns, in place of the fixed default: the text that it found or printed,
   * or the `content` of its result block as the API sends it. For tool search, the text names the
   * tools to find. An MCP tool also takes `{ is_error, content }`.
   */
  result?: unknown;
}

export interface Refusal {
  /** The kind of request that the model declines. */
  category?: messages.RefusalCategory;
  /** Why it declines. */
  explanation?: string;
}

export interface ScriptedUsage {
  /** Input that was neither read from the cache nor written to it. */
  input_tokens?: number;
  /** The answer's tokens. */
  output_tokens?: number;
  /** Input that was written to the cache. */
  cache_creation_input_tokens?: number;
  /** Input that was read from the cache. */
  cache_read_input_tokens?: number;
}

export interface Failure {
  /** The HTTP status. */
  status: number;
  /** By default the type that the API sends with the status. */
  type?: messages.ErrorType;
  /** The value of `error.message`. */
  message?: string;
  /** The value of `error.details.error_code`. By default the type. */
  code?: string;
  /** Seconds, for the `retry-after` header. A fraction also sets `retry-after-ms`. */
  retry_after?: number;
}

/** Something that breaks clients in the wild. */
export type Fault =
  | "error_event"
  | "close"
  | "cut"
  | "stall"
  | "close_after_server_tool"
  | "truncated_tool_input"
  | "empty_tool_input"
  | "signature_only"
  | "no_content"
  | "pings"
  | "unknown_event"
  | "unknown_block"
  | "unknown_delta"
  | "split_chunks"
  | "crlf"
  | "no_space"
  | "double_stop"
  | "unasked_thinking";

/** How slowly an answer goes out, in real time. */
export interface Pace {
  /** The wait before the status and the headers. */
  delay_ms?: number;
  /** The wait before each delta of a stream. */
  delta_ms?: number;
  /** Each wait varies by up to this share of itself, the same way on every run. */
  jitter?: number;
  /** Characters in each delta. By default a few words. */
  delta_size?: number;
}

/**
 * One answer. A turn that names no content gets the default reply, with its faults and its pace.
 */
export interface Turn {
  /** The text of a signed thinking block, which comes first. */
  thinking?: string;
  /** Blocks as the API sends them, after `thinking`. The mock signs thinking blocks itself. */
  content?: messages.ContentBlock[];
  /** A text block, after `content`. */
  text?: string;
  /** A text block that holds this value as JSON, in place of `text`. */
  json?: unknown;
  /**
   * Calls to the request's tools. Those to server tools come before `text`, and the others last.
   */
  tool_calls?: ToolCall[];
  /**
   * By default `tool_use` after a call, and otherwise `end_turn`. A turn that stops with
   * `pause_turn` is not taken for a prefill when it comes back.
   */
  stop_reason?: messages.StopReason;
  /** Ends the answer with the stop reason `refusal`. */
  refusal?: Refusal;
  /** Counts to report in place of the estimates. */
  usage?: ScriptedUsage;
  /**
   * Answers with an error. With the fault `error_event`, it comes inside the stream. That fault
   * alone sends `overloaded_error`.
   */
  error?: Failure;
  /**
   * Ways to break the answer. Without a stream, `error_event` is a plain error, and the other
   * breaks come half way through the JSON.
   */
  faults?: Fault[];
  /**
   * How many events go out before a fault breaks the stream. By default half of them, and for
   * `close` all but `message_stop`.
   */
  after_events?: number;
  /** How slowly this answer goes out. */
  pace?: Pace;
  /** More headers for the answer. */
  headers?: Record<string, string>;
  /** How many requests it answers. By default one, but a rule's last turn goes on answering. */
  times?: number;
}

/** A string stands for a turn with that text. */
export type TurnOrText = string | Turn;

export interface Rule {
  /** Names the rule in errors and in the journal. */
  name?: string;
  /** Without it, the rule fits every request. */
  when?: Match;
  /**
   * Answers, in order. Each API key goes through them on its own. A last turn that calls tools
   * does not answer a request that brings results, unless the rule's conditions ask for results.
   */
  turns: TurnOrText[];
  /** After the last turn, starts again from the first. */
  cycle?: boolean;
  /** A test may end without using it. */
  optional?: boolean;
}

export type Unmatched = "error" | "default";

/**
 * Token buckets for each API key, which refill on the mock's clock. Each limit is for a minute.
 */
export interface RateLimits {
  /** Requests in a minute. */
  requests?: number;
  /** Input tokens in a minute. Cache reads do not count. */
  input_tokens?: number;
  /** Output tokens in a minute. */
  output_tokens?: number;
}

/** Faults at random. One seed gives each API key the same faults on every run. */
export interface Chaos {
  /** The share of message requests that get an error or a fault. */
  rate: number;
  /** Chooses which requests those are. */
  seed?: number;
  /**
   * The errors to draw from. With neither list, it draws from 429, 500, 529, `error_event`,
   * `close`, `cut`, `pings`, `unknown_event`, `split_chunks`, `crlf`, `no_space` and
   * `double_stop`.
   */
  statuses?: number[];
  /** The faults to draw from. */
  faults?: Fault[];
}

/** Slows batches, which otherwise end by the first poll. */
export interface BatchPace {
  /** How many polls find the batch still in progress. */
  polls?: number;
  /** How long it takes on the mock's clock. Past a day, its requests expire. */
  seconds?: number;
}

export interface ScriptedFile {
  /** The id by which requests name the file. */
  id: string;
  /** Its extension gives the media type, unless `mime_type` does. */
  filename: string;
  /** The media type. */
  mime_type?: string;
  /** The content. Without it or `base64`, the file is empty. */
  text?: string;
  /** The content, for a binary file. */
  base64?: string;
  /** Repeats the content so often, which makes a large download from a small script. */
  repeat?: number;
}

/** Tells the mock what to answer, and how to fail. */
export interface Script {
  /** The JSON Schema of this file, for editors. */
  $schema?: string;
  /** The version of this file format. */
  version: number;
  /** The first rule that fits a request, and has a turn left, answers it. */
  rules?: Rule[];
  /**
   * The text of the default reply. It also replaces a default reply's JSON, if it is itself JSON.
   */
  reply?: string;
  /**
   * What a request gets when rules script content and none answers it. By default `error`, unless
   * `reply` is set. `error` is a 400 that names the nearest rule, and `default` is the default
   * reply.
   */
  unmatched?: Unmatched;
  /** The pace of every turn that has none of its own. */
  pace?: Pace;
  /** Answers then carry the `anthropic-ratelimit-*` headers, and a 429 has `retry-after`. */
  rate_limits?: RateLimits;
  /** Breaks answers at random. A scripted turn that it breaks is kept for the retry. */
  chaos?: Chaos;
  /** How long batches take. */
  batches?: BatchPace;
  /** The text of every compaction block that the mock writes. */
  summary?: string;
  /** Files that each key has from the start and can download, as if a tool had made them. */
  files?: ScriptedFile[];
  /** Lets a message name files and skills that the mock has never seen. */
  trust_ids?: boolean;
  /**
   * Refuses a model or a beta that the mock does not know, as the API does. By default one that
   * may simply be new is accepted, with a warning in the journal.
   */
  strict?: boolean;
}

export interface RefusedRequest {
  /** Its id in the journal. One that a gateway in front of the mock refused has no entry there. */
  id: number;
  /** The value of `error.details.error_code`. */
  code: string;
  message: string;
}

export interface MockState {
  /** The time on the mock's clock. */
  now: string;
  /** Each rule with turns that no request has used. */
  unused: string[];
  /** The first 100 requests that the mock refused, though no script told it to. */
  refused: RefusedRequest[];
}

export interface AdvanceParams {
  seconds: number;
}

export type StateParams = Record<string, never>;

export interface JournalParams {
  /** Lists only entries whose id is greater. */
  since?: number;
  /** 100 if left out. */
  limit?: number;
}

export interface JournalResponse {
  status: number;
  headers: Record<string, string>;
  /** What has been sent so far. */
  body: string;
  /** The body parsed, where it is JSON. For a stream that has ended well, its message. */
  json?: unknown;
  /** The events of a stream. */
  events?: Record<string, unknown>[];
  /** Nothing more will be sent. */
  done: boolean;
}

/** One request and its answer. */
export interface JournalEntry {
  /** Counts up from 1, across all keys. */
  id: number;
  time: string;
  /** Tells API keys apart without showing them. Empty for a request with no key. */
  caller: string;
  method: string;
  /** The path and the query. */
  url: string;
  /** Credentials are redacted. */
  headers: Record<string, string>;
  /** As it was sent, less any compression and any MCP token. */
  body: string;
  /** The body parsed, where it is JSON. */
  request?: unknown;
  /** What the checker and the mock found. */
  diagnostics: Finding[];
  /** The rule that answered. */
  rule?: string;
  /** Absent until the status is sent. */
  response?: JournalResponse;
  /** A body was too large for the journal, which kept its start. */
  truncated: boolean;
  /**
   * The caller closed the connection before the answer was whole. If none had begun, there is no
   * `response`.
   */
  caller_left?: boolean;
}

export interface JournalPage {
  data: JournalEntry[];
  has_more: boolean;
}

export interface CacheMiss {
  /** The request's id in the journal. */
  id: number;
  /** As `zerolayer cache` names it, such as `system_changed`. */
  reason: string;
  /** The first place that differs. */
  path: string;
  /** Those, with a diff, the loss, and what to change. */
  message: string;
}

export interface CacheMisses {
  data: CacheMiss[];
}

/** All that a request must match. */
export interface RecordedRequest {
  /** The HTTP method. */
  method: string;
  /** The path and the query. */
  url: string;
  /** Only `anthropic-version`, `anthropic-beta`, `x-context-profile` and `x-context-params`. */
  headers?: Record<string, string>;
  /** A JSON body. Numbers keep all their digits. */
  json?: unknown;
  /**
   * Any other text. That includes an answer whose JSON would change if parsed and written again.
   */
  text?: string;
  /** Bytes that are not UTF-8. */
  base64?: string;
}

export type RecordedEnd = "cut" | "stall";

export interface RecordedResponse {
  /** The HTTP status. */
  status: number;
  /**
   * Only `content-type`, `request-id`, `retry-after`, `retry-after-ms`, `x-should-retry`,
   * `anthropic-ratelimit-*` and `x-context-*`. The client gets the same ones while you record.
   */
  headers?: Record<string, string>;
  /** A JSON body. Numbers keep all their digits. */
  json?: unknown;
  /**
   * Any other text. That includes an answer whose JSON would change if parsed and written again.
   */
  text?: string;
  /** Bytes that are not UTF-8. */
  base64?: string;
  /** A stream, in place of a body. An object is an event, and a string is sent as it stands. */
  events?: unknown[];
  /**
   * How the answer broke off, if it did. After `cut`, replay breaks the connection there too.
   * `stall` means that the caller left first, and replay waits there until the caller leaves.
   */
  end?: RecordedEnd;
}

/** One request and its answer, with no credentials. */
export interface Recording {
  /** The JSON Schema of this file, for editors. */
  $schema?: string;
  /** The version of this file format. */
  version: number;
  /** Recordings of the same request are played in the order of this number. 1 if left out. */
  repeat?: number;
  /** What the client sent. */
  request: RecordedRequest;
  /** What the API answered. */
  response: RecordedResponse;
}

/** What each route takes and gives. A streamed answer is a run of `answer` values. */
export interface Operations {
  /**
   * Adds a script's rules after those already there. Its settings replace those of the same name.
   */
  addScript: { params: Script; answer: MockState };
  /** Moves the clock that caches, threads, batches and rate limits run on. */
  advanceClock: { params: AdvanceParams; answer: MockState };
  /** Tells what a test should fail on. */
  getState: { params: StateParams; answer: MockState };
  /** Forgets all but what the mock was started with. */
  reset: { params: StateParams; answer: MockState };
  /** Lists the journal, oldest first. */
  listRequests: { params: JournalParams; answer: JournalPage };
  /** Lists the requests in the journal that missed the prompt cache avoidably, oldest first. */
  listCacheMisses: { params: StateParams; answer: CacheMisses };
}
