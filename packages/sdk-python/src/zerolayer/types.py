"""The classes of answers and events."""

from zerolayer.gen.types import *  # noqa: F403
