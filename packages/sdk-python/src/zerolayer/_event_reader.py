from collections.abc import Iterator
from typing import Any

from zerolayer._accumulator import Accumulator
from zerolayer._body import Body
from zerolayer._call import Call
from zerolayer._errors import ResponseError, UsageError, ZerolayerError
from zerolayer._failures import dress
from zerolayer._json import JsonObject
from zerolayer._send import open_body
from zerolayer._sse import EventDecoder
from zerolayer.gen.types import Message


class EventReader:
    """A stream's events, and the message that they make. It waits for chunks, never for events."""

    def __init__(self, call: Call[Any]) -> None:
        self.accumulator = Accumulator()
        self.body: Body | None = None
        self._call = call
        self._decode = EventDecoder()
        self._events: Iterator[JsonObject] = iter(())
        self._failure: ZerolayerError | None = None
        self._closed = False

    def take(self) -> JsonObject | None:
        """The next event that has already come, now part of the message. Pings are skipped."""
        if self._failure or self.accumulator.done:
            return None
        try:
            for event in self._events:
                if event["type"] != "ping":
                    self.accumulator.push(event)
                    return event
        except ZerolayerError as error:
            response = self.body.response if self.body else None
            self._failure = dress(error, self._call.settings, response)
        return None

    async def open(self) -> Body:
        if not self.body:
            if self._failure:
                raise self._failure
            self.body = await open_body(self._call, "html", "json")
        return self.body

    async def fill(self) -> bool:
        """Waits for a chunk, once `take` has nothing. False at the end of a whole stream."""
        if self.accumulator.done:
            await self.close()
            return False
        try:
            if self._failure:
                raise self._failure
            body = await self.open()
            if not (chunk := await body.chunk()):
                message = (
                    "The stream ended before message_stop, so the answer is incomplete. "
                    "Send the request again."
                )
                error = ResponseError("incomplete_stream", message)
                raise dress(error, self._call.settings, body.response)
        except BaseException as error:
            # If another thread or task has closed the stream, that is why the read failed.
            if isinstance(error, ZerolayerError):
                error = self._failure = self._failure or error
            await self.close()
            raise error
        self._events = self._decode(chunk)
        return True

    async def final_message(self) -> Message:
        while self.take() or await self.fill():
            pass
        message = self.accumulator.snapshot
        assert message, "a whole stream has had its message_start"
        message._headers = (await self.open()).response.headers
        return message

    async def close(self) -> None:
        self._failure = self._failure or UsageError(
            "aborted", "The stream was closed before its end. Read it inside its with block."
        )
        if self._closed or not self.body:
            return
        self._closed = True
        try:
            if self.accumulator.done:
                await self.body.finish()
            else:
                self.body.interrupt()
        finally:
            await self.body.close()
