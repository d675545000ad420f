"""The typed dicts of requests."""

from zerolayer.gen.params import *  # noqa: F403
