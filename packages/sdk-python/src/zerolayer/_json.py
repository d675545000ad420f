import json
from collections.abc import Callable, Mapping, Sequence
from typing import Any

from zerolayer._errors import UsageError
from zerolayer._model import Model

JsonObject = dict[str, Any]


def dumps(value: object, fallback: Callable[[object], str] | None = None) -> str:
    """Compact JSON, with answers as they came. `fallback` spells what JSON cannot hold."""

    def lower(item: object) -> object:
        if isinstance(item, Model):
            return item.__dict__
        if isinstance(item, Mapping):
            return dict(item)
        if isinstance(item, Sequence) and not isinstance(item, bytes | bytearray):
            return list(item)
        if fallback:
            return fallback(item)
        raise TypeError(f"it holds a value of type {type(item).__name__}")

    try:
        return json.dumps(
            value, default=lower, ensure_ascii=False, allow_nan=False, separators=(",", ":")
        )
    except (TypeError, ValueError, RecursionError) as error:
        message = f"The value is not JSON: {error}. Use dicts, lists, strings and finite numbers."
        raise UsageError("not_json", message) from error


def encode(value: object) -> bytes:
    # UTF-8 cannot hold a lone surrogate, and its backslash form is JSON's escape for it.
    return dumps(value).encode(errors="backslashreplace")


def parse_object(text: str | bytes) -> JsonObject | None:
    try:
        value = json.loads(text)
    except (ValueError, RecursionError):
        return None
    return value if isinstance(value, dict) else None
