"""Starts and scripts zerolayer's mock. Under pytest, ask for the `zerolayer_mock` fixture."""

from zerolayer.testing._mock import Mock
from zerolayer.testing._process import start_mock

__all__ = ["Mock", "start_mock"]
