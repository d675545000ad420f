// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/mock";
import * as is from "../shape/index.ts";
import * as messages from "./messages.ts";

export const TextPattern: is.Shape<types.TextPattern> = is.object({
  pattern: is.string(),
  flags: is.optional(is.string({ pattern: "^[imsuv]*$" })),
});

export const TextMatch: is.Shape<types.TextMatch> = is.byKind({
  object: TextPattern,
  string: is.string(),
  array: is.list(is.string()),
});

export const Match: is.Shape<types.Match> = is.object({
  user: is.optional(TextMatch),
  system: is.optional(TextMatch),
  model: is.optional(TextMatch),
  tool: is.optional(is.string()),
  has_result: is.optional(is.boolean),
  result_of: is.optional(is.string()),
  result: is.optional(TextMatch),
  turn: is.optional(is.integer({ minimum: 0 })),
  stream: is.optional(is.boolean),
  output_format: is.optional(is.boolean),
  headers: is.optional(is.map(is.string())),
});

export const ToolCall: is.Shape<types.ToolCall> = is.object({
  name: is.string({ minLength: 1 }),
  input: is.optional(is.anyObject),
  id: is.optional(is.string({ pattern: "^[a-zA-Z0-9_-]+$" })),
  unchecked: is.optional(is.boolean),
  server: is.optional(is.string({ minLength: 1 })),
  result: is.optional(is.anything),
});

export const Refusal: is.Shape<types.Refusal> = is.object({
  category: is.optional(messages.RefusalCategory),
  explanation: is.optional(is.string()),
});

export const ScriptedUsage: is.Shape<types.ScriptedUsage> = is.object({
  input_tokens: is.optional(is.integer({ minimum: 0 })),
  output_tokens: is.optional(is.integer({ minimum: 0 })),
  cache_creation_input_tokens: is.optional(is.integer({ minimum: 0 })),
  cache_read_input_tokens: is.optional(is.integer({ minimum: 0 })),
});

export const Failure: is.Shape<types.Failure> = is.object({
  status: is.integer({ minimum: 400, maximum: 599 }),
  type: is.optional(messages.ErrorType),
  message: is.optional(is.string()),
  code: is.optional(is.string()),
  retry_after: is.optional(is.number({ minimum: 0 })),
});

export const Fault: is.Shape<types.Fault> = is.oneOf([
  "error_event",
  "close",
  "cut",
  "stall",
  "close_after_server_tool",
  "truncated_tool_input",
  "empty_tool_input",
  "signature_only",
  "no_content",
  "pings",
  "unknown_event",
  "unknown_block",
  "unknown_delta",
  "split_chunks",
  "crlf",
  "no_space",
  "double_stop",
  "unasked_thinking",
]);

export const Pace: is.Shape<types.Pace> = is.object({
  delay_ms: is.optional(is.number({ minimum: 0, maximum: 86400000 })),
  delta_ms: is.optional(is.number({ minimum: 0, maximum: 86400000 })),
  jitter: is.optional(is.number({ minimum: 0, maximum: 1 })),
  delta_size: is.optional(is.integer({ minimum: 1 })),
});

export const Turn: is.Shape<types.Turn> = is.object({
  thinking: is.optional(is.string()),
  content: is.optional(is.list(messages.ContentBlock)),
  text: is.optional(is.string()),
  json: is.optional(is.anything),
  tool_calls: is.optional(is.list(ToolCall)),
  stop_reason: is.optional(messages.StopReason),
  refusal: is.optional(Refusal),
  usage: is.optional(ScriptedUsage),
  error: is.optional(Failure),
  faults: is.optional(is.list(Fault)),
  after_events: is.optional(is.integer({ minimum: 0 })),
  pace: is.optional(Pace),
  headers: is.optional(is.map(is.string({ pattern: "^[ -~]*$" }))),
  times: is.optional(is.integer({ minimum: 1 })),
});

export const TurnOrText: is.Shape<types.TurnOrText> = is.byKind({ object: Turn, string: is.string() });

export const Rule: is.Shape<types.Rule> = is.object({
  name: is.optional(is.string()),
  when: is.optional(Match),
  turns: is.list(TurnOrText, { minItems: 1 }),
  cycle: is.optional(is.boolean),
  optional: is.optional(is.boolean),
});

