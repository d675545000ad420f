// Generated from proto/ by `npm run generate`. Do not edit.

import type { ModelId } from "./model-table.ts";

export type CacheTtl = "5m" | "1h";

export interface CacheControlEphemeral {
  type: "ephemeral";
  /** How long the entry lives after its last use. Five minutes if left out. */
  ttl?: CacheTtl;
  /**
   * Who may share the entry. Claude Code sends `global`, and the field is not documented. Needs
   * the beta `prompt-caching-scope-2026-01-05`.
   */
  scope?: string;
}

/** Marks the end of a prefix to cache. A request may hold four. */
export type CacheControl = CacheControlEphemeral;

/** Characters of a plain-text document. */
export interface CitationCharLocationParam {
  type: "char_location";
  cited_text: string;
  /** Counts the request's documents from 0, across all messages. */
  document_index: number;
  document_title: string | null;
  start_char_index: number;
  /** Exclusive. */
  end_char_index: number;
}

/** Pages of a PDF. */
export interface CitationPageLocationParam {
  type: "page_location";
  cited_text: string;
  /** Counts the request's documents from 0, across all messages. */
  document_index: number;
  document_title: string | null;
  start_page_number: number;
  /** Exclusive. */
  end_page_number: number;
}

/** Blocks of a document that was sent as blocks. */
export interface CitationContentBlockLocationParam {
  type: "content_block_location";
  cited_text: string;
  /** Counts the request's documents from 0, across all messages. */
  document_index: number;
  document_title: string | null;
  start_block_index: number;
  /** Exclusive. */
  end_block_index: number;
}

/** A page that web search found. */
export interface CitationWebSearchResultLocation {
  type: "web_search_result_location";
  cited_text: string;
  url: string;
  title: string | null;
  /** Opaque. Send it back unchanged. */
  encrypted_index: string;
}

/** Blocks of a `search_result` that the caller supplied. */
export interface CitationSearchResultLocation {
  type: "search_result_location";
  cited_text: string;
  search_result_index: number;
  source: string;
  title: string | null;
  start_block_index: number;
  /** Exclusive. */
  end_block_index: number;
}

/** A citation, as it is sent back in history. */
export type TextCitationParam =
  | CitationCharLocationParam
  | CitationPageLocationParam
  | CitationContentBlockLocationParam
  | CitationWebSearchResultLocation
  | CitationSearchResultLocation;

export interface TextBlockParam {
  type: "text";
  text: string;
  cache_control?: CacheControl | null;
  /** From API version 2026-10-21, a user message may carry none. */
  citations?: TextCitationParam[] | null;
}

export type ImageMediaType = "image/jpeg" | "image/png" | "image/gif" | "image/webp";

export interface Base64ImageSource {
  type: "base64";
  /** Must be the type that the bytes really are. */
  media_type: ImageMediaType;
  /** Bare base64, with no `data:` prefix. */
  data: string;
}

/** An image or a PDF that the API downloads. */
export interface UrlSource {
  type: "url";
  url: string;
}

/** An upload to the Files API. */
export interface FileSource {
  type: "file";
  file_id: string;
}

export type ImageSource = Base64ImageSource | UrlSource | FileSource;

export type OversizedImage = "downsize" | "error";

export interface ImageTransformations {
  /** What happens to an image that is too large for the model. */
  oversized_image?: OversizedImage;
}

export interface ImageBlockParam {
  type: "image";
  source: ImageSource;
  cache_control?: CacheControl | null;
  transformations?: ImageTransformations | null;
}

export interface Base64PdfSource {
  type: "base64";
  media_type: "application/pdf";
  data: string;
}

export interface PlainTextSource {
  type: "text";
  media_type: "text/plain";
  data: string;
}

export type ContentBlockSourceBlock = TextBlockParam | ImageBlockParam;

export type ContentBlockSourceContent = string | ContentBlockSourceBlock[];

/** A document already cut into the pieces that may be cited. */
export interface ContentBlockSource {
  type: "content";
  content: ContentBlockSourceContent;
}

export type DocumentSource =
  | Base64PdfSource
  | PlainTextSource
  | ContentBlockSource
  | UrlSource
  | FileSource;

/** Whether answers may cite this source. */
export interface CitationsConfigParam {
  enabled?: boolean;
}

/** A document to read. From API version 2026-10-21, not directly in an assistant message. */
export interface DocumentBlockParam {
  type: "document";
  source: DocumentSource;
  title?: string | null;
  /** Notes on the document, which the model reads but does not cite. */
  context?: string | null;
  citations?: CitationsConfigParam | null;
  cache_control?: CacheControl | null;
}

/** A hit from the caller's own search, in a form that answers can cite. */
export interface SearchResultBlockParam {
  type: "search_result";
  source: string;
  title: string;
  content: TextBlockParam[];
  citations?: CitationsConfigParam;
  cache_control?: CacheControl | null;
}

/** Thinking from an earlier answer. It must go back exactly as it came. */
export interface ThinkingBlockParam {
  type: "thinking";
  thinking: string;
  signature: string;
}

/** Encrypted thinking from an earlier answer, unchanged. */
export interface RedactedThinkingBlockParam {
  type: "redacted_thinking";
  data: string;
}

export interface DirectCaller {
  type: "direct";
}

export interface CodeExecutionCaller20250825 {
  type: "code_execution_20250825";
  /** The `server_tool_use` whose code made the call. */
  tool_id: string;
}

export interface CodeExecutionCaller20260120 {
  type: "code_execution_20260120";
  /** The `server_tool_use` whose code made the call. */
  tool_id: string;
}

/** Who made a call: the model itself, or code that it ran. */
export type ToolCaller = DirectCaller | CodeExecutionCaller20250825 | CodeExecutionCaller20260120;

/** A call from an earlier answer. The next user turn must hold its result. */
export interface ToolUseBlockParam {
  type: "tool_use";
  /** Unique in the conversation. */
  id: string;
  name: string;
  input: unknown;
  caller?: ToolCaller;
  toolset_name?: string | null;
  cache_control?: CacheControl | null;
}

/** Loads a tool that was declared with `defer_loading`. */
export interface ToolReferenceBlockParam {
  type: "tool_reference";
  tool_name: string;
  cache_control?: CacheControl | null;
}

export interface BrowserTab {
  tab_id: string;
  title: string;
  url: string;
  active?: boolean;
}

export interface BrowserTabOpened {
  type: "tab_opened";
  tab_id: string;
}

export interface BrowserDownloadStarted {
  type: "download_started";
  download_id: string;
  url: string;
}

export interface BrowserDownloadCompleted {
  type: "download_completed";
  download_id: string;
  url: string;
  path?: string | null;
  size_bytes?: number | null;
}

export interface BrowserDownloadFailed {
  type: "download_failed";
  download_id: string;
  url: string;
  error?: string | null;
}

export type BrowserStateChange =
  | BrowserTabOpened
  | BrowserDownloadStarted
  | BrowserDownloadCompleted
  | BrowserDownloadFailed;

/** The browser after an action, as part of that action's result. */
export interface BrowserStateBlockParam {
  type: "browser_state";
  tabs: BrowserTab[];
  state_changes?: BrowserStateChange[] | null;
  cache_control?: CacheControl | null;
}

export type ToolResultContentBlock =
  | TextBlockParam
  | ImageBlockParam
  | SearchResultBlockParam
  | DocumentBlockParam
  | ToolReferenceBlockParam
  | BrowserStateBlockParam;

/** A string or blocks, never other JSON. */
export type ToolResultContent = string | ToolResultContentBlock[];

export type ToolResultStatus = "running" | "completed" | "failed";

/** What a call gave. Results come first in their user turn. */
export interface ToolResultBlockParam {
  type: "tool_result";
  tool_use_id: string;
  content?: ToolResultContent;
  is_error?: boolean;
  /** For async tools, in place of `is_error`. After `running`, more results may follow. */
  status?: ToolResultStatus;
  toolset_name?: string | null;
  cache_control?: CacheControl | null;
}

export type ServerToolName =
  | "web_search"
  | "web_fetch"
  | "code_execution"
  | "bash_code_execution"
  | "text_editor_code_execution"
  | "tool_search_tool_regex"
  | "tool_search_tool_bm25"
  /** Needs the beta `advisor-tool-2026-03-01`. */
  | "advisor";

export interface ServerToolUseBlockParam {
  type: "server_tool_use";
  id: string;
  name: ServerToolName;
  input: unknown;
  caller?: ToolCaller;
  cache_control?: CacheControl | null;
}

export interface WebSearchResultBlockParam {
  type: "web_search_result";
  url: string;
  title: string;
  encrypted_content: string;
  page_age?: string | null;
}

export type WebSearchErrorCode =
  | "invalid_tool_input"
  | "unavailable"
  | "max_uses_exceeded"
  | "too_many_requests"
  | "query_too_long"
  | "request_too_large";

export interface WebSearchError {
  type: "web_search_tool_result_error";
  error_code: WebSearchErrorCode;
}

export type WebSearchContentParam = WebSearchResultBlockParam[] | WebSearchError;

export interface WebSearchToolResultBlockParam {
  type: "web_search_tool_result";
  tool_use_id: string;
  cache_control?: CacheControl | null;
  content: WebSearchContentParam;
  caller?: ToolCaller;
}

export interface WebFetchResultParam {
  type: "web_fetch_result";
  url: string;
  content: DocumentBlockParam;
  retrieved_at?: string | null;
}

export type WebFetchErrorCode =
  | "invalid_tool_input"
  | "url_too_long"
  | "url_not_allowed"
  | "url_not_in_prior_context"
  | "url_not_accessible"
  | "unsupported_content_type"
  | "too_many_requests"
  | "max_uses_exceeded"
  | "unavailable"
  | "content_too_large";

export interface WebFetchError {
  type: "web_fetch_tool_result_error";
  error_code: WebFetchErrorCode;
}

export type WebFetchContentParam = WebFetchResultParam | WebFetchError;

export interface WebFetchToolResultBlockParam {
  type: "web_fetch_tool_result";
  tool_use_id: string;
  cache_control?: CacheControl | null;
  content: WebFetchContentParam;
  caller?: ToolCaller;
}

export interface CodeExecutionOutput {
  type: "code_execution_output";
  file_id: string;
}

