# Generated from proto/ by `npm run generate`. Do not edit.
"""What answers are made of."""

from typing import Any, Literal, TypeAlias
from zerolayer._model import Model


FindingSeverity: TypeAlias = Literal["error", "warning"]


class Finding(Model):
    rule: str
    severity: FindingSeverity
    path: str
    """The place as the API names it, such as `messages.2.content.0`."""
    message: str
    hint: str
    """The cure."""
    status: int
    """The status with which the request is refused, if this is an error."""
    location: list[Any]
    """The keys and indexes that lead to the place."""


class RefusedRequest(Model):
    id: int
    """Its id in the journal. One that a gateway in front of the mock refused has no entry
    there.
    """
    code: str
    """The value of `error.details.error_code`."""
    message: str


class MockState(Model):
    now: str
    """The time on the mock's clock."""
    unused: list[str]
    """Each rule with turns that no request has used."""
    refused: list[RefusedRequest]
    """The first 100 requests that the mock refused, though no script told it to."""


class JournalResponse(Model):
    status: int
    headers: dict[str, str]
    body: str
    """What has been sent so far."""
    json: Any
    """The body parsed, where it is JSON. For a stream that has ended well, its message."""
    events: list[dict[str, Any]] | None
    """The events of a stream."""
    done: bool
    """Nothing more will be sent."""


class JournalEntry(Model):
    """One request and its answer."""

    id: int
    """Counts up from 1, across all keys."""
    time: str
    caller: str
    """Tells API keys apart without showing them. Empty for a request with no key."""
    method: str
    url: str
    """The path and the query."""
    headers: dict[str, str]
    """Credentials are redacted."""
    body: str
    """As it was sent, less any compression and any MCP token."""
    request: Any
    """The body parsed, where it is JSON."""
    diagnostics: list[Finding]
    """What the checker and the mock found."""
    rule: str | None
    """The rule that answered."""
    response: JournalResponse | None
    """Absent until the status is sent."""
    truncated: bool
    """A body was too large for the journal, which kept its start."""
    caller_left: bool | None
    """The caller closed the connection before the answer was whole. If none had begun, there
    is no `response`.
    """


class JournalPage(Model):
    data: list[JournalEntry]
    has_more: bool


class CacheMiss(Model):
    id: int
    """The request's id in the journal."""
    reason: str
    """As `zerolayer cache` names it, such as `system_changed`."""
    path: str
    """The first place that differs."""
    message: str
    """Those, with a diff, the loss, and what to change."""


class CacheMisses(Model):
    data: list[CacheMiss]
