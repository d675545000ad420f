# Generated from proto/ by `npm run generate`. Do not edit.
"""What requests are made of."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias
from typing_extensions import NotRequired, TypedDict
from zerolayer._upload import Upload
from zerolayer.gen import types as _types


class ProfileListParams(TypedDict):
    """A profile's name is its id."""

    limit: NotRequired[int]
    """20 if left out."""
    after_id: NotRequired[str]
    """Gives the page after this item."""
    before_id: NotRequired[str]
    """Gives the page before this item."""


ContextParamValue: TypeAlias = str | float | bool


class SafetyCheckParams(TypedDict):
    text: str
    context_profile: NotRequired[str]
    """If left out: the header's profile, else the key's, else `default`."""
    context_params: NotRequired[Mapping[str, ContextParamValue]]


class UsageParams(TypedDict):
    by: NotRequired[str]
    """What to group by, with commas between: `account` by default. The choices are `day`,
    `account`, `key`, `end_user`, `tags`, `tag:NAME`, `profile`, `profile_version`, `model`,
    `upstream`, `route`, `outcome`, `attempt`, `status`, `upstream_status`, `error` and
    `request_id`.
    """
    since: NotRequired[str]
    """The first day, such as `2027-01-01`, or a time. Both are in UTC unless a time gives its
    offset.
    """
    until: NotRequired[str]
    """The last day, which is included, or a time, which is not."""
    account: NotRequired[str]
    """The only account to report. Any but the key's own needs the scope `admin.read`."""


class FeedbackCreateParams(TypedDict):
    request_id: str
    """The answer's `request-id` header."""
    score: float
    """From 0, the worst, to 1, the best. A rollout counts a score below 0.5 as poor."""


CacheTtl: TypeAlias = Literal["5m", "1h"]


class CacheControlEphemeral(TypedDict):
    type: Literal["ephemeral"]
    ttl: NotRequired[CacheTtl]
    """How long the entry lives after its last use. Five minutes if left out."""
    scope: NotRequired[str]
    """Who may share the entry. Claude Code sends `global`, and the field is not documented.
    Needs the beta `prompt-caching-scope-2026-01-05`.
    """


CacheControl: TypeAlias = CacheControlEphemeral
"""Marks the end of a prefix to cache. A request may hold four."""


class CitationCharLocationParam(TypedDict):
    """Characters of a plain-text document."""

    type: Literal["char_location"]
    cited_text: str
    document_index: int
    """Counts the request's documents from 0, across all messages."""
    document_title: str | None
    start_char_index: int
    end_char_index: int
    """Exclusive."""


class CitationPageLocationParam(TypedDict):
    """Pages of a PDF."""

    type: Literal["page_location"]
    cited_text: str
    document_index: int
    """Counts the request's documents from 0, across all messages."""
    document_title: str | None
    start_page_number: int
    end_page_number: int
    """Exclusive."""


class CitationContentBlockLocationParam(TypedDict):
    """Blocks of a document that was sent as blocks."""

    type: Literal["content_block_location"]
    cited_text: str
    document_index: int
    """Counts the request's documents from 0, across all messages."""
    document_title: str | None
    start_block_index: int
    end_block_index: int
    """Exclusive."""


class CitationWebSearchResultLocation(TypedDict):
    """A page that web search found."""

    type: Literal["web_search_result_location"]
    cited_text: str
    url: str
    title: str | None
    encrypted_index: str
    """Opaque. Send it back unchanged."""


class CitationSearchResultLocation(TypedDict):
    """Blocks of a `search_result` that the caller supplied."""

    type: Literal["search_result_location"]
    cited_text: str
    search_result_index: int
    source: str
    title: str | None
    start_block_index: int
    end_block_index: int
    """Exclusive."""


TextCitationParam: TypeAlias = (
    CitationCharLocationParam
    | CitationPageLocationParam
    | CitationContentBlockLocationParam
    | CitationWebSearchResultLocation
    | CitationSearchResultLocation
)
"""A citation, as it is sent back in history."""


class TextBlockParam(TypedDict):
    type: Literal["text"]
    text: str
    cache_control: NotRequired[CacheControl | None]
    citations: NotRequired[Sequence[TextCitationParam] | None]
    """From API version 2026-10-21, a user message may carry none."""


ImageMediaType: TypeAlias = Literal["image/jpeg", "image/png", "image/gif", "image/webp"]


class Base64ImageSource(TypedDict):
    type: Literal["base64"]
    media_type: ImageMediaType
    """Must be the type that the bytes really are."""
    data: str
    """Bare base64, with no `data:` prefix."""


class UrlSource(TypedDict):
    """An image or a PDF that the API downloads."""

    type: Literal["url"]
    url: str


class FileSource(TypedDict):
    """An upload to the Files API."""

    type: Literal["file"]
    file_id: str


ImageSource: TypeAlias = Base64ImageSource | UrlSource | FileSource


OversizedImage: TypeAlias = Literal["downsize", "error"]


class ImageTransformations(TypedDict):
    oversized_image: NotRequired[OversizedImage]
    """What happens to an image that is too large for the model."""


class ImageBlockParam(TypedDict):
    type: Literal["image"]
    source: ImageSource
    cache_control: NotRequired[CacheControl | None]
    transformations: NotRequired[ImageTransformations | None]


class Base64PdfSource(TypedDict):
    type: Literal["base64"]
    media_type: Literal["application/pdf"]
    data: str


class PlainTextSource(TypedDict):
    type: Literal["text"]
    media_type: Literal["text/plain"]
    data: str


ContentBlockSourceBlock: TypeAlias = TextBlockParam | ImageBlockParam


ContentBlockSourceContent: TypeAlias = str | Sequence[ContentBlockSourceBlock]


class ContentBlockSource(TypedDict):
    """A document already cut into the pieces that may be cited."""

    type: Literal["content"]
    content: ContentBlockSourceContent


DocumentSource: TypeAlias = (
    Base64PdfSource
    | PlainTextSource
    | ContentBlockSource
    | UrlSource
    | FileSource
)


class CitationsConfigParam(TypedDict):
    """Whether answers may cite this source."""

    enabled: NotRequired[bool]


class DocumentBlockParam(TypedDict):
    """A document to read. From API version 2026-10-21, not directly in an assistant message."""

    type: Literal["document"]
    source: DocumentSource
    title: NotRequired[str | None]
    context: NotRequired[str | None]
    """Notes on the document, which the model reads but does not cite."""
    citations: NotRequired[CitationsConfigParam | None]
    cache_control: NotRequired[CacheControl | None]


class SearchResultBlockParam(TypedDict):
    """A hit from the caller's own search, in a form that answers can cite."""

    type: Literal["search_result"]
    source: str
    title: str
    content: Sequence[TextBlockParam]
    citations: NotRequired[CitationsConfigParam]
    cache_control: NotRequired[CacheControl | None]


