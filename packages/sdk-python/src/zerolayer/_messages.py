"""The methods of `messages` that are written by hand. The generated class adds the others."""

from __future__ import annotations

import inspect
from collections.abc import Callable, Mapping, Sequence
from typing import TYPE_CHECKING, Any, Generic, overload

from typing_extensions import Required, Unpack

from zerolayer._call import Call, Session
from zerolayer._errors import invalid_option
from zerolayer._event_reader import EventReader
from zerolayer._loop import AsyncToolRunner, LoopResult, MessageT, ToolRunner
from zerolayer._resource import AsyncResource, Resource
from zerolayer._stream import AsyncStream, Stream
from zerolayer._tools import Functions
from zerolayer._turns import Turns
from zerolayer._typed.output_format import OutputT, ParsedMessage, names_type, take_format
from zerolayer._typed.parsed_stream import AsyncParsedStream, ParsedStream
from zerolayer._typed.tool import TypedTool
from zerolayer.gen.routes import CREATE_MESSAGE, STREAM_MESSAGE
from zerolayer.gen.types import Message

if TYPE_CHECKING:
    from zerolayer.gen.params import ToolUnion
    from zerolayer.gen.resources import _CreateMessage, _StreamMessage

    # Each gives one keyword another type, which a TypedDict has no approved way to say.
    class _Parse(_CreateMessage, Generic[OutputT]):
        output_format: Required[type[OutputT]]  # type: ignore[misc]

    class _Loop(_CreateMessage, total=False):
        tools: Sequence[ToolUnion | TypedTool[..., Any]]  # type: ignore[misc]


class MessageHelpers(Resource, Generic[MessageT]):
    def parse(self, **kwargs: Unpack[_Parse[OutputT]]) -> ParsedMessage[OutputT]:
        """Gets an answer of the type `output_format`, and checks it. It is in `parsed_output`.

        A refusal, a cut-off answer or output that does not fit raises `OutputError`, as does a
        `ValueError` from a dataclass's `__post_init__`. Dataclasses, `TypedDict`, enums, literals,
        unions, collections, dates, `UUID` and `Decimal` need no other package. A type that holds
        anything else is checked by Pydantic 2, which you install. `Annotated[float, "In the
        shade"]` describes a field to the model.
        """
        output_format, params = take_format(kwargs)
        return output_format._attach(self._fetch(CREATE_MESSAGE, params))

    @overload
    def stream(self, **kwargs: Unpack[_StreamMessage]) -> Stream: ...
    @overload
    def stream(self, **kwargs: Unpack[_Parse[OutputT]]) -> ParsedStream[OutputT]: ...
    def stream(self, **kwargs: Any) -> Stream:
        """Gets the model's next message as it is written. `output_format` is as for `parse`."""
        if not names_type(kwargs):
            return self._stream(STREAM_MESSAGE, kwargs)
        output_format, params = take_format(kwargs)
        return ParsedStream(EventReader(Call(self._session, STREAM_MESSAGE, params)), output_format)

    def tool_runner(
        self,
        *,
        functions: Functions | None = None,
        max_turns: int = 20,
        on_turn: Callable[[LoopResult[MessageT | Message]], object] | None = None,
        on_stream: Callable[[Stream], object] | None = None,
        **kwargs: Unpack[_Loop],
    ) -> ToolRunner[MessageT]:
        """The loop of `run_tools`, to iterate answer by answer."""
        typed = [tool.function for tool in kwargs.get("tools", ()) if isinstance(tool, TypedTool)]
        given = [*typed, *(functions or {}).values(), on_turn, on_stream]
        if any(map(inspect.iscoroutinefunction, given)):
            raise invalid_option("Client cannot wait for an async function. Use AsyncClient.")
        return ToolRunner(
            _turns(self._session, kwargs, functions, max_turns, on_turn, on_stream, Stream)
        )

    def run_tools(
        self,
        *,
        functions: Functions | None = None,
        max_turns: int = 20,
        on_turn: Callable[[LoopResult[MessageT | Message]], object] | None = None,
        on_stream: Callable[[Stream], object] | None = None,
        **kwargs: Unpack[_Loop],
    ) -> LoopResult[MessageT | Message]:
        """Calls the model, runs the tools that it asks for and sends the results, until it is done.

        `tools` may have functions made with `@tool`. For the others, `functions` has a function by
        name, which gets the input as a dict. `on_turn` is called after each turn and its tools.
        `on_stream` streams each turn, and is called with that turn's stream.

        A function returns a string, a list of content blocks, or any other value, which is sent as
        JSON. That includes dataclasses, models and enums, with `str()` for what JSON cannot hold.
        An exception becomes an error result for the model, and its traceback goes to the
        `zerolayer` logger at debug level. A turn's calls run one after another.
        """
        runner = self.tool_runner(
            functions=functions, max_turns=max_turns, on_turn=on_turn, on_stream=on_stream, **kwargs
        )
        return LoopResult(runner.until_done(), runner.request)


