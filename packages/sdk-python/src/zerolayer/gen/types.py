# Generated from proto/ by `npm run generate`. Do not edit.
"""What answers are made of."""

from typing import Any, Literal, TypeAlias
from zerolayer._model import Model, Tagged


class UsageRow(Model):
    """The figures of one group. It has a key for each thing that the report is grouped by,
    which is null for the requests that had none.
    """

    day: str | None
    """In UTC, such as `2027-01-31`."""
    account: str | None
    key: str | None
    """The key's id."""
    end_user: str | None
    """The request's `metadata.user_id`."""
    tags: dict[str, str] | None
    """From `X-Usage-Tags`: all of them, or those that `tag:NAME` asks for."""
    profile: str | None
    profile_version: str | None
    model: str | None
    upstream: str | None
    route: str | None
    """Such as `messages.create`."""
    outcome: str | None
    """How the attempt ended, such as `answered`."""
    status: int | None
    """The HTTP status that the caller got."""
    error: str | None
    """The gateway's error code."""
    request_id: str | None
    attempt: int | None
    """The attempt's place in its request: from 1, or 0 for a refusal."""
    upstream_status: int | None
    """The HTTP status that the gateway got."""
    requests: int
    """A request with several attempts counts in the group of its first."""
    attempts: int
    """Calls to an upstream."""
    unpriced_attempts: int
    """Those whose model has no price. Their tokens are counted, and their cost is not."""
    estimated_attempts: int
    """Those whose tokens or price the gateway had to estimate."""
    open_attempts: int
    """Those that are still running, or whose gateway was killed. They may cost more than is
    shown.
    """
    input_tokens: int
    """The input that was neither read from the cache nor written to it."""
    cache_write_5m_tokens: int
    cache_write_1h_tokens: int
    cache_read_tokens: int
    output_tokens: int
    web_searches: int
    cache_hit_share: float
    """The share of all input that was read from the cache, from 0 to 1."""
    cache_unread_tokens: int
    """By how much writes to the cache exceeded reads, added up over each day, account and
    model.
    """
    cache_saved_usd: str | None
    """What the same tokens would have cost with no cache, less `cost_usd`. It can be negative."""
    cost_usd: str | None
    """US dollars as an exact decimal, such as `12.3405`. It is null if all of the usage is
    unpriced.
    """


class RolloutSide(Model):
    version: str
    conversations: int
    """How many the split gave it."""


RolloutState: TypeAlias = Literal["running", "paused", "complete", "rolled_back", "withdrawn"]


RolloutVerdict: TypeAlias = Literal["better", "worse", "no_evidence"]
"""The canary beside the stable version."""


RolloutMeasure: TypeAlias = Literal[
    "errors",
    "rejections",
    "refusals",
    "guard_hits",
    "feedback",
    "cost",
    "latency",
]
"""Something unwanted that a conversation either has had or has not."""


class MeasureFigures(Model):
    """If the percent has changed, `rate` and `mean` weigh each step alike on both sides."""

    count: int
    """The conversations that had it."""
    rate: float | None
    """Their share, from 0 to 1. It is absent while there are no conversations to judge."""
    mean: float | None
    """The mean score of a conversation, the dollars of all its answers, or the milliseconds of
    one answer. It is not tested.
    """


class MeasureComparison(Model):
    measure: RolloutMeasure
    description: str
    """What is counted, in words, such as `the first answer took over 1,200 ms`."""
    stable: MeasureFigures
    canary: MeasureFigures
    ratio: float | None
    """The canary's rate over the stable version's. It is absent while the latter is 0."""
    ratio_low: float
    """The interval of the ratio. The intervals of all measures hold together, at every look,
    with a probability of 95%.
    """
    ratio_high: float | None
    """It is absent while there is no upper bound."""
    verdict: RolloutVerdict
    rolls_back: bool
    """Whether `rollback_on` names it."""
    threshold: float | None
    """For `cost` in dollars, and for `latency` in milliseconds: the upper quartile of the
    rollout's first 100 answers. Those are not compared.
    """


RolloutWarningCode: TypeAlias = Literal["sample_ratio", "shared_identity"]


class RolloutWarning(Model):
    code: RolloutWarningCode
    message: str


class Rollback(Model):
    """A gateway's decision to give the canary no more conversations."""

    time: str
    """In UTC, such as `2027-01-31T09:30:00.000Z`."""
    measures: list[RolloutMeasure]
    """Those of `rollback_on` on which the canary was worse."""
    reason: str
    """The evidence at that time, in words."""


class RolloutStatus(Model):
    profile: str
    stable: RolloutSide
    canary: RolloutSide
    attempt: int
    percent: float
    """The canary's share of conversations now. It is 0 once the canary is rolled back or
    withdrawn.
    """
    state: RolloutState
    verdict: RolloutVerdict
    """`worse` if any measure is. Otherwise `better` if any is, and there is no warning."""
    measures: list[MeasureComparison]
    warnings: list[RolloutWarning]
    """Why the split cannot be trusted."""
    rollback: Rollback | None


class RolloutReport(Model):
    rollouts: list[RolloutStatus]
    """Each rollout that has a canary, by profile name."""


class ProfileInfo(Tagged):
    """A named, versioned, typed replacement for a system prompt."""

    type: Literal["profile"]
    name: str
    version: str
    versions: list[str]
    """Every version that can be asked for as `name@version`."""
    description: str
    params: dict[str, Any]
    """The JSON Schema of `context_params`."""
    hash: str | None
    """A hash that changes with the version's text, params, defaults, tools or guards."""


class ProfileInfoPage(Model):
    data: list[ProfileInfo]
    has_more: bool
    """In the direction that was asked for."""
    first_id: str | None
    last_id: str | None


ContextParamValue: TypeAlias = str | float | bool


GuardAction: TypeAlias = Literal["redact", "block", "restart"]


class GuardHit(Model):
    """A guard that the text trips. The matched text is never repeated."""

    guard: str
    """The guard's name."""
    action: GuardAction
    count: int
    """How many times it matched."""


class SafetyCheck(Tagged):
    type: Literal["safety_check"]
    profile: str
    """As `name@version`."""
    passed: bool
    """Whether no guard was tripped."""
    hits: list[GuardHit]


class CallerKey(Model):
    """The gateway key that the request came with."""

    id: str
    """Its name in logs and commands."""
    scopes: list[str]
    """Such as `messages.write`."""
    expires: str | None
    """When it stops working. For a key that was rotated, that is when the overlap ends."""
    pin: str | None
    """The profile that always applies."""
    models: list[str] | None
    """The only models that it may use. A `*` stands for any text."""


class CallerUpstream(Model):
    """An upstream of the gateway's."""

    name: str
    """What answers call it in `X-Upstream`."""
    models: list[str] | None
    """The only models that it serves, where the config lists them. A `*` stands for any text."""