class ThinkingBlockParam(TypedDict):
    """Thinking from an earlier answer. It must go back exactly as it came."""

    type: Literal["thinking"]
    thinking: str
    signature: str


class RedactedThinkingBlockParam(TypedDict):
    """Encrypted thinking from an earlier answer, unchanged."""

    type: Literal["redacted_thinking"]
    data: str


class DirectCaller(TypedDict):
    type: Literal["direct"]


class CodeExecutionCaller20250825(TypedDict):
    type: Literal["code_execution_20250825"]
    tool_id: str
    """The `server_tool_use` whose code made the call."""


class CodeExecutionCaller20260120(TypedDict):
    type: Literal["code_execution_20260120"]
    tool_id: str
    """The `server_tool_use` whose code made the call."""


ToolCaller: TypeAlias = (
    DirectCaller
    | CodeExecutionCaller20250825
    | CodeExecutionCaller20260120
)
"""Who made a call: the model itself, or code that it ran."""


class ToolUseBlockParam(TypedDict):
    """A call from an earlier answer. The next user turn must hold its result."""

    type: Literal["tool_use"]
    id: str
    """Unique in the conversation."""
    name: str
    input: Mapping[str, Any]
    caller: NotRequired[ToolCaller]
    toolset_name: NotRequired[str | None]
    cache_control: NotRequired[CacheControl | None]


class ToolReferenceBlockParam(TypedDict):
    """Loads a tool that was declared with `defer_loading`."""

    type: Literal["tool_reference"]
    tool_name: str
    cache_control: NotRequired[CacheControl | None]


ToolResultStatus: TypeAlias = Literal["running", "completed", "failed"]


class ToolResultBlockParam(TypedDict):
    """What a call gave. Results come first in their user turn."""

    type: Literal["tool_result"]
    tool_use_id: str
    content: NotRequired[Any]
    """A string, content blocks, or any other JSON, which the model reads as its text."""
    is_error: NotRequired[bool]
    status: NotRequired[ToolResultStatus]
    """For async tools, in place of `is_error`. After `running`, more results may follow."""
    toolset_name: NotRequired[str | None]
    cache_control: NotRequired[CacheControl | None]


ServerToolName: TypeAlias = Literal[
    "web_search",
    "web_fetch",
    "code_execution",
    "bash_code_execution",
    "text_editor_code_execution",
    "tool_search_tool_regex",
    "tool_search_tool_bm25",
    "advisor",
]


class ServerToolUseBlockParam(TypedDict):
    type: Literal["server_tool_use"]
    id: str
    name: ServerToolName
    input: Mapping[str, Any]
    caller: NotRequired[ToolCaller]
    cache_control: NotRequired[CacheControl | None]


class WebSearchResultBlockParam(TypedDict):
    type: Literal["web_search_result"]
    url: str
    title: str
    encrypted_content: str
    page_age: NotRequired[str | None]


WebSearchErrorCode: TypeAlias = Literal[
    "invalid_tool_input",
    "unavailable",
    "max_uses_exceeded",
    "too_many_requests",
    "query_too_long",
    "request_too_large",
]


class WebSearchError(TypedDict):
    type: Literal["web_search_tool_result_error"]
    error_code: WebSearchErrorCode


WebSearchContentParam: TypeAlias = Sequence[WebSearchResultBlockParam] | WebSearchError


class WebSearchToolResultBlockParam(TypedDict):
    type: Literal["web_search_tool_result"]
    tool_use_id: str
    cache_control: NotRequired[CacheControl | None]
    content: WebSearchContentParam
    caller: NotRequired[ToolCaller]


class WebFetchResultParam(TypedDict):
    type: Literal["web_fetch_result"]
    url: str
    content: DocumentBlockParam
    retrieved_at: NotRequired[str | None]


WebFetchErrorCode: TypeAlias = Literal[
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
]


class WebFetchError(TypedDict):
    type: Literal["web_fetch_tool_result_error"]
    error_code: WebFetchErrorCode


WebFetchContentParam: TypeAlias = WebFetchResultParam | WebFetchError


class WebFetchToolResultBlockParam(TypedDict):
    type: Literal["web_fetch_tool_result"]
    tool_use_id: str
    cache_control: NotRequired[CacheControl | None]
    content: WebFetchContentParam
    caller: NotRequired[ToolCaller]


class CodeExecutionOutput(TypedDict):
    type: Literal["code_execution_output"]
    file_id: str


class CodeExecutionResult(TypedDict):
    type: Literal["code_execution_result"]
    stdout: str
    stderr: str
    return_code: int
    content: Sequence[CodeExecutionOutput]
    """The files that the code wrote."""


class EncryptedCodeExecutionResult(TypedDict):
    """A result whose standard output only the API can read."""

    type: Literal["encrypted_code_execution_result"]
    encrypted_stdout: str
    stderr: str
    return_code: int
    content: Sequence[CodeExecutionOutput]


CodeExecutionErrorCode: TypeAlias = Literal[
    "invalid_tool_input",
    "unavailable",
    "too_many_requests",
    "execution_time_exceeded",
]


class CodeExecutionError(TypedDict):
    type: Literal["code_execution_tool_result_error"]
    error_code: CodeExecutionErrorCode


CodeExecutionContent: TypeAlias = (
    CodeExecutionResult
    | EncryptedCodeExecutionResult
    | CodeExecutionError
)


class CodeExecutionToolResultBlockParam(TypedDict):
    type: Literal["code_execution_tool_result"]
    tool_use_id: str
    cache_control: NotRequired[CacheControl | None]
    content: CodeExecutionContent


class BashCodeExecutionOutput(TypedDict):
    type: Literal["bash_code_execution_output"]
    file_id: str


class BashCodeExecutionResult(TypedDict):
    type: Literal["bash_code_execution_result"]
    stdout: str
    stderr: str
    return_code: int
    content: Sequence[BashCodeExecutionOutput]
    """The files that the command wrote."""


BashErrorCode: TypeAlias = Literal[
    "invalid_tool_input",
    "unavailable",
    "too_many_requests",
    "execution_time_exceeded",
    "output_file_too_large",
]


class BashCodeExecutionError(TypedDict):
    type: Literal["bash_code_execution_tool_result_error"]
    error_code: BashErrorCode


BashCodeExecutionContent: TypeAlias = BashCodeExecutionResult | BashCodeExecutionError


class BashCodeExecutionToolResultBlockParam(TypedDict):
    type: Literal["bash_code_execution_tool_result"]
    tool_use_id: str
    cache_control: NotRequired[CacheControl | None]
    content: BashCodeExecutionContent


EditorFileType: TypeAlias = Literal["text", "image", "pdf"]


