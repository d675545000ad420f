import time
from contextlib import suppress
from typing import Any

import httpx

from zerolayer._call import Call
from zerolayer._failures import failures

# How long a server gets to end a body that has nothing more to say.
_LINGER = 1.0


class Body:
    """An answer whose headers have come. Read it whole, or a chunk at a time."""

    def __init__(self, call: Call[Any], response: httpx.Response, deadline: float | None) -> None:
        self.response = response
        self._io, self._settings = call.io, call.settings
        self._deadline = deadline
        self._read = call.io.reader(response)
        # httpx looks at this when the first chunk is asked for.
        self._timeouts = response.request.extensions["timeout"]

    async def whole(self) -> bytes:
        """Counts towards `timeout`, which a trickle of bytes does not extend."""
        self._timeouts["read"] = time_left(self._deadline)
        chunks = []
        while chunk := await self._read():
            chunks.append(chunk)
            time_left(self._deadline)
        return b"".join(chunks)

    async def chunk(self) -> bytes:
        """Empty at the end."""
        self._timeouts["read"] = self._settings.idle_timeout
        with failures(self._settings, "idle_timeout", self.response):
            return await self._read()

    async def finish(self) -> None:
        """Lets the body end by itself, so that its connection can be used again."""
        with suppress(httpx.RequestError):
            await self._io.linger(self.response, self._read, _LINGER)

    def interrupt(self) -> None:
        """Ends a read that another thread is waiting in, which closing alone does not."""
        self._io.interrupt(self.response)

    async def close(self) -> None:
        """Cuts the connection of a body that has not ended, which stops the server's work."""
        await self._io.close(self.response)


def time_left(deadline: float | None) -> float | None:
    if deadline is None:
        return None
    if (left := deadline - time.monotonic()) <= 0:
        raise httpx.TimeoutException("The deadline has passed.")
    return left
