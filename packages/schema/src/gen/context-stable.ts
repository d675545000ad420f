// Generated from proto/ by `npm run generate`. Do not edit.

import type * as messages from "./stable.ts";
import type { ModelId } from "./model-table.ts";

/**
 * The figures of one group. It has a key for each thing that the report is grouped by, which is
 * null for the requests that had none.
 */
export interface UsageRow {
  /** In UTC, such as `2027-01-31`. */
  day?: string;
  account?: string | null;
  /** The key's id. */
  key?: string | null;
  /** The request's `metadata.user_id`. */
  end_user?: string | null;
  /** From `X-Usage-Tags`: all of them, or those that `tag:NAME` asks for. */
  tags?: Record<string, string>;
  profile?: string | null;
  profile_version?: string | null;
  model?: string | null;
  upstream?: string | null;
  /** Such as `messages.create`. */
  route?: string;
  /** How the attempt ended, such as `answered`. */
  outcome?: string;
  /** The HTTP status that the caller got. */
  status?: number | null;
  /** The gateway's error code. */
  error?: string | null;
  request_id?: string | null;
  /** The attempt's place in its request: from 1, or 0 for a refusal. */
  attempt?: number;
  /** The HTTP status that the gateway got. */
  upstream_status?: number | null;
  /** A request with several attempts counts in the group of its first. */
  requests: number;
  /** Calls to an upstream. */
  attempts: number;
  /** Those whose model has no price. Their tokens are counted, and their cost is not. */
  unpriced_attempts: number;
  /** Those whose tokens or price the gateway had to estimate. */
  estimated_attempts: number;
  /**
   * Those that are still running, or whose gateway was killed. They may cost more than is shown.
   */
  open_attempts: number;
  /** The input that was neither read from the cache nor written to it. */
  input_tokens: number;
  cache_write_5m_tokens: number;
  cache_write_1h_tokens: number;
  cache_read_tokens: number;
  output_tokens: number;
  web_searches: number;
  /** The share of all input that was read from the cache, from 0 to 1. */
  cache_hit_share: number;
  /** By how much writes to the cache exceeded reads, added up over each day, account and model. */
  cache_unread_tokens: number;
  /** What the same tokens would have cost with no cache, less `cost_usd`. It can be negative. */
  cache_saved_usd: string | null;
  /**
   * US dollars as an exact decimal, such as `12.3405`. It is null if all of the usage is unpriced.
   */
  cost_usd: string | null;
}

export type RolloutStatusParams = Record<string, never>;

export interface RolloutSide {
  version: string;
  /** How many the split gave it. */
  conversations: number;
}

export type RolloutState = "running" | "paused" | "complete" | "rolled_back" | "withdrawn";

/** The canary beside the stable version. */
export type RolloutVerdict = "better" | "worse" | "no_evidence";

/** Something unwanted that a conversation either has had or has not. */
export type RolloutMeasure =
  | "errors"
  | "rejections"
  | "refusals"
  | "guard_hits"
  | "feedback"
  | "cost"
  | "latency";

/** If the percent has changed, `rate` and `mean` weigh each step alike on both sides. */
export interface MeasureFigures {
  /** The conversations that had it. */
  count: number;
  /** Their share, from 0 to 1. It is absent while there are no conversations to judge. */
  rate?: number;
  /**
   * The mean score of a conversation, the dollars of all its answers, or the milliseconds of one
   * answer. It is not tested.
   */
  mean?: number;
}

export interface MeasureComparison {
  measure: RolloutMeasure;
  /** What is counted, in words, such as `the first answer took over 1,200 ms`. */
  description: string;
  stable: MeasureFigures;
  canary: MeasureFigures;
  /** The canary's rate over the stable version's. It is absent while the latter is 0. */
  ratio?: number;
  /**
   * The interval of the ratio. The intervals of all measures hold together, at every look, with a
   * probability of 95%.
   */
  ratio_low: number;
  /** It is absent while there is no upper bound. */
  ratio_high?: number;
  verdict: RolloutVerdict;
  /** Whether `rollback_on` names it. */
  rolls_back: boolean;
  /**
   * For `cost` in dollars, and for `latency` in milliseconds: the upper quartile of the rollout's
   * first 100 answers. Those are not compared.
   */
  threshold?: number;
}