class EditorViewResultParam(TypedDict):
    type: Literal["text_editor_code_execution_view_result"]
    content: str
    file_type: EditorFileType
    start_line: NotRequired[int | None]
    num_lines: NotRequired[int | None]
    total_lines: NotRequired[int | None]


class EditorCreateResult(TypedDict):
    type: Literal["text_editor_code_execution_create_result"]
    is_file_update: bool
    """The file was there before."""


class EditorReplaceResultParam(TypedDict):
    type: Literal["text_editor_code_execution_str_replace_result"]
    lines: NotRequired[list[str] | None]
    old_start: NotRequired[int | None]
    old_lines: NotRequired[int | None]
    new_start: NotRequired[int | None]
    new_lines: NotRequired[int | None]


EditorErrorCode: TypeAlias = Literal[
    "invalid_tool_input",
    "unavailable",
    "too_many_requests",
    "execution_time_exceeded",
    "file_not_found",
]


class EditorErrorParam(TypedDict):
    type: Literal["text_editor_code_execution_tool_result_error"]
    error_code: EditorErrorCode
    error_message: NotRequired[str | None]


EditorContentParam: TypeAlias = (
    EditorViewResultParam
    | EditorCreateResult
    | EditorReplaceResultParam
    | EditorErrorParam
)


class TextEditorCodeExecutionToolResultBlockParam(TypedDict):
    type: Literal["text_editor_code_execution_tool_result"]
    tool_use_id: str
    cache_control: NotRequired[CacheControl | None]
    content: EditorContentParam


class ToolSearchResultParam(TypedDict):
    type: Literal["tool_search_tool_search_result"]
    tool_references: Sequence[ToolReferenceBlockParam]


ToolSearchErrorCode: TypeAlias = Literal[
    "invalid_tool_input",
    "unavailable",
    "too_many_requests",
    "execution_time_exceeded",
]


class ToolSearchErrorParam(TypedDict):
    type: Literal["tool_search_tool_result_error"]
    error_code: ToolSearchErrorCode
    error_message: NotRequired[str | None]


ToolSearchContentParam: TypeAlias = ToolSearchResultParam | ToolSearchErrorParam


class ToolSearchToolResultBlockParam(TypedDict):
    type: Literal["tool_search_tool_result"]
    tool_use_id: str
    cache_control: NotRequired[CacheControl | None]
    content: ToolSearchContentParam


class ContainerUploadBlockParam(TypedDict):
    """Puts an uploaded file into the container."""

    type: Literal["container_upload"]
    file_id: str
    cache_control: NotRequired[CacheControl | None]


class AdvisorResultParam(TypedDict):
    type: Literal["advisor_result"]
    text: str
    stop_reason: NotRequired[str | None]


class AdvisorRedactedResultParam(TypedDict):
    type: Literal["advisor_redacted_result"]
    encrypted_content: str
    stop_reason: NotRequired[str | None]


AdvisorErrorCode: TypeAlias = Literal[
    "max_uses_exceeded",
    "prompt_too_long",
    "too_many_requests",
    "overloaded",
    "unavailable",
    "execution_time_exceeded",
    "model_not_found",
]


class AdvisorError(TypedDict):
    type: Literal["advisor_tool_result_error"]
    error_code: AdvisorErrorCode


AdvisorContentParam: TypeAlias = (
    AdvisorResultParam
    | AdvisorRedactedResultParam
    | AdvisorError
)


class AdvisorToolResultBlockParam(TypedDict):
    type: Literal["advisor_tool_result"]
    tool_use_id: str
    cache_control: NotRequired[CacheControl | None]
    content: AdvisorContentParam


class McpToolUseBlockParam(TypedDict):
    type: Literal["mcp_tool_use"]
    id: str
    name: str
    server_name: str
    input: Mapping[str, Any]
    cache_control: NotRequired[CacheControl | None]


class McpImageBlockParam(TypedDict):
    type: Literal["image"]
    source: Base64ImageSource
    transformations: NotRequired[ImageTransformations | None]


McpContentBlockParam: TypeAlias = TextBlockParam | McpImageBlockParam


McpContentParam: TypeAlias = str | Sequence[McpContentBlockParam]


class McpToolResultBlockParam(TypedDict):
    type: Literal["mcp_tool_result"]
    tool_use_id: str
    content: NotRequired[McpContentParam]
    is_error: NotRequired[bool]
    cache_control: NotRequired[CacheControl | None]


class McpToolParam(TypedDict):
    name: str
    description: NotRequired[str | None]
    input_schema: Mapping[str, Any]


class McpToolListingBlockParam(TypedDict):
    type: Literal["mcp_tool_listing"]
    mcp_server_name: str
    tools: Sequence[McpToolParam]


class ToolNameReference(TypedDict):
    type: Literal["tool_reference"]
    name: str


class McpToolReference(TypedDict):
    type: Literal["mcp_tool_reference"]
    server_name: str
    name: str


class McpToolsetReference(TypedDict):
    """Every tool of a server."""

    type: Literal["mcp_toolset_reference"]
    server_name: str


InputSchema: TypeAlias = Mapping[str, Any]
"""The JSON Schema (2020-12) of a tool's arguments."""


AllowedCaller: TypeAlias = Literal[
    "direct",
    "code_execution_20250825",
    "code_execution_20260120",
    "code_execution_20260521",
]


