// Code generated from proto/ by `npm run generate`. DO NOT EDIT.

package envelope

var pbContextParamValue = oneOf(
	member{1, pbString},
	member{2, pbNumber},
	member{3, pbBoolean},
)

var pbCacheTTL = enum(map[string]uint64{"5m": 1, "1h": 2})

var pbCacheControlEphemeral = objectOf(
	tag("type", "ephemeral"),
	optional("ttl", pbCacheTTL, 1),
	optional("scope", pbString, 2),
)

var pbCacheControl = oneOf(
	member{1, pbCacheControlEphemeral},
)

var pbCitationCharLocationParam = objectOf(
	tag("type", "char_location"),
	required("cited_text", pbString, 1, 1),
	required("document_index", pbInt32, 1, 2),
	required("document_title", pbString, 1, 3),
	required("start_char_index", pbInt32, 2, 1),
	required("end_char_index", pbInt32, 2, 2),
)

var pbCitationPageLocationParam = objectOf(
	tag("type", "page_location"),
	required("cited_text", pbString, 1, 1),
	required("document_index", pbInt32, 1, 2),
	required("document_title", pbString, 1, 3),
	required("start_page_number", pbInt32, 2, 1),
	required("end_page_number", pbInt32, 2, 2),
)

var pbCitationContentBlockLocationParam = objectOf(
	tag("type", "content_block_location"),
	required("cited_text", pbString, 1, 1),
	required("document_index", pbInt32, 1, 2),
	required("document_title", pbString, 1, 3),
	required("start_block_index", pbInt32, 2, 1),
	required("end_block_index", pbInt32, 2, 2),
)

var pbCitationWebSearchResultLocation = objectOf(
	tag("type", "web_search_result_location"),
	required("cited_text", pbString, 1),
	required("url", pbString, 2),
	required("title", pbString, 3),
	required("encrypted_index", pbString, 4),
)

var pbCitationSearchResultLocation = objectOf(
	tag("type", "search_result_location"),
	required("cited_text", pbString, 1),
	required("search_result_index", pbInt32, 2),
	required("source", pbString, 3),
	required("title", pbString, 4),
	required("start_block_index", pbInt32, 5, 1),
	required("end_block_index", pbInt32, 5, 2),
)

var pbTextCitationParam = oneOf(
	member{1, pbCitationCharLocationParam},
	member{2, pbCitationPageLocationParam},
	member{3, pbCitationContentBlockLocationParam},
	member{4, pbCitationWebSearchResultLocation},
	member{5, pbCitationSearchResultLocation},
)

var pbTextBlockParam = objectOf(
	tag("type", "text"),
	required("text", pbString, 1),
	optional("cache_control", pbCacheControl, 2),
	optional("citations", list{pbTextCitationParam}, 3),
)

var pbImageMediaType = enum(map[string]uint64{"image/jpeg": 1, "image/png": 2, "image/gif": 3, "image/webp": 4})

var pbBase64ImageSource = objectOf(
	tag("type", "base64"),
	required("media_type", pbImageMediaType, 1),
	required("data", pbString, 2),
)

var pbURLSource = objectOf(
	tag("type", "url"),
	required("url", pbString, 1),
)

var pbFileSource = objectOf(
	tag("type", "file"),
	required("file_id", pbString, 1),
)

var pbImageSource = oneOf(
	member{1, pbBase64ImageSource},
	member{2, pbURLSource},
	member{3, pbFileSource},
)

var pbOversizedImage = enum(map[string]uint64{"downsize": 1, "error": 2})

var pbImageTransformations = objectOf(
	optional("oversized_image", pbOversizedImage, 1),
)

var pbImageBlockParam = objectOf(
	tag("type", "image"),
	required("source", pbImageSource, 1),
	optional("cache_control", pbCacheControl, 2),
	optional("transformations", pbImageTransformations, 3),
)

var pbBase64PDFSource = objectOf(
	tag("type", "base64"),
	required("media_type", constant("application/pdf"), 1),
	required("data", pbString, 2),
)

var pbPlainTextSource = objectOf(
	tag("type", "text"),
	required("media_type", constant("text/plain"), 1),
	required("data", pbString, 2),
)

var pbContentBlockSourceBlock = oneOf(
	member{1, pbTextBlockParam},
	member{2, pbImageBlockParam},
)

var pbContentBlockSourceContent = oneOf(
	member{1, pbString},
	member{2, oneOf(member{1, list{pbContentBlockSourceBlock}})},
)

var pbContentBlockSource = objectOf(
	tag("type", "content"),
	required("content", pbContentBlockSourceContent, 1),
)

var pbDocumentSource = oneOf(
	member{1, pbBase64PDFSource},
	member{2, pbPlainTextSource},
	member{3, pbContentBlockSource},
	member{4, pbURLSource},
	member{5, pbFileSource},
)

var pbCitationsConfigParam = objectOf(
	optional("enabled", pbBoolean, 1),
)

var pbDocumentBlockParam = objectOf(
	tag("type", "document"),
	required("source", pbDocumentSource, 1),
	optional("title", pbString, 2),
	optional("context", pbString, 3),
	optional("citations", pbCitationsConfigParam, 4),
	optional("cache_control", pbCacheControl, 5),
)

var pbSearchResultBlockParam = objectOf(
	tag("type", "search_result"),
	required("source", pbString, 1),
	required("title", pbString, 2),
	required("content", list{pbTextBlockParam}, 3),
	optional("citations", pbCitationsConfigParam, 4),
	optional("cache_control", pbCacheControl, 5),
)

var pbThinkingBlockParam = objectOf(
	tag("type", "thinking"),
	required("thinking", pbString, 1),
	required("signature", pbString, 2),
)

var pbRedactedThinkingBlockParam = objectOf(
	tag("type", "redacted_thinking"),
	required("data", pbString, 1),
)

var pbDirectCaller = objectOf(
	tag("type", "direct"),
)

var pbCodeExecutionCaller20250825 = objectOf(
	tag("type", "code_execution_20250825"),
	required("tool_id", pbString, 1),
)

var pbCodeExecutionCaller20260120 = objectOf(
	tag("type", "code_execution_20260120"),
	required("tool_id", pbString, 1),
)

var pbToolCaller = oneOf(
	member{1, pbDirectCaller},
	member{2, pbCodeExecutionCaller20250825},
	member{3, pbCodeExecutionCaller20260120},
)

var pbToolUseBlockParam = objectOf(
	tag("type", "tool_use"),
	required("id", pbString, 1),
	required("name", pbString, 2),
	required("input", pbJSON, 3),
	optional("caller", pbToolCaller, 4),
	optional("toolset_name", pbString, 5),
	optional("cache_control", pbCacheControl, 6),
)

var pbToolReferenceBlockParam = objectOf(
	tag("type", "tool_reference"),
	required("tool_name", pbString, 1),
	optional("cache_control", pbCacheControl, 2),
)

var pbBrowserTab = objectOf(
	required("tab_id", pbString, 1),
	required("title", pbString, 2),
	required("url", pbString, 3),
	optional("active", pbBoolean, 4),
)

var pbBrowserTabOpened = objectOf(
	tag("type", "tab_opened"),
	required("tab_id", pbString, 1),
)

