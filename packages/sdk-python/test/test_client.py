import datetime
import json
import pickle
import threading
import traceback
from contextlib import contextmanager
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import anyio
import httpx
import pytest
from support import REQUEST, TOOL, client_for, frames_of

from zerolayer import AsyncClient, Client, RateLimitError, UsageError, ZerolayerError
from zerolayer.envelope import seal

KEY = "sk-test-0123456789"


@pytest.mark.parametrize(
    "options",
    [
        {"base_url": "127.0.0.1:4010"},
        {"base_url": f"http://me:{KEY}@127.0.0.1"},
        {"base_url": None},
        {"api_key": f"{KEY}\nx"},
        {"max_retries": -1},
        {"timeout": 0},
        {"betas": "one"},
        {"apikey": KEY},
        {"http_client": object()},
        {"headers": {f"x-api-key: {KEY}": ""}},
        {"headers": {"é": "a"}},
    ],
)
def test_a_wrong_option_is_refused_at_once_and_shows_no_key(options):
    with pytest.raises(UsageError) as caught:
        Client(**{"base_url": "http://127.0.0.1:1", **options})
    assert KEY not in str(caught.value)


@pytest.mark.parametrize("params", [{"stream": True}, {"top_p": float("nan")}, {"system": b"a"}])
def test_a_wrong_call_is_not_sent(params):
    with pytest.raises(UsageError):
        client_for(pytest.fail).messages.create(**REQUEST, **params)


@pytest.mark.parametrize("option", [{"api_key": KEY}, {"extra_headers": {"x-api-key": KEY}}])
def test_a_key_never_becomes_a_param(option):
    client = client_for(pytest.fail)
    with pytest.raises(UsageError, match="A call has no option"):
        client.messages.create(**REQUEST, **option)
    with pytest.raises(UsageError, match="A call has no option"):
        client.models.list(**option)


@pytest.mark.parametrize(
    ("status", "answer", "code"),
    [
        (307, {"headers": {"location": "mailto:x"}}, "redirect_refused"),
        (200, {"json": {"error": {"message": "No credit."}}}, "unexpected_response"),
    ],
)
def test_an_odd_answer_is_a_typed_error(status, answer, code):
    with pytest.raises(ZerolayerError) as caught:
        client_for(lambda _: httpx.Response(status, **answer)).messages.create(**REQUEST)
    assert caught.value.code == code


def test_a_list_that_cannot_go_on_is_not_cut_short_in_silence():
    page = {"data": [{"id": "a"}], "has_more": True}
    with pytest.raises(ZerolayerError, match="not the next page"):
        list(client_for(lambda _: httpx.Response(200, json=page)).models.list())


def test_a_closed_stream_sends_nothing():
    stream = client_for(pytest.fail).messages.stream(**REQUEST)
    stream.close()
    with pytest.raises(UsageError, match="closed"), stream:
        pass


def test_a_calls_options_add_to_the_clients():
    client = client_for(
        lambda request: httpx.Response(200, json=dict(request.headers)),
        betas=["a"],
        headers={"X-One": "1", "X-Two": "2"},
    )
    sent = client.messages.create(**REQUEST, betas=["b", "a"], headers={"x-one": None}).to_dict()
    assert (sent["anthropic-beta"], sent["x-two"], "x-one" in sent) == ("a,b", "2", False)


def test_a_lone_surrogate_goes_as_json_but_not_as_protobuf():
    echo = client_for(lambda request: httpx.Response(200, content=request.content))
    assert echo.messages.create(**REQUEST, system="é\ud83d").system == "é\ud83d"
    with pytest.raises(UsageError, match="lone surrogate"):
        seal(REQUEST | {"system": "\ud83d"}, "secret")


def test_an_error_has_its_class_and_can_cross_processes(zerolayer_mock):
    zerolayer_mock.reply({"error": {"status": 429, "retry_after": 7}})
    with pytest.raises(RateLimitError) as caught:
        zerolayer_mock.client.messages.create(**REQUEST, max_retries=0)
    copy = pickle.loads(pickle.dumps(caught.value))
    assert (copy.status, copy.headers["retry-after"], str(copy)) == (429, "7", str(caught.value))