class CallerInfo(Tagged):
    """The caller, as the gateway sees it."""

    type: Literal["caller"]
    time: float
    """The gateway's clock, in Unix seconds. A proxy writes its own into the `Date` header."""
    can_sign: bool
    """Whether the gateway has a secret with which to check this caller's signatures."""
    key: CallerKey | None
    """Absent where the gateway has no key file, and passes the caller's key to the upstream."""
    upstreams: list[CallerUpstream] | None
    """The gateway's upstreams, in the order of its config."""


class UsageReport(Model):
    """What was used, and what it cost."""

    rows: list[UsageRow]
    retained_since: str | None
    """Present if the report could not be made from daily totals, and its period begins before
    this day. The ledger no longer keeps its rows from before it.
    """


class Feedback(Tagged):
    """The score that a request now has."""

    type: Literal["feedback"]
    request_id: str
    score: float


CacheTtl: TypeAlias = Literal["5m", "1h"]


class CacheControlEphemeral(Tagged):
    type: Literal["ephemeral"]
    ttl: CacheTtl | None
    """How long the entry lives after its last use. Five minutes if left out."""
    scope: str | None
    """Who may share the entry. Claude Code sends `global`, and the field is not documented.
    Needs the beta `prompt-caching-scope-2026-01-05`.
    """


CacheControl: TypeAlias = CacheControlEphemeral
"""Marks the end of a prefix to cache. A request may hold four."""


class CitationWebSearchResultLocation(Tagged):
    """A page that web search found."""

    type: Literal["web_search_result_location"]
    cited_text: str
    url: str
    title: str | None
    encrypted_index: str
    """Opaque. Send it back unchanged."""


class CitationSearchResultLocation(Tagged):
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


class Base64ImageSource(Tagged):
    type: Literal["base64"]
    media_type: ImageMediaType
    """Must be the type that the bytes really are."""
    data: str
    """Bare base64, with no `data:` prefix."""


class Base64PdfSource(Tagged):
    type: Literal["base64"]
    media_type: Literal["application/pdf"]
    data: str


class PlainTextSource(Tagged):
    type: Literal["text"]
    media_type: Literal["text/plain"]
    data: str


class CitationsConfigParam(Model):
    """Whether answers may cite this source."""

    enabled: bool | None


class DirectCaller(Tagged):
    type: Literal["direct"]


class CodeExecutionCaller20250825(Tagged):
    type: Literal["code_execution_20250825"]
    tool_id: str
    """The `server_tool_use` whose code made the call."""


class CodeExecutionCaller20260120(Tagged):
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


class WebSearchError(Tagged):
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


class WebFetchError(Tagged):
    type: Literal["web_fetch_tool_result_error"]
    error_code: WebFetchErrorCode


class CodeExecutionOutput(Tagged):
    type: Literal["code_execution_output"]
    file_id: str


class CodeExecutionResult(Tagged):
    type: Literal["code_execution_result"]
    stdout: str
    stderr: str
    return_code: int
    content: list[CodeExecutionOutput]
    """The files that the code wrote."""


class EncryptedCodeExecutionResult(Tagged):
    """A result whose standard output only the API can read."""

    type: Literal["encrypted_code_execution_result"]
    encrypted_stdout: str
    stderr: str
    return_code: int
    content: list[CodeExecutionOutput]


CodeExecutionErrorCode: TypeAlias = Literal[
    "invalid_tool_input",
    "unavailable",
    "too_many_requests",
    "execution_time_exceeded",
]


class CodeExecutionError(Tagged):
    type: Literal["code_execution_tool_result_error"]
    error_code: CodeExecutionErrorCode


CodeExecutionContent: TypeAlias = (
    CodeExecutionResult
    | EncryptedCodeExecutionResult
    | CodeExecutionError
)


class BashCodeExecutionOutput(Tagged):
    type: Literal["bash_code_execution_output"]
    file_id: str


class BashCodeExecutionResult(Tagged):
    type: Literal["bash_code_execution_result"]
    stdout: str
    stderr: str
    return_code: int
    content: list[BashCodeExecutionOutput]
    """The files that the command wrote."""


BashErrorCode: TypeAlias = Literal[
    "invalid_tool_input",
    "unavailable",
    "too_many_requests",
    "execution_time_exceeded",
    "output_file_too_large",
]


class BashCodeExecutionError(Tagged):
    type: Literal["bash_code_execution_tool_result_error"]
    error_code: BashErrorCode


BashCodeExecutionContent: TypeAlias = BashCodeExecutionResult | BashCodeExecutionError


EditorFileType: TypeAlias = Literal["text", "image", "pdf"]


class EditorCreateResult(Tagged):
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


class AdvisorError(Tagged):
    type: Literal["advisor_tool_result_error"]
    error_code: AdvisorErrorCode


class McpToolParam(Model):
    name: str
    description: str | None
    input_schema: dict[str, Any]


class ToolNameReference(Tagged):
    type: Literal["tool_reference"]
    name: str


class McpToolReference(Tagged):
    type: Literal["mcp_tool_reference"]
    server_name: str
    name: str


class McpToolsetReference(Tagged):
    """Every tool of a server."""

    type: Literal["mcp_toolset_reference"]
    server_name: str


class InputSchema(Tagged):
    """The JSON Schema (2020-12) of a tool's arguments."""

    type: Literal["object"]
    properties: dict[str, Any] | None
    required: list[str] | None


AllowedCaller: TypeAlias = Literal[
    "direct",
    "code_execution_20250825",
    "code_execution_20260120",
    "code_execution_20260521",
]