export interface CodeExecutionResult {
  type: "code_execution_result";
  stdout: string;
  stderr: string;
  return_code: number;
  /** The files that the code wrote. */
  content: CodeExecutionOutput[];
}

/** A result whose standard output only the API can read. */
export interface EncryptedCodeExecutionResult {
  type: "encrypted_code_execution_result";
  encrypted_stdout: string;
  stderr: string;
  return_code: number;
  content: CodeExecutionOutput[];
}

export type CodeExecutionErrorCode =
  | "invalid_tool_input"
  | "unavailable"
  | "too_many_requests"
  | "execution_time_exceeded";

export interface CodeExecutionError {
  type: "code_execution_tool_result_error";
  error_code: CodeExecutionErrorCode;
}

export type CodeExecutionContent =
  | CodeExecutionResult
  | EncryptedCodeExecutionResult
  | CodeExecutionError;

export interface CodeExecutionToolResultBlockParam {
  type: "code_execution_tool_result";
  tool_use_id: string;
  cache_control?: CacheControl | null;
  content: CodeExecutionContent;
}

export interface BashCodeExecutionOutput {
  type: "bash_code_execution_output";
  file_id: string;
}

export interface BashCodeExecutionResult {
  type: "bash_code_execution_result";
  stdout: string;
  stderr: string;
  return_code: number;
  /** The files that the command wrote. */
  content: BashCodeExecutionOutput[];
}

export type BashErrorCode =
  | "invalid_tool_input"
  | "unavailable"
  | "too_many_requests"
  | "execution_time_exceeded"
  | "output_file_too_large";

export interface BashCodeExecutionError {
  type: "bash_code_execution_tool_result_error";
  error_code: BashErrorCode;
}

export type BashCodeExecutionContent = BashCodeExecutionResult | BashCodeExecutionError;

export interface BashCodeExecutionToolResultBlockParam {
  type: "bash_code_execution_tool_result";
  tool_use_id: string;
  cache_control?: CacheControl | null;
  content: BashCodeExecutionContent;
}

export type EditorFileType = "text" | "image" | "pdf";

export interface EditorViewResultParam {
  type: "text_editor_code_execution_view_result";
  content: string;
  file_type: EditorFileType;
  start_line?: number | null;
  num_lines?: number | null;
  total_lines?: number | null;
}

export interface EditorCreateResult {
  type: "text_editor_code_execution_create_result";
  /** The file was there before. */
  is_file_update: boolean;
}

export interface EditorReplaceResultParam {
  type: "text_editor_code_execution_str_replace_result";
  lines?: string[] | null;
  old_start?: number | null;
  old_lines?: number | null;
  new_start?: number | null;
  new_lines?: number | null;
}

export type EditorErrorCode =
  | "invalid_tool_input"
  | "unavailable"
  | "too_many_requests"
  | "execution_time_exceeded"
  | "file_not_found";

export interface EditorErrorParam {
  type: "text_editor_code_execution_tool_result_error";
  error_code: EditorErrorCode;
  error_message?: string | null;
}

export type EditorContentParam =
  | EditorViewResultParam
  | EditorCreateResult
  | EditorReplaceResultParam
  | EditorErrorParam;

export interface TextEditorCodeExecutionToolResultBlockParam {
  type: "text_editor_code_execution_tool_result";
  tool_use_id: string;
  cache_control?: CacheControl | null;
  content: EditorContentParam;
}

export interface ToolSearchResultParam {
  type: "tool_search_tool_search_result";
  tool_references: ToolReferenceBlockParam[];
}

export type ToolSearchErrorCode =
  | "invalid_tool_input"
  | "unavailable"
  | "too_many_requests"
  | "execution_time_exceeded";

export interface ToolSearchErrorParam {
  type: "tool_search_tool_result_error";
  error_code: ToolSearchErrorCode;
  error_message?: string | null;
}

export type ToolSearchContentParam = ToolSearchResultParam | ToolSearchErrorParam;

export interface ToolSearchToolResultBlockParam {
  type: "tool_search_tool_result";
  tool_use_id: string;
  cache_control?: CacheControl | null;
  content: ToolSearchContentParam;
}

/** Puts an uploaded file into the container. */
export interface ContainerUploadBlockParam {
  type: "container_upload";
  file_id: string;
  cache_control?: CacheControl | null;
}

export interface AdvisorResultParam {
  type: "advisor_result";
  text: string;
  stop_reason?: string | null;
}

export interface AdvisorRedactedResultParam {
  type: "advisor_redacted_result";
  encrypted_content: string;
  stop_reason?: string | null;
}

export type AdvisorErrorCode =
  | "max_uses_exceeded"
  | "prompt_too_long"
  | "too_many_requests"
  | "overloaded"
  | "unavailable"
  | "execution_time_exceeded"
  | "model_not_found";

export interface AdvisorError {
  type: "advisor_tool_result_error";
  error_code: AdvisorErrorCode;
}

export type AdvisorContentParam = AdvisorResultParam | AdvisorRedactedResultParam | AdvisorError;

export interface AdvisorToolResultBlockParam {
  type: "advisor_tool_result";
  tool_use_id: string;
  cache_control?: CacheControl | null;
  content: AdvisorContentParam;
}

export interface McpToolUseBlockParam {
  type: "mcp_tool_use";
  id: string;
  name: string;
  server_name: string;
  input: unknown;
  cache_control?: CacheControl | null;
}

export interface McpImageBlockParam {
  type: "image";
  source: Base64ImageSource;
  transformations?: ImageTransformations | null;
}

export type McpContentBlockParam =
  | TextBlockParam
  /** Needs the beta `mcp-client-2026-11-21`. */
  | McpImageBlockParam;

export type McpContentParam = string | McpContentBlockParam[];

export interface McpToolResultBlockParam {
  type: "mcp_tool_result";
  tool_use_id: string;
  content?: McpContentParam;
  is_error?: boolean;
  cache_control?: CacheControl | null;
}

export interface McpToolParam {
  name: string;
  description?: string | null;
  input_schema: Record<string, unknown>;
}

export interface McpToolListingBlockParam {
  type: "mcp_tool_listing";
  mcp_server_name: string;
  tools: McpToolParam[];
}

export interface ToolNameReference {
  type: "tool_reference";
  name: string;
}

export interface McpToolReference {
  type: "mcp_tool_reference";
  server_name: string;
  name: string;
}

/** Every tool of a server. */
export interface McpToolsetReference {
  type: "mcp_toolset_reference";
  server_name: string;
}

/** The JSON Schema (2020-12) of a tool's arguments. */
export interface InputSchema {
  type: "object";
  properties?: unknown | null;
  required?: string[] | null;
  [key: string]: unknown;
}

export type AllowedCaller =
  | "direct"
  | "code_execution_20250825"
  | "code_execution_20260120"
  | "code_execution_20260521";

/** A tool of the caller's own. */
export interface Tool {
  type?: "custom" | null;
  /** Unique among the request's tools. */
  name: string;
  /** What the tool does and when to use it. */
  description?: string;
  input_schema: InputSchema;
  /** Streams arguments as they are written, at the risk of unfinished JSON. */
  eager_input_streaming?: boolean | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
}

/** A shell. */
export interface ToolBash20250124 {
  type: "bash_20250124";
  name: "bash";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
}

/** Views and edits files. */
export interface ToolTextEditor20250124 {
  type: "text_editor_20250124";
  name: "str_replace_editor";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
}

/** Views and edits files. */
export interface ToolTextEditor20250429 {
  type: "text_editor_20250429";
  name: "str_replace_based_edit_tool";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
}

/** Views and edits files. */
export interface ToolTextEditor20250728 {
  type: "text_editor_20250728";
  name: "str_replace_based_edit_tool";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
  /** Cuts a viewed file off at this length. */
  max_characters?: number | null;
}

/** Files that outlive the conversation. */
export interface MemoryTool20250818 {
  type: "memory_20250818";
  name: "memory";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
}

/** Settings for one action of a toolset. */
export interface ToolsetActionConfig {
  enabled?: boolean | null;
  defer_loading?: boolean | null;
}

export interface BrowserToolsetConfigs {
  double_click?: ToolsetActionConfig | null;
  hold_key?: ToolsetActionConfig | null;
  key?: ToolsetActionConfig | null;
  left_click?: ToolsetActionConfig | null;
  left_click_drag?: ToolsetActionConfig | null;
  left_mouse_down?: ToolsetActionConfig | null;
  left_mouse_up?: ToolsetActionConfig | null;
  middle_click?: ToolsetActionConfig | null;
  mouse_move?: ToolsetActionConfig | null;
  right_click?: ToolsetActionConfig | null;
  screenshot?: ToolsetActionConfig | null;
  scroll?: ToolsetActionConfig | null;
  triple_click?: ToolsetActionConfig | null;
  type?: ToolsetActionConfig | null;
  wait?: ToolsetActionConfig | null;
  zoom?: ToolsetActionConfig | null;
  close_tab?: ToolsetActionConfig | null;
  file_upload?: ToolsetActionConfig | null;
  find?: ToolsetActionConfig | null;
  form_input?: ToolsetActionConfig | null;
  get_page_text?: ToolsetActionConfig | null;
  hover?: ToolsetActionConfig | null;
  javascript_exec?: ToolsetActionConfig | null;
  list_tabs?: ToolsetActionConfig | null;
  navigate?: ToolsetActionConfig | null;
  new_tab?: ToolsetActionConfig | null;
  read_console?: ToolsetActionConfig | null;
  read_network?: ToolsetActionConfig | null;
  read_page?: ToolsetActionConfig | null;
  scroll_to?: ToolsetActionConfig | null;
  switch_tab?: ToolsetActionConfig | null;
}

/** Actions in a browser that the caller drives. */
export interface BrowserToolset20260801 {
  type: "browser_toolset_20260801";
  configs?: BrowserToolsetConfigs | null;
  cache_control?: CacheControl | null;
}

export interface ComputerToolsetConfigs {
  double_click?: ToolsetActionConfig | null;
  hold_key?: ToolsetActionConfig | null;
  key?: ToolsetActionConfig | null;
  left_click?: ToolsetActionConfig | null;
  left_click_drag?: ToolsetActionConfig | null;
  left_mouse_down?: ToolsetActionConfig | null;
  left_mouse_up?: ToolsetActionConfig | null;
  middle_click?: ToolsetActionConfig | null;
  mouse_move?: ToolsetActionConfig | null;
  right_click?: ToolsetActionConfig | null;
  screenshot?: ToolsetActionConfig | null;
  scroll?: ToolsetActionConfig | null;
  triple_click?: ToolsetActionConfig | null;
  type?: ToolsetActionConfig | null;
  wait?: ToolsetActionConfig | null;
  zoom?: ToolsetActionConfig | null;
  cursor_position?: ToolsetActionConfig | null;
}

