// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/beta";
import { MessageCreateParams as MessageCreateParamsProto } from "@zerolayer/schema/protobuf/zerolayer/messages/v1/request";
import { Message as MessageProto } from "@zerolayer/schema/protobuf/zerolayer/messages/v1/message";
import * as map from "../binary/index.ts";

export const CacheTtl = map.enumeration({ "5m": 1, "1h": 2 });

export const CacheControlEphemeral = map.object({ ttl: map.optional(CacheTtl), scope: map.optional(map.string) }, { tag: { key: "type", values: ["ephemeral"] } });

export const CacheControl = map.union({ ephemeral: CacheControlEphemeral });

export const CitationCharLocationParam = map.object({
  cited_text: map.required(map.string, "document"),
  document_index: map.required(map.int32, "document"),
  document_title: map.required(map.string, "document"),
  start_char_index: map.required(map.int32, "range"),
  end_char_index: map.required(map.int32, "range"),
}, { tag: { key: "type", values: ["char_location"] } });

export const CitationPageLocationParam = map.object({
  cited_text: map.required(map.string, "document"),
  document_index: map.required(map.int32, "document"),
  document_title: map.required(map.string, "document"),
  start_page_number: map.required(map.int32, "range"),
  end_page_number: map.required(map.int32, "range"),
}, { tag: { key: "type", values: ["page_location"] } });

export const CitationContentBlockLocationParam = map.object({
  cited_text: map.required(map.string, "document"),
  document_index: map.required(map.int32, "document"),
  document_title: map.required(map.string, "document"),
  start_block_index: map.required(map.int32, "range"),
  end_block_index: map.required(map.int32, "range"),
}, { tag: { key: "type", values: ["content_block_location"] } });

export const CitationWebSearchResultLocation = map.object({
  cited_text: map.required(map.string),
  url: map.required(map.string),
  title: map.required(map.string),
  encrypted_index: map.required(map.string),
}, { tag: { key: "type", values: ["web_search_result_location"] } });

export const CitationSearchResultLocation = map.object({
  cited_text: map.required(map.string),
  search_result_index: map.required(map.int32),
  source: map.required(map.string),
  title: map.required(map.string),
  start_block_index: map.required(map.int32, "range"),
  end_block_index: map.required(map.int32, "range"),
}, { tag: { key: "type", values: ["search_result_location"] } });

export const TextCitationParam = map.union({
  char_location: CitationCharLocationParam,
  page_location: CitationPageLocationParam,
  content_block_location: CitationContentBlockLocationParam,
  web_search_result_location: CitationWebSearchResultLocation,
  search_result_location: CitationSearchResultLocation,
});

export const TextBlockParam = map.object({
  text: map.required(map.string),
  cache_control: map.optional(CacheControl),
  citations: map.optional(map.list(TextCitationParam)),
}, { tag: { key: "type", values: ["text"] } });

export const ImageMediaType = map.enumeration({
  "image/jpeg": 1,
  "image/png": 2,
  "image/gif": 3,
  "image/webp": 4,
});

export const Base64ImageSource = map.object({
  media_type: map.required(ImageMediaType),
  data: map.required(map.string),
}, { tag: { key: "type", values: ["base64"] } });

export const UrlSource = map.object({ url: map.required(map.string) }, { tag: { key: "type", values: ["url"] } });

export const FileSource = map.object({ file_id: map.required(map.string) }, { tag: { key: "type", values: ["file"] } });

export const ImageSource = map.union({ base64: Base64ImageSource, url: UrlSource, file: FileSource });

export const OversizedImage = map.enumeration({ downsize: 1, error: 2 });

export const ImageTransformations = map.object({ oversized_image: map.optional(OversizedImage) });

export const ImageBlockParam = map.object({
  source: map.required(ImageSource),
  cache_control: map.optional(CacheControl),
  transformations: map.optional(ImageTransformations),
}, { tag: { key: "type", values: ["image"] } });

export const Base64PdfSource = map.object({
  media_type: map.required(map.constant("application/pdf")),
  data: map.required(map.string),
}, { tag: { key: "type", values: ["base64"] } });

export const PlainTextSource = map.object({
  media_type: map.required(map.constant("text/plain")),
  data: map.required(map.string),
}, { tag: { key: "type", values: ["text"] } });

export const ContentBlockSourceBlock = map.union({ text: TextBlockParam, image: ImageBlockParam });

export const ContentBlockSourceContent = map.union({
  text: map.string,
  blocks: map.wrapped("items", map.list(ContentBlockSourceBlock)),
});

export const ContentBlockSource = map.object({ content: map.required(ContentBlockSourceContent) }, { tag: { key: "type", values: ["content"] } });

export const DocumentSource = map.union({
  base64: Base64PdfSource,
  text: PlainTextSource,
  content: ContentBlockSource,
  url: UrlSource,
  file: FileSource,
});

export const CitationsConfigParam = map.object({ enabled: map.optional(map.boolean) });

export const DocumentBlockParam = map.object({
  source: map.required(DocumentSource),
  title: map.optional(map.string),
  context: map.optional(map.string),
  citations: map.optional(CitationsConfigParam),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["document"] } });

export const SearchResultBlockParam = map.object({
  source: map.required(map.string),
  title: map.required(map.string),
  content: map.required(map.list(TextBlockParam)),
  citations: map.optional(CitationsConfigParam),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["search_result"] } });

export const ThinkingBlockParam = map.object({
  thinking: map.required(map.string),
  signature: map.required(map.string),
}, { tag: { key: "type", values: ["thinking"] } });

export const RedactedThinkingBlockParam = map.object({ data: map.required(map.string) }, { tag: { key: "type", values: ["redacted_thinking"] } });

export const DirectCaller = map.object({}, { tag: { key: "type", values: ["direct"] } });

export const CodeExecutionCaller20250825 = map.object({ tool_id: map.required(map.string) }, { tag: { key: "type", values: ["code_execution_20250825"] } });

export const CodeExecutionCaller20260120 = map.object({ tool_id: map.required(map.string) }, { tag: { key: "type", values: ["code_execution_20260120"] } });

export const ToolCaller = map.union({
  direct: DirectCaller,
  code_execution_20250825: CodeExecutionCaller20250825,
  code_execution_20260120: CodeExecutionCaller20260120,
});

export const ToolUseBlockParam = map.object({
  id: map.required(map.string),
  name: map.required(map.string),
  input: map.required(map.json),
  caller: map.optional(ToolCaller),
  toolset_name: map.optional(map.string),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["tool_use"] } });

export const ToolReferenceBlockParam = map.object({
  tool_name: map.required(map.string),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["tool_reference"] } });

export const BrowserTab = map.object({
  tab_id: map.required(map.string),
  title: map.required(map.string),
  url: map.required(map.string),
  active: map.optional(map.boolean),
});

export const BrowserTabOpened = map.object({ tab_id: map.required(map.string) }, { tag: { key: "type", values: ["tab_opened"] } });

export const BrowserDownloadStarted = map.object({
  download_id: map.required(map.string),
  url: map.required(map.string),
}, { tag: { key: "type", values: ["download_started"] } });

export const BrowserDownloadCompleted = map.object({
  download_id: map.required(map.string),
  url: map.required(map.string),
  path: map.optional(map.string),
  size_bytes: map.optional(map.int64),
}, { tag: { key: "type", values: ["download_completed"] } });

export const BrowserDownloadFailed = map.object({
  download_id: map.required(map.string),
  url: map.required(map.string),
  error: map.optional(map.string),
}, { tag: { key: "type", values: ["download_failed"] } });

export const BrowserStateChange = map.union({
  tab_opened: BrowserTabOpened,
  download_started: BrowserDownloadStarted,
  download_completed: BrowserDownloadCompleted,
  download_failed: BrowserDownloadFailed,
});

export const BrowserStateBlockParam = map.object({
  tabs: map.required(map.list(BrowserTab)),
  state_changes: map.optional(map.list(BrowserStateChange)),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["browser_state"] } });

export const ToolResultContentBlock = map.union({
  text: TextBlockParam,
  image: ImageBlockParam,
  search_result: SearchResultBlockParam,
  document: DocumentBlockParam,
  tool_reference: ToolReferenceBlockParam,
  browser_state: BrowserStateBlockParam,
});

export const ToolResultContent = map.union({
  text: map.string,
  blocks: map.wrapped("items", map.list(ToolResultContentBlock)),
});

export const ToolResultStatus = map.enumeration({ running: 1, completed: 2, failed: 3 });

export const ToolResultBlockParam = map.object({
  tool_use_id: map.required(map.string),
  content: map.optional(ToolResultContent),
  is_error: map.optional(map.boolean),
  status: map.optional(ToolResultStatus),
  toolset_name: map.optional(map.string),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["tool_result"] } });

export const ServerToolName = map.enumeration({
  web_search: 1,
  web_fetch: 2,
  code_execution: 3,
  bash_code_execution: 4,
  text_editor_code_execution: 5,
  tool_search_tool_regex: 6,
  tool_search_tool_bm25: 7,
  advisor: 8,
});

export const ServerToolUseBlockParam = map.object({
  id: map.required(map.string),
  name: map.required(ServerToolName),
  input: map.required(map.json),
  caller: map.optional(ToolCaller),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["server_tool_use"] } });

export const WebSearchResultBlockParam = map.object({
  url: map.required(map.string),
  title: map.required(map.string),
  encrypted_content: map.required(map.string),
  page_age: map.optional(map.string),
}, { tag: { key: "type", values: ["web_search_result"] } });

export const WebSearchErrorCode = map.enumeration({
  invalid_tool_input: 1,
  unavailable: 2,
  max_uses_exceeded: 3,
  too_many_requests: 4,
  query_too_long: 5,
  request_too_large: 6,
});

export const WebSearchError = map.object({ error_code: map.required(WebSearchErrorCode) }, {
  tag: { key: "type", values: ["web_search_tool_result_error"] },
});

