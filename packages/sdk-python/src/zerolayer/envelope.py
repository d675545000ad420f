"""Signed requests, which only zerolayer's gateway understands. Needs the `envelope` extra."""

import hmac
import secrets
import time
from collections.abc import Mapping
from dataclasses import dataclass, field
from gzip import compress
from typing import Any, NamedTuple

from zerolayer._errors import UsageError
from zerolayer._history import lower_history
from zerolayer._json import JsonObject, dumps, encode, loads
from zerolayer._route import Route
from zerolayer.gen.routes import CHECK_SAFETY, COUNT_TOKENS, CREATE_FEEDBACK, CREATE_MESSAGE

try:
    from zerolayer._protobuf import to_protobuf
except ModuleNotFoundError as error:
    raise ImportError("The envelope needs protobuf. Install zerolayer[envelope].") from error

__all__ = ["Envelope", "Sealed", "seal"]

# Below this, gzip's own header takes most of what it saves.
_GZIP_FROM_BYTES = 256


class Sealed(NamedTuple):
    """What to send. It is good for one attempt, within five minutes."""

    body: bytes
    headers: dict[str, str]


@dataclass(frozen=True)
class Envelope:
    """For a client's `envelope` option. Messages go as signed Protobuf, counts as signed JSON."""

    secret: str | bytes | None = field(default=None, repr=False)
    """By default the API key itself, as a gateway with no key file expects."""
    gzip: bool | None = None
    """By default, an envelope of 256 bytes or more is gzipped."""

    def _payload(self, route: Route[Any], body: JsonObject, api_key: str) -> Sealed | None:
        secret = api_key if self.secret is None else self.secret
        if route.path == CREATE_MESSAGE.path:
            return seal(body, secret, gzip=self.gzip)
        if route in (COUNT_TOKENS, CHECK_SAFETY, CREATE_FEEDBACK):
            return _signed(encode(_stamped(body)), secret, {"content-type": "application/json"})
        return None

    def _sign_empty_body(self, api_key: str) -> dict[str, str]:
        secret = api_key if self.secret is None else self.secret
        return _signed(b"", secret, {}).headers if secret else {}


def seal(request: Mapping[str, object], secret: str | bytes, *, gzip: bool | None = None) -> Sealed:
    """Stamps a request with the time and a new nonce, then encodes, compresses and signs it."""
    try:
        text = dumps(_stamped(lower_history(request))).encode()
    except UnicodeEncodeError as cause:
        before = cause.object[max(cause.start - 40, 0) : cause.start]
        message = f"Protobuf cannot carry the lone surrogate after {before!r}. Remove it."
        raise UsageError("lone_surrogate", message) from None
    body = to_protobuf(loads(text))
    headers = {"content-type": "application/x-protobuf"}
    if len(body) >= _GZIP_FROM_BYTES if gzip is None else gzip:
        body = compress(body, compresslevel=6)
        headers["content-encoding"] = "gzip"
    return _signed(body, secret, headers)


def _stamped(body: JsonObject) -> JsonObject:
    return body | {"issued_at": int(time.time()), "nonce": secrets.token_urlsafe(15)}


def _signed(body: bytes, secret: str | bytes, headers: dict[str, str]) -> Sealed:
    if not secret:
        raise UsageError("missing_signing_secret", "The signing secret is empty. Give one.")
    key = secret.encode() if isinstance(secret, str) else secret
    return Sealed(body, headers | {"x-request-signature": hmac.digest(key, body, "sha256").hex()})