var pbBrowserDownloadStarted = objectOf(
	tag("type", "download_started"),
	required("download_id", pbString, 1),
	required("url", pbString, 2),
)

var pbBrowserDownloadCompleted = objectOf(
	tag("type", "download_completed"),
	required("download_id", pbString, 1),
	required("url", pbString, 2),
	optional("path", pbString, 3),
	optional("size_bytes", pbInt64, 4),
)

var pbBrowserDownloadFailed = objectOf(
	tag("type", "download_failed"),
	required("download_id", pbString, 1),
	required("url", pbString, 2),
	optional("error", pbString, 3),
)

var pbBrowserStateChange = oneOf(
	member{1, pbBrowserTabOpened},
	member{2, pbBrowserDownloadStarted},
	member{3, pbBrowserDownloadCompleted},
	member{4, pbBrowserDownloadFailed},
)

var pbBrowserStateBlockParam = objectOf(
	tag("type", "browser_state"),
	required("tabs", list{pbBrowserTab}, 1),
	optional("state_changes", list{pbBrowserStateChange}, 2),
	optional("cache_control", pbCacheControl, 3),
)

var pbToolResultContentBlock = oneOf(
	member{1, pbTextBlockParam},
	member{2, pbImageBlockParam},
	member{3, pbSearchResultBlockParam},
	member{4, pbDocumentBlockParam},
	member{5, pbToolReferenceBlockParam},
	member{6, pbBrowserStateBlockParam},
)

var pbToolResultContent = oneOf(
	member{1, pbString},
	member{2, oneOf(member{1, list{pbToolResultContentBlock}})},
)

var pbToolResultStatus = enum(map[string]uint64{"running": 1, "completed": 2, "failed": 3})

var pbToolResultBlockParam = objectOf(
	tag("type", "tool_result"),
	required("tool_use_id", pbString, 1),
	optional("content", pbToolResultContent, 2),
	optional("is_error", pbBoolean, 3),
	optional("status", pbToolResultStatus, 4),
	optional("toolset_name", pbString, 5),
	optional("cache_control", pbCacheControl, 6),
)

var pbServerToolName = enum(map[string]uint64{"web_search": 1, "web_fetch": 2, "code_execution": 3, "bash_code_execution": 4, "text_editor_code_execution": 5, "tool_search_tool_regex": 6, "tool_search_tool_bm25": 7, "advisor": 8})

var pbServerToolUseBlockParam = objectOf(
	tag("type", "server_tool_use"),
	required("id", pbString, 1),
	required("name", pbServerToolName, 2),
	required("input", pbJSON, 3),
	optional("caller", pbToolCaller, 4),
	optional("cache_control", pbCacheControl, 5),
)

var pbWebSearchResultBlockParam = objectOf(
	tag("type", "web_search_result"),
	required("url", pbString, 1),
	required("title", pbString, 2),
	required("encrypted_content", pbString, 3),
	optional("page_age", pbString, 4),
)

var pbWebSearchErrorCode = enum(map[string]uint64{"invalid_tool_input": 1, "unavailable": 2, "max_uses_exceeded": 3, "too_many_requests": 4, "query_too_long": 5, "request_too_large": 6})

var pbWebSearchError = objectOf(
	tag("type", "web_search_tool_result_error"),
	required("error_code", pbWebSearchErrorCode, 1),
)

var pbWebSearchContentParam = oneOf(
	member{1, oneOf(member{1, list{pbWebSearchResultBlockParam}})},
	member{2, pbWebSearchError},
)

var pbWebSearchToolResultBlockParam = objectOf(
	tag("type", "web_search_tool_result"),
	required("tool_use_id", pbString, 1, 1),
	optional("cache_control", pbCacheControl, 1, 2),
	required("content", pbWebSearchContentParam, 2),
	optional("caller", pbToolCaller, 3),
)

var pbWebFetchResultParam = objectOf(
	tag("type", "web_fetch_result"),
	required("url", pbString, 1),
	required("content", pbDocumentBlockParam, 2),
	optional("retrieved_at", pbString, 3),
)

var pbWebFetchErrorCode = enum(map[string]uint64{"invalid_tool_input": 1, "url_too_long": 2, "url_not_allowed": 3, "url_not_in_prior_context": 4, "url_not_accessible": 5, "unsupported_content_type": 6, "too_many_requests": 7, "max_uses_exceeded": 8, "unavailable": 9, "content_too_large": 10})

var pbWebFetchError = objectOf(
	tag("type", "web_fetch_tool_result_error"),
	required("error_code", pbWebFetchErrorCode, 1),
)

var pbWebFetchContentParam = oneOf(
	member{1, pbWebFetchResultParam},
	member{2, pbWebFetchError},
)

var pbWebFetchToolResultBlockParam = objectOf(
	tag("type", "web_fetch_tool_result"),
	required("tool_use_id", pbString, 1, 1),
	optional("cache_control", pbCacheControl, 1, 2),
	required("content", pbWebFetchContentParam, 2),
	optional("caller", pbToolCaller, 3),
)

var pbCodeExecutionOutput = objectOf(
	tag("type", "code_execution_output"),
	required("file_id", pbString, 1),
)

var pbCodeExecutionResult = objectOf(
	tag("type", "code_execution_result"),
	required("stdout", pbString, 1),
	required("stderr", pbString, 2),
	required("return_code", pbInt32, 3),
	required("content", list{pbCodeExecutionOutput}, 4),
)

var pbEncryptedCodeExecutionResult = objectOf(
	tag("type", "encrypted_code_execution_result"),
	required("encrypted_stdout", pbString, 1),
	required("stderr", pbString, 2),
	required("return_code", pbInt32, 3),
	required("content", list{pbCodeExecutionOutput}, 4),
)

var pbCodeExecutionErrorCode = enum(map[string]uint64{"invalid_tool_input": 1, "unavailable": 2, "too_many_requests": 3, "execution_time_exceeded": 4})

var pbCodeExecutionError = objectOf(
	tag("type", "code_execution_tool_result_error"),
	required("error_code", pbCodeExecutionErrorCode, 1),
)

var pbCodeExecutionContent = oneOf(
	member{1, pbCodeExecutionResult},
	member{2, pbEncryptedCodeExecutionResult},
	member{3, pbCodeExecutionError},
)

var pbCodeExecutionToolResultBlockParam = objectOf(
	tag("type", "code_execution_tool_result"),
	required("tool_use_id", pbString, 1, 1),
	optional("cache_control", pbCacheControl, 1, 2),
	required("content", pbCodeExecutionContent, 2),
)

var pbBashCodeExecutionOutput = objectOf(
	tag("type", "bash_code_execution_output"),
	required("file_id", pbString, 1),
)

var pbBashCodeExecutionResult = objectOf(
	tag("type", "bash_code_execution_result"),
	required("stdout", pbString, 1),
	required("stderr", pbString, 2),
	required("return_code", pbInt32, 3),
	required("content", list{pbBashCodeExecutionOutput}, 4),
)

var pbBashErrorCode = enum(map[string]uint64{"invalid_tool_input": 1, "unavailable": 2, "too_many_requests": 3, "execution_time_exceeded": 4, "output_file_too_large": 5})

