from __future__ import annotations

import secrets
from typing import TYPE_CHECKING

from typing_extensions import Unpack

from zerolayer._client import AsyncClient, Client
from zerolayer._options import ClientOptions
from zerolayer.gen.mock_resources import Resources
from zerolayer.gen.mock_types import JournalEntry, RefusedRequest

if TYPE_CHECKING:
    from zerolayer.gen.mock_params import Match, Rule, TurnOrText


class Mock:
    """One test's share of a running mock: the script and the requests of a key of its own."""

    def __init__(self, url: str) -> None:
        self.url = url
        self.api_key = f"test-{secrets.token_hex(8)}"
        self.client = Client(url, api_key=self.api_key)
        self.control = Resources(self.client._session).mock
        """The control routes: `load` for a whole script, `advance` for the clock, and others."""
        self._accepted: set[int] = set()

    def async_client(self, **options: Unpack[ClientOptions]) -> AsyncClient:
        """A new client, for an `async with` block."""
        options.setdefault("api_key", self.api_key)
        return AsyncClient(self.url, **options)

    def reply(self, *turns: TurnOrText, when: Match | None = None) -> None:
        """Adds a rule, whose turns answer the requests that fit it, in order."""
        rule: Rule = {"turns": turns, "when": when} if when else {"turns": turns}
        self.control.load(version=1, rules=[rule])

    def requests(self) -> list[JournalEntry]:
        """The requests so far, oldest first, each with its answer."""
        entries: list[JournalEntry] = []
        while True:
            page = self.control.requests(since=entries[-1].id if entries else 0)
            entries += page.data
            if not page.has_more:
                return entries

    def accept_refusals(self) -> list[RefusedRequest]:
        """Marks the refusals so far as expected, and gives the new ones."""
        refused = [each for each in self.control.state().refused if each.id not in self._accepted]
        self._accepted.update(each.id for each in refused)
        return refused

    def verify(self) -> None:
        """Fails if a turn was never used, or a request was refused that no script refused."""
        __tracebackhide__ = True
        problems = [
            *(
                f"Request {r.id} was refused ({r.code}): {r.message}"
                for r in self.accept_refusals()
            ),
            *(f"Unused rule, {rule}" for rule in self.control.state().unused),
        ]
        if problems:
            raise AssertionError("\n".join(problems))

    def verify_cache(self) -> None:
        """Fails if a request so far missed the prompt cache avoidably, and says what to change."""
        __tracebackhide__ = True
        if misses := self.control.cache_misses().data:
            raise AssertionError("\n".join(miss.message for miss in misses))

    def close(self) -> None:
        """Makes the mock forget this key."""
        with self.client:
            self.control.reset()