export type RolloutWarningCode = "sample_ratio" | "shared_identity";

export interface RolloutWarning {
  code: RolloutWarningCode;
  message: string;
}

/** A gateway's decision to give the canary no more conversations. */
export interface Rollback {
  /** In UTC, such as `2027-01-31T09:30:00.000Z`. */
  time: string;
  /** Those of `rollback_on` on which the canary was worse. */
  measures: RolloutMeasure[];
  /** The evidence at that time, in words. */
  reason: string;
}

export interface RolloutStatus {
  profile: string;
  stable: RolloutSide;
  canary: RolloutSide;
  attempt: number;
  /**
   * The canary's share of conversations now. It is 0 once the canary is rolled back or withdrawn.
   */
  percent: number;
  state: RolloutState;
  /** `worse` if any measure is. Otherwise `better` if any is, and there is no warning. */
  verdict: RolloutVerdict;
  measures: MeasureComparison[];
  /** Why the split cannot be trusted. */
  warnings: RolloutWarning[];
  rollback?: Rollback;
}

export interface RolloutReport {
  /** Each rollout that has a canary, by profile name. */
  rollouts: RolloutStatus[];
}

/** A profile's name is its id. */
export interface ProfileListParams {
  /** 20 if left out. */
  limit?: number;
  /** Gives the page after this item. */
  after_id?: string;
  /** Gives the page before this item. */
  before_id?: string;
}

/** A named, versioned, typed replacement for a system prompt. */
export interface ProfileInfo {
  type: "profile";
  name: string;
  version: string;
  /** Every version that can be asked for as `name@version`. */
  versions: string[];
  description: string;
  /** The JSON Schema of `context_params`. */
  params: Record<string, unknown>;
  /** A hash that changes with the version's text, params, defaults, tools or guards. */
  hash?: string;
}

export interface ProfileInfoPage {
  data: ProfileInfo[];
  /** In the direction that was asked for. */
  has_more: boolean;
  first_id: string | null;
  last_id: string | null;
}

export interface ProfileRetrieveParams {
  /** `name` or `name@version`. */
  name: string;
}

export type ContextParamValue = string | number | boolean;

export interface SafetyCheckParams {
  text: string;
  /** If left out: the header's profile, else the key's, else `default`. */
  context_profile?: string;
  context_params?: Record<string, ContextParamValue>;
}

export type GuardAction = "redact" | "block" | "restart";

/** A guard that the text trips. The matched text is never repeated. */
export interface GuardHit {
  /** The guard's name. */
  guard: string;
  action: GuardAction;
  /** How many times it matched. */
  count: number;
}

export interface SafetyCheck {
  type: "safety_check";
  /** As `name@version`. */
  profile: string;
  /** Whether no guard was tripped. */
  passed: boolean;
  hits: GuardHit[];
}

export type CallerRetrieveParams = Record<string, never>;

/** The gateway key that the request came with. */
export interface CallerKey {
  /** Its name in logs and commands. */
  id: string;
  /** Such as `messages.write`. */
  scopes: string[];
  /** When it stops working. For a key that was rotated, that is when the overlap ends. */
  expires?: string;
  /** The profile that always applies. */
  pin?: string;
  /** The only models that it may use. A `*` stands for any text. */
  models?: string[];
}

/** An upstream of the gateway's. */
export interface CallerUpstream {
  /** What answers call it in `X-Upstream`. */
  name: string;
  /** The only models that it serves, where the config lists them. A `*` stands for any text. */
  models?: string[];
}