var pbBashCodeExecutionError = objectOf(
	tag("type", "bash_code_execution_tool_result_error"),
	required("error_code", pbBashErrorCode, 1),
)

var pbBashCodeExecutionContent = oneOf(
	member{1, pbBashCodeExecutionResult},
	member{2, pbBashCodeExecutionError},
)

var pbBashCodeExecutionToolResultBlockParam = objectOf(
	tag("type", "bash_code_execution_tool_result"),
	required("tool_use_id", pbString, 1, 1),
	optional("cache_control", pbCacheControl, 1, 2),
	required("content", pbBashCodeExecutionContent, 2),
)

var pbEditorFileType = enum(map[string]uint64{"text": 1, "image": 2, "pdf": 3})

var pbEditorViewResultParam = objectOf(
	tag("type", "text_editor_code_execution_view_result"),
	required("content", pbString, 1),
	required("file_type", pbEditorFileType, 2),
	optional("start_line", pbInt32, 3),
	optional("num_lines", pbInt32, 4),
	optional("total_lines", pbInt32, 5),
)

var pbEditorCreateResult = objectOf(
	tag("type", "text_editor_code_execution_create_result"),
	required("is_file_update", pbBoolean, 1),
)

var pbEditorReplaceResultParam = objectOf(
	tag("type", "text_editor_code_execution_str_replace_result"),
	optional("lines", list{pbString}, 1),
	optional("old_start", pbInt32, 2),
	optional("old_lines", pbInt32, 3),
	optional("new_start", pbInt32, 4),
	optional("new_lines", pbInt32, 5),
)

var pbEditorErrorCode = enum(map[string]uint64{"invalid_tool_input": 1, "unavailable": 2, "too_many_requests": 3, "execution_time_exceeded": 4, "file_not_found": 5})

var pbEditorErrorParam = objectOf(
	tag("type", "text_editor_code_execution_tool_result_error"),
	required("error_code", pbEditorErrorCode, 1),
	optional("error_message", pbString, 2),
)

var pbEditorContentParam = oneOf(
	member{1, pbEditorViewResultParam},
	member{2, pbEditorCreateResult},
	member{3, pbEditorReplaceResultParam},
	member{4, pbEditorErrorParam},
)

var pbTextEditorCodeExecutionToolResultBlockParam = objectOf(
	tag("type", "text_editor_code_execution_tool_result"),
	required("tool_use_id", pbString, 1, 1),
	optional("cache_control", pbCacheControl, 1, 2),
	required("content", pbEditorContentParam, 2),
)

var pbToolSearchResultParam = objectOf(
	tag("type", "tool_search_tool_search_result"),
	required("tool_references", list{pbToolReferenceBlockParam}, 1),
)

var pbToolSearchErrorCode = enum(map[string]uint64{"invalid_tool_input": 1, "unavailable": 2, "too_many_requests": 3, "execution_time_exceeded": 4})

var pbToolSearchErrorParam = objectOf(
	tag("type", "tool_search_tool_result_error"),
	required("error_code", pbToolSearchErrorCode, 1),
	optional("error_message", pbString, 2),
)

var pbToolSearchContentParam = oneOf(
	member{1, pbToolSearchResultParam},
	member{2, pbToolSearchErrorParam},
)

var pbToolSearchToolResultBlockParam = objectOf(
	tag("type", "tool_search_tool_result"),
	required("tool_use_id", pbString, 1, 1),
	optional("cache_control", pbCacheControl, 1, 2),
	required("content", pbToolSearchContentParam, 2),
)

var pbContainerUploadBlockParam = objectOf(
	tag("type", "container_upload"),
	required("file_id", pbString, 1),
	optional("cache_control", pbCacheControl, 2),
)

var pbAdvisorResultParam = objectOf(
	tag("type", "advisor_result"),
	required("text", pbString, 1),
	optional("stop_reason", pbString, 2),
)

var pbAdvisorRedactedResultParam = objectOf(
	tag("type", "advisor_redacted_result"),
	required("encrypted_content", pbString, 1),
	optional("stop_reason", pbString, 2),
)

var pbAdvisorErrorCode = enum(map[string]uint64{"max_uses_exceeded": 1, "prompt_too_long": 2, "too_many_requests": 3, "overloaded": 4, "unavailable": 5, "execution_time_exceeded": 6, "model_not_found": 7})

var pbAdvisorError = objectOf(
	tag("type", "advisor_tool_result_error"),
	required("error_code", pbAdvisorErrorCode, 1),
)

var pbAdvisorContentParam = oneOf(
	member{1, pbAdvisorResultParam},
	member{2, pbAdvisorRedactedResultParam},
	member{3, pbAdvisorError},
)

var pbAdvisorToolResultBlockParam = objectOf(
	tag("type", "advisor_tool_result"),
	required("tool_use_id", pbString, 1, 1),
	optional("cache_control", pbCacheControl, 1, 2),
	required("content", pbAdvisorContentParam, 2),
)

var pbMCPToolUseBlockParam = objectOf(
	tag("type", "mcp_tool_use"),
	required("id", pbString, 1),
	required("name", pbString, 2),
	required("server_name", pbString, 3),
	required("input", pbJSON, 4),
	optional("cache_control", pbCacheControl, 5),
)

var pbMCPImageBlockParam = objectOf(
	tag("type", "image"),
	required("source", pbBase64ImageSource, 1),
	optional("transformations", pbImageTransformations, 2),
)

var pbMCPContentBlockParam = oneOf(
	member{1, pbTextBlockParam},
	member{2, pbMCPImageBlockParam},
)

var pbMCPContentParam = oneOf(
	member{1, pbString},
	member{2, oneOf(member{1, list{pbMCPContentBlockParam}})},
)

var pbMCPToolResultBlockParam = objectOf(
	tag("type", "mcp_tool_result"),
	required("tool_use_id", pbString, 1),
	optional("content", pbMCPContentParam, 2),
	optional("is_error", pbBoolean, 3),
	optional("cache_control", pbCacheControl, 4),
)

var pbMCPToolParam = objectOf(
	required("name", pbString, 1),
	optional("description", pbString, 2),
	required("input_schema", pbJSONObject, 3),
)

var pbMCPToolListingBlockParam = objectOf(
	tag("type", "mcp_tool_listing"),
	required("mcp_server_name", pbString, 1),
	required("tools", list{pbMCPToolParam}, 2),
)

var pbToolNameReference = objectOf(
	tag("type", "tool_reference"),
	required("name", pbString, 1),
)

var pbMCPToolReference = objectOf(
	tag("type", "mcp_tool_reference"),
	required("server_name", pbString, 1),
	required("name", pbString, 2),
)

var pbMCPToolsetReference = objectOf(
	tag("type", "mcp_toolset_reference"),
	required("server_name", pbString, 1),
)

var pbInputSchema = objectOf(
	tag("type", "object"),
	optional("properties", pbJSON, 1),
	optional("required", list{pbString}, 2),
	rest(3),
)

var pbAllowedCaller = enum(map[string]uint64{"direct": 1, "code_execution_20250825": 2, "code_execution_20260120": 3, "code_execution_20260521": 4})

