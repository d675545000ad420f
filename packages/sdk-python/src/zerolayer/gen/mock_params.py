# Generated from proto/ by `npm run generate`. Do not edit.
"""What requests are made of."""

from collections.abc import Mapping, Sequence
from typing import Any, Literal, TypeAlias
from typing_extensions import NotRequired, TypedDict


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


ImageMediaType: TypeAlias = Literal["image/jpeg", "image/png", "image/gif", "image/webp"]


class Base64ImageSource(TypedDict):
    type: Literal["base64"]
    media_type: ImageMediaType
    """Must be the type that the bytes really are."""
    data: str
    """Bare base64, with no `data:` prefix."""


class Base64PdfSource(TypedDict):
    type: Literal["base64"]
    media_type: Literal["application/pdf"]
    data: str


class PlainTextSource(TypedDict):
    type: Literal["text"]
    media_type: Literal["text/plain"]
    data: str


class CitationsConfigParam(TypedDict):
    """Whether answers may cite this source."""

    enabled: NotRequired[bool]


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


EditorFileType: TypeAlias = Literal["text", "image", "pdf"]


class EditorCreateResult(TypedDict):
    type: Literal["text_editor_code_execution_create_result"]
    is_file_update: bool
    """The file was there before."""


EditorErrorCode: TypeAlias = Literal[
    "invalid_tool_input",
    "unavailable",
    "too_many_requests",
    "execution_time_exceeded",
    "file_not_found",
]


ToolSearchErrorCode: TypeAlias = Literal[
    "invalid_tool_input",
    "unavailable",
    "too_many_requests",
    "execution_time_exceeded",
]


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


class McpToolParam(TypedDict):
    name: str
    description: NotRequired[str | None]
    input_schema: Mapping[str, Any]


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


RemovedTool: TypeAlias = ToolNameReference | McpToolReference | McpToolsetReference


class FallbackModel(TypedDict):
    model: str


class CitationCharLocation(TypedDict):
    """Characters of a plain-text document."""

    type: Literal["char_location"]
    cited_text: str
    document_index: int
    """Counts the request's documents from 0, across all messages."""
    document_title: str | None
    start_char_index: int
    end_char_index: int
    """Exclusive."""
    file_id: str | None


class CitationPageLocation(TypedDict):
    """Pages of a PDF."""

    type: Literal["page_location"]
    cited_text: str
    document_index: int
    """Counts the request's documents from 0, across all messages."""
    document_title: str | None
    start_page_number: int
    end_page_number: int
    """Exclusive."""
    file_id: str | None


class CitationContentBlockLocation(TypedDict):
    """Blocks of a document that was sent as blocks."""

    type: Literal["content_block_location"]
    cited_text: str
    document_index: int
    """Counts the request's documents from 0, across all messages."""
    document_title: str | None
    start_block_index: int
    end_block_index: int
    """Exclusive."""
    file_id: str | None


TextCitation: TypeAlias = (
    CitationCharLocation
    | CitationPageLocation
    | CitationContentBlockLocation
    | CitationWebSearchResultLocation
    | CitationSearchResultLocation
)
"""A citation in an answer. Its kind follows the kind of source."""


class TextBlock(TypedDict):
    type: Literal["text"]
    text: str
    citations: NotRequired[Sequence[TextCitation] | None]
    """What supports this text, when citations are on."""


class ThinkingBlock(TypedDict):
    """The model's reasoning before it answers."""

    type: Literal["thinking"]
    thinking: str
    """Empty when `display` is `omitted`."""
    signature: str
    """Opaque. It proves that the block is the model's own."""


class RedactedThinkingBlock(TypedDict):
    """Thinking that only the API can read."""

    type: Literal["redacted_thinking"]
    data: str


class ToolUseBlock(TypedDict):
    """The model asks the caller to run a tool."""

    type: Literal["tool_use"]
    id: str
    name: str
    input: Mapping[str, Any]
    """The arguments."""
    caller: NotRequired[ToolCaller]
    toolset_name: NotRequired[str | None]
    """The toolset that `name` belongs to, if any."""


