# Generated from proto/ by `npm run generate`. Do not edit.
"""The shapes of requests."""

from zerolayer import _shapes as s


ProfileListParams = s.Object(
    {
        "limit": s.Field(s.Number(bits=32, minimum=1, maximum=1000), optional=True, via=("page",)),
        "after_id": s.Field(s.String(), optional=True, via=("page",)),
        "before_id": s.Field(s.String(), optional=True, via=("page",)),
    },
)


ContextParamValue = s.Union({"text": s.String(), "number": s.Number(), "flag": s.Boolean()})


SafetyCheckParams = s.Object(
    {
        "text": s.Field(s.String()),
        "context_profile": s.Field(s.String(), optional=True),
        "context_params": s.Field(s.Map(ContextParamValue), optional=True),
    },
)


UsageParams = s.Object(
    {
        "by": s.Field(s.String(), optional=True),
        "since": s.Field(s.String(), optional=True),
        "until": s.Field(s.String(), optional=True),
        "account": s.Field(s.String(), optional=True),
    },
)


FeedbackCreateParams = s.Object(
    {
        "request_id": s.Field(s.String(min_length=1, max_length=256)),
        "score": s.Field(s.Number(minimum=0, maximum=1)),
    },
)


CacheTtl = s.Enum({"5m": 1, "1h": 2})


CacheControlEphemeral = s.Object(
    {
        "ttl": s.Field(CacheTtl, optional=True),
        "scope": s.Field(s.String(), optional=True),
    },
    tag=s.Tag("type", ("ephemeral",)),
)


CacheControl = s.Union({"ephemeral": CacheControlEphemeral})


CitationCharLocationParam = s.Object(
    {
        "cited_text": s.Field(s.String(), via=("document",)),
        "document_index": s.Field(s.Number(bits=32, minimum=0), via=("document",)),
        "document_title": s.Field(s.String(), nullable=True, via=("document",)),
        "start_char_index": s.Field(s.Number(bits=32, minimum=0), via=("range",)),
        "end_char_index": s.Field(s.Number(bits=32), via=("range",)),
    },
    tag=s.Tag("type", ("char_location",)),
)


CitationPageLocationParam = s.Object(
    {
        "cited_text": s.Field(s.String(), via=("document",)),
        "document_index": s.Field(s.Number(bits=32, minimum=0), via=("document",)),
        "document_title": s.Field(s.String(), nullable=True, via=("document",)),
        "start_page_number": s.Field(s.Number(bits=32, minimum=1), via=("range",)),
        "end_page_number": s.Field(s.Number(bits=32), via=("range",)),
    },
    tag=s.Tag("type", ("page_location",)),
)


CitationContentBlockLocationParam = s.Object(
    {
        "cited_text": s.Field(s.String(), via=("document",)),
        "document_index": s.Field(s.Number(bits=32, minimum=0), via=("document",)),
        "document_title": s.Field(s.String(), nullable=True, via=("document",)),
        "start_block_index": s.Field(s.Number(bits=32, minimum=0), via=("range",)),
        "end_block_index": s.Field(s.Number(bits=32), via=("range",)),
    },
    tag=s.Tag("type", ("content_block_location",)),
)


CitationWebSearchResultLocation = s.Object(
    {
        "cited_text": s.Field(s.String()),
        "url": s.Field(s.String()),
        "title": s.Field(s.String(), nullable=True),
        "encrypted_index": s.Field(s.String()),
    },
    tag=s.Tag("type", ("web_search_result_location",)),
)


CitationSearchResultLocation = s.Object(
    {
        "cited_text": s.Field(s.String()),
        "search_result_index": s.Field(s.Number(bits=32, minimum=0)),
        "source": s.Field(s.String()),
        "title": s.Field(s.String(), nullable=True),
        "start_block_index": s.Field(s.Number(bits=32, minimum=0), via=("range",)),
        "end_block_index": s.Field(s.Number(bits=32), via=("range",)),
    },
    tag=s.Tag("type", ("search_result_location",)),
)


TextCitationParam = s.Union(
    {
        "char_location": CitationCharLocationParam,
        "page_location": CitationPageLocationParam,
        "content_block_location": CitationContentBlockLocationParam,
        "web_search_result_location": CitationWebSearchResultLocation,
        "search_result_location": CitationSearchResultLocation,
    },
)