/** The caller, as the gateway sees it. */
export interface CallerInfo {
  type: "caller";
  /** The gateway's clock, in Unix seconds. A proxy writes its own into the `Date` header. */
  time: number;
  /** Whether the gateway has a secret with which to check this caller's signatures. */
  can_sign: boolean;
  /** Absent where the gateway has no key file, and passes the caller's key to the upstream. */
  key?: CallerKey;
  /** The gateway's upstreams, in the order of its config. */
  upstreams?: CallerUpstream[];
}

export interface UsageParams {
  /**
   * What to group by, with commas between: `account` by default. The choices are `day`, `account`,
   * `key`, `end_user`, `tags`, `tag:NAME`, `profile`, `profile_version`, `model`, `upstream`,
   * `route`, `outcome`, `attempt`, `status`, `upstream_status`, `error` and `request_id`.
   */
  by?: string;
  /**
   * The first day, such as `2027-01-01`, or a time. Both are in UTC unless a time gives its
   * offset.
   */
  since?: string;
  /** The last day, which is included, or a time, which is not. */
  until?: string;
  /** The only account to report. Any but the key's own needs the scope `admin.read`. */
  account?: string;
}

/** What was used, and what it cost. */
export interface UsageReport {
  rows: UsageRow[];
  /**
   * Present if the report could not be made from daily totals, and its period begins before this
   * day. The ledger no longer keeps its rows from before it.
   */
  retained_since?: string;
}

export interface FeedbackCreateParams {
  /** The answer's `request-id` header. */
  request_id: string;
  /** From 0, the worst, to 1, the best. A rollout counts a score below 0.5 as poor. */
  score: number;
}

/** The score that a request now has. */
export interface Feedback {
  type: "feedback";
  request_id: string;
  score: number;
}

export interface McpToolUseBlockParam {
  type: "mcp_tool_use";
  id: string;
  name: string;
  server_name: string;
  input: unknown;
  cache_control?: messages.CacheControl | null;
}

export type McpContentBlockParam = messages.TextBlockParam;

export type McpContentParam = string | McpContentBlockParam[];

export interface McpToolResultBlockParam {
  type: "mcp_tool_result";
  tool_use_id: string;
  content?: McpContentParam;
  is_error?: boolean;
  cache_control?: messages.CacheControl | null;
}

/** The model uses a tool of an MCP server. */
export interface McpToolUseBlock {
  type: "mcp_tool_use";
  id: string;
  name: string;
  server_name: string;
  input: unknown;
}

export type McpContentBlock = messages.TextBlock;

export type McpContent = string | McpContentBlock[];

export interface McpToolResultBlock {
  type: "mcp_tool_result";
  tool_use_id: string;
  content: McpContent;
  is_error: boolean;
}

/** What a call gave. Results come first in their user turn. */
export interface GatewayToolResultBlockParam {
  type: "tool_result";
  tool_use_id: string;
  /** A string, content blocks, or any other JSON, which the model reads as its text. */
  content?: unknown;
  is_error?: boolean;
  /** For async tools, in place of `is_error`. After `running`, more results may follow. */
  status?: messages.ToolResultStatus;
  toolset_name?: string | null;
  cache_control?: messages.CacheControl | null;
}

/** Calls of gateway tools come back as MCP blocks, which need no beta here. */
export type GatewayContentBlockParam =
  | messages.TextBlockParam
  | messages.ImageBlockParam
  | messages.DocumentBlockParam
  | messages.SearchResultBlockParam
  | messages.ThinkingBlockParam
  | messages.RedactedThinkingBlockParam
  | messages.ToolUseBlockParam
  | GatewayToolResultBlockParam
  | messages.ServerToolUseBlockParam
  | messages.WebSearchToolResultBlockParam
  | messages.WebFetchToolResultBlockParam
  | messages.CodeExecutionToolResultBlockParam
  | messages.BashCodeExecutionToolResultBlockParam
  | messages.TextEditorCodeExecutionToolResultBlockParam
  | messages.ToolSearchToolResultBlockParam
  | messages.ContainerUploadBlockParam
  | McpToolUseBlockParam
  | McpToolResultBlockParam;

/** A bare string stands for one text block. */
export type GatewayMessageContent = string | GatewayContentBlockParam[];