class ServerToolUseBlock(TypedDict):
    """The model uses a tool that Anthropic runs."""

    type: Literal["server_tool_use"]
    id: str
    name: ServerToolName
    input: Mapping[str, Any]
    caller: NotRequired[ToolCaller]


class WebSearchResultBlock(TypedDict):
    type: Literal["web_search_result"]
    url: str
    title: str
    encrypted_content: str
    """Opaque. Later turns need it to cite the page."""
    page_age: str | None


WebSearchContent: TypeAlias = Sequence[WebSearchResultBlock] | WebSearchError


class WebSearchToolResultBlock(TypedDict):
    type: Literal["web_search_tool_result"]
    tool_use_id: str
    content: WebSearchContent
    caller: NotRequired[ToolCaller]


FetchedSource: TypeAlias = PlainTextSource | Base64PdfSource


class CitationsConfig(TypedDict):
    enabled: bool


class DocumentBlock(TypedDict):
    """A fetched page or PDF."""

    type: Literal["document"]
    source: FetchedSource
    title: str | None
    citations: CitationsConfig | None


class WebFetchResult(TypedDict):
    type: Literal["web_fetch_result"]
    url: str
    content: DocumentBlock
    retrieved_at: str | None


WebFetchContent: TypeAlias = WebFetchResult | WebFetchError


class WebFetchToolResultBlock(TypedDict):
    type: Literal["web_fetch_tool_result"]
    tool_use_id: str
    content: WebFetchContent
    caller: NotRequired[ToolCaller]


class CodeExecutionToolResultBlock(TypedDict):
    type: Literal["code_execution_tool_result"]
    tool_use_id: str
    content: CodeExecutionContent


class BashCodeExecutionToolResultBlock(TypedDict):
    type: Literal["bash_code_execution_tool_result"]
    tool_use_id: str
    content: BashCodeExecutionContent


class EditorViewResult(TypedDict):
    """A file, or some of its lines."""

    type: Literal["text_editor_code_execution_view_result"]
    content: str
    file_type: EditorFileType
    start_line: int | None
    num_lines: int | None
    total_lines: int | None


class EditorReplaceResult(TypedDict):
    """The edit, as one hunk of a diff."""

    type: Literal["text_editor_code_execution_str_replace_result"]
    lines: list[str] | None
    old_start: int | None
    old_lines: int | None
    new_start: int | None
    new_lines: int | None


class EditorError(TypedDict):
    type: Literal["text_editor_code_execution_tool_result_error"]
    error_code: EditorErrorCode
    error_message: str | None


EditorContent: TypeAlias = (
    EditorViewResult
    | EditorCreateResult
    | EditorReplaceResult
    | EditorError
)


class TextEditorCodeExecutionToolResultBlock(TypedDict):
    type: Literal["text_editor_code_execution_tool_result"]
    tool_use_id: str
    content: EditorContent


class ToolReferenceBlock(TypedDict):
    type: Literal["tool_reference"]
    tool_name: str


class ToolSearchResult(TypedDict):
    type: Literal["tool_search_tool_search_result"]
    tool_references: Sequence[ToolReferenceBlock]


class ToolSearchError(TypedDict):
    type: Literal["tool_search_tool_result_error"]
    error_code: ToolSearchErrorCode
    error_message: str | None


ToolSearchContent: TypeAlias = ToolSearchResult | ToolSearchError


class ToolSearchToolResultBlock(TypedDict):
    type: Literal["tool_search_tool_result"]
    tool_use_id: str
    content: ToolSearchContent


class ContainerUploadBlock(TypedDict):
    type: Literal["container_upload"]
    file_id: str


class AdvisorResult(TypedDict):
    type: Literal["advisor_result"]
    text: str
    stop_reason: str | None


class AdvisorRedactedResult(TypedDict):
    """Advice that only the API can read."""

    type: Literal["advisor_redacted_result"]
    encrypted_content: str
    stop_reason: str | None


