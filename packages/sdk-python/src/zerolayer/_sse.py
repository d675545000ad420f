from codecs import BOM_UTF8
from collections.abc import Iterator

from zerolayer._errors import ResponseError
from zerolayer._json import JsonObject, parse_object
from zerolayer._lines import LineSplitter, assert_bounded


class EventDecoder:
    """Takes a stream's chunks, and gives the events that each completes. Unknown ones are kept."""

    def __init__(self) -> None:
        self._split = LineSplitter()
        self._name = b""
        self._data = bytearray()

    def __call__(self, chunk: bytes) -> Iterator[JsonObject]:
        data = self._data
        for line in self._split(chunk):
            if line:
                field, _, value = line.removeprefix(BOM_UTF8).partition(b":")
                if field == b"data":
                    data += value
                    data += b"\n"
                elif field == b"event":
                    self._name = value
                continue
            if text := data.decode(errors="replace").strip():
                yield self._event_of(text)
            data.clear()
            self._name = b""
        assert_bounded(len(data))

    def _event_of(self, text: str) -> JsonObject:
        event = parse_object(text)
        if event is None:
            message = f"The stream has a frame that is not a JSON object: {text[:100]}"
            raise ResponseError("invalid_stream", message)
        if "type" not in event:
            event["type"] = self._name.decode(errors="replace").strip()
        return event