def test_a_transport_error_that_quotes_the_key_is_not_chained():
    def fail(request):
        raise httpx.ConnectError(request.headers["x-api-key"])

    with pytest.raises(ZerolayerError) as caught:
        client_for(fail, api_key=KEY, max_retries=0).models.retrieve("m")
    assert KEY not in "".join(traceback.format_exception(caught.value)) + repr(caught.value)


@contextmanager
def streaming_server(ends, frames=None):
    """Gives its address and the ports that it was called from."""
    ports, released = set(), threading.Event()

    class Handler(BaseHTTPRequestHandler):
        protocol_version = "HTTP/1.1"

        def do_POST(self):
            ports.add(self.client_address[1])
            self.rfile.read(int(self.headers["content-length"]))
            body = b"".join(frames_of({"type": "text", "text": "a"}, [])[:frames])
            self.send_response(200)
            self.send_header("content-length", len(body) + (not ends))
            self.end_headers()
            self.wfile.write(body)
            if not ends:
                released.wait()

    with ThreadingHTTPServer(("127.0.0.1", 0), Handler) as server:
        threading.Thread(target=server.serve_forever, args=[0.01]).start()
        try:
            yield f"http://127.0.0.1:{server.server_port}/v1/", ports
        finally:
            released.set()
            server.shutdown()


@pytest.mark.anyio
@pytest.mark.parametrize(("ends", "calls"), [(True, 3), (False, 1)])
async def test_streams_share_a_connection_and_outwait_no_server(ends, calls):
    with streaming_server(ends) as (url, ports), Client(url, idle_timeout=None) as client:
        async with AsyncClient(url, idle_timeout=None) as other:
            for _ in range(calls):
                assert list(client.messages.stream(**REQUEST).text_stream) == ["a"]
                assert (await other.messages.stream(**REQUEST).final_message()).content
    assert len(ports) == 2


def test_another_thread_can_close_a_silent_stream():
    server = streaming_server(ends=False, frames=2)
    with server as (url, _), Client(url) as client, client.messages.stream(**REQUEST) as stream:
        assert next(stream.text_stream) == "a"
        threading.Timer(0.05, stream.close).start()
        with pytest.raises(UsageError, match="closed"):
            stream.final_message()


@pytest.mark.anyio
async def test_another_task_can_close_a_silent_stream():
    async def close():
        await anyio.sleep(0.05)
        await stream.aclose()

    with streaming_server(ends=False, frames=2) as (url, _):
        async with (
            AsyncClient(url) as client,
            client.messages.stream(**REQUEST) as stream,
            anyio.create_task_group() as group,
        ):
            group.start_soon(close)
            with pytest.raises(UsageError, match="closed"):
                await stream.final_message()


def test_one_page_or_all(zerolayer_mock):
    models = zerolayer_mock.client.models.list(limit=2, lifecycle=["active"])
    page = models.page()
    assert page.has_more
    assert list(models)[:2] == page.data


@pytest.mark.anyio
async def test_the_calls_of_a_turn_run_at_the_same_time(zerolayer_mock):
    zerolayer_mock.reply({"tool_calls": [{"name": "f"}, {"name": "g"}]}, "Done.")
    meeting, turns = threading.Barrier(2, timeout=30), []

    async def f(_):
        await anyio.to_thread.run_sync(meeting.wait)
        return [{"type": "text", "text": "a"}]

    def g(_):
        meeting.wait()
        return {"day": datetime.date(2027, 1, 2)}

    async def on_turn(turn):
        turns.append(turn.message.stop_reason)

    async with zerolayer_mock.async_client() as client:
        tools = [TOOL, TOOL | {"name": "g"}]
        done = await client.messages.run_tools(
            **REQUEST, tools=tools, functions={"f": f, "g": g}, on_turn=on_turn
        )
    results = json.loads(json.dumps(done.request))["messages"][2]["content"]
    assert [r["content"] for r in results] == [
        [{"type": "text", "text": "a"}],
        '{"day":"2027-01-02"}',
    ]
    assert turns == ["tool_use", "end_turn"]


@pytest.mark.parametrize("functions", [{"typo": print}, {"f": anyio.sleep}])
def test_a_function_that_could_never_run_is_refused(functions):
    with pytest.raises(UsageError):
        client_for(pytest.fail).messages.run_tools(**REQUEST, tools=[TOOL], functions=functions)