AdvisorContent: TypeAlias = AdvisorResult | AdvisorRedactedResult | AdvisorError


class AdvisorToolResultBlock(TypedDict):
    type: Literal["advisor_tool_result"]
    tool_use_id: str
    content: AdvisorContent


class McpToolUseBlock(TypedDict):
    """The model uses a tool of an MCP server."""

    type: Literal["mcp_tool_use"]
    id: str
    name: str
    server_name: str
    input: Mapping[str, Any]


class McpImageBlock(TypedDict):
    type: Literal["image"]
    source: Base64ImageSource


McpContentBlock: TypeAlias = TextBlock | McpImageBlock


McpContent: TypeAlias = str | Sequence[McpContentBlock]


class McpToolResultBlock(TypedDict):
    type: Literal["mcp_tool_result"]
    tool_use_id: str
    content: McpContent
    is_error: bool


class McpTool(TypedDict):
    name: str
    description: NotRequired[str]
    input_schema: Mapping[str, Any]


class McpToolListingBlock(TypedDict):
    """The tools that a server offered."""

    type: Literal["mcp_tool_listing"]
    mcp_server_name: str
    tools: Sequence[McpTool]


class ToolAdditionBlock(TypedDict):
    type: Literal["tool_addition"]
    tool: AddedTool


class ToolRemovalBlock(TypedDict):
    type: Literal["tool_removal"]
    tool: RemovedTool


ToolChange: TypeAlias = ToolAdditionBlock | ToolRemovalBlock


class CompactionBlock(TypedDict):
    """A summary that stands for everything before it."""

    type: Literal["compaction"]
    content: str | None
    """Null when no summary could be made."""
    encrypted_content: str | None
    signature: NotRequired[str | None]
    tool_changes: NotRequired[Sequence[ToolChange] | None]
    """The net effect of the tool changes that were summarised."""


RefusalCategory: TypeAlias = Literal[
    "cyber",
    "bio",
    "frontier_llm",
    "reasoning_extraction",
    "general_harms",
    "cryptanalysis",
]


class FallbackTrigger(TypedDict):
    type: Literal["refusal"]
    category: RefusalCategory | None


FallbackBlock = TypedDict(
    "FallbackBlock",
    {
        "type": Literal["fallback"],
        "from": FallbackModel,
        "to": FallbackModel,
        "trigger": FallbackTrigger,
    },
)
"""The point at which another model took over."""


ContentBlock: TypeAlias = (
    TextBlock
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
    | AdvisorToolResultBlock
    | McpToolUseBlock
    | McpToolResultBlock
    | McpToolListingBlock
    | CompactionBlock
    | FallbackBlock
)
"""A block in an answer. The API may add kinds, so give a `switch` a default."""


StopReason: TypeAlias = Literal[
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
]
"""After `pause_turn`, send the turn back to continue. After `refusal` or
`schema_enforcement_failed`, discard it.
"""


ErrorType: TypeAlias = Literal[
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
]
"""In order, the types of 400, 401, 402, 403, 404, 409, 413, 429, 500, 504 and 529."""


class TextPattern(TypedDict):
    pattern: str
    """A JavaScript regular expression."""
    flags: NotRequired[str]
    """Its flags, such as `i`."""


TextMatch: TypeAlias = str | list[str] | TextPattern
"""Text to contain, a list of texts to contain, or a pattern."""


class Match(TypedDict):
    """Every condition that is given must hold."""

    user: NotRequired[TextMatch]
    """The latest user text contains this string, contains all of this list, or fits this
    pattern. That text stays the same through a tool loop, and leaves out Claude Code's
    `<system-reminder>` blocks.
    """
    system: NotRequired[TextMatch]
    """The same test, of the system prompt."""
    model: NotRequired[TextMatch]
    """The same test, of the model's name."""
    tool: NotRequired[str]
    """The request declares a tool of this name."""
    has_result: NotRequired[bool]
    """Whether the last user turn brings tool results."""
    result_of: NotRequired[str]
    """The last user turn brings the result of a call with this tool name, or this id."""
    result: NotRequired[TextMatch]
    """The same test, of the tool results in the last user turn."""
    turn: NotRequired[int]
    """How many assistant turns the conversation already has."""
    stream: NotRequired[bool]
    """Whether the request asks for a stream."""
    output_format: NotRequired[bool]
    """Whether the request asks for JSON that matches a schema."""
    headers: NotRequired[Mapping[str, str]]
    """Headers and their exact values."""