var pbTool = objectOf(
	optionalTag("type", "custom"),
	required("name", pbString, 1),
	optional("description", pbString, 2),
	required("input_schema", pbInputSchema, 3),
	optional("eager_input_streaming", pbBoolean, 4),
	optional("allowed_callers", list{pbAllowedCaller}, 5, 1, 1),
	optional("defer_loading", pbBoolean, 5, 1, 2),
	optional("strict", pbBoolean, 5, 1, 3),
	optional("cache_control", pbCacheControl, 5, 1, 4),
	optional("input_examples", list{pbJSONObject}, 5, 2),
)

var pbToolBash20250124 = objectOf(
	tag("type", "bash_20250124"),
	required("name", constant("bash"), 1),
	optional("allowed_callers", list{pbAllowedCaller}, 2, 1, 1),
	optional("defer_loading", pbBoolean, 2, 1, 2),
	optional("strict", pbBoolean, 2, 1, 3),
	optional("cache_control", pbCacheControl, 2, 1, 4),
	optional("input_examples", list{pbJSONObject}, 2, 2),
)

var pbToolTextEditor20250124 = objectOf(
	tag("type", "text_editor_20250124"),
	required("name", constant("str_replace_editor"), 1),
	optional("allowed_callers", list{pbAllowedCaller}, 2, 1, 1),
	optional("defer_loading", pbBoolean, 2, 1, 2),
	optional("strict", pbBoolean, 2, 1, 3),
	optional("cache_control", pbCacheControl, 2, 1, 4),
	optional("input_examples", list{pbJSONObject}, 2, 2),
)

var pbToolTextEditor20250429 = objectOf(
	tag("type", "text_editor_20250429"),
	required("name", constant("str_replace_based_edit_tool"), 1),
	optional("allowed_callers", list{pbAllowedCaller}, 2, 1, 1),
	optional("defer_loading", pbBoolean, 2, 1, 2),
	optional("strict", pbBoolean, 2, 1, 3),
	optional("cache_control", pbCacheControl, 2, 1, 4),
	optional("input_examples", list{pbJSONObject}, 2, 2),
)

var pbToolTextEditor20250728 = objectOf(
	tag("type", "text_editor_20250728"),
	required("name", constant("str_replace_based_edit_tool"), 1),
	optional("allowed_callers", list{pbAllowedCaller}, 2, 1, 1),
	optional("defer_loading", pbBoolean, 2, 1, 2),
	optional("strict", pbBoolean, 2, 1, 3),
	optional("cache_control", pbCacheControl, 2, 1, 4),
	optional("input_examples", list{pbJSONObject}, 2, 2),
	optional("max_characters", pbInt32, 3),
)

var pbMemoryTool20250818 = objectOf(
	tag("type", "memory_20250818"),
	required("name", constant("memory"), 1),
	optional("allowed_callers", list{pbAllowedCaller}, 2, 1, 1),
	optional("defer_loading", pbBoolean, 2, 1, 2),
	optional("strict", pbBoolean, 2, 1, 3),
	optional("cache_control", pbCacheControl, 2, 1, 4),
	optional("input_examples", list{pbJSONObject}, 2, 2),
)

var pbToolsetActionConfig = objectOf(
	optional("enabled", pbBoolean, 1),
	optional("defer_loading", pbBoolean, 2),
)

var pbBrowserToolsetConfigs = objectOf(
	optional("double_click", pbToolsetActionConfig, 1, 1),
	optional("hold_key", pbToolsetActionConfig, 1, 2),
	optional("key", pbToolsetActionConfig, 1, 3),
	optional("left_click", pbToolsetActionConfig, 1, 4),
	optional("left_click_drag", pbToolsetActionConfig, 1, 5),
	optional("left_mouse_down", pbToolsetActionConfig, 1, 6),
	optional("left_mouse_up", pbToolsetActionConfig, 1, 7),
	optional("middle_click", pbToolsetActionConfig, 1, 8),
	optional("mouse_move", pbToolsetActionConfig, 1, 9),
	optional("right_click", pbToolsetActionConfig, 1, 10),
	optional("screenshot", pbToolsetActionConfig, 1, 11),
	optional("scroll", pbToolsetActionConfig, 1, 12),
	optional("triple_click", pbToolsetActionConfig, 1, 13),
	optional("type", pbToolsetActionConfig, 1, 14),
	optional("wait", pbToolsetActionConfig, 1, 15),
	optional("zoom", pbToolsetActionConfig, 1, 16),
	optional("close_tab", pbToolsetActionConfig, 2),
	optional("file_upload", pbToolsetActionConfig, 3),
	optional("find", pbToolsetActionConfig, 4),
	optional("form_input", pbToolsetActionConfig, 5),
	optional("get_page_text", pbToolsetActionConfig, 6),
	optional("hover", pbToolsetActionConfig, 7),
	optional("javascript_exec", pbToolsetActionConfig, 8),
	optional("list_tabs", pbToolsetActionConfig, 9),
	optional("navigate", pbToolsetActionConfig, 10),
	optional("new_tab", pbToolsetActionConfig, 11),
	optional("read_console", pbToolsetActionConfig, 12),
	optional("read_network", pbToolsetActionConfig, 13),
	optional("read_page", pbToolsetActionConfig, 14),
	optional("scroll_to", pbToolsetActionConfig, 15),
	optional("switch_tab", pbToolsetActionConfig, 16),
)

var pbBrowserToolset20260801 = objectOf(
	tag("type", "browser_toolset_20260801"),
	optional("configs", pbBrowserToolsetConfigs, 1),
	optional("cache_control", pbCacheControl, 2),
)

var pbComputerToolsetConfigs = objectOf(
	optional("double_click", pbToolsetActionConfig, 1, 1),
	optional("hold_key", pbToolsetActionConfig, 1, 2),
	optional("key", pbToolsetActionConfig, 1, 3),
	optional("left_click", pbToolsetActionConfig, 1, 4),
	optional("left_click_drag", pbToolsetActionConfig, 1, 5),
	optional("left_mouse_down", pbToolsetActionConfig, 1, 6),
	optional("left_mouse_up", pbToolsetActionConfig, 1, 7),
	optional("middle_click", pbToolsetActionConfig, 1, 8),
	optional("mouse_move", pbToolsetActionConfig, 1, 9),
	optional("right_click", pbToolsetActionConfig, 1, 10),
	optional("screenshot", pbToolsetActionConfig, 1, 11),
	optional("scroll", pbToolsetActionConfig, 1, 12),
	optional("triple_click", pbToolsetActionConfig, 1, 13),
	optional("type", pbToolsetActionConfig, 1, 14),
	optional("wait", pbToolsetActionConfig, 1, 15),
	optional("zoom", pbToolsetActionConfig, 1, 16),
	optional("cursor_position", pbToolsetActionConfig, 2),
)

var pbComputerToolset20260801 = objectOf(
	tag("type", "computer_toolset_20260801"),
	optional("configs", pbComputerToolsetConfigs, 1),
	optional("cache_control", pbCacheControl, 2),
)

var pbWaitTool20261101 = objectOf(
	tag("type", "wait_20261101"),
	required("name", constant("wait"), 1),
	optional("max_wait_seconds", pbNumber, 2),
	optional("cache_control", pbCacheControl, 3),
)