export const WebSearchContentParam = map.union({
  results: map.wrapped("items", map.list(WebSearchResultBlockParam)),
  error: WebSearchError,
});

export const WebSearchToolResultBlockParam = map.object({
  tool_use_id: map.required(map.string, "result"),
  cache_control: map.optional(CacheControl, "result"),
  content: map.required(WebSearchContentParam),
  caller: map.optional(ToolCaller),
}, { tag: { key: "type", values: ["web_search_tool_result"] } });

export const WebFetchResultParam = map.object({
  url: map.required(map.string),
  content: map.required(DocumentBlockParam),
  retrieved_at: map.optional(map.string),
}, { tag: { key: "type", values: ["web_fetch_result"] } });

export const WebFetchErrorCode = map.enumeration({
  invalid_tool_input: 1,
  url_too_long: 2,
  url_not_allowed: 3,
  url_not_in_prior_context: 4,
  url_not_accessible: 5,
  unsupported_content_type: 6,
  too_many_requests: 7,
  max_uses_exceeded: 8,
  unavailable: 9,
  content_too_large: 10,
});

export const WebFetchError = map.object({ error_code: map.required(WebFetchErrorCode) }, {
  tag: { key: "type", values: ["web_fetch_tool_result_error"] },
});

export const WebFetchContentParam = map.union({ result: WebFetchResultParam, error: WebFetchError });

export const WebFetchToolResultBlockParam = map.object({
  tool_use_id: map.required(map.string, "result"),
  cache_control: map.optional(CacheControl, "result"),
  content: map.required(WebFetchContentParam),
  caller: map.optional(ToolCaller),
}, { tag: { key: "type", values: ["web_fetch_tool_result"] } });

export const CodeExecutionOutput = map.object({ file_id: map.required(map.string) }, { tag: { key: "type", values: ["code_execution_output"] } });

export const CodeExecutionResult = map.object({
  stdout: map.required(map.string),
  stderr: map.required(map.string),
  return_code: map.required(map.int32),
  content: map.required(map.list(CodeExecutionOutput)),
}, { tag: { key: "type", values: ["code_execution_result"] } });

export const EncryptedCodeExecutionResult = map.object({
  encrypted_stdout: map.required(map.string),
  stderr: map.required(map.string),
  return_code: map.required(map.int32),
  content: map.required(map.list(CodeExecutionOutput)),
}, {
  tag: { key: "type", values: ["encrypted_code_execution_result"] },
});

export const CodeExecutionErrorCode = map.enumeration({
  invalid_tool_input: 1,
  unavailable: 2,
  too_many_requests: 3,
  execution_time_exceeded: 4,
});

export const CodeExecutionError = map.object({ error_code: map.required(CodeExecutionErrorCode) }, {
  tag: { key: "type", values: ["code_execution_tool_result_error"] },
});

export const CodeExecutionContent = map.union({
  result: CodeExecutionResult,
  encrypted_result: EncryptedCodeExecutionResult,
  error: CodeExecutionError,
});

export const CodeExecutionToolResultBlockParam = map.object({
  tool_use_id: map.required(map.string, "result"),
  cache_control: map.optional(CacheControl, "result"),
  content: map.required(CodeExecutionContent),
}, { tag: { key: "type", values: ["code_execution_tool_result"] } });

export const BashCodeExecutionOutput = map.object({ file_id: map.required(map.string) }, { tag: { key: "type", values: ["bash_code_execution_output"] } });

export const BashCodeExecutionResult = map.object({
  stdout: map.required(map.string),
  stderr: map.required(map.string),
  return_code: map.required(map.int32),
  content: map.required(map.list(BashCodeExecutionOutput)),
}, { tag: { key: "type", values: ["bash_code_execution_result"] } });

export const BashErrorCode = map.enumeration({
  invalid_tool_input: 1,
  unavailable: 2,
  too_many_requests: 3,
  execution_time_exceeded: 4,
  output_file_too_large: 5,
});

export const BashCodeExecutionError = map.object({ error_code: map.required(BashErrorCode) }, {
  tag: {
    key: "type",
    values: ["bash_code_execution_tool_result_error"],
  },
});

export const BashCodeExecutionContent = map.union({
  result: BashCodeExecutionResult,
  error: BashCodeExecutionError,
});

export const BashCodeExecutionToolResultBlockParam = map.object({
  tool_use_id: map.required(map.string, "result"),
  cache_control: map.optional(CacheControl, "result"),
  content: map.required(BashCodeExecutionContent),
}, {
  tag: { key: "type", values: ["bash_code_execution_tool_result"] },
});

export const EditorFileType = map.enumeration({ text: 1, image: 2, pdf: 3 });

export const EditorViewResultParam = map.object({
  content: map.required(map.string),
  file_type: map.required(EditorFileType),
  start_line: map.optional(map.int32),
  num_lines: map.optional(map.int32),
  total_lines: map.optional(map.int32),
}, {
  tag: {
    key: "type",
    values: ["text_editor_code_execution_view_result"],
  },
});

export const EditorCreateResult = map.object({ is_file_update: map.required(map.boolean) }, {
  tag: {
    key: "type",
    values: ["text_editor_code_execution_create_result"],
  },
});

export const EditorReplaceResultParam = map.object({
  lines: map.optional(map.list(map.string)),
  old_start: map.optional(map.int32),
  old_lines: map.optional(map.int32),
  new_start: map.optional(map.int32),
  new_lines: map.optional(map.int32),
}, {
  tag: {
    key: "type",
    values: ["text_editor_code_execution_str_replace_result"],
  },
});

export const EditorErrorCode = map.enumeration({
  invalid_tool_input: 1,
  unavailable: 2,
  too_many_requests: 3,
  execution_time_exceeded: 4,
  file_not_found: 5,
});

export const EditorErrorParam = map.object({
  error_code: map.required(EditorErrorCode),
  error_message: map.optional(map.string),
}, {
  tag: {
    key: "type",
    values: ["text_editor_code_execution_tool_result_error"],
  },
});

export const EditorContentParam = map.union({
  view: EditorViewResultParam,
  create: EditorCreateResult,
  replace: EditorReplaceResultParam,
  error: EditorErrorParam,
});

export const TextEditorCodeExecutionToolResultBlockParam = map.object({
  tool_use_id: map.required(map.string, "result"),
  cache_control: map.optional(CacheControl, "result"),
  content: map.required(EditorContentParam),
}, {
  tag: {
    key: "type",
    values: ["text_editor_code_execution_tool_result"],
  },
});

export const ToolSearchResultParam = map.object({
  tool_references: map.required(map.list(ToolReferenceBlockParam)),
}, {
  tag: { key: "type", values: ["tool_search_tool_search_result"] },
});

export const ToolSearchErrorCode = map.enumeration({
  invalid_tool_input: 1,
  unavailable: 2,
  too_many_requests: 3,
  execution_time_exceeded: 4,
});

export const ToolSearchErrorParam = map.object({
  error_code: map.required(ToolSearchErrorCode),
  error_message: map.optional(map.string),
}, {
  tag: { key: "type", values: ["tool_search_tool_result_error"] },
});

export const ToolSearchContentParam = map.union({ result: ToolSearchResultParam, error: ToolSearchErrorParam });

export const ToolSearchToolResultBlockParam = map.object({
  tool_use_id: map.required(map.string, "result"),
  cache_control: map.optional(CacheControl, "result"),
  content: map.required(ToolSearchContentParam),
}, { tag: { key: "type", values: ["tool_search_tool_result"] } });

export const ContainerUploadBlockParam = map.object({
  file_id: map.required(map.string),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["container_upload"] } });

export const AdvisorResultParam = map.object({
  text: map.required(map.string),
  stop_reason: map.optional(map.string),
}, { tag: { key: "type", values: ["advisor_result"] } });

export const AdvisorRedactedResultParam = map.object({
  encrypted_content: map.required(map.string),
  stop_reason: map.optional(map.string),
}, { tag: { key: "type", values: ["advisor_redacted_result"] } });

export const AdvisorErrorCode = map.enumeration({
  max_uses_exceeded: 1,
  prompt_too_long: 2,
  too_many_requests: 3,
  overloaded: 4,
  unavailable: 5,
  execution_time_exceeded: 6,
  model_not_found: 7,
});

export const AdvisorError = map.object({ error_code: map.required(AdvisorErrorCode) }, { tag: { key: "type", values: ["advisor_tool_result_error"] } });

export const AdvisorContentParam = map.union({
  result: AdvisorResultParam,
  redacted_result: AdvisorRedactedResultParam,
  error: AdvisorError,
});

export const AdvisorToolResultBlockParam = map.object({
  tool_use_id: map.required(map.string, "result"),
  cache_control: map.optional(CacheControl, "result"),
  content: map.required(AdvisorContentParam),
}, { tag: { key: "type", values: ["advisor_tool_result"] } });

export const McpToolUseBlockParam = map.object({
  id: map.required(map.string),
  name: map.required(map.string),
  server_name: map.required(map.string),
  input: map.required(map.json),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["mcp_tool_use"] } });

export const McpImageBlockParam = map.object({
  source: map.required(Base64ImageSource),
  transformations: map.optional(ImageTransformations),
}, { tag: { key: "type", values: ["image"] } });

export const McpContentBlockParam = map.union({ text: TextBlockParam, image: McpImageBlockParam });

export const McpContentParam = map.union({
  text: map.string,
  blocks: map.wrapped("items", map.list(McpContentBlockParam)),
});

export const McpToolResultBlockParam = map.object({
  tool_use_id: map.required(map.string),
  content: map.optional(McpContentParam),
  is_error: map.optional(map.boolean),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["mcp_tool_result"] } });

export const McpToolParam = map.object({
  name: map.required(map.string),
  description: map.optional(map.string),
  input_schema: map.required(map.jsonObject),
});

export const McpToolListingBlockParam = map.object({
  mcp_server_name: map.required(map.string),
  tools: map.required(map.list(McpToolParam)),
}, { tag: { key: "type", values: ["mcp_tool_listing"] } });

