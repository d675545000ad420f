"""Prints the median milliseconds of one piece of work, for the official SDK and then for ours."""

import json
import statistics
import sys
import time

import anthropic
import httpx
import httpx2

import zerolayer

CHUNK_BYTES = 4096
ROUNDS = 5
ROUND_SECONDS = 0.1

job = json.load(sys.stdin.buffer)
request, answer = job["request"], job["answer"].encode()


def options_for(http):
    """The two SDKs stand on different versions of httpx. Both are answered from memory."""
    chunks = [answer[at : at + CHUNK_BYTES] for at in range(0, len(answer), CHUNK_BYTES)]
    headers = {"content-type": "application/json" if answer[:1] == b"{" else "text/event-stream"}
    transport = http.MockTransport(
        lambda _: http.Response(200, headers=headers, content=iter(chunks))
    )
    client = http.Client(transport=transport)
    return {"base_url": "http://127.0.0.1:1", "api_key": "dummy", "http_client": client}


official = anthropic.Anthropic(**options_for(httpx2))
ours = zerolayer.Client(**options_for(httpx))


def final_message(client):
    with client.messages.stream(**request) as stream:
        return stream.final_message() if client is ours else stream.get_final_message()


def every_event(client):
    with client.messages.stream(**request) as stream:
        for _ in stream:
            pass


def partial_input(client):
    with client.messages.stream(**request) as stream:
        for event in stream:
            if event.type == "content_block_delta":
                message = stream.snapshot if client is ours else stream.current_message_snapshot
                _ = message.content[0].input


def plain_call(client):
    return client.messages.create(**request)


def milliseconds(work, client):
    start, calls = time.perf_counter(), 0
    while (spent := time.perf_counter() - start) < ROUND_SECONDS or not calls:
        work(client)
        calls += 1
    return spent * 1000 / calls


work = globals()[sys.argv[1]]
# They take turns, and the first round only warms them up.
rounds = [[milliseconds(work, client) for client in (official, ours)] for _ in range(ROUNDS + 1)]
print([statistics.median(samples) for samples in zip(*rounds[1:], strict=True)])
