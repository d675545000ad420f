"""`run_tools`, which stands among the generated methods of `messages`."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping
from contextlib import aclosing
from dataclasses import dataclass
from typing import TYPE_CHECKING, Any, Generic, cast

from typing_extensions import TypeVar, Unpack

from zerolayer._call import Session
from zerolayer._errors import invalid_option
from zerolayer._io import run, settled
from zerolayer._resource import AsyncResource, Resource
from zerolayer._stream import AsyncStream, Stream
from zerolayer._tools import Functions
from zerolayer._turns import Watch, take_turns
from zerolayer.gen.types import ContextMessage, Message

if TYPE_CHECKING:
    from zerolayer.gen.params import MessageCreateParams
    from zerolayer.gen.resources import _CreateMessage

MessageT = TypeVar("MessageT", bound=Message | ContextMessage, default=Message, covariant=True)


@dataclass(frozen=True)
class LoopResult(Generic[MessageT]):
    message: MessageT
    """The last answer. Its `stop_reason` says why the loop ended."""
    request: MessageCreateParams
    """Plain JSON, with the history so far and the profile's version. Add a turn to go on."""


class ToolRunner(Resource, Generic[MessageT]):
    def run_tools(
        self,
        *,
        functions: Functions,
        max_turns: int = 20,
        on_turn: Callable[[LoopResult[MessageT | Message]], object] | None = None,
        on_stream: Callable[[Stream], object] | None = None,
        **kwargs: Unpack[_CreateMessage],
    ) -> LoopResult[MessageT | Message]:
        """Calls the model, runs the tools that it asks for and sends the results, until it is done.

        `functions` has a function for each tool's name, which gets the input as a dict. `on_turn`
        is called after each turn and its tools. `on_stream` makes each turn a stream, and gets it.
        """
        if any(map(inspect.iscoroutinefunction, [*functions.values(), on_turn, on_stream])):
            raise invalid_option("Client cannot wait for an async function. Use AsyncClient.")
        watch = (lambda reader: on_stream(Stream(reader))) if on_stream else None
        return run(_run_tools(self._session, kwargs, functions, max_turns, on_turn, watch))


class AsyncToolRunner(AsyncResource, Generic[MessageT]):
    async def run_tools(
        self,
        *,
        functions: Functions,
        max_turns: int = 20,
        on_turn: Callable[[LoopResult[MessageT | Message]], object] | None = None,
        on_stream: Callable[[AsyncStream], object] | None = None,
        **kwargs: Unpack[_CreateMessage],
    ) -> LoopResult[MessageT | Message]:
        """As `Client.messages.run_tools`. Functions and callbacks may be async.

        The calls of a turn run at the same time, those of plain functions in threads.
        """
        watch = (lambda reader: on_stream(AsyncStream(reader))) if on_stream else None
        return await _run_tools(self._session, kwargs, functions, max_turns, on_turn, watch)


async def _run_tools(
    session: Session,
    kwargs: Mapping[str, Any],
    functions: Functions,
    max_turns: int,
    on_turn: Callable[[LoopResult[Any]], object] | None,
    watch: Watch | None,
) -> LoopResult[Any]:
    if max_turns < 1:
        raise invalid_option("max_turns must be 1 or more.")
    async with aclosing(take_turns(session, kwargs, functions, watch)) as turns:
        async for message, request in turns:
            result = LoopResult(message, cast("MessageCreateParams", request))
            if on_turn:
                await settled(on_turn(result))
            if (max_turns := max_turns - 1) < 1:
                break
    return result