export interface GatewayUserMessageParam {
  role: "user";
  content: GatewayMessageContent;
  /** A profile that applies from this turn on. It inherits the request's params. */
  context_profile?: string;
}

/** An earlier answer. As the last message it is a prefill, which the model continues. */
export interface GatewayAssistantMessageParam {
  role: "assistant";
  content: GatewayMessageContent;
}

/** The short form of a `tool_result` in a user turn. Neighbours merge. */
export interface ToolMessageParam {
  role: "tool";
  tool_use_id: string;
  /** A string, content blocks, or any other JSON, which the model reads as its text. */
  content?: unknown;
  is_error?: boolean;
}

/** One message. Neighbours of the same role are read as one turn. */
export type GatewayMessageParam =
  | GatewayUserMessageParam
  | GatewayAssistantMessageParam
  | messages.SystemMessageParam
  | ToolMessageParam;

/** A tool that the gateway's config declares, and that the gateway runs itself. */
export interface GatewayTool {
  type: "gateway";
  name: string;
}

/** A tool declaration. One with no `type` is a custom tool. */
export type GatewayToolUnion =
  | messages.Tool
  | messages.ToolBash20250124
  | messages.ToolTextEditor20250124
  | messages.ToolTextEditor20250429
  | messages.ToolTextEditor20250728
  | messages.MemoryTool20250818
  | messages.BrowserToolset20260801
  | messages.ComputerToolset20260801
  | messages.WaitTool20261101
  | messages.WebSearchTool20250305
  | messages.WebSearchTool20260209
  | messages.WebSearchTool20260318
  | messages.WebFetchTool20250910
  | messages.WebFetchTool20260209
  | messages.WebFetchTool20260309
  | messages.WebFetchTool20260318
  | messages.CodeExecutionTool20250522
  | messages.CodeExecutionTool20250825
  | messages.CodeExecutionTool20260120
  | messages.CodeExecutionTool20260521
  | messages.ToolSearchToolBm25
  | messages.ToolSearchToolRegex
  | GatewayTool;

/** The short form of the choice of that `type`. */
export type ToolChoiceName = "auto" | "any" | "none";

/** Whether the model must call a tool. */
export type GatewayToolChoice =
  | messages.ToolChoiceAuto
  | messages.ToolChoiceAny
  | messages.ToolChoiceTool
  | messages.ToolChoiceNone
  | ToolChoiceName;

/** A request for the model's next message, with what the gateway adds. */
export interface GatewayMessageCreateParams {
  model: ModelId;
  /** The conversation so far, oldest first. A system message in first place stands for `system`. */
  messages: GatewayMessageParam[];
  system?: messages.SystemPrompt;
  tools?: GatewayToolUnion[];
  tool_choice?: GatewayToolChoice;
  thinking?: messages.ThinkingConfig;
  output_config?: messages.OutputConfig;
  /** Marks the last block that can be cached. */
  cache_control?: messages.CacheControl | null;
  /** On some models `fast` needs a beta. */
  speed?: messages.Speed | null;
  /**
   * The most output for each model call. A profile may supply it. May be left out with
   * `context_profile`.
   */
  max_tokens: number;
  /** Answers with server-sent events. */
  stream?: boolean;
  /** The answer ends just before any of these. */
  stop_sequences?: string[];
  metadata?: messages.Metadata;
  service_tier?: messages.ServiceTierParam;
  /** The region in which the model runs. */
  inference_geo?: string | null;
  container?: messages.ContainerParam | null;
  diagnostics?: messages.DiagnosticsParam | null;
  /** How random the answer is. Refused from API version `2026-10-21`. */
  temperature?: number;
  /**
   * Samples only from the likeliest tokens that add up to this probability. Refused from API
   * version `2026-10-21`.
   */
  top_p?: number;
  /** Samples only from this many of the likeliest tokens. Refused from API version `2026-10-21`. */
  top_k?: number;
  /**
   * The profile that stands in for a system prompt: `name` or `name@version`. `debug-verbose`,
   * alone or after a comma, adds `context_trace` to the answer.
   */
  context_profile?: string;
  /** Values for the profile's params. */
  context_params?: Record<string, ContextParamValue>;
  /** The most tokens for input, tool traffic and output together, over the gateway's whole loop. */
  token_budget?: number;
}

