import pytest

from zerolayer import UsageError
from zerolayer.testing import start_mock

TESTS = """
import pytest, zerolayer

def ask(mock, **more):
    messages = [{"role": "user", "content": "Hi"}]
    return mock.client.messages.create(model="claude-sonnet-5-5", messages=messages, **more)

def test_scripted(zerolayer_mock):
    zerolayer_mock.reply("Hello.", when={"user": "Hi"})
    assert ask(zerolayer_mock, max_tokens=64).content[0].text == "Hello."
    assert [each.request["max_tokens"] for each in zerolayer_mock.requests()] == [64]

def test_unused(zerolayer_mock):
    zerolayer_mock.reply("Never asked for.")

@pytest.mark.parametrize("accepted", [True, False])
def test_refused(zerolayer_mock, accepted):
    with pytest.raises(zerolayer.InvalidRequestError):
        ask(zerolayer_mock)
    if accepted:
        assert len(zerolayer_mock.accept_refusals()) == 1
"""


def test_an_unused_turn_or_a_swallowed_refusal_fails_the_test(pytester):
    pytester.makepyfile(TESTS)
    result = pytester.runpytest()
    result.assert_outcomes(passed=2, failed=2)
    result.stdout.fnmatch_lines(["*Unused rule*", "*was refused*max_tokens*"])


def test_a_missing_command_says_what_to_do():
    with (
        pytest.raises(UsageError, match="ZEROLAYER_COMMAND"),
        start_mock(command="no-such-program"),
    ):
        pass


PROFILE_TESTS = """
import pytest, zerolayer

def ask(mock, profile):
    messages = [{"role": "user", "content": "When?"}]
    return mock.client.messages.create(
        model="claude-sonnet-5-5", max_tokens=64, messages=messages, context_profile=profile
    )

@pytest.mark.parametrize("reply", ["At noon.", "At six."])
def test_profile(zerolayer_mock, reply):
    zerolayer_mock.reply(reply, when={"system": "Talk of tides."})
    assert ask(zerolayer_mock, "tides").content[0].text == reply
    assert len(zerolayer_mock.requests()) == 1

def test_swallowed(zerolayer_mock):
    with pytest.raises(zerolayer.APIError):
        ask(zerolayer_mock, "no-such-profile")
"""


@pytest.mark.parametrize(
    "setting",
    ["zerolayer_gateway=true", "zerolayer_config=zerolayer.yaml", "zerolayer_profiles=profiles"],
)
def test_a_setting_puts_the_gateway_in_front(pytester, monkeypatch, setting):
    pytester.makeini(f"[pytest]\n{setting}")
    pytester.makefile(".yaml", zerolayer="{version: 1, keys: absent.json}")
    pytester.makefile(
        ".md", **{"profiles/tides": "---\nname: tides\nversion: 1\n---\nTalk of tides."}
    )
    monkeypatch.chdir(pytester.makepyfile(**{"tests/test_tides": PROFILE_TESTS}).parent)
    result = pytester.runpytest()
    result.assert_outcomes(passed=2, failed=1)
    result.stdout.fnmatch_lines(["*was refused (unknown_profile)*"])


def test_an_avoidable_cache_miss_fails_the_assertion(zerolayer_mock):
    def ask(day):
        text = f"Today is 2027-01-0{day}. " + "The handbook covers shipping. " * 400
        zerolayer_mock.client.messages.create(
            model="claude-sonnet-4-6",
            max_tokens=9,
            system=[{"type": "text", "text": text, "cache_control": {"type": "ephemeral"}}],
            messages=[{"role": "user", "content": "Hi"}],
        )

    ask(1)
    ask(1)
    zerolayer_mock.verify_cache()
    ask(2)
    with pytest.raises(AssertionError, match="system_changed at system"):
        zerolayer_mock.verify_cache()