class ToolCall(TypedDict):
    name: str
    """A tool that the request declares. A call to a server tool is answered within the same
    turn.
    """
    input: NotRequired[Mapping[str, Any]]
    """Must match the tool's schema. By default it is made from that schema."""
    id: NotRequired[str]
    """The call's id. By default the mock makes one."""
    unchecked: NotRequired[bool]
    """Sends the call even if the tool is undeclared or the input misses its schema, as a model
    may.
    """
    server: NotRequired[str]
    """The MCP server that has the tool, by its name in the request's `mcp_servers`."""
    result: NotRequired[Any]
    """What a server tool returns, in place of the fixed default: the text that it found or
    printed, or the `content` of its result block as the API sends it. For tool search, the
    text names the tools to find. An MCP tool also takes `{ is_error, content }`.
    """


class Refusal(TypedDict):
    category: NotRequired[RefusalCategory]
    """The kind of request that the model declines."""
    explanation: NotRequired[str]
    """Why it declines."""


class ScriptedUsage(TypedDict):
    input_tokens: NotRequired[int]
    """Input that was neither read from the cache nor written to it."""
    output_tokens: NotRequired[int]
    """The answer's tokens."""
    cache_creation_input_tokens: NotRequired[int]
    """Input that was written to the cache."""
    cache_read_input_tokens: NotRequired[int]
    """Input that was read from the cache."""


class Failure(TypedDict):
    status: int
    """The HTTP status."""
    type: NotRequired[ErrorType]
    """By default the type that the API sends with the status."""
    message: NotRequired[str]
    """The value of `error.message`."""
    code: NotRequired[str]
    """The value of `error.details.error_code`. By default the type."""
    retry_after: NotRequired[float]
    """Seconds, for the `retry-after` header. A fraction also sets `retry-after-ms`."""


Fault: TypeAlias = Literal[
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
]
"""Something that breaks clients in the wild."""


class Pace(TypedDict):
    """How slowly an answer goes out, in real time."""

    delay_ms: NotRequired[float]
    """The wait before the status and the headers."""
    delta_ms: NotRequired[float]
    """The wait before each delta of a stream."""
    jitter: NotRequired[float]
    """Each wait varies by up to this share of itself, the same way on every run."""
    delta_size: NotRequired[int]
    """Characters in each delta. By default a few words."""


class Turn(TypedDict):
    """One answer. A turn that names no content gets the default reply, with its faults and its
    pace.
    """

    thinking: NotRequired[str]
    """The text of a signed thinking block, which comes first."""
    content: NotRequired[Sequence[ContentBlock]]
    """Blocks as the API sends them, after `thinking`. The mock signs thinking blocks itself."""
    text: NotRequired[str]
    """A text block, after `content`."""
    json: NotRequired[Any]
    """A text block that holds this value as JSON, in place of `text`."""
    tool_calls: NotRequired[Sequence[ToolCall]]
    """Calls to the request's tools. Those to server tools come before `text`, and the others
    last.
    """
    stop_reason: NotRequired[StopReason]
    """By default `tool_use` after a call, and otherwise `end_turn`. A turn that stops with
    `pause_turn` is not taken for a prefill when it comes back.
    """
    refusal: NotRequired[Refusal]
    """Ends the answer with the stop reason `refusal`."""
    usage: NotRequired[ScriptedUsage]
    """Counts to report in place of the estimates."""
    error: NotRequired[Failure]
    """Answers with an error. With the fault `error_event`, it comes inside the stream. That
    fault alone sends `overloaded_error`.
    """
    faults: NotRequired[Sequence[Fault]]
    """Ways to break the answer. Without a stream, `error_event` is a plain error, and the
    other breaks come half way through the JSON.
    """
    after_events: NotRequired[int]
    """How many events go out before a fault breaks the stream. By default half of them, and
    for `close` all but `message_stop`.
    """
    pace: NotRequired[Pace]
    """How slowly this answer goes out."""
    headers: NotRequired[Mapping[str, str]]
    """More headers for the answer."""
    times: NotRequired[int]
    """How many requests it answers. By default one, but a rule's last turn goes on answering."""