/** A request to count. The count includes the profile's text. */
export interface GatewayCountTokensParams {
  model: ModelId;
  /** The conversation so far, oldest first. A system message in first place stands for `system`. */
  messages: GatewayMessageParam[];
  system?: messages.SystemPrompt;
  tools?: GatewayToolUnion[];
  tool_choice?: GatewayToolChoice;
  thinking?: messages.ThinkingConfig;
  output_config?: messages.OutputConfig;
  /** Marks the last block that can be cached. */
  cache_control?: messages.CacheControl | null;
  /** On some models `fast` needs a beta. */
  speed?: messages.Speed | null;
  /**
   * The profile that stands in for a system prompt: `name` or `name@version`. `debug-verbose`,
   * alone or after a comma, adds `context_trace` to the answer.
   */
  context_profile?: string;
  /** Values for the profile's params. */
  context_params?: Record<string, ContextParamValue>;
  /** The most tokens for input, tool traffic and output together, over the gateway's whole loop. */
  token_budget?: number;
}

/**
 * Calls of gateway tools are MCP blocks whose `server_name` is `zerolayer`. They need no beta.
 */
export type GatewayContentBlock =
  | messages.TextBlock
  | messages.ThinkingBlock
  | messages.RedactedThinkingBlock
  | messages.ToolUseBlock
  | messages.ServerToolUseBlock
  | messages.WebSearchToolResultBlock
  | messages.WebFetchToolResultBlock
  | messages.CodeExecutionToolResultBlock
  | messages.BashCodeExecutionToolResultBlock
  | messages.TextEditorCodeExecutionToolResultBlock
  | messages.ToolSearchToolResultBlock
  | messages.ContainerUploadBlock
  | McpToolUseBlock
  | McpToolResultBlock;

/** The whole input is the sum of the uncached, cache-write and cache-read counts. */
export interface GatewayUsage {
  /** Input that was neither read from the cache nor written to it. */
  input_tokens: number;
  cache_creation_input_tokens: number | null;
  cache_read_input_tokens: number | null;
  cache_creation: messages.CacheCreation | null;
  /** Thinking included. */
  output_tokens: number;
  output_tokens_details: messages.OutputTokensDetails | null;
  server_tool_use: messages.ServerToolUsage | null;
  service_tier: messages.ServiceTier | null;
  inference_geo: string | null;
  speed: messages.Speed | null;
  /** The profile's share of the input. It is an estimate until the upstream has counted it. */
  context_tokens?: number;
}

export interface ContextParamTrace {
  value: ContextParamValue;
  /** The lines of the text that the param accounts for. */
  lines: string[];
  /** An estimate for those lines. */
  tokens: number;
  /** Whether the gateway enforces the param. If not, it is only an instruction to the model. */
  enforced: boolean;
}

/** How a compiled profile stood for the rendered text. */
export interface CompiledTrace {
  /** The context vector, of 128 numbers. */
  vector: number[];
  /** The names of the vector's first dimensions: the profile, and then each `param=value`. */
  dimensions: string[];
  /** The strength of the query gate, or 0 if that is off. */
  alpha: number;
  /** The strength of the RoPE offset, or 0 if that is off. */
  rope_offset: number;
  /** What followed the context tokens as text. */
  text: string;
}

/** What the profile put before the model. */
export interface ContextTrace {
  /** As `name@version`. */
  profile: string;
  /** The rendered text. */
  text: string;
  params: Record<string, ContextParamTrace>;
  /** Only where the local engine put context tokens in the text's place. */
  compiled?: CompiledTrace;
}

/** `context_exhausted` says that `token_budget` ran out on the way. */
export type GatewayStopReason =
  | "end_turn"
  | "max_tokens"
  | "stop_sequence"
  | "tool_use"
  | "pause_turn"
  | "refusal"
  | "model_context_window_exceeded"
  | "schema_enforcement_failed"
  | "context_exhausted";