export const Unmatched: is.Shape<types.Unmatched> = is.oneOf(["error", "default"]);

export const RateLimits: is.Shape<types.RateLimits> = is.object({
  requests: is.optional(is.integer({ minimum: 1 })),
  input_tokens: is.optional(is.integer({ minimum: 1 })),
  output_tokens: is.optional(is.integer({ minimum: 1 })),
});

export const Chaos: is.Shape<types.Chaos> = is.object({
  rate: is.number({ minimum: 0, maximum: 1 }),
  seed: is.optional(is.integer()),
  statuses: is.optional(is.list(is.integer({ minimum: 400, maximum: 599 }))),
  faults: is.optional(is.list(Fault)),
});

export const BatchPace: is.Shape<types.BatchPace> = is.object({
  polls: is.optional(is.integer({ minimum: 0 })),
  seconds: is.optional(is.number({ minimum: 0 })),
});

export const ScriptedFile: is.Shape<types.ScriptedFile> = is.object({
  id: is.string({ minLength: 1 }),
  filename: is.string(),
  mime_type: is.optional(is.string({ pattern: "^[!-~]+/[ -~]+$" })),
  text: is.optional(is.string()),
  base64: is.optional(is.string({ pattern: "^[A-Za-z0-9+/\\s]*=?=?\\s*$" })),
  repeat: is.optional(is.integer({ minimum: 1 })),
});

export const Script: is.Shape<types.Script> = is.object({
  $schema: is.optional(is.string()),
  version: is.integer({ minimum: 1, maximum: 1 }),
  rules: is.optional(is.list(Rule)),
  reply: is.optional(is.string()),
  unmatched: is.optional(Unmatched),
  pace: is.optional(Pace),
  rate_limits: is.optional(RateLimits),
  chaos: is.optional(Chaos),
  batches: is.optional(BatchPace),
  summary: is.optional(is.string({ minLength: 1 })),
  files: is.optional(is.list(ScriptedFile)),
  trust_ids: is.optional(is.boolean),
  strict: is.optional(is.boolean),
});

export const AdvanceParams: is.Shape<types.AdvanceParams> = is.object({ seconds: is.number({ minimum: 0, maximum: 315360000 }) });

export const StateParams: is.Shape<types.StateParams> = is.object({});

export const JournalParams: is.Shape<types.JournalParams> = is.object({
  since: is.optional(is.integer({ minimum: 0 })),
  limit: is.optional(is.integer({ minimum: 1, maximum: 1000 })),
});

export const RecordedRequest: is.Shape<types.RecordedRequest> = is.object({
  method: is.string({ pattern: "^[A-Z-]+$" }),
  url: is.string({ pattern: "^/" }),
  headers: is.optional(is.map(is.string())),
  json: is.optional(is.anything),
  text: is.optional(is.string()),
  base64: is.optional(is.string({ pattern: "^[A-Za-z0-9+/]*={0,2}$" })),
});

export const RecordedEnd: is.Shape<types.RecordedEnd> = is.oneOf(["cut", "stall"]);

export const RecordedResponse: is.Shape<types.RecordedResponse> = is.object({
  status: is.integer({ minimum: 200, maximum: 599 }),
  headers: is.optional(is.map(is.string())),
  json: is.optional(is.anything),
  text: is.optional(is.string()),
  base64: is.optional(is.string({ pattern: "^[A-Za-z0-9+/]*={0,2}$" })),
  events: is.optional(is.list(is.anything)),
  end: is.optional(RecordedEnd),
});

export const Recording: is.Shape<types.Recording> = is.object({
  $schema: is.optional(is.string()),
  version: is.integer({ minimum: 1, maximum: 1 }),
  repeat: is.optional(is.integer({ minimum: 1 })),
  request: RecordedRequest,
  response: RecordedResponse,
});

/** The shape of each route's params. */
export const paramShapes = {
  addScript: Script,
  advanceClock: AdvanceParams,
  getState: StateParams,
  reset: StateParams,
  listRequests: JournalParams,
  listCacheMisses: StateParams,
};
