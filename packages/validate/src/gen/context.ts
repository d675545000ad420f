// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/context";
import * as is from "../shape/index.ts";
import * as messages from "./messages.ts";

export const RolloutStatusParams: is.Shape<types.RolloutStatusParams> = is.object({});

export const RolloutMeasure: is.Shape<types.RolloutMeasure> = is.oneOf([
  "errors",
  "rejections",
  "refusals",
  "guard_hits",
  "feedback",
  "cost",
  "latency",
]);

export const ProfileListParams: is.Shape<types.ProfileListParams> = is.object({
  limit: is.optional(is.integer({ minimum: 1, maximum: 1000 })),
  after_id: is.optional(is.string()),
  before_id: is.optional(is.string()),
});

export const ProfileRetrieveParams: is.Shape<types.ProfileRetrieveParams> = is.object({ name: is.string() });

export const ContextParamValue: is.Shape<types.ContextParamValue> = is.byKind({
  string: is.string(),
  number: is.number(),
  boolean: is.boolean,
});

export const SafetyCheckParams: is.Shape<types.SafetyCheckParams> = is.object({
  text: is.string(),
  context_profile: is.optional(is.string()),
  context_params: is.optional(is.map(ContextParamValue)),
});

export const CallerRetrieveParams: is.Shape<types.CallerRetrieveParams> = is.object({});

export const UsageParams: is.Shape<types.UsageParams> = is.object({
  by: is.optional(is.string()),
  since: is.optional(is.string()),
  until: is.optional(is.string()),
  account: is.optional(is.string()),
});

export const FeedbackCreateParams: is.Shape<types.FeedbackCreateParams> = is.object({
  request_id: is.string({ minLength: 1, maxLength: 256 }),
  score: is.number({ minimum: 0, maximum: 1 }),
});

export const GatewayToolResultBlockParam: is.Shape<types.GatewayToolResultBlockParam> = is.object({
  type: is.oneOf(["tool_result"]),
  tool_use_id: is.string({ pattern: "^[a-zA-Z0-9_-]+$" }),
  content: is.optional(is.anything),
  is_error: is.optional(is.boolean),
  status: is.optional(messages.ToolResultStatus),
  toolset_name: is.optional(is.nullable(is.string({ pattern: "^[a-zA-Z0-9_-]{1,64}$" }))),
  cache_control: is.optional(is.nullable(messages.CacheControl)),
});

export const GatewayContentBlockParam: is.Shape<types.GatewayContentBlockParam> = is.tagged("type", {
  text: messages.TextBlockParam,
  image: messages.ImageBlockParam,
  document: messages.DocumentBlockParam,
  search_result: messages.SearchResultBlockParam,
  thinking: messages.ThinkingBlockParam,
  redacted_thinking: messages.RedactedThinkingBlockParam,
  tool_use: messages.ToolUseBlockParam,
  tool_result: GatewayToolResultBlockParam,
  server_tool_use: messages.ServerToolUseBlockParam,
  web_search_tool_result: messages.WebSearchToolResultBlockParam,
  web_fetch_tool_result: messages.WebFetchToolResultBlockParam,
  code_execution_tool_result: messages.CodeExecutionToolResultBlockParam,
  bash_code_execution_tool_result: messages.BashCodeExecutionToolResultBlockParam,
  text_editor_code_execution_tool_result: messages.TextEditorCodeExecutionToolResultBlockParam,
  tool_search_tool_result: messages.ToolSearchToolResultBlockParam,
  container_upload: messages.ContainerUploadBlockParam,
  advisor_tool_result: is.beta(["advisor-tool-2026-03-01"], messages.AdvisorToolResultBlockParam),
  mcp_tool_use: messages.McpToolUseBlockParam,
  mcp_tool_result: messages.McpToolResultBlockParam,
  mcp_tool_listing: is.beta(["mcp-client-2026-09-15"], messages.McpToolListingBlockParam),
  compaction: is.beta(["compact-2026-01-12", "*"], messages.CompactionBlockParam),
  fallback: is.beta(["server-side-fallback-2026-06-01", "*"], messages.FallbackBlockParam),
  tool_addition: is.beta([
    "mid-conversation-tool-changes-2026-07-01",
    "inline-tools-2026-09-15",
  ], messages.ToolAdditionBlockParam),
  tool_removal: is.beta([
    "mid-conversation-tool-changes-2026-07-01",
    "inline-tools-2026-09-15",
  ], messages.ToolRemovalBlockParam),
});

export const GatewayMessageContent: is.Shape<types.GatewayMessageContent> = is.byKind({
  string: is.string(),
  array: is.list(GatewayContentBlockParam),
});

export const GatewayUserMessageParam: is.Shape<types.GatewayUserMessageParam> = is.object({
  role: is.oneOf(["user"]),
  content: GatewayMessageContent,
  context_profile: is.optional(is.string()),
});

export const GatewayAssistantMessageParam: is.Shape<types.GatewayAssistantMessageParam> = is.object({
  role: is.oneOf(["assistant"]),
  content: GatewayMessageContent,
});

export const ToolMessageParam: is.Shape<types.ToolMessageParam> = is.object({
  role: is.oneOf(["tool"]),
  tool_use_id: is.string(),
  content: is.optional(is.anything),
  is_error: is.optional(is.boolean),
});

export const GatewayMessageParam: is.Shape<types.GatewayMessageParam> = is.tagged("role", {
  user: GatewayUserMessageParam,
  assistant: GatewayAssistantMessageParam,
  system: messages.SystemMessageParam,
  tool: ToolMessageParam,
});

/** The shape of each route's params. */
export const paramShapes = {
  listProfiles: ProfileListParams,
  getProfile: ProfileRetrieveParams,
  checkSafety: SafetyCheckParams,
  getCaller: CallerRetrieveParams,
  getUsage: UsageParams,
  createFeedback: FeedbackCreateParams,
  getRolloutStatus: RolloutStatusParams,
};
