from zerolayer._errors import ResponseError

MAX_FRAME_BYTES = 128 * 1024 * 1024


class LineSplitter:
    """Takes chunks, cut anywhere, and gives the lines that each completes with CR, LF or both."""

    def __init__(self) -> None:
        self._unfinished = bytearray()
        self._ended_in_return = False

    def __call__(self, chunk: bytes) -> list[bytes]:
        if self._ended_in_return:
            chunk = chunk.removeprefix(b"\n")
        self._ended_in_return = chunk.endswith(b"\r")
        if b"\r" in chunk:
            chunk = chunk.replace(b"\r\n", b"\n").replace(b"\r", b"\n")
        *lines, rest = chunk.split(b"\n")
        if lines:
            lines[0] = bytes(self._unfinished) + lines[0]
            self._unfinished.clear()
        self._unfinished += rest
        assert_bounded(len(self._unfinished))
        return lines


def assert_bounded(size: int) -> None:
    if size > MAX_FRAME_BYTES:
        raise ResponseError("invalid_stream", "The stream has a frame of more than 128 MB.")
