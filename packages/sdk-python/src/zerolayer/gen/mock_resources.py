# Generated from proto/ by `npm run generate`. Do not edit.
"""The methods of a client."""

from __future__ import annotations
from functools import cached_property
from typing import TYPE_CHECKING
from typing_extensions import Unpack
from zerolayer._options import CallOptions
from zerolayer._resource import Resource
from zerolayer.gen import mock_routes as routes, mock_types as types


if TYPE_CHECKING:
    from zerolayer.gen import mock_params as params

    class _AddScript(params.Script, CallOptions): ...

    class _AdvanceClock(params.AdvanceParams, CallOptions): ...

    class _ListRequests(params.JournalParams, CallOptions): ...


class Mock(Resource):
    def load(self, **kwargs: Unpack[_AddScript]) -> types.MockState:
        """Adds a script's rules after those already there. Its settings replace those of the same
        name.
        """
        return self._fetch(routes.ADD_SCRIPT, kwargs)

    def advance(self, **kwargs: Unpack[_AdvanceClock]) -> types.MockState:
        """Moves the clock that caches, threads, batches and rate limits run on."""
        return self._fetch(routes.ADVANCE_CLOCK, kwargs)

    def state(self, **kwargs: Unpack[CallOptions]) -> types.MockState:
        """Tells what a test should fail on."""
        return self._fetch(routes.GET_STATE, kwargs)

    def reset(self, **kwargs: Unpack[CallOptions]) -> types.MockState:
        """Forgets all but what the mock was started with."""
        return self._fetch(routes.RESET, kwargs)

    def requests(self, **kwargs: Unpack[_ListRequests]) -> types.JournalPage:
        """Lists the journal, oldest first."""
        return self._fetch(routes.LIST_REQUESTS, kwargs)

    def cache_misses(self, **kwargs: Unpack[CallOptions]) -> types.CacheMisses:
        """Lists the requests in the journal that missed the prompt cache avoidably, oldest first."""
        return self._fetch(routes.LIST_CACHE_MISSES, kwargs)


class Resources(Resource):
    @cached_property
    def mock(self) -> Mock:
        return Mock(self._session)