var pbUserLocation = objectOf(
	tag("type", "approximate"),
	optional("city", pbString, 1),
	optional("region", pbString, 2),
	optional("country", pbString, 3),
	optional("timezone", pbString, 4),
)

var pbWebSearchTool20250305 = objectOf(
	tag("type", "web_search_20250305"),
	required("name", constant("web_search"), 1, 1),
	optional("user_location", pbUserLocation, 1, 2),
	optional("allowed_domains", list{pbString}, 1, 3, 1),
	optional("blocked_domains", list{pbString}, 1, 3, 2),
	optional("max_uses", pbInt32, 1, 3, 3),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 3, 4, 1),
	optional("defer_loading", pbBoolean, 1, 3, 4, 2),
	optional("strict", pbBoolean, 1, 3, 4, 3),
	optional("cache_control", pbCacheControl, 1, 3, 4, 4),
)

var pbWebSearchTool20260209 = objectOf(
	tag("type", "web_search_20260209"),
	required("name", constant("web_search"), 1, 1),
	optional("user_location", pbUserLocation, 1, 2),
	optional("allowed_domains", list{pbString}, 1, 3, 1),
	optional("blocked_domains", list{pbString}, 1, 3, 2),
	optional("max_uses", pbInt32, 1, 3, 3),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 3, 4, 1),
	optional("defer_loading", pbBoolean, 1, 3, 4, 2),
	optional("strict", pbBoolean, 1, 3, 4, 3),
	optional("cache_control", pbCacheControl, 1, 3, 4, 4),
)

var pbResponseInclusion = enum(map[string]uint64{"full": 1, "excluded": 2})

var pbWebSearchTool20260318 = objectOf(
	tag("type", "web_search_20260318"),
	required("name", constant("web_search"), 1, 1),
	optional("user_location", pbUserLocation, 1, 2),
	optional("allowed_domains", list{pbString}, 1, 3, 1),
	optional("blocked_domains", list{pbString}, 1, 3, 2),
	optional("max_uses", pbInt32, 1, 3, 3),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 3, 4, 1),
	optional("defer_loading", pbBoolean, 1, 3, 4, 2),
	optional("strict", pbBoolean, 1, 3, 4, 3),
	optional("cache_control", pbCacheControl, 1, 3, 4, 4),
	optional("response_inclusion", pbResponseInclusion, 2),
)

var pbURLSourceAll = objectOf(
	tag("type", "all"),
)

var pbURLSourceNone = objectOf(
	tag("type", "none"),
)

var pbUserURLSource = oneOf(
	member{1, pbURLSourceAll},
	member{2, pbURLSourceNone},
)

var pbURLSourceOnly = objectOf(
	tag("type", "only"),
	required("tools", list{pbToolNameReference}, 1),
)

var pbURLSourceExcept = objectOf(
	tag("type", "except"),
	required("tools", list{pbToolNameReference}, 1),
)

var pbToolURLSource = oneOf(
	member{1, pbURLSourceAll},
	member{2, pbURLSourceNone},
	member{3, pbURLSourceOnly},
	member{4, pbURLSourceExcept},
)

var pbWebFetchURLSources = objectOf(
	optional("user_input", pbUserURLSource, 1),
	optional("client_tool_results", pbToolURLSource, 2),
	optional("server_tool_results", pbToolURLSource, 3),
)

var pbWebFetchTool20250910 = objectOf(
	tag("type", "web_fetch_20250910"),
	required("name", constant("web_fetch"), 1, 1),
	optional("citations", pbCitationsConfigParam, 1, 2),
	optional("max_content_tokens", pbInt32, 1, 3),
	optional("url_sources", pbWebFetchURLSources, 1, 4),
	optional("allowed_domains", list{pbString}, 1, 5, 1),
	optional("blocked_domains", list{pbString}, 1, 5, 2),
	optional("max_uses", pbInt32, 1, 5, 3),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 5, 4, 1),
	optional("defer_loading", pbBoolean, 1, 5, 4, 2),
	optional("strict", pbBoolean, 1, 5, 4, 3),
	optional("cache_control", pbCacheControl, 1, 5, 4, 4),
)

var pbWebFetchTool20260209 = objectOf(
	tag("type", "web_fetch_20260209"),
	required("name", constant("web_fetch"), 1, 1),
	optional("citations", pbCitationsConfigParam, 1, 2),
	optional("max_content_tokens", pbInt32, 1, 3),
	optional("url_sources", pbWebFetchURLSources, 1, 4),
	optional("allowed_domains", list{pbString}, 1, 5, 1),
	optional("blocked_domains", list{pbString}, 1, 5, 2),
	optional("max_uses", pbInt32, 1, 5, 3),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 5, 4, 1),
	optional("defer_loading", pbBoolean, 1, 5, 4, 2),
	optional("strict", pbBoolean, 1, 5, 4, 3),
	optional("cache_control", pbCacheControl, 1, 5, 4, 4),
)

var pbWebFetchTool20260309 = objectOf(
	tag("type", "web_fetch_20260309"),
	required("name", constant("web_fetch"), 1, 1),
	optional("citations", pbCitationsConfigParam, 1, 2),
	optional("max_content_tokens", pbInt32, 1, 3),
	optional("url_sources", pbWebFetchURLSources, 1, 4),
	optional("allowed_domains", list{pbString}, 1, 5, 1),
	optional("blocked_domains", list{pbString}, 1, 5, 2),
	optional("max_uses", pbInt32, 1, 5, 3),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 5, 4, 1),
	optional("defer_loading", pbBoolean, 1, 5, 4, 2),
	optional("strict", pbBoolean, 1, 5, 4, 3),
	optional("cache_control", pbCacheControl, 1, 5, 4, 4),
	optional("use_cache", pbBoolean, 2),
)

var pbWebFetchTool20260318 = objectOf(
	tag("type", "web_fetch_20260318"),
	required("name", constant("web_fetch"), 1, 1),
	optional("citations", pbCitationsConfigParam, 1, 2),
	optional("max_content_tokens", pbInt32, 1, 3),
	optional("url_sources", pbWebFetchURLSources, 1, 4),
	optional("allowed_domains", list{pbString}, 1, 5, 1),
	optional("blocked_domains", list{pbString}, 1, 5, 2),
	optional("max_uses", pbInt32, 1, 5, 3),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 5, 4, 1),
	optional("defer_loading", pbBoolean, 1, 5, 4, 2),
	optional("strict", pbBoolean, 1, 5, 4, 3),
	optional("cache_control", pbCacheControl, 1, 5, 4, 4),
	optional("use_cache", pbBoolean, 2),
	optional("response_inclusion", pbResponseInclusion, 3),
)

var pbCodeExecutionTool20250522 = objectOf(
	tag("type", "code_execution_20250522"),
	required("name", constant("code_execution"), 1, 1),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 2, 1),
	optional("defer_loading", pbBoolean, 1, 2, 2),
	optional("strict", pbBoolean, 1, 2, 3),
	optional("cache_control", pbCacheControl, 1, 2, 4),
)

var pbCodeExecutionTool20250825 = objectOf(
	tag("type", "code_execution_20250825"),
	required("name", constant("code_execution"), 1, 1),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 2, 1),
	optional("defer_loading", pbBoolean, 1, 2, 2),
	optional("strict", pbBoolean, 1, 2, 3),
	optional("cache_control", pbCacheControl, 1, 2, 4),
)

