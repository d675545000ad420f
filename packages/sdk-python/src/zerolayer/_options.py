from __future__ import annotations

import re
from collections.abc import Mapping
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING, Final

import httpx
from typing_extensions import TypedDict

from zerolayer._errors import invalid_option

if TYPE_CHECKING:
    from zerolayer.envelope import Envelope

CONTEXT_VERSION: Final = "20241022"
"""The gateway's own API version, in which an answer's `content` is one string."""

_HEADER_NAME = re.compile(r"[\w!#$%&'*+.^`|~-]+", re.ASCII)


class CallOptions(TypedDict, total=False):
    """Set these on the client, or on one call."""

    max_retries: int
    """How often to try again after a failure that may pass. 2 by default."""
    timeout: float | None
    """Seconds for each attempt, until the whole answer has come or a stream has begun.

    The default is 600, and None is no limit. httpx times connecting, sending and each read
    separately, and the deadline is checked between reads, so a slow server can outlast it.
    """
    idle_timeout: float | None
    """Seconds for which a stream may be silent. 300 by default."""
    betas: list[str]
    """Sent as `anthropic-beta`. The betas of a call are added to those of the client."""
    headers: Mapping[str, str | None]
    """More headers. None removes one."""
    check: bool
    """Raises `UsageError` for what `check_shape` finds, such as a field newer than this SDK."""


class ClientOptions(CallOptions, total=False):
    api_key: str | None
    """Sent as `x-api-key`, and only to the origin of the base URL."""
    envelope: Envelope | None
    """Signs requests for the gateway."""


@dataclass(frozen=True, repr=False)
class Settings:
    """The client's options and one call's, merged and checked. Its `repr` shows no key."""

    base_url: str
    headers: Mapping[str, str]
    envelope: Envelope | None = None
    max_retries: int = 2
    timeout: float | None = 600
    idle_timeout: float | None = 300
    check: bool = False

    @classmethod
    def of(cls, base_url: str, api_version: str, options: ClientOptions) -> Settings:
        if unknown := options.keys() - ClientOptions.__optional_keys__:
            raise invalid_option(f"A client has no option {min(unknown)}.")
        key = (options.get("api_key") or "").strip() or None
        headers = _merged({}, {"anthropic-version": api_version, "x-api-key": key})
        return cls(_read_base_url(base_url), headers, options.get("envelope")).under(options)

    def under(self, options: CallOptions) -> Settings:
        headers = _merged(self.headers, options.get("headers") or {})
        if betas := options.get("betas"):
            if isinstance(betas, str):
                raise invalid_option("betas must be a list of names, not one string.")
            names = [*headers.get("anthropic-beta", "").split(","), *betas]
            unique = dict.fromkeys(filter(None, map(str.strip, names)))
            headers = _merged(headers, {"anthropic-beta": ",".join(unique)})
        return replace(
            self,
            headers=headers,
            max_retries=options.get("max_retries", self.max_retries),
            timeout=options.get("timeout", self.timeout),
            idle_timeout=options.get("idle_timeout", self.idle_timeout),
            check=options.get("check", self.check),
        )

    def __post_init__(self) -> None:
        if not (isinstance(self.max_retries, int) and self.max_retries >= 0):
            raise invalid_option("max_retries must be a whole number, 0 or more.")
        for name, limit in ("timeout", self.timeout), ("idle_timeout", self.idle_timeout):
            # A socket takes no longer one.
            if not (limit is None or (isinstance(limit, int | float) and 0 < limit < 1e9)):
                raise invalid_option(f"{name} must be seconds above 0, or None for no limit.")


def _read_base_url(text: str) -> str:
    try:
        url = httpx.URL(text)
    except (httpx.InvalidURL, TypeError):
        url = httpx.URL()
    if url.scheme not in ("http", "https") or not url.host or url.userinfo or {*"?#"} & {*str(url)}:
        raise invalid_option(
            "base_url must be an http or https address with no user, query or fragment, "
            "such as http://127.0.0.1:4010."
        )
    # Every route starts with /v1, which other SDKs want in the base.
    return str(url).removesuffix("/").removesuffix("/v1")


def _merged(headers: Mapping[str, str], changes: Mapping[str, str | None]) -> dict[str, str]:
    merged = dict(headers)
    for name, value in changes.items():
        if not (isinstance(name, str) and _HEADER_NAME.fullmatch(name)):
            raise invalid_option("A header's name must be ASCII with no spaces or colons.")
        if value is None:
            merged.pop(name.lower(), None)
        elif isinstance(value, str) and re.fullmatch(r"[\t -~]*", value):
            merged[name.lower()] = value.strip()
        else:
            # httpx's own error would quote the value, which may be a key.
            raise invalid_option(f"The header {name} must be a string of plain ASCII.")
    return merged
