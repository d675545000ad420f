"""The tool loop."""

from collections.abc import AsyncGenerator, Callable, Mapping
from functools import partial
from typing import Any

from zerolayer._call import Call, Session
from zerolayer._errors import invalid_option
from zerolayer._event_reader import EventReader
from zerolayer._history import blocks_of, lower_history
from zerolayer._io import settled
from zerolayer._json import JsonObject
from zerolayer._model import plain
from zerolayer._send import fetch
from zerolayer._tools import Functions, run_tool
from zerolayer.gen.routes import CREATE_MESSAGE, STREAM_MESSAGE
from zerolayer.gen.types import Message

_PROFILE_HEADER = "x-context-profile"
_DEBUG = "debug-verbose"

Watch = Callable[[EventReader], object]


async def take_turns(
    session: Session, kwargs: Mapping[str, Any], functions: Functions, watch: Watch | None
) -> AsyncGenerator[tuple[Message, JsonObject], None]:
    """Gives each answer, and the request that has it and its results, until the model is done."""
    session, request = session.under(kwargs)
    request = plain(lower_history(request))
    declared = {tool.get("name") for tool in request.get("tools", ())}
    if strays := functions.keys() - declared:
        raise invalid_option(f"functions has {min(strays)}, but tools has no tool of that name.")
    manual = declared - functions.keys()
    # The version is pinned in the body, which a header that names no version would contradict.
    if profile := session.settings.headers.get(_PROFILE_HEADER):
        request.setdefault("context_profile", profile)
    # Each turn is a request of its own, and must not pass for a retry of the last.
    session, _ = session.under({"headers": {_PROFILE_HEADER: None, "idempotency-key": None}})
    lifted: JsonObject = {}

    while True:
        message = await _ask(session, request | lifted, watch)
        content = plain(blocks_of(vars(message)))
        calls = [block for block in content if block["type"] == "tool_use"]
        reason = message.stop_reason
        # A call that will get no result, or a refused answer, would spoil every later request.
        is_void = reason in ("refusal", "schema_enforcement_failed")
        is_kept = not is_void and (not calls or reason == "tool_use")
        is_manual = any(call.get("toolset_name") or call["name"] in manual for call in calls)
        runs = is_kept and calls and not is_manual

        added = [{"role": "assistant", "content": content}] if is_kept and content else []
        if runs:
            jobs = [partial(run_tool, session.io, functions, call) for call in calls]
            added.append({"role": "user", "content": await session.io.gather(jobs)})
            lifted = _unforced(request.get("tool_choice"))
        request = _carried_over(request, message) | {"messages": [*request["messages"], *added]}
        yield message, request
        if not (runs or (is_kept and reason in ("pause_turn", "compaction"))):
            return


async def _ask(session: Session, request: JsonObject, watch: Watch | None) -> Message:
    if not watch:
        return await fetch(Call(session, CREATE_MESSAGE, request))
    reader = EventReader(Call(session, STREAM_MESSAGE, request))
    try:
        await settled(watch(reader))
        return await reader.final_message()
    finally:
        await reader.close()


def _carried_over(request: JsonObject, message: Message) -> JsonObject:
    """The request with what an answer settles for the rest of its conversation."""
    request = dict(request)
    # Another version would change the prefix, to which caches and thinking signatures are bound.
    used = message.response_headers.get(_PROFILE_HEADER, "").partition(",")[0]
    asked = request.get("context_profile", "")
    if used and "@" not in asked:
        request["context_profile"] = f"{used},{_DEBUG}" if asked.endswith(_DEBUG) else used
    # Code that called a tool waits in its container for the result.
    if box := message.container:
        given = request.get("container")
        request["container"] = given | {"id": box.id} if isinstance(given, dict) else box.id
    return request


def _unforced(choice: object) -> JsonObject:
    """A choice that forced a call on every turn would never let the model answer."""
    match choice:
        case "any":
            return {"tool_choice": "auto"}
        case {"type": "any" | "tool", **others}:
            others.pop("name", None)
            return {"tool_choice": {"type": "auto", **others}}
    return {}