class Tool(TypedDict):
    """A tool of the caller's own."""

    type: NotRequired[Literal["custom"] | None]
    name: str
    """Unique among the request's tools."""
    description: NotRequired[str]
    """What the tool does and when to use it."""
    input_schema: InputSchema
    eager_input_streaming: NotRequired[bool | None]
    """Streams arguments as they are written, at the risk of unfinished JSON."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""


class ToolBash20250124(TypedDict):
    """A shell."""

    type: Literal["bash_20250124"]
    name: Literal["bash"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""


class ToolTextEditor20250124(TypedDict):
    """Views and edits files."""

    type: Literal["text_editor_20250124"]
    name: Literal["str_replace_editor"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""


class ToolTextEditor20250429(TypedDict):
    """Views and edits files."""

    type: Literal["text_editor_20250429"]
    name: Literal["str_replace_based_edit_tool"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""


class ToolTextEditor20250728(TypedDict):
    """Views and edits files."""

    type: Literal["text_editor_20250728"]
    name: Literal["str_replace_based_edit_tool"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""
    max_characters: NotRequired[int | None]
    """Cuts a viewed file off at this length."""


class MemoryTool20250818(TypedDict):
    """Files that outlive the conversation."""

    type: Literal["memory_20250818"]
    name: Literal["memory"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""


class ToolsetActionConfig(TypedDict):
    """Settings for one action of a toolset."""

    enabled: NotRequired[bool | None]
    defer_loading: NotRequired[bool | None]


class BrowserToolsetConfigs(TypedDict):
    double_click: NotRequired[ToolsetActionConfig | None]
    hold_key: NotRequired[ToolsetActionConfig | None]
    key: NotRequired[ToolsetActionConfig | None]
    left_click: NotRequired[ToolsetActionConfig | None]
    left_click_drag: NotRequired[ToolsetActionConfig | None]
    left_mouse_down: NotRequired[ToolsetActionConfig | None]
    left_mouse_up: NotRequired[ToolsetActionConfig | None]
    middle_click: NotRequired[ToolsetActionConfig | None]
    mouse_move: NotRequired[ToolsetActionConfig | None]
    right_click: NotRequired[ToolsetActionConfig | None]
    screenshot: NotRequired[ToolsetActionConfig | None]
    scroll: NotRequired[ToolsetActionConfig | None]
    triple_click: NotRequired[ToolsetActionConfig | None]
    type: NotRequired[ToolsetActionConfig | None]
    wait: NotRequired[ToolsetActionConfig | None]
    zoom: NotRequired[ToolsetActionConfig | None]
    close_tab: NotRequired[ToolsetActionConfig | None]
    file_upload: NotRequired[ToolsetActionConfig | None]
    find: NotRequired[ToolsetActionConfig | None]
    form_input: NotRequired[ToolsetActionConfig | None]
    get_page_text: NotRequired[ToolsetActionConfig | None]
    hover: NotRequired[ToolsetActionConfig | None]
    javascript_exec: NotRequired[ToolsetActionConfig | None]
    list_tabs: NotRequired[ToolsetActionConfig | None]
    navigate: NotRequired[ToolsetActionConfig | None]
    new_tab: NotRequired[ToolsetActionConfig | None]
    read_console: NotRequired[ToolsetActionConfig | None]
    read_network: NotRequired[ToolsetActionConfig | None]
    read_page: NotRequired[ToolsetActionConfig | None]
    scroll_to: NotRequired[ToolsetActionConfig | None]
    switch_tab: NotRequired[ToolsetActionConfig | None]


class BrowserToolset20260801(TypedDict):
    """Actions in a browser that the caller drives."""

    type: Literal["browser_toolset_20260801"]
    configs: NotRequired[BrowserToolsetConfigs | None]
    cache_control: NotRequired[CacheControl | None]


class ComputerToolsetConfigs(TypedDict):
    double_click: NotRequired[ToolsetActionConfig | None]
    hold_key: NotRequired[ToolsetActionConfig | None]
    key: NotRequired[ToolsetActionConfig | None]
    left_click: NotRequired[ToolsetActionConfig | None]
    left_click_drag: NotRequired[ToolsetActionConfig | None]
    left_mouse_down: NotRequired[ToolsetActionConfig | None]
    left_mouse_up: NotRequired[ToolsetActionConfig | None]
    middle_click: NotRequired[ToolsetActionConfig | None]
    mouse_move: NotRequired[ToolsetActionConfig | None]
    right_click: NotRequired[ToolsetActionConfig | None]
    screenshot: NotRequired[ToolsetActionConfig | None]
    scroll: NotRequired[ToolsetActionConfig | None]
    triple_click: NotRequired[ToolsetActionConfig | None]
    type: NotRequired[ToolsetActionConfig | None]
    wait: NotRequired[ToolsetActionConfig | None]
    zoom: NotRequired[ToolsetActionConfig | None]
    cursor_position: NotRequired[ToolsetActionConfig | None]


class ComputerToolset20260801(TypedDict):
    """Mouse, keyboard and screen actions on a desktop that the caller drives."""

    type: Literal["computer_toolset_20260801"]
    configs: NotRequired[ComputerToolsetConfigs | None]
    cache_control: NotRequired[CacheControl | None]


class WaitTool20261101(TypedDict):
    """Lets the model wait for calls that are still running. Async results need it."""

    type: Literal["wait_20261101"]
    name: Literal["wait"]
    max_wait_seconds: NotRequired[float]
    cache_control: NotRequired[CacheControl | None]


class UserLocation(TypedDict):
    """Roughly where the user is, for local results."""

    type: Literal["approximate"]
    city: NotRequired[str | None]
    region: NotRequired[str | None]
    country: NotRequired[str | None]
    """An ISO 3166-1 two-letter code."""
    timezone: NotRequired[str | None]
    """An IANA name."""


class WebSearchTool20250305(TypedDict):
    """Searches the web."""

    type: Literal["web_search_20250305"]
    name: Literal["web_search"]
    user_location: NotRequired[UserLocation | None]
    allowed_domains: NotRequired[list[str] | None]
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: NotRequired[list[str] | None]
    max_uses: NotRequired[int | None]
    """Per request."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


class WebSearchTool20260209(TypedDict):
    """Searches the web."""

    type: Literal["web_search_20260209"]
    name: Literal["web_search"]
    user_location: NotRequired[UserLocation | None]
    allowed_domains: NotRequired[list[str] | None]
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: NotRequired[list[str] | None]
    max_uses: NotRequired[int | None]
    """Per request."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


ResponseInclusion: TypeAlias = Literal["full", "excluded"]
"""Whether results that code execution consumed also appear in the answer."""


class WebSearchTool20260318(TypedDict):
    """Searches the web."""

    type: Literal["web_search_20260318"]
    name: Literal["web_search"]
    user_location: NotRequired[UserLocation | None]
    allowed_domains: NotRequired[list[str] | None]
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: NotRequired[list[str] | None]
    max_uses: NotRequired[int | None]
    """Per request."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    response_inclusion: NotRequired[ResponseInclusion]


class UrlSourceAll(TypedDict):
    type: Literal["all"]


class UrlSourceNone(TypedDict):
    type: Literal["none"]


UserUrlSource: TypeAlias = UrlSourceAll | UrlSourceNone


class UrlSourceOnly(TypedDict):
    type: Literal["only"]
    tools: Sequence[ToolNameReference]


class UrlSourceExcept(TypedDict):
    type: Literal["except"]
    tools: Sequence[ToolNameReference]


ToolUrlSource: TypeAlias = (
    UrlSourceAll
    | UrlSourceNone
    | UrlSourceOnly
    | UrlSourceExcept
)


class WebFetchUrlSources(TypedDict):
    """Where in the conversation an address must have appeared for the model to fetch it."""

    user_input: NotRequired[UserUrlSource]
    client_tool_results: NotRequired[ToolUrlSource]
    server_tool_results: NotRequired[ToolUrlSource]


