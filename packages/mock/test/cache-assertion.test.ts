import { test } from "@zerolayer/mock/vitest";
import { expect } from "vitest";

test("the matcher fails once a date in the system prompt loses the cache", async ({ mock }) => {
  async function ask(day) {
    const text = `Today is 2027-01-0${day}. ${"The handbook covers shipping. ".repeat(400)}`;
    const response = await fetch(`${mock.url}/v1/messages`, {
      method: "POST",
      headers: { "x-api-key": "k", "anthropic-version": "2023-06-01" },
      body: JSON.stringify({
        model: "claude-sonnet-4-6",
        max_tokens: 9,
        system: [{ type: "text", text, cache_control: { type: "ephemeral" } }],
        messages: [{ role: "user", content: "Hi" }],
      }),
    });
    await response.text();
  }
  await ask(1);
  await ask(1);
  expect(mock).toHaveNoCacheMisses();
  await ask(2);
  expect(() => expect(mock).toHaveNoCacheMisses()).toThrow(/\+ Today is 2027-01-02/);
});
