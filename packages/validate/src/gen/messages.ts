// Generated from proto/ by `npm run generate`. Do not edit.

import type * as types from "@zerolayer/schema/beta";
import * as is from "../shape/index.ts";

export const CacheTtl: is.Shape<types.CacheTtl> = is.oneOf(["5m", "1h"]);

export const CacheControlEphemeral: is.Shape<types.CacheControlEphemeral> = is.object({
  type: is.oneOf(["ephemeral"]),
  ttl: is.optional(CacheTtl),
  scope: is.optional(is.beta(["prompt-caching-scope-2026-01-05"], is.string())),
});

export const CacheControl: is.Shape<types.CacheControl> = is.tagged("type", { ephemeral: CacheControlEphemeral });

export const CitationCharLocationParam: is.Shape<types.CitationCharLocationParam> = is.object({
  type: is.oneOf(["char_location"]),
  cited_text: is.string(),
  document_index: is.integer({ minimum: 0 }),
  document_title: is.nullable(is.string()),
  start_char_index: is.integer({ minimum: 0 }),
  end_char_index: is.integer(),
});

export const CitationPageLocationParam: is.Shape<types.CitationPageLocationParam> = is.object({
  type: is.oneOf(["page_location"]),
  cited_text: is.string(),
  document_index: is.integer({ minimum: 0 }),
  document_title: is.nullable(is.string()),
  start_page_number: is.integer({ minimum: 1 }),
  end_page_number: is.integer(),
});

export const CitationContentBlockLocationParam: is.Shape<types.CitationContentBlockLocationParam> = is.object({
  type: is.oneOf(["content_block_location"]),
  cited_text: is.string(),
  document_index: is.integer({ minimum: 0 }),
  document_title: is.nullable(is.string()),
  start_block_index: is.integer({ minimum: 0 }),
  end_block_index: is.integer(),
});

export const CitationWebSearchResultLocation: is.Shape<types.CitationWebSearchResultLocation> = is.object({
  type: is.oneOf(["web_search_result_location"]),
  cited_text: is.string(),
  url: is.string(),
  title: is.nullable(is.string()),
  encrypted_index: is.string(),
});

export const CitationSearchResultLocation: is.Shape<types.CitationSearchResultLocation> = is.object({
  type: is.oneOf(["search_result_location"]),
  cited_text: is.string(),
  search_result_index: is.integer({ minimum: 0 }),
  source: is.string(),
  title: is.nullable(is.string()),
  start_block_index: is.integer({ minimum: 0 }),
  end_block_index: is.integer(),
});

export const TextCitationParam: is.Shape<types.TextCitationParam> = is.tagged("type", {
  char_location: CitationCharLocationParam,
  page_location: CitationPageLocationParam,
  content_block_location: CitationContentBlockLocationParam,
  web_search_result_location: CitationWebSearchResultLocation,
  search_result_location: CitationSearchResultLocation,
});

export const TextBlockParam: is.Shape<types.TextBlockParam> = is.object({
  type: is.oneOf(["text"]),
  text: is.string(),
  cache_control: is.optional(is.nullable(CacheControl)),
  citations: is.optional(is.nullable(is.list(TextCitationParam))),
});

export const ImageMediaType: is.Shape<types.ImageMediaType> = is.oneOf(["image/jpeg", "image/png", "image/gif", "image/webp"]);

export const Base64ImageSource: is.Shape<types.Base64ImageSource> = is.object({
  type: is.oneOf(["base64"]),
  media_type: ImageMediaType,
  data: is.string(),
});

export const UrlSource: is.Shape<types.UrlSource> = is.object({ type: is.oneOf(["url"]), url: is.string() });

export const FileSource: is.Shape<types.FileSource> = is.object({ type: is.oneOf(["file"]), file_id: is.string() });

export const ImageSource: is.Shape<types.ImageSource> = is.tagged("type", { base64: Base64ImageSource, url: UrlSource, file: FileSource });

export const OversizedImage: is.Shape<types.OversizedImage> = is.oneOf(["downsize", "error"]);

export const ImageTransformations: is.Shape<types.ImageTransformations> = is.object({ oversized_image: is.optional(OversizedImage) });

export const ImageBlockParam: is.Shape<types.ImageBlockParam> = is.object({
  type: is.oneOf(["image"]),
  source: ImageSource,
  cache_control: is.optional(is.nullable(CacheControl)),
  transformations: is.optional(is.nullable(ImageTransformations)),
});

export const Base64PdfSource: is.Shape<types.Base64PdfSource> = is.object({
  type: is.oneOf(["base64"]),
  media_type: is.oneOf(["application/pdf"]),
  data: is.string(),
});

export const PlainTextSource: is.Shape<types.PlainTextSource> = is.object({
  type: is.oneOf(["text"]),
  media_type: is.oneOf(["text/plain"]),
  data: is.string(),
});

export const ContentBlockSourceBlock: is.Shape<types.ContentBlockSourceBlock> = is.tagged("type", { text: TextBlockParam, image: ImageBlockParam });

export const ContentBlockSourceContent: is.Shape<types.ContentBlockSourceContent> = is.byKind({ string: is.string(), array: is.list(ContentBlockSourceBlock) });

export const ContentBlockSource: is.Shape<types.ContentBlockSource> = is.object({
  type: is.oneOf(["content"]),
  content: ContentBlockSourceContent,
});

export const DocumentSource: is.Shape<types.DocumentSource> = is.tagged("type", {
  base64: Base64PdfSource,
  text: PlainTextSource,
  content: ContentBlockSource,
  url: UrlSource,
  file: FileSource,
});

export const CitationsConfigParam: is.Shape<types.CitationsConfigParam> = is.object({ enabled: is.optional(is.boolean) });

export const DocumentBlockParam: is.Shape<types.DocumentBlockParam> = is.object({
  type: is.oneOf(["document"]),
  source: DocumentSource,
  title: is.optional(is.nullable(is.string({ minLength: 1, maxLength: 500 }))),
  context: is.optional(is.nullable(is.string({ minLength: 1 }))),
  citations: is.optional(is.nullable(CitationsConfigParam)),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const SearchResultBlockParam: is.Shape<types.SearchResultBlockParam> = is.object({
  type: is.oneOf(["search_result"]),
  source: is.string(),
  title: is.string(),
  content: is.list(TextBlockParam),
  citations: is.optional(CitationsConfigParam),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ThinkingBlockParam: is.Shape<types.ThinkingBlockParam> = is.object({
  type: is.oneOf(["thinking"]),
  thinking: is.string(),
  signature: is.string(),
});

export const RedactedThinkingBlockParam: is.Shape<types.RedactedThinkingBlockParam> = is.object({ type: is.oneOf(["redacted_thinking"]), data: is.string() });

export const DirectCaller: is.Shape<types.DirectCaller> = is.object({ type: is.oneOf(["direct"]) });

export const CodeExecutionCaller20250825: is.Shape<types.CodeExecutionCaller20250825> = is.object({
  type: is.oneOf(["code_execution_20250825"]),
  tool_id: is.string({ pattern: "^srvtoolu_[a-zA-Z0-9_]+$" }),
});

export const CodeExecutionCaller20260120: is.Shape<types.CodeExecutionCaller20260120> = is.object({
  type: is.oneOf(["code_execution_20260120"]),
  tool_id: is.string({ pattern: "^srvtoolu_[a-zA-Z0-9_]+$" }),
});

export const ToolCaller: is.Shape<types.ToolCaller> = is.tagged("type", {
  direct: DirectCaller,
  code_execution_20250825: CodeExecutionCaller20250825,
  code_execution_20260120: CodeExecutionCaller20260120,
});

export const ToolUseBlockParam: is.Shape<types.ToolUseBlockParam> = is.object({
  type: is.oneOf(["tool_use"]),
  id: is.string({ pattern: "^[a-zA-Z0-9_-]+$" }),
  name: is.string({ minLength: 1, maxLength: 200 }),
  input: is.anyObject,
  caller: is.optional(ToolCaller),
  toolset_name: is.optional(is.nullable(is.string({ pattern: "^[a-zA-Z0-9_-]{1,64}$" }))),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ToolReferenceBlockParam: is.Shape<types.ToolReferenceBlockParam> = is.object({
  type: is.oneOf(["tool_reference"]),
  tool_name: is.string({ pattern: "^[a-zA-Z0-9_-]{1,256}$" }),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const BrowserTab: is.Shape<types.BrowserTab> = is.object({
  tab_id: is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]+$" }),
  title: is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]*$" }),
  url: is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]*$" }),
  active: is.optional(is.boolean),
});

export const BrowserTabOpened: is.Shape<types.BrowserTabOpened> = is.object({
  type: is.oneOf(["tab_opened"]),
  tab_id: is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]+$" }),
});

export const BrowserDownloadStarted: is.Shape<types.BrowserDownloadStarted> = is.object({
  type: is.oneOf(["download_started"]),
  download_id: is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]+$" }),
  url: is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]*$" }),
});

export const BrowserDownloadCompleted: is.Shape<types.BrowserDownloadCompleted> = is.object({
  type: is.oneOf(["download_completed"]),
  download_id: is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]+$" }),
  url: is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]*$" }),
  path: is.optional(is.nullable(is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]*$" }))),
  size_bytes: is.optional(is.nullable(is.integer({ minimum: 0 }))),
});

export const BrowserDownloadFailed: is.Shape<types.BrowserDownloadFailed> = is.object({
  type: is.oneOf(["download_failed"]),
  download_id: is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]+$" }),
  url: is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]*$" }),
  error: is.optional(is.nullable(is.string({ maxLength: 4096, pattern: "^[^\\x00-\\x1f\\x7f-\\x9f]*$" }))),
});

export const BrowserStateChange: is.Shape<types.BrowserStateChange> = is.tagged("type", {
  tab_opened: BrowserTabOpened,
  download_started: BrowserDownloadStarted,
  download_completed: BrowserDownloadCompleted,
  download_failed: BrowserDownloadFailed,
});

