import os
from pathlib import Path

import pytest
from support import read_lines


@pytest.fixture(scope="session")
def recordings():
    if not (folder := os.environ.get("ZEROLAYER_RECORDINGS")):
        pytest.skip("needs ZEROLAYER_RECORDINGS")
    return read_lines(Path(folder, "messages.jsonl"))


@pytest.fixture
def anyio_backend():
    return "asyncio"
