"""Whatever goes wrong in an exchange, as an error that the caller may see and log."""

import json
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any, Literal

import httpx

from zerolayer._errors import (
    ConnectionFailedError,
    ResponseError,
    TimedOutError,
    ZerolayerError,
    api_error,
)
from zerolayer._json import parse_object
from zerolayer._options import Settings

Limit = Literal["timeout", "idle_timeout"]

# A shorter key is a dummy, and hiding it would garble ordinary words.
_MIN_KEY_LENGTH = 8


@contextmanager
def failures(
    settings: Settings, limit: Limit, response: httpx.Response | None = None
) -> Iterator[None]:
    """`limit` is the option that a time-out in the block has passed."""
    try:
        yield
    except ZerolayerError as error:
        dress(error, settings, response)
        raise
    except httpx.RequestError as cause:
        failure = dress(_translated(cause, settings, limit), settings, response)
        raise failure from (cause if _redact(str(cause), settings) == str(cause) else None)


def _translated(cause: httpx.RequestError, settings: Settings, limit: Limit) -> ZerolayerError:
    if isinstance(cause, httpx.TimeoutException):
        what = "No answer came" if limit == "timeout" else "The stream sent nothing"
        message = f"{what} in {getattr(settings, limit)} s. Try again, or raise the {limit} option."
        return TimedOutError(limit, message)
    message = (
        f"The connection to {settings.base_url} failed ({str(cause) or type(cause).__name__}). "
        "Check base_url and that the server is up."
    )
    return ConnectionFailedError("connection_failed", message)


def dress(
    error: ZerolayerError, settings: Settings, response: httpx.Response | None
) -> ZerolayerError:
    """Adds the answer's headers, and hides the keys, which a server or a proxy may well quote."""
    headers = dict(response.headers) if response else error.headers
    parts: Any = json.loads(_redact(json.dumps([error.message, error.details, headers]), settings))
    error.message, error.details, error.headers = parts
    error.args = (error.code, error.message)
    return error


def refusal_in(response: httpx.Response, body: bytes, settings: Settings) -> ZerolayerError:
    """The error in an answer that is not what was asked for."""
    status = response.status_code
    if error := api_error((parse_object(body) or {}).get("error"), status):
        return error
    excerpt = " ".join(_redact(body.decode(errors="replace"), settings)[:2000].split())[:200]
    message = (
        f"The answer (status {status}) is not the API's. Check base_url and any proxy. "
        f"It says: {excerpt or 'no body'}"
    )
    return ResponseError("unexpected_response", message, status=status)


def _redact(text: str, settings: Settings) -> str:
    for name in "x-api-key", "authorization":
        key = settings.headers.get(name, "").rpartition(" ")[2]
        if len(key) >= _MIN_KEY_LENGTH:
            text = text.replace(key, "[key]")
    return text
