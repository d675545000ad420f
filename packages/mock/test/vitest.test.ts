import { describe, expect } from "vitest";
import { test } from "../src/vitest/index.ts";
import { ask, follow, HEADERS, TIDE } from "./support.ts";

async function send(mock, body) {
  const init = { method: "POST", headers: HEADERS, body: JSON.stringify(body) };
  return (await fetch(`${mock.url}/v1/messages`, init)).json();
}

test("the matchers pass and fail", async ({ mock }) => {
  const request = ask("Call tide_height", { tools: [TIDE] });
  await send(mock, follow(request, await send(mock, request)));
  expect(mock).toHaveReceived({ tools: [{ name: "tide_height" }], model: expect.any(String) });
  expect(mock).not.toHaveReceived({ stream: true });
  expect(mock).toHaveReceivedResult("tide_height", "4.2");
  expect(mock).not.toHaveReceivedResult("tide_height", { is_error: true });
  expect(mock).not.toHaveRefused();
  expect(() => expect(mock).toHaveReceivedTimes(1)).toThrow(/received 1 requests/);
});

test("a refusal that the test expects does not fail it", async ({ mock }) => {
  await send(mock, ask("Hi", { max_tokens: "ten" }));
  expect(mock).toHaveRefused("shape-type");
});

describe("each test has a mock of its own", () => {
  const fixed = test.extend({ mockOptions: { reply: "Fixed" } });
  fixed.for([1, 2])("run %i", async (_, { mock }) => {
    expect((await send(mock, ask())).content[0].text).toBe("Fixed");
    expect(mock).toHaveReceivedTimes(1);
  });
});

test.fails("an unused turn fails the test", ({ mock }) => {
  mock.when("never").reply("Unused");
});

test.fails("a refusal that the code swallows fails the test", async ({ mock }) => {
  await send(mock, {});
});