/** The model's answer, with what the gateway adds. */
export interface GatewayMessage {
  type: "message";
  id: string;
  role: "assistant";
  model: ModelId;
  content: GatewayContentBlock[];
  /** Null only while the message is streaming. */
  stop_reason: GatewayStopReason | null;
  /** The stop sequence that was met. */
  stop_sequence: string | null;
  stop_details: messages.StopDetails | null;
  usage: GatewayUsage;
  container: messages.Container | null;
  diagnostics: messages.Diagnostics | null;
  /** Only under `debug-verbose`. */
  context_trace?: ContextTrace;
  /** The mean of the deltas' `context_weight`. Only the local engine reports it. */
  context_weight_avg?: number;
  /**
   * For each param, the mean weight of leaving out that param alone. Only the local engine reports
   * it, under `debug-verbose`.
   */
  context_effect_map?: Record<string, number>;
}

/**
 * The answer under `anthropic-version: 20241022`, the context version. Streams keep their shape.
 */
export interface ContextMessage {
  type: "message";
  id: string;
  role: "assistant";
  model: ModelId;
  /** The text of all text blocks. */
  content: string;
  /** Null only while the message is streaming. */
  stop_reason: GatewayStopReason | null;
  /** The stop sequence that was met. */
  stop_sequence: string | null;
  stop_details: messages.StopDetails | null;
  usage: GatewayUsage;
  container: messages.Container | null;
  diagnostics: messages.Diagnostics | null;
  /** Only under `debug-verbose`. */
  context_trace?: ContextTrace;
  /** The mean of the deltas' `context_weight`. Only the local engine reports it. */
  context_weight_avg?: number;
  /**
   * For each param, the mean weight of leaving out that param alone. Only the local engine reports
   * it, under `debug-verbose`.
   */
  context_effect_map?: Record<string, number>;
  /** The whole content, which is what to send back as this turn's. */
  blocks: GatewayContentBlock[];
}

/**
 * The body of `POST /v1/messages` as `application/x-protobuf`. Its JSON form is the flat request
 * body. Short forms, gateway tools and a message's own profile travel as leftovers.
 */
export interface MessageRequest {
  model: ModelId;
  /** The conversation so far, oldest first. */
  messages: messages.MessageParam[];
  system?: messages.SystemPrompt;
  tools?: messages.ToolUnion[];
  tool_choice?: messages.ToolChoice;
  thinking?: messages.ThinkingConfig;
  output_config?: messages.OutputConfig;
  /** Marks the last block that can be cached. */
  cache_control?: messages.CacheControl | null;
  /** On some models `fast` needs a beta. */
  speed?: messages.Speed | null;
  /** The most output for each model call, thinking included. 0 only warms the cache. */
  max_tokens: number;
  /** Answers with server-sent events. */
  stream?: boolean;
  /** The answer ends just before any of these. */
  stop_sequences?: string[];
  metadata?: messages.Metadata;
  service_tier?: messages.ServiceTierParam;
  /** The region in which the model runs. */
  inference_geo?: string | null;
  container?: messages.ContainerParam | null;
  diagnostics?: messages.DiagnosticsParam | null;
  /** How random the answer is. Refused from API version `2026-10-21`. */
  temperature?: number;
  /**
   * Samples only from the likeliest tokens that add up to this probability. Refused from API
   * version `2026-10-21`.
   */
  top_p?: number;
  /** Samples only from this many of the likeliest tokens. Refused from API version `2026-10-21`. */
  top_k?: number;
  /**
   * The profile that stands in for a system prompt: `name` or `name@version`. `debug-verbose`,
   * alone or after a comma, adds `context_trace` to the answer.
   */
  context_profile?: string;
  /** Values for the profile's params. */
  context_params?: Record<string, ContextParamValue>;
  /** The most tokens for input, tool traffic and output together, over the gateway's whole loop. */
  token_budget?: number;
  /** When the request was signed, in Unix seconds. It must be within five minutes of the clock. */
  issued_at?: number;
  /** Random, and new for every attempt. The gateway takes each only once. */
  nonce?: string;
}

