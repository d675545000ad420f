from zerolayer._errors import ResponseError, api_error
from zerolayer._json import JsonObject
from zerolayer._model import Model, plain
from zerolayer._partial_json import extend
from zerolayer._tool_input import ToolInput
from zerolayer.gen.types import Message, TextBlock, Usage


class Accumulator:
    """Builds a message from its events, and changes none of them. What is unknown is kept."""

    def __init__(self) -> None:
        self.done = False
        self._message: Message | None = None
        self._open_calls: dict[int, ToolInput] = {}
        self._broken_call: ToolInput | None = None

    @property
    def snapshot(self) -> Message | None:
        for call in self._open_calls.values():
            call.peek()
        return self._message

    def push(self, event: JsonObject) -> None:
        try:
            self._apply(event)
        except (LookupError, TypeError, AttributeError) as cause:
            raise _invalid(f"a {event['type']} event that lacks its fields or its block") from cause

    def _apply(self, event: JsonObject) -> None:
        message = self._message
        match event["type"]:
            case "content_block_delta" if message:
                self._apply_delta(vars(message.content[event["index"]]), event)
            case "error":
                raise api_error(event.get("error")) or _invalid("an error event with no error")
            case "message_start":
                if message:
                    raise _invalid("a second message_start")
                self._message = Message.from_dict(event["message"])
            case "content_block_start" if message:
                block = event["content_block"]
                message.content += Message.from_dict({"content": [block]}).content
                if message.incomplete_content:
                    message.incomplete_content = []
                if block["type"] == "fallback":
                    message.model = block["to"]["model"]
            case "content_block_stop" if message and event.get("incomplete"):
                call = self._open_calls.pop(event["index"], None)
                left = _incomplete(plain(message.content.pop(event["index"])), call)
                _overwrite(message, {"incomplete_content": left})
            case "content_block_stop":
                self._close_call(event["index"])
            case "message_delta" if message:
                others = {k: v for k, v in event.items() if k not in ("type", "delta", "usage")}
                _overwrite(message, others | (event.get("delta") or {}))
                message.usage = message.usage or Usage()
                _overwrite(message.usage, event.get("usage") or {})
            case "message_stop" if message:
                for index in list(self._open_calls):
                    self._close_call(index)
                # A cut-off turn says so itself. This one would have its tool run on half an input.
                if self._broken_call and message.stop_reason == "tool_use":
                    raise self._broken_call.error()
                self.done = True

    def _apply_delta(self, block: JsonObject, event: JsonObject) -> None:
        delta = event["delta"]
        match delta["type"], block["type"]:
            case ("text_delta", "text" as key) | ("thinking_delta", "thinking" as key):
                extend(block, key, delta[key])
            case "input_json_delta", _ if "input" in block:
                if (index := event["index"]) not in self._open_calls:
                    self._open_calls[index] = ToolInput(block)
                self._open_calls[index].pieces.append(delta["partial_json"])
            case "signature_delta", "thinking":
                block["signature"] = delta["signature"]
            case "citations_delta", "text":
                block["citations"] = block.get("citations") or []
                cited = TextBlock.from_dict({"citations": [delta["citation"]]})
                block["citations"] += cited.citations
            case "compaction_delta", "compaction":
                read = Message.from_dict({"content": [delta | {"type": "compaction"}]})
                block.update(vars(read.content[0]))

    def _close_call(self, index: int) -> None:
        call = self._open_calls.pop(index, None)
        if call and not call.finish() and call.call["type"] == "tool_use":
            self._broken_call = call


def _overwrite(target: Model, news: JsonObject) -> None:
    """Counts are running totals, so they replace. A null brings no news."""
    vars(target).update({k: v for k, v in vars(target.from_dict(news)).items() if v is not None})


def _incomplete(block: JsonObject, call: ToolInput | None) -> list[JsonObject]:
    """What `incomplete_content` says of a block that was cut short. Not every kind has a form."""
    tag = {"type": f"incomplete_{block['type']}"}
    match block:
        case {"type": "text"}:
            return [block | tag | {"citations": block.get("citations") or None}]
        case {"type": "thinking", "thinking": thinking}:
            return [tag | {"thinking": thinking}]
        case {"type": "tool_use" | "server_tool_use" | "mcp_tool_use", "id": id, **others}:
            others.pop("input", None)
            toolset = {"toolset_name": None} if block["type"] == "tool_use" else {}
            text = call.text if call else ""
            return [{**tag, **toolset, **others, "tool_use_id": id, "partial_json": text}]
    return []


def _invalid(what: str) -> ResponseError:
    return ResponseError("invalid_stream", f"The stream has {what}. Check the server.")