var pbCodeExecutionTool20260120 = objectOf(
	tag("type", "code_execution_20260120"),
	required("name", constant("code_execution"), 1, 1),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 2, 1),
	optional("defer_loading", pbBoolean, 1, 2, 2),
	optional("strict", pbBoolean, 1, 2, 3),
	optional("cache_control", pbCacheControl, 1, 2, 4),
)

var pbCodeExecutionTool20260521 = objectOf(
	tag("type", "code_execution_20260521"),
	required("name", constant("code_execution"), 1, 1),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 2, 1),
	optional("defer_loading", pbBoolean, 1, 2, 2),
	optional("strict", pbBoolean, 1, 2, 3),
	optional("cache_control", pbCacheControl, 1, 2, 4),
)

var pbToolSearchToolBm25 = objectOf(
	tag("type", "tool_search_tool_bm25_20251119", "tool_search_tool_bm25"),
	required("name", constant("tool_search_tool_bm25"), 1),
	optional("allowed_callers", list{pbAllowedCaller}, 2, 1),
	optional("defer_loading", pbBoolean, 2, 2),
	optional("strict", pbBoolean, 2, 3),
	optional("cache_control", pbCacheControl, 2, 4),
)

var pbToolSearchToolRegex = objectOf(
	tag("type", "tool_search_tool_regex_20251119", "tool_search_tool_regex"),
	required("name", constant("tool_search_tool_regex"), 1),
	optional("allowed_callers", list{pbAllowedCaller}, 2, 1),
	optional("defer_loading", pbBoolean, 2, 2),
	optional("strict", pbBoolean, 2, 3),
	optional("cache_control", pbCacheControl, 2, 4),
)

var pbToolBash20241022 = objectOf(
	tag("type", "bash_20241022"),
	required("name", constant("bash"), 1),
	optional("allowed_callers", list{pbAllowedCaller}, 2, 1, 1),
	optional("defer_loading", pbBoolean, 2, 1, 2),
	optional("strict", pbBoolean, 2, 1, 3),
	optional("cache_control", pbCacheControl, 2, 1, 4),
	optional("input_examples", list{pbJSONObject}, 2, 2),
)

var pbToolTextEditor20241022 = objectOf(
	tag("type", "text_editor_20241022"),
	required("name", constant("str_replace_editor"), 1),
	optional("allowed_callers", list{pbAllowedCaller}, 2, 1, 1),
	optional("defer_loading", pbBoolean, 2, 1, 2),
	optional("strict", pbBoolean, 2, 1, 3),
	optional("cache_control", pbCacheControl, 2, 1, 4),
	optional("input_examples", list{pbJSONObject}, 2, 2),
)

var pbToolComputerUse20241022 = objectOf(
	tag("type", "computer_20241022"),
	required("name", constant("computer"), 1, 1),
	required("display_width_px", pbInt32, 1, 2),
	required("display_height_px", pbInt32, 1, 3),
	optional("display_number", pbInt32, 1, 4),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 5, 1, 1),
	optional("defer_loading", pbBoolean, 1, 5, 1, 2),
	optional("strict", pbBoolean, 1, 5, 1, 3),
	optional("cache_control", pbCacheControl, 1, 5, 1, 4),
	optional("input_examples", list{pbJSONObject}, 1, 5, 2),
)

var pbToolComputerUse20250124 = objectOf(
	tag("type", "computer_20250124"),
	required("name", constant("computer"), 1, 1),
	required("display_width_px", pbInt32, 1, 2),
	required("display_height_px", pbInt32, 1, 3),
	optional("display_number", pbInt32, 1, 4),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 5, 1, 1),
	optional("defer_loading", pbBoolean, 1, 5, 1, 2),
	optional("strict", pbBoolean, 1, 5, 1, 3),
	optional("cache_control", pbCacheControl, 1, 5, 1, 4),
	optional("input_examples", list{pbJSONObject}, 1, 5, 2),
)

var pbToolComputerUse20251124 = objectOf(
	tag("type", "computer_20251124"),
	required("name", constant("computer"), 1, 1),
	required("display_width_px", pbInt32, 1, 2),
	required("display_height_px", pbInt32, 1, 3),
	optional("display_number", pbInt32, 1, 4),
	optional("allowed_callers", list{pbAllowedCaller}, 1, 5, 1, 1),
	optional("defer_loading", pbBoolean, 1, 5, 1, 2),
	optional("strict", pbBoolean, 1, 5, 1, 3),
	optional("cache_control", pbCacheControl, 1, 5, 1, 4),
	optional("input_examples", list{pbJSONObject}, 1, 5, 2),
	optional("enable_zoom", pbBoolean, 2),
)

var pbAdvisorTool20260301 = objectOf(
	tag("type", "advisor_20260301"),
	required("name", constant("advisor"), 1),
	required("model", pbString, 2),
	optional("max_tokens", pbInt32, 3),
	optional("max_uses", pbInt32, 4),
	optional("caching", pbCacheControl, 5),
	optional("allowed_callers", list{pbAllowedCaller}, 6, 1),
	optional("defer_loading", pbBoolean, 6, 2),
	optional("strict", pbBoolean, 6, 3),
	optional("cache_control", pbCacheControl, 6, 4),
)

var pbMCPToolConfig = objectOf(
	optional("enabled", pbBoolean, 1),
	optional("defer_loading", pbBoolean, 2),
)

var pbMCPToolset = objectOf(
	tag("type", "mcp_toolset"),
	required("mcp_server_name", pbString, 1),
	optional("default_config", pbMCPToolConfig, 2),
	optional("configs", dictionary{pbMCPToolConfig}, 3),
	optional("tools", list{pbMCPToolParam}, 4),
	optional("cache_control", pbCacheControl, 5),
)

var pbToolUnion = oneOf(
	member{1, pbTool},
	member{2, pbToolBash20250124},
	member{3, pbToolTextEditor20250124},
	member{4, pbToolTextEditor20250429},
	member{5, pbToolTextEditor20250728},
	member{6, pbMemoryTool20250818},
	member{7, pbBrowserToolset20260801},
	member{8, pbComputerToolset20260801},
	member{9, pbWaitTool20261101},
	member{10, pbWebSearchTool20250305},
	member{11, pbWebSearchTool20260209},
	member{12, pbWebSearchTool20260318},
	member{13, pbWebFetchTool20250910},
	member{14, pbWebFetchTool20260209},
	member{15, pbWebFetchTool20260309},
	member{16, pbWebFetchTool20260318},
	member{17, pbCodeExecutionTool20250522},
	member{18, pbCodeExecutionTool20250825},
	member{19, pbCodeExecutionTool20260120},
	member{20, pbCodeExecutionTool20260521},
	member{21, pbToolSearchToolBm25},
	member{22, pbToolSearchToolRegex},
	member{23, pbToolBash20241022},
	member{24, pbToolTextEditor20241022},
	member{25, pbToolComputerUse20241022},
	member{26, pbToolComputerUse20250124},
	member{27, pbToolComputerUse20251124},
	member{28, pbAdvisorTool20260301},
	member{29, pbMCPToolset},
)

