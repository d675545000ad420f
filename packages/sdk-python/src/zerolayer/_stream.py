from collections.abc import AsyncIterator, Callable, Iterator, Mapping
from typing import TypeVar, cast

from typing_extensions import Self

from zerolayer._event_reader import EventReader
from zerolayer._io import run
from zerolayer._json import JsonObject
from zerolayer._model import reader_of
from zerolayer.gen.types import Message, MessageStreamEvent

T = TypeVar("T")
Select = Callable[[JsonObject], T | None]

_event_of = cast(Select[MessageStreamEvent], reader_of(MessageStreamEvent))


def text_of(event: JsonObject) -> str | None:
    """The text that an event adds, if any. A server may put some in the block's start."""
    # This runs for every event, and a `match` on mappings takes several times as long.
    part = event.get("delta") or event.get("content_block")
    if isinstance(part, dict) and part.get("type") in ("text_delta", "text"):
        text = part.get("text")
        return text if text and isinstance(text, str) else None
    return None


class _Stream:
    def __init__(self, reader: EventReader) -> None:
        self._reader = reader

    @property
    def snapshot(self) -> Message | None:
        """The message up to the latest event, with as much of each tool input as has come.

        It is one object that grows in place, so reading it at every delta takes linear time.
        Holding on to a long string from it makes Python copy that string at the next delta.
        """
        return self._reader.accumulator.snapshot

    @property
    def response_headers(self) -> Mapping[str, str]:
        """Empty until the stream has been entered or read."""
        return self._reader.body.response.headers if self._reader.body else {}


class Stream(_Stream):
    """An answer as it is written. Leaving its `with` block early cancels the request."""

    def __iter__(self) -> Iterator[MessageStreamEvent]:
        """The events that have not been read yet, but for pings."""
        return self._select(_event_of)

    @property
    def text_stream(self) -> Iterator[str]:
        """The pieces of the text blocks."""
        return self._select(text_of)

    def final_message(self) -> Message:
        """Reads to the end. A stream that ends before `message_stop` is an error."""
        return run(self._reader.final_message())

    def close(self) -> None:
        """Cancels the request. Another thread may call it once the stream has begun."""
        run(self._reader.close())

    def __enter__(self) -> Self:
        run(self._reader.open())
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def _select(self, select: Select[T]) -> Iterator[T]:
        reader = self._reader
        while (event := reader.take()) or run(reader.fill()):
            if event and (item := select(event)) is not None:
                yield item


class AsyncStream(_Stream):
    """An answer as it is written. Leaving its `async with` block early cancels the request."""

    def __aiter__(self) -> AsyncIterator[MessageStreamEvent]:
        """The events that have not been read yet, but for pings."""
        return self._select(_event_of)

    @property
    def text_stream(self) -> AsyncIterator[str]:
        """The pieces of the text blocks."""
        return self._select(text_of)

    async def final_message(self) -> Message:
        """Reads to the end. A stream that ends before `message_stop` is an error."""
        return await self._reader.final_message()

    async def aclose(self) -> None:
        """Cancels the request. Another task may call it once the stream has begun."""
        await self._reader.close()

    async def __aenter__(self) -> Self:
        await self._reader.open()
        return self

    async def __aexit__(self, *_: object) -> None:
        await self.aclose()

    async def _select(self, select: Select[T]) -> AsyncIterator[T]:
        reader = self._reader
        while (event := reader.take()) or await reader.fill():
            if event and (item := select(event)) is not None:
                yield item
