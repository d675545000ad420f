import pytest
from support import REQUEST, ROOT, client_for, read_lines

from zerolayer import UsageError, check_shape


def said(*blocks):
    return {"messages": [{"role": "user", "content": blocks}]}


@pytest.mark.parametrize(
    ("change", "fault"),
    [
        ({"max_tokens": True}, "max_tokens: Input should be a valid integer"),
        ({"max_tokens": 1.5}, "max_tokens: Input should be a valid integer"),
        ({"temperature": 2}, "temperature: Input should be at most 1"),
        ({"system": None}, "system: Input should be a valid string or list"),
        ({"max_token": 1}, "max_token: Extra inputs are not permitted"),
        ({"speed": "warp"}, "speed: Input should be 'standard' or 'fast'"),
        ({"tools": [{"name": "f"}]}, "tools.0.input_schema: Field required"),
        (said({"type": "txt"}), "messages.0.content.0.type: Input should be 'text' or"),
        (
            said({"type": "tool_result", "tool_use_id": "a\n"}),
            "messages.0.content.0.tool_use_id: String should match",
        ),
    ],
)
def test_a_fault_names_its_place(change, fault):
    (found,) = check_shape(REQUEST | change)
    assert found.startswith(fault)


def test_what_the_api_accepts_has_no_fault():
    cases = [
        c for c in read_lines(ROOT / "fixtures/cases/requests.jsonl") if c["verdict"] == "accept"
    ]
    assert cases
    assert {c["id"]: faults for c in cases if (faults := check_shape(c["request"]))} == {}


def test_recorded_requests_that_passed_have_no_fault(recordings):
    passed = [r for r in recordings if r["status"] == 200 and "count_tokens" not in r["path"]]
    assert passed
    assert {r["source"]: faults for r in passed if (faults := check_shape(r["request"]))} == {}


def test_the_option_keeps_a_faulty_request_at_home():
    batches = client_for(pytest.fail, check=True).messages.batches
    with pytest.raises(UsageError, match=r"requests\.0\.params\.model: Field required"):
        batches.create(requests=[{"custom_id": "a", "params": {}}])
