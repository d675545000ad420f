from collections.abc import AsyncGenerator

from zerolayer._call import Call
from zerolayer._errors import ResponseError, UsageError
from zerolayer._json import parse_object
from zerolayer._lines import LineSplitter
from zerolayer._route import AnswerT
from zerolayer._send import fetch, open_body
from zerolayer.gen.routes import GET_BATCH


async def batch_results(call: Call[AnswerT]) -> AsyncGenerator[AnswerT, None]:
    """A batch's results, one at a time. Fewer than the batch has requests is an error."""
    batch = await fetch(Call(call.session, GET_BATCH, {}, *call.ids))
    if not batch.results_url:
        message = (
            f"The batch {batch.id} has no results, as it is {batch.processing_status}. "
            "Ask again once it has ended."
        )
        raise UsageError("batch_not_ended", message)
    # Behind a proxy the address may name another host, which must not get the key.
    if batch.results_url.startswith(f"{call.settings.base_url}/"):
        call.url = batch.results_url

    expected, count = sum(vars(batch.request_counts).values()), 0
    split = LineSplitter()
    body = await open_body(call, "html")
    try:
        chunk = None
        while chunk != b"":
            chunk = await body.chunk()
            # The last line needs no line end.
            for line in filter(bytes.strip, split(chunk or b"\n")):
                if (result := parse_object(line)) is None:
                    raise _incomplete(count, expected)
                count += 1
                yield call.route.answer._adopt(result)
    finally:
        await body.close()
    if count < expected:
        raise _incomplete(count, expected)


def _incomplete(count: int, expected: int) -> ResponseError:
    message = f"The batch's results break off after {count} of {expected}. Read them again."
    return ResponseError("incomplete_stream", message)