class AsyncMessageHelpers(AsyncResource, Generic[MessageT]):
    async def parse(self, **kwargs: Unpack[_Parse[OutputT]]) -> ParsedMessage[OutputT]:
        """Gets an answer of the type `output_format`, and checks it. It is in `parsed_output`.

        A refusal, a cut-off answer or output that does not fit raises `OutputError`, as does a
        `ValueError` from a dataclass's `__post_init__`. Dataclasses, `TypedDict`, enums, literals,
        unions, collections, dates, `UUID` and `Decimal` need no other package. A type that holds
        anything else is checked by Pydantic 2, which you install. `Annotated[float, "In the
        shade"]` describes a field to the model.
        """
        output_format, params = take_format(kwargs)
        return output_format._attach(await self._fetch(CREATE_MESSAGE, params))

    @overload
    def stream(self, **kwargs: Unpack[_StreamMessage]) -> AsyncStream: ...
    @overload
    def stream(self, **kwargs: Unpack[_Parse[OutputT]]) -> AsyncParsedStream[OutputT]: ...
    def stream(self, **kwargs: Any) -> AsyncStream:
        """Gets the model's next message as it is written. `output_format` is as for `parse`."""
        if not names_type(kwargs):
            return self._stream(STREAM_MESSAGE, kwargs)
        output_format, params = take_format(kwargs)
        reader = EventReader(Call(self._session, STREAM_MESSAGE, params))
        return AsyncParsedStream(reader, output_format)

    def tool_runner(
        self,
        *,
        functions: Functions | None = None,
        max_turns: int = 20,
        on_turn: Callable[[LoopResult[MessageT | Message]], object] | None = None,
        on_stream: Callable[[AsyncStream], object] | None = None,
        **kwargs: Unpack[_Loop],
    ) -> AsyncToolRunner[MessageT]:
        """The loop of `run_tools`, to iterate answer by answer."""
        return AsyncToolRunner(
            _turns(self._session, kwargs, functions, max_turns, on_turn, on_stream, AsyncStream)
        )

    async def run_tools(
        self,
        *,
        functions: Functions | None = None,
        max_turns: int = 20,
        on_turn: Callable[[LoopResult[MessageT | Message]], object] | None = None,
        on_stream: Callable[[AsyncStream], object] | None = None,
        **kwargs: Unpack[_Loop],
    ) -> LoopResult[MessageT | Message]:
        """As `Client.messages.run_tools`. Functions and callbacks may be async.

        The calls of a turn run at the same time, those of plain functions in threads.
        """
        runner = self.tool_runner(
            functions=functions, max_turns=max_turns, on_turn=on_turn, on_stream=on_stream, **kwargs
        )
        return LoopResult(await runner.until_done(), runner.request)


def _turns(
    session: Session,
    kwargs: Mapping[str, Any],
    functions: Functions | None,
    max_turns: int,
    on_turn: Callable[[LoopResult[Any]], object] | None,
    on_stream: Callable[[Any], object] | None,
    stream_class: type[Stream | AsyncStream],
) -> Turns:
    def report(message: Message, request: Any) -> object:
        return on_turn(LoopResult(message, request)) if on_turn else None

    watch = (lambda reader: on_stream(stream_class(reader))) if on_stream else None
    return Turns(session, kwargs, functions or {}, max_turns, report, watch)
