import sys
from pathlib import Path

import anthropic

SUMMARY_PROMPT = (Path(__file__).parent / "prompts" / "summary.txt").read_text(encoding="utf-8")

client = anthropic.Anthropic()


def summarize(language: str, ticket: str) -> str:
    message = client.messages.create(
        model="claude-haiku-5-5",
        max_tokens=256,
        system=SUMMARY_PROMPT.format(language=language),
        messages=[{"role": "user", "content": ticket}],
    )
    return "".join(block.text for block in message.content if block.type == "text")


if __name__ == "__main__":
    print(summarize(sys.argv[1], sys.argv[2]))