var pbToolDefinition = objectOf(
	tag("type", "tool_definition"),
	required("definition", pbToolUnion, 1),
)

var pbAddedTool = oneOf(
	member{1, pbToolNameReference},
	member{2, pbMCPToolReference},
	member{3, pbMCPToolsetReference},
	member{4, pbToolDefinition},
)

var pbToolAdditionBlockParam = objectOf(
	tag("type", "tool_addition"),
	required("tool", pbAddedTool, 1),
	optional("cache_control", pbCacheControl, 2),
)

var pbRemovedTool = oneOf(
	member{1, pbToolNameReference},
	member{2, pbMCPToolReference},
	member{3, pbMCPToolsetReference},
)

var pbToolRemovalBlockParam = objectOf(
	tag("type", "tool_removal"),
	required("tool", pbRemovedTool, 1),
	optional("cache_control", pbCacheControl, 2),
)

var pbToolChangeParam = oneOf(
	member{1, pbToolAdditionBlockParam},
	member{2, pbToolRemovalBlockParam},
)

var pbCompactionBlockParam = objectOf(
	tag("type", "compaction"),
	optional("content", pbString, 1),
	optional("encrypted_content", pbString, 2),
	optional("signature", pbString, 3),
	optional("tool_changes", list{pbToolChangeParam}, 4),
	optional("cache_control", pbCacheControl, 5),
)

var pbFallbackModel = objectOf(
	required("model", pbString, 1),
)

var pbFallbackBlockParam = objectOf(
	tag("type", "fallback"),
	required("from", pbFallbackModel, 1),
	required("to", pbFallbackModel, 2),
	optional("trigger", pbJSON, 3),
)

var pbContentBlockParam = oneOf(
	member{1, pbTextBlockParam},
	member{2, pbImageBlockParam},
	member{3, pbDocumentBlockParam},
	member{4, pbSearchResultBlockParam},
	member{5, pbThinkingBlockParam},
	member{6, pbRedactedThinkingBlockParam},
	member{7, pbToolUseBlockParam},
	member{8, pbToolResultBlockParam},
	member{9, pbServerToolUseBlockParam},
	member{10, pbWebSearchToolResultBlockParam},
	member{11, pbWebFetchToolResultBlockParam},
	member{12, pbCodeExecutionToolResultBlockParam},
	member{13, pbBashCodeExecutionToolResultBlockParam},
	member{14, pbTextEditorCodeExecutionToolResultBlockParam},
	member{15, pbToolSearchToolResultBlockParam},
	member{16, pbContainerUploadBlockParam},
	member{17, pbAdvisorToolResultBlockParam},
	member{18, pbMCPToolUseBlockParam},
	member{19, pbMCPToolResultBlockParam},
	member{20, pbMCPToolListingBlockParam},
	member{21, pbCompactionBlockParam},
	member{22, pbFallbackBlockParam},
	member{23, pbToolAdditionBlockParam},
	member{24, pbToolRemovalBlockParam},
)

var pbMessageContent = oneOf(
	member{1, pbString},
	member{2, oneOf(member{1, list{pbContentBlockParam}})},
)

var pbUserMessageParam = objectOf(
	tag("role", "user"),
	required("content", pbMessageContent, 1),
)

var pbAssistantMessageParam = objectOf(
	tag("role", "assistant"),
	required("content", pbMessageContent, 1),
)

var pbSystemBlockParam = oneOf(
	member{1, pbTextBlockParam},
	member{2, pbToolAdditionBlockParam},
	member{3, pbToolRemovalBlockParam},
)

var pbSystemContent = oneOf(
	member{1, pbString},
	member{2, oneOf(member{1, list{pbSystemBlockParam}})},
)

var pbSystemClearAt = enum(map[string]uint64{"next_user_message": 1, "never": 2})

var pbEffort = enum(map[string]uint64{"low": 1, "medium": 2, "high": 3, "xhigh": 4, "max": 5})

var pbSystemOutputConfig = objectOf(
	optional("effort", pbEffort, 1),
)

var pbSystemMessageParam = objectOf(
	tag("role", "system"),
	required("content", pbSystemContent, 1),
	optional("clear_at", pbSystemClearAt, 2),
	optional("output_config", pbSystemOutputConfig, 3),
)

var pbMessageParam = oneOf(
	member{1, pbUserMessageParam},
	member{2, pbAssistantMessageParam},
	member{3, pbSystemMessageParam},
)

var pbSystemPrompt = oneOf(
	member{1, pbString},
	member{2, oneOf(member{1, list{pbTextBlockParam}})},
)

var pbToolChoiceAuto = objectOf(
	tag("type", "auto"),
	optional("disable_parallel_tool_use", pbBoolean, 1),
)

var pbToolChoiceAny = objectOf(
	tag("type", "any"),
	optional("disable_parallel_tool_use", pbBoolean, 1),
)

var pbToolChoiceTool = objectOf(
	tag("type", "tool"),
	required("name", pbString, 1),
	optional("disable_parallel_tool_use", pbBoolean, 2),
)

var pbToolChoiceNone = objectOf(
	tag("type", "none"),
)

var pbToolChoice = oneOf(
	member{1, pbToolChoiceAuto},
	member{2, pbToolChoiceAny},
	member{3, pbToolChoiceTool},
	member{4, pbToolChoiceNone},
)

var pbThinkingDisplay = enum(map[string]uint64{"summarized": 1, "omitted": 2, "updates": 3, "titles": 4})

var pbPrefixMismatchBehavior = enum(map[string]uint64{"error": 1, "drop_block": 2})

var pbThinkingBlockBinding = objectOf(
	optional("prefix_mismatch_behavior", pbPrefixMismatchBehavior, 1),
)

var pbThinkingConfigAdaptive = objectOf(
	tag("type", "adaptive"),
	optional("display", pbThinkingDisplay, 1, 1),
	optional("block_binding", pbThinkingBlockBinding, 1, 2),
)

var pbThinkingConfigEnabled = objectOf(
	tag("type", "enabled"),
	required("budget_tokens", pbInt32, 1),
	optional("display", pbThinkingDisplay, 2, 1),
	optional("block_binding", pbThinkingBlockBinding, 2, 2),
)

var pbThinkingConfigBetweenTools = objectOf(
	tag("type", "between_tools"),
)

var pbThinkingConfigDisabled = objectOf(
	tag("type", "disabled"),
)

var pbThinkingConfig = oneOf(
	member{1, pbThinkingConfigAdaptive},
	member{2, pbThinkingConfigEnabled},
	member{3, pbThinkingConfigBetweenTools},
	member{4, pbThinkingConfigDisabled},
)

var pbJSONOutputFormat = objectOf(
	tag("type", "json_schema"),
	required("schema", pbJSONObject, 1),
)

var pbTaskBudget = objectOf(
	tag("type", "tokens"),
	required("total", pbInt32, 1),
	optional("remaining", pbInt32, 2),
)

var pbOutputConfig = objectOf(
	optional("effort", pbEffort, 1),
	optional("format", pbJSONOutputFormat, 2),
	optional("task_budget", pbTaskBudget, 3),
)

var pbSpeed = enum(map[string]uint64{"standard": 1, "fast": 2})