export const ToolNameReference = map.object({ name: map.required(map.string) }, { tag: { key: "type", values: ["tool_reference"] } });

export const McpToolReference = map.object({
  server_name: map.required(map.string),
  name: map.required(map.string),
}, { tag: { key: "type", values: ["mcp_tool_reference"] } });

export const McpToolsetReference = map.object({ server_name: map.required(map.string) }, { tag: { key: "type", values: ["mcp_toolset_reference"] } });

export const InputSchema = map.object({
  properties: map.optional(map.json),
  required: map.optional(map.list(map.string)),
}, { tag: { key: "type", values: ["object"] }, rest: "keywords" });

export const AllowedCaller = map.enumeration({
  direct: 1,
  code_execution_20250825: 2,
  code_execution_20260120: 3,
  code_execution_20260521: 4,
});

export const Tool = map.object({
  name: map.required(map.string),
  description: map.optional(map.string),
  input_schema: map.required(InputSchema),
  eager_input_streaming: map.optional(map.boolean),
  allowed_callers: map.optional(map.list(AllowedCaller), "options", "options"),
  defer_loading: map.optional(map.boolean, "options", "options"),
  strict: map.optional(map.boolean, "options", "options"),
  cache_control: map.optional(CacheControl, "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "options"),
}, { tag: { key: "type", values: ["custom"], optional: true } });

export const ToolBash20250124 = map.object({
  name: map.required(map.constant("bash")),
  allowed_callers: map.optional(map.list(AllowedCaller), "options", "options"),
  defer_loading: map.optional(map.boolean, "options", "options"),
  strict: map.optional(map.boolean, "options", "options"),
  cache_control: map.optional(CacheControl, "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "options"),
}, { tag: { key: "type", values: ["bash_20250124"] } });

export const ToolTextEditor20250124 = map.object({
  name: map.required(map.constant("str_replace_editor")),
  allowed_callers: map.optional(map.list(AllowedCaller), "options", "options"),
  defer_loading: map.optional(map.boolean, "options", "options"),
  strict: map.optional(map.boolean, "options", "options"),
  cache_control: map.optional(CacheControl, "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "options"),
}, { tag: { key: "type", values: ["text_editor_20250124"] } });

export const ToolTextEditor20250429 = map.object({
  name: map.required(map.constant("str_replace_based_edit_tool")),
  allowed_callers: map.optional(map.list(AllowedCaller), "options", "options"),
  defer_loading: map.optional(map.boolean, "options", "options"),
  strict: map.optional(map.boolean, "options", "options"),
  cache_control: map.optional(CacheControl, "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "options"),
}, { tag: { key: "type", values: ["text_editor_20250429"] } });

export const ToolTextEditor20250728 = map.object({
  name: map.required(map.constant("str_replace_based_edit_tool")),
  allowed_callers: map.optional(map.list(AllowedCaller), "options", "options"),
  defer_loading: map.optional(map.boolean, "options", "options"),
  strict: map.optional(map.boolean, "options", "options"),
  cache_control: map.optional(CacheControl, "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "options"),
  max_characters: map.optional(map.int32),
}, { tag: { key: "type", values: ["text_editor_20250728"] } });

export const MemoryTool20250818 = map.object({
  name: map.required(map.constant("memory")),
  allowed_callers: map.optional(map.list(AllowedCaller), "options", "options"),
  defer_loading: map.optional(map.boolean, "options", "options"),
  strict: map.optional(map.boolean, "options", "options"),
  cache_control: map.optional(CacheControl, "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "options"),
}, { tag: { key: "type", values: ["memory_20250818"] } });

export const ToolsetActionConfig = map.object({
  enabled: map.optional(map.boolean),
  defer_loading: map.optional(map.boolean),
});

export const BrowserToolsetConfigs = map.object({
  double_click: map.optional(ToolsetActionConfig, "shared"),
  hold_key: map.optional(ToolsetActionConfig, "shared"),
  key: map.optional(ToolsetActionConfig, "shared"),
  left_click: map.optional(ToolsetActionConfig, "shared"),
  left_click_drag: map.optional(ToolsetActionConfig, "shared"),
  left_mouse_down: map.optional(ToolsetActionConfig, "shared"),
  left_mouse_up: map.optional(ToolsetActionConfig, "shared"),
  middle_click: map.optional(ToolsetActionConfig, "shared"),
  mouse_move: map.optional(ToolsetActionConfig, "shared"),
  right_click: map.optional(ToolsetActionConfig, "shared"),
  screenshot: map.optional(ToolsetActionConfig, "shared"),
  scroll: map.optional(ToolsetActionConfig, "shared"),
  triple_click: map.optional(ToolsetActionConfig, "shared"),
  type: map.optional(ToolsetActionConfig, "shared"),
  wait: map.optional(ToolsetActionConfig, "shared"),
  zoom: map.optional(ToolsetActionConfig, "shared"),
  close_tab: map.optional(ToolsetActionConfig),
  file_upload: map.optional(ToolsetActionConfig),
  find: map.optional(ToolsetActionConfig),
  form_input: map.optional(ToolsetActionConfig),
  get_page_text: map.optional(ToolsetActionConfig),
  hover: map.optional(ToolsetActionConfig),
  javascript_exec: map.optional(ToolsetActionConfig),
  list_tabs: map.optional(ToolsetActionConfig),
  navigate: map.optional(ToolsetActionConfig),
  new_tab: map.optional(ToolsetActionConfig),
  read_console: map.optional(ToolsetActionConfig),
  read_network: map.optional(ToolsetActionConfig),
  read_page: map.optional(ToolsetActionConfig),
  scroll_to: map.optional(ToolsetActionConfig),
  switch_tab: map.optional(ToolsetActionConfig),
});

export const BrowserToolset20260801 = map.object({
  configs: map.optional(BrowserToolsetConfigs),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["browser_toolset_20260801"] } });

export const ComputerToolsetConfigs = map.object({
  double_click: map.optional(ToolsetActionConfig, "shared"),
  hold_key: map.optional(ToolsetActionConfig, "shared"),
  key: map.optional(ToolsetActionConfig, "shared"),
  left_click: map.optional(ToolsetActionConfig, "shared"),
  left_click_drag: map.optional(ToolsetActionConfig, "shared"),
  left_mouse_down: map.optional(ToolsetActionConfig, "shared"),
  left_mouse_up: map.optional(ToolsetActionConfig, "shared"),
  middle_click: map.optional(ToolsetActionConfig, "shared"),
  mouse_move: map.optional(ToolsetActionConfig, "shared"),
  right_click: map.optional(ToolsetActionConfig, "shared"),
  screenshot: map.optional(ToolsetActionConfig, "shared"),
  scroll: map.optional(ToolsetActionConfig, "shared"),
  triple_click: map.optional(ToolsetActionConfig, "shared"),
  type: map.optional(ToolsetActionConfig, "shared"),
  wait: map.optional(ToolsetActionConfig, "shared"),
  zoom: map.optional(ToolsetActionConfig, "shared"),
  cursor_position: map.optional(ToolsetActionConfig),
});

export const ComputerToolset20260801 = map.object({
  configs: map.optional(ComputerToolsetConfigs),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["computer_toolset_20260801"] } });

export const WaitTool20261101 = map.object({
  name: map.required(map.constant("wait")),
  max_wait_seconds: map.optional(map.number),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["wait_20261101"] } });

export const UserLocation = map.object({
  city: map.optional(map.string),
  region: map.optional(map.string),
  country: map.optional(map.string),
  timezone: map.optional(map.string),
}, { tag: { key: "type", values: ["approximate"] } });

export const WebSearchTool20250305 = map.object({
  name: map.required(map.constant("web_search"), "search"),
  user_location: map.optional(UserLocation, "search"),
  allowed_domains: map.optional(map.list(map.string), "search", "web"),
  blocked_domains: map.optional(map.list(map.string), "search", "web"),
  max_uses: map.optional(map.int32, "search", "web"),
  allowed_callers: map.optional(map.list(AllowedCaller), "search", "web", "options"),
  defer_loading: map.optional(map.boolean, "search", "web", "options"),
  strict: map.optional(map.boolean, "search", "web", "options"),
  cache_control: map.optional(CacheControl, "search", "web", "options"),
}, { tag: { key: "type", values: ["web_search_20250305"] } });

export const WebSearchTool20260209 = map.object({
  name: map.required(map.constant("web_search"), "search"),
  user_location: map.optional(UserLocation, "search"),
  allowed_domains: map.optional(map.list(map.string), "search", "web"),
  blocked_domains: map.optional(map.list(map.string), "search", "web"),
  max_uses: map.optional(map.int32, "search", "web"),
  allowed_callers: map.optional(map.list(AllowedCaller), "search", "web", "options"),
  defer_loading: map.optional(map.boolean, "search", "web", "options"),
  strict: map.optional(map.boolean, "search", "web", "options"),
  cache_control: map.optional(CacheControl, "search", "web", "options"),
}, { tag: { key: "type", values: ["web_search_20260209"] } });

export const ResponseInclusion = map.enumeration({ full: 1, excluded: 2 });

export const WebSearchTool20260318 = map.object({
  name: map.required(map.constant("web_search"), "search"),
  user_location: map.optional(UserLocation, "search"),
  allowed_domains: map.optional(map.list(map.string), "search", "web"),
  blocked_domains: map.optional(map.list(map.string), "search", "web"),
  max_uses: map.optional(map.int32, "search", "web"),
  allowed_callers: map.optional(map.list(AllowedCaller), "search", "web", "options"),
  defer_loading: map.optional(map.boolean, "search", "web", "options"),
  strict: map.optional(map.boolean, "search", "web", "options"),
  cache_control: map.optional(CacheControl, "search", "web", "options"),
  response_inclusion: map.optional(ResponseInclusion),
}, { tag: { key: "type", values: ["web_search_20260318"] } });

export const UrlSourceAll = map.object({}, { tag: { key: "type", values: ["all"] } });

export const UrlSourceNone = map.object({}, { tag: { key: "type", values: ["none"] } });

export const UserUrlSource = map.union({ all: UrlSourceAll, none: UrlSourceNone });

export const UrlSourceOnly = map.object({ tools: map.required(map.list(ToolNameReference)) }, { tag: { key: "type", values: ["only"] } });

export const UrlSourceExcept = map.object({ tools: map.required(map.list(ToolNameReference)) }, { tag: { key: "type", values: ["except"] } });

export const ToolUrlSource = map.union({
  all: UrlSourceAll,
  none: UrlSourceNone,
  only: UrlSourceOnly,
  except: UrlSourceExcept,
});

export const WebFetchUrlSources = map.object({
  user_input: map.optional(UserUrlSource),
  client_tool_results: map.optional(ToolUrlSource),
  server_tool_results: map.optional(ToolUrlSource),
});

export const WebFetchTool20250910 = map.object({
  name: map.required(map.constant("web_fetch"), "fetch"),
  citations: map.optional(CitationsConfigParam, "fetch"),
  max_content_tokens: map.optional(map.int32, "fetch"),
  url_sources: map.optional(WebFetchUrlSources, "fetch"),
  allowed_domains: map.optional(map.list(map.string), "fetch", "web"),
  blocked_domains: map.optional(map.list(map.string), "fetch", "web"),
  max_uses: map.optional(map.int32, "fetch", "web"),
  allowed_callers: map.optional(map.list(AllowedCaller), "fetch", "web", "options"),
  defer_loading: map.optional(map.boolean, "fetch", "web", "options"),
  strict: map.optional(map.boolean, "fetch", "web", "options"),
  cache_control: map.optional(CacheControl, "fetch", "web", "options"),
}, { tag: { key: "type", values: ["web_fetch_20250910"] } });

export const WebFetchTool20260209 = map.object({
  name: map.required(map.constant("web_fetch"), "fetch"),
  citations: map.optional(CitationsConfigParam, "fetch"),
  max_content_tokens: map.optional(map.int32, "fetch"),
  url_sources: map.optional(WebFetchUrlSources, "fetch"),
  allowed_domains: map.optional(map.list(map.string), "fetch", "web"),
  blocked_domains: map.optional(map.list(map.string), "fetch", "web"),
  max_uses: map.optional(map.int32, "fetch", "web"),
  allowed_callers: map.optional(map.list(AllowedCaller), "fetch", "web", "options"),
  defer_loading: map.optional(map.boolean, "fetch", "web", "options"),
  strict: map.optional(map.boolean, "fetch", "web", "options"),
  cache_control: map.optional(CacheControl, "fetch", "web", "options"),
}, { tag: { key: "type", values: ["web_fetch_20260209"] } });

export const WebFetchTool20260309 = map.object({
  name: map.required(map.constant("web_fetch"), "fetch"),
  citations: map.optional(CitationsConfigParam, "fetch"),
  max_content_tokens: map.optional(map.int32, "fetch"),
  url_sources: map.optional(WebFetchUrlSources, "fetch"),
  allowed_domains: map.optional(map.list(map.string), "fetch", "web"),
  blocked_domains: map.optional(map.list(map.string), "fetch", "web"),
  max_uses: map.optional(map.int32, "fetch", "web"),
  allowed_callers: map.optional(map.list(AllowedCaller), "fetch", "web", "options"),
  defer_loading: map.optional(map.boolean, "fetch", "web", "options"),
  strict: map.optional(map.boolean, "fetch", "web", "options"),
  cache_control: map.optional(CacheControl, "fetch", "web", "options"),
  use_cache: map.optional(map.boolean),
}, { tag: { key: "type", values: ["web_fetch_20260309"] } });

export const WebFetchTool20260318 = map.object({
  name: map.required(map.constant("web_fetch"), "fetch"),
  citations: map.optional(CitationsConfigParam, "fetch"),
  max_content_tokens: map.optional(map.int32, "fetch"),
  url_sources: map.optional(WebFetchUrlSources, "fetch"),
  allowed_domains: map.optional(map.list(map.string), "fetch", "web"),
  blocked_domains: map.optional(map.list(map.string), "fetch", "web"),
  max_uses: map.optional(map.int32, "fetch", "web"),
  allowed_callers: map.optional(map.list(AllowedCaller), "fetch", "web", "options"),
  defer_loading: map.optional(map.boolean, "fetch", "web", "options"),
  strict: map.optional(map.boolean, "fetch", "web", "options"),
  cache_control: map.optional(CacheControl, "fetch", "web", "options"),
  use_cache: map.optional(map.boolean),
  response_inclusion: map.optional(ResponseInclusion),
}, { tag: { key: "type", values: ["web_fetch_20260318"] } });

export const CodeExecutionTool20250522 = map.object({
  name: map.required(map.constant("code_execution"), "execution"),
  allowed_callers: map.optional(map.list(AllowedCaller), "execution", "options"),
  defer_loading: map.optional(map.boolean, "execution", "options"),
  strict: map.optional(map.boolean, "execution", "options"),
  cache_control: map.optional(CacheControl, "execution", "options"),
}, { tag: { key: "type", values: ["code_execution_20250522"] } });

export const CodeExecutionTool20250825 = map.object({
  name: map.required(map.constant("code_execution"), "execution"),
  allowed_callers: map.optional(map.list(AllowedCaller), "execution", "options"),
  defer_loading: map.optional(map.boolean, "execution", "options"),
  strict: map.optional(map.boolean, "execution", "options"),
  cache_control: map.optional(CacheControl, "execution", "options"),
}, { tag: { key: "type", values: ["code_execution_20250825"] } });

export const CodeExecutionTool20260120 = map.object({
  name: map.required(map.constant("code_execution"), "execution"),
  allowed_callers: map.optional(map.list(AllowedCaller), "execution", "options"),
  defer_loading: map.optional(map.boolean, "execution", "options"),
  strict: map.optional(map.boolean, "execution", "options"),
  cache_control: map.optional(CacheControl, "execution", "options"),
}, { tag: { key: "type", values: ["code_execution_20260120"] } });

export const CodeExecutionTool20260521 = map.object({
  name: map.required(map.constant("code_execution"), "execution"),
  allowed_callers: map.optional(map.list(AllowedCaller), "execution", "options"),
  defer_loading: map.optional(map.boolean, "execution", "options"),
  strict: map.optional(map.boolean, "execution", "options"),
  cache_control: map.optional(CacheControl, "execution", "options"),
}, { tag: { key: "type", values: ["code_execution_20260521"] } });

export const ToolSearchToolBm25 = map.object({
  name: map.required(map.constant("tool_search_tool_bm25")),
  allowed_callers: map.optional(map.list(AllowedCaller), "options"),
  defer_loading: map.optional(map.boolean, "options"),
  strict: map.optional(map.boolean, "options"),
  cache_control: map.optional(CacheControl, "options"),
}, {
  tag: {
    key: "type",
    values: ["tool_search_tool_bm25_20251119", "tool_search_tool_bm25"],
  },
});

export const ToolSearchToolRegex = map.object({
  name: map.required(map.constant("tool_search_tool_regex")),
  allowed_callers: map.optional(map.list(AllowedCaller), "options"),
  defer_loading: map.optional(map.boolean, "options"),
  strict: map.optional(map.boolean, "options"),
  cache_control: map.optional(CacheControl, "options"),
}, {
  tag: {
    key: "type",
    values: ["tool_search_tool_regex_20251119", "tool_search_tool_regex"],
  },
});

export const ToolBash20241022 = map.object({
  name: map.required(map.constant("bash")),
  allowed_callers: map.optional(map.list(AllowedCaller), "options", "options"),
  defer_loading: map.optional(map.boolean, "options", "options"),
  strict: map.optional(map.boolean, "options", "options"),
  cache_control: map.optional(CacheControl, "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "options"),
}, { tag: { key: "type", values: ["bash_20241022"] } });

export const ToolTextEditor20241022 = map.object({
  name: map.required(map.constant("str_replace_editor")),
  allowed_callers: map.optional(map.list(AllowedCaller), "options", "options"),
  defer_loading: map.optional(map.boolean, "options", "options"),
  strict: map.optional(map.boolean, "options", "options"),
  cache_control: map.optional(CacheControl, "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "options"),
}, { tag: { key: "type", values: ["text_editor_20241022"] } });

export const ToolComputerUse20241022 = map.object({
  name: map.required(map.constant("computer"), "computer"),
  display_width_px: map.required(map.int32, "computer"),
  display_height_px: map.required(map.int32, "computer"),
  display_number: map.optional(map.int32, "computer"),
  allowed_callers: map.optional(map.list(AllowedCaller), "computer", "options", "options"),
  defer_loading: map.optional(map.boolean, "computer", "options", "options"),
  strict: map.optional(map.boolean, "computer", "options", "options"),
  cache_control: map.optional(CacheControl, "computer", "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "computer", "options"),
}, { tag: { key: "type", values: ["computer_20241022"] } });

export const ToolComputerUse20250124 = map.object({
  name: map.required(map.constant("computer"), "computer"),
  display_width_px: map.required(map.int32, "computer"),
  display_height_px: map.required(map.int32, "computer"),
  display_number: map.optional(map.int32, "computer"),
  allowed_callers: map.optional(map.list(AllowedCaller), "computer", "options", "options"),
  defer_loading: map.optional(map.boolean, "computer", "options", "options"),
  strict: map.optional(map.boolean, "computer", "options", "options"),
  cache_control: map.optional(CacheControl, "computer", "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "computer", "options"),
}, { tag: { key: "type", values: ["computer_20250124"] } });

export const ToolComputerUse20251124 = map.object({
  name: map.required(map.constant("computer"), "computer"),
  display_width_px: map.required(map.int32, "computer"),
  display_height_px: map.required(map.int32, "computer"),
  display_number: map.optional(map.int32, "computer"),
  allowed_callers: map.optional(map.list(AllowedCaller), "computer", "options", "options"),
  defer_loading: map.optional(map.boolean, "computer", "options", "options"),
  strict: map.optional(map.boolean, "computer", "options", "options"),
  cache_control: map.optional(CacheControl, "computer", "options", "options"),
  input_examples: map.optional(map.list(map.jsonObject), "computer", "options"),
  enable_zoom: map.optional(map.boolean),
}, { tag: { key: "type", values: ["computer_20251124"] } });

export const AdvisorTool20260301 = map.object({
  name: map.required(map.constant("advisor")),
  model: map.required(map.string),
  max_tokens: map.optional(map.int32),
  max_uses: map.optional(map.int32),
  caching: map.optional(CacheControl),
  allowed_callers: map.optional(map.list(AllowedCaller), "options"),
  defer_loading: map.optional(map.boolean, "options"),
  strict: map.optional(map.boolean, "options"),
  cache_control: map.optional(CacheControl, "options"),
}, { tag: { key: "type", values: ["advisor_20260301"] } });

export const McpToolConfig = map.object({
  enabled: map.optional(map.boolean),
  defer_loading: map.optional(map.boolean),
});

export const McpToolset = map.object({
  mcp_server_name: map.required(map.string),
  default_config: map.optional(McpToolConfig),
  configs: map.optional(map.dictionary(McpToolConfig)),
  tools: map.optional(map.list(McpToolParam)),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["mcp_toolset"] } });

export const ToolUnion = map.union({
  custom: Tool,
  bash_20250124: ToolBash20250124,
  text_editor_20250124: ToolTextEditor20250124,
  text_editor_20250429: ToolTextEditor20250429,
  text_editor_20250728: ToolTextEditor20250728,
  memory_20250818: MemoryTool20250818,
  browser_toolset_20260801: BrowserToolset20260801,
  computer_toolset_20260801: ComputerToolset20260801,
  wait_20261101: WaitTool20261101,
  web_search_20250305: WebSearchTool20250305,
  web_search_20260209: WebSearchTool20260209,
  web_search_20260318: WebSearchTool20260318,
  web_fetch_20250910: WebFetchTool20250910,
  web_fetch_20260209: WebFetchTool20260209,
  web_fetch_20260309: WebFetchTool20260309,
  web_fetch_20260318: WebFetchTool20260318,
  code_execution_20250522: CodeExecutionTool20250522,
  code_execution_20250825: CodeExecutionTool20250825,
  code_execution_20260120: CodeExecutionTool20260120,
  code_execution_20260521: CodeExecutionTool20260521,
  tool_search_tool_bm25: ToolSearchToolBm25,
  tool_search_tool_regex: ToolSearchToolRegex,
  bash_20241022: ToolBash20241022,
  text_editor_20241022: ToolTextEditor20241022,
  computer_20241022: ToolComputerUse20241022,
  computer_20250124: ToolComputerUse20250124,
  computer_20251124: ToolComputerUse20251124,
  advisor_20260301: AdvisorTool20260301,
  mcp_toolset: McpToolset,
});

export const ToolDefinition = map.object({ definition: map.required(ToolUnion) }, { tag: { key: "type", values: ["tool_definition"] } });

export const AddedTool = map.union({
  tool_reference: ToolNameReference,
  mcp_tool_reference: McpToolReference,
  mcp_toolset_reference: McpToolsetReference,
  tool_definition: ToolDefinition,
});

export const ToolAdditionBlockParam = map.object({
  tool: map.required(AddedTool),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["tool_addition"] } });

export const RemovedTool = map.union({
  tool_reference: ToolNameReference,
  mcp_tool_reference: McpToolReference,
  mcp_toolset_reference: McpToolsetReference,
});

export const ToolRemovalBlockParam = map.object({
  tool: map.required(RemovedTool),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["tool_removal"] } });

export const ToolChangeParam = map.union({
  tool_addition: ToolAdditionBlockParam,
  tool_removal: ToolRemovalBlockParam,
});

export const CompactionBlockParam = map.object({
  content: map.optional(map.string),
  encrypted_content: map.optional(map.string),
  signature: map.optional(map.string),
  tool_changes: map.optional(map.list(ToolChangeParam)),
  cache_control: map.optional(CacheControl),
}, { tag: { key: "type", values: ["compaction"] } });

export const FallbackModel = map.object({ model: map.required(map.string) });

export const FallbackBlockParam = map.object({
  from: map.required(FallbackModel),
  to: map.required(FallbackModel),
  trigger: map.optional(map.json),
}, { tag: { key: "type", values: ["fallback"] } });

export const ContentBlockParam = map.union({
  text: TextBlockParam,
  image: ImageBlockParam,
  document: DocumentBlockParam,
  search_result: SearchResultBlockParam,
  thinking: ThinkingBlockParam,
  redacted_thinking: RedactedThinkingBlockParam,
  tool_use: ToolUseBlockParam,
  tool_result: ToolResultBlockParam,
  server_tool_use: ServerToolUseBlockParam,
  web_search_tool_result: WebSearchToolResultBlockParam,
  web_fetch_tool_result: WebFetchToolResultBlockParam,
  code_execution_tool_result: CodeExecutionToolResultBlockParam,
  bash_code_execution_tool_result: BashCodeExecutionToolResultBlockParam,
  text_editor_code_execution_tool_result: TextEditorCodeExecutionToolResultBlockParam,
  tool_search_tool_result: ToolSearchToolResultBlockParam,
  container_upload: ContainerUploadBlockParam,
  advisor_tool_result: AdvisorToolResultBlockParam,
  mcp_tool_use: McpToolUseBlockParam,
  mcp_tool_result: McpToolResultBlockParam,
  mcp_tool_listing: McpToolListingBlockParam,
  compaction: CompactionBlockParam,
  fallback: FallbackBlockParam,
  tool_addition: ToolAdditionBlockParam,
  tool_removal: ToolRemovalBlockParam,
});

export const MessageContent = map.union({
  text: map.string,
  blocks: map.wrapped("items", map.list(ContentBlockParam)),
});

export const UserMessageParam = map.object({ content: map.required(MessageContent) }, { tag: { key: "role", values: ["user"] } });

export const AssistantMessageParam = map.object({ content: map.required(MessageContent) }, { tag: { key: "role", values: ["assistant"] } });

export const SystemBlockParam = map.union({
  text: TextBlockParam,
  tool_addition: ToolAdditionBlockParam,
  tool_removal: ToolRemovalBlockParam,
});

export const SystemContent = map.union({
  text: map.string,
  blocks: map.wrapped("items", map.list(SystemBlockParam)),
});

export const SystemClearAt = map.enumeration({ next_user_message: 1, never: 2 });

export const Effort = map.enumeration({ low: 1, medium: 2, high: 3, xhigh: 4, max: 5 });

export const SystemOutputConfig = map.object({ effort: map.optional(Effort) });

export const SystemMessageParam = map.object({
  content: map.required(SystemContent),
  clear_at: map.optional(SystemClearAt),
  output_config: map.optional(SystemOutputConfig),
}, { tag: { key: "role", values: ["system"] } });

export const MessageParam = map.union({
  user: UserMessageParam,
  assistant: AssistantMessageParam,
  system: SystemMessageParam,
});

export const SystemPrompt = map.union({
  text: map.string,
  blocks: map.wrapped("items", map.list(TextBlockParam)),
});

export const ToolChoiceAuto = map.object({ disable_parallel_tool_use: map.optional(map.boolean) }, { tag: { key: "type", values: ["auto"] } });

export const ToolChoiceAny = map.object({ disable_parallel_tool_use: map.optional(map.boolean) }, { tag: { key: "type", values: ["any"] } });

export const ToolChoiceTool = map.object({
  name: map.required(map.string),
  disable_parallel_tool_use: map.optional(map.boolean),
}, { tag: { key: "type", values: ["tool"] } });

export const ToolChoiceNone = map.object({}, { tag: { key: "type", values: ["none"] } });

export const ToolChoice = map.union({
  auto: ToolChoiceAuto,
  any: ToolChoiceAny,
  tool: ToolChoiceTool,
  none: ToolChoiceNone,
});

export const ThinkingDisplay = map.enumeration({ summarized: 1, omitted: 2, updates: 3, titles: 4 });

export const PrefixMismatchBehavior = map.enumeration({ error: 1, drop_block: 2 });

export const ThinkingBlockBinding = map.object({
  prefix_mismatch_behavior: map.optional(PrefixMismatchBehavior),
});

export const ThinkingConfigAdaptive = map.object({
  display: map.optional(ThinkingDisplay, "options"),
  block_binding: map.optional(ThinkingBlockBinding, "options"),
}, { tag: { key: "type", values: ["adaptive"] } });

export const ThinkingConfigEnabled = map.object({
  budget_tokens: map.required(map.int32),
  display: map.optional(ThinkingDisplay, "options"),
  block_binding: map.optional(ThinkingBlockBinding, "options"),
}, { tag: { key: "type", values: ["enabled"] } });

export const ThinkingConfigBetweenTools = map.object({}, { tag: { key: "type", values: ["between_tools"] } });

export const ThinkingConfigDisabled = map.object({}, { tag: { key: "type", values: ["disabled"] } });

export const ThinkingConfig = map.union({
  adaptive: ThinkingConfigAdaptive,
  enabled: ThinkingConfigEnabled,
  between_tools: ThinkingConfigBetweenTools,
  disabled: ThinkingConfigDisabled,
});

export const JsonOutputFormat = map.object({ schema: map.required(map.jsonObject) }, { tag: { key: "type", values: ["json_schema"] } });

export const TaskBudget = map.object({
  total: map.required(map.int32),
  remaining: map.optional(map.int32),
}, { tag: { key: "type", values: ["tokens"] } });

export const OutputConfig = map.object({
  effort: map.optional(Effort),
  format: map.optional(JsonOutputFormat),
  task_budget: map.optional(TaskBudget),
});

export const Speed = map.enumeration({ standard: 1, fast: 2 });

export const InputTokenCount = map.object({ value: map.required(map.int32) }, { tag: { key: "type", values: ["input_tokens"] } });

export const ToolUseCount = map.object({ value: map.required(map.int32) }, { tag: { key: "type", values: ["tool_uses"] } });

export const ClearTrigger = map.union({ input_tokens: InputTokenCount, tool_uses: ToolUseCount });

export const ClearToolInputs = map.union({
  all: map.boolean,
  names: map.wrapped("items", map.list(map.string)),
});

export const ClearToolUses20250919Edit = map.object({
  trigger: map.optional(ClearTrigger),
  keep: map.optional(ToolUseCount),
  clear_at_least: map.optional(InputTokenCount),
  exclude_tools: map.optional(map.list(map.string)),
  clear_tool_inputs: map.optional(ClearToolInputs),
}, { tag: { key: "type", values: ["clear_tool_uses_20250919"] } });

export const ThinkingTurns = map.object({ value: map.required(map.int32) }, { tag: { key: "type", values: ["thinking_turns"] } });

export const AllThinkingTurns = map.object({}, { tag: { key: "type", values: ["all"] } });

export const KeptThinking = map.union({
  thinking_turns: ThinkingTurns,
  all_turns: AllThinkingTurns,
  all: map.constant("all"),
});

export const ClearThinking20251015Edit = map.object({ keep: map.optional(KeptThinking) }, { tag: { key: "type", values: ["clear_thinking_20251015"] } });

export const Compact20260112Edit = map.object({
  trigger: map.optional(InputTokenCount),
  instructions: map.optional(map.string),
  pause_after_compaction: map.optional(map.boolean),
}, { tag: { key: "type", values: ["compact_20260112"] } });

export const ContextEdit = map.union({
  clear_tool_uses_20250919: ClearToolUses20250919Edit,
  clear_thinking_20251015: ClearThinking20251015Edit,
  compact_20260112: Compact20260112Edit,
});

export const ContextManagementConfig = map.object({ edits: map.optional(map.list(ContextEdit)) });

export const CompactionConfig = map.object({ instructions: map.optional(map.string) }, { tag: { key: "type", values: ["summarize"] } });

export const McpServerToolConfiguration = map.object({
  enabled: map.optional(map.boolean),
  allowed_tools: map.optional(map.list(map.string)),
});

export const McpServer = map.object({
  name: map.required(map.string),
  url: map.required(map.string),
  authorization_token: map.optional(map.string),
  tool_configuration: map.optional(McpServerToolConfiguration),
}, { tag: { key: "type", values: ["url"] } });

export const ResumptionEnabled = map.object({ token: map.optional(map.string) }, { tag: { key: "type", values: ["enabled"] } });

export const ResumptionDisabled = map.object({}, { tag: { key: "type", values: ["disabled"] } });

export const ResumptionParam = map.union({ enabled: ResumptionEnabled, disabled: ResumptionDisabled });

export const BillTo = map.enumeration({ self: 1, user_profile: 2 });

export const BillingPolicy = map.object({ bill_to: map.optional(BillTo) }, { tag: { key: "type", values: ["billing_policy"] } });

export const Metadata = map.object({ user_id: map.optional(map.string) });

export const ServiceTierParam = map.enumeration({ auto: 1, standard_only: 2 });

export const SkillType = map.enumeration({ anthropic: 1, custom: 2 });

export const SkillParam = map.object({
  type: map.required(SkillType),
  skill_id: map.required(map.string),
  version: map.optional(map.string),
});

export const ContainerConfig = map.object({
  id: map.optional(map.string),
  skills: map.optional(map.list(SkillParam)),
});

export const ContainerParam = map.union({ id: map.string, config: ContainerConfig });

export const DiagnosticsParam = map.object({ previous_message_id: map.optional(map.string) });

export const ThreadCreate = map.object({}, { tag: { key: "type", values: ["create"] } });

export const ThreadContinue = map.object({ previous_message_id: map.required(map.string) }, { tag: { key: "type", values: ["continue"] } });

export const ThreadParam = map.union({ create: ThreadCreate, continue: ThreadContinue });

export const FallbackParam = map.object({
  model: map.required(map.string),
  max_tokens: map.optional(map.int32),
  thinking: map.optional(ThinkingConfig),
  output_config: map.optional(OutputConfig),
  speed: map.optional(Speed),
}, { rest: "others" });

export const Fallbacks = map.union({
  models: map.wrapped("items", map.list(FallbackParam)),
  default: map.constant("default"),
});

export const FallbackCreditMode = map.enumeration({ strict: 1, best_effort: 2 });

export const FallbackCreditConfig = map.object({
  token: map.required(map.string),
  mode: map.optional(FallbackCreditMode),
});

export const FallbackCreditToken = map.union({ token: map.string, config: FallbackCreditConfig });

export const MessageCreateParams = map.object({
  model: map.required(map.string, "prompt"),
  messages: map.required(map.list(MessageParam), "prompt"),
  system: map.optional(SystemPrompt, "prompt"),
  tools: map.optional(map.list(ToolUnion), "prompt"),
  tool_choice: map.optional(ToolChoice, "prompt"),
  thinking: map.optional(ThinkingConfig, "prompt"),
  output_config: map.optional(OutputConfig, "prompt"),
  cache_control: map.optional(CacheControl, "prompt"),
  speed: map.optional(Speed, "prompt"),
  context_management: map.optional(ContextManagementConfig, "prompt"),
  compaction: map.optional(CompactionConfig, "prompt"),
  mcp_servers: map.optional(map.list(McpServer), "prompt"),
  output_format: map.optional(JsonOutputFormat, "prompt"),
  resumption: map.optional(ResumptionParam, "prompt"),
  billing_policy: map.optional(BillingPolicy, "prompt"),
  max_tokens: map.required(map.int32),
  stream: map.optional(map.boolean),
  stop_sequences: map.optional(map.list(map.string)),
  metadata: map.optional(Metadata),
  service_tier: map.optional(ServiceTierParam),
  inference_geo: map.optional(map.string),
  container: map.optional(ContainerParam),
  diagnostics: map.optional(DiagnosticsParam),
  temperature: map.optional(map.number),
  top_p: map.optional(map.number),
  top_k: map.optional(map.int32),
  thread: map.optional(ThreadParam),
  fallbacks: map.optional(Fallbacks),
  fallback_credit_token: map.optional(FallbackCreditToken),
  server_timeout_minutes: map.optional(map.int32),
  safeguards: map.optional(map.list(map.jsonObject)),
});

export const CitationCharLocation = map.object({
  cited_text: map.required(map.string, "document"),
  document_index: map.required(map.int32, "document"),
  document_title: map.required(map.string, "document"),
  start_char_index: map.required(map.int32, "range"),
  end_char_index: map.required(map.int32, "range"),
  file_id: map.required(map.string),
}, { tag: { key: "type", values: ["char_location"] } });

export const CitationPageLocation = map.object({
  cited_text: map.required(map.string, "document"),
  document_index: map.required(map.int32, "document"),
  document_title: map.required(map.string, "document"),
  start_page_number: map.required(map.int32, "range"),
  end_page_number: map.required(map.int32, "range"),
  file_id: map.required(map.string),
}, { tag: { key: "type", values: ["page_location"] } });

export const CitationContentBlockLocation = map.object({
  cited_text: map.required(map.string, "document"),
  document_index: map.required(map.int32, "document"),
  document_title: map.required(map.string, "document"),
  start_block_index: map.required(map.int32, "range"),
  end_block_index: map.required(map.int32, "range"),
  file_id: map.required(map.string),
}, { tag: { key: "type", values: ["content_block_location"] } });

export const TextCitation = map.union({
  char_location: CitationCharLocation,
  page_location: CitationPageLocation,
  content_block_location: CitationContentBlockLocation,
  web_search_result_location: CitationWebSearchResultLocation,
  search_result_location: CitationSearchResultLocation,
});

export const TextBlock = map.object({
  text: map.required(map.string),
  citations: map.optional(map.list(TextCitation)),
}, { tag: { key: "type", values: ["text"] } });

export const ThinkingBlock = map.object({
  thinking: map.required(map.string),
  signature: map.required(map.string),
}, { tag: { key: "type", values: ["thinking"] } });

export const RedactedThinkingBlock = map.object({ data: map.required(map.string) }, { tag: { key: "type", values: ["redacted_thinking"] } });

export const ToolUseBlock = map.object({
  id: map.required(map.string),
  name: map.required(map.string),
  input: map.required(map.json),
  caller: map.required(ToolCaller),
  toolset_name: map.optional(map.string),
}, { tag: { key: "type", values: ["tool_use"] } });

export const ServerToolUseBlock = map.object({
  id: map.required(map.string),
  name: map.required(ServerToolName),
  input: map.required(map.json),
  caller: map.required(ToolCaller),
}, { tag: { key: "type", values: ["server_tool_use"] } });

export const WebSearchResultBlock = map.object({
  url: map.required(map.string),
  title: map.required(map.string),
  encrypted_content: map.required(map.string),
  page_age: map.required(map.string),
}, { tag: { key: "type", values: ["web_search_result"] } });

export const WebSearchContent = map.union({
  results: map.wrapped("items", map.list(WebSearchResultBlock)),
  error: WebSearchError,
});

export const WebSearchToolResultBlock = map.object({
  tool_use_id: map.required(map.string),
  content: map.required(WebSearchContent),
  caller: map.required(ToolCaller),
}, { tag: { key: "type", values: ["web_search_tool_result"] } });

export const FetchedSource = map.union({ text: PlainTextSource, base64: Base64PdfSource });

export const CitationsConfig = map.object({ enabled: map.required(map.boolean) });

export const DocumentBlock = map.object({
  source: map.required(FetchedSource),
  title: map.required(map.string),
  citations: map.required(CitationsConfig),
}, { tag: { key: "type", values: ["document"] } });

export const WebFetchResult = map.object({
  url: map.required(map.string),
  content: map.required(DocumentBlock),
  retrieved_at: map.required(map.string),
}, { tag: { key: "type", values: ["web_fetch_result"] } });

export const WebFetchContent = map.union({ result: WebFetchResult, error: WebFetchError });

export const WebFetchToolResultBlock = map.object({
  tool_use_id: map.required(map.string),
  content: map.required(WebFetchContent),
  caller: map.required(ToolCaller),
}, { tag: { key: "type", values: ["web_fetch_tool_result"] } });

export const CodeExecutionToolResultBlock = map.object({
  tool_use_id: map.required(map.string),
  content: map.required(CodeExecutionContent),
}, { tag: { key: "type", values: ["code_execution_tool_result"] } });

export const BashCodeExecutionToolResultBlock = map.object({
  tool_use_id: map.required(map.string),
  content: map.required(BashCodeExecutionContent),
}, {
  tag: { key: "type", values: ["bash_code_execution_tool_result"] },
});

export const EditorViewResult = map.object({
  content: map.required(map.string),
  file_type: map.required(EditorFileType),
  start_line: map.required(map.int32),
  num_lines: map.required(map.int32),
  total_lines: map.required(map.int32),
}, {
  tag: {
    key: "type",
    values: ["text_editor_code_execution_view_result"],
  },
});

export const EditorReplaceResult = map.object({
  lines: map.required(map.list(map.string)),
  old_start: map.required(map.int32),
  old_lines: map.required(map.int32),
  new_start: map.required(map.int32),
  new_lines: map.required(map.int32),
}, {
  tag: {
    key: "type",
    values: ["text_editor_code_execution_str_replace_result"],
  },
});

export const EditorError = map.object({
  error_code: map.required(EditorErrorCode),
  error_message: map.required(map.string),
}, {
  tag: {
    key: "type",
    values: ["text_editor_code_execution_tool_result_error"],
  },
});

export const EditorContent = map.union({
  view: EditorViewResult,
  create: EditorCreateResult,
  replace: EditorReplaceResult,
  error: EditorError,
});

export const TextEditorCodeExecutionToolResultBlock = map.object({
  tool_use_id: map.required(map.string),
  content: map.required(EditorContent),
}, {
  tag: {
    key: "type",
    values: ["text_editor_code_execution_tool_result"],
  },
});

export const ToolReferenceBlock = map.object({ tool_name: map.required(map.string) }, { tag: { key: "type", values: ["tool_reference"] } });

export const ToolSearchResult = map.object({ tool_references: map.required(map.list(ToolReferenceBlock)) }, {
  tag: { key: "type", values: ["tool_search_tool_search_result"] },
});

export const ToolSearchError = map.object({
  error_code: map.required(ToolSearchErrorCode),
  error_message: map.required(map.string),
}, {
  tag: { key: "type", values: ["tool_search_tool_result_error"] },
});

export const ToolSearchContent = map.union({ result: ToolSearchResult, error: ToolSearchError });

export const ToolSearchToolResultBlock = map.object({
  tool_use_id: map.required(map.string),
  content: map.required(ToolSearchContent),
}, { tag: { key: "type", values: ["tool_search_tool_result"] } });

export const ContainerUploadBlock = map.object({ file_id: map.required(map.string) }, { tag: { key: "type", values: ["container_upload"] } });

export const AdvisorResult = map.object({
  text: map.required(map.string),
  stop_reason: map.required(map.string),
}, { tag: { key: "type", values: ["advisor_result"] } });

export const AdvisorRedactedResult = map.object({
  encrypted_content: map.required(map.string),
  stop_reason: map.required(map.string),
}, { tag: { key: "type", values: ["advisor_redacted_result"] } });

export const AdvisorContent = map.union({
  result: AdvisorResult,
  redacted_result: AdvisorRedactedResult,
  error: AdvisorError,
});

export const AdvisorToolResultBlock = map.object({
  tool_use_id: map.required(map.string),
  content: map.required(AdvisorContent),
}, { tag: { key: "type", values: ["advisor_tool_result"] } });

export const McpToolUseBlock = map.object({
  id: map.required(map.string),
  name: map.required(map.string),
  server_name: map.required(map.string),
  input: map.required(map.json),
}, { tag: { key: "type", values: ["mcp_tool_use"] } });

export const McpImageBlock = map.object({ source: map.required(Base64ImageSource) }, { tag: { key: "type", values: ["image"] } });

export const McpContentBlock = map.union({ text: TextBlock, image: McpImageBlock });

export const McpContent = map.union({
  text: map.string,
  blocks: map.wrapped("items", map.list(McpContentBlock)),
});

export const McpToolResultBlock = map.object({
  tool_use_id: map.required(map.string),
  content: map.required(McpContent),
  is_error: map.required(map.boolean),
}, { tag: { key: "type", values: ["mcp_tool_result"] } });

export const McpTool = map.object({
  name: map.required(map.string),
  description: map.optional(map.string),
  input_schema: map.required(map.jsonObject),
});

export const McpToolListingBlock = map.object({
  mcp_server_name: map.required(map.string),
  tools: map.required(map.list(McpTool)),
}, { tag: { key: "type", values: ["mcp_tool_listing"] } });

export const ToolAdditionBlock = map.object({ tool: map.required(AddedTool) }, { tag: { key: "type", values: ["tool_addition"] } });

export const ToolRemovalBlock = map.object({ tool: map.required(RemovedTool) }, { tag: { key: "type", values: ["tool_removal"] } });

export const ToolChange = map.union({
  tool_addition: ToolAdditionBlock,
  tool_removal: ToolRemovalBlock,
});

export const CompactionBlock = map.object({
  content: map.required(map.string),
  encrypted_content: map.required(map.string),
  signature: map.optional(map.string),
  tool_changes: map.optional(map.list(ToolChange)),
}, { tag: { key: "type", values: ["compaction"] } });

export const RefusalCategory = map.enumeration({
  cyber: 1,
  bio: 2,
  frontier_llm: 3,
  reasoning_extraction: 4,
  general_harms: 5,
  cryptanalysis: 6,
});

export const FallbackTrigger = map.object({ category: map.required(RefusalCategory) }, { tag: { key: "type", values: ["refusal"] } });

export const FallbackBlock = map.object({
  from: map.required(FallbackModel),
  to: map.required(FallbackModel),
  trigger: map.required(FallbackTrigger),
}, { tag: { key: "type", values: ["fallback"] } });

export const ContentBlock = map.union({
  text: TextBlock,
  thinking: ThinkingBlock,
  redacted_thinking: RedactedThinkingBlock,
  tool_use: ToolUseBlock,
  server_tool_use: ServerToolUseBlock,
  web_search_tool_result: WebSearchToolResultBlock,
  web_fetch_tool_result: WebFetchToolResultBlock,
  code_execution_tool_result: CodeExecutionToolResultBlock,
  bash_code_execution_tool_result: BashCodeExecutionToolResultBlock,
  text_editor_code_execution_tool_result: TextEditorCodeExecutionToolResultBlock,
  tool_search_tool_result: ToolSearchToolResultBlock,
  container_upload: ContainerUploadBlock,
  advisor_tool_result: AdvisorToolResultBlock,
  mcp_tool_use: McpToolUseBlock,
  mcp_tool_result: McpToolResultBlock,
  mcp_tool_listing: McpToolListingBlock,
  compaction: CompactionBlock,
  fallback: FallbackBlock,
});

export const StopReason = map.enumeration({
  end_turn: 1,
  max_tokens: 2,
  stop_sequence: 3,
  tool_use: 4,
  pause_turn: 5,
  refusal: 6,
  model_context_window_exceeded: 7,
  schema_enforcement_failed: 8,
  compaction: 9,
  server_timeout: 10,
});

export const ResumptionAvailableOnOtherModel = map.object({ token: map.required(map.string) }, { tag: { key: "type", values: ["available_on_other_model"] } });

export const ResumptionUnavailable = map.object({}, { tag: { key: "type", values: ["unavailable"] } });

export const RefusalResumption = map.union({
  available_on_other_model: ResumptionAvailableOnOtherModel,
  unavailable: ResumptionUnavailable,
});

export const RefusalStopDetails = map.object({
  category: map.required(RefusalCategory),
  explanation: map.required(map.string),
  recommended_model: map.optional(map.string),
  fallback_credit_token: map.optional(map.string),
  fallback_has_prefill_claim: map.optional(map.boolean),
  resumption: map.optional(RefusalResumption),
}, { tag: { key: "type", values: ["refusal"] } });

export const ResumptionAvailable = map.object({ token: map.required(map.string) }, { tag: { key: "type", values: ["available"] } });

export const Resumption = map.union({
  available: ResumptionAvailable,
  unavailable: ResumptionUnavailable,
});

export const PauseStopDetails = map.object({ resumption: map.required(Resumption) }, { tag: { key: "type", values: ["pause_turn"] } });

export const MaxTokensStopDetails = map.object({ resumption: map.required(Resumption) }, { tag: { key: "type", values: ["max_tokens"] } });

export const ServerTimeoutStopDetails = map.object({ resumption: map.required(Resumption) }, { tag: { key: "type", values: ["server_timeout"] } });

export const EndTurnStopDetails = map.object({}, { tag: { key: "type", values: ["end_turn"] } });

export const ToolUseStopDetails = map.object({}, { tag: { key: "type", values: ["tool_use"] } });

export const StopSequenceStopDetails = map.object({}, { tag: { key: "type", values: ["stop_sequence"] } });

export const CompactionStopDetails = map.object({}, { tag: { key: "type", values: ["compaction"] } });

export const ContextWindowStopDetails = map.object({}, {
  tag: { key: "type", values: ["model_context_window_exceeded"] },
});

export const SchemaEnforcementStopDetails = map.object({}, { tag: { key: "type", values: ["schema_enforcement_failed"] } });

export const StopDetails = map.union({
  refusal: RefusalStopDetails,
  pause_turn: PauseStopDetails,
  max_tokens: MaxTokensStopDetails,
  server_timeout: ServerTimeoutStopDetails,
  end_turn: EndTurnStopDetails,
  tool_use: ToolUseStopDetails,
  stop_sequence: StopSequenceStopDetails,
  compaction: CompactionStopDetails,
  model_context_window_exceeded: ContextWindowStopDetails,
  schema_enforcement_failed: SchemaEnforcementStopDetails,
});

export const CacheCreation = map.object({
  ephemeral_5m_input_tokens: map.required(map.int32),
  ephemeral_1h_input_tokens: map.required(map.int32),
});

export const OutputTokensDetails = map.object({ thinking_tokens: map.required(map.int32) });

export const ServerToolUsage = map.object({
  web_search_requests: map.required(map.int32),
  web_fetch_requests: map.required(map.int32),
});

export const ServiceTier = map.enumeration({ standard: 1, priority: 2, batch: 3 });

export const MessageIterationUsage = map.object({
  model: map.required(map.string),
  input_tokens: map.required(map.int32, "tokens"),
  cache_creation_input_tokens: map.required(map.int32, "tokens"),
  cache_read_input_tokens: map.required(map.int32, "tokens"),
  cache_creation: map.required(CacheCreation, "tokens"),
  output_tokens: map.required(map.int32, "tokens"),
}, { tag: { key: "type", values: ["message"] } });

export const CompactionIterationUsage = map.object({
  input_tokens: map.required(map.int32, "tokens"),
  cache_creation_input_tokens: map.required(map.int32, "tokens"),
  cache_read_input_tokens: map.required(map.int32, "tokens"),
  cache_creation: map.required(CacheCreation, "tokens"),
  output_tokens: map.required(map.int32, "tokens"),
}, { tag: { key: "type", values: ["compaction"] } });

export const AdvisorIterationUsage = map.object({
  model: map.required(map.string),
  input_tokens: map.required(map.int32, "tokens"),
  cache_creation_input_tokens: map.required(map.int32, "tokens"),
  cache_read_input_tokens: map.required(map.int32, "tokens"),
  cache_creation: map.required(CacheCreation, "tokens"),
  output_tokens: map.required(map.int32, "tokens"),
}, { tag: { key: "type", values: ["advisor_message"] } });

export const FallbackIterationUsage = map.object({
  model: map.required(map.string),
  input_tokens: map.required(map.int32, "tokens"),
  cache_creation_input_tokens: map.required(map.int32, "tokens"),
  cache_read_input_tokens: map.required(map.int32, "tokens"),
  cache_creation: map.required(CacheCreation, "tokens"),
  output_tokens: map.required(map.int32, "tokens"),
}, { tag: { key: "type", values: ["fallback_message"] } });

export const IterationUsage = map.union({
  message: MessageIterationUsage,
  compaction: CompactionIterationUsage,
  advisor_message: AdvisorIterationUsage,
  fallback_message: FallbackIterationUsage,
});

export const FallbackCreditRedeemed = map.object({}, { tag: { key: "type", values: ["redeemed"] } });

export const NoCreditReason = map.enumeration({
  body_mismatch: 1,
  continuation_excluded: 2,
  continuation_only: 3,
  expired: 4,
  invalid_target_model: 5,
  not_enabled: 6,
  reprice_unavailable: 7,
  temporarily_unavailable: 8,
  variant_fields_present: 9,
  wrong_organization: 10,
  wrong_platform: 11,
  wrong_workspace: 12,
});

export const FallbackCreditNotApplied = map.object({
  reason: map.required(NoCreditReason),
  remove_to_redeem: map.optional(map.list(map.string)),
}, { tag: { key: "type", values: ["not_applied"] } });

export const FallbackCreditStatus = map.union({
  redeemed: FallbackCreditRedeemed,
  not_applied: FallbackCreditNotApplied,
});

export const FallbackCreditUsage = map.object({ status: map.required(FallbackCreditStatus) });

export const Usage = map.object({
  input_tokens: map.required(map.int32),
  cache_creation_input_tokens: map.required(map.int32),
  cache_read_input_tokens: map.required(map.int32),
  cache_creation: map.required(CacheCreation),
  output_tokens: map.required(map.int32),
  output_tokens_details: map.required(OutputTokensDetails),
  server_tool_use: map.required(ServerToolUsage),
  service_tier: map.required(ServiceTier),
  inference_geo: map.required(map.string),
  speed: map.required(Speed),
  iterations: map.optional(map.list(IterationUsage), "beta"),
  fallback_credit: map.optional(FallbackCreditUsage, "beta"),
});

export const ContainerSkill = map.object({
  type: map.required(SkillType),
  skill_id: map.required(map.string),
  version: map.required(map.string),
});

export const Container = map.object({
  id: map.required(map.string),
  expires_at: map.required(map.string),
  skills: map.required(map.list(ContainerSkill)),
});

export const CacheMissModelChanged = map.object({ cache_missed_input_tokens: map.required(map.int32) }, { tag: { key: "type", values: ["model_changed"] } });

export const CacheMissSystemChanged = map.object({ cache_missed_input_tokens: map.required(map.int32) }, { tag: { key: "type", values: ["system_changed"] } });

export const CacheMissToolsChanged = map.object({ cache_missed_input_tokens: map.required(map.int32) }, { tag: { key: "type", values: ["tools_changed"] } });

export const CacheMissMessagesChanged = map.object({ cache_missed_input_tokens: map.required(map.int32) }, { tag: { key: "type", values: ["messages_changed"] } });

export const CacheMissPreviousMessageNotFound = map.object({}, { tag: { key: "type", values: ["previous_message_not_found"] } });

export const CacheMissUnavailable = map.object({}, { tag: { key: "type", values: ["unavailable"] } });

export const CacheMissReason = map.union({
  model_changed: CacheMissModelChanged,
  system_changed: CacheMissSystemChanged,
  tools_changed: CacheMissToolsChanged,
  messages_changed: CacheMissMessagesChanged,
  previous_message_not_found: CacheMissPreviousMessageNotFound,
  unavailable: CacheMissUnavailable,
});

export const Diagnostics = map.object({ cache_miss_reason: map.required(CacheMissReason) });

export const ClearedToolUses = map.object({
  cleared_tool_uses: map.required(map.int32),
  cleared_input_tokens: map.required(map.int32),
}, { tag: { key: "type", values: ["clear_tool_uses_20250919"] } });

export const ClearedThinking = map.object({
  cleared_thinking_turns: map.required(map.int32),
  cleared_input_tokens: map.required(map.int32),
}, { tag: { key: "type", values: ["clear_thinking_20251015"] } });

export const AppliedEdit = map.union({
  clear_tool_uses_20250919: ClearedToolUses,
  clear_thinking_20251015: ClearedThinking,
});

export const ContextManagementResponse = map.object({ applied_edits: map.required(map.list(AppliedEdit)) });

export const IncompleteTextBlock = map.object({
  text: map.required(map.string),
  citations: map.required(map.list(TextCitation)),
}, { tag: { key: "type", values: ["incomplete_text"] } });

export const IncompleteThinkingBlock = map.object({ thinking: map.required(map.string) }, { tag: { key: "type", values: ["incomplete_thinking"] } });

export const IncompleteToolUseBlock = map.object({
  tool_use_id: map.required(map.string, "call"),
  name: map.required(map.string, "call"),
  partial_json: map.required(map.string, "call"),
  toolset_name: map.required(map.string),
  caller: map.optional(ToolCaller),
}, { tag: { key: "type", values: ["incomplete_tool_use"] } });

export const IncompleteServerToolUseBlock = map.object({
  tool_use_id: map.required(map.string, "call"),
  name: map.required(map.string, "call"),
  partial_json: map.required(map.string, "call"),
  caller: map.optional(ToolCaller),
}, { tag: { key: "type", values: ["incomplete_server_tool_use"] } });

export const IncompleteMcpToolUseBlock = map.object({
  tool_use_id: map.required(map.string, "call"),
  name: map.required(map.string, "call"),
  partial_json: map.required(map.string, "call"),
  server_name: map.required(map.string),
}, { tag: { key: "type", values: ["incomplete_mcp_tool_use"] } });

export const IncompleteContentBlock = map.union({
  text: IncompleteTextBlock,
  thinking: IncompleteThinkingBlock,
  tool_use: IncompleteToolUseBlock,
  server_tool_use: IncompleteServerToolUseBlock,
  mcp_tool_use: IncompleteMcpToolUseBlock,
});

export const BindingMismatch = map.enumeration({
  model_binding_mismatch: 1,
  prefix_binding_mismatch: 2,
  organization_binding_mismatch: 3,
  end_user_binding_mismatch: 4,
});

export const ThinkingDropped = map.object({
  path: map.required(map.string),
  reason: map.required(BindingMismatch),
}, { tag: { key: "type", values: ["thinking_dropped"] } });

export const ThinkingMismatchAllowed = map.object({
  path: map.required(map.string),
  reason: map.required(BindingMismatch),
}, { tag: { key: "type", values: ["thinking_mismatch_allowed"] } });

export const InputTransformation = map.union({
  thinking_dropped: ThinkingDropped,
  thinking_mismatch_allowed: ThinkingMismatchAllowed,
});

export const Message = map.object({
  id: map.required(map.string),
  role: map.required(map.constant("assistant")),
  model: map.required(map.string),
  content: map.required(map.list(ContentBlock)),
  stop_reason: map.required(StopReason),
  stop_sequence: map.required(map.string),
  stop_details: map.required(StopDetails),
  usage: map.required(Usage),
  container: map.required(Container),
  diagnostics: map.required(Diagnostics),
  context_management: map.optional(ContextManagementResponse),
  incomplete_content: map.optional(map.list(IncompleteContentBlock)),
  input_transformations: map.optional(map.list(InputTransformation)),
}, { tag: { key: "type", values: ["message"] } });

export const messageCreateParamsCodec: map.Codec<types.MessageCreateParams> = map.codec(MessageCreateParams, MessageCreateParamsProto, "leftovers");

export const messageCodec: map.Codec<types.Message> = map.codec(Message, MessageProto, "leftovers");