export interface GatewayMessageStartEvent {
  type: "message_start";
  message: GatewayMessage;
}

export interface GatewayContentBlockStartEvent {
  type: "content_block_start";
  index: number;
  content_block: GatewayContentBlock;
}

export interface GatewayTextDelta {
  type: "text_delta";
  text: string;
  /**
   * How far the profile moved this piece, from 0 to 1: the total variation distance between the
   * next-token distributions with and without it. Only the local engine reports it.
   */
  context_weight?: number;
}

export interface GatewayInputJsonDelta {
  type: "input_json_delta";
  /** The next piece of a call's arguments. It may be empty. */
  partial_json: string;
  /**
   * How far the profile moved this piece, from 0 to 1: the total variation distance between the
   * next-token distributions with and without it. Only the local engine reports it.
   */
  context_weight?: number;
}

export interface GatewayThinkingDelta {
  type: "thinking_delta";
  thinking: string;
  /**
   * How far the profile moved this piece, from 0 to 1: the total variation distance between the
   * next-token distributions with and without it. Only the local engine reports it.
   */
  context_weight?: number;
}

export type GatewayContentBlockDelta =
  | GatewayTextDelta
  | GatewayInputJsonDelta
  | messages.CitationsDelta
  | GatewayThinkingDelta
  | messages.SignatureDelta;

export interface GatewayContentBlockDeltaEvent {
  type: "content_block_delta";
  index: number;
  delta: GatewayContentBlockDelta;
}

/** The fields of a message that are known only at its end. */
export interface GatewayMessageDelta {
  /** Null only while the message is streaming. */
  stop_reason: GatewayStopReason | null;
  stop_sequence: string | null;
  stop_details: messages.StopDetails | null;
  container: messages.Container | null;
  /** The mean of the deltas' `context_weight`. Only the local engine reports it. */
  context_weight_avg?: number;
  /**
   * For each param, the mean weight of leaving out that param alone. Only the local engine reports
   * it, under `debug-verbose`.
   */
  context_effect_map?: Record<string, number>;
}

export interface GatewayMessageDeltaEvent {
  type: "message_delta";
  delta: GatewayMessageDelta;
  usage: messages.MessageDeltaUsage;
}

/** An event of a streamed answer, with what the gateway adds. */
export type GatewayStreamEvent =
  | GatewayMessageStartEvent
  | GatewayContentBlockStartEvent
  | GatewayContentBlockDeltaEvent
  | messages.ContentBlockStopEvent
  | GatewayMessageDeltaEvent
  | messages.MessageStopEvent
  | messages.PingEvent
  | messages.StreamErrorEvent;

/** What each route takes and gives. A streamed answer is a run of `answer` values. */
export interface Operations {
  /** Lists the profiles that the key may use, by name. */
  listProfiles: { params: ProfileListParams; answer: ProfileInfoPage };
  /** Gets a profile and the schema of its params. */
  getProfile: { params: ProfileRetrieveParams; answer: ProfileInfo };
  /** Tells which of a profile's guards a text would trip. No model is called. */
  checkSafety: { params: SafetyCheckParams; answer: SafetyCheck };
  /** Gets the scopes and expiry of the caller's own key, and the gateway's time. */
  getCaller: { params: CallerRetrieveParams; answer: CallerInfo };
  /**
   * Reports the tokens and the cost of the key's own account, or with `admin.read` of every
   * account.
   */
  getUsage: { params: UsageParams; answer: UsageReport };
  /**
   * Scores the answer to one of the account's own requests. A later score replaces an earlier one.
   */
  createFeedback: { params: FeedbackCreateParams; answer: Feedback };
  /** Compares the canary of each rollout with its stable version. */
  getRolloutStatus: { params: RolloutStatusParams; answer: RolloutReport };
}