class Tool(Tagged):
    """A tool of the caller's own."""

    type: Literal["custom"]
    name: str
    """Unique among the request's tools."""
    description: str | None
    """What the tool does and when to use it."""
    input_schema: InputSchema
    eager_input_streaming: bool | None
    """Streams arguments as they are written, at the risk of unfinished JSON."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""


class ToolBash20250124(Tagged):
    """A shell."""

    type: Literal["bash_20250124"]
    name: Literal["bash"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""


class ToolTextEditor20250124(Tagged):
    """Views and edits files."""

    type: Literal["text_editor_20250124"]
    name: Literal["str_replace_editor"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""


class ToolTextEditor20250429(Tagged):
    """Views and edits files."""

    type: Literal["text_editor_20250429"]
    name: Literal["str_replace_based_edit_tool"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""


class ToolTextEditor20250728(Tagged):
    """Views and edits files."""

    type: Literal["text_editor_20250728"]
    name: Literal["str_replace_based_edit_tool"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""
    max_characters: int | None
    """Cuts a viewed file off at this length."""


class MemoryTool20250818(Tagged):
    """Files that outlive the conversation."""

    type: Literal["memory_20250818"]
    name: Literal["memory"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""


class ToolsetActionConfig(Model):
    """Settings for one action of a toolset."""

    enabled: bool | None
    defer_loading: bool | None


class BrowserToolsetConfigs(Model):
    double_click: ToolsetActionConfig | None
    hold_key: ToolsetActionConfig | None
    key: ToolsetActionConfig | None
    left_click: ToolsetActionConfig | None
    left_click_drag: ToolsetActionConfig | None
    left_mouse_down: ToolsetActionConfig | None
    left_mouse_up: ToolsetActionConfig | None
    middle_click: ToolsetActionConfig | None
    mouse_move: ToolsetActionConfig | None
    right_click: ToolsetActionConfig | None
    screenshot: ToolsetActionConfig | None
    scroll: ToolsetActionConfig | None
    triple_click: ToolsetActionConfig | None
    type: ToolsetActionConfig | None
    wait: ToolsetActionConfig | None
    zoom: ToolsetActionConfig | None
    close_tab: ToolsetActionConfig | None
    file_upload: ToolsetActionConfig | None
    find: ToolsetActionConfig | None
    form_input: ToolsetActionConfig | None
    get_page_text: ToolsetActionConfig | None
    hover: ToolsetActionConfig | None
    javascript_exec: ToolsetActionConfig | None
    list_tabs: ToolsetActionConfig | None
    navigate: ToolsetActionConfig | None
    new_tab: ToolsetActionConfig | None
    read_console: ToolsetActionConfig | None
    read_network: ToolsetActionConfig | None
    read_page: ToolsetActionConfig | None
    scroll_to: ToolsetActionConfig | None
    switch_tab: ToolsetActionConfig | None


class BrowserToolset20260801(Tagged):
    """Actions in a browser that the caller drives."""

    type: Literal["browser_toolset_20260801"]
    configs: BrowserToolsetConfigs | None
    cache_control: CacheControl | None


class ComputerToolsetConfigs(Model):
    double_click: ToolsetActionConfig | None
    hold_key: ToolsetActionConfig | None
    key: ToolsetActionConfig | None
    left_click: ToolsetActionConfig | None
    left_click_drag: ToolsetActionConfig | None
    left_mouse_down: ToolsetActionConfig | None
    left_mouse_up: ToolsetActionConfig | None
    middle_click: ToolsetActionConfig | None
    mouse_move: ToolsetActionConfig | None
    right_click: ToolsetActionConfig | None
    screenshot: ToolsetActionConfig | None
    scroll: ToolsetActionConfig | None
    triple_click: ToolsetActionConfig | None
    type: ToolsetActionConfig | None
    wait: ToolsetActionConfig | None
    zoom: ToolsetActionConfig | None
    cursor_position: ToolsetActionConfig | None


class ComputerToolset20260801(Tagged):
    """Mouse, keyboard and screen actions on a desktop that the caller drives."""

    type: Literal["computer_toolset_20260801"]
    configs: ComputerToolsetConfigs | None
    cache_control: CacheControl | None


class WaitTool20261101(Tagged):
    """Lets the model wait for calls that are still running. Async results need it."""

    type: Literal["wait_20261101"]
    name: Literal["wait"]
    max_wait_seconds: float | None
    cache_control: CacheControl | None


class UserLocation(Tagged):
    """Roughly where the user is, for local results."""

    type: Literal["approximate"]
    city: str | None
    region: str | None
    country: str | None
    """An ISO 3166-1 two-letter code."""
    timezone: str | None
    """An IANA name."""


class WebSearchTool20250305(Tagged):
    """Searches the web."""

    type: Literal["web_search_20250305"]
    name: Literal["web_search"]
    user_location: UserLocation | None
    allowed_domains: list[str] | None
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: list[str] | None
    max_uses: int | None
    """Per request."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


class WebSearchTool20260209(Tagged):
    """Searches the web."""

    type: Literal["web_search_20260209"]
    name: Literal["web_search"]
    user_location: UserLocation | None
    allowed_domains: list[str] | None
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: list[str] | None
    max_uses: int | None
    """Per request."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


ResponseInclusion: TypeAlias = Literal["full", "excluded"]
"""Whether results that code execution consumed also appear in the answer."""


class WebSearchTool20260318(Tagged):
    """Searches the web."""

    type: Literal["web_search_20260318"]
    name: Literal["web_search"]
    user_location: UserLocation | None
    allowed_domains: list[str] | None
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: list[str] | None
    max_uses: int | None
    """Per request."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    response_inclusion: ResponseInclusion | None


class UrlSourceAll(Tagged):
    type: Literal["all"]


class UrlSourceNone(Tagged):
    type: Literal["none"]


UserUrlSource: TypeAlias = UrlSourceAll | UrlSourceNone


class UrlSourceOnly(Tagged):
    type: Literal["only"]
    tools: list[ToolNameReference]


class UrlSourceExcept(Tagged):
    type: Literal["except"]
    tools: list[ToolNameReference]


ToolUrlSource: TypeAlias = (
    UrlSourceAll
    | UrlSourceNone
    | UrlSourceOnly
    | UrlSourceExcept
)


class WebFetchUrlSources(Model):
    """Where in the conversation an address must have appeared for the model to fetch it."""

    user_input: UserUrlSource | None
    client_tool_results: ToolUrlSource | None
    server_tool_results: ToolUrlSource | None


class WebFetchTool20250910(Tagged):
    """Reads a page or a PDF."""

    type: Literal["web_fetch_20250910"]
    name: Literal["web_fetch"]
    citations: CitationsConfigParam | None
    max_content_tokens: int | None
    """Cuts fetched text off at about this length."""
    url_sources: WebFetchUrlSources | None
    allowed_domains: list[str] | None
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: list[str] | None
    max_uses: int | None
    """Per request."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


class WebFetchTool20260209(Tagged):
    """Reads a page or a PDF."""

    type: Literal["web_fetch_20260209"]
    name: Literal["web_fetch"]
    citations: CitationsConfigParam | None
    max_content_tokens: int | None
    """Cuts fetched text off at about this length."""
    url_sources: WebFetchUrlSources | None
    allowed_domains: list[str] | None
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: list[str] | None
    max_uses: int | None
    """Per request."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


class WebFetchTool20260309(Tagged):
    """Reads a page or a PDF."""

    type: Literal["web_fetch_20260309"]
    name: Literal["web_fetch"]
    citations: CitationsConfigParam | None
    max_content_tokens: int | None
    """Cuts fetched text off at about this length."""
    url_sources: WebFetchUrlSources | None
    allowed_domains: list[str] | None
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: list[str] | None
    max_uses: int | None
    """Per request."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    use_cache: bool | None
    """False always fetches afresh."""


class WebFetchTool20260318(Tagged):
    """Reads a page or a PDF."""

    type: Literal["web_fetch_20260318"]
    name: Literal["web_fetch"]
    citations: CitationsConfigParam | None
    max_content_tokens: int | None
    """Cuts fetched text off at about this length."""
    url_sources: WebFetchUrlSources | None
    allowed_domains: list[str] | None
    """Only these domains. Not together with `blocked_domains`."""
    blocked_domains: list[str] | None
    max_uses: int | None
    """Per request."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    use_cache: bool | None
    """False always fetches afresh."""
    response_inclusion: ResponseInclusion | None