TextBlockParam = s.Object(
    {
        "text": s.Field(s.String()),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
        "citations": s.Field(s.List(TextCitationParam), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("text",)),
)


ImageMediaType = s.Enum({"image/jpeg": 1, "image/png": 2, "image/gif": 3, "image/webp": 4})


Base64ImageSource = s.Object(
    {"media_type": s.Field(ImageMediaType), "data": s.Field(s.String())},
    tag=s.Tag("type", ("base64",)),
)


UrlSource = s.Object({"url": s.Field(s.String())}, tag=s.Tag("type", ("url",)))


FileSource = s.Object({"file_id": s.Field(s.String())}, tag=s.Tag("type", ("file",)))


ImageSource = s.Union({"base64": Base64ImageSource, "url": UrlSource, "file": FileSource})


OversizedImage = s.Enum({"downsize": 1, "error": 2})


ImageTransformations = s.Object({"oversized_image": s.Field(OversizedImage, optional=True)})


ImageBlockParam = s.Object(
    {
        "source": s.Field(ImageSource),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
        "transformations": s.Field(ImageTransformations, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("image",)),
)


Base64PdfSource = s.Object(
    {"media_type": s.Field(s.Const("application/pdf")), "data": s.Field(s.String())},
    tag=s.Tag("type", ("base64",)),
)


PlainTextSource = s.Object(
    {"media_type": s.Field(s.Const("text/plain")), "data": s.Field(s.String())},
    tag=s.Tag("type", ("text",)),
)


ContentBlockSourceBlock = s.Union({"text": TextBlockParam, "image": ImageBlockParam})


ContentBlockSourceContent = s.Union(
    {"text": s.String(), "blocks": s.List(ContentBlockSourceBlock, wrapper="items")},
)


ContentBlockSource = s.Object(
    {"content": s.Field(ContentBlockSourceContent)},
    tag=s.Tag("type", ("content",)),
)


DocumentSource = s.Union(
    {
        "base64": Base64PdfSource,
        "text": PlainTextSource,
        "content": ContentBlockSource,
        "url": UrlSource,
        "file": FileSource,
    },
)


CitationsConfigParam = s.Object({"enabled": s.Field(s.Boolean(), optional=True)})


DocumentBlockParam = s.Object(
    {
        "source": s.Field(DocumentSource),
        "title": s.Field(s.String(min_length=1, max_length=500), optional=True, nullable=True),
        "context": s.Field(s.String(min_length=1), optional=True, nullable=True),
        "citations": s.Field(CitationsConfigParam, optional=True, nullable=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("document",)),
)


SearchResultBlockParam = s.Object(
    {
        "source": s.Field(s.String()),
        "title": s.Field(s.String()),
        "content": s.Field(s.List(TextBlockParam)),
        "citations": s.Field(CitationsConfigParam, optional=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("search_result",)),
)


ThinkingBlockParam = s.Object(
    {"thinking": s.Field(s.String()), "signature": s.Field(s.String())},
    tag=s.Tag("type", ("thinking",)),
)


RedactedThinkingBlockParam = s.Object(
    {"data": s.Field(s.String())},
    tag=s.Tag("type", ("redacted_thinking",)),
)


DirectCaller = s.Object({}, tag=s.Tag("type", ("direct",)))


CodeExecutionCaller20250825 = s.Object(
    {"tool_id": s.Field(s.String(pattern="^srvtoolu_[a-zA-Z0-9_]+$"))},
    tag=s.Tag("type", ("code_execution_20250825",)),
)


CodeExecutionCaller20260120 = s.Object(
    {"tool_id": s.Field(s.String(pattern="^srvtoolu_[a-zA-Z0-9_]+$"))},
    tag=s.Tag("type", ("code_execution_20260120",)),
)


ToolCaller = s.Union(
    {
        "direct": DirectCaller,
        "code_execution_20250825": CodeExecutionCaller20250825,
        "code_execution_20260120": CodeExecutionCaller20260120,
    },
)


ToolUseBlockParam = s.Object(
    {
        "id": s.Field(s.String(pattern="^[a-zA-Z0-9_-]+$")),
        "name": s.Field(s.String(min_length=1, max_length=200)),
        "input": s.Field(s.Json(object_only=True)),
        "caller": s.Field(ToolCaller, optional=True),
        "toolset_name": s.Field(s.String(pattern="^[a-zA-Z0-9_-]{1,64}$"), optional=True, nullable=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("tool_use",)),
)


ToolReferenceBlockParam = s.Object(
    {
        "tool_name": s.Field(s.String(pattern="^[a-zA-Z0-9_-]{1,256}$")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("tool_reference",)),
)


BrowserTab = s.Object(
    {
        "tab_id": s.Field(s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]+$")),
        "title": s.Field(s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]*$")),
        "url": s.Field(s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]*$")),
        "active": s.Field(s.Boolean(), optional=True),
    },
)


BrowserTabOpened = s.Object(
    {
        "tab_id": s.Field(s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]+$")),
    },
    tag=s.Tag("type", ("tab_opened",)),
)


BrowserDownloadStarted = s.Object(
    {
        "download_id": s.Field(s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]+$")),
        "url": s.Field(s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]*$")),
    },
    tag=s.Tag("type", ("download_started",)),
)


BrowserDownloadCompleted = s.Object(
    {
        "download_id": s.Field(s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]+$")),
        "url": s.Field(s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]*$")),
        "path": s.Field(
            s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]*$"),
            optional=True,
            nullable=True,
        ),
        "size_bytes": s.Field(s.Number(bits=64, minimum=0), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("download_completed",)),
)


BrowserDownloadFailed = s.Object(
    {
        "download_id": s.Field(s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]+$")),
        "url": s.Field(s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]*$")),
        "error": s.Field(
            s.String(max_length=4096, pattern="^[^\\x00-\\x1f\\x7f-\\x9f]*$"),
            optional=True,
            nullable=True,
        ),
    },
    tag=s.Tag("type", ("download_failed",)),
)


BrowserStateChange = s.Union(
    {
        "tab_opened": BrowserTabOpened,
        "download_started": BrowserDownloadStarted,
        "download_completed": BrowserDownloadCompleted,
        "download_failed": BrowserDownloadFailed,
    },
)


BrowserStateBlockParam = s.Object(
    {
        "tabs": s.Field(s.List(BrowserTab, max_items=100)),
        "state_changes": s.Field(
            s.List(BrowserStateChange, min_items=1, max_items=200),
            optional=True,
            nullable=True,
        ),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("browser_state",)),
)


ToolResultContentBlock = s.Union(
    {
        "text": TextBlockParam,
        "image": ImageBlockParam,
        "search_result": SearchResultBlockParam,
        "document": DocumentBlockParam,
        "tool_reference": ToolReferenceBlockParam,
        "browser_state": BrowserStateBlockParam,
    },
)


ToolResultContent = s.Union(
    {"text": s.String(), "blocks": s.List(ToolResultContentBlock, wrapper="items")},
)


ToolResultStatus = s.Enum({"running": 1, "completed": 2, "failed": 3})


ToolResultBlockParam = s.Object(
    {
        "tool_use_id": s.Field(s.String(pattern="^[a-zA-Z0-9_-]+$")),
        "content": s.Field(ToolResultContent, optional=True),
        "is_error": s.Field(s.Boolean(), optional=True),
        "status": s.Field(ToolResultStatus, optional=True),
        "toolset_name": s.Field(s.String(pattern="^[a-zA-Z0-9_-]{1,64}$"), optional=True, nullable=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("tool_result",)),
)


ServerToolName = s.Enum(
    {
        "web_search": 1,
        "web_fetch": 2,
        "code_execution": 3,
        "bash_code_execution": 4,
        "text_editor_code_execution": 5,
        "tool_search_tool_regex": 6,
        "tool_search_tool_bm25": 7,
        "advisor": 8,
    },
)


ServerToolUseBlockParam = s.Object(
    {
        "id": s.Field(s.String(pattern="^srvtoolu_[a-zA-Z0-9_]+$")),
        "name": s.Field(ServerToolName),
        "input": s.Field(s.Json(object_only=True)),
        "caller": s.Field(ToolCaller, optional=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("server_tool_use",)),
)


WebSearchResultBlockParam = s.Object(
    {
        "url": s.Field(s.String()),
        "title": s.Field(s.String()),
        "encrypted_content": s.Field(s.String()),
        "page_age": s.Field(s.String(), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("web_search_result",)),
)


WebSearchErrorCode = s.Enum(
    {
        "invalid_tool_input": 1,
        "unavailable": 2,
        "max_uses_exceeded": 3,
        "too_many_requests": 4,
        "query_too_long": 5,
        "request_too_large": 6,
    },
)


WebSearchError = s.Object(
    {"error_code": s.Field(WebSearchErrorCode)},
    tag=s.Tag("type", ("web_search_tool_result_error",)),
)


WebSearchContentParam = s.Union(
    {
        "results": s.List(WebSearchResultBlockParam, wrapper="items"),
        "error": WebSearchError,
    },
)


WebSearchToolResultBlockParam = s.Object(
    {
        "tool_use_id": s.Field(s.String(pattern="^srvtoolu_[a-zA-Z0-9_]+$"), via=("result",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("result",)),
        "content": s.Field(WebSearchContentParam),
        "caller": s.Field(ToolCaller, optional=True),
    },
    tag=s.Tag("type", ("web_search_tool_result",)),
)


WebFetchResultParam = s.Object(
    {
        "url": s.Field(s.String()),
        "content": s.Field(DocumentBlockParam),
        "retrieved_at": s.Field(s.String(), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("web_fetch_result",)),
)


WebFetchErrorCode = s.Enum(
    {
        "invalid_tool_input": 1,
        "url_too_long": 2,
        "url_not_allowed": 3,
        "url_not_in_prior_context": 4,
        "url_not_accessible": 5,
        "unsupported_content_type": 6,
        "too_many_requests": 7,
        "max_uses_exceeded": 8,
        "unavailable": 9,
        "content_too_large": 10,
    },
)


WebFetchError = s.Object(
    {"error_code": s.Field(WebFetchErrorCode)},
    tag=s.Tag("type", ("web_fetch_tool_result_error",)),
)


WebFetchContentParam = s.Union({"result": WebFetchResultParam, "error": WebFetchError})


WebFetchToolResultBlockParam = s.Object(
    {
        "tool_use_id": s.Field(s.String(pattern="^srvtoolu_[a-zA-Z0-9_]+$"), via=("result",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("result",)),
        "content": s.Field(WebFetchContentParam),
        "caller": s.Field(ToolCaller, optional=True),
    },
    tag=s.Tag("type", ("web_fetch_tool_result",)),
)


CodeExecutionOutput = s.Object(
    {"file_id": s.Field(s.String())},
    tag=s.Tag("type", ("code_execution_output",)),
)


CodeExecutionResult = s.Object(
    {
        "stdout": s.Field(s.String()),
        "stderr": s.Field(s.String()),
        "return_code": s.Field(s.Number(bits=32)),
        "content": s.Field(s.List(CodeExecutionOutput)),
    },
    tag=s.Tag("type", ("code_execution_result",)),
)


EncryptedCodeExecutionResult = s.Object(
    {
        "encrypted_stdout": s.Field(s.String()),
        "stderr": s.Field(s.String()),
        "return_code": s.Field(s.Number(bits=32)),
        "content": s.Field(s.List(CodeExecutionOutput)),
    },
    tag=s.Tag("type", ("encrypted_code_execution_result",)),
)


CodeExecutionErrorCode = s.Enum(
    {
        "invalid_tool_input": 1,
        "unavailable": 2,
        "too_many_requests": 3,
        "execution_time_exceeded": 4,
    },
)


CodeExecutionError = s.Object(
    {"error_code": s.Field(CodeExecutionErrorCode)},
    tag=s.Tag("type", ("code_execution_tool_result_error",)),
)


CodeExecutionContent = s.Union(
    {
        "result": CodeExecutionResult,
        "encrypted_result": EncryptedCodeExecutionResult,
        "error": CodeExecutionError,
    },
)


CodeExecutionToolResultBlockParam = s.Object(
    {
        "tool_use_id": s.Field(s.String(pattern="^srvtoolu_[a-zA-Z0-9_]+$"), via=("result",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("result",)),
        "content": s.Field(CodeExecutionContent),
    },
    tag=s.Tag("type", ("code_execution_tool_result",)),
)


BashCodeExecutionOutput = s.Object(
    {"file_id": s.Field(s.String())},
    tag=s.Tag("type", ("bash_code_execution_output",)),
)


BashCodeExecutionResult = s.Object(
    {
        "stdout": s.Field(s.String()),
        "stderr": s.Field(s.String()),
        "return_code": s.Field(s.Number(bits=32)),
        "content": s.Field(s.List(BashCodeExecutionOutput)),
    },
    tag=s.Tag("type", ("bash_code_execution_result",)),
)


BashErrorCode = s.Enum(
    {
        "invalid_tool_input": 1,
        "unavailable": 2,
        "too_many_requests": 3,
        "execution_time_exceeded": 4,
        "output_file_too_large": 5,
    },
)


BashCodeExecutionError = s.Object(
    {"error_code": s.Field(BashErrorCode)},
    tag=s.Tag("type", ("bash_code_execution_tool_result_error",)),
)


BashCodeExecutionContent = s.Union({"result": BashCodeExecutionResult, "error": BashCodeExecutionError})


BashCodeExecutionToolResultBlockParam = s.Object(
    {
        "tool_use_id": s.Field(s.String(pattern="^srvtoolu_[a-zA-Z0-9_]+$"), via=("result",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("result",)),
        "content": s.Field(BashCodeExecutionContent),
    },
    tag=s.Tag("type", ("bash_code_execution_tool_result",)),
)


EditorFileType = s.Enum({"text": 1, "image": 2, "pdf": 3})


EditorViewResultParam = s.Object(
    {
        "content": s.Field(s.String()),
        "file_type": s.Field(EditorFileType),
        "start_line": s.Field(s.Number(bits=32), optional=True, nullable=True),
        "num_lines": s.Field(s.Number(bits=32), optional=True, nullable=True),
        "total_lines": s.Field(s.Number(bits=32), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("text_editor_code_execution_view_result",)),
)


EditorCreateResult = s.Object(
    {"is_file_update": s.Field(s.Boolean())},
    tag=s.Tag("type", ("text_editor_code_execution_create_result",)),
)


EditorReplaceResultParam = s.Object(
    {
        "lines": s.Field(s.List(s.String()), optional=True, nullable=True),
        "old_start": s.Field(s.Number(bits=32), optional=True, nullable=True),
        "old_lines": s.Field(s.Number(bits=32), optional=True, nullable=True),
        "new_start": s.Field(s.Number(bits=32), optional=True, nullable=True),
        "new_lines": s.Field(s.Number(bits=32), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("text_editor_code_execution_str_replace_result",)),
)


EditorErrorCode = s.Enum(
    {
        "invalid_tool_input": 1,
        "unavailable": 2,
        "too_many_requests": 3,
        "execution_time_exceeded": 4,
        "file_not_found": 5,
    },
)


EditorErrorParam = s.Object(
    {
        "error_code": s.Field(EditorErrorCode),
        "error_message": s.Field(s.String(), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("text_editor_code_execution_tool_result_error",)),
)


EditorContentParam = s.Union(
    {
        "view": EditorViewResultParam,
        "create": EditorCreateResult,
        "replace": EditorReplaceResultParam,
        "error": EditorErrorParam,
    },
)


TextEditorCodeExecutionToolResultBlockParam = s.Object(
    {
        "tool_use_id": s.Field(s.String(pattern="^srvtoolu_[a-zA-Z0-9_]+$"), via=("result",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("result",)),
        "content": s.Field(EditorContentParam),
    },
    tag=s.Tag("type", ("text_editor_code_execution_tool_result",)),
)


ToolSearchResultParam = s.Object(
    {"tool_references": s.Field(s.List(ToolReferenceBlockParam))},
    tag=s.Tag("type", ("tool_search_tool_search_result",)),
)


ToolSearchErrorCode = s.Enum(
    {
        "invalid_tool_input": 1,
        "unavailable": 2,
        "too_many_requests": 3,
        "execution_time_exceeded": 4,
    },
)


ToolSearchErrorParam = s.Object(
    {
        "error_code": s.Field(ToolSearchErrorCode),
        "error_message": s.Field(s.String(), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("tool_search_tool_result_error",)),
)


ToolSearchContentParam = s.Union({"result": ToolSearchResultParam, "error": ToolSearchErrorParam})


ToolSearchToolResultBlockParam = s.Object(
    {
        "tool_use_id": s.Field(s.String(pattern="^srvtoolu_[a-zA-Z0-9_]+$"), via=("result",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("result",)),
        "content": s.Field(ToolSearchContentParam),
    },
    tag=s.Tag("type", ("tool_search_tool_result",)),
)


ContainerUploadBlockParam = s.Object(
    {
        "file_id": s.Field(s.String()),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("container_upload",)),
)


AdvisorResultParam = s.Object(
    {
        "text": s.Field(s.String()),
        "stop_reason": s.Field(s.String(), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("advisor_result",)),
)


AdvisorRedactedResultParam = s.Object(
    {
        "encrypted_content": s.Field(s.String()),
        "stop_reason": s.Field(s.String(), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("advisor_redacted_result",)),
)


AdvisorErrorCode = s.Enum(
    {
        "max_uses_exceeded": 1,
        "prompt_too_long": 2,
        "too_many_requests": 3,
        "overloaded": 4,
        "unavailable": 5,
        "execution_time_exceeded": 6,
        "model_not_found": 7,
    },
)


AdvisorError = s.Object(
    {"error_code": s.Field(AdvisorErrorCode)},
    tag=s.Tag("type", ("advisor_tool_result_error",)),
)


AdvisorContentParam = s.Union(
    {
        "result": AdvisorResultParam,
        "redacted_result": AdvisorRedactedResultParam,
        "error": AdvisorError,
    },
)


AdvisorToolResultBlockParam = s.Object(
    {
        "tool_use_id": s.Field(s.String(pattern="^srvtoolu_[a-zA-Z0-9_]+$"), via=("result",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("result",)),
        "content": s.Field(AdvisorContentParam),
    },
    tag=s.Tag("type", ("advisor_tool_result",)),
)


McpToolUseBlockParam = s.Object(
    {
        "id": s.Field(s.String(pattern="^[a-zA-Z0-9_-]+$")),
        "name": s.Field(s.String()),
        "server_name": s.Field(s.String()),
        "input": s.Field(s.Json(object_only=True)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("mcp_tool_use",)),
)


McpImageBlockParam = s.Object(
    {
        "source": s.Field(Base64ImageSource),
        "transformations": s.Field(ImageTransformations, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("image",)),
)


McpContentBlockParam = s.Union({"text": TextBlockParam, "image": McpImageBlockParam})


McpContentParam = s.Union(
    {"text": s.String(), "blocks": s.List(McpContentBlockParam, wrapper="items")},
)


McpToolResultBlockParam = s.Object(
    {
        "tool_use_id": s.Field(s.String(pattern="^[a-zA-Z0-9_-]+$")),
        "content": s.Field(McpContentParam, optional=True),
        "is_error": s.Field(s.Boolean(), optional=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("mcp_tool_result",)),
)


McpToolParam = s.Object(
    {
        "name": s.Field(s.String()),
        "description": s.Field(s.String(), optional=True, nullable=True),
        "input_schema": s.Field(s.Json(object_only=True)),
    },
)


McpToolListingBlockParam = s.Object(
    {
        "mcp_server_name": s.Field(s.String(min_length=1, max_length=255)),
        "tools": s.Field(s.List(McpToolParam)),
    },
    tag=s.Tag("type", ("mcp_tool_listing",)),
)


ToolNameReference = s.Object(
    {"name": s.Field(s.String(pattern="^[a-zA-Z0-9_-]{1,128}$"))},
    tag=s.Tag("type", ("tool_reference",)),
)


McpToolReference = s.Object(
    {"server_name": s.Field(s.String()), "name": s.Field(s.String())},
    tag=s.Tag("type", ("mcp_tool_reference",)),
)


McpToolsetReference = s.Object(
    {"server_name": s.Field(s.String())},
    tag=s.Tag("type", ("mcp_toolset_reference",)),
)


InputSchema = s.Object(
    {
        "properties": s.Field(s.Json(object_only=True), optional=True, nullable=True),
        "required": s.Field(s.List(s.String()), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("object",)),
    rest="keywords",
)


AllowedCaller = s.Enum(
    {
        "direct": 1,
        "code_execution_20250825": 2,
        "code_execution_20260120": 3,
        "code_execution_20260521": 4,
    },
)


Tool = s.Object(
    {
        "name": s.Field(s.String(pattern="^[a-zA-Z0-9_-]{1,128}$")),
        "description": s.Field(s.String(), optional=True),
        "input_schema": s.Field(InputSchema),
        "eager_input_streaming": s.Field(s.Boolean(), optional=True, nullable=True),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options", "options")),
        "input_examples": s.Field(s.List(s.Json(object_only=True)), optional=True, via=("options",)),
    },
    tag=s.Tag("type", ("custom",), optional=True),
)


ToolBash20250124 = s.Object(
    {
        "name": s.Field(s.Const("bash")),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options", "options")),
        "input_examples": s.Field(s.List(s.Json(object_only=True)), optional=True, via=("options",)),
    },
    tag=s.Tag("type", ("bash_20250124",)),
)


ToolTextEditor20250124 = s.Object(
    {
        "name": s.Field(s.Const("str_replace_editor")),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options", "options")),
        "input_examples": s.Field(s.List(s.Json(object_only=True)), optional=True, via=("options",)),
    },
    tag=s.Tag("type", ("text_editor_20250124",)),
)


ToolTextEditor20250429 = s.Object(
    {
        "name": s.Field(s.Const("str_replace_based_edit_tool")),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options", "options")),
        "input_examples": s.Field(s.List(s.Json(object_only=True)), optional=True, via=("options",)),
    },
    tag=s.Tag("type", ("text_editor_20250429",)),
)


ToolTextEditor20250728 = s.Object(
    {
        "name": s.Field(s.Const("str_replace_based_edit_tool")),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options", "options")),
        "input_examples": s.Field(s.List(s.Json(object_only=True)), optional=True, via=("options",)),
        "max_characters": s.Field(s.Number(bits=32, minimum=1), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("text_editor_20250728",)),
)


MemoryTool20250818 = s.Object(
    {
        "name": s.Field(s.Const("memory")),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options", "options")),
        "input_examples": s.Field(s.List(s.Json(object_only=True)), optional=True, via=("options",)),
    },
    tag=s.Tag("type", ("memory_20250818",)),
)


ToolsetActionConfig = s.Object(
    {
        "enabled": s.Field(s.Boolean(), optional=True, nullable=True),
        "defer_loading": s.Field(s.Boolean(), optional=True, nullable=True),
    },
)


BrowserToolsetConfigs = s.Object(
    {
        "double_click": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "hold_key": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "key": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "left_click": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "left_click_drag": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "left_mouse_down": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "left_mouse_up": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "middle_click": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "mouse_move": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "right_click": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "screenshot": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "scroll": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "triple_click": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "type": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "wait": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "zoom": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "close_tab": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "file_upload": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "find": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "form_input": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "get_page_text": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "hover": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "javascript_exec": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "list_tabs": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "navigate": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "new_tab": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "read_console": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "read_network": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "read_page": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "scroll_to": s.Field(ToolsetActionConfig, optional=True, nullable=True),
        "switch_tab": s.Field(ToolsetActionConfig, optional=True, nullable=True),
    },
)


BrowserToolset20260801 = s.Object(
    {
        "configs": s.Field(BrowserToolsetConfigs, optional=True, nullable=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("browser_toolset_20260801",)),
)


ComputerToolsetConfigs = s.Object(
    {
        "double_click": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "hold_key": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "key": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "left_click": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "left_click_drag": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "left_mouse_down": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "left_mouse_up": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "middle_click": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "mouse_move": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "right_click": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "screenshot": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "scroll": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "triple_click": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "type": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "wait": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "zoom": s.Field(ToolsetActionConfig, optional=True, nullable=True, via=("shared",)),
        "cursor_position": s.Field(ToolsetActionConfig, optional=True, nullable=True),
    },
)


ComputerToolset20260801 = s.Object(
    {
        "configs": s.Field(ComputerToolsetConfigs, optional=True, nullable=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("computer_toolset_20260801",)),
)


WaitTool20261101 = s.Object(
    {
        "name": s.Field(s.Const("wait")),
        "max_wait_seconds": s.Field(s.Number(), optional=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("wait_20261101",)),
)


UserLocation = s.Object(
    {
        "city": s.Field(s.String(min_length=1, max_length=255), optional=True, nullable=True),
        "region": s.Field(s.String(min_length=1, max_length=255), optional=True, nullable=True),
        "country": s.Field(s.String(min_length=2, max_length=2), optional=True, nullable=True),
        "timezone": s.Field(s.String(min_length=1, max_length=255), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("approximate",)),
)


WebSearchTool20250305 = s.Object(
    {
        "name": s.Field(s.Const("web_search"), via=("search",)),
        "user_location": s.Field(UserLocation, optional=True, nullable=True, via=("search",)),
        "allowed_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("search", "web")),
        "blocked_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("search", "web")),
        "max_uses": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("search", "web"),
        ),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("search", "web", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("search", "web", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("search", "web", "options")),
        "cache_control": s.Field(
            CacheControl,
            optional=True,
            nullable=True,
            via=("search", "web", "options"),
        ),
    },
    tag=s.Tag("type", ("web_search_20250305",)),
)


WebSearchTool20260209 = s.Object(
    {
        "name": s.Field(s.Const("web_search"), via=("search",)),
        "user_location": s.Field(UserLocation, optional=True, nullable=True, via=("search",)),
        "allowed_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("search", "web")),
        "blocked_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("search", "web")),
        "max_uses": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("search", "web"),
        ),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("search", "web", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("search", "web", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("search", "web", "options")),
        "cache_control": s.Field(
            CacheControl,
            optional=True,
            nullable=True,
            via=("search", "web", "options"),
        ),
    },
    tag=s.Tag("type", ("web_search_20260209",)),
)


ResponseInclusion = s.Enum({"full": 1, "excluded": 2})


WebSearchTool20260318 = s.Object(
    {
        "name": s.Field(s.Const("web_search"), via=("search",)),
        "user_location": s.Field(UserLocation, optional=True, nullable=True, via=("search",)),
        "allowed_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("search", "web")),
        "blocked_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("search", "web")),
        "max_uses": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("search", "web"),
        ),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("search", "web", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("search", "web", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("search", "web", "options")),
        "cache_control": s.Field(
            CacheControl,
            optional=True,
            nullable=True,
            via=("search", "web", "options"),
        ),
        "response_inclusion": s.Field(ResponseInclusion, optional=True),
    },
    tag=s.Tag("type", ("web_search_20260318",)),
)


UrlSourceAll = s.Object({}, tag=s.Tag("type", ("all",)))


UrlSourceNone = s.Object({}, tag=s.Tag("type", ("none",)))


UserUrlSource = s.Union({"all": UrlSourceAll, "none": UrlSourceNone})


UrlSourceOnly = s.Object(
    {"tools": s.Field(s.List(ToolNameReference))},
    tag=s.Tag("type", ("only",)),
)


UrlSourceExcept = s.Object(
    {"tools": s.Field(s.List(ToolNameReference))},
    tag=s.Tag("type", ("except",)),
)


ToolUrlSource = s.Union(
    {
        "all": UrlSourceAll,
        "none": UrlSourceNone,
        "only": UrlSourceOnly,
        "except": UrlSourceExcept,
    },
)


WebFetchUrlSources = s.Object(
    {
        "user_input": s.Field(UserUrlSource, optional=True),
        "client_tool_results": s.Field(ToolUrlSource, optional=True),
        "server_tool_results": s.Field(ToolUrlSource, optional=True),
    },
)


WebFetchTool20250910 = s.Object(
    {
        "name": s.Field(s.Const("web_fetch"), via=("fetch",)),
        "citations": s.Field(CitationsConfigParam, optional=True, nullable=True, via=("fetch",)),
        "max_content_tokens": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("fetch",),
        ),
        "url_sources": s.Field(WebFetchUrlSources, optional=True, nullable=True, via=("fetch",)),
        "allowed_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("fetch", "web")),
        "blocked_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("fetch", "web")),
        "max_uses": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("fetch", "web"),
        ),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("fetch", "web", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("fetch", "web", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("fetch", "web", "options")),
        "cache_control": s.Field(
            CacheControl,
            optional=True,
            nullable=True,
            via=("fetch", "web", "options"),
        ),
    },
    tag=s.Tag("type", ("web_fetch_20250910",)),
)


WebFetchTool20260209 = s.Object(
    {
        "name": s.Field(s.Const("web_fetch"), via=("fetch",)),
        "citations": s.Field(CitationsConfigParam, optional=True, nullable=True, via=("fetch",)),
        "max_content_tokens": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("fetch",),
        ),
        "url_sources": s.Field(WebFetchUrlSources, optional=True, nullable=True, via=("fetch",)),
        "allowed_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("fetch", "web")),
        "blocked_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("fetch", "web")),
        "max_uses": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("fetch", "web"),
        ),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("fetch", "web", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("fetch", "web", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("fetch", "web", "options")),
        "cache_control": s.Field(
            CacheControl,
            optional=True,
            nullable=True,
            via=("fetch", "web", "options"),
        ),
    },
    tag=s.Tag("type", ("web_fetch_20260209",)),
)


WebFetchTool20260309 = s.Object(
    {
        "name": s.Field(s.Const("web_fetch"), via=("fetch",)),
        "citations": s.Field(CitationsConfigParam, optional=True, nullable=True, via=("fetch",)),
        "max_content_tokens": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("fetch",),
        ),
        "url_sources": s.Field(WebFetchUrlSources, optional=True, nullable=True, via=("fetch",)),
        "allowed_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("fetch", "web")),
        "blocked_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("fetch", "web")),
        "max_uses": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("fetch", "web"),
        ),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("fetch", "web", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("fetch", "web", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("fetch", "web", "options")),
        "cache_control": s.Field(
            CacheControl,
            optional=True,
            nullable=True,
            via=("fetch", "web", "options"),
        ),
        "use_cache": s.Field(s.Boolean(), optional=True),
    },
    tag=s.Tag("type", ("web_fetch_20260309",)),
)


WebFetchTool20260318 = s.Object(
    {
        "name": s.Field(s.Const("web_fetch"), via=("fetch",)),
        "citations": s.Field(CitationsConfigParam, optional=True, nullable=True, via=("fetch",)),
        "max_content_tokens": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("fetch",),
        ),
        "url_sources": s.Field(WebFetchUrlSources, optional=True, nullable=True, via=("fetch",)),
        "allowed_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("fetch", "web")),
        "blocked_domains": s.Field(s.List(s.String()), optional=True, nullable=True, via=("fetch", "web")),
        "max_uses": s.Field(
            s.Number(bits=32, minimum=1),
            optional=True,
            nullable=True,
            via=("fetch", "web"),
        ),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("fetch", "web", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("fetch", "web", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("fetch", "web", "options")),
        "cache_control": s.Field(
            CacheControl,
            optional=True,
            nullable=True,
            via=("fetch", "web", "options"),
        ),
        "use_cache": s.Field(s.Boolean(), optional=True),
        "response_inclusion": s.Field(ResponseInclusion, optional=True),
    },
    tag=s.Tag("type", ("web_fetch_20260318",)),
)


CodeExecutionTool20250522 = s.Object(
    {
        "name": s.Field(s.Const("code_execution"), via=("execution",)),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("execution", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("execution", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("execution", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("execution", "options")),
    },
    tag=s.Tag("type", ("code_execution_20250522",)),
)


CodeExecutionTool20250825 = s.Object(
    {
        "name": s.Field(s.Const("code_execution"), via=("execution",)),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("execution", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("execution", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("execution", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("execution", "options")),
    },
    tag=s.Tag("type", ("code_execution_20250825",)),
)


CodeExecutionTool20260120 = s.Object(
    {
        "name": s.Field(s.Const("code_execution"), via=("execution",)),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("execution", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("execution", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("execution", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("execution", "options")),
    },
    tag=s.Tag("type", ("code_execution_20260120",)),
)


CodeExecutionTool20260521 = s.Object(
    {
        "name": s.Field(s.Const("code_execution"), via=("execution",)),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("execution", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("execution", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("execution", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("execution", "options")),
    },
    tag=s.Tag("type", ("code_execution_20260521",)),
)


ToolSearchToolBm25 = s.Object(
    {
        "name": s.Field(s.Const("tool_search_tool_bm25")),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options",)),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options",)),
        "strict": s.Field(s.Boolean(), optional=True, via=("options",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options",)),
    },
    tag=s.Tag("type", ("tool_search_tool_bm25_20251119", "tool_search_tool_bm25")),
)


ToolSearchToolRegex = s.Object(
    {
        "name": s.Field(s.Const("tool_search_tool_regex")),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options",)),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options",)),
        "strict": s.Field(s.Boolean(), optional=True, via=("options",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options",)),
    },
    tag=s.Tag("type", ("tool_search_tool_regex_20251119", "tool_search_tool_regex")),
)


ToolBash20241022 = s.Object(
    {
        "name": s.Field(s.Const("bash")),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options", "options")),
        "input_examples": s.Field(s.List(s.Json(object_only=True)), optional=True, via=("options",)),
    },
    tag=s.Tag("type", ("bash_20241022",)),
)


ToolTextEditor20241022 = s.Object(
    {
        "name": s.Field(s.Const("str_replace_editor")),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options", "options")),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("options", "options")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options", "options")),
        "input_examples": s.Field(s.List(s.Json(object_only=True)), optional=True, via=("options",)),
    },
    tag=s.Tag("type", ("text_editor_20241022",)),
)


ToolComputerUse20241022 = s.Object(
    {
        "name": s.Field(s.Const("computer"), via=("computer",)),
        "display_width_px": s.Field(s.Number(bits=32, minimum=1), via=("computer",)),
        "display_height_px": s.Field(s.Number(bits=32, minimum=1), via=("computer",)),
        "display_number": s.Field(
            s.Number(bits=32, minimum=0),
            optional=True,
            nullable=True,
            via=("computer",),
        ),
        "allowed_callers": s.Field(
            s.List(AllowedCaller),
            optional=True,
            via=("computer", "options", "options"),
        ),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("computer", "options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("computer", "options", "options")),
        "cache_control": s.Field(
            CacheControl,
            optional=True,
            nullable=True,
            via=("computer", "options", "options"),
        ),
        "input_examples": s.Field(
            s.List(s.Json(object_only=True)),
            optional=True,
            via=("computer", "options"),
        ),
    },
    tag=s.Tag("type", ("computer_20241022",)),
)


ToolComputerUse20250124 = s.Object(
    {
        "name": s.Field(s.Const("computer"), via=("computer",)),
        "display_width_px": s.Field(s.Number(bits=32, minimum=1), via=("computer",)),
        "display_height_px": s.Field(s.Number(bits=32, minimum=1), via=("computer",)),
        "display_number": s.Field(
            s.Number(bits=32, minimum=0),
            optional=True,
            nullable=True,
            via=("computer",),
        ),
        "allowed_callers": s.Field(
            s.List(AllowedCaller),
            optional=True,
            via=("computer", "options", "options"),
        ),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("computer", "options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("computer", "options", "options")),
        "cache_control": s.Field(
            CacheControl,
            optional=True,
            nullable=True,
            via=("computer", "options", "options"),
        ),
        "input_examples": s.Field(
            s.List(s.Json(object_only=True)),
            optional=True,
            via=("computer", "options"),
        ),
    },
    tag=s.Tag("type", ("computer_20250124",)),
)


ToolComputerUse20251124 = s.Object(
    {
        "name": s.Field(s.Const("computer"), via=("computer",)),
        "display_width_px": s.Field(s.Number(bits=32, minimum=1), via=("computer",)),
        "display_height_px": s.Field(s.Number(bits=32, minimum=1), via=("computer",)),
        "display_number": s.Field(
            s.Number(bits=32, minimum=0),
            optional=True,
            nullable=True,
            via=("computer",),
        ),
        "allowed_callers": s.Field(
            s.List(AllowedCaller),
            optional=True,
            via=("computer", "options", "options"),
        ),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("computer", "options", "options")),
        "strict": s.Field(s.Boolean(), optional=True, via=("computer", "options", "options")),
        "cache_control": s.Field(
            CacheControl,
            optional=True,
            nullable=True,
            via=("computer", "options", "options"),
        ),
        "input_examples": s.Field(
            s.List(s.Json(object_only=True)),
            optional=True,
            via=("computer", "options"),
        ),
        "enable_zoom": s.Field(s.Boolean(), optional=True),
    },
    tag=s.Tag("type", ("computer_20251124",)),
)


AdvisorTool20260301 = s.Object(
    {
        "name": s.Field(s.Const("advisor")),
        "model": s.Field(s.String()),
        "max_tokens": s.Field(s.Number(bits=32, minimum=1024), optional=True, nullable=True),
        "max_uses": s.Field(s.Number(bits=32, minimum=1), optional=True, nullable=True),
        "caching": s.Field(CacheControl, optional=True, nullable=True),
        "allowed_callers": s.Field(s.List(AllowedCaller), optional=True, via=("options",)),
        "defer_loading": s.Field(s.Boolean(), optional=True, via=("options",)),
        "strict": s.Field(s.Boolean(), optional=True, via=("options",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("options",)),
    },
    tag=s.Tag("type", ("advisor_20260301",)),
)


McpToolConfig = s.Object(
    {
        "enabled": s.Field(s.Boolean(), optional=True),
        "defer_loading": s.Field(s.Boolean(), optional=True),
    },
)


McpToolset = s.Object(
    {
        "mcp_server_name": s.Field(s.String(min_length=1, max_length=255)),
        "default_config": s.Field(McpToolConfig, optional=True),
        "configs": s.Field(s.Map(McpToolConfig), optional=True, nullable=True),
        "tools": s.Field(s.List(McpToolParam), optional=True, nullable=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("mcp_toolset",)),
)


ToolUnion = s.Union(
    {
        "custom": Tool,
        "bash_20250124": ToolBash20250124,
        "text_editor_20250124": ToolTextEditor20250124,
        "text_editor_20250429": ToolTextEditor20250429,
        "text_editor_20250728": ToolTextEditor20250728,
        "memory_20250818": MemoryTool20250818,
        "browser_toolset_20260801": BrowserToolset20260801,
        "computer_toolset_20260801": ComputerToolset20260801,
        "wait_20261101": WaitTool20261101,
        "web_search_20250305": WebSearchTool20250305,
        "web_search_20260209": WebSearchTool20260209,
        "web_search_20260318": WebSearchTool20260318,
        "web_fetch_20250910": WebFetchTool20250910,
        "web_fetch_20260209": WebFetchTool20260209,
        "web_fetch_20260309": WebFetchTool20260309,
        "web_fetch_20260318": WebFetchTool20260318,
        "code_execution_20250522": CodeExecutionTool20250522,
        "code_execution_20250825": CodeExecutionTool20250825,
        "code_execution_20260120": CodeExecutionTool20260120,
        "code_execution_20260521": CodeExecutionTool20260521,
        "tool_search_tool_bm25": ToolSearchToolBm25,
        "tool_search_tool_regex": ToolSearchToolRegex,
        "bash_20241022": ToolBash20241022,
        "text_editor_20241022": ToolTextEditor20241022,
        "computer_20241022": ToolComputerUse20241022,
        "computer_20250124": ToolComputerUse20250124,
        "computer_20251124": ToolComputerUse20251124,
        "advisor_20260301": AdvisorTool20260301,
        "mcp_toolset": McpToolset,
    },
)


ToolDefinition = s.Object(
    {"definition": s.Field(ToolUnion)},
    tag=s.Tag("type", ("tool_definition",)),
)


AddedTool = s.Union(
    {
        "tool_reference": ToolNameReference,
        "mcp_tool_reference": McpToolReference,
        "mcp_toolset_reference": McpToolsetReference,
        "tool_definition": ToolDefinition,
    },
)


ToolAdditionBlockParam = s.Object(
    {
        "tool": s.Field(AddedTool),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("tool_addition",)),
)


RemovedTool = s.Union(
    {
        "tool_reference": ToolNameReference,
        "mcp_tool_reference": McpToolReference,
        "mcp_toolset_reference": McpToolsetReference,
    },
)


ToolRemovalBlockParam = s.Object(
    {
        "tool": s.Field(RemovedTool),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("tool_removal",)),
)


ToolChangeParam = s.Union(
    {"tool_addition": ToolAdditionBlockParam, "tool_removal": ToolRemovalBlockParam},
)


CompactionBlockParam = s.Object(
    {
        "content": s.Field(s.String(), optional=True, nullable=True),
        "encrypted_content": s.Field(s.String(), optional=True, nullable=True),
        "signature": s.Field(s.String(), optional=True, nullable=True),
        "tool_changes": s.Field(s.List(ToolChangeParam), optional=True, nullable=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("compaction",)),
)


FallbackModel = s.Object({"model": s.Field(s.String())})


FallbackBlockParam = s.Object(
    {
        "from": s.Field(FallbackModel),
        "to": s.Field(FallbackModel),
        "trigger": s.Field(s.Json(), optional=True),
    },
    tag=s.Tag("type", ("fallback",)),
)


ContentBlockParam = s.Union(
    {
        "text": TextBlockParam,
        "image": ImageBlockParam,
        "document": DocumentBlockParam,
        "search_result": SearchResultBlockParam,
        "thinking": ThinkingBlockParam,
        "redacted_thinking": RedactedThinkingBlockParam,
        "tool_use": ToolUseBlockParam,
        "tool_result": ToolResultBlockParam,
        "server_tool_use": ServerToolUseBlockParam,
        "web_search_tool_result": WebSearchToolResultBlockParam,
        "web_fetch_tool_result": WebFetchToolResultBlockParam,
        "code_execution_tool_result": CodeExecutionToolResultBlockParam,
        "bash_code_execution_tool_result": BashCodeExecutionToolResultBlockParam,
        "text_editor_code_execution_tool_result": TextEditorCodeExecutionToolResultBlockParam,
        "tool_search_tool_result": ToolSearchToolResultBlockParam,
        "container_upload": ContainerUploadBlockParam,
        "advisor_tool_result": AdvisorToolResultBlockParam,
        "mcp_tool_use": McpToolUseBlockParam,
        "mcp_tool_result": McpToolResultBlockParam,
        "mcp_tool_listing": McpToolListingBlockParam,
        "compaction": CompactionBlockParam,
        "fallback": FallbackBlockParam,
        "tool_addition": ToolAdditionBlockParam,
        "tool_removal": ToolRemovalBlockParam,
    },
)


MessageContent = s.Union(
    {"text": s.String(), "blocks": s.List(ContentBlockParam, wrapper="items")},
)


UserMessageParam = s.Object({"content": s.Field(MessageContent)}, tag=s.Tag("role", ("user",)))


AssistantMessageParam = s.Object({"content": s.Field(MessageContent)}, tag=s.Tag("role", ("assistant",)))


SystemBlockParam = s.Union(
    {
        "text": TextBlockParam,
        "tool_addition": ToolAdditionBlockParam,
        "tool_removal": ToolRemovalBlockParam,
    },
)


SystemContent = s.Union(
    {"text": s.String(), "blocks": s.List(SystemBlockParam, wrapper="items")},
)


SystemClearAt = s.Enum({"next_user_message": 1, "never": 2})


Effort = s.Enum({"low": 1, "medium": 2, "high": 3, "xhigh": 4, "max": 5})


SystemOutputConfig = s.Object({"effort": s.Field(Effort, optional=True, nullable=True)})


SystemMessageParam = s.Object(
    {
        "content": s.Field(SystemContent, optional_in_beta=True),
        "clear_at": s.Field(SystemClearAt, optional=True, nullable=True),
        "output_config": s.Field(SystemOutputConfig, optional=True, nullable=True),
    },
    tag=s.Tag("role", ("system",)),
)


MessageParam = s.Union(
    {
        "user": UserMessageParam,
        "assistant": AssistantMessageParam,
        "system": SystemMessageParam,
    },
)


SystemPrompt = s.Union({"text": s.String(), "blocks": s.List(TextBlockParam, wrapper="items")})


ToolChoiceAuto = s.Object(
    {"disable_parallel_tool_use": s.Field(s.Boolean(), optional=True)},
    tag=s.Tag("type", ("auto",)),
)


ToolChoiceAny = s.Object(
    {"disable_parallel_tool_use": s.Field(s.Boolean(), optional=True)},
    tag=s.Tag("type", ("any",)),
)


ToolChoiceTool = s.Object(
    {
        "name": s.Field(s.String()),
        "disable_parallel_tool_use": s.Field(s.Boolean(), optional=True),
    },
    tag=s.Tag("type", ("tool",)),
)


ToolChoiceNone = s.Object({}, tag=s.Tag("type", ("none",)))


ToolChoice = s.Union(
    {
        "auto": ToolChoiceAuto,
        "any": ToolChoiceAny,
        "tool": ToolChoiceTool,
        "none": ToolChoiceNone,
    },
)


ThinkingDisplay = s.Enum({"summarized": 1, "omitted": 2, "updates": 3, "titles": 4})


PrefixMismatchBehavior = s.Enum({"error": 1, "drop_block": 2})


ThinkingBlockBinding = s.Object(
    {
        "prefix_mismatch_behavior": s.Field(PrefixMismatchBehavior, optional=True, nullable=True),
    },
)


ThinkingConfigAdaptive = s.Object(
    {
        "display": s.Field(ThinkingDisplay, optional=True, nullable=True, via=("options",)),
        "block_binding": s.Field(ThinkingBlockBinding, optional=True, nullable=True, via=("options",)),
    },
    tag=s.Tag("type", ("adaptive",)),
)


ThinkingConfigEnabled = s.Object(
    {
        "budget_tokens": s.Field(s.Number(bits=32, minimum=1024)),
        "display": s.Field(ThinkingDisplay, optional=True, nullable=True, via=("options",)),
        "block_binding": s.Field(ThinkingBlockBinding, optional=True, nullable=True, via=("options",)),
    },
    tag=s.Tag("type", ("enabled",)),
)


ThinkingConfigBetweenTools = s.Object({}, tag=s.Tag("type", ("between_tools",)))


ThinkingConfigDisabled = s.Object({}, tag=s.Tag("type", ("disabled",)))


ThinkingConfig = s.Union(
    {
        "adaptive": ThinkingConfigAdaptive,
        "enabled": ThinkingConfigEnabled,
        "between_tools": ThinkingConfigBetweenTools,
        "disabled": ThinkingConfigDisabled,
    },
)


JsonOutputFormat = s.Object(
    {"schema": s.Field(s.Json(object_only=True))},
    tag=s.Tag("type", ("json_schema",)),
)


TaskBudget = s.Object(
    {
        "total": s.Field(s.Number(bits=32, minimum=1024)),
        "remaining": s.Field(s.Number(bits=32, minimum=0), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("tokens",)),
)


OutputConfig = s.Object(
    {
        "effort": s.Field(Effort, optional=True, nullable=True),
        "format": s.Field(JsonOutputFormat, optional=True, nullable=True),
        "task_budget": s.Field(TaskBudget, optional=True, nullable=True),
    },
)


Speed = s.Enum({"standard": 1, "fast": 2})


InputTokenCount = s.Object(
    {"value": s.Field(s.Number(bits=32, minimum=0))},
    tag=s.Tag("type", ("input_tokens",)),
)


ToolUseCount = s.Object(
    {"value": s.Field(s.Number(bits=32, minimum=0))},
    tag=s.Tag("type", ("tool_uses",)),
)


ClearTrigger = s.Union({"input_tokens": InputTokenCount, "tool_uses": ToolUseCount})


ClearToolInputs = s.Union({"all": s.Boolean(), "names": s.List(s.String(), wrapper="items")})


ClearToolUses20250919Edit = s.Object(
    {
        "trigger": s.Field(ClearTrigger, optional=True),
        "keep": s.Field(ToolUseCount, optional=True),
        "clear_at_least": s.Field(InputTokenCount, optional=True, nullable=True),
        "exclude_tools": s.Field(s.List(s.String()), optional=True, nullable=True),
        "clear_tool_inputs": s.Field(ClearToolInputs, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("clear_tool_uses_20250919",)),
)


ThinkingTurns = s.Object(
    {"value": s.Field(s.Number(bits=32, minimum=1))},
    tag=s.Tag("type", ("thinking_turns",)),
)


AllThinkingTurns = s.Object({}, tag=s.Tag("type", ("all",)))


KeptThinking = s.Union(
    {
        "thinking_turns": ThinkingTurns,
        "all_turns": AllThinkingTurns,
        "all": s.Const("all"),
    },
)


ClearThinking20251015Edit = s.Object(
    {"keep": s.Field(KeptThinking, optional=True)},
    tag=s.Tag("type", ("clear_thinking_20251015",)),
)


Compact20260112Edit = s.Object(
    {
        "trigger": s.Field(InputTokenCount, optional=True, nullable=True),
        "instructions": s.Field(s.String(), optional=True, nullable=True),
        "pause_after_compaction": s.Field(s.Boolean(), optional=True),
    },
    tag=s.Tag("type", ("compact_20260112",)),
)


ContextEdit = s.Union(
    {
        "clear_tool_uses_20250919": ClearToolUses20250919Edit,
        "clear_thinking_20251015": ClearThinking20251015Edit,
        "compact_20260112": Compact20260112Edit,
    },
)


ContextManagementConfig = s.Object({"edits": s.Field(s.List(ContextEdit), optional=True)})


CompactionConfig = s.Object(
    {
        "instructions": s.Field(s.String(max_length=16384), optional=True, nullable=True),
    },
    tag=s.Tag("type", ("summarize",)),
)


McpServerToolConfiguration = s.Object(
    {
        "enabled": s.Field(s.Boolean(), optional=True, nullable=True),
        "allowed_tools": s.Field(s.List(s.String()), optional=True, nullable=True),
    },
)


McpServer = s.Object(
    {
        "name": s.Field(s.String()),
        "url": s.Field(s.String()),
        "authorization_token": s.Field(s.String(), optional=True, nullable=True),
        "tool_configuration": s.Field(McpServerToolConfiguration, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("url",)),
)


ResumptionEnabled = s.Object(
    {"token": s.Field(s.String(), optional=True, nullable=True)},
    tag=s.Tag("type", ("enabled",)),
)


ResumptionDisabled = s.Object({}, tag=s.Tag("type", ("disabled",)))


ResumptionParam = s.Union({"enabled": ResumptionEnabled, "disabled": ResumptionDisabled})


BillTo = s.Enum({"self": 1, "user_profile": 2})


BillingPolicy = s.Object(
    {"bill_to": s.Field(BillTo, optional=True)},
    tag=s.Tag("type", ("billing_policy",)),
)


Metadata = s.Object(
    {"user_id": s.Field(s.String(max_length=512), optional=True, nullable=True)},
)


ServiceTierParam = s.Enum({"auto": 1, "standard_only": 2})


SkillType = s.Enum({"anthropic": 1, "custom": 2})


SkillParam = s.Object(
    {
        "type": s.Field(SkillType),
        "skill_id": s.Field(s.String(min_length=1, max_length=64)),
        "version": s.Field(s.String(min_length=1, max_length=64), optional=True),
    },
)


ContainerConfig = s.Object(
    {
        "id": s.Field(s.String(), optional=True, nullable=True),
        "skills": s.Field(s.List(SkillParam, max_items=20), optional=True, nullable=True),
    },
)


ContainerParam = s.Union({"id": s.String(), "config": ContainerConfig})


DiagnosticsParam = s.Object(
    {
        "previous_message_id": s.Field(s.String(max_length=256), optional=True, nullable=True),
    },
)


ThreadCreate = s.Object({}, tag=s.Tag("type", ("create",)))


ThreadContinue = s.Object(
    {"previous_message_id": s.Field(s.String())},
    tag=s.Tag("type", ("continue",)),
)


ThreadParam = s.Union({"create": ThreadCreate, "continue": ThreadContinue})


FallbackParam = s.Object(
    {
        "model": s.Field(s.String()),
        "max_tokens": s.Field(s.Number(bits=32), optional=True, nullable=True),
        "thinking": s.Field(ThinkingConfig, optional=True, nullable=True),
        "output_config": s.Field(OutputConfig, optional=True, nullable=True),
        "speed": s.Field(Speed, optional=True, nullable=True),
    },
    rest="others",
)


Fallbacks = s.Union(
    {
        "models": s.List(FallbackParam, max_items=3, wrapper="items"),
        "default": s.Const("default"),
    },
)


FallbackCreditMode = s.Enum({"strict": 1, "best_effort": 2})


FallbackCreditConfig = s.Object(
    {
        "token": s.Field(s.String(min_length=1, max_length=2048)),
        "mode": s.Field(FallbackCreditMode, optional=True),
    },
)


FallbackCreditToken = s.Union({"token": s.String(), "config": FallbackCreditConfig})


MessageCreateParams = s.Object(
    {
        "model": s.Field(s.String(), via=("prompt",)),
        "messages": s.Field(s.List(MessageParam, max_items=100000), via=("prompt",)),
        "system": s.Field(SystemPrompt, optional=True, via=("prompt",)),
        "tools": s.Field(s.List(ToolUnion), optional=True, via=("prompt",)),
        "tool_choice": s.Field(ToolChoice, optional=True, via=("prompt",)),
        "thinking": s.Field(ThinkingConfig, optional=True, via=("prompt",)),
        "output_config": s.Field(OutputConfig, optional=True, via=("prompt",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("prompt",)),
        "speed": s.Field(Speed, optional=True, nullable=True, via=("prompt",)),
        "context_management": s.Field(ContextManagementConfig, optional=True, nullable=True, via=("prompt",)),
        "compaction": s.Field(CompactionConfig, optional=True, nullable=True, via=("prompt",)),
        "mcp_servers": s.Field(s.List(McpServer, max_items=20), optional=True, via=("prompt",)),
        "output_format": s.Field(JsonOutputFormat, optional=True, nullable=True, via=("prompt",)),
        "resumption": s.Field(ResumptionParam, optional=True, nullable=True, via=("prompt",)),
        "billing_policy": s.Field(BillingPolicy, optional=True, nullable=True, via=("prompt",)),
        "max_tokens": s.Field(s.Number(bits=32, minimum=0)),
        "stream": s.Field(s.Boolean(), optional=True),
        "stop_sequences": s.Field(s.List(s.String()), optional=True),
        "metadata": s.Field(Metadata, optional=True),
        "service_tier": s.Field(ServiceTierParam, optional=True),
        "inference_geo": s.Field(s.String(), optional=True, nullable=True),
        "container": s.Field(ContainerParam, optional=True, nullable=True),
        "diagnostics": s.Field(DiagnosticsParam, optional=True, nullable=True),
        "temperature": s.Field(s.Number(minimum=0, maximum=1), optional=True),
        "top_p": s.Field(s.Number(minimum=0, maximum=1), optional=True),
        "top_k": s.Field(s.Number(bits=32, minimum=0), optional=True),
        "thread": s.Field(ThreadParam, optional=True, nullable=True),
        "fallbacks": s.Field(Fallbacks, optional=True, nullable=True),
        "fallback_credit_token": s.Field(FallbackCreditToken, optional=True, nullable=True),
        "server_timeout_minutes": s.Field(s.Number(bits=32, minimum=15, maximum=60), optional=True, nullable=True),
        "safeguards": s.Field(s.List(s.Json(object_only=True)), optional=True),
    },
)


BatchRequest = s.Object(
    {
        "custom_id": s.Field(s.String(pattern="^[a-zA-Z0-9_-]{1,64}$")),
        "params": s.Field(MessageCreateParams),
    },
)


BatchCreateParams = s.Object(
    {"requests": s.Field(s.List(BatchRequest, min_items=1, max_items=100000))},
)


BatchListParams = s.Object(
    {
        "limit": s.Field(s.Number(bits=32, minimum=1, maximum=1000), optional=True, via=("page",)),
        "after_id": s.Field(s.String(), optional=True, via=("page",)),
        "before_id": s.Field(s.String(), optional=True, via=("page",)),
    },
)


ModelLifecycle = s.Enum({"active": 1, "deprecated": 2, "retired": 3})


ModelListParams = s.Object(
    {
        "limit": s.Field(s.Number(bits=32, minimum=1, maximum=1000), optional=True, via=("page",)),
        "after_id": s.Field(s.String(), optional=True, via=("page",)),
        "before_id": s.Field(s.String(), optional=True, via=("page",)),
        "lifecycle": s.Field(s.List(ModelLifecycle), optional=True),
    },
)


FileListParams = s.Object(
    {
        "limit": s.Field(
            s.Number(bits=32, minimum=1, maximum=1000),
            optional=True,
            via=("paging",),
        ),
        "page": s.Field(s.String(), optional=True, nullable=True, via=("paging",)),
        "ids": s.Field(s.List(s.String()), optional=True, nullable=True),
    },
)


SkillListParams = s.Object(
    {
        "limit": s.Field(
            s.Number(bits=32, minimum=1, maximum=1000),
            optional=True,
            via=("paging",),
        ),
        "page": s.Field(s.String(), optional=True, nullable=True, via=("paging",)),
        "source": s.Field(s.String(), optional=True, nullable=True),
    },
)


SkillVersionListParams = s.Object(
    {
        "skill_id": s.Field(s.String()),
        "limit": s.Field(
            s.Number(bits=32, minimum=1, maximum=1000),
            optional=True,
            via=("paging",),
        ),
        "page": s.Field(s.String(), optional=True, nullable=True, via=("paging",)),
    },
)


GatewayToolResultBlockParam = s.Object(
    {
        "tool_use_id": s.Field(s.String(pattern="^[a-zA-Z0-9_-]+$")),
        "content": s.Field(s.Json(), optional=True),
        "is_error": s.Field(s.Boolean(), optional=True),
        "status": s.Field(ToolResultStatus, optional=True),
        "toolset_name": s.Field(s.String(pattern="^[a-zA-Z0-9_-]{1,64}$"), optional=True, nullable=True),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True),
    },
    tag=s.Tag("type", ("tool_result",)),
)


GatewayContentBlockParam = s.Union(
    {
        "text": TextBlockParam,
        "image": ImageBlockParam,
        "document": DocumentBlockParam,
        "search_result": SearchResultBlockParam,
        "thinking": ThinkingBlockParam,
        "redacted_thinking": RedactedThinkingBlockParam,
        "tool_use": ToolUseBlockParam,
        "tool_result": GatewayToolResultBlockParam,
        "server_tool_use": ServerToolUseBlockParam,
        "web_search_tool_result": WebSearchToolResultBlockParam,
        "web_fetch_tool_result": WebFetchToolResultBlockParam,
        "code_execution_tool_result": CodeExecutionToolResultBlockParam,
        "bash_code_execution_tool_result": BashCodeExecutionToolResultBlockParam,
        "text_editor_code_execution_tool_result": TextEditorCodeExecutionToolResultBlockParam,
        "tool_search_tool_result": ToolSearchToolResultBlockParam,
        "container_upload": ContainerUploadBlockParam,
        "advisor_tool_result": AdvisorToolResultBlockParam,
        "mcp_tool_use": McpToolUseBlockParam,
        "mcp_tool_result": McpToolResultBlockParam,
        "mcp_tool_listing": McpToolListingBlockParam,
        "compaction": CompactionBlockParam,
        "fallback": FallbackBlockParam,
        "tool_addition": ToolAdditionBlockParam,
        "tool_removal": ToolRemovalBlockParam,
    },
)


GatewayMessageContent = s.Union(
    {"text": s.String(), "blocks": s.List(GatewayContentBlockParam, wrapper="items")},
)


GatewayUserMessageParam = s.Object(
    {
        "content": s.Field(GatewayMessageContent),
        "context_profile": s.Field(s.String(), optional=True),
    },
    tag=s.Tag("role", ("user",)),
)


GatewayAssistantMessageParam = s.Object(
    {"content": s.Field(GatewayMessageContent)},
    tag=s.Tag("role", ("assistant",)),
)


ToolMessageParam = s.Object(
    {
        "tool_use_id": s.Field(s.String()),
        "content": s.Field(s.Json(), optional=True),
        "is_error": s.Field(s.Boolean(), optional=True),
    },
    tag=s.Tag("role", ("tool",)),
)


GatewayMessageParam = s.Union(
    {
        "user": GatewayUserMessageParam,
        "assistant": GatewayAssistantMessageParam,
        "system": SystemMessageParam,
        "tool": ToolMessageParam,
    },
)


GatewayTool = s.Object({"name": s.Field(s.String())}, tag=s.Tag("type", ("gateway",)))


GatewayToolUnion = s.Union(
    {
        "custom": Tool,
        "bash_20250124": ToolBash20250124,
        "text_editor_20250124": ToolTextEditor20250124,
        "text_editor_20250429": ToolTextEditor20250429,
        "text_editor_20250728": ToolTextEditor20250728,
        "memory_20250818": MemoryTool20250818,
        "browser_toolset_20260801": BrowserToolset20260801,
        "computer_toolset_20260801": ComputerToolset20260801,
        "wait_20261101": WaitTool20261101,
        "web_search_20250305": WebSearchTool20250305,
        "web_search_20260209": WebSearchTool20260209,
        "web_search_20260318": WebSearchTool20260318,
        "web_fetch_20250910": WebFetchTool20250910,
        "web_fetch_20260209": WebFetchTool20260209,
        "web_fetch_20260309": WebFetchTool20260309,
        "web_fetch_20260318": WebFetchTool20260318,
        "code_execution_20250522": CodeExecutionTool20250522,
        "code_execution_20250825": CodeExecutionTool20250825,
        "code_execution_20260120": CodeExecutionTool20260120,
        "code_execution_20260521": CodeExecutionTool20260521,
        "tool_search_tool_bm25": ToolSearchToolBm25,
        "tool_search_tool_regex": ToolSearchToolRegex,
        "bash_20241022": ToolBash20241022,
        "text_editor_20241022": ToolTextEditor20241022,
        "computer_20241022": ToolComputerUse20241022,
        "computer_20250124": ToolComputerUse20250124,
        "computer_20251124": ToolComputerUse20251124,
        "advisor_20260301": AdvisorTool20260301,
        "mcp_toolset": McpToolset,
        "gateway": GatewayTool,
    },
)


ToolChoiceName = s.Enum({"auto": 1, "any": 2, "none": 3})


GatewayToolChoice = s.Union(
    {
        "auto": ToolChoiceAuto,
        "any": ToolChoiceAny,
        "tool": ToolChoiceTool,
        "none": ToolChoiceNone,
        "name": ToolChoiceName,
    },
)


GatewayMessageCreateParams = s.Object(
    {
        "model": s.Field(s.String(), via=("prompt",)),
        "messages": s.Field(s.List(GatewayMessageParam, max_items=100000), via=("prompt",)),
        "system": s.Field(SystemPrompt, optional=True, via=("prompt",)),
        "tools": s.Field(s.List(GatewayToolUnion), optional=True, via=("prompt",)),
        "tool_choice": s.Field(GatewayToolChoice, optional=True, via=("prompt",)),
        "thinking": s.Field(ThinkingConfig, optional=True, via=("prompt",)),
        "output_config": s.Field(OutputConfig, optional=True, via=("prompt",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("prompt",)),
        "speed": s.Field(Speed, optional=True, nullable=True, via=("prompt",)),
        "context_management": s.Field(ContextManagementConfig, optional=True, nullable=True, via=("prompt",)),
        "compaction": s.Field(CompactionConfig, optional=True, nullable=True, via=("prompt",)),
        "mcp_servers": s.Field(s.List(McpServer, max_items=20), optional=True, via=("prompt",)),
        "output_format": s.Field(JsonOutputFormat, optional=True, nullable=True, via=("prompt",)),
        "resumption": s.Field(ResumptionParam, optional=True, nullable=True, via=("prompt",)),
        "billing_policy": s.Field(BillingPolicy, optional=True, nullable=True, via=("prompt",)),
        "max_tokens": s.Field(s.Number(bits=32, minimum=0), optional_with="context_profile"),
        "stream": s.Field(s.Boolean(), optional=True),
        "stop_sequences": s.Field(s.List(s.String()), optional=True),
        "metadata": s.Field(Metadata, optional=True),
        "service_tier": s.Field(ServiceTierParam, optional=True),
        "inference_geo": s.Field(s.String(), optional=True, nullable=True),
        "container": s.Field(ContainerParam, optional=True, nullable=True),
        "diagnostics": s.Field(DiagnosticsParam, optional=True, nullable=True),
        "temperature": s.Field(s.Number(minimum=0, maximum=1), optional=True),
        "top_p": s.Field(s.Number(minimum=0, maximum=1), optional=True),
        "top_k": s.Field(s.Number(bits=32, minimum=0), optional=True),
        "thread": s.Field(ThreadParam, optional=True, nullable=True),
        "fallbacks": s.Field(Fallbacks, optional=True, nullable=True),
        "fallback_credit_token": s.Field(FallbackCreditToken, optional=True, nullable=True),
        "server_timeout_minutes": s.Field(s.Number(bits=32, minimum=15, maximum=60), optional=True, nullable=True),
        "safeguards": s.Field(s.List(s.Json(object_only=True)), optional=True),
        "context_profile": s.Field(s.String(), optional=True, via=("prompt", "context")),
        "context_params": s.Field(s.Map(ContextParamValue), optional=True, via=("prompt", "context")),
        "token_budget": s.Field(s.Number(bits=32, minimum=1), optional=True, via=("prompt", "context")),
    },
)


GatewayCountTokensParams = s.Object(
    {
        "model": s.Field(s.String(), via=("prompt",)),
        "messages": s.Field(s.List(GatewayMessageParam, max_items=100000), via=("prompt",)),
        "system": s.Field(SystemPrompt, optional=True, via=("prompt",)),
        "tools": s.Field(s.List(GatewayToolUnion), optional=True, via=("prompt",)),
        "tool_choice": s.Field(GatewayToolChoice, optional=True, via=("prompt",)),
        "thinking": s.Field(ThinkingConfig, optional=True, via=("prompt",)),
        "output_config": s.Field(OutputConfig, optional=True, via=("prompt",)),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("prompt",)),
        "speed": s.Field(Speed, optional=True, nullable=True, via=("prompt",)),
        "context_management": s.Field(ContextManagementConfig, optional=True, nullable=True, via=("prompt",)),
        "compaction": s.Field(CompactionConfig, optional=True, nullable=True, via=("prompt",)),
        "mcp_servers": s.Field(s.List(McpServer, max_items=20), optional=True, via=("prompt",)),
        "output_format": s.Field(JsonOutputFormat, optional=True, nullable=True, via=("prompt",)),
        "resumption": s.Field(ResumptionParam, optional=True, nullable=True, via=("prompt",)),
        "billing_policy": s.Field(BillingPolicy, optional=True, nullable=True, via=("prompt",)),
        "context_profile": s.Field(s.String(), optional=True, via=("prompt", "context")),
        "context_params": s.Field(s.Map(ContextParamValue), optional=True, via=("prompt", "context")),
        "token_budget": s.Field(s.Number(bits=32, minimum=1), optional=True, via=("prompt", "context")),
    },
)


MessageRequest = s.Object(
    {
        "model": s.Field(s.String(), via=("request", "prompt")),
        "messages": s.Field(s.List(MessageParam, max_items=100000), via=("request", "prompt")),
        "system": s.Field(SystemPrompt, optional=True, via=("request", "prompt")),
        "tools": s.Field(s.List(ToolUnion), optional=True, via=("request", "prompt")),
        "tool_choice": s.Field(ToolChoice, optional=True, via=("request", "prompt")),
        "thinking": s.Field(ThinkingConfig, optional=True, via=("request", "prompt")),
        "output_config": s.Field(OutputConfig, optional=True, via=("request", "prompt")),
        "cache_control": s.Field(CacheControl, optional=True, nullable=True, via=("request", "prompt")),
        "speed": s.Field(Speed, optional=True, nullable=True, via=("request", "prompt")),
        "context_management": s.Field(
            ContextManagementConfig,
            optional=True,
            nullable=True,
            via=("request", "prompt"),
        ),
        "compaction": s.Field(
            CompactionConfig,
            optional=True,
            nullable=True,
            via=("request", "prompt"),
        ),
        "mcp_servers": s.Field(
            s.List(McpServer, max_items=20),
            optional=True,
            via=("request", "prompt"),
        ),
        "output_format": s.Field(
            JsonOutputFormat,
            optional=True,
            nullable=True,
            via=("request", "prompt"),
        ),
        "resumption": s.Field(ResumptionParam, optional=True, nullable=True, via=("request", "prompt")),
        "billing_policy": s.Field(BillingPolicy, optional=True, nullable=True, via=("request", "prompt")),
        "max_tokens": s.Field(s.Number(bits=32, minimum=0), via=("request",)),
        "stream": s.Field(s.Boolean(), optional=True, via=("request",)),
        "stop_sequences": s.Field(s.List(s.String()), optional=True, via=("request",)),
        "metadata": s.Field(Metadata, optional=True, via=("request",)),
        "service_tier": s.Field(ServiceTierParam, optional=True, via=("request",)),
        "inference_geo": s.Field(s.String(), optional=True, nullable=True, via=("request",)),
        "container": s.Field(ContainerParam, optional=True, nullable=True, via=("request",)),
        "diagnostics": s.Field(DiagnosticsParam, optional=True, nullable=True, via=("request",)),
        "temperature": s.Field(s.Number(minimum=0, maximum=1), optional=True, via=("request",)),
        "top_p": s.Field(s.Number(minimum=0, maximum=1), optional=True, via=("request",)),
        "top_k": s.Field(s.Number(bits=32, minimum=0), optional=True, via=("request",)),
        "thread": s.Field(ThreadParam, optional=True, nullable=True, via=("request",)),
        "fallbacks": s.Field(Fallbacks, optional=True, nullable=True, via=("request",)),
        "fallback_credit_token": s.Field(FallbackCreditToken, optional=True, nullable=True, via=("request",)),
        "server_timeout_minutes": s.Field(
            s.Number(bits=32, minimum=15, maximum=60),
            optional=True,
            nullable=True,
            via=("request",),
        ),
        "safeguards": s.Field(s.List(s.Json(object_only=True)), optional=True, via=("request",)),
        "context_profile": s.Field(s.String(), optional=True, via=("context",)),
        "context_params": s.Field(s.Map(ContextParamValue), optional=True, via=("context",)),
        "token_budget": s.Field(s.Number(bits=32, minimum=1), optional=True, via=("context",)),
        "issued_at": s.Field(s.Number(bits=64), optional=True),
        "nonce": s.Field(s.String(), optional=True),
    },
)
