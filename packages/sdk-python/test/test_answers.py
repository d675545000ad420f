import copy
import json
import pickle

import anthropic
import httpx
import httpx2
import pytest
from support import REQUEST, client_for, stream_of

from zerolayer import Unknown
from zerolayer.types import FallbackBlock, Message, TextBlock

ODD = {
    "type": "message",
    "role": "assistant",
    "content": [
        {"type": "text", "text": "Hi.", "mood": {"calm": True}},
        {"type": "hologram", "depth": 12345678901234567890, "__class__": 1},
        {"type": "fallback", "from": {"model": "a"}, "to": {"model": "b"}},
    ],
    "usage": {"input_tokens": 1},
}


def test_fields_are_attributes_whether_known_unknown_or_missing():
    message = Message.from_dict(ODD)
    text, hologram, fallback = message.content
    assert [type(block) for block in message.content] == [TextBlock, Unknown, FallbackBlock]
    assert (text.text, text.mood, text.citations) == ("Hi.", {"calm": True}, None)
    assert (hologram.type, hologram.depth) == ("hologram", 12345678901234567890)
    assert fallback.from_.model == "a"
    assert message.usage.cache_creation is None
    with pytest.raises(AttributeError, match="txet"):
        _ = text.txet


def test_an_answer_survives_copying_and_pickling():
    client = client_for(lambda _: httpx.Response(200, json=ODD), api_key="sk-0123456789")
    message = client.messages.create(**REQUEST)
    assert message.to_dict() == ODD
    assert copy.deepcopy(message) == pickle.loads(pickle.dumps(message)) == message
    assert message.response_headers["content-type"] == "application/json"
    assert b"sk-0123456789" not in pickle.dumps(message)


@pytest.mark.parametrize("value", [None, 1, "a", [1], [[{}]], {"type": []}])
def test_a_value_of_another_kind_is_kept(value):
    data = {"content": value, "usage": value, "stop_details": value}
    assert Message.from_dict(data).to_dict() == data


def test_recorded_answers_are_known_and_go_back_as_they_came(recordings):
    answers = [r["response"] for r in recordings if r.get("response", {}).get("type") == "message"]
    assert answers
    # The server's answer holds what it was sent.
    echo = client_for(lambda request: httpx.Response(200, content=request.content))
    for answer in answers:
        message = Message.from_dict(answer)
        assert message.to_dict() == answer
        assert "Unknown(" not in repr(message)
        sent = echo.messages.create(**REQUEST | {"messages": [message]}).messages
        assert sent == [{"role": "assistant", "content": answer["content"]}]


def test_recorded_streams_give_the_official_sdks_message(recordings):
    streams = [r["sse"].encode() for r in recordings if r.get("sse")]
    assert streams
    for sse in streams:
        transport = httpx2.MockTransport(lambda _, sse=sse: httpx2.Response(200, content=sse))
        http = httpx2.Client(transport=transport)
        official = anthropic.Anthropic(base_url="http://127.0.0.1:1", api_key="-", http_client=http)
        with official.beta.messages.stream(**REQUEST) as stream:
            expected = stream.get_final_message().to_json(exclude_none=True, warnings=False)
        ours = stream_of([sse]).final_message().to_dict()
        assert without_nulls(json.dumps(ours)) == without_nulls(expected)


def without_nulls(text):
    return json.loads(text, object_hook=lambda o: {k: v for k, v in o.items() if v is not None})
