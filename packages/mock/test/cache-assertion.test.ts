import { test } from "@zerolayer/mock/vitest";
import { expect } from "vitest";

const HANDBOOK = "The handbook covers shipping. ".repeat(400);
const MARK = { cache_control: { type: "ephemeral" } };
const text = (text, more = {}) => ({ type: "text", text, ...more });
const turns = (...contents) =>
  contents.map((content, at) => ({ role: at % 2 ? "assistant" : "user", content }));

/** Returns the tokens that were read from the cache. */
async function ask(mock, request) {
  const response = await fetch(`${mock.url}/v1/messages`, {
    method: "POST",
    headers: { "x-api-key": "k", "anthropic-version": "2023-06-01" },
    body: JSON.stringify({ model: "claude-sonnet-4-6", max_tokens: 9, ...request }),
  });
  return (await response.json()).usage.cache_read_input_tokens;
}

test("the matcher fails once a date in the system prompt loses the cache", async ({ mock }) => {
  const on = (day) => ({
    system: [text(`Today is 2027-01-0${day}. ${HANDBOOK}`, MARK)],
    messages: turns("Hi"),
  });
  await ask(mock, on(1));
  await ask(mock, on(1));
  expect(mock).toHaveNoCacheMisses();
  await ask(mock, on(2));
  expect(() => expect(mock).toHaveNoCacheMisses()).toThrow(/\+ Today is 2027-01-02/);
});

const notes = Array.from({ length: 25 }, (_, at) => text(`Note ${at}`));

/** For the place that a miss names, two requests without and with the advised change. */
const CURES = {
  "system_changed at system": (isCured) =>
    [["Hi, at 10:00"], ["Hi, at 10:00", "Hello", "And at 10:01?"]].map((said, at) => ({
      ...MARK,
      system: isCured ? HANDBOOK : `It is 10:0${at}. ${HANDBOOK}`,
      messages: turns(...said),
    })),
  "no_marker at messages.0.content.0": (isCured) =>
    ["Why?", "When?"].map((question) => ({
      ...MARK,
      messages: turns([text(HANDBOOK, isCured ? MARK : {}), text(question)]),
    })),
  "below_minimum at messages.0.content.0": (isCured) =>
    [[], ["Yes.", "Why?"]].map((more) => ({
      system: [text("Be brief.", MARK)],
      messages: turns([text(HANDBOOK, isCured ? MARK : {})], ...more),
    })),
  "beyond_lookback at messages.0.content.0": (isCured) => [
    { ...MARK, messages: turns([text(HANDBOOK)]) },
    { ...MARK, messages: turns([text(HANDBOOK, isCured ? MARK : {})], "Yes.", notes) },
  ],
};

test.for(Object.keys(CURES))("the advice for %s removes the miss", async (miss, { mock }) => {
  for (const request of CURES[miss](false)) expect(await ask(mock, request)).toBe(0);
  expect(() => mock.verifyCache()).toThrow(`${miss},`);
  mock.reset();
  const [first, second] = CURES[miss](true);
  await ask(mock, first);
  expect(await ask(mock, second)).toBeGreaterThan(1024);
  expect(mock).toHaveNoCacheMisses();
});
