import json
from itertools import pairwise

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st
from support import REQUEST, frames_of, stream_of

from zerolayer import ResponseError, UsageError
from zerolayer.types import ContentBlockDeltaEvent, IncompleteToolUseBlock, TextDelta

TEXT = {"type": "text", "text": ""}
CALL = {"type": "tool_use", "id": "toolu_1", "name": "f", "input": {}}

seeded = settings(
    derandomize=True,
    database=None,
    deadline=None,
    max_examples=60,
    suppress_health_check=[HealthCheck.too_slow],
)
texts = st.text(st.sampled_from('ab"\\\n\u2028é👋\x00{],:'))
values = st.recursive(
    st.none() | st.booleans() | st.integers() | st.floats(-1e30, 1e30) | texts,
    lambda inner: st.lists(inner) | st.dictionaries(texts, inner),
    max_leaves=8,
)


def cut(whole, places):
    ends = sorted({0, len(whole), *(place % len(whole) for place in places)})
    return [whole[start:end] for start, end in pairwise(ends)]


def text_frames(*pieces):
    return frames_of(TEXT, [{"type": "text_delta", "text": piece} for piece in pieces])


def call_frames(pieces, *args, **stop):
    deltas = [{"type": "input_json_delta", "partial_json": piece} for piece in pieces]
    return frames_of(CALL, deltas, *args, **stop)


@seeded
@given(st.lists(texts), st.sampled_from([b"\n", b"\r\n", b"\r"]), st.lists(st.integers(0, 9999)))
def test_chunks_may_end_anywhere(pieces, line_end, places):
    sse = b"\xef\xbb\xbf" + b": a comment\n".join(text_frames(*pieces)).replace(b"\n", line_end)
    stream = stream_of(cut(sse, places))
    assert list(stream.text_stream) == [piece for piece in pieces if piece]
    assert stream.final_message().content[0].text == "".join(pieces)


def is_start_of(part, whole):
    if isinstance(part, dict):
        return all(is_start_of(value, whole[key]) for key, value in part.items())
    if isinstance(part, list):
        return all(map(is_start_of, part, whole)) and len(part) <= len(whole)
    return whole.startswith(part) if isinstance(part, str) else part == whole


@seeded
@given(st.dictionaries(texts, values, max_size=4), st.booleans(), st.integers(1, 9))
def test_partial_input_grows_into_the_whole(whole, ascii_only, size):
    text = json.dumps(whole, ensure_ascii=ascii_only)
    stream = stream_of(call_frames(cut(text, range(0, len(text), size))))
    for event in stream:
        if event.type == "content_block_delta":
            partial = stream.snapshot.content[0].input
            assert is_start_of(partial, whole)
    assert partial == whole == stream.final_message().content[0].input


def test_events_are_typed_and_stay_as_they_came():
    start, block, delta, *_ = stream_of(text_frames("a", "b"))
    assert (start.message.content, block.content_block.text) == ([], "")
    assert (type(delta), type(delta.delta)) == (ContentBlockDeltaEvent, TextDelta)


def test_a_block_that_was_cut_short_moves_to_incomplete_content():
    message = stream_of(call_frames(['{"a":'], "max_tokens", incomplete=True)).final_message()
    (left,) = message.incomplete_content
    assert (message.content, type(left)) == ([], IncompleteToolUseBlock)
    assert (left.tool_use_id, left.partial_json) == ("toolu_1", '{"a":')


def test_a_failed_stream_keeps_failing_and_keeps_what_came():
    stream = stream_of(text_frames("a")[:-1])
    for read in list, type(stream).final_message:
        with pytest.raises(ResponseError, match="before message_stop"):
            read(stream)
    assert stream.snapshot.content[0].text == "a"


@pytest.mark.parametrize("delta", [None, {}, {"type": "text_delta", "text": 1}])
def test_a_malformed_delta_is_an_error_of_ours(delta):
    with pytest.raises(ResponseError, match="lacks its fields"):
        stream_of(frames_of(TEXT, [delta])).final_message()


def test_reading_goes_on_where_it_stopped_until_the_block_ends(zerolayer_mock):
    zerolayer_mock.reply({"text": "abc", "pace": {"delta_size": 1}})
    with zerolayer_mock.client.messages.stream(**REQUEST) as stream:
        assert stream.response_headers["request-id"]
        assert [next(stream.text_stream), next(stream.text_stream)] == ["a", "b"]
    with pytest.raises(UsageError, match="closed before its end"):
        stream.final_message()