/** Mouse, keyboard and screen actions on a desktop that the caller drives. */
export interface ComputerToolset20260801 {
  type: "computer_toolset_20260801";
  configs?: ComputerToolsetConfigs | null;
  cache_control?: CacheControl | null;
}

/** Lets the model wait for calls that are still running. Async results need it. */
export interface WaitTool20261101 {
  type: "wait_20261101";
  name: "wait";
  max_wait_seconds?: number;
  cache_control?: CacheControl | null;
}

/** Roughly where the user is, for local results. */
export interface UserLocation {
  type: "approximate";
  city?: string | null;
  region?: string | null;
  /** An ISO 3166-1 two-letter code. */
  country?: string | null;
  /** An IANA name. */
  timezone?: string | null;
}

/** Searches the web. */
export interface WebSearchTool20250305 {
  type: "web_search_20250305";
  name: "web_search";
  user_location?: UserLocation | null;
  /** Only these domains. Not together with `blocked_domains`. */
  allowed_domains?: string[] | null;
  blocked_domains?: string[] | null;
  /** Per request. */
  max_uses?: number | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

/** Searches the web. */
export interface WebSearchTool20260209 {
  type: "web_search_20260209";
  name: "web_search";
  user_location?: UserLocation | null;
  /** Only these domains. Not together with `blocked_domains`. */
  allowed_domains?: string[] | null;
  blocked_domains?: string[] | null;
  /** Per request. */
  max_uses?: number | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

/** Whether results that code execution consumed also appear in the answer. */
export type ResponseInclusion = "full" | "excluded";

/** Searches the web. */
export interface WebSearchTool20260318 {
  type: "web_search_20260318";
  name: "web_search";
  user_location?: UserLocation | null;
  /** Only these domains. Not together with `blocked_domains`. */
  allowed_domains?: string[] | null;
  blocked_domains?: string[] | null;
  /** Per request. */
  max_uses?: number | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  response_inclusion?: ResponseInclusion;
}

export interface UrlSourceAll {
  type: "all";
}

export interface UrlSourceNone {
  type: "none";
}

export type UserUrlSource = UrlSourceAll | UrlSourceNone;

export interface UrlSourceOnly {
  type: "only";
  tools: ToolNameReference[];
}

export interface UrlSourceExcept {
  type: "except";
  tools: ToolNameReference[];
}

export type ToolUrlSource = UrlSourceAll | UrlSourceNone | UrlSourceOnly | UrlSourceExcept;

/** Where in the conversation an address must have appeared for the model to fetch it. */
export interface WebFetchUrlSources {
  user_input?: UserUrlSource;
  client_tool_results?: ToolUrlSource;
  server_tool_results?: ToolUrlSource;
}

/** Reads a page or a PDF. */
export interface WebFetchTool20250910 {
  type: "web_fetch_20250910";
  name: "web_fetch";
  citations?: CitationsConfigParam | null;
  /** Cuts fetched text off at about this length. */
  max_content_tokens?: number | null;
  url_sources?: WebFetchUrlSources | null;
  /** Only these domains. Not together with `blocked_domains`. */
  allowed_domains?: string[] | null;
  blocked_domains?: string[] | null;
  /** Per request. */
  max_uses?: number | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

/** Reads a page or a PDF. */
export interface WebFetchTool20260209 {
  type: "web_fetch_20260209";
  name: "web_fetch";
  citations?: CitationsConfigParam | null;
  /** Cuts fetched text off at about this length. */
  max_content_tokens?: number | null;
  url_sources?: WebFetchUrlSources | null;
  /** Only these domains. Not together with `blocked_domains`. */
  allowed_domains?: string[] | null;
  blocked_domains?: string[] | null;
  /** Per request. */
  max_uses?: number | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

/** Reads a page or a PDF. */
export interface WebFetchTool20260309 {
  type: "web_fetch_20260309";
  name: "web_fetch";
  citations?: CitationsConfigParam | null;
  /** Cuts fetched text off at about this length. */
  max_content_tokens?: number | null;
  url_sources?: WebFetchUrlSources | null;
  /** Only these domains. Not together with `blocked_domains`. */
  allowed_domains?: string[] | null;
  blocked_domains?: string[] | null;
  /** Per request. */
  max_uses?: number | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** False always fetches afresh. */
  use_cache?: boolean;
}

/** Reads a page or a PDF. */
export interface WebFetchTool20260318 {
  type: "web_fetch_20260318";
  name: "web_fetch";
  citations?: CitationsConfigParam | null;
  /** Cuts fetched text off at about this length. */
  max_content_tokens?: number | null;
  url_sources?: WebFetchUrlSources | null;
  /** Only these domains. Not together with `blocked_domains`. */
  allowed_domains?: string[] | null;
  blocked_domains?: string[] | null;
  /** Per request. */
  max_uses?: number | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** False always fetches afresh. */
  use_cache?: boolean;
  response_inclusion?: ResponseInclusion;
}

/** Runs Python in a container. */
export interface CodeExecutionTool20250522 {
  type: "code_execution_20250522";
  name: "code_execution";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

/** Runs commands and edits files in a container. */
export interface CodeExecutionTool20250825 {
  type: "code_execution_20250825";
  name: "code_execution";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

/** Runs commands and edits files in a container. */
export interface CodeExecutionTool20260120 {
  type: "code_execution_20260120";
  name: "code_execution";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

/** Runs commands and edits files in a container. */
export interface CodeExecutionTool20260521 {
  type: "code_execution_20260521";
  name: "code_execution";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

/** Finds deferred tools by keywords. */
export interface ToolSearchToolBm25 {
  type: "tool_search_tool_bm25_20251119" | "tool_search_tool_bm25";
  name: "tool_search_tool_bm25";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

/** Finds deferred tools by a regular expression. */
export interface ToolSearchToolRegex {
  type: "tool_search_tool_regex_20251119" | "tool_search_tool_regex";
  name: "tool_search_tool_regex";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

/** A shell. */
export interface ToolBash20241022 {
  type: "bash_20241022";
  name: "bash";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
}

/** Views and edits files. */
export interface ToolTextEditor20241022 {
  type: "text_editor_20241022";
  name: "str_replace_editor";
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
}

/** Mouse, keyboard and screen. */
export interface ToolComputerUse20241022 {
  type: "computer_20241022";
  name: "computer";
  display_width_px: number;
  display_height_px: number;
  /** The X11 display. */
  display_number?: number | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
}

/** Mouse, keyboard and screen. */
export interface ToolComputerUse20250124 {
  type: "computer_20250124";
  name: "computer";
  display_width_px: number;
  display_height_px: number;
  /** The X11 display. */
  display_number?: number | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
}

/** Mouse, keyboard and screen. */
export interface ToolComputerUse20251124 {
  type: "computer_20251124";
  name: "computer";
  display_width_px: number;
  display_height_px: number;
  /** The X11 display. */
  display_number?: number | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
  /** Sample arguments, shown to the model. */
  input_examples?: Record<string, unknown>[];
  enable_zoom?: boolean;
}

export interface AdvisorTool20260301 {
  type: "advisor_20260301";
  name: "advisor";
  /** The model that advises. */
  model: ModelId;
  /** For each piece of advice. */
  max_tokens?: number | null;
  max_uses?: number | null;
  /** Caches the advisor's own prompt. */
  caching?: CacheControl | null;
  /** Who may call the tool: the model, or code that it runs. */
  allowed_callers?: AllowedCaller[];
  /** Keeps the tool out of the prompt until a tool search finds it. */
  defer_loading?: boolean;
  /** Guarantees that calls match the input schema. */
  strict?: boolean;
  cache_control?: CacheControl | null;
}

export interface McpToolConfig {
  enabled?: boolean;
  defer_loading?: boolean;
}

/** Offers the tools of one of the request's `mcp_servers`. */
export interface McpToolset {
  type: "mcp_toolset";
  mcp_server_name: string;
  default_config?: McpToolConfig;
  /** By tool name. */
  configs?: Record<string, McpToolConfig> | null;
  /** A fixed listing, used in place of asking the server. */
  tools?: McpToolParam[] | null;
  cache_control?: CacheControl | null;
}

/** A tool declaration. One with no `type` is a custom tool. */
export type ToolUnion =
  | Tool
  | ToolBash20250124
  | ToolTextEditor20250124
  | ToolTextEditor20250429
  | ToolTextEditor20250728
  | MemoryTool20250818
  | BrowserToolset20260801
  | ComputerToolset20260801
  | WaitTool20261101
  | WebSearchTool20250305
  | WebSearchTool20260209
  | WebSearchTool20260318
  | WebFetchTool20250910
  | WebFetchTool20260209
  | WebFetchTool20260309
  | WebFetchTool20260318
  | CodeExecutionTool20250522
  | CodeExecutionTool20250825
  | CodeExecutionTool20260120
  | CodeExecutionTool20260521
  | ToolSearchToolBm25
  | ToolSearchToolRegex
  /** Needs the beta `computer-use-2024-10-22`. */
  | ToolBash20241022
  /** Needs a beta, probably `computer-use-2024-10-22`. */
  | ToolTextEditor20241022
  /** Needs the beta `computer-use-2024-10-22`. */
  | ToolComputerUse20241022
  /** Needs the beta `computer-use-2025-01-24`. */
  | ToolComputerUse20250124
  /** Needs the beta `computer-use-2025-11-24`. */
  | ToolComputerUse20251124
  /** Needs the beta `advisor-tool-2026-03-01`. */
  | AdvisorTool20260301
  /** Needs the beta `mcp-client-2025-11-20`. */
  | McpToolset;

/** A tool that the request's `tools` does not declare. */
export interface ToolDefinition {
  type: "tool_definition";
  definition: ToolUnion;
}

export type AddedTool =
  | ToolNameReference
  | McpToolReference
  | McpToolsetReference
  /** Needs the beta `inline-tools-2026-09-15` or `compact-2026-09-04`. */
  | ToolDefinition;

/** Offers a tool from here on. */
export interface ToolAdditionBlockParam {
  type: "tool_addition";
  tool: AddedTool;
  cache_control?: CacheControl | null;
}

export type RemovedTool = ToolNameReference | McpToolReference | McpToolsetReference;

/** Withdraws a tool from here on. */
export interface ToolRemovalBlockParam {
  type: "tool_removal";
  tool: RemovedTool;
  cache_control?: CacheControl | null;
}

export type ToolChangeParam = ToolAdditionBlockParam | ToolRemovalBlockParam;

/** A summary from an earlier answer. The model sees nothing before it. */
export interface CompactionBlockParam {
  type: "compaction";
  content?: string | null;
  encrypted_content?: string | null;
  signature?: string | null;
  tool_changes?: ToolChangeParam[] | null;
  cache_control?: CacheControl | null;
}

export interface FallbackModel {
  model: ModelId;
}

export interface FallbackBlockParam {
  type: "fallback";
  from: FallbackModel;
  to: FallbackModel;
  trigger?: unknown;
}

/** A block in a user or an assistant message. */
export type ContentBlockParam =
  | TextBlockParam
  | ImageBlockParam
  | DocumentBlockParam
  | SearchResultBlockParam
  | ThinkingBlockParam
  | RedactedThinkingBlockParam
  | ToolUseBlockParam
  | ToolResultBlockParam
  | ServerToolUseBlockParam
  | WebSearchToolResultBlockParam
  | WebFetchToolResultBlockParam
  | CodeExecutionToolResultBlockParam
  | BashCodeExecutionToolResultBlockParam
  | TextEditorCodeExecutionToolResultBlockParam
  | ToolSearchToolResultBlockParam
  | ContainerUploadBlockParam
  /** Needs the beta `advisor-tool-2026-03-01`. */
  | AdvisorToolResultBlockParam
  /** Needs a beta, probably `mcp-client-2025-04-04`. */
  | McpToolUseBlockParam
  /** Needs a beta, probably `mcp-client-2025-04-04`. */
  | McpToolResultBlockParam
  /** Needs the beta `mcp-client-2026-09-15`. */
  | McpToolListingBlockParam
  /** Needs a beta, probably `compact-2026-01-12`. */
  | CompactionBlockParam
  /** Needs a beta, probably `server-side-fallback-2026-06-01`. */
  | FallbackBlockParam
  /** Needs the beta `mid-conversation-tool-changes-2026-07-01` or `inline-tools-2026-09-15`. */
  | ToolAdditionBlockParam
  /** Needs the beta `mid-conversation-tool-changes-2026-07-01` or `inline-tools-2026-09-15`. */
  | ToolRemovalBlockParam;

/** A bare string stands for one text block. */
export type MessageContent = string | ContentBlockParam[];

export interface UserMessageParam {
  role: "user";
  content: MessageContent;
}

/** An earlier answer. As the last message it is a prefill, which the model continues. */
export interface AssistantMessageParam {
  role: "assistant";
  content: MessageContent;
}

export type SystemBlockParam =
  | TextBlockParam
  /** Needs the beta `mid-conversation-tool-changes-2026-07-01` or `inline-tools-2026-09-15`. */
  | ToolAdditionBlockParam
  /** Needs the beta `mid-conversation-tool-changes-2026-07-01` or `inline-tools-2026-09-15`. */
  | ToolRemovalBlockParam;

export type SystemContent = string | SystemBlockParam[];

export type SystemClearAt = "next_user_message" | "never";

/** How many tokens the model spends on thinking, calls and text. Levels vary by model. */
export type Effort = "low" | "medium" | "high" | "xhigh" | "max";

export interface SystemOutputConfig {
  effort?: Effort | null;
}

/** An instruction in mid-conversation. It follows a user turn, and only some models take it. */
export interface SystemMessageParam {
  role: "system";
  content?: SystemContent;
  /**
   * When the instruction stops applying. Needs the beta
   * `mid-conversation-system-clear-at-2026-08-21`.
   */
  clear_at?: SystemClearAt | null;
  /**
   * Needs the beta `mid-conversation-output-config-2026-07-01` or `per-turn-control-2026-07-01`.
   */
  output_config?: SystemOutputConfig | null;
}

/** One message. Neighbours of the same role are read as one turn. */
export type MessageParam = UserMessageParam | AssistantMessageParam | SystemMessageParam;

/** Instructions that come before the conversation. */
export type SystemPrompt = string | TextBlockParam[];

/** The model decides. */
export interface ToolChoiceAuto {
  type: "auto";
  /** At most one call. */
  disable_parallel_tool_use?: boolean;
}

/** The model must call some tool. */
export interface ToolChoiceAny {
  type: "any";
  /** Exactly one call. */
  disable_parallel_tool_use?: boolean;
}

/** The model must call the named tool. */
export interface ToolChoiceTool {
  type: "tool";
  name: string;
  /** Exactly one call. */
  disable_parallel_tool_use?: boolean;
}

/** The model may call no tool. */
export interface ToolChoiceNone {
  type: "none";
}

/** Whether the model must call a tool. */
export type ToolChoice = ToolChoiceAuto | ToolChoiceAny | ToolChoiceTool | ToolChoiceNone;

export type ThinkingDisplay =
  | "summarized"
  | "omitted"
  /** Needs the beta `thinking-display-updates-2026-08-18`. */
  | "updates"
  /** Needs the beta `thinking-display-titles-2026-12-01`. */
  | "titles";

export type PrefixMismatchBehavior = "error" | "drop_block";

export interface ThinkingBlockBinding {
  /** What happens to thinking whose prefix has changed since it was signed. */
  prefix_mismatch_behavior?: PrefixMismatchBehavior | null;
}

/** The model decides when to think, and for how long. */
export interface ThinkingConfigAdaptive {
  type: "adaptive";
  /** What thinking blocks show. */
  display?: ThinkingDisplay | null;
  /** Needs the beta `thinking-binding-controls-2026-08-01`. */
  block_binding?: ThinkingBlockBinding | null;
}

/** The model thinks within a budget. */
export interface ThinkingConfigEnabled {
  type: "enabled";
  /** Part of `max_tokens`, and so below it. */
  budget_tokens: number;
  /** What thinking blocks show. */
  display?: ThinkingDisplay | null;
  /** Needs the beta `thinking-binding-controls-2026-08-01`. */
  block_binding?: ThinkingBlockBinding | null;
}

/** The model thinks only between tool calls. */
export interface ThinkingConfigBetweenTools {
  type: "between_tools";
}

export interface ThinkingConfigDisabled {
  type: "disabled";
}

/** Each model accepts only some of these. */
export type ThinkingConfig =
  | ThinkingConfigAdaptive
  | ThinkingConfigEnabled
  | ThinkingConfigBetweenTools
  | ThinkingConfigDisabled;

/** Makes the answer's text JSON that matches a schema. */
export interface JsonOutputFormat {
  type: "json_schema";
  /** Only part of JSON Schema is supported. */
  schema: Record<string, unknown>;
}

/** Advice to the model on what a whole agent loop may spend. */
export interface TaskBudget {
  type: "tokens";
  /** Models have higher minimums of their own. */
  total: number;
  remaining?: number | null;
}

export interface OutputConfig {
  effort?: Effort | null;
  format?: JsonOutputFormat | null;
  /** Needs the beta `task-budgets-2026-03-13`. */
  task_budget?: TaskBudget | null;
}

export type Speed = "standard" | "fast";

export interface InputTokenCount {
  type: "input_tokens";
  value: number;
}

export interface ToolUseCount {
  type: "tool_uses";
  value: number;
}

export type ClearTrigger = InputTokenCount | ToolUseCount;

/** Whether arguments go too: for all tools, or for the named ones. */
export type ClearToolInputs = boolean | string[];

/** Clears old tool results. */
export interface ClearToolUses20250919Edit {
  type: "clear_tool_uses_20250919";
  trigger?: ClearTrigger;
  /** How many of the latest calls stay. */
  keep?: ToolUseCount;
  /** Nothing is cleared unless this much can be. */
  clear_at_least?: InputTokenCount | null;
  exclude_tools?: string[] | null;
  clear_tool_inputs?: ClearToolInputs | null;
}

export interface ThinkingTurns {
  type: "thinking_turns";
  value: number;
}

export interface AllThinkingTurns {
  type: "all";
}

export type KeptThinking = ThinkingTurns | AllThinkingTurns | "all";

/** Clears the thinking of old turns. */
export interface ClearThinking20251015Edit {
  type: "clear_thinking_20251015";
  keep?: KeptThinking;
}

/** Summarises the history once it passes a size. */
export interface Compact20260112Edit {
  type: "compact_20260112";
  trigger?: InputTokenCount | null;
  instructions?: string | null;
  /** Ends the answer after the summary, with the stop reason `compaction`. */
  pause_after_compaction?: boolean;
}

export type ContextEdit =
  | ClearToolUses20250919Edit
  | ClearThinking20251015Edit
  /** Needs the beta `compact-2026-01-12`. */
  | Compact20260112Edit;

export interface ContextManagementConfig {
  edits?: ContextEdit[];
}

/** Asks for a summary of the conversation in place of a reply. */
export interface CompactionConfig {
  type: "summarize";
  instructions?: string | null;
}

export interface McpServerToolConfiguration {
  enabled?: boolean | null;
  allowed_tools?: string[] | null;
}

export interface McpServer {
  type: "url";
  name: string;
  url: string;
  authorization_token?: string | null;
  /** Later betas use an `mcp_toolset` for this. */
  tool_configuration?: McpServerToolConfiguration | null;
}

export interface ResumptionEnabled {
  type: "enabled";
  /** From the stop details of the answer to carry on with. */
  token?: string | null;
}

export interface ResumptionDisabled {
  type: "disabled";
}

export type ResumptionParam = ResumptionEnabled | ResumptionDisabled;

export type BillTo = "self" | "user_profile";

export interface BillingPolicy {
  type: "billing_policy";
  bill_to?: BillTo;
}

export interface Metadata {
  /** An opaque id for the end user: no name, address or number. */
  user_id?: string | null;
}

/** Whether priority capacity may be used. */
export type ServiceTierParam = "auto" | "standard_only";

export type SkillType = "anthropic" | "custom";

export interface SkillParam {
  type: SkillType;
  skill_id: string;
  /** A version, or `latest`. */
  version?: string;
}

export interface ContainerConfig {
  id?: string | null;
  skills?: SkillParam[] | null;
}

/** A container's id, or its id and the skills to load. */
export type ContainerParam = string | ContainerConfig;

/** Asks why the cache missed. */
export interface DiagnosticsParam {
  /** The earlier answer whose request this one is compared with. */
  previous_message_id?: string | null;
}

export interface ThreadCreate {
  type: "create";
}

export interface ThreadContinue {
  type: "continue";
  /** The thread's latest answer. */
  previous_message_id: string;
}

/** Has the server hold the conversation, so that later requests send only what is new. */
export type ThreadParam = ThreadCreate | ThreadContinue;

/** A model to try, and the settings that differ for it. */
export interface FallbackParam {
  model: ModelId;
  max_tokens?: number | null;
  thinking?: ThinkingConfig | null;
  output_config?: OutputConfig | null;
  speed?: Speed | null;
  [key: string]: unknown;
}

/** The models to try in order, or Anthropic's own choice. */
export type Fallbacks =
  | FallbackParam[]
  /** Needs the beta `server-side-fallback-2026-07-01`. */
  | "default";

export type FallbackCreditMode = "strict" | "best_effort";

export interface FallbackCreditConfig {
  token: string;
  /** Whether a token that cannot be redeemed fails the request. */
  mode?: FallbackCreditMode;
}

/** The token from a refusal's stop details. */
export type FallbackCreditToken =
  | string
  /** Needs the beta `fallback-credit-2026-07-01` or `server-side-fallback-2026-07-01`. */
  | FallbackCreditConfig;

/** A request for the model's next message. */
export interface MessageCreateParams {
  model: ModelId;
  /** The conversation so far, oldest first. */
  messages: MessageParam[];
  system?: SystemPrompt;
  tools?: ToolUnion[];
  tool_choice?: ToolChoice;
  thinking?: ThinkingConfig;
  output_config?: OutputConfig;
  /** Marks the last block that can be cached. */
  cache_control?: CacheControl | null;
  /** On some models `fast` needs a beta. */
  speed?: Speed | null;
  /** Needs the beta `context-management-2025-06-27` or `compact-2026-01-12`. */
  context_management?: ContextManagementConfig | null;
  /** Needs the beta `compact-2026-09-04`. */
  compaction?: CompactionConfig | null;
  /** Needs the beta `mcp-client-2025-04-04`. */
  mcp_servers?: McpServer[];
  /**
   * The older spelling of `output_config.format`. Needs a beta, probably
   * `structured-outputs-2025-11-13`.
   */
  output_format?: JsonOutputFormat | null;
  /** Needs the beta `resumption-2026-10-08`. */
  resumption?: ResumptionParam | null;
  /** Needs a beta, probably `user-profiles-billing-2026-10-01`. */
  billing_policy?: BillingPolicy | null;
  /** The most output for each model call, thinking included. 0 only warms the cache. */
  max_tokens: number;
  /** Answers with server-sent events. */
  stream?: boolean;
  /** The answer ends just before any of these. */
  stop_sequences?: string[];
  metadata?: Metadata;
  service_tier?: ServiceTierParam;
  /** The region in which the model runs. */
  inference_geo?: string | null;
  container?: ContainerParam | null;
  diagnostics?: DiagnosticsParam | null;
  /** How random the answer is. Refused from API version `2026-10-21`. */
  temperature?: number;
  /**
   * Samples only from the likeliest tokens that add up to this probability. Refused from API
   * version `2026-10-21`.
   */
  top_p?: number;
  /** Samples only from this many of the likeliest tokens. Refused from API version `2026-10-21`. */
  top_k?: number;
  /** Needs the beta `message-threads-2026-08-12`. */
  thread?: ThreadParam | null;
  /** Needs the beta `server-side-fallback-2026-06-01`. */
  fallbacks?: Fallbacks | null;
  /** Needs the beta `fallback-credit-2026-06-01` or `server-side-fallback-2026-06-01`. */
  fallback_credit_token?: FallbackCreditToken | null;
  /**
   * How long the server works on the request before it gives up. Needs the beta
   * `resumption-2026-10-08`.
   */
  server_timeout_minutes?: number | null;
  /**
   * Checks that the server runs on the answer's tool calls. Claude Code sends them in auto mode.
   * Their form is not documented. Needs the beta `dangerous-tool-use-2026-09-03`.
   */
  safeguards?: Record<string, unknown>[];
}

/** Characters of a plain-text document. */
export interface CitationCharLocation {
  type: "char_location";
  cited_text: string;
  /** Counts the request's documents from 0, across all messages. */
  document_index: number;
  document_title: string | null;
  start_char_index: number;
  /** Exclusive. */
  end_char_index: number;
  file_id: string | null;
}

/** Pages of a PDF. */
export interface CitationPageLocation {
  type: "page_location";
  cited_text: string;
  /** Counts the request's documents from 0, across all messages. */
  document_index: number;
  document_title: string | null;
  start_page_number: number;
  /** Exclusive. */
  end_page_number: number;
  file_id: string | null;
}

/** Blocks of a document that was sent as blocks. */
export interface CitationContentBlockLocation {
  type: "content_block_location";
  cited_text: string;
  /** Counts the request's documents from 0, across all messages. */
  document_index: number;
  document_title: string | null;
  start_block_index: number;
  /** Exclusive. */
  end_block_index: number;
  file_id: string | null;
}

/** A citation in an answer. Its kind follows the kind of source. */
export type TextCitation =
  | CitationCharLocation
  | CitationPageLocation
  | CitationContentBlockLocation
  | CitationWebSearchResultLocation
  | CitationSearchResultLocation;

export interface TextBlock {
  type: "text";
  text: string;
  /** What supports this text, when citations are on. */
  citations: TextCitation[] | null;
}

/** The model's reasoning before it answers. */
export interface ThinkingBlock {
  type: "thinking";
  /** Empty when `display` is `omitted`. */
  thinking: string;
  /** Opaque. It proves that the block is the model's own. */
  signature: string;
}

/** Thinking that only the API can read. */
export interface RedactedThinkingBlock {
  type: "redacted_thinking";
  data: string;
}

/** The model asks the caller to run a tool. */
export interface ToolUseBlock {
  type: "tool_use";
  id: string;
  name: string;
  /** The arguments. */
  input: unknown;
  caller?: ToolCaller;
  /** The toolset that `name` belongs to, if any. */
  toolset_name?: string | null;
}

/** The model uses a tool that Anthropic runs. */
export interface ServerToolUseBlock {
  type: "server_tool_use";
  id: string;
  name: ServerToolName;
  input: unknown;
  caller?: ToolCaller;
}

export interface WebSearchResultBlock {
  type: "web_search_result";
  url: string;
  title: string;
  /** Opaque. Later turns need it to cite the page. */
  encrypted_content: string;
  page_age: string | null;
}

export type WebSearchContent = WebSearchResultBlock[] | WebSearchError;

export interface WebSearchToolResultBlock {
  type: "web_search_tool_result";
  tool_use_id: string;
  content: WebSearchContent;
  caller?: ToolCaller;
}

export type FetchedSource = PlainTextSource | Base64PdfSource;

export interface CitationsConfig {
  enabled: boolean;
}

/** A fetched page or PDF. */
export interface DocumentBlock {
  type: "document";
  source: FetchedSource;
  title: string | null;
  citations: CitationsConfig | null;
}

export interface WebFetchResult {
  type: "web_fetch_result";
  url: string;
  content: DocumentBlock;
  retrieved_at: string | null;
}

export type WebFetchContent = WebFetchResult | WebFetchError;

export interface WebFetchToolResultBlock {
  type: "web_fetch_tool_result";
  tool_use_id: string;
  content: WebFetchContent;
  caller?: ToolCaller;
}

export interface CodeExecutionToolResultBlock {
  type: "code_execution_tool_result";
  tool_use_id: string;
  content: CodeExecutionContent;
}

export interface BashCodeExecutionToolResultBlock {
  type: "bash_code_execution_tool_result";
  tool_use_id: string;
  content: BashCodeExecutionContent;
}

/** A file, or some of its lines. */
export interface EditorViewResult {
  type: "text_editor_code_execution_view_result";
  content: string;
  file_type: EditorFileType;
  start_line: number | null;
  num_lines: number | null;
  total_lines: number | null;
}

/** The edit, as one hunk of a diff. */
export interface EditorReplaceResult {
  type: "text_editor_code_execution_str_replace_result";
  lines: string[] | null;
  old_start: number | null;
  old_lines: number | null;
  new_start: number | null;
  new_lines: number | null;
}

export interface EditorError {
  type: "text_editor_code_execution_tool_result_error";
  error_code: EditorErrorCode;
  error_message: string | null;
}

export type EditorContent =
  | EditorViewResult
  | EditorCreateResult
  | EditorReplaceResult
  | EditorError;

export interface TextEditorCodeExecutionToolResultBlock {
  type: "text_editor_code_execution_tool_result";
  tool_use_id: string;
  content: EditorContent;
}

export interface ToolReferenceBlock {
  type: "tool_reference";
  tool_name: string;
}

export interface ToolSearchResult {
  type: "tool_search_tool_search_result";
  tool_references: ToolReferenceBlock[];
}

export interface ToolSearchError {
  type: "tool_search_tool_result_error";
  error_code: ToolSearchErrorCode;
  error_message: string | null;
}

export type ToolSearchContent = ToolSearchResult | ToolSearchError;

export interface ToolSearchToolResultBlock {
  type: "tool_search_tool_result";
  tool_use_id: string;
  content: ToolSearchContent;
}

export interface ContainerUploadBlock {
  type: "container_upload";
  file_id: string;
}

export interface AdvisorResult {
  type: "advisor_result";
  text: string;
  stop_reason: string | null;
}

/** Advice that only the API can read. */
export interface AdvisorRedactedResult {
  type: "advisor_redacted_result";
  encrypted_content: string;
  stop_reason: string | null;
}

export type AdvisorContent = AdvisorResult | AdvisorRedactedResult | AdvisorError;

export interface AdvisorToolResultBlock {
  type: "advisor_tool_result";
  tool_use_id: string;
  content: AdvisorContent;
}

/** The model uses a tool of an MCP server. */
export interface McpToolUseBlock {
  type: "mcp_tool_use";
  id: string;
  name: string;
  server_name: string;
  input: unknown;
}

export interface McpImageBlock {
  type: "image";
  source: Base64ImageSource;
}

export type McpContentBlock =
  | TextBlock
  /** Needs the beta `mcp-client-2026-11-21`. */
  | McpImageBlock;

export type McpContent = string | McpContentBlock[];

export interface McpToolResultBlock {
  type: "mcp_tool_result";
  tool_use_id: string;
  content: McpContent;
  is_error: boolean;
}

export interface McpTool {
  name: string;
  description?: string;
  input_schema: Record<string, unknown>;
}

/** The tools that a server offered. */
export interface McpToolListingBlock {
  type: "mcp_tool_listing";
  mcp_server_name: string;
  tools: McpTool[];
}

export interface ToolAdditionBlock {
  type: "tool_addition";
  tool: AddedTool;
}

export interface ToolRemovalBlock {
  type: "tool_removal";
  tool: RemovedTool;
}

export type ToolChange = ToolAdditionBlock | ToolRemovalBlock;

/** A summary that stands for everything before it. */
export interface CompactionBlock {
  type: "compaction";
  /** Null when no summary could be made. */
  content: string | null;
  encrypted_content: string | null;
  signature?: string | null;
  /** The net effect of the tool changes that were summarised. */
  tool_changes?: ToolChange[] | null;
}

export type RefusalCategory =
  | "cyber"
  | "bio"
  | "frontier_llm"
  | "reasoning_extraction"
  | "general_harms"
  | "cryptanalysis";

export interface FallbackTrigger {
  type: "refusal";
  category: RefusalCategory | null;
}

/** The point at which another model took over. */
export interface FallbackBlock {
  type: "fallback";
  from: FallbackModel;
  to: FallbackModel;
  trigger: FallbackTrigger;
}

/** A block in an answer. The API may add kinds, so give a `switch` a default. */
export type ContentBlock =
  | TextBlock
  | ThinkingBlock
  | RedactedThinkingBlock
  | ToolUseBlock
  | ServerToolUseBlock
  | WebSearchToolResultBlock
  | WebFetchToolResultBlock
  | CodeExecutionToolResultBlock
  | BashCodeExecutionToolResultBlock
  | TextEditorCodeExecutionToolResultBlock
  | ToolSearchToolResultBlock
  | ContainerUploadBlock
  /** Needs the beta `advisor-tool-2026-03-01`. */
  | AdvisorToolResultBlock
  /** Needs the beta `mcp-client-2025-04-04`. */
  | McpToolUseBlock
  /** Needs the beta `mcp-client-2025-04-04`. */
  | McpToolResultBlock
  /** Needs the beta `mcp-client-2026-09-15`. */
  | McpToolListingBlock
  /** Needs the beta `compact-2026-01-12`. */
  | CompactionBlock
  /** Needs the beta `server-side-fallback-2026-06-01`. */
  | FallbackBlock;

/**
 * After `pause_turn`, send the turn back to continue. After `refusal` or
 * `schema_enforcement_failed`, discard it.
 */
export type StopReason =
  | "end_turn"
  | "max_tokens"
  | "stop_sequence"
  | "tool_use"
  | "pause_turn"
  | "refusal"
  | "model_context_window_exceeded"
  | "schema_enforcement_failed"
  /** Needs the beta `compact-2026-01-12`. */
  | "compaction"
  /** Needs the beta `resumption-2026-10-08`. */
  | "server_timeout";

export interface ResumptionAvailableOnOtherModel {
  type: "available_on_other_model";
  token: string;
}

export interface ResumptionUnavailable {
  type: "unavailable";
}

export type RefusalResumption = ResumptionAvailableOnOtherModel | ResumptionUnavailable;

export interface RefusalStopDetails {
  type: "refusal";
  category: RefusalCategory | null;
  explanation: string | null;
  /** Needs the beta `server-side-fallback-2026-06-01`. */
  recommended_model?: string | null;
  /**
   * Send it with a retry on another model, to be credited for the cache. Needs the beta
   * `fallback-credit-2026-06-01`.
   */
  fallback_credit_token?: string | null;
  /** Needs the beta `fallback-credit-2026-06-01`. */
  fallback_has_prefill_claim?: boolean | null;
  /** Needs the beta `resumption-2026-10-08`. */
  resumption?: RefusalResumption | null;
}

export interface ResumptionAvailable {
  type: "available";
  token: string;
}

export type Resumption = ResumptionAvailable | ResumptionUnavailable;

export interface PauseStopDetails {
  type: "pause_turn";
  resumption: Resumption;
}

export interface MaxTokensStopDetails {
  type: "max_tokens";
  resumption: Resumption;
}

export interface ServerTimeoutStopDetails {
  type: "server_timeout";
  resumption: Resumption;
}

export interface EndTurnStopDetails {
  type: "end_turn";
}

export interface ToolUseStopDetails {
  type: "tool_use";
}

export interface StopSequenceStopDetails {
  type: "stop_sequence";
}

export interface CompactionStopDetails {
  type: "compaction";
}

export interface ContextWindowStopDetails {
  type: "model_context_window_exceeded";
}

export interface SchemaEnforcementStopDetails {
  type: "schema_enforcement_failed";
}

/** More on the stop reason of the same name. */
export type StopDetails =
  | RefusalStopDetails
  /** Needs the beta `resumption-2026-10-08`. */
  | PauseStopDetails
  /** Needs the beta `resumption-2026-10-08`. */
  | MaxTokensStopDetails
  /** Needs the beta `resumption-2026-10-08`. */
  | ServerTimeoutStopDetails
  /** Needs the beta `resumption-2026-10-08`. */
  | EndTurnStopDetails
  /** Needs the beta `resumption-2026-10-08`. */
  | ToolUseStopDetails
  /** Needs the beta `resumption-2026-10-08`. */
  | StopSequenceStopDetails
  /** Needs the beta `resumption-2026-10-08`. */
  | CompactionStopDetails
  /** Needs the beta `resumption-2026-10-08`. */
  | ContextWindowStopDetails
  /** Needs the beta `resumption-2026-10-08`. */
  | SchemaEnforcementStopDetails;

/** Cache writes, by lifetime. */
export interface CacheCreation {
  ephemeral_5m_input_tokens: number;
  ephemeral_1h_input_tokens: number;
}

export interface OutputTokensDetails {
  thinking_tokens: number;
}

export interface ServerToolUsage {
  web_search_requests: number;
  web_fetch_requests: number;
}

export type ServiceTier = "standard" | "priority" | "batch";

export interface MessageIterationUsage {
  type: "message";
  model: ModelId | null;
  input_tokens: number;
  cache_creation_input_tokens: number;
  cache_read_input_tokens: number;
  cache_creation: CacheCreation | null;
  output_tokens: number;
}

export interface CompactionIterationUsage {
  type: "compaction";
  input_tokens: number;
  cache_creation_input_tokens: number;
  cache_read_input_tokens: number;
  cache_creation: CacheCreation | null;
  output_tokens: number;
}

export interface AdvisorIterationUsage {
  type: "advisor_message";
  model: ModelId;
  input_tokens: number;
  cache_creation_input_tokens: number;
  cache_read_input_tokens: number;
  cache_creation: CacheCreation | null;
  output_tokens: number;
}

export interface FallbackIterationUsage {
  type: "fallback_message";
  model: ModelId;
  input_tokens: number;
  cache_creation_input_tokens: number;
  cache_read_input_tokens: number;
  cache_creation: CacheCreation | null;
  output_tokens: number;
}

export type IterationUsage =
  | MessageIterationUsage
  | CompactionIterationUsage
  | AdvisorIterationUsage
  | FallbackIterationUsage;

export interface FallbackCreditRedeemed {
  type: "redeemed";
}

export type NoCreditReason =
  | "body_mismatch"
  | "continuation_excluded"
  | "continuation_only"
  | "expired"
  | "invalid_target_model"
  | "not_enabled"
  | "reprice_unavailable"
  | "temporarily_unavailable"
  | "variant_fields_present"
  | "wrong_organization"
  | "wrong_platform"
  | "wrong_workspace";

export interface FallbackCreditNotApplied {
  type: "not_applied";
  reason: NoCreditReason;
  /** The request fields that stood in the way. */
  remove_to_redeem?: string[] | null;
}

export type FallbackCreditStatus = FallbackCreditRedeemed | FallbackCreditNotApplied;

export interface FallbackCreditUsage {
  status: FallbackCreditStatus;
}

/** The whole input is the sum of the uncached, cache-write and cache-read counts. */
export interface Usage {
  /** Input that was neither read from the cache nor written to it. */
  input_tokens: number;
  cache_creation_input_tokens: number | null;
  cache_read_input_tokens: number | null;
  cache_creation: CacheCreation | null;
  /** Thinking included. */
  output_tokens: number;
  output_tokens_details: OutputTokensDetails | null;
  server_tool_use: ServerToolUsage | null;
  service_tier: ServiceTier | null;
  inference_geo: string | null;
  speed: Speed | null;
  /**
   * Each model call that the request caused. Needs the beta `compact-2026-01-12` or
   * `advisor-tool-2026-03-01` or `server-side-fallback-2026-06-01`.
   */
  iterations?: IterationUsage[] | null;
  /** Needs the beta `fallback-credit-2026-07-01`. */
  fallback_credit?: FallbackCreditUsage | null;
}

export interface ContainerSkill {
  type: SkillType;
  skill_id: string;
  version: string;
}

/** The container that a request used. Name its id to use it again. */
export interface Container {
  id: string;
  expires_at: string;
  skills: ContainerSkill[] | null;
}

export interface CacheMissModelChanged {
  type: "model_changed";
  cache_missed_input_tokens: number;
}

export interface CacheMissSystemChanged {
  type: "system_changed";
  cache_missed_input_tokens: number;
}

export interface CacheMissToolsChanged {
  type: "tools_changed";
  cache_missed_input_tokens: number;
}

export interface CacheMissMessagesChanged {
  type: "messages_changed";
  cache_missed_input_tokens: number;
}

export interface CacheMissPreviousMessageNotFound {
  type: "previous_message_not_found";
}

export interface CacheMissUnavailable {
  type: "unavailable";
}

/** The first thing that differed from the earlier request. */
export type CacheMissReason =
  | CacheMissModelChanged
  | CacheMissSystemChanged
  | CacheMissToolsChanged
  | CacheMissMessagesChanged
  | CacheMissPreviousMessageNotFound
  | CacheMissUnavailable;

export interface Diagnostics {
  /** Null when there is nothing to report. */
  cache_miss_reason: CacheMissReason | null;
}

export interface ClearedToolUses {
  type: "clear_tool_uses_20250919";
  cleared_tool_uses: number;
  cleared_input_tokens: number;
}

export interface ClearedThinking {
  type: "clear_thinking_20251015";
  cleared_thinking_turns: number;
  cleared_input_tokens: number;
}

export type AppliedEdit = ClearedToolUses | ClearedThinking;

export interface ContextManagementResponse {
  applied_edits: AppliedEdit[];
}

export interface IncompleteTextBlock {
  type: "incomplete_text";
  text: string;
  citations: TextCitation[] | null;
}

export interface IncompleteThinkingBlock {
  type: "incomplete_thinking";
  thinking: string;
}

export interface IncompleteToolUseBlock {
  type: "incomplete_tool_use";
  tool_use_id: string;
  name: string;
  /** The arguments as far as they got. */
  partial_json: string;
  toolset_name: string | null;
  caller?: ToolCaller;
}

export interface IncompleteServerToolUseBlock {
  type: "incomplete_server_tool_use";
  tool_use_id: string;
  name: string;
  /** The arguments as far as they got. */
  partial_json: string;
  caller?: ToolCaller;
}

export interface IncompleteMcpToolUseBlock {
  type: "incomplete_mcp_tool_use";
  tool_use_id: string;
  name: string;
  /** The arguments as far as they got. */
  partial_json: string;
  server_name: string;
}

/** The block that was being written when the answer stopped. It is not sent back. */
export type IncompleteContentBlock =
  | IncompleteTextBlock
  | IncompleteThinkingBlock
  | IncompleteToolUseBlock
  | IncompleteServerToolUseBlock
  | IncompleteMcpToolUseBlock;

export type BindingMismatch =
  | "model_binding_mismatch"
  | "prefix_binding_mismatch"
  | "organization_binding_mismatch"
  | "end_user_binding_mismatch";

export interface ThinkingDropped {
  type: "thinking_dropped";
  /** The block's place in the request. */
  path: string;
  reason: BindingMismatch;
}

export interface ThinkingMismatchAllowed {
  type: "thinking_mismatch_allowed";
  /** The block's place in the request. */
  path: string;
  reason: BindingMismatch;
}

/** What the API did about a thinking block that no longer matched. */
export type InputTransformation = ThinkingDropped | ThinkingMismatchAllowed;

/** The model's answer. Its `content` can be sent back as an assistant message. */
export interface Message {
  type: "message";
  id: string;
  role: "assistant";
  model: ModelId;
  content: ContentBlock[];
  /** Null only while the message is streaming. */
  stop_reason: StopReason | null;
  /** The stop sequence that was met. */
  stop_sequence: string | null;
  stop_details: StopDetails | null;
  usage: Usage;
  container: Container | null;
  diagnostics: Diagnostics | null;
  /** Needs the beta `context-management-2025-06-27`. */
  context_management?: ContextManagementResponse | null;
  /** Needs the beta `resumption-2026-10-08`. */
  incomplete_content?: IncompleteContentBlock[];
  /** Needs the beta `thinking-binding-controls-2026-08-01`. */
  input_transformations?: InputTransformation[] | null;
}

export interface MessageStartEvent {
  type: "message_start";
  /** With no content yet. */
  message: Message;
}

export interface ContentBlockStartEvent {
  type: "content_block_start";
  index: number;
  /** Empty where deltas will fill it. */
  content_block: ContentBlock;
}

export interface TextDelta {
  type: "text_delta";
  text: string;
}

export interface InputJsonDelta {
  type: "input_json_delta";
  /** The next piece of a call's arguments. It may be empty. */
  partial_json: string;
}

export interface CitationsDelta {
  type: "citations_delta";
  citation: TextCitation;
}

export interface ThinkingDelta {
  type: "thinking_delta";
  thinking: string;
  /** Progress, while the text is withheld. Needs the beta `thinking-token-count-2026-05-13`. */
  estimated_tokens?: number | null;
}

export interface SignatureDelta {
  type: "signature_delta";
  /** The whole signature. */
  signature: string;
}

/** The whole summary. */
export interface CompactionDelta {
  type: "compaction_delta";
  content: string | null;
  encrypted_content: string | null;
}

export type ContentBlockDelta =
  | TextDelta
  | InputJsonDelta
  | CitationsDelta
  | ThinkingDelta
  | SignatureDelta
  /** Needs the beta `compact-2026-01-12`. */
  | CompactionDelta;

export interface ContentBlockDeltaEvent {
  type: "content_block_delta";
  index: number;
  delta: ContentBlockDelta;
  /**
   * The delta repeats what came before the answer was cut short. Needs the beta
   * `resumption-2026-10-08`.
   */
  replayed?: boolean;
}

export interface ContentBlockStopEvent {
  type: "content_block_stop";
  index: number;
  /**
   * The block was cut short, and belongs in `incomplete_content`. Needs the beta
   * `resumption-2026-10-08`.
   */
  incomplete?: boolean;
}

/** The fields of a message that are known only at its end. */
export interface MessageDelta {
  stop_reason: StopReason | null;
  stop_sequence: string | null;
  stop_details: StopDetails | null;
  container: Container | null;
}

/** Running totals: each replaces the count before it. */
export interface MessageDeltaUsage {
  input_tokens: number | null;
  cache_creation_input_tokens: number | null;
  cache_read_input_tokens: number | null;
  output_tokens: number;
  output_tokens_details: OutputTokensDetails | null;
  server_tool_use: ServerToolUsage | null;
  /**
   * Each model call that the request caused. Needs the beta `compact-2026-01-12` or
   * `advisor-tool-2026-03-01` or `server-side-fallback-2026-06-01`.
   */
  iterations?: IterationUsage[] | null;
  /** Needs the beta `fallback-credit-2026-07-01`. */
  fallback_credit?: FallbackCreditUsage | null;
}

export interface MessageDeltaEvent {
  type: "message_delta";
  delta: MessageDelta;
  usage: MessageDeltaUsage;
  /** Needs the beta `context-management-2025-06-27`. */
  context_management?: ContextManagementResponse | null;
  /** Needs the beta `thinking-binding-controls-2026-08-01`. */
  input_transformations?: InputTransformation[] | null;
}

/** A stream that ends without this is broken. */
export interface MessageStopEvent {
  type: "message_stop";
}

export interface PingEvent {
  type: "ping";
}

/** In order, the types of 400, 401, 402, 403, 404, 409, 413, 429, 500, 504 and 529. */
export type ErrorType =
  | "invalid_request_error"
  | "authentication_error"
  | "billing_error"
  | "permission_error"
  | "not_found_error"
  | "conflict_error"
  | "request_too_large"
  | "rate_limit_error"
  | "api_error"
  | "timeout_error"
  | "overloaded_error";

export interface ErrorDetails {
  /** A stable name for the cause. */
  error_code: string;
  [key: string]: unknown;
}

export interface ErrorObject {
  type: ErrorType;
  /** For people. Programs should read `details.error_code`. */
  message: string;
  details?: ErrorDetails;
}

/** A failure after the HTTP status was sent. Nothing follows it. */
export interface StreamErrorEvent {
  type: "error";
  error: ErrorObject;
}

/**
 * In order: `message_start`; for each block a start, deltas and a stop; `message_delta`;
 * `message_stop`. A ping or an error may come anywhere.
 */
export type MessageStreamEvent =
  | MessageStartEvent
  | ContentBlockStartEvent
  | ContentBlockDeltaEvent
  | ContentBlockStopEvent
  | MessageDeltaEvent
  | MessageStopEvent
  | PingEvent
  | StreamErrorEvent;

/** A request to count, with no answer made. */
export interface MessageCountTokensParams {
  model: ModelId;
  /** The conversation so far, oldest first. */
  messages: MessageParam[];
  system?: SystemPrompt;
  tools?: ToolUnion[];
  tool_choice?: ToolChoice;
  thinking?: ThinkingConfig;
  output_config?: OutputConfig;
  /** Marks the last block that can be cached. */
  cache_control?: CacheControl | null;
  /** On some models `fast` needs a beta. */
  speed?: Speed | null;
  /** Needs the beta `context-management-2025-06-27` or `compact-2026-01-12`. */
  context_management?: ContextManagementConfig | null;
  /** Needs the beta `compact-2026-09-04`. */
  compaction?: CompactionConfig | null;
  /** Needs the beta `mcp-client-2025-04-04`. */
  mcp_servers?: McpServer[];
  /**
   * The older spelling of `output_config.format`. Needs a beta, probably
   * `structured-outputs-2025-11-13`.
   */
  output_format?: JsonOutputFormat | null;
  /** Needs the beta `resumption-2026-10-08`. */
  resumption?: ResumptionParam | null;
  /** Needs a beta, probably `user-profiles-billing-2026-10-01`. */
  billing_policy?: BillingPolicy | null;
}

export interface CountTokensContextManagement {
  /** The count before any edit. */
  original_input_tokens: number;
}

export interface MessageTokensCount {
  /** Messages, system prompt and tools together. */
  input_tokens: number;
  /** Needs the beta `context-management-2025-06-27`. */
  context_management?: CountTokensContextManagement | null;
}

export interface BatchRequest {
  /** Unique in the batch. Results come in any order, and carry it. */
  custom_id: string;
  params: MessageCreateParams;
}

export interface BatchCreateParams {
  requests: BatchRequest[];
}

export type ProcessingStatus = "in_progress" | "canceling" | "ended";

/** Every request counts as processing until the whole batch ends. */
export interface MessageBatchRequestCounts {
  processing: number;
  succeeded: number;
  errored: number;
  canceled: number;
  expired: number;
}

export interface MessageBatch {
  type: "message_batch";
  id: string;
  processing_status: ProcessingStatus;
  request_counts: MessageBatchRequestCounts;
  created_at: string;
  /** Requests that have not run by then expire. */
  expires_at: string;
  ended_at: string | null;
  cancel_initiated_at: string | null;
  /** When the results were deleted. */
  archived_at: string | null;
  /** Set once the batch has ended. */
  results_url: string | null;
}

export interface BatchListParams {
  /** 20 if left out. */
  limit?: number;
  /** Gives the page after this item. */
  after_id?: string;
  /** Gives the page before this item. */
  before_id?: string;
}

/** Newest first. */
export interface MessageBatchPage {
  data: MessageBatch[];
  /** In the direction that was asked for. */
  has_more: boolean;
  first_id: string | null;
  last_id: string | null;
}

export interface BatchIdParams {
  message_batch_id: string;
}

export interface DeletedMessageBatch {
  type: "message_batch_deleted";
  id: string;
  message_batch_id: string;
}

export interface MessageBatchSucceededResult {
  type: "succeeded";
  message: Message;
}

export interface ErrorResponse {
  type: "error";
  error: ErrorObject;
  request_id: string | null;
}

export interface MessageBatchErroredResult {
  type: "errored";
  error: ErrorResponse;
}

export interface MessageBatchCanceledResult {
  type: "canceled";
}

export interface MessageBatchExpiredResult {
  type: "expired";
}

export type MessageBatchResult =
  | MessageBatchSucceededResult
  | MessageBatchErroredResult
  | MessageBatchCanceledResult
  | MessageBatchExpiredResult;

/** One line of a batch's results. */
export interface MessageBatchIndividualResponse {
  custom_id: string;
  result: MessageBatchResult;
}

export type ModelLifecycle = "active" | "deprecated" | "retired";

export interface ModelListParams {
  /** 20 if left out. */
  limit?: number;
  /** Gives the page after this item. */
  after_id?: string;
  /** Gives the page before this item. */
  before_id?: string;
  /** Lists only models at these stages. */
  lifecycle?: ModelLifecycle[];
}

export type ModelLine = "haiku" | "sonnet" | "opus" | "fable" | "mythos";

export interface CapabilitySupport {
  supported: boolean;
}

export interface ContextManagementCapability {
  supported: boolean;
  clear_thinking_20251015: CapabilitySupport | null;
  clear_tool_uses_20250919: CapabilitySupport | null;
  compact_20260112: CapabilitySupport | null;
}

export interface EffortCapability {
  supported: boolean;
  low: CapabilitySupport;
  medium: CapabilitySupport;
  high: CapabilitySupport;
  xhigh: CapabilitySupport | null;
  max: CapabilitySupport;
}

export interface ServerToolsCapability {
  supported: boolean;
  code_execution: CapabilitySupport;
  web_search: CapabilitySupport;
}

export interface ThinkingTypes {
  adaptive: CapabilitySupport;
  between_tools: CapabilitySupport;
  disabled: CapabilitySupport;
  enabled: CapabilitySupport;
}

export interface ThinkingCapability {
  supported: boolean;
  types: ThinkingTypes;
}

export interface ModelCapabilities {
  async_tools: CapabilitySupport;
  batch: CapabilitySupport;
  citations: CapabilitySupport;
  code_execution: CapabilitySupport;
  image_input: CapabilitySupport;
  pdf_input: CapabilitySupport;
  structured_outputs: CapabilitySupport;
  context_management: ContextManagementCapability;
  effort: EffortCapability;
  server_tools: ServerToolsCapability;
  thinking: ThinkingCapability;
}

export interface ModelInfo {
  type: "model";
  id: string;
  display_name: string;
  line: ModelLine | null;
  /** When the model was released. */
  created_at: string;
  lifecycle: ModelLifecycle;
  deprecated_at: string | null;
  retires_at: string | null;
  max_input_tokens: number | null;
  /** The most that a request's `max_tokens` may be. */
  max_tokens: number | null;
  capabilities: ModelCapabilities | null;
}

/** Newest first. */
export interface ModelInfoPage {
  data: ModelInfo[];
  /** In the direction that was asked for. */
  has_more: boolean;
  first_id: string | null;
  last_id: string | null;
}

export interface ModelRetrieveParams {
  /** An id or an alias. */
  model_id: ModelId;
}

export interface FileUploadParams {
  /** At most 500 MB. Only the last part of its name is kept. */
  file: Blob;
  /** Without it, the file stays until it is deleted. */
  expires_in_seconds?: number;
}

export interface FileMetadata {
  type: "file";
  id: string;
  filename: string;
  mime_type: string;
  size_bytes: number;
  created_at: string;
  /** Only a file that a tool has made can be downloaded. */
  downloadable?: boolean;
  /** From then on the content is gone. The file is still listed for 30 days. */
  expires_at?: string | null;
}

export interface FileListParams {
  /** 20 if left out. */
  limit?: number;
  /** The `next_page` of an earlier answer. */
  page?: string | null;
  /**
   * Lists only these files, at most 100, and leaves out unknown ids. Not with `limit` or `page`.
   */
  ids?: string[] | null;
}

/** Newest first. */
export interface FileMetadataPage {
  data: FileMetadata[];
  /** Null on the last page. */
  next_page: string | null;
}

export interface FileIdParams {
  file_id: string;
}

export interface DeletedFile {
  type: "file_deleted";
  id: string;
}

export interface SkillCreateParams {
  /**
   * The files of one folder that has a `SKILL.md`, each named by its path, or one zip archive of
   * them. Together they must be under 30 MB, uncompressed.
   */
  files: Blob[];
  /** One line, for people. By default the `name` in `SKILL.md`. */
  display_name?: string | null;
}

export type SkillSourceType = "custom" | "anthropic" | "anthropic_example" | "plugin";

export interface SkillSource {
  type: SkillSourceType;
}

export interface Skill {
  type: "skill";
  id: string;
  display_name: string;
  /** What `latest` stands for. A skill always has a version. */
  latest_version_id: string;
  source: SkillSource;
  created_at: string;
  updated_at: string;
}

export interface SkillListParams {
  /** 20 if left out. */
  limit?: number;
  /** The `next_page` of an earlier answer. */
  page?: string | null;
  /** Lists only the skills from this source, such as `custom` or `anthropic`. */
  source?: string | null;
}

export interface SkillPage {
  data: Skill[];
  /** Null on the last page. */
  next_page: string | null;
}

export interface SkillIdParams {
  skill_id: string;
}

export interface DeletedSkill {
  type: "skill_deleted";
  skill_id: string;
  /** The older name of `skill_id`. */
  id: string;
}

/** A version is a whole copy of the skill: no file carries over from the last one. */
export interface SkillVersionCreateParams {
  skill_id: string;
  /**
   * The files of one folder that has a `SKILL.md`, each named by its path, or one zip archive of
   * them. Together they must be under 30 MB, uncompressed.
   */
  files: Blob[];
}

export interface SkillVersion {
  type: "skill_version";
  id: string;
  skill_id: string;
  /** From `SKILL.md`. It is the same in every version. */
  name: string;
  /** From `SKILL.md`. */
  description: string;
  created_at: string;
}

export interface SkillVersionListParams {
  skill_id: string;
  /** 20 if left out. */
  limit?: number;
  /** The `next_page` of an earlier answer. */
  page?: string | null;
}

export interface SkillVersionPage {
  data: SkillVersion[];
  /** Null on the last page. */
  next_page: string | null;
}

export interface SkillVersionIdParams {
  skill_id: string;
  /** A version's id, or `latest`. */
  version: string;
}

export interface DeletedSkillVersion {
  type: "skill_version_deleted";
  skill_version_id: string;
  /** The older name of `skill_version_id`. */
  id: string;
}

/** What each route takes and gives. A streamed answer is a run of `answer` values. */
export interface Operations {
  /** Gets the model's next message. */
  createMessage: { params: MessageCreateParams; answer: Message };
  /** Gets the model's next message as it is written. */
  streamMessage: { params: MessageCreateParams; answer: MessageStreamEvent };
  /** Counts a request's input tokens. */
  countTokens: { params: MessageCountTokensParams; answer: MessageTokensCount };
  /** Starts a batch. */
  createBatch: { params: BatchCreateParams; answer: MessageBatch };
  /** Lists batches, newest first. */
  listBatches: { params: BatchListParams; answer: MessageBatchPage };
  /** Gets a batch. Poll it to learn when the batch has ended. */
  getBatch: { params: BatchIdParams; answer: MessageBatch };
  /** Cancels the requests of a batch that have not run yet. */
  cancelBatch: { params: BatchIdParams; answer: MessageBatch };
  /** Deletes a batch that has ended. */
  deleteBatch: { params: BatchIdParams; answer: DeletedMessageBatch };
  /** Reads the results of a batch that has ended, in any order. */
  getBatchResults: { params: BatchIdParams; answer: MessageBatchIndividualResponse };
  /** Lists models, newest first. */
  listModels: { params: ModelListParams; answer: ModelInfoPage };
  /** Gets a model by its id or an alias. */
  getModel: { params: ModelRetrieveParams; answer: ModelInfo };
  /** Uploads a file, which messages can then name by its id. */
  uploadFile: { params: FileUploadParams; answer: FileMetadata };
  /** Lists files, newest first. */
  listFiles: { params: FileListParams; answer: FileMetadataPage };
  /** Gets a file's name, type and size. */
  getFile: { params: FileIdParams; answer: FileMetadata };
  /** Reads a file that a tool has made. An upload cannot be downloaded. */
  downloadFile: { params: FileIdParams; answer: Uint8Array };
  /** Deletes a file. */
  deleteFile: { params: FileIdParams; answer: DeletedFile };
  /** Uploads a skill's first version. */
  createSkill: { params: SkillCreateParams; answer: Skill };
  /** Lists your own skills and Anthropic's. */
  listSkills: { params: SkillListParams; answer: SkillPage };
  /** Gets a skill. */
  getSkill: { params: SkillIdParams; answer: Skill };
  /** Deletes a skill and all of its versions. */
  deleteSkill: { params: SkillIdParams; answer: DeletedSkill };
  /** Uploads a skill's next version. */
  createSkillVersion: { params: SkillVersionCreateParams; answer: SkillVersion };
  /** Lists a skill's versions. */
  listSkillVersions: { params: SkillVersionListParams; answer: SkillVersionPage };
  /** Gets a version of a skill. */
  getSkillVersion: { params: SkillVersionIdParams; answer: SkillVersion };
  /** Reads a version's files as a zip archive. The official SDKs have this only as a beta. */
  downloadSkillVersion: { params: SkillVersionIdParams; answer: Uint8Array };
  /** Deletes a version of a skill. */
  deleteSkillVersion: { params: SkillVersionIdParams; answer: DeletedSkillVersion };
}