TurnOrText: TypeAlias = str | Turn
"""A string stands for a turn with that text."""


class Rule(TypedDict):
    name: NotRequired[str]
    """Names the rule in errors and in the journal."""
    when: NotRequired[Match]
    """Without it, the rule fits every request."""
    turns: Sequence[TurnOrText]
    """Answers, in order. Each API key goes through them on its own. A last turn that calls
    tools does not answer a request that brings results, unless the rule's conditions ask
    for results.
    """
    cycle: NotRequired[bool]
    """After the last turn, starts again from the first."""
    optional: NotRequired[bool]
    """A test may end without using it."""


Unmatched: TypeAlias = Literal["error", "default"]


class RateLimits(TypedDict):
    """Token buckets for each API key, which refill on the mock's clock. Each limit is for a
    minute.
    """

    requests: NotRequired[int]
    """Requests in a minute."""
    input_tokens: NotRequired[int]
    """Input tokens in a minute. Cache reads do not count."""
    output_tokens: NotRequired[int]
    """Output tokens in a minute."""


class Chaos(TypedDict):
    """Faults at random. One seed gives each API key the same faults on every run."""

    rate: float
    """The share of message requests that get an error or a fault."""
    seed: NotRequired[int]
    """Chooses which requests those are."""
    statuses: NotRequired[Sequence[int]]
    """The errors to draw from. With neither list, it draws from 429, 500, 529, `error_event`,
    `close`, `cut`, `pings`, `unknown_event`, `split_chunks`, `crlf`, `no_space` and
    `double_stop`.
    """
    faults: NotRequired[Sequence[Fault]]
    """The faults to draw from."""


class BatchPace(TypedDict):
    """Slows batches, which otherwise end by the first poll."""

    polls: NotRequired[int]
    """How many polls find the batch still in progress."""
    seconds: NotRequired[float]
    """How long it takes on the mock's clock. Past a day, its requests expire."""


class ScriptedFile(TypedDict):
    id: str
    """The id by which requests name the file."""
    filename: str
    """Its extension gives the media type, unless `mime_type` does."""
    mime_type: NotRequired[str]
    """The media type."""
    text: NotRequired[str]
    """The content. Without it or `base64`, the file is empty."""
    base64: NotRequired[str]
    """The content, for a binary file."""
    repeat: NotRequired[int]
    """Repeats the content so often, which makes a large download from a small script."""


Script = TypedDict(
    "Script",
    {
        "$schema": NotRequired[str],
        "version": int,
        "rules": NotRequired[Sequence[Rule]],
        "reply": NotRequired[str],
        "unmatched": NotRequired[Unmatched],
        "pace": NotRequired[Pace],
        "rate_limits": NotRequired[RateLimits],
        "chaos": NotRequired[Chaos],
        "batches": NotRequired[BatchPace],
        "summary": NotRequired[str],
        "files": NotRequired[Sequence[ScriptedFile]],
        "trust_ids": NotRequired[bool],
        "strict": NotRequired[bool],
    },
)
"""Tells the mock what to answer, and how to fail."""


class AdvanceParams(TypedDict):
    seconds: float


class JournalParams(TypedDict):
    since: NotRequired[int]
    """Lists only entries whose id is greater."""
    limit: NotRequired[int]
    """100 if left out."""
