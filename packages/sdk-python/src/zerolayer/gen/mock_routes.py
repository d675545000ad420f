# Generated from proto/ by `npm run generate`. Do not edit.
"""Where each method goes, and what comes back."""

from zerolayer._route import Route
from zerolayer.gen import mock_types as types


ADD_SCRIPT = Route("mock.load", "POST", "/_zerolayer/script", types.MockState, carrier="body")


ADVANCE_CLOCK = Route(
    "mock.advance",
    "POST",
    "/_zerolayer/clock",
    types.MockState,
    carrier="body",
)


GET_STATE = Route("mock.state", "GET", "/_zerolayer/state", types.MockState)


RESET = Route("mock.reset", "POST", "/_zerolayer/reset", types.MockState)


LIST_REQUESTS = Route(
    "mock.requests",
    "GET",
    "/_zerolayer/requests",
    types.JournalPage,
    carrier="query",
)


LIST_CACHE_MISSES = Route("mock.cache_misses", "GET", "/_zerolayer/cache-misses", types.CacheMisses)