class CodeExecutionTool20250522(Tagged):
    """Runs Python in a container."""

    type: Literal["code_execution_20250522"]
    name: Literal["code_execution"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


class CodeExecutionTool20250825(Tagged):
    """Runs commands and edits files in a container."""

    type: Literal["code_execution_20250825"]
    name: Literal["code_execution"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


class CodeExecutionTool20260120(Tagged):
    """Runs commands and edits files in a container."""

    type: Literal["code_execution_20260120"]
    name: Literal["code_execution"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


class CodeExecutionTool20260521(Tagged):
    """Runs commands and edits files in a container."""

    type: Literal["code_execution_20260521"]
    name: Literal["code_execution"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


class ToolSearchToolBm25(Tagged):
    """Finds deferred tools by keywords."""

    type: Literal["tool_search_tool_bm25_20251119", "tool_search_tool_bm25"]
    name: Literal["tool_search_tool_bm25"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


class ToolSearchToolRegex(Tagged):
    """Finds deferred tools by a regular expression."""

    type: Literal["tool_search_tool_regex_20251119", "tool_search_tool_regex"]
    name: Literal["tool_search_tool_regex"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


class ToolBash20241022(Tagged):
    """A shell."""

    type: Literal["bash_20241022"]
    name: Literal["bash"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""


class ToolTextEditor20241022(Tagged):
    """Views and edits files."""

    type: Literal["text_editor_20241022"]
    name: Literal["str_replace_editor"]
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""


class ToolComputerUse20241022(Tagged):
    """Mouse, keyboard and screen."""

    type: Literal["computer_20241022"]
    name: Literal["computer"]
    display_width_px: int
    display_height_px: int
    display_number: int | None
    """The X11 display."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""


class ToolComputerUse20250124(Tagged):
    """Mouse, keyboard and screen."""

    type: Literal["computer_20250124"]
    name: Literal["computer"]
    display_width_px: int
    display_height_px: int
    display_number: int | None
    """The X11 display."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""


class ToolComputerUse20251124(Tagged):
    """Mouse, keyboard and screen."""

    type: Literal["computer_20251124"]
    name: Literal["computer"]
    display_width_px: int
    display_height_px: int
    display_number: int | None
    """The X11 display."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None
    input_examples: list[dict[str, Any]] | None
    """Sample arguments, shown to the model."""
    enable_zoom: bool | None


class AdvisorTool20260301(Tagged):
    type: Literal["advisor_20260301"]
    name: Literal["advisor"]
    model: str
    """The model that advises."""
    max_tokens: int | None
    """For each piece of advice."""
    max_uses: int | None
    caching: CacheControl | None
    """Caches the advisor's own prompt."""
    allowed_callers: list[AllowedCaller] | None
    """Who may call the tool: the model, or code that it runs."""
    defer_loading: bool | None
    """Keeps the tool out of the prompt until a tool search finds it."""
    strict: bool | None
    """Guarantees that calls match the input schema."""
    cache_control: CacheControl | None


class McpToolConfig(Model):
    enabled: bool | None
    defer_loading: bool | None


class McpToolset(Tagged):
    """Offers the tools of one of the request's `mcp_servers`."""

    type: Literal["mcp_toolset"]
    mcp_server_name: str
    default_config: McpToolConfig | None
    configs: dict[str, McpToolConfig] | None
    """By tool name."""
    tools: list[McpToolParam] | None
    """A fixed listing, used in place of asking the server."""
    cache_control: CacheControl | None


class GatewayTool(Tagged):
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


class ToolDefinition(Tagged):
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


class FallbackModel(Model):
    model: str


Speed: TypeAlias = Literal["standard", "fast"]


SkillType: TypeAlias = Literal["anthropic", "custom"]


class CitationCharLocation(Tagged):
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


class CitationPageLocation(Tagged):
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


class CitationContentBlockLocation(Tagged):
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


class TextBlock(Tagged):
    type: Literal["text"]
    text: str
    citations: list[TextCitation] | None
    """What supports this text, when citations are on."""


class ThinkingBlock(Tagged):
    """The model's reasoning before it answers."""

    type: Literal["thinking"]
    thinking: str
    """Empty when `display` is `omitted`."""
    signature: str
    """Opaque. It proves that the block is the model's own."""


class RedactedThinkingBlock(Tagged):
    """Thinking that only the API can read."""

    type: Literal["redacted_thinking"]
    data: str


class ToolUseBlock(Tagged):
    """The model asks the caller to run a tool."""

    type: Literal["tool_use"]
    id: str
    name: str
    input: dict[str, Any]
    """The arguments."""
    caller: ToolCaller | None
    toolset_name: str | None
    """The toolset that `name` belongs to, if any."""


class ServerToolUseBlock(Tagged):
    """The model uses a tool that Anthropic runs."""

    type: Literal["server_tool_use"]
    id: str
    name: ServerToolName
    input: dict[str, Any]
    caller: ToolCaller | None


class WebSearchResultBlock(Tagged):
    type: Literal["web_search_result"]
    url: str
    title: str
    encrypted_content: str
    """Opaque. Later turns need it to cite the page."""
    page_age: str | None


WebSearchContent: TypeAlias = list[WebSearchResultBlock] | WebSearchError


class WebSearchToolResultBlock(Tagged):
    type: Literal["web_search_tool_result"]
    tool_use_id: str
    content: WebSearchContent
    caller: ToolCaller | None


FetchedSource: TypeAlias = PlainTextSource | Base64PdfSource


class CitationsConfig(Model):
    enabled: bool


class DocumentBlock(Tagged):
    """A fetched page or PDF."""

    type: Literal["document"]
    source: FetchedSource
    title: str | None
    citations: CitationsConfig | None


class WebFetchResult(Tagged):
    type: Literal["web_fetch_result"]
    url: str
    content: DocumentBlock
    retrieved_at: str | None


WebFetchContent: TypeAlias = WebFetchResult | WebFetchError


class WebFetchToolResultBlock(Tagged):
    type: Literal["web_fetch_tool_result"]
    tool_use_id: str
    content: WebFetchContent
    caller: ToolCaller | None


class CodeExecutionToolResultBlock(Tagged):
    type: Literal["code_execution_tool_result"]
    tool_use_id: str
    content: CodeExecutionContent


class BashCodeExecutionToolResultBlock(Tagged):
    type: Literal["bash_code_execution_tool_result"]
    tool_use_id: str
    content: BashCodeExecutionContent


class EditorViewResult(Tagged):
    """A file, or some of its lines."""

    type: Literal["text_editor_code_execution_view_result"]
    content: str
    file_type: EditorFileType
    start_line: int | None
    num_lines: int | None
    total_lines: int | None


class EditorReplaceResult(Tagged):
    """The edit, as one hunk of a diff."""

    type: Literal["text_editor_code_execution_str_replace_result"]
    lines: list[str] | None
    old_start: int | None
    old_lines: int | None
    new_start: int | None
    new_lines: int | None


class EditorError(Tagged):
    type: Literal["text_editor_code_execution_tool_result_error"]
    error_code: EditorErrorCode
    error_message: str | None


EditorContent: TypeAlias = (
    EditorViewResult
    | EditorCreateResult
    | EditorReplaceResult
    | EditorError
)


class TextEditorCodeExecutionToolResultBlock(Tagged):
    type: Literal["text_editor_code_execution_tool_result"]
    tool_use_id: str
    content: EditorContent


class ToolReferenceBlock(Tagged):
    type: Literal["tool_reference"]
    tool_name: str


class ToolSearchResult(Tagged):
    type: Literal["tool_search_tool_search_result"]
    tool_references: list[ToolReferenceBlock]


class ToolSearchError(Tagged):
    type: Literal["tool_search_tool_result_error"]
    error_code: ToolSearchErrorCode
    error_message: str | None


ToolSearchContent: TypeAlias = ToolSearchResult | ToolSearchError


class ToolSearchToolResultBlock(Tagged):
    type: Literal["tool_search_tool_result"]
    tool_use_id: str
    content: ToolSearchContent


class ContainerUploadBlock(Tagged):
    type: Literal["container_upload"]
    file_id: str


class AdvisorResult(Tagged):
    type: Literal["advisor_result"]
    text: str
    stop_reason: str | None


class AdvisorRedactedResult(Tagged):
    """Advice that only the API can read."""

    type: Literal["advisor_redacted_result"]
    encrypted_content: str
    stop_reason: str | None


AdvisorContent: TypeAlias = AdvisorResult | AdvisorRedactedResult | AdvisorError


class AdvisorToolResultBlock(Tagged):
    type: Literal["advisor_tool_result"]
    tool_use_id: str
    content: AdvisorContent


class McpToolUseBlock(Tagged):
    """The model uses a tool of an MCP server."""

    type: Literal["mcp_tool_use"]
    id: str
    name: str
    server_name: str
    input: dict[str, Any]


class McpImageBlock(Tagged):
    type: Literal["image"]
    source: Base64ImageSource


McpContentBlock: TypeAlias = TextBlock | McpImageBlock


McpContent: TypeAlias = str | list[McpContentBlock]


class McpToolResultBlock(Tagged):
    type: Literal["mcp_tool_result"]
    tool_use_id: str
    content: McpContent
    is_error: bool


class McpTool(Model):
    name: str
    description: str | None
    input_schema: dict[str, Any]


class McpToolListingBlock(Tagged):
    """The tools that a server offered."""

    type: Literal["mcp_tool_listing"]
    mcp_server_name: str
    tools: list[McpTool]


class ToolAdditionBlock(Tagged):
    type: Literal["tool_addition"]
    tool: AddedTool


class ToolRemovalBlock(Tagged):
    type: Literal["tool_removal"]
    tool: RemovedTool


ToolChange: TypeAlias = ToolAdditionBlock | ToolRemovalBlock


class CompactionBlock(Tagged):
    """A summary that stands for everything before it."""

    type: Literal["compaction"]
    content: str | None
    """Null when no summary could be made."""
    encrypted_content: str | None
    signature: str | None
    tool_changes: list[ToolChange] | None
    """The net effect of the tool changes that were summarised."""


RefusalCategory: TypeAlias = Literal[
    "cyber",
    "bio",
    "frontier_llm",
    "reasoning_extraction",
    "general_harms",
    "cryptanalysis",
]


class FallbackTrigger(Tagged):
    type: Literal["refusal"]
    category: RefusalCategory | None


class FallbackBlock(Tagged):
    """The point at which another model took over."""

    type: Literal["fallback"]
    from_: FallbackModel
    to: FallbackModel
    trigger: FallbackTrigger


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
    "context_exhausted",
]
"""After `pause_turn`, send the turn back to continue. After `refusal` or
`schema_enforcement_failed`, discard it.
"""


class ResumptionAvailableOnOtherModel(Tagged):
    type: Literal["available_on_other_model"]
    token: str


class ResumptionUnavailable(Tagged):
    type: Literal["unavailable"]


RefusalResumption: TypeAlias = ResumptionAvailableOnOtherModel | ResumptionUnavailable


class RefusalStopDetails(Tagged):
    type: Literal["refusal"]
    category: RefusalCategory | None
    explanation: str | None
    recommended_model: str | None
    """Needs the beta `server-side-fallback-2026-06-01`."""
    fallback_credit_token: str | None
    """Send it with a retry on another model, to be credited for the cache. Needs the beta
    `fallback-credit-2026-06-01`.
    """
    fallback_has_prefill_claim: bool | None
    """Needs the beta `fallback-credit-2026-06-01`."""
    resumption: RefusalResumption | None
    """Needs the beta `resumption-2026-10-08`."""


class ResumptionAvailable(Tagged):
    type: Literal["available"]
    token: str


Resumption: TypeAlias = ResumptionAvailable | ResumptionUnavailable


class PauseStopDetails(Tagged):
    type: Literal["pause_turn"]
    resumption: Resumption


class MaxTokensStopDetails(Tagged):
    type: Literal["max_tokens"]
    resumption: Resumption


class ServerTimeoutStopDetails(Tagged):
    type: Literal["server_timeout"]
    resumption: Resumption


class EndTurnStopDetails(Tagged):
    type: Literal["end_turn"]


class ToolUseStopDetails(Tagged):
    type: Literal["tool_use"]


class StopSequenceStopDetails(Tagged):
    type: Literal["stop_sequence"]


class CompactionStopDetails(Tagged):
    type: Literal["compaction"]


class ContextWindowStopDetails(Tagged):
    type: Literal["model_context_window_exceeded"]


class SchemaEnforcementStopDetails(Tagged):
    type: Literal["schema_enforcement_failed"]


StopDetails: TypeAlias = (
    RefusalStopDetails
    | PauseStopDetails
    | MaxTokensStopDetails
    | ServerTimeoutStopDetails
    | EndTurnStopDetails
    | ToolUseStopDetails
    | StopSequenceStopDetails
    | CompactionStopDetails
    | ContextWindowStopDetails
    | SchemaEnforcementStopDetails
)
"""More on the stop reason of the same name."""


class CacheCreation(Model):
    """Cache writes, by lifetime."""

    ephemeral_5m_input_tokens: int
    ephemeral_1h_input_tokens: int


class OutputTokensDetails(Model):
    thinking_tokens: int


class ServerToolUsage(Model):
    web_search_requests: int
    web_fetch_requests: int


ServiceTier: TypeAlias = Literal["standard", "priority", "batch"]


class MessageIterationUsage(Tagged):
    type: Literal["message"]
    model: str | None
    input_tokens: int
    cache_creation_input_tokens: int
    cache_read_input_tokens: int
    cache_creation: CacheCreation | None
    output_tokens: int


class CompactionIterationUsage(Tagged):
    type: Literal["compaction"]
    input_tokens: int
    cache_creation_input_tokens: int
    cache_read_input_tokens: int
    cache_creation: CacheCreation | None
    output_tokens: int


class AdvisorIterationUsage(Tagged):
    type: Literal["advisor_message"]
    model: str
    input_tokens: int
    cache_creation_input_tokens: int
    cache_read_input_tokens: int
    cache_creation: CacheCreation | None
    output_tokens: int


class FallbackIterationUsage(Tagged):
    type: Literal["fallback_message"]
    model: str
    input_tokens: int
    cache_creation_input_tokens: int
    cache_read_input_tokens: int
    cache_creation: CacheCreation | None
    output_tokens: int


IterationUsage: TypeAlias = (
    MessageIterationUsage
    | CompactionIterationUsage
    | AdvisorIterationUsage
    | FallbackIterationUsage
)


class FallbackCreditRedeemed(Tagged):
    type: Literal["redeemed"]


NoCreditReason: TypeAlias = Literal[
    "body_mismatch",
    "continuation_excluded",
    "continuation_only",
    "expired",
    "invalid_target_model",
    "not_enabled",
    "reprice_unavailable",
    "temporarily_unavailable",
    "variant_fields_present",
    "wrong_organization",
    "wrong_platform",
    "wrong_workspace",
]


class FallbackCreditNotApplied(Tagged):
    type: Literal["not_applied"]
    reason: NoCreditReason
    remove_to_redeem: list[str] | None
    """The request fields that stood in the way."""


FallbackCreditStatus: TypeAlias = FallbackCreditRedeemed | FallbackCreditNotApplied


class FallbackCreditUsage(Model):
    status: FallbackCreditStatus


class Usage(Model):
    """The whole input is the sum of the uncached, cache-write and cache-read counts."""

    input_tokens: int
    """Input that was neither read from the cache nor written to it."""
    cache_creation_input_tokens: int | None
    cache_read_input_tokens: int | None
    cache_creation: CacheCreation | None
    output_tokens: int
    """Thinking included."""
    output_tokens_details: OutputTokensDetails | None
    server_tool_use: ServerToolUsage | None
    service_tier: ServiceTier | None
    inference_geo: str | None
    speed: Speed | None
    iterations: list[IterationUsage] | None
    """Each model call that the request caused. Needs the beta `compact-2026-01-12` or
    `advisor-tool-2026-03-01` or `server-side-fallback-2026-06-01`.
    """
    fallback_credit: FallbackCreditUsage | None
    """Needs the beta `fallback-credit-2026-07-01`."""
    context_tokens: int | None
    """The profile's share of the input. It is an estimate until the upstream has counted it.
    Only zerolayer's gateway has this.
    """


class ContainerSkill(Model):
    type: SkillType
    skill_id: str
    version: str


class Container(Model):
    """The container that a request used. Name its id to use it again."""

    id: str
    expires_at: str
    skills: list[ContainerSkill] | None


class CacheMissModelChanged(Tagged):
    type: Literal["model_changed"]
    cache_missed_input_tokens: int


class CacheMissSystemChanged(Tagged):
    type: Literal["system_changed"]
    cache_missed_input_tokens: int


class CacheMissToolsChanged(Tagged):
    type: Literal["tools_changed"]
    cache_missed_input_tokens: int


class CacheMissMessagesChanged(Tagged):
    type: Literal["messages_changed"]
    cache_missed_input_tokens: int


class CacheMissPreviousMessageNotFound(Tagged):
    type: Literal["previous_message_not_found"]


class CacheMissUnavailable(Tagged):
    type: Literal["unavailable"]


CacheMissReason: TypeAlias = (
    CacheMissModelChanged
    | CacheMissSystemChanged
    | CacheMissToolsChanged
    | CacheMissMessagesChanged
    | CacheMissPreviousMessageNotFound
    | CacheMissUnavailable
)
"""The first thing that differed from the earlier request."""


class Diagnostics(Model):
    cache_miss_reason: CacheMissReason | None
    """Null when there is nothing to report."""


class ClearedToolUses(Tagged):
    type: Literal["clear_tool_uses_20250919"]
    cleared_tool_uses: int
    cleared_input_tokens: int


class ClearedThinking(Tagged):
    type: Literal["clear_thinking_20251015"]
    cleared_thinking_turns: int
    cleared_input_tokens: int


AppliedEdit: TypeAlias = ClearedToolUses | ClearedThinking


class ContextManagementResponse(Model):
    applied_edits: list[AppliedEdit]


class IncompleteTextBlock(Tagged):
    type: Literal["incomplete_text"]
    text: str
    citations: list[TextCitation] | None


class IncompleteThinkingBlock(Tagged):
    type: Literal["incomplete_thinking"]
    thinking: str


class IncompleteToolUseBlock(Tagged):
    type: Literal["incomplete_tool_use"]
    tool_use_id: str
    name: str
    partial_json: str
    """The arguments as far as they got."""
    toolset_name: str | None
    caller: ToolCaller | None


class IncompleteServerToolUseBlock(Tagged):
    type: Literal["incomplete_server_tool_use"]
    tool_use_id: str
    name: str
    partial_json: str
    """The arguments as far as they got."""
    caller: ToolCaller | None


class IncompleteMcpToolUseBlock(Tagged):
    type: Literal["incomplete_mcp_tool_use"]
    tool_use_id: str
    name: str
    partial_json: str
    """The arguments as far as they got."""
    server_name: str


IncompleteContentBlock: TypeAlias = (
    IncompleteTextBlock
    | IncompleteThinkingBlock
    | IncompleteToolUseBlock
    | IncompleteServerToolUseBlock
    | IncompleteMcpToolUseBlock
)
"""The block that was being written when the answer stopped. It is not sent back."""


BindingMismatch: TypeAlias = Literal[
    "model_binding_mismatch",
    "prefix_binding_mismatch",
    "organization_binding_mismatch",
    "end_user_binding_mismatch",
]


class ThinkingDropped(Tagged):
    type: Literal["thinking_dropped"]
    path: str
    """The block's place in the request."""
    reason: BindingMismatch


class ThinkingMismatchAllowed(Tagged):
    type: Literal["thinking_mismatch_allowed"]
    path: str
    """The block's place in the request."""
    reason: BindingMismatch


InputTransformation: TypeAlias = ThinkingDropped | ThinkingMismatchAllowed
"""What the API did about a thinking block that no longer matched."""


class ContextParamTrace(Model):
    value: ContextParamValue
    lines: list[str]
    """The lines of the text that the param accounts for."""
    tokens: int
    """An estimate for those lines."""
    enforced: bool
    """Whether the gateway enforces the param. If not, it is only an instruction to the model."""


class CompiledTrace(Model):
    """How a compiled profile stood for the rendered text."""

    vector: list[float]
    """The context vector, of 128 numbers."""
    dimensions: list[str]
    """The names of the vector's first dimensions: the profile, and then each `param=value`."""
    alpha: float
    """The strength of the query gate, or 0 if that is off."""
    rope_offset: float
    """The strength of the RoPE offset, or 0 if that is off."""
    text: str
    """What followed the context tokens as text."""


class ContextTrace(Model):
    """What the profile put before the model."""

    profile: str
    """As `name@version`."""
    text: str
    """The rendered text."""
    params: dict[str, ContextParamTrace]
    compiled: CompiledTrace | None
    """Only where the local engine put context tokens in the text's place."""


class Message(Tagged):
    """The model's answer. Its `content` can be sent back as an assistant message."""

    type: Literal["message"]
    id: str
    role: Literal["assistant"]
    model: str
    content: list[ContentBlock]
    stop_reason: StopReason | None
    """Null only while the message is streaming."""
    stop_sequence: str | None
    """The stop sequence that was met."""
    stop_details: StopDetails | None
    usage: Usage
    container: Container | None
    diagnostics: Diagnostics | None
    context_management: ContextManagementResponse | None
    """Needs the beta `context-management-2025-06-27`."""
    incomplete_content: list[IncompleteContentBlock] | None
    """Needs the beta `resumption-2026-10-08`."""
    input_transformations: list[InputTransformation] | None
    """Needs the beta `thinking-binding-controls-2026-08-01`."""
    context_trace: ContextTrace | None
    """Only under `debug-verbose`. Only zerolayer's gateway has this."""
    context_weight_avg: float | None
    """The mean of the deltas' `context_weight`. Only the local engine reports it. Only
    zerolayer's gateway has this.
    """
    context_effect_map: dict[str, float] | None
    """For each param, the mean weight of leaving out that param alone. Only the local engine
    reports it, under `debug-verbose`. Only zerolayer's gateway has this.
    """


class MessageStartEvent(Tagged):
    type: Literal["message_start"]
    message: Message
    """With no content yet."""


class ContentBlockStartEvent(Tagged):
    type: Literal["content_block_start"]
    index: int
    content_block: ContentBlock
    """Empty where deltas will fill it."""


class TextDelta(Tagged):
    type: Literal["text_delta"]
    text: str
    context_weight: float | None
    """How far the profile moved this piece, from 0 to 1: the total variation distance between
    the next-token distributions with and without it. Only the local engine reports it. Only
    zerolayer's gateway has this.
    """


class InputJsonDelta(Tagged):
    type: Literal["input_json_delta"]
    partial_json: str
    """The next piece of a call's arguments. It may be empty."""
    context_weight: float | None
    """How far the profile moved this piece, from 0 to 1: the total variation distance between
    the next-token distributions with and without it. Only the local engine reports it. Only
    zerolayer's gateway has this.
    """


class CitationsDelta(Tagged):
    type: Literal["citations_delta"]
    citation: TextCitation


class ThinkingDelta(Tagged):
    type: Literal["thinking_delta"]
    thinking: str
    estimated_tokens: int | None
    """Progress, while the text is withheld. Needs the beta `thinking-token-count-2026-05-13`."""
    context_weight: float | None
    """How far the profile moved this piece, from 0 to 1: the total variation distance between
    the next-token distributions with and without it. Only the local engine reports it. Only
    zerolayer's gateway has this.
    """


class SignatureDelta(Tagged):
    type: Literal["signature_delta"]
    signature: str
    """The whole signature."""


class CompactionDelta(Tagged):
    """The whole summary."""

    type: Literal["compaction_delta"]
    content: str | None
    encrypted_content: str | None


ContentBlockDelta: TypeAlias = (
    TextDelta
    | InputJsonDelta
    | CitationsDelta
    | ThinkingDelta
    | SignatureDelta
    | CompactionDelta
)


class ContentBlockDeltaEvent(Tagged):
    type: Literal["content_block_delta"]
    index: int
    delta: ContentBlockDelta
    replayed: bool | None
    """The delta repeats what came before the answer was cut short. Needs the beta
    `resumption-2026-10-08`.
    """


class ContentBlockStopEvent(Tagged):
    type: Literal["content_block_stop"]
    index: int
    incomplete: bool | None
    """The block was cut short, and belongs in `incomplete_content`. Needs the beta
    `resumption-2026-10-08`.
    """


class MessageDelta(Model):
    """The fields of a message that are known only at its end."""

    stop_reason: StopReason | None
    stop_sequence: str | None
    stop_details: StopDetails | None
    container: Container | None
    context_weight_avg: float | None
    """The mean of the deltas' `context_weight`. Only the local engine reports it. Only
    zerolayer's gateway has this.
    """
    context_effect_map: dict[str, float] | None
    """For each param, the mean weight of leaving out that param alone. Only the local engine
    reports it, under `debug-verbose`. Only zerolayer's gateway has this.
    """


class MessageDeltaUsage(Model):
    """Running totals: each replaces the count before it."""

    input_tokens: int | None
    cache_creation_input_tokens: int | None
    cache_read_input_tokens: int | None
    output_tokens: int
    output_tokens_details: OutputTokensDetails | None
    server_tool_use: ServerToolUsage | None
    iterations: list[IterationUsage] | None
    """Each model call that the request caused. Needs the beta `compact-2026-01-12` or
    `advisor-tool-2026-03-01` or `server-side-fallback-2026-06-01`.
    """
    fallback_credit: FallbackCreditUsage | None
    """Needs the beta `fallback-credit-2026-07-01`."""


class MessageDeltaEvent(Tagged):
    type: Literal["message_delta"]
    delta: MessageDelta
    usage: MessageDeltaUsage
    context_management: ContextManagementResponse | None
    """Needs the beta `context-management-2025-06-27`."""
    input_transformations: list[InputTransformation] | None
    """Needs the beta `thinking-binding-controls-2026-08-01`."""


class MessageStopEvent(Tagged):
    """A stream that ends without this is broken."""

    type: Literal["message_stop"]


class PingEvent(Tagged):
    type: Literal["ping"]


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


class ErrorDetails(Model):
    error_code: str
    """A stable name for the cause."""


class ErrorObject(Model):
    type: ErrorType
    message: str
    """For people. Programs should read `details.error_code`."""
    details: ErrorDetails | None


class StreamErrorEvent(Tagged):
    """A failure after the HTTP status was sent. Nothing follows it."""

    type: Literal["error"]
    error: ErrorObject


MessageStreamEvent: TypeAlias = (
    MessageStartEvent
    | ContentBlockStartEvent
    | ContentBlockDeltaEvent
    | ContentBlockStopEvent
    | MessageDeltaEvent
    | MessageStopEvent
    | PingEvent
    | StreamErrorEvent
)
"""In order: `message_start`; for each block a start, deltas and a stop; `message_delta`;
`message_stop`. A ping or an error may come anywhere.
"""


class CountTokensContextManagement(Model):
    original_input_tokens: int
    """The count before any edit."""


class MessageTokensCount(Model):
    input_tokens: int
    """Messages, system prompt and tools together."""
    context_management: CountTokensContextManagement | None
    """Needs the beta `context-management-2025-06-27`."""


ProcessingStatus: TypeAlias = Literal["in_progress", "canceling", "ended"]


class MessageBatchRequestCounts(Model):
    """Every request counts as processing until the whole batch ends."""

    processing: int
    succeeded: int
    errored: int
    canceled: int
    expired: int


class MessageBatch(Tagged):
    type: Literal["message_batch"]
    id: str
    processing_status: ProcessingStatus
    request_counts: MessageBatchRequestCounts
    created_at: str
    expires_at: str
    """Requests that have not run by then expire."""
    ended_at: str | None
    cancel_initiated_at: str | None
    archived_at: str | None
    """When the results were deleted."""
    results_url: str | None
    """Set once the batch has ended."""


class MessageBatchPage(Model):
    """Newest first."""

    data: list[MessageBatch]
    has_more: bool
    """In the direction that was asked for."""
    first_id: str | None
    last_id: str | None


class DeletedMessageBatch(Tagged):
    type: Literal["message_batch_deleted"]
    id: str
    message_batch_id: str


class MessageBatchSucceededResult(Tagged):
    type: Literal["succeeded"]
    message: Message


class ErrorResponse(Tagged):
    type: Literal["error"]
    error: ErrorObject
    request_id: str | None


class MessageBatchErroredResult(Tagged):
    type: Literal["errored"]
    error: ErrorResponse


class MessageBatchCanceledResult(Tagged):
    type: Literal["canceled"]


class MessageBatchExpiredResult(Tagged):
    type: Literal["expired"]


MessageBatchResult: TypeAlias = (
    MessageBatchSucceededResult
    | MessageBatchErroredResult
    | MessageBatchCanceledResult
    | MessageBatchExpiredResult
)


class MessageBatchIndividualResponse(Model):
    """One line of a batch's results."""

    custom_id: str
    result: MessageBatchResult


ModelLifecycle: TypeAlias = Literal["active", "deprecated", "retired"]


ModelLine: TypeAlias = Literal["haiku", "sonnet", "opus", "fable", "mythos"]


class CapabilitySupport(Model):
    supported: bool


class ContextManagementCapability(Model):
    supported: bool
    clear_thinking_20251015: CapabilitySupport | None
    clear_tool_uses_20250919: CapabilitySupport | None
    compact_20260112: CapabilitySupport | None


class EffortCapability(Model):
    supported: bool
    low: CapabilitySupport
    medium: CapabilitySupport
    high: CapabilitySupport
    xhigh: CapabilitySupport | None
    max: CapabilitySupport


class ServerToolsCapability(Model):
    supported: bool
    code_execution: CapabilitySupport
    web_search: CapabilitySupport


class ThinkingTypes(Model):
    adaptive: CapabilitySupport
    between_tools: CapabilitySupport
    disabled: CapabilitySupport
    enabled: CapabilitySupport


class ThinkingCapability(Model):
    supported: bool
    types: ThinkingTypes


class ModelCapabilities(Model):
    async_tools: CapabilitySupport
    batch: CapabilitySupport
    citations: CapabilitySupport
    code_execution: CapabilitySupport
    image_input: CapabilitySupport
    pdf_input: CapabilitySupport
    structured_outputs: CapabilitySupport
    context_management: ContextManagementCapability
    effort: EffortCapability
    server_tools: ServerToolsCapability
    thinking: ThinkingCapability


class ModelInfo(Tagged):
    type: Literal["model"]
    id: str
    display_name: str
    line: ModelLine | None
    created_at: str
    """When the model was released."""
    lifecycle: ModelLifecycle
    deprecated_at: str | None
    retires_at: str | None
    max_input_tokens: int | None
    max_tokens: int | None
    """The most that a request's `max_tokens` may be."""
    capabilities: ModelCapabilities | None


class ModelInfoPage(Model):
    """Newest first."""

    data: list[ModelInfo]
    has_more: bool
    """In the direction that was asked for."""
    first_id: str | None
    last_id: str | None


class FileMetadata(Tagged):
    type: Literal["file"]
    id: str
    filename: str
    mime_type: str
    size_bytes: int
    created_at: str
    downloadable: bool | None
    """Only a file that a tool has made can be downloaded."""
    expires_at: str | None
    """From then on the content is gone. The file is still listed for 30 days."""


class FileMetadataPage(Model):
    """Newest first."""

    data: list[FileMetadata]
    next_page: str | None
    """Null on the last page."""


class DeletedFile(Tagged):
    type: Literal["file_deleted"]
    id: str


SkillSourceType: TypeAlias = Literal["custom", "anthropic", "anthropic_example", "plugin"]


class SkillSource(Model):
    type: SkillSourceType


class Skill(Tagged):
    type: Literal["skill"]
    id: str
    display_name: str
    latest_version_id: str
    """What `latest` stands for. A skill always has a version."""
    source: SkillSource
    created_at: str
    updated_at: str


class SkillPage(Model):
    data: list[Skill]
    next_page: str | None
    """Null on the last page."""


class DeletedSkill(Tagged):
    type: Literal["skill_deleted"]
    skill_id: str
    id: str
    """The older name of `skill_id`."""


class SkillVersion(Tagged):
    type: Literal["skill_version"]
    id: str
    skill_id: str
    name: str
    """From `SKILL.md`. It is the same in every version."""
    description: str
    """From `SKILL.md`."""
    created_at: str


class SkillVersionPage(Model):
    data: list[SkillVersion]
    next_page: str | None
    """Null on the last page."""


class DeletedSkillVersion(Tagged):
    type: Literal["skill_version_deleted"]
    skill_version_id: str
    id: str
    """The older name of `skill_version_id`."""


class ContextMessage(Tagged):
    """The answer under `anthropic-version: 20241022`, the context version. Streams keep their
    shape.
    """

    type: Literal["message"]
    id: str
    role: Literal["assistant"]
    model: str
    content: str
    """The text of all text blocks."""
    stop_reason: StopReason | None
    """Null only while the message is streaming."""
    stop_sequence: str | None
    """The stop sequence that was met."""
    stop_details: StopDetails | None
    usage: Usage
    container: Container | None
    diagnostics: Diagnostics | None
    context_management: ContextManagementResponse | None
    """Needs the beta `context-management-2025-06-27`."""
    incomplete_content: list[IncompleteContentBlock] | None
    """Needs the beta `resumption-2026-10-08`."""
    input_transformations: list[InputTransformation] | None
    """Needs the beta `thinking-binding-controls-2026-08-01`."""
    context_trace: ContextTrace | None
    """Only under `debug-verbose`."""
    context_weight_avg: float | None
    """The mean of the deltas' `context_weight`. Only the local engine reports it."""
    context_effect_map: dict[str, float] | None
    """For each param, the mean weight of leaving out that param alone. Only the local engine
    reports it, under `debug-verbose`.
    """
    blocks: list[ContentBlock]
    """The whole content, which is what to send back as this turn's."""