var pbInputTokenCount = objectOf(
	tag("type", "input_tokens"),
	required("value", pbInt32, 1),
)

var pbToolUseCount = objectOf(
	tag("type", "tool_uses"),
	required("value", pbInt32, 1),
)

var pbClearTrigger = oneOf(
	member{1, pbInputTokenCount},
	member{2, pbToolUseCount},
)

var pbClearToolInputs = oneOf(
	member{1, pbBoolean},
	member{2, oneOf(member{1, list{pbString}})},
)

var pbClearToolUses20250919Edit = objectOf(
	tag("type", "clear_tool_uses_20250919"),
	optional("trigger", pbClearTrigger, 1),
	optional("keep", pbToolUseCount, 2),
	optional("clear_at_least", pbInputTokenCount, 3),
	optional("exclude_tools", list{pbString}, 4),
	optional("clear_tool_inputs", pbClearToolInputs, 5),
)

var pbThinkingTurns = objectOf(
	tag("type", "thinking_turns"),
	required("value", pbInt32, 1),
)

var pbAllThinkingTurns = objectOf(
	tag("type", "all"),
)

var pbKeptThinking = oneOf(
	member{1, pbThinkingTurns},
	member{2, pbAllThinkingTurns},
	member{3, constant("all")},
)

var pbClearThinking20251015Edit = objectOf(
	tag("type", "clear_thinking_20251015"),
	optional("keep", pbKeptThinking, 1),
)

var pbCompact20260112Edit = objectOf(
	tag("type", "compact_20260112"),
	optional("trigger", pbInputTokenCount, 1),
	optional("instructions", pbString, 2),
	optional("pause_after_compaction", pbBoolean, 3),
)

var pbContextEdit = oneOf(
	member{1, pbClearToolUses20250919Edit},
	member{2, pbClearThinking20251015Edit},
	member{3, pbCompact20260112Edit},
)

var pbContextManagementConfig = objectOf(
	optional("edits", list{pbContextEdit}, 1),
)

var pbCompactionConfig = objectOf(
	tag("type", "summarize"),
	optional("instructions", pbString, 1),
)

var pbMCPServerToolConfiguration = objectOf(
	optional("enabled", pbBoolean, 1),
	optional("allowed_tools", list{pbString}, 2),
)

var pbMCPServer = objectOf(
	tag("type", "url"),
	required("name", pbString, 1),
	required("url", pbString, 2),
	optional("authorization_token", pbString, 3),
	optional("tool_configuration", pbMCPServerToolConfiguration, 4),
)

var pbResumptionEnabled = objectOf(
	tag("type", "enabled"),
	optional("token", pbString, 1),
)

var pbResumptionDisabled = objectOf(
	tag("type", "disabled"),
)

var pbResumptionParam = oneOf(
	member{1, pbResumptionEnabled},
	member{2, pbResumptionDisabled},
)

var pbBillTo = enum(map[string]uint64{"self": 1, "user_profile": 2})

var pbBillingPolicy = objectOf(
	tag("type", "billing_policy"),
	optional("bill_to", pbBillTo, 1),
)

var pbMetadata = objectOf(
	optional("user_id", pbString, 1),
)

var pbServiceTierParam = enum(map[string]uint64{"auto": 1, "standard_only": 2})

var pbSkillType = enum(map[string]uint64{"anthropic": 1, "custom": 2})

var pbSkillParam = objectOf(
	required("type", pbSkillType, 1),
	required("skill_id", pbString, 2),
	optional("version", pbString, 3),
)

var pbContainerConfig = objectOf(
	optional("id", pbString, 1),
	optional("skills", list{pbSkillParam}, 2),
)

var pbContainerParam = oneOf(
	member{1, pbString},
	member{2, pbContainerConfig},
)

var pbDiagnosticsParam = objectOf(
	optional("previous_message_id", pbString, 1),
)

var pbThreadCreate = objectOf(
	tag("type", "create"),
)

var pbThreadContinue = objectOf(
	tag("type", "continue"),
	required("previous_message_id", pbString, 1),
)

var pbThreadParam = oneOf(
	member{1, pbThreadCreate},
	member{2, pbThreadContinue},
)

var pbFallbackParam = objectOf(
	required("model", pbString, 1),
	optional("max_tokens", pbInt32, 2),
	optional("thinking", pbThinkingConfig, 3),
	optional("output_config", pbOutputConfig, 4),
	optional("speed", pbSpeed, 5),
	rest(6),
)

var pbFallbacks = oneOf(
	member{1, oneOf(member{1, list{pbFallbackParam}})},
	member{2, constant("default")},
)

var pbFallbackCreditMode = enum(map[string]uint64{"strict": 1, "best_effort": 2})

var pbFallbackCreditConfig = objectOf(
	required("token", pbString, 1),
	optional("mode", pbFallbackCreditMode, 2),
)

var pbFallbackCreditToken = oneOf(
	member{1, pbString},
	member{2, pbFallbackCreditConfig},
)

var pbMessageRequest = objectOf(
	required("model", pbString, 1, 1, 1),
	required("messages", list{pbMessageParam}, 1, 1, 2),
	optional("system", pbSystemPrompt, 1, 1, 3),
	optional("tools", list{pbToolUnion}, 1, 1, 4),
	optional("tool_choice", pbToolChoice, 1, 1, 5),
	optional("thinking", pbThinkingConfig, 1, 1, 6),
	optional("output_config", pbOutputConfig, 1, 1, 7),
	optional("cache_control", pbCacheControl, 1, 1, 8),
	optional("speed", pbSpeed, 1, 1, 9),
	optional("context_management", pbContextManagementConfig, 1, 1, 10),
	optional("compaction", pbCompactionConfig, 1, 1, 11),
	optional("mcp_servers", list{pbMCPServer}, 1, 1, 12),
	optional("output_format", pbJSONOutputFormat, 1, 1, 13),
	optional("resumption", pbResumptionParam, 1, 1, 14),
	optional("billing_policy", pbBillingPolicy, 1, 1, 15),
	required("max_tokens", pbInt32, 1, 2),
	optional("stream", pbBoolean, 1, 3),
	optional("stop_sequences", list{pbString}, 1, 4),
	optional("metadata", pbMetadata, 1, 5),
	optional("service_tier", pbServiceTierParam, 1, 6),
	optional("inference_geo", pbString, 1, 7),
	optional("container", pbContainerParam, 1, 8),
	optional("diagnostics", pbDiagnosticsParam, 1, 9),
	optional("temperature", pbNumber, 1, 10),
	optional("top_p", pbNumber, 1, 11),
	optional("top_k", pbInt32, 1, 12),
	optional("thread", pbThreadParam, 1, 13),
	optional("fallbacks", pbFallbacks, 1, 14),
	optional("fallback_credit_token", pbFallbackCreditToken, 1, 15),
	optional("server_timeout_minutes", pbInt32, 1, 16),
	optional("safeguards", list{pbJSONObject}, 1, 18),
	optional("context_profile", pbString, 2, 1),
	optional("context_params", dictionary{pbContextParamValue}, 2, 2),
	optional("token_budget", pbInt32, 2, 3),
	optional("issued_at", pbInt64, 3),
	optional("nonce", pbString, 4),
)

const leftoversOfMessageRequest = 5
