from collections.abc import Mapping, Sequence
from typing import Any

from zerolayer._json import JsonObject
from zerolayer._model import Model


def lower_history(body: Mapping[str, Any]) -> JsonObject:
    """A request or a batch in which each whole answer in `messages` has become a turn."""
    match body:
        case {"messages": [*messages]}:
            return {**body, "messages": [_to_turn(entry) for entry in messages]}
        case {"requests": [*requests]}:
            return {**body, "requests": [_lower_request(request) for request in requests]}
    return dict(body)


def _lower_request(request: object) -> object:
    if isinstance(request, Mapping) and isinstance(request.get("params"), Mapping):
        return {**request, "params": lower_history(request["params"])}
    return request


def _to_turn(entry: object) -> object:
    fields = vars(entry) if isinstance(entry, Model) else entry
    if isinstance(fields, dict) and fields.get("type") == "message":
        return {"role": fields.get("role"), "content": blocks_of(fields)}
    return entry


def blocks_of(message: JsonObject) -> Sequence[Any]:
    """In the context version `content` is only the text, and would lose thinking and calls."""
    blocks: Sequence[Any] = message.get("blocks", message.get("content")) or []
    return blocks