class WebFetchTool20250910(TypedDict):
    """Reads a page or a PDF."""

    type: Literal["web_fetch_20250910"]
    name: Literal["web_fetch"]
    citations: NotRequired[CitationsConfigParam | None]
    max_content_tokens: NotRequired[int | None]
    """Cuts fetched text off at about this length."""
    url_sources: NotRequired[WebFetchUrlSources | None]
    allowed_domains: NotRequired[list[str] | None]
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: NotRequired[list[str] | None]
    max_uses: NotRequired[int | None]
    """Per request."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


class WebFetchTool20260209(TypedDict):
    """Reads a page or a PDF."""

    type: Literal["web_fetch_20260209"]
    name: Literal["web_fetch"]
    citations: NotRequired[CitationsConfigParam | None]
    max_content_tokens: NotRequired[int | None]
    """Cuts fetched text off at about this length."""
    url_sources: NotRequired[WebFetchUrlSources | None]
    allowed_domains: NotRequired[list[str] | None]
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: NotRequired[list[str] | None]
    max_uses: NotRequired[int | None]
    """Per request."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


class WebFetchTool20260309(TypedDict):
    """Reads a page or a PDF."""

    type: Literal["web_fetch_20260309"]
    name: Literal["web_fetch"]
    citations: NotRequired[CitationsConfigParam | None]
    max_content_tokens: NotRequired[int | None]
    """Cuts fetched text off at about this length."""
    url_sources: NotRequired[WebFetchUrlSources | None]
    allowed_domains: NotRequired[list[str] | None]
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: NotRequired[list[str] | None]
    max_uses: NotRequired[int | None]
    """Per request."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    use_cache: NotRequired[bool]
    """False always fetches afresh."""


class WebFetchTool20260318(TypedDict):
    """Reads a page or a PDF."""

    type: Literal["web_fetch_20260318"]
    name: Literal["web_fetch"]
    citations: NotRequired[CitationsConfigParam | None]
    max_content_tokens: NotRequired[int | None]
    """Cuts fetched text off at about this length."""
    url_sources: NotRequired[WebFetchUrlSources | None]
    allowed_domains: NotRequired[list[str] | None]
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: NotRequired[list[str] | None]
    max_uses: NotRequired[int | None]
    """Per request."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    use_cache: NotRequired[bool]
    """False always fetches afresh."""
    response_inclusion: NotRequired[ResponseInclusion]


