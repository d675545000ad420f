import os
import shlex
import shutil
import subprocess
import threading
from collections.abc import Iterator
from contextlib import contextmanager

from zerolayer._errors import UsageError

_START_SECONDS = 60


@contextmanager
def start_mock(*flags: str, command: str | None = None) -> Iterator[str]:
    """Runs `zerolayer mock` on a free port of this machine, and gives its address.

    The command is `command`, `$ZEROLAYER_COMMAND`, or the `zerolayer` on the path.
    """
    command = command or os.environ.get("ZEROLAYER_COMMAND") or "zerolayer"
    name, *args = shlex.split(command)
    if not (program := shutil.which(name)):
        message = (
            f"The mock is part of zerolayer's command line, and {name} was not found. "
            "Put it on the path, or set ZEROLAYER_COMMAND to the command that runs it."
        )
        raise UsageError("mock_not_started", message)

    argv = [program, *args, "mock", "--port", "0", *flags]
    with subprocess.Popen(
        argv, stdin=subprocess.DEVNULL, stdout=subprocess.PIPE, text=True
    ) as mock:
        timer = threading.Timer(_START_SECONDS, mock.kill)
        timer.start()
        try:
            lines = (line for line in mock.stdout or () if line.startswith("listening on "))
            ready = next(lines, None)
            timer.cancel()
            if not ready:
                message = f"`{command} mock` did not start. Its standard error says why."
                raise UsageError("mock_not_started", message)
            yield ready.split()[-1]
        finally:
            timer.cancel()
            mock.terminate()