export const BrowserStateBlockParam: is.Shape<types.BrowserStateBlockParam> = is.object({
  type: is.oneOf(["browser_state"]),
  tabs: is.list(BrowserTab, { maxItems: 100 }),
  state_changes: is.optional(is.nullable(is.list(BrowserStateChange, { minItems: 1, maxItems: 200 }))),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ToolResultContentBlock: is.Shape<types.ToolResultContentBlock> = is.tagged("type", {
  text: TextBlockParam,
  image: ImageBlockParam,
  search_result: SearchResultBlockParam,
  document: DocumentBlockParam,
  tool_reference: ToolReferenceBlockParam,
  browser_state: BrowserStateBlockParam,
});

export const ToolResultContent: is.Shape<types.ToolResultContent> = is.byKind({ string: is.string(), array: is.list(ToolResultContentBlock) });

export const ToolResultStatus: is.Shape<types.ToolResultStatus> = is.oneOf(["running", "completed", "failed"]);

export const ToolResultBlockParam: is.Shape<types.ToolResultBlockParam> = is.object({
  type: is.oneOf(["tool_result"]),
  tool_use_id: is.string({ pattern: "^[a-zA-Z0-9_-]+$" }),
  content: is.optional(ToolResultContent),
  is_error: is.optional(is.boolean),
  status: is.optional(ToolResultStatus),
  toolset_name: is.optional(is.nullable(is.string({ pattern: "^[a-zA-Z0-9_-]{1,64}$" }))),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ServerToolName: is.Shape<types.ServerToolName> = is.oneOf([
  "web_search",
  "web_fetch",
  "code_execution",
  "bash_code_execution",
  "text_editor_code_execution",
  "tool_search_tool_regex",
  "tool_search_tool_bm25",
  "advisor",
], { advisor: ["advisor-tool-2026-03-01"] });

export const ServerToolUseBlockParam: is.Shape<types.ServerToolUseBlockParam> = is.object({
  type: is.oneOf(["server_tool_use"]),
  id: is.string({ pattern: "^srvtoolu_[a-zA-Z0-9_]+$" }),
  name: ServerToolName,
  input: is.anyObject,
  caller: is.optional(ToolCaller),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const WebSearchResultBlockParam: is.Shape<types.WebSearchResultBlockParam> = is.object({
  type: is.oneOf(["web_search_result"]),
  url: is.string(),
  title: is.string(),
  encrypted_content: is.string(),
  page_age: is.optional(is.nullable(is.string())),
});

export const WebSearchErrorCode: is.Shape<types.WebSearchErrorCode> = is.oneOf([
  "invalid_tool_input",
  "unavailable",
  "max_uses_exceeded",
  "too_many_requests",
  "query_too_long",
  "request_too_large",
]);

export const WebSearchError: is.Shape<types.WebSearchError> = is.object({
  type: is.oneOf(["web_search_tool_result_error"]),
  error_code: WebSearchErrorCode,
});

export const WebSearchContentParam: is.Shape<types.WebSearchContentParam> = is.byKind({
  object: is.tagged("type", { web_search_tool_result_error: WebSearchError }),
  array: is.list(WebSearchResultBlockParam),
});

export const WebSearchToolResultBlockParam: is.Shape<types.WebSearchToolResultBlockParam> = is.object({
  type: is.oneOf(["web_search_tool_result"]),
  tool_use_id: is.string({ pattern: "^srvtoolu_[a-zA-Z0-9_]+$" }),
  cache_control: is.optional(is.nullable(CacheControl)),
  content: WebSearchContentParam,
  caller: is.optional(ToolCaller),
});

export const WebFetchResultParam: is.Shape<types.WebFetchResultParam> = is.object({
  type: is.oneOf(["web_fetch_result"]),
  url: is.string(),
  content: DocumentBlockParam,
  retrieved_at: is.optional(is.nullable(is.string())),
});

export const WebFetchErrorCode: is.Shape<types.WebFetchErrorCode> = is.oneOf([
  "invalid_tool_input",
  "url_too_long",
  "url_not_allowed",
  "url_not_in_prior_context",
  "url_not_accessible",
  "unsupported_content_type",
  "too_many_requests",
  "max_uses_exceeded",
  "unavailable",
  "content_too_large",
]);

export const WebFetchError: is.Shape<types.WebFetchError> = is.object({
  type: is.oneOf(["web_fetch_tool_result_error"]),
  error_code: WebFetchErrorCode,
});

export const WebFetchContentParam: is.Shape<types.WebFetchContentParam> = is.tagged("type", {
  web_fetch_result: WebFetchResultParam,
  web_fetch_tool_result_error: WebFetchError,
});

export const WebFetchToolResultBlockParam: is.Shape<types.WebFetchToolResultBlockParam> = is.object({
  type: is.oneOf(["web_fetch_tool_result"]),
  tool_use_id: is.string({ pattern: "^srvtoolu_[a-zA-Z0-9_]+$" }),
  cache_control: is.optional(is.nullable(CacheControl)),
  content: WebFetchContentParam,
  caller: is.optional(ToolCaller),
});

export const CodeExecutionOutput: is.Shape<types.CodeExecutionOutput> = is.object({
  type: is.oneOf(["code_execution_output"]),
  file_id: is.string(),
});

export const CodeExecutionResult: is.Shape<types.CodeExecutionResult> = is.object({
  type: is.oneOf(["code_execution_result"]),
  stdout: is.string(),
  stderr: is.string(),
  return_code: is.integer(),
  content: is.list(CodeExecutionOutput),
});

export const EncryptedCodeExecutionResult: is.Shape<types.EncryptedCodeExecutionResult> = is.object({
  type: is.oneOf(["encrypted_code_execution_result"]),
  encrypted_stdout: is.string(),
  stderr: is.string(),
  return_code: is.integer(),
  content: is.list(CodeExecutionOutput),
});

export const CodeExecutionErrorCode: is.Shape<types.CodeExecutionErrorCode> = is.oneOf([
  "invalid_tool_input",
  "unavailable",
  "too_many_requests",
  "execution_time_exceeded",
]);

export const CodeExecutionError: is.Shape<types.CodeExecutionError> = is.object({
  type: is.oneOf(["code_execution_tool_result_error"]),
  error_code: CodeExecutionErrorCode,
});

export const CodeExecutionContent: is.Shape<types.CodeExecutionContent> = is.tagged("type", {
  code_execution_result: CodeExecutionResult,
  encrypted_code_execution_result: EncryptedCodeExecutionResult,
  code_execution_tool_result_error: CodeExecutionError,
});

export const CodeExecutionToolResultBlockParam: is.Shape<types.CodeExecutionToolResultBlockParam> = is.object({
  type: is.oneOf(["code_execution_tool_result"]),
  tool_use_id: is.string({ pattern: "^srvtoolu_[a-zA-Z0-9_]+$" }),
  cache_control: is.optional(is.nullable(CacheControl)),
  content: CodeExecutionContent,
});

export const BashCodeExecutionOutput: is.Shape<types.BashCodeExecutionOutput> = is.object({
  type: is.oneOf(["bash_code_execution_output"]),
  file_id: is.string(),
});

export const BashCodeExecutionResult: is.Shape<types.BashCodeExecutionResult> = is.object({
  type: is.oneOf(["bash_code_execution_result"]),
  stdout: is.string(),
  stderr: is.string(),
  return_code: is.integer(),
  content: is.list(BashCodeExecutionOutput),
});

export const BashErrorCode: is.Shape<types.BashErrorCode> = is.oneOf([
  "invalid_tool_input",
  "unavailable",
  "too_many_requests",
  "execution_time_exceeded",
  "output_file_too_large",
]);

export const BashCodeExecutionError: is.Shape<types.BashCodeExecutionError> = is.object({
  type: is.oneOf(["bash_code_execution_tool_result_error"]),
  error_code: BashErrorCode,
});

export const BashCodeExecutionContent: is.Shape<types.BashCodeExecutionContent> = is.tagged("type", {
  bash_code_execution_result: BashCodeExecutionResult,
  bash_code_execution_tool_result_error: BashCodeExecutionError,
});

export const BashCodeExecutionToolResultBlockParam: is.Shape<types.BashCodeExecutionToolResultBlockParam> = is.object({
  type: is.oneOf(["bash_code_execution_tool_result"]),
  tool_use_id: is.string({ pattern: "^srvtoolu_[a-zA-Z0-9_]+$" }),
  cache_control: is.optional(is.nullable(CacheControl)),
  content: BashCodeExecutionContent,
});

export const EditorFileType: is.Shape<types.EditorFileType> = is.oneOf(["text", "image", "pdf"]);

export const EditorViewResultParam: is.Shape<types.EditorViewResultParam> = is.object({
  type: is.oneOf(["text_editor_code_execution_view_result"]),
  content: is.string(),
  file_type: EditorFileType,
  start_line: is.optional(is.nullable(is.integer())),
  num_lines: is.optional(is.nullable(is.integer())),
  total_lines: is.optional(is.nullable(is.integer())),
});

export const EditorCreateResult: is.Shape<types.EditorCreateResult> = is.object({
  type: is.oneOf(["text_editor_code_execution_create_result"]),
  is_file_update: is.boolean,
});

export const EditorReplaceResultParam: is.Shape<types.EditorReplaceResultParam> = is.object({
  type: is.oneOf(["text_editor_code_execution_str_replace_result"]),
  lines: is.optional(is.nullable(is.list(is.string()))),
  old_start: is.optional(is.nullable(is.integer())),
  old_lines: is.optional(is.nullable(is.integer())),
  new_start: is.optional(is.nullable(is.integer())),
  new_lines: is.optional(is.nullable(is.integer())),
});

export const EditorErrorCode: is.Shape<types.EditorErrorCode> = is.oneOf([
  "invalid_tool_input",
  "unavailable",
  "too_many_requests",
  "execution_time_exceeded",
  "file_not_found",
]);

export const EditorErrorParam: is.Shape<types.EditorErrorParam> = is.object({
  type: is.oneOf(["text_editor_code_execution_tool_result_error"]),
  error_code: EditorErrorCode,
  error_message: is.optional(is.nullable(is.string())),
});

export const EditorContentParam: is.Shape<types.EditorContentParam> = is.tagged("type", {
  text_editor_code_execution_view_result: EditorViewResultParam,
  text_editor_code_execution_create_result: EditorCreateResult,
  text_editor_code_execution_str_replace_result: EditorReplaceResultParam,
  text_editor_code_execution_tool_result_error: EditorErrorParam,
});

export const TextEditorCodeExecutionToolResultBlockParam: is.Shape<types.TextEditorCodeExecutionToolResultBlockParam> = is.object({
  type: is.oneOf(["text_editor_code_execution_tool_result"]),
  tool_use_id: is.string({ pattern: "^srvtoolu_[a-zA-Z0-9_]+$" }),
  cache_control: is.optional(is.nullable(CacheControl)),
  content: EditorContentParam,
});

export const ToolSearchResultParam: is.Shape<types.ToolSearchResultParam> = is.object({
  type: is.oneOf(["tool_search_tool_search_result"]),
  tool_references: is.list(ToolReferenceBlockParam),
});

export const ToolSearchErrorCode: is.Shape<types.ToolSearchErrorCode> = is.oneOf([
  "invalid_tool_input",
  "unavailable",
  "too_many_requests",
  "execution_time_exceeded",
]);

export const ToolSearchErrorParam: is.Shape<types.ToolSearchErrorParam> = is.object({
  type: is.oneOf(["tool_search_tool_result_error"]),
  error_code: ToolSearchErrorCode,
  error_message: is.optional(is.nullable(is.string())),
});

export const ToolSearchContentParam: is.Shape<types.ToolSearchContentParam> = is.tagged("type", {
  tool_search_tool_search_result: ToolSearchResultParam,
  tool_search_tool_result_error: ToolSearchErrorParam,
});

export const ToolSearchToolResultBlockParam: is.Shape<types.ToolSearchToolResultBlockParam> = is.object({
  type: is.oneOf(["tool_search_tool_result"]),
  tool_use_id: is.string({ pattern: "^srvtoolu_[a-zA-Z0-9_]+$" }),
  cache_control: is.optional(is.nullable(CacheControl)),
  content: ToolSearchContentParam,
});

export const ContainerUploadBlockParam: is.Shape<types.ContainerUploadBlockParam> = is.object({
  type: is.oneOf(["container_upload"]),
  file_id: is.string(),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const AdvisorResultParam: is.Shape<types.AdvisorResultParam> = is.object({
  type: is.oneOf(["advisor_result"]),
  text: is.string(),
  stop_reason: is.optional(is.nullable(is.string())),
});

export const AdvisorRedactedResultParam: is.Shape<types.AdvisorRedactedResultParam> = is.object({
  type: is.oneOf(["advisor_redacted_result"]),
  encrypted_content: is.string(),
  stop_reason: is.optional(is.nullable(is.string())),
});

export const AdvisorErrorCode: is.Shape<types.AdvisorErrorCode> = is.oneOf([
  "max_uses_exceeded",
  "prompt_too_long",
  "too_many_requests",
  "overloaded",
  "unavailable",
  "execution_time_exceeded",
  "model_not_found",
]);

export const AdvisorError: is.Shape<types.AdvisorError> = is.object({
  type: is.oneOf(["advisor_tool_result_error"]),
  error_code: AdvisorErrorCode,
});

export const AdvisorContentParam: is.Shape<types.AdvisorContentParam> = is.tagged("type", {
  advisor_result: AdvisorResultParam,
  advisor_redacted_result: AdvisorRedactedResultParam,
  advisor_tool_result_error: AdvisorError,
});

export const AdvisorToolResultBlockParam: is.Shape<types.AdvisorToolResultBlockParam> = is.object({
  type: is.oneOf(["advisor_tool_result"]),
  tool_use_id: is.string({ pattern: "^srvtoolu_[a-zA-Z0-9_]+$" }),
  cache_control: is.optional(is.nullable(CacheControl)),
  content: AdvisorContentParam,
});

export const McpToolUseBlockParam: is.Shape<types.McpToolUseBlockParam> = is.object({
  type: is.oneOf(["mcp_tool_use"]),
  id: is.string({ pattern: "^[a-zA-Z0-9_-]+$" }),
  name: is.string(),
  server_name: is.string(),
  input: is.anyObject,
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const McpImageBlockParam: is.Shape<types.McpImageBlockParam> = is.object({
  type: is.oneOf(["image"]),
  source: Base64ImageSource,
  transformations: is.optional(is.nullable(ImageTransformations)),
});

export const McpContentBlockParam: is.Shape<types.McpContentBlockParam> = is.tagged("type", {
  text: TextBlockParam,
  image: is.beta(["mcp-client-2026-11-21"], McpImageBlockParam),
});

export const McpContentParam: is.Shape<types.McpContentParam> = is.byKind({ string: is.string(), array: is.list(McpContentBlockParam) });

export const McpToolResultBlockParam: is.Shape<types.McpToolResultBlockParam> = is.object({
  type: is.oneOf(["mcp_tool_result"]),
  tool_use_id: is.string({ pattern: "^[a-zA-Z0-9_-]+$" }),
  content: is.optional(McpContentParam),
  is_error: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const McpToolParam: is.Shape<types.McpToolParam> = is.object({
  name: is.string(),
  description: is.optional(is.nullable(is.string())),
  input_schema: is.anyObject,
});

export const McpToolListingBlockParam: is.Shape<types.McpToolListingBlockParam> = is.object({
  type: is.oneOf(["mcp_tool_listing"]),
  mcp_server_name: is.string({ minLength: 1, maxLength: 255 }),
  tools: is.list(McpToolParam),
});

export const ToolNameReference: is.Shape<types.ToolNameReference> = is.object({
  type: is.oneOf(["tool_reference"]),
  name: is.string({ pattern: "^[a-zA-Z0-9_-]{1,128}$" }),
});

export const McpToolReference: is.Shape<types.McpToolReference> = is.object({
  type: is.oneOf(["mcp_tool_reference"]),
  server_name: is.string(),
  name: is.string(),
});

export const McpToolsetReference: is.Shape<types.McpToolsetReference> = is.object({
  type: is.oneOf(["mcp_toolset_reference"]),
  server_name: is.string(),
});

export const InputSchema: is.Shape<types.InputSchema> = is.openObject({
  type: is.oneOf(["object"]),
  properties: is.optional(is.nullable(is.anyObject)),
  required: is.optional(is.nullable(is.list(is.string()))),
});

export const AllowedCaller: is.Shape<types.AllowedCaller> = is.oneOf([
  "direct",
  "code_execution_20250825",
  "code_execution_20260120",
  "code_execution_20260521",
]);

export const Tool: is.Shape<types.Tool> = is.object({
  type: is.optional(is.nullable(is.oneOf(["custom"]))),
  name: is.string({ pattern: "^[a-zA-Z0-9_-]{1,128}$" }),
  description: is.optional(is.string()),
  input_schema: InputSchema,
  eager_input_streaming: is.optional(is.nullable(is.boolean)),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
});

export const ToolBash20250124: is.Shape<types.ToolBash20250124> = is.object({
  type: is.oneOf(["bash_20250124"]),
  name: is.oneOf(["bash"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
});

export const ToolTextEditor20250124: is.Shape<types.ToolTextEditor20250124> = is.object({
  type: is.oneOf(["text_editor_20250124"]),
  name: is.oneOf(["str_replace_editor"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
});

export const ToolTextEditor20250429: is.Shape<types.ToolTextEditor20250429> = is.object({
  type: is.oneOf(["text_editor_20250429"]),
  name: is.oneOf(["str_replace_based_edit_tool"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
});

export const ToolTextEditor20250728: is.Shape<types.ToolTextEditor20250728> = is.object({
  type: is.oneOf(["text_editor_20250728"]),
  name: is.oneOf(["str_replace_based_edit_tool"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
  max_characters: is.optional(is.nullable(is.integer({ minimum: 1 }))),
});

export const MemoryTool20250818: is.Shape<types.MemoryTool20250818> = is.object({
  type: is.oneOf(["memory_20250818"]),
  name: is.oneOf(["memory"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
});

export const ToolsetActionConfig: is.Shape<types.ToolsetActionConfig> = is.object({
  enabled: is.optional(is.nullable(is.boolean)),
  defer_loading: is.optional(is.nullable(is.boolean)),
});

export const BrowserToolsetConfigs: is.Shape<types.BrowserToolsetConfigs> = is.object({
  double_click: is.optional(is.nullable(ToolsetActionConfig)),
  hold_key: is.optional(is.nullable(ToolsetActionConfig)),
  key: is.optional(is.nullable(ToolsetActionConfig)),
  left_click: is.optional(is.nullable(ToolsetActionConfig)),
  left_click_drag: is.optional(is.nullable(ToolsetActionConfig)),
  left_mouse_down: is.optional(is.nullable(ToolsetActionConfig)),
  left_mouse_up: is.optional(is.nullable(ToolsetActionConfig)),
  middle_click: is.optional(is.nullable(ToolsetActionConfig)),
  mouse_move: is.optional(is.nullable(ToolsetActionConfig)),
  right_click: is.optional(is.nullable(ToolsetActionConfig)),
  screenshot: is.optional(is.nullable(ToolsetActionConfig)),
  scroll: is.optional(is.nullable(ToolsetActionConfig)),
  triple_click: is.optional(is.nullable(ToolsetActionConfig)),
  type: is.optional(is.nullable(ToolsetActionConfig)),
  wait: is.optional(is.nullable(ToolsetActionConfig)),
  zoom: is.optional(is.nullable(ToolsetActionConfig)),
  close_tab: is.optional(is.nullable(ToolsetActionConfig)),
  file_upload: is.optional(is.nullable(ToolsetActionConfig)),
  find: is.optional(is.nullable(ToolsetActionConfig)),
  form_input: is.optional(is.nullable(ToolsetActionConfig)),
  get_page_text: is.optional(is.nullable(ToolsetActionConfig)),
  hover: is.optional(is.nullable(ToolsetActionConfig)),
  javascript_exec: is.optional(is.nullable(ToolsetActionConfig)),
  list_tabs: is.optional(is.nullable(ToolsetActionConfig)),
  navigate: is.optional(is.nullable(ToolsetActionConfig)),
  new_tab: is.optional(is.nullable(ToolsetActionConfig)),
  read_console: is.optional(is.nullable(ToolsetActionConfig)),
  read_network: is.optional(is.nullable(ToolsetActionConfig)),
  read_page: is.optional(is.nullable(ToolsetActionConfig)),
  scroll_to: is.optional(is.nullable(ToolsetActionConfig)),
  switch_tab: is.optional(is.nullable(ToolsetActionConfig)),
});

export const BrowserToolset20260801: is.Shape<types.BrowserToolset20260801> = is.object({
  type: is.oneOf(["browser_toolset_20260801"]),
  configs: is.optional(is.nullable(BrowserToolsetConfigs)),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ComputerToolsetConfigs: is.Shape<types.ComputerToolsetConfigs> = is.object({
  double_click: is.optional(is.nullable(ToolsetActionConfig)),
  hold_key: is.optional(is.nullable(ToolsetActionConfig)),
  key: is.optional(is.nullable(ToolsetActionConfig)),
  left_click: is.optional(is.nullable(ToolsetActionConfig)),
  left_click_drag: is.optional(is.nullable(ToolsetActionConfig)),
  left_mouse_down: is.optional(is.nullable(ToolsetActionConfig)),
  left_mouse_up: is.optional(is.nullable(ToolsetActionConfig)),
  middle_click: is.optional(is.nullable(ToolsetActionConfig)),
  mouse_move: is.optional(is.nullable(ToolsetActionConfig)),
  right_click: is.optional(is.nullable(ToolsetActionConfig)),
  screenshot: is.optional(is.nullable(ToolsetActionConfig)),
  scroll: is.optional(is.nullable(ToolsetActionConfig)),
  triple_click: is.optional(is.nullable(ToolsetActionConfig)),
  type: is.optional(is.nullable(ToolsetActionConfig)),
  wait: is.optional(is.nullable(ToolsetActionConfig)),
  zoom: is.optional(is.nullable(ToolsetActionConfig)),
  cursor_position: is.optional(is.nullable(ToolsetActionConfig)),
});

export const ComputerToolset20260801: is.Shape<types.ComputerToolset20260801> = is.object({
  type: is.oneOf(["computer_toolset_20260801"]),
  configs: is.optional(is.nullable(ComputerToolsetConfigs)),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const WaitTool20261101: is.Shape<types.WaitTool20261101> = is.object({
  type: is.oneOf(["wait_20261101"]),
  name: is.oneOf(["wait"]),
  max_wait_seconds: is.optional(is.number()),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const UserLocation: is.Shape<types.UserLocation> = is.object({
  type: is.oneOf(["approximate"]),
  city: is.optional(is.nullable(is.string({ minLength: 1, maxLength: 255 }))),
  region: is.optional(is.nullable(is.string({ minLength: 1, maxLength: 255 }))),
  country: is.optional(is.nullable(is.string({ minLength: 2, maxLength: 2 }))),
  timezone: is.optional(is.nullable(is.string({ minLength: 1, maxLength: 255 }))),
});

export const WebSearchTool20250305: is.Shape<types.WebSearchTool20250305> = is.object({
  type: is.oneOf(["web_search_20250305"]),
  name: is.oneOf(["web_search"]),
  user_location: is.optional(is.nullable(UserLocation)),
  allowed_domains: is.optional(is.nullable(is.list(is.string()))),
  blocked_domains: is.optional(is.nullable(is.list(is.string()))),
  max_uses: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const WebSearchTool20260209: is.Shape<types.WebSearchTool20260209> = is.object({
  type: is.oneOf(["web_search_20260209"]),
  name: is.oneOf(["web_search"]),
  user_location: is.optional(is.nullable(UserLocation)),
  allowed_domains: is.optional(is.nullable(is.list(is.string()))),
  blocked_domains: is.optional(is.nullable(is.list(is.string()))),
  max_uses: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ResponseInclusion: is.Shape<types.ResponseInclusion> = is.oneOf(["full", "excluded"]);

export const WebSearchTool20260318: is.Shape<types.WebSearchTool20260318> = is.object({
  type: is.oneOf(["web_search_20260318"]),
  name: is.oneOf(["web_search"]),
  user_location: is.optional(is.nullable(UserLocation)),
  allowed_domains: is.optional(is.nullable(is.list(is.string()))),
  blocked_domains: is.optional(is.nullable(is.list(is.string()))),
  max_uses: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  response_inclusion: is.optional(ResponseInclusion),
});

export const UrlSourceAll: is.Shape<types.UrlSourceAll> = is.object({ type: is.oneOf(["all"]) });

export const UrlSourceNone: is.Shape<types.UrlSourceNone> = is.object({ type: is.oneOf(["none"]) });

export const UserUrlSource: is.Shape<types.UserUrlSource> = is.tagged("type", { all: UrlSourceAll, none: UrlSourceNone });

export const UrlSourceOnly: is.Shape<types.UrlSourceOnly> = is.object({ type: is.oneOf(["only"]), tools: is.list(ToolNameReference) });

export const UrlSourceExcept: is.Shape<types.UrlSourceExcept> = is.object({
  type: is.oneOf(["except"]),
  tools: is.list(ToolNameReference),
});

export const ToolUrlSource: is.Shape<types.ToolUrlSource> = is.tagged("type", {
  all: UrlSourceAll,
  none: UrlSourceNone,
  only: UrlSourceOnly,
  except: UrlSourceExcept,
});

export const WebFetchUrlSources: is.Shape<types.WebFetchUrlSources> = is.object({
  user_input: is.optional(UserUrlSource),
  client_tool_results: is.optional(ToolUrlSource),
  server_tool_results: is.optional(ToolUrlSource),
});

export const WebFetchTool20250910: is.Shape<types.WebFetchTool20250910> = is.object({
  type: is.oneOf(["web_fetch_20250910"]),
  name: is.oneOf(["web_fetch"]),
  citations: is.optional(is.nullable(CitationsConfigParam)),
  max_content_tokens: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  url_sources: is.optional(is.nullable(WebFetchUrlSources)),
  allowed_domains: is.optional(is.nullable(is.list(is.string()))),
  blocked_domains: is.optional(is.nullable(is.list(is.string()))),
  max_uses: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const WebFetchTool20260209: is.Shape<types.WebFetchTool20260209> = is.object({
  type: is.oneOf(["web_fetch_20260209"]),
  name: is.oneOf(["web_fetch"]),
  citations: is.optional(is.nullable(CitationsConfigParam)),
  max_content_tokens: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  url_sources: is.optional(is.nullable(WebFetchUrlSources)),
  allowed_domains: is.optional(is.nullable(is.list(is.string()))),
  blocked_domains: is.optional(is.nullable(is.list(is.string()))),
  max_uses: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const WebFetchTool20260309: is.Shape<types.WebFetchTool20260309> = is.object({
  type: is.oneOf(["web_fetch_20260309"]),
  name: is.oneOf(["web_fetch"]),
  citations: is.optional(is.nullable(CitationsConfigParam)),
  max_content_tokens: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  url_sources: is.optional(is.nullable(WebFetchUrlSources)),
  allowed_domains: is.optional(is.nullable(is.list(is.string()))),
  blocked_domains: is.optional(is.nullable(is.list(is.string()))),
  max_uses: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  use_cache: is.optional(is.boolean),
});

export const WebFetchTool20260318: is.Shape<types.WebFetchTool20260318> = is.object({
  type: is.oneOf(["web_fetch_20260318"]),
  name: is.oneOf(["web_fetch"]),
  citations: is.optional(is.nullable(CitationsConfigParam)),
  max_content_tokens: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  url_sources: is.optional(is.nullable(WebFetchUrlSources)),
  allowed_domains: is.optional(is.nullable(is.list(is.string()))),
  blocked_domains: is.optional(is.nullable(is.list(is.string()))),
  max_uses: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  use_cache: is.optional(is.boolean),
  response_inclusion: is.optional(ResponseInclusion),
});

export const CodeExecutionTool20250522: is.Shape<types.CodeExecutionTool20250522> = is.object({
  type: is.oneOf(["code_execution_20250522"]),
  name: is.oneOf(["code_execution"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const CodeExecutionTool20250825: is.Shape<types.CodeExecutionTool20250825> = is.object({
  type: is.oneOf(["code_execution_20250825"]),
  name: is.oneOf(["code_execution"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const CodeExecutionTool20260120: is.Shape<types.CodeExecutionTool20260120> = is.object({
  type: is.oneOf(["code_execution_20260120"]),
  name: is.oneOf(["code_execution"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const CodeExecutionTool20260521: is.Shape<types.CodeExecutionTool20260521> = is.object({
  type: is.oneOf(["code_execution_20260521"]),
  name: is.oneOf(["code_execution"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ToolSearchToolBm25: is.Shape<types.ToolSearchToolBm25> = is.object({
  type: is.oneOf(["tool_search_tool_bm25_20251119", "tool_search_tool_bm25"]),
  name: is.oneOf(["tool_search_tool_bm25"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ToolSearchToolRegex: is.Shape<types.ToolSearchToolRegex> = is.object({
  type: is.oneOf(["tool_search_tool_regex_20251119", "tool_search_tool_regex"]),
  name: is.oneOf(["tool_search_tool_regex"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ToolBash20241022: is.Shape<types.ToolBash20241022> = is.object({
  type: is.oneOf(["bash_20241022"]),
  name: is.oneOf(["bash"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
});

export const ToolTextEditor20241022: is.Shape<types.ToolTextEditor20241022> = is.object({
  type: is.oneOf(["text_editor_20241022"]),
  name: is.oneOf(["str_replace_editor"]),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
});

export const ToolComputerUse20241022: is.Shape<types.ToolComputerUse20241022> = is.object({
  type: is.oneOf(["computer_20241022"]),
  name: is.oneOf(["computer"]),
  display_width_px: is.integer({ minimum: 1 }),
  display_height_px: is.integer({ minimum: 1 }),
  display_number: is.optional(is.nullable(is.integer({ minimum: 0 }))),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
});

export const ToolComputerUse20250124: is.Shape<types.ToolComputerUse20250124> = is.object({
  type: is.oneOf(["computer_20250124"]),
  name: is.oneOf(["computer"]),
  display_width_px: is.integer({ minimum: 1 }),
  display_height_px: is.integer({ minimum: 1 }),
  display_number: is.optional(is.nullable(is.integer({ minimum: 0 }))),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
});

export const ToolComputerUse20251124: is.Shape<types.ToolComputerUse20251124> = is.object({
  type: is.oneOf(["computer_20251124"]),
  name: is.oneOf(["computer"]),
  display_width_px: is.integer({ minimum: 1 }),
  display_height_px: is.integer({ minimum: 1 }),
  display_number: is.optional(is.nullable(is.integer({ minimum: 0 }))),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
  input_examples: is.optional(is.list(is.anyObject)),
  enable_zoom: is.optional(is.boolean),
});

export const AdvisorTool20260301: is.Shape<types.AdvisorTool20260301> = is.object({
  type: is.oneOf(["advisor_20260301"]),
  name: is.oneOf(["advisor"]),
  model: is.string(),
  max_tokens: is.optional(is.nullable(is.integer({ minimum: 1024 }))),
  max_uses: is.optional(is.nullable(is.integer({ minimum: 1 }))),
  caching: is.optional(is.nullable(CacheControl)),
  allowed_callers: is.optional(is.list(AllowedCaller)),
  defer_loading: is.optional(is.boolean),
  strict: is.optional(is.boolean),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const McpToolConfig: is.Shape<types.McpToolConfig> = is.object({
  enabled: is.optional(is.boolean),
  defer_loading: is.optional(is.boolean),
});

export const McpToolset: is.Shape<types.McpToolset> = is.object({
  type: is.oneOf(["mcp_toolset"]),
  mcp_server_name: is.string({ minLength: 1, maxLength: 255 }),
  default_config: is.optional(McpToolConfig),
  configs: is.optional(is.nullable(is.map(McpToolConfig))),
  tools: is.optional(is.nullable(is.list(McpToolParam))),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ToolUnion: is.Shape<types.ToolUnion> = is.tagged("type", {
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
  tool_search_tool_bm25_20251119: ToolSearchToolBm25,
  tool_search_tool_bm25: ToolSearchToolBm25,
  tool_search_tool_regex_20251119: ToolSearchToolRegex,
  tool_search_tool_regex: ToolSearchToolRegex,
  bash_20241022: is.beta(["computer-use-2024-10-22"], ToolBash20241022),
  text_editor_20241022: is.beta(["computer-use-2024-10-22", "*"], ToolTextEditor20241022),
  computer_20241022: is.beta(["computer-use-2024-10-22"], ToolComputerUse20241022),
  computer_20250124: is.beta(["computer-use-2025-01-24"], ToolComputerUse20250124),
  computer_20251124: is.beta(["computer-use-2025-11-24"], ToolComputerUse20251124),
  advisor_20260301: is.beta(["advisor-tool-2026-03-01"], AdvisorTool20260301),
  mcp_toolset: is.beta(["mcp-client-2025-11-20"], McpToolset),
}, { fallback: "custom" });

export const ToolDefinition: is.Shape<types.ToolDefinition> = is.object({ type: is.oneOf(["tool_definition"]), definition: ToolUnion });

export const AddedTool: is.Shape<types.AddedTool> = is.tagged("type", {
  tool_reference: ToolNameReference,
  mcp_tool_reference: McpToolReference,
  mcp_toolset_reference: McpToolsetReference,
  tool_definition: is.beta(["inline-tools-2026-09-15", "compact-2026-09-04"], ToolDefinition),
});

export const ToolAdditionBlockParam: is.Shape<types.ToolAdditionBlockParam> = is.object({
  type: is.oneOf(["tool_addition"]),
  tool: AddedTool,
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const RemovedTool: is.Shape<types.RemovedTool> = is.tagged("type", {
  tool_reference: ToolNameReference,
  mcp_tool_reference: McpToolReference,
  mcp_toolset_reference: McpToolsetReference,
});

export const ToolRemovalBlockParam: is.Shape<types.ToolRemovalBlockParam> = is.object({
  type: is.oneOf(["tool_removal"]),
  tool: RemovedTool,
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const ToolChangeParam: is.Shape<types.ToolChangeParam> = is.tagged("type", {
  tool_addition: ToolAdditionBlockParam,
  tool_removal: ToolRemovalBlockParam,
});

export const CompactionBlockParam: is.Shape<types.CompactionBlockParam> = is.object({
  type: is.oneOf(["compaction"]),
  content: is.optional(is.nullable(is.string())),
  encrypted_content: is.optional(is.nullable(is.string())),
  signature: is.optional(is.nullable(is.string())),
  tool_changes: is.optional(is.nullable(is.list(ToolChangeParam))),
  cache_control: is.optional(is.nullable(CacheControl)),
});

export const FallbackModel: is.Shape<types.FallbackModel> = is.object({ model: is.string() });

export const FallbackBlockParam: is.Shape<types.FallbackBlockParam> = is.object({
  type: is.oneOf(["fallback"]),
  from: FallbackModel,
  to: FallbackModel,
  trigger: is.optional(is.anything),
});

export const ContentBlockParam: is.Shape<types.ContentBlockParam> = is.tagged("type", {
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
  advisor_tool_result: is.beta(["advisor-tool-2026-03-01"], AdvisorToolResultBlockParam),
  mcp_tool_use: is.beta(["mcp-client-2025-04-04", "*"], McpToolUseBlockParam),
  mcp_tool_result: is.beta(["mcp-client-2025-04-04", "*"], McpToolResultBlockParam),
  mcp_tool_listing: is.beta(["mcp-client-2026-09-15"], McpToolListingBlockParam),
  compaction: is.beta(["compact-2026-01-12", "*"], CompactionBlockParam),
  fallback: is.beta(["server-side-fallback-2026-06-01", "*"], FallbackBlockParam),
  tool_addition: is.beta([
    "mid-conversation-tool-changes-2026-07-01",
    "inline-tools-2026-09-15",
  ], ToolAdditionBlockParam),
  tool_removal: is.beta([
    "mid-conversation-tool-changes-2026-07-01",
    "inline-tools-2026-09-15",
  ], ToolRemovalBlockParam),
});

export const MessageContent: is.Shape<types.MessageContent> = is.byKind({ string: is.string(), array: is.list(ContentBlockParam) });

export const UserMessageParam: is.Shape<types.UserMessageParam> = is.object({ role: is.oneOf(["user"]), content: MessageContent });

export const AssistantMessageParam: is.Shape<types.AssistantMessageParam> = is.object({ role: is.oneOf(["assistant"]), content: MessageContent });

export const SystemBlockParam: is.Shape<types.SystemBlockParam> = is.tagged("type", {
  text: TextBlockParam,
  tool_addition: is.beta([
    "mid-conversation-tool-changes-2026-07-01",
    "inline-tools-2026-09-15",
  ], ToolAdditionBlockParam),
  tool_removal: is.beta([
    "mid-conversation-tool-changes-2026-07-01",
    "inline-tools-2026-09-15",
  ], ToolRemovalBlockParam),
});

export const SystemContent: is.Shape<types.SystemContent> = is.byKind({ string: is.string(), array: is.list(SystemBlockParam) });

export const SystemClearAt: is.Shape<types.SystemClearAt> = is.oneOf(["next_user_message", "never"]);

export const Effort: is.Shape<types.Effort> = is.oneOf(["low", "medium", "high", "xhigh", "max"]);

export const SystemOutputConfig: is.Shape<types.SystemOutputConfig> = is.object({ effort: is.optional(is.nullable(Effort)) });

export const SystemMessageParam: is.Shape<types.SystemMessageParam> = is.object({
  role: is.oneOf(["system"]),
  content: is.optionalInBeta([
    "mid-conversation-output-config-2026-07-01",
    "per-turn-control-2026-07-01",
  ], SystemContent),
  clear_at: is.optional(is.nullable(is.beta(["mid-conversation-system-clear-at-2026-08-21"], SystemClearAt))),
  output_config: is.optional(is.nullable(is.beta([
    "mid-conversation-output-config-2026-07-01",
    "per-turn-control-2026-07-01",
  ], SystemOutputConfig))),
});

export const MessageParam: is.Shape<types.MessageParam> = is.tagged("role", {
  user: UserMessageParam,
  assistant: AssistantMessageParam,
  system: SystemMessageParam,
});

export const SystemPrompt: is.Shape<types.SystemPrompt> = is.byKind({ string: is.string(), array: is.list(TextBlockParam) });

export const ToolChoiceAuto: is.Shape<types.ToolChoiceAuto> = is.object({
  type: is.oneOf(["auto"]),
  disable_parallel_tool_use: is.optional(is.boolean),
});

export const ToolChoiceAny: is.Shape<types.ToolChoiceAny> = is.object({
  type: is.oneOf(["any"]),
  disable_parallel_tool_use: is.optional(is.boolean),
});

export const ToolChoiceTool: is.Shape<types.ToolChoiceTool> = is.object({
  type: is.oneOf(["tool"]),
  name: is.string(),
  disable_parallel_tool_use: is.optional(is.boolean),
});

export const ToolChoiceNone: is.Shape<types.ToolChoiceNone> = is.object({ type: is.oneOf(["none"]) });

export const ToolChoice: is.Shape<types.ToolChoice> = is.tagged("type", {
  auto: ToolChoiceAuto,
  any: ToolChoiceAny,
  tool: ToolChoiceTool,
  none: ToolChoiceNone,
});

export const ThinkingDisplay: is.Shape<types.ThinkingDisplay> = is.oneOf(["summarized", "omitted", "updates", "titles"], {
  updates: ["thinking-display-updates-2026-08-18"],
  titles: ["thinking-display-titles-2026-12-01"],
});

export const PrefixMismatchBehavior: is.Shape<types.PrefixMismatchBehavior> = is.oneOf(["error", "drop_block"]);

export const ThinkingBlockBinding: is.Shape<types.ThinkingBlockBinding> = is.object({
  prefix_mismatch_behavior: is.optional(is.nullable(PrefixMismatchBehavior)),
});

export const ThinkingConfigAdaptive: is.Shape<types.ThinkingConfigAdaptive> = is.object({
  type: is.oneOf(["adaptive"]),
  display: is.optional(is.nullable(ThinkingDisplay)),
  block_binding: is.optional(is.nullable(is.beta(["thinking-binding-controls-2026-08-01"], ThinkingBlockBinding))),
});

export const ThinkingConfigEnabled: is.Shape<types.ThinkingConfigEnabled> = is.object({
  type: is.oneOf(["enabled"]),
  budget_tokens: is.integer({ minimum: 1024 }),
  display: is.optional(is.nullable(ThinkingDisplay)),
  block_binding: is.optional(is.nullable(is.beta(["thinking-binding-controls-2026-08-01"], ThinkingBlockBinding))),
});

export const ThinkingConfigBetweenTools: is.Shape<types.ThinkingConfigBetweenTools> = is.object({ type: is.oneOf(["between_tools"]) });

export const ThinkingConfigDisabled: is.Shape<types.ThinkingConfigDisabled> = is.object({ type: is.oneOf(["disabled"]) });

export const ThinkingConfig: is.Shape<types.ThinkingConfig> = is.tagged("type", {
  adaptive: ThinkingConfigAdaptive,
  enabled: ThinkingConfigEnabled,
  between_tools: ThinkingConfigBetweenTools,
  disabled: ThinkingConfigDisabled,
});

export const JsonOutputFormat: is.Shape<types.JsonOutputFormat> = is.object({ type: is.oneOf(["json_schema"]), schema: is.anyObject });

export const TaskBudget: is.Shape<types.TaskBudget> = is.object({
  type: is.oneOf(["tokens"]),
  total: is.integer({ minimum: 1024 }),
  remaining: is.optional(is.nullable(is.integer({ minimum: 0 }))),
});

export const OutputConfig: is.Shape<types.OutputConfig> = is.object({
  effort: is.optional(is.nullable(Effort)),
  format: is.optional(is.nullable(JsonOutputFormat)),
  task_budget: is.optional(is.nullable(is.beta(["task-budgets-2026-03-13"], TaskBudget))),
});

export const Speed: is.Shape<types.Speed> = is.oneOf(["standard", "fast"]);

export const InputTokenCount: is.Shape<types.InputTokenCount> = is.object({
  type: is.oneOf(["input_tokens"]),
  value: is.integer({ minimum: 0 }),
});

export const ToolUseCount: is.Shape<types.ToolUseCount> = is.object({
  type: is.oneOf(["tool_uses"]),
  value: is.integer({ minimum: 0 }),
});

export const ClearTrigger: is.Shape<types.ClearTrigger> = is.tagged("type", { input_tokens: InputTokenCount, tool_uses: ToolUseCount });

export const ClearToolInputs: is.Shape<types.ClearToolInputs> = is.byKind({ boolean: is.boolean, array: is.list(is.string()) });

export const ClearToolUses20250919Edit: is.Shape<types.ClearToolUses20250919Edit> = is.object({
  type: is.oneOf(["clear_tool_uses_20250919"]),
  trigger: is.optional(ClearTrigger),
  keep: is.optional(ToolUseCount),
  clear_at_least: is.optional(is.nullable(InputTokenCount)),
  exclude_tools: is.optional(is.nullable(is.list(is.string()))),
  clear_tool_inputs: is.optional(is.nullable(ClearToolInputs)),
});

export const ThinkingTurns: is.Shape<types.ThinkingTurns> = is.object({
  type: is.oneOf(["thinking_turns"]),
  value: is.integer({ minimum: 1 }),
});

export const AllThinkingTurns: is.Shape<types.AllThinkingTurns> = is.object({ type: is.oneOf(["all"]) });

export const KeptThinking: is.Shape<types.KeptThinking> = is.byKind({
  object: is.tagged("type", { thinking_turns: ThinkingTurns, all: AllThinkingTurns }),
  string: is.oneOf(["all"]),
});

export const ClearThinking20251015Edit: is.Shape<types.ClearThinking20251015Edit> = is.object({
  type: is.oneOf(["clear_thinking_20251015"]),
  keep: is.optional(KeptThinking),
});

export const Compact20260112Edit: is.Shape<types.Compact20260112Edit> = is.object({
  type: is.oneOf(["compact_20260112"]),
  trigger: is.optional(is.nullable(InputTokenCount)),
  instructions: is.optional(is.nullable(is.string())),
  pause_after_compaction: is.optional(is.boolean),
});

export const ContextEdit: is.Shape<types.ContextEdit> = is.tagged("type", {
  clear_tool_uses_20250919: ClearToolUses20250919Edit,
  clear_thinking_20251015: ClearThinking20251015Edit,
  compact_20260112: is.beta(["compact-2026-01-12"], Compact20260112Edit),
});

export const ContextManagementConfig: is.Shape<types.ContextManagementConfig> = is.object({ edits: is.optional(is.list(ContextEdit)) });

export const CompactionConfig: is.Shape<types.CompactionConfig> = is.object({
  type: is.oneOf(["summarize"]),
  instructions: is.optional(is.nullable(is.string({ maxLength: 16384 }))),
});

export const McpServerToolConfiguration: is.Shape<types.McpServerToolConfiguration> = is.object({
  enabled: is.optional(is.nullable(is.boolean)),
  allowed_tools: is.optional(is.nullable(is.list(is.string()))),
});

export const McpServer: is.Shape<types.McpServer> = is.object({
  type: is.oneOf(["url"]),
  name: is.string(),
  url: is.string(),
  authorization_token: is.optional(is.nullable(is.string())),
  tool_configuration: is.optional(is.nullable(McpServerToolConfiguration)),
});

export const ResumptionEnabled: is.Shape<types.ResumptionEnabled> = is.object({
  type: is.oneOf(["enabled"]),
  token: is.optional(is.nullable(is.string())),
});

export const ResumptionDisabled: is.Shape<types.ResumptionDisabled> = is.object({ type: is.oneOf(["disabled"]) });

export const ResumptionParam: is.Shape<types.ResumptionParam> = is.tagged("type", { enabled: ResumptionEnabled, disabled: ResumptionDisabled });

export const BillTo: is.Shape<types.BillTo> = is.oneOf(["self", "user_profile"]);

export const BillingPolicy: is.Shape<types.BillingPolicy> = is.object({
  type: is.oneOf(["billing_policy"]),
  bill_to: is.optional(BillTo),
});

export const Metadata: is.Shape<types.Metadata> = is.object({
  user_id: is.optional(is.nullable(is.string({ maxLength: 512 }))),
});

export const ServiceTierParam: is.Shape<types.ServiceTierParam> = is.oneOf(["auto", "standard_only"]);

export const SkillType: is.Shape<types.SkillType> = is.oneOf(["anthropic", "custom"]);

export const SkillParam: is.Shape<types.SkillParam> = is.object({
  type: SkillType,
  skill_id: is.string({ minLength: 1, maxLength: 64 }),
  version: is.optional(is.string({ minLength: 1, maxLength: 64 })),
});

export const ContainerConfig: is.Shape<types.ContainerConfig> = is.object({
  id: is.optional(is.nullable(is.string())),
  skills: is.optional(is.nullable(is.list(SkillParam, { maxItems: 20 }))),
});

export const ContainerParam: is.Shape<types.ContainerParam> = is.byKind({ object: ContainerConfig, string: is.string() });

export const DiagnosticsParam: is.Shape<types.DiagnosticsParam> = is.object({
  previous_message_id: is.optional(is.nullable(is.string({ maxLength: 256 }))),
});

export const ThreadCreate: is.Shape<types.ThreadCreate> = is.object({ type: is.oneOf(["create"]) });

export const ThreadContinue: is.Shape<types.ThreadContinue> = is.object({
  type: is.oneOf(["continue"]),
  previous_message_id: is.string(),
});

export const ThreadParam: is.Shape<types.ThreadParam> = is.tagged("type", { create: ThreadCreate, continue: ThreadContinue });

export const FallbackParam: is.Shape<types.FallbackParam> = is.openObject({
  model: is.string(),
  max_tokens: is.optional(is.nullable(is.integer())),
  thinking: is.optional(is.nullable(ThinkingConfig)),
  output_config: is.optional(is.nullable(OutputConfig)),
  speed: is.optional(is.nullable(Speed)),
});

export const Fallbacks: is.Shape<types.Fallbacks> = is.byKind({
  array: is.list(FallbackParam, { maxItems: 3 }),
  string: is.beta(["server-side-fallback-2026-07-01"], is.oneOf(["default"])),
});

export const FallbackCreditMode: is.Shape<types.FallbackCreditMode> = is.oneOf(["strict", "best_effort"]);

export const FallbackCreditConfig: is.Shape<types.FallbackCreditConfig> = is.object({
  token: is.string({ minLength: 1, maxLength: 2048 }),
  mode: is.optional(FallbackCreditMode),
});

export const FallbackCreditToken: is.Shape<types.FallbackCreditToken> = is.byKind({
  object: is.beta([
    "fallback-credit-2026-07-01",
    "server-side-fallback-2026-07-01",
  ], FallbackCreditConfig),
  string: is.string(),
});

export const MessageCreateParams: is.Shape<types.MessageCreateParams> = is.object({
  model: is.string(),
  messages: is.list(MessageParam, { maxItems: 100000 }),
  system: is.optional(SystemPrompt),
  tools: is.optional(is.list(ToolUnion)),
  tool_choice: is.optional(ToolChoice),
  thinking: is.optional(ThinkingConfig),
  output_config: is.optional(OutputConfig),
  cache_control: is.optional(is.nullable(CacheControl)),
  speed: is.optional(is.nullable(Speed)),
  context_management: is.optional(is.nullable(is.beta(["context-management-2025-06-27", "compact-2026-01-12"], ContextManagementConfig))),
  compaction: is.optional(is.nullable(is.beta(["compact-2026-09-04"], CompactionConfig))),
  mcp_servers: is.optional(is.beta(["mcp-client-2025-04-04"], is.list(McpServer, { maxItems: 20 }))),
  output_format: is.optional(is.nullable(is.beta(["structured-outputs-2025-11-13", "*"], JsonOutputFormat))),
  resumption: is.optional(is.nullable(is.beta(["resumption-2026-10-08"], ResumptionParam))),
  billing_policy: is.optional(is.nullable(is.beta(["user-profiles-billing-2026-10-01", "*"], BillingPolicy))),
  max_tokens: is.integer({ minimum: 0 }),
  stream: is.optional(is.boolean),
  stop_sequences: is.optional(is.list(is.string())),
  metadata: is.optional(Metadata),
  service_tier: is.optional(ServiceTierParam),
  inference_geo: is.optional(is.nullable(is.string())),
  container: is.optional(is.nullable(ContainerParam)),
  diagnostics: is.optional(is.nullable(DiagnosticsParam)),
  temperature: is.optional(is.removedIn("2026-10-21", is.number({ minimum: 0, maximum: 1 }))),
  top_p: is.optional(is.removedIn("2026-10-21", is.number({ minimum: 0, maximum: 1 }))),
  top_k: is.optional(is.removedIn("2026-10-21", is.integer({ minimum: 0 }))),
  thread: is.optional(is.nullable(is.beta(["message-threads-2026-08-12"], ThreadParam))),
  fallbacks: is.optional(is.nullable(is.beta(["server-side-fallback-2026-06-01"], Fallbacks))),
  fallback_credit_token: is.optional(is.nullable(is.beta([
    "fallback-credit-2026-06-01",
    "server-side-fallback-2026-06-01",
  ], FallbackCreditToken))),
  server_timeout_minutes: is.optional(is.nullable(is.beta(["resumption-2026-10-08"], is.integer({ minimum: 15, maximum: 60 })))),
  safeguards: is.optional(is.beta(["dangerous-tool-use-2026-09-03"], is.list(is.anyObject))),
});

export const CitationCharLocation: is.Shape<types.CitationCharLocation> = is.object({
  type: is.oneOf(["char_location"]),
  cited_text: is.string(),
  document_index: is.integer({ minimum: 0 }),
  document_title: is.nullable(is.string()),
  start_char_index: is.integer({ minimum: 0 }),
  end_char_index: is.integer(),
  file_id: is.nullable(is.string()),
});

export const CitationPageLocation: is.Shape<types.CitationPageLocation> = is.object({
  type: is.oneOf(["page_location"]),
  cited_text: is.string(),
  document_index: is.integer({ minimum: 0 }),
  document_title: is.nullable(is.string()),
  start_page_number: is.integer({ minimum: 1 }),
  end_page_number: is.integer(),
  file_id: is.nullable(is.string()),
});

export const CitationContentBlockLocation: is.Shape<types.CitationContentBlockLocation> = is.object({
  type: is.oneOf(["content_block_location"]),
  cited_text: is.string(),
  document_index: is.integer({ minimum: 0 }),
  document_title: is.nullable(is.string()),
  start_block_index: is.integer({ minimum: 0 }),
  end_block_index: is.integer(),
  file_id: is.nullable(is.string()),
});

export const TextCitation: is.Shape<types.TextCitation> = is.tagged("type", {
  char_location: CitationCharLocation,
  page_location: CitationPageLocation,
  content_block_location: CitationContentBlockLocation,
  web_search_result_location: CitationWebSearchResultLocation,
  search_result_location: CitationSearchResultLocation,
});

export const TextBlock: is.Shape<types.TextBlock> = is.object({
  type: is.oneOf(["text"]),
  text: is.string(),
  citations: is.optional(is.nullable(is.list(TextCitation))),
});

export const ThinkingBlock: is.Shape<types.ThinkingBlock> = is.object({
  type: is.oneOf(["thinking"]),
  thinking: is.string(),
  signature: is.string(),
});

export const RedactedThinkingBlock: is.Shape<types.RedactedThinkingBlock> = is.object({ type: is.oneOf(["redacted_thinking"]), data: is.string() });

export const ToolUseBlock: is.Shape<types.ToolUseBlock> = is.object({
  type: is.oneOf(["tool_use"]),
  id: is.string(),
  name: is.string(),
  input: is.anyObject,
  caller: is.optionalInBeta(["*"], ToolCaller),
  toolset_name: is.optional(is.nullable(is.string())),
});

export const ServerToolUseBlock: is.Shape<types.ServerToolUseBlock> = is.object({
  type: is.oneOf(["server_tool_use"]),
  id: is.string(),
  name: ServerToolName,
  input: is.anyObject,
  caller: is.optionalInBeta(["*"], ToolCaller),
});

export const WebSearchResultBlock: is.Shape<types.WebSearchResultBlock> = is.object({
  type: is.oneOf(["web_search_result"]),
  url: is.string(),
  title: is.string(),
  encrypted_content: is.string(),
  page_age: is.nullable(is.string()),
});

export const WebSearchContent: is.Shape<types.WebSearchContent> = is.byKind({
  object: is.tagged("type", { web_search_tool_result_error: WebSearchError }),
  array: is.list(WebSearchResultBlock),
});

export const WebSearchToolResultBlock: is.Shape<types.WebSearchToolResultBlock> = is.object({
  type: is.oneOf(["web_search_tool_result"]),
  tool_use_id: is.string(),
  content: WebSearchContent,
  caller: is.optionalInBeta(["*"], ToolCaller),
});

export const FetchedSource: is.Shape<types.FetchedSource> = is.tagged("type", { text: PlainTextSource, base64: Base64PdfSource });

export const CitationsConfig: is.Shape<types.CitationsConfig> = is.object({ enabled: is.boolean });

export const DocumentBlock: is.Shape<types.DocumentBlock> = is.object({
  type: is.oneOf(["document"]),
  source: FetchedSource,
  title: is.nullable(is.string()),
  citations: is.nullable(CitationsConfig),
});

export const WebFetchResult: is.Shape<types.WebFetchResult> = is.object({
  type: is.oneOf(["web_fetch_result"]),
  url: is.string(),
  content: DocumentBlock,
  retrieved_at: is.nullable(is.string()),
});

export const WebFetchContent: is.Shape<types.WebFetchContent> = is.tagged("type", {
  web_fetch_result: WebFetchResult,
  web_fetch_tool_result_error: WebFetchError,
});

export const WebFetchToolResultBlock: is.Shape<types.WebFetchToolResultBlock> = is.object({
  type: is.oneOf(["web_fetch_tool_result"]),
  tool_use_id: is.string(),
  content: WebFetchContent,
  caller: is.optionalInBeta(["*"], ToolCaller),
});

export const CodeExecutionToolResultBlock: is.Shape<types.CodeExecutionToolResultBlock> = is.object({
  type: is.oneOf(["code_execution_tool_result"]),
  tool_use_id: is.string(),
  content: CodeExecutionContent,
});

export const BashCodeExecutionToolResultBlock: is.Shape<types.BashCodeExecutionToolResultBlock> = is.object({
  type: is.oneOf(["bash_code_execution_tool_result"]),
  tool_use_id: is.string(),
  content: BashCodeExecutionContent,
});

export const EditorViewResult: is.Shape<types.EditorViewResult> = is.object({
  type: is.oneOf(["text_editor_code_execution_view_result"]),
  content: is.string(),
  file_type: EditorFileType,
  start_line: is.nullable(is.integer()),
  num_lines: is.nullable(is.integer()),
  total_lines: is.nullable(is.integer()),
});

export const EditorReplaceResult: is.Shape<types.EditorReplaceResult> = is.object({
  type: is.oneOf(["text_editor_code_execution_str_replace_result"]),
  lines: is.nullable(is.list(is.string())),
  old_start: is.nullable(is.integer()),
  old_lines: is.nullable(is.integer()),
  new_start: is.nullable(is.integer()),
  new_lines: is.nullable(is.integer()),
});

export const EditorError: is.Shape<types.EditorError> = is.object({
  type: is.oneOf(["text_editor_code_execution_tool_result_error"]),
  error_code: EditorErrorCode,
  error_message: is.nullable(is.string()),
});

export const EditorContent: is.Shape<types.EditorContent> = is.tagged("type", {
  text_editor_code_execution_view_result: EditorViewResult,
  text_editor_code_execution_create_result: EditorCreateResult,
  text_editor_code_execution_str_replace_result: EditorReplaceResult,
  text_editor_code_execution_tool_result_error: EditorError,
});

export const TextEditorCodeExecutionToolResultBlock: is.Shape<types.TextEditorCodeExecutionToolResultBlock> = is.object({
  type: is.oneOf(["text_editor_code_execution_tool_result"]),
  tool_use_id: is.string(),
  content: EditorContent,
});

export const ToolReferenceBlock: is.Shape<types.ToolReferenceBlock> = is.object({ type: is.oneOf(["tool_reference"]), tool_name: is.string() });

export const ToolSearchResult: is.Shape<types.ToolSearchResult> = is.object({
  type: is.oneOf(["tool_search_tool_search_result"]),
  tool_references: is.list(ToolReferenceBlock),
});

export const ToolSearchError: is.Shape<types.ToolSearchError> = is.object({
  type: is.oneOf(["tool_search_tool_result_error"]),
  error_code: ToolSearchErrorCode,
  error_message: is.nullable(is.string()),
});

export const ToolSearchContent: is.Shape<types.ToolSearchContent> = is.tagged("type", {
  tool_search_tool_search_result: ToolSearchResult,
  tool_search_tool_result_error: ToolSearchError,
});

export const ToolSearchToolResultBlock: is.Shape<types.ToolSearchToolResultBlock> = is.object({
  type: is.oneOf(["tool_search_tool_result"]),
  tool_use_id: is.string(),
  content: ToolSearchContent,
});

export const ContainerUploadBlock: is.Shape<types.ContainerUploadBlock> = is.object({ type: is.oneOf(["container_upload"]), file_id: is.string() });

export const AdvisorResult: is.Shape<types.AdvisorResult> = is.object({
  type: is.oneOf(["advisor_result"]),
  text: is.string(),
  stop_reason: is.nullable(is.string()),
});

export const AdvisorRedactedResult: is.Shape<types.AdvisorRedactedResult> = is.object({
  type: is.oneOf(["advisor_redacted_result"]),
  encrypted_content: is.string(),
  stop_reason: is.nullable(is.string()),
});

export const AdvisorContent: is.Shape<types.AdvisorContent> = is.tagged("type", {
  advisor_result: AdvisorResult,
  advisor_redacted_result: AdvisorRedactedResult,
  advisor_tool_result_error: AdvisorError,
});

export const AdvisorToolResultBlock: is.Shape<types.AdvisorToolResultBlock> = is.object({
  type: is.oneOf(["advisor_tool_result"]),
  tool_use_id: is.string(),
  content: AdvisorContent,
});

export const McpToolUseBlock: is.Shape<types.McpToolUseBlock> = is.object({
  type: is.oneOf(["mcp_tool_use"]),
  id: is.string(),
  name: is.string(),
  server_name: is.string(),
  input: is.anyObject,
});

export const McpImageBlock: is.Shape<types.McpImageBlock> = is.object({ type: is.oneOf(["image"]), source: Base64ImageSource });

export const McpContentBlock: is.Shape<types.McpContentBlock> = is.tagged("type", {
  text: TextBlock,
  image: is.beta(["mcp-client-2026-11-21"], McpImageBlock),
});

export const McpContent: is.Shape<types.McpContent> = is.byKind({ string: is.string(), array: is.list(McpContentBlock) });

export const McpToolResultBlock: is.Shape<types.McpToolResultBlock> = is.object({
  type: is.oneOf(["mcp_tool_result"]),
  tool_use_id: is.string(),
  content: McpContent,
  is_error: is.boolean,
});

export const McpTool: is.Shape<types.McpTool> = is.object({
  name: is.string(),
  description: is.optional(is.string()),
  input_schema: is.anyObject,
});

export const McpToolListingBlock: is.Shape<types.McpToolListingBlock> = is.object({
  type: is.oneOf(["mcp_tool_listing"]),
  mcp_server_name: is.string(),
  tools: is.list(McpTool),
});

export const ToolAdditionBlock: is.Shape<types.ToolAdditionBlock> = is.object({ type: is.oneOf(["tool_addition"]), tool: AddedTool });

export const ToolRemovalBlock: is.Shape<types.ToolRemovalBlock> = is.object({ type: is.oneOf(["tool_removal"]), tool: RemovedTool });

export const ToolChange: is.Shape<types.ToolChange> = is.tagged("type", {
  tool_addition: ToolAdditionBlock,
  tool_removal: ToolRemovalBlock,
});

export const CompactionBlock: is.Shape<types.CompactionBlock> = is.object({
  type: is.oneOf(["compaction"]),
  content: is.nullable(is.string()),
  encrypted_content: is.nullable(is.string()),
  signature: is.optional(is.nullable(is.string())),
  tool_changes: is.optional(is.nullable(is.list(ToolChange))),
});

export const RefusalCategory: is.Shape<types.RefusalCategory> = is.oneOf([
  "cyber",
  "bio",
  "frontier_llm",
  "reasoning_extraction",
  "general_harms",
  "cryptanalysis",
]);

export const FallbackTrigger: is.Shape<types.FallbackTrigger> = is.object({
  type: is.oneOf(["refusal"]),
  category: is.nullable(RefusalCategory),
});

export const FallbackBlock: is.Shape<types.FallbackBlock> = is.object({
  type: is.oneOf(["fallback"]),
  from: FallbackModel,
  to: FallbackModel,
  trigger: FallbackTrigger,
});

export const ContentBlock: is.Shape<types.ContentBlock> = is.tagged("type", {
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
  advisor_tool_result: is.beta(["advisor-tool-2026-03-01"], AdvisorToolResultBlock),
  mcp_tool_use: is.beta(["mcp-client-2025-04-04"], McpToolUseBlock),
  mcp_tool_result: is.beta(["mcp-client-2025-04-04"], McpToolResultBlock),
  mcp_tool_listing: is.beta(["mcp-client-2026-09-15"], McpToolListingBlock),
  compaction: is.beta(["compact-2026-01-12"], CompactionBlock),
  fallback: is.beta(["server-side-fallback-2026-06-01"], FallbackBlock),
});

export const StopReason: is.Shape<types.StopReason> = is.oneOf([
  "end_turn",
  "max_tokens",
  "stop_sequence",
  "tool_use",
  "pause_turn",
  "refusal",
  "model_context_window_exceeded",
  "schema_enforcement_failed",
  "compaction",
  "server_timeout",
], {
  compaction: ["compact-2026-01-12"],
  server_timeout: ["resumption-2026-10-08"],
});

export const ErrorType: is.Shape<types.ErrorType> = is.oneOf([
  "invalid_request_error",
  "authentication_error",
  "billing_error",
  "permission_error",
  "not_found_error",
  "conflict_error",
  "request_too_large",
  "rate_limit_error",
  "api_error",
  "timeout_error",
  "overloaded_error",
]);

export const MessageCountTokensParams: is.Shape<types.MessageCountTokensParams> = is.object({
  model: is.string(),
  messages: is.list(MessageParam, { maxItems: 100000 }),
  system: is.optional(SystemPrompt),
  tools: is.optional(is.list(ToolUnion)),
  tool_choice: is.optional(ToolChoice),
  thinking: is.optional(ThinkingConfig),
  output_config: is.optional(OutputConfig),
  cache_control: is.optional(is.nullable(CacheControl)),
  speed: is.optional(is.nullable(Speed)),
  context_management: is.optional(is.nullable(is.beta(["context-management-2025-06-27", "compact-2026-01-12"], ContextManagementConfig))),
  compaction: is.optional(is.nullable(is.beta(["compact-2026-09-04"], CompactionConfig))),
  mcp_servers: is.optional(is.beta(["mcp-client-2025-04-04"], is.list(McpServer, { maxItems: 20 }))),
  output_format: is.optional(is.nullable(is.beta(["structured-outputs-2025-11-13", "*"], JsonOutputFormat))),
  resumption: is.optional(is.nullable(is.beta(["resumption-2026-10-08"], ResumptionParam))),
  billing_policy: is.optional(is.nullable(is.beta(["user-profiles-billing-2026-10-01", "*"], BillingPolicy))),
});

export const BatchRequest: is.Shape<types.BatchRequest> = is.object({
  custom_id: is.string({ pattern: "^[a-zA-Z0-9_-]{1,64}$" }),
  params: MessageCreateParams,
});

export const BatchCreateParams: is.Shape<types.BatchCreateParams> = is.object({
  requests: is.list(BatchRequest, { minItems: 1, maxItems: 100000 }),
});

export const BatchListParams: is.Shape<types.BatchListParams> = is.object({
  limit: is.optional(is.integer({ minimum: 1, maximum: 1000 })),
  after_id: is.optional(is.string()),
  before_id: is.optional(is.string()),
});

export const BatchIdParams: is.Shape<types.BatchIdParams> = is.object({ message_batch_id: is.string() });

export const ModelLifecycle: is.Shape<types.ModelLifecycle> = is.oneOf(["active", "deprecated", "retired"]);

export const ModelListParams: is.Shape<types.ModelListParams> = is.object({
  limit: is.optional(is.integer({ minimum: 1, maximum: 1000 })),
  after_id: is.optional(is.string()),
  before_id: is.optional(is.string()),
  lifecycle: is.optional(is.list(ModelLifecycle)),
});

export const ModelRetrieveParams: is.Shape<types.ModelRetrieveParams> = is.object({ model_id: is.string() });

export const FileUploadParams: is.Shape<types.FileUploadParams> = is.object({
  file: is.upload,
  expires_in_seconds: is.optional(is.integer({ minimum: 3600, maximum: 7776000 })),
});

export const FileListParams: is.Shape<types.FileListParams> = is.object({
  limit: is.optional(is.integer({ minimum: 1, maximum: 1000 })),
  page: is.optional(is.nullable(is.string())),
  ids: is.optional(is.nullable(is.list(is.string()))),
});

export const FileIdParams: is.Shape<types.FileIdParams> = is.object({ file_id: is.string() });

export const SkillCreateParams: is.Shape<types.SkillCreateParams> = is.object({
  files: is.list(is.upload, { minItems: 1 }),
  display_name: is.optional(is.nullable(is.string({ maxLength: 255 }))),
});

export const SkillListParams: is.Shape<types.SkillListParams> = is.object({
  limit: is.optional(is.integer({ minimum: 1, maximum: 1000 })),
  page: is.optional(is.nullable(is.string())),
  source: is.optional(is.nullable(is.string())),
});

export const SkillIdParams: is.Shape<types.SkillIdParams> = is.object({ skill_id: is.string() });

export const SkillVersionCreateParams: is.Shape<types.SkillVersionCreateParams> = is.object({
  skill_id: is.string(),
  files: is.list(is.upload, { minItems: 1 }),
});

export const SkillVersionListParams: is.Shape<types.SkillVersionListParams> = is.object({
  skill_id: is.string(),
  limit: is.optional(is.integer({ minimum: 1, maximum: 1000 })),
  page: is.optional(is.nullable(is.string())),
});

export const SkillVersionIdParams: is.Shape<types.SkillVersionIdParams> = is.object({ skill_id: is.string(), version: is.string() });

/** The shape of each route's params. */
export const paramShapes = {
  createMessage: MessageCreateParams,
  streamMessage: MessageCreateParams,
  countTokens: MessageCountTokensParams,
  createBatch: BatchCreateParams,
  listBatches: BatchListParams,
  getBatch: BatchIdParams,
  cancelBatch: BatchIdParams,
  deleteBatch: BatchIdParams,
  getBatchResults: BatchIdParams,
  listModels: ModelListParams,
  getModel: ModelRetrieveParams,
  uploadFile: FileUploadParams,
  listFiles: FileListParams,
  getFile: FileIdParams,
  downloadFile: FileIdParams,
  deleteFile: FileIdParams,
  createSkill: SkillCreateParams,
  listSkills: SkillListParams,
  getSkill: SkillIdParams,
  deleteSkill: SkillIdParams,
  createSkillVersion: SkillVersionCreateParams,
  listSkillVersions: SkillVersionListParams,
  getSkillVersion: SkillVersionIdParams,
  downloadSkillVersion: SkillVersionIdParams,
  deleteSkillVersion: SkillVersionIdParams,
};