class CodeExecutionTool20250522(TypedDict):
    """Runs Python in a container."""

    type: Literal["code_execution_20250522"]
    name: Literal["code_execution"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


class CodeExecutionTool20250825(TypedDict):
    """Runs commands and edits files in a container."""

    type: Literal["code_execution_20250825"]
    name: Literal["code_execution"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


class CodeExecutionTool20260120(TypedDict):
    """Runs commands and edits files in a container."""

    type: Literal["code_execution_20260120"]
    name: Literal["code_execution"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


class CodeExecutionTool20260521(TypedDict):
    """Runs commands and edits files in a container."""

    type: Literal["code_execution_20260521"]
    name: Literal["code_execution"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


class ToolSearchToolBm25(TypedDict):
    """Finds deferred tools by keywords."""

    type: Literal["tool_search_tool_bm25_20251119", "tool_search_tool_bm25"]
    name: Literal["tool_search_tool_bm25"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


class ToolSearchToolRegex(TypedDict):
    """Finds deferred tools by a regular expression."""

    type: Literal["tool_search_tool_regex_20251119", "tool_search_tool_regex"]
    name: Literal["tool_search_tool_regex"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


class ToolBash20241022(TypedDict):
    """A shell."""

    type: Literal["bash_20241022"]
    name: Literal["bash"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""


class ToolTextEditor20241022(TypedDict):
    """Views and edits files."""

    type: Literal["text_editor_20241022"]
    name: Literal["str_replace_editor"]
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""


class ToolComputerUse20241022(TypedDict):
    """Mouse, keyboard and screen."""

    type: Literal["computer_20241022"]
    name: Literal["computer"]
    display_width_px: int
    display_height_px: int
    display_number: NotRequired[int | None]
    """The X11 display."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""


class ToolComputerUse20250124(TypedDict):
    """Mouse, keyboard and screen."""

    type: Literal["computer_20250124"]
    name: Literal["computer"]
    display_width_px: int
    display_height_px: int
    display_number: NotRequired[int | None]
    """The X11 display."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""


class ToolComputerUse20251124(TypedDict):
    """Mouse, keyboard and screen."""

    type: Literal["computer_20251124"]
    name: Literal["computer"]
    display_width_px: int
    display_height_px: int
    display_number: NotRequired[int | None]
    """The X11 display."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]
    input_examples: NotRequired[Sequence[Mapping[str, Any]]]
    """Sample arguments, shown to the model."""
    enable_zoom: NotRequired[bool]


class AdvisorTool20260301(TypedDict):
    type: Literal["advisor_20260301"]
    name: Literal["advisor"]
    model: str
    """The model that advises."""
    max_tokens: NotRequired[int | None]
    """For each piece of advice."""
    max_uses: NotRequired[int | None]
    caching: NotRequired[CacheControl | None]
    """Caches the advisor's own prompt."""
    allowed_callers: NotRequired[Sequence[AllowedCaller]]
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: NotRequired[bool]
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: NotRequired[bool]
    """Guarantees that calls match the input schema."""
    cache_control: NotRequired[CacheControl | None]


class McpToolConfig(TypedDict):
    enabled: NotRequired[bool]
    defer_loading: NotRequired[bool]


class McpToolset(TypedDict):
    """Offers the tools of one of the request's `mcp_servers`."""

    type: Literal["mcp_toolset"]
    mcp_server_name: str
    default_config: NotRequired[McpToolConfig]
    configs: NotRequired[Mapping[str, McpToolConfig] | None]
    """By tool name."""
    tools: NotRequired[Sequence[McpToolParam] | None]
    """A fixed listing, used in place of asking the server."""
    cache_control: NotRequired[CacheControl | None]


class GatewayTool(TypedDict):
    """A tool that the gateway's config declares, and that the gateway runs itself."""

    type: Literal["gateway"]
    name: str


ToolUnion: TypeAlias = (
    Tool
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
    | ToolBash20241022
    | ToolTextEditor20241022
    | ToolComputerUse20241022
    | ToolComputerUse20250124
    | ToolComputerUse20251124
    | AdvisorTool20260301
    | McpToolset
    | GatewayTool
)
"""A tool declaration. One with no `type` is a custom tool."""


class ToolDefinition(TypedDict):
    """A tool that the request's `tools` does not declare."""

    type: Literal["tool_definition"]
    definition: ToolUnion


AddedTool: TypeAlias = (
    ToolNameReference
    | McpToolReference
    | McpToolsetReference
    | ToolDefinition
)


class ToolAdditionBlockParam(TypedDict):
    """Offers a tool from here on."""

    type: Literal["tool_addition"]
    tool: AddedTool
    cache_control: NotRequired[CacheControl | None]


RemovedTool: TypeAlias = ToolNameReference | McpToolReference | McpToolsetReference


class ToolRemovalBlockParam(TypedDict):
    """Withdraws a tool from here on."""

    type: Literal["tool_removal"]
    tool: RemovedTool
    cache_control: NotRequired[CacheControl | None]


ToolChangeParam: TypeAlias = ToolAdditionBlockParam | ToolRemovalBlockParam


class CompactionBlockParam(TypedDict):
    """A summary from an earlier answer. The model sees nothing before it."""

    type: Literal["compaction"]
    content: NotRequired[str | None]
    encrypted_content: NotRequired[str | None]
    signature: NotRequired[str | None]
    tool_changes: NotRequired[Sequence[ToolChangeParam] | None]
    cache_control: NotRequired[CacheControl | None]


class FallbackModel(TypedDict):
    model: str


FallbackBlockParam = TypedDict(
    "FallbackBlockParam",
    {
        "type": Literal["fallback"],
        "from": FallbackModel,
        "to": FallbackModel,
        "trigger": NotRequired[Any],
    },
)


ContentBlockParam: TypeAlias = (
    TextBlockParam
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
    | AdvisorToolResultBlockParam
    | McpToolUseBlockParam
    | McpToolResultBlockParam
    | McpToolListingBlockParam
    | CompactionBlockParam
    | FallbackBlockParam
    | ToolAdditionBlockParam
    | ToolRemovalBlockParam
    | _types.ContentBlock
)
"""A block in a user or an assistant message."""


MessageContent: TypeAlias = str | Sequence[ContentBlockParam]
"""A bare string stands for one text block."""


class UserMessageParam(TypedDict):
    role: Literal["user"]
    content: MessageContent
    context_profile: NotRequired[str]
    """A profile that applies from this turn on. It inherits the request's params. Only
    zerolayer's gateway has this.
    """


class AssistantMessageParam(TypedDict):
    """An earlier answer. As the last message it is a prefill, which the model continues."""

    role: Literal["assistant"]
    content: MessageContent


SystemBlockParam: TypeAlias = (
    TextBlockParam
    | ToolAdditionBlockParam
    | ToolRemovalBlockParam
)


SystemContent: TypeAlias = str | Sequence[SystemBlockParam]


SystemClearAt: TypeAlias = Literal["next_user_message", "never"]


Effort: TypeAlias = Literal["low", "medium", "high", "xhigh", "max"]
"""How many tokens the model spends on thinking, calls and text. Levels vary by model."""


class SystemOutputConfig(TypedDict):
    effort: NotRequired[Effort | None]


class SystemMessageParam(TypedDict):
    """An instruction in mid-conversation. It follows a user turn, and only some models take
    it.
    """

    role: Literal["system"]
    content: NotRequired[SystemContent]
    clear_at: NotRequired[SystemClearAt | None]
    """When the instruction stops applying. Needs the beta
    `mid-conversation-system-clear-at-2026-08-21`.
    """
    output_config: NotRequired[SystemOutputConfig | None]
    """Needs the beta `mid-conversation-output-config-2026-07-01` or
    `per-turn-control-2026-07-01`.
    """


class ToolMessageParam(TypedDict):
    """The short form of a `tool_result` in a user turn. Neighbours merge."""

    role: Literal["tool"]
    tool_use_id: str
    content: NotRequired[Any]
    """A string, content blocks, or any other JSON, which the model reads as its text."""
    is_error: NotRequired[bool]


MessageParam: TypeAlias = (
    UserMessageParam
    | AssistantMessageParam
    | SystemMessageParam
    | ToolMessageParam
    | _types.Message
    | _types.ContextMessage
)
"""One message. Neighbours of the same role are read as one turn."""


SystemPrompt: TypeAlias = str | Sequence[TextBlockParam]
"""Instructions that come before the conversation."""


class ToolChoiceAuto(TypedDict):
    """The model decides."""

    type: Literal["auto"]
    disable_parallel_tool_use: NotRequired[bool]
    """At most one call."""


class ToolChoiceAny(TypedDict):
    """The model must call some tool."""

    type: Literal["any"]
    disable_parallel_tool_use: NotRequired[bool]
    """Exactly one call."""


class ToolChoiceTool(TypedDict):
    """The model must call the named tool."""

    type: Literal["tool"]
    name: str
    disable_parallel_tool_use: NotRequired[bool]
    """Exactly one call."""


class ToolChoiceNone(TypedDict):
    """The model may call no tool."""

    type: Literal["none"]


ToolChoiceName: TypeAlias = Literal["auto", "any", "none"]
"""The short form of the choice of that `type`."""


ToolChoice: TypeAlias = (
    ToolChoiceAuto
    | ToolChoiceAny
    | ToolChoiceTool
    | ToolChoiceNone
    | ToolChoiceName
)
"""Whether the model must call a tool."""


ThinkingDisplay: TypeAlias = Literal["summarized", "omitted", "updates", "titles"]


PrefixMismatchBehavior: TypeAlias = Literal["error", "drop_block"]


class ThinkingBlockBinding(TypedDict):
    prefix_mismatch_behavior: NotRequired[PrefixMismatchBehavior | None]
    """What happens to thinking whose prefix has changed since it was signed."""


class ThinkingConfigAdaptive(TypedDict):
    """The model decides when to think, and for how long."""

    type: Literal["adaptive"]
    display: NotRequired[ThinkingDisplay | None]
    """What thinking blocks show."""
    block_binding: NotRequired[ThinkingBlockBinding | None]
    """Needs the beta `thinking-binding-controls-2026-08-01`."""


class ThinkingConfigEnabled(TypedDict):
    """The model thinks within a budget."""

    type: Literal["enabled"]
    budget_tokens: int
    """Part of `max_tokens`, and so below it."""
    display: NotRequired[ThinkingDisplay | None]
    """What thinking blocks show."""
    block_binding: NotRequired[ThinkingBlockBinding | None]
    """Needs the beta `thinking-binding-controls-2026-08-01`."""


class ThinkingConfigBetweenTools(TypedDict):
    """The model thinks only between tool calls."""

    type: Literal["between_tools"]


class ThinkingConfigDisabled(TypedDict):
    type: Literal["disabled"]


ThinkingConfig: TypeAlias = (
    ThinkingConfigAdaptive
    | ThinkingConfigEnabled
    | ThinkingConfigBetweenTools
    | ThinkingConfigDisabled
)
"""Each model accepts only some of these."""


class JsonOutputFormat(TypedDict):
    """Makes the answer's text JSON that matches a schema."""

    type: Literal["json_schema"]
    schema: Mapping[str, Any]
    """Only part of JSON Schema is supported."""


class TaskBudget(TypedDict):
    """Advice to the model on what a whole agent loop may spend."""

    type: Literal["tokens"]
    total: int
    """Models have higher minimums of their own."""
    remaining: NotRequired[int | None]


class OutputConfig(TypedDict):
    effort: NotRequired[Effort | None]
    format: NotRequired[JsonOutputFormat | None]
    task_budget: NotRequired[TaskBudget | None]
    """Needs the beta `task-budgets-2026-03-13`."""


Speed: TypeAlias = Literal["standard", "fast"]


class InputTokenCount(TypedDict):
    type: Literal["input_tokens"]
    value: int


class ToolUseCount(TypedDict):
    type: Literal["tool_uses"]
    value: int


ClearTrigger: TypeAlias = InputTokenCount | ToolUseCount


ClearToolInputs: TypeAlias = bool | list[str]
"""Whether arguments go too: for all tools, or for the named ones."""


class ClearToolUses20250919Edit(TypedDict):
    """Clears old tool results."""

    type: Literal["clear_tool_uses_20250919"]
    trigger: NotRequired[ClearTrigger]
    keep: NotRequired[ToolUseCount]
    """How many of the latest calls stay."""
    clear_at_least: NotRequired[InputTokenCount | None]
    """Nothing is cleared unless this much can be."""
    exclude_tools: NotRequired[list[str] | None]
    clear_tool_inputs: NotRequired[ClearToolInputs | None]


class ThinkingTurns(TypedDict):
    type: Literal["thinking_turns"]
    value: int


class AllThinkingTurns(TypedDict):
    type: Literal["all"]


KeptThinking: TypeAlias = ThinkingTurns | AllThinkingTurns | Literal["all"]


class ClearThinking20251015Edit(TypedDict):
    """Clears the thinking of old turns."""

    type: Literal["clear_thinking_20251015"]
    keep: NotRequired[KeptThinking]


class Compact20260112Edit(TypedDict):
    """Summarises the history once it passes a size."""

    type: Literal["compact_20260112"]
    trigger: NotRequired[InputTokenCount | None]
    instructions: NotRequired[str | None]
    pause_after_compaction: NotRequired[bool]
    """Ends the answer after the summary, with the stop reason `compaction`."""


ContextEdit: TypeAlias = (
    ClearToolUses20250919Edit
    | ClearThinking20251015Edit
    | Compact20260112Edit
)


class ContextManagementConfig(TypedDict):
    edits: NotRequired[Sequence[ContextEdit]]


class CompactionConfig(TypedDict):
    """Asks for a summary of the conversation in place of a reply."""

    type: Literal["summarize"]
    instructions: NotRequired[str | None]


class McpServerToolConfiguration(TypedDict):
    enabled: NotRequired[bool | None]
    allowed_tools: NotRequired[list[str] | None]


class McpServer(TypedDict):
    type: Literal["url"]
    name: str
    url: str
    authorization_token: NotRequired[str | None]
    tool_configuration: NotRequired[McpServerToolConfiguration | None]
    """Later betas use an `mcp_toolset` for this."""


class ResumptionEnabled(TypedDict):
    type: Literal["enabled"]
    token: NotRequired[str | None]
    """From the stop details of the answer to carry on with."""


class ResumptionDisabled(TypedDict):
    type: Literal["disabled"]


ResumptionParam: TypeAlias = ResumptionEnabled | ResumptionDisabled


BillTo: TypeAlias = Literal["self", "user_profile"]


class BillingPolicy(TypedDict):
    type: Literal["billing_policy"]
    bill_to: NotRequired[BillTo]


class Metadata(TypedDict):
    user_id: NotRequired[str | None]
    """An opaque id for the end user: no name, address or number."""


ServiceTierParam: TypeAlias = Literal["auto", "standard_only"]
"""Whether priority capacity may be used."""


SkillType: TypeAlias = Literal["anthropic", "custom"]


class SkillParam(TypedDict):
    type: SkillType
    skill_id: str
    version: NotRequired[str]
    """A version, or `latest`."""


class ContainerConfig(TypedDict):
    id: NotRequired[str | None]
    skills: NotRequired[Sequence[SkillParam] | None]


ContainerParam: TypeAlias = str | ContainerConfig
"""A container's id, or its id and the skills to load."""


class DiagnosticsParam(TypedDict):
    """Asks why the cache missed."""

    previous_message_id: NotRequired[str | None]
    """The earlier answer whose request this one is compared with."""


class ThreadCreate(TypedDict):
    type: Literal["create"]


class ThreadContinue(TypedDict):
    type: Literal["continue"]
    previous_message_id: str
    """The thread's latest answer."""


ThreadParam: TypeAlias = ThreadCreate | ThreadContinue
"""Has the server hold the conversation, so that later requests send only what is new."""


FallbackParam: TypeAlias = Mapping[str, Any]
"""A model to try, and the settings that differ for it."""


Fallbacks: TypeAlias = Sequence[FallbackParam] | Literal["default"]
"""The models to try in order, or Anthropic's own choice."""


FallbackCreditMode: TypeAlias = Literal["strict", "best_effort"]


class FallbackCreditConfig(TypedDict):
    token: str
    mode: NotRequired[FallbackCreditMode]
    """Whether a token that cannot be redeemed fails the request."""


FallbackCreditToken: TypeAlias = str | FallbackCreditConfig
"""The token from a refusal's stop details."""


class MessageCreateParams(TypedDict):
    """A request for the model's next message."""

    model: str
    messages: Sequence[MessageParam]
    """The conversation so far, oldest first."""
    system: NotRequired[SystemPrompt]
    tools: NotRequired[Sequence[ToolUnion]]
    tool_choice: NotRequired[ToolChoice]
    thinking: NotRequired[ThinkingConfig]
    output_config: NotRequired[OutputConfig]
    cache_control: NotRequired[CacheControl | None]
    """Marks the last block that can be cached."""
    speed: NotRequired[Speed | None]
    """On some models `fast` needs a beta."""
    context_management: NotRequired[ContextManagementConfig | None]
    """Needs the beta `context-management-2025-06-27` or `compact-2026-01-12`."""
    compaction: NotRequired[CompactionConfig | None]
    """Needs the beta `compact-2026-09-04`."""
    mcp_servers: NotRequired[Sequence[McpServer]]
    """Needs the beta `mcp-client-2025-04-04`."""
    output_format: NotRequired[JsonOutputFormat | None]
    """The older spelling of `output_config.format`. Needs a beta, probably
    `structured-outputs-2025-11-13`.
    """
    resumption: NotRequired[ResumptionParam | None]
    """Needs the beta `resumption-2026-10-08`."""
    billing_policy: NotRequired[BillingPolicy | None]
    """Needs a beta, probably `user-profiles-billing-2026-10-01`."""
    max_tokens: NotRequired[int]
    """The most output for each model call, thinking included. 0 only warms the cache. May be
    left out with `context_profile`.
    """
    stop_sequences: NotRequired[list[str]]
    """The answer ends just before any of these."""
    metadata: NotRequired[Metadata]
    service_tier: NotRequired[ServiceTierParam]
    inference_geo: NotRequired[str | None]
    """The region in which the model runs."""
    container: NotRequired[ContainerParam | None]
    diagnostics: NotRequired[DiagnosticsParam | None]
    temperature: NotRequired[float]
    """How random the answer is. Refused from API version `2026-10-21`."""
    top_p: NotRequired[float]
    """Samples only from the likeliest tokens that add up to this probability. Refused from API
    version `2026-10-21`.
    """
    top_k: NotRequired[int]
    """Samples only from this many of the likeliest tokens. Refused from API version
    `2026-10-21`.
    """
    thread: NotRequired[ThreadParam | None]
    """Needs the beta `message-threads-2026-08-12`."""
    fallbacks: NotRequired[Fallbacks | None]
    """Needs the beta `server-side-fallback-2026-06-01`."""
    fallback_credit_token: NotRequired[FallbackCreditToken | None]
    """Needs the beta `fallback-credit-2026-06-01` or `server-side-fallback-2026-06-01`."""
    server_timeout_minutes: NotRequired[int | None]
    """How long the server works on the request before it gives up. Needs the beta
    `resumption-2026-10-08`.
    """
    safeguards: NotRequired[Sequence[Mapping[str, Any]]]
    """Checks that the server runs on the answer's tool calls. Claude Code sends them in auto
    mode. Their form is not documented. Needs the beta `dangerous-tool-use-2026-09-03`.
    """
    context_profile: NotRequired[str]
    """The profile that stands in for a system prompt: `name` or `name@version`.
    `debug-verbose`, alone or after a comma, adds `context_trace` to the answer. Only
    zerolayer's gateway has this.
    """
    context_params: NotRequired[Mapping[str, ContextParamValue]]
    """Values for the profile's params. Only zerolayer's gateway has this."""
    token_budget: NotRequired[int]
    """The most tokens for input, tool traffic and output together, over the gateway's whole
    loop. Only zerolayer's gateway has this.
    """


class MessageCountTokensParams(TypedDict):
    """A request to count, with no answer made."""

    model: str
    messages: Sequence[MessageParam]
    """The conversation so far, oldest first."""
    system: NotRequired[SystemPrompt]
    tools: NotRequired[Sequence[ToolUnion]]
    tool_choice: NotRequired[ToolChoice]
    thinking: NotRequired[ThinkingConfig]
    output_config: NotRequired[OutputConfig]
    cache_control: NotRequired[CacheControl | None]
    """Marks the last block that can be cached."""
    speed: NotRequired[Speed | None]
    """On some models `fast` needs a beta."""
    context_management: NotRequired[ContextManagementConfig | None]
    """Needs the beta `context-management-2025-06-27` or `compact-2026-01-12`."""
    compaction: NotRequired[CompactionConfig | None]
    """Needs the beta `compact-2026-09-04`."""
    mcp_servers: NotRequired[Sequence[McpServer]]
    """Needs the beta `mcp-client-2025-04-04`."""
    output_format: NotRequired[JsonOutputFormat | None]
    """The older spelling of `output_config.format`. Needs a beta, probably
    `structured-outputs-2025-11-13`.
    """
    resumption: NotRequired[ResumptionParam | None]
    """Needs the beta `resumption-2026-10-08`."""
    billing_policy: NotRequired[BillingPolicy | None]
    """Needs a beta, probably `user-profiles-billing-2026-10-01`."""
    context_profile: NotRequired[str]
    """The profile that stands in for a system prompt: `name` or `name@version`.
    `debug-verbose`, alone or after a comma, adds `context_trace` to the answer. Only
    zerolayer's gateway has this.
    """
    context_params: NotRequired[Mapping[str, ContextParamValue]]
    """Values for the profile's params. Only zerolayer's gateway has this."""
    token_budget: NotRequired[int]
    """The most tokens for input, tool traffic and output together, over the gateway's whole
    loop. Only zerolayer's gateway has this.
    """


class BatchRequest(TypedDict):
    custom_id: str
    """Unique in the batch. Results come in any order, and carry it."""
    params: MessageCreateParams


class BatchCreateParams(TypedDict):
    requests: Sequence[BatchRequest]


class BatchListParams(TypedDict):
    limit: NotRequired[int]
    """20 if left out."""
    after_id: NotRequired[str]
    """Gives the page after this item."""
    before_id: NotRequired[str]
    """Gives the page before this item."""


ModelLifecycle: TypeAlias = Literal["active", "deprecated", "retired"]


class ModelListParams(TypedDict):
    limit: NotRequired[int]
    """20 if left out."""
    after_id: NotRequired[str]
    """Gives the page after this item."""
    before_id: NotRequired[str]
    """Gives the page before this item."""
    lifecycle: NotRequired[Sequence[ModelLifecycle]]
    """Lists only models at these stages."""


class FileUploadParams(TypedDict):
    file: Upload
    """At most 500 MB. Only the last part of its name is kept."""
    expires_in_seconds: NotRequired[int]
    """Without it, the file stays until it is deleted."""


class FileListParams(TypedDict):
    limit: NotRequired[int]
    """20 if left out."""
    page: NotRequired[str | None]
    """The `next_page` of an earlier answer."""
    ids: NotRequired[list[str] | None]
    """Lists only these files, at most 100, and leaves out unknown ids. Not with `limit` or
    `page`.
    """


class SkillCreateParams(TypedDict):
    files: Sequence[Upload]
    """The files of one folder that has a `SKILL.md`, each named by its path, or one zip
    archive of them. Together they must be under 30 MB, uncompressed.
    """
    display_name: NotRequired[str | None]
    """One line, for people. By default the `name` in `SKILL.md`."""


class SkillListParams(TypedDict):
    limit: NotRequired[int]
    """20 if left out."""
    page: NotRequired[str | None]
    """The `next_page` of an earlier answer."""
    source: NotRequired[str | None]
    """Lists only the skills from this source, such as `custom` or `anthropic`."""


class SkillVersionCreateParams(TypedDict):
    """A version is a whole copy of the skill: no file carries over from the last one."""

    files: Sequence[Upload]
    """The files of one folder that has a `SKILL.md`, each named by its path, or one zip
    archive of them. Together they must be under 30 MB, uncompressed.
    """


class SkillVersionListParams(TypedDict):
    limit: NotRequired[int]
    """20 if left out."""
    page: NotRequired[str | None]
    """The `next_page` of an earlier answer."""
