import fc from "fast-check";
import { expect, test } from "vitest";
import { differencesOf } from "../../src/page/requests/detail/differences.ts";

const compare = (sent, got) => differencesOf(sent, got, (text) => text.includes("[EMAIL]"));
const text = (text) => ({ type: "text", text });

test("text put before the caller's system prompt is one addition", () => {
  const cache_control = { type: "ephemeral" };
  const got = { system: [text("Profile"), { ...text("Mine"), cache_control }], max_tokens: 5 };
  expect(compare({ system: "Mine", context_profile: "a" }, got)).toEqual([
    { path: "system.0", after: text("Profile") },
    { path: "system.1.cache_control", after: cache_control },
    { path: "context_profile", before: "a" },
    { path: "max_tokens", after: 5 },
  ]);
});

test("a redaction that both sides show is listed, and later turns are additions", () => {
  const asked = { role: "user", content: "I am [EMAIL]" };
  const turn = { role: "assistant", content: "Hello" };
  expect(compare({ messages: [asked] }, { messages: [asked, turn] })).toEqual([
    { path: "messages.0.content", before: asked.content, after: asked.content },
    { path: "messages.1", after: turn },
  ]);
});

test("an edit of a list is always found, and equal values have no differences", () => {
  const lists = fc.array(fc.array(fc.nat(3), { maxLength: 3 }), { maxLength: 5 });
  const property = fc.property(lists, lists, fc.jsonValue(), (a, b, value) => {
    expect(compare(a, b).length === 0).toBe(JSON.stringify(a) === JSON.stringify(b));
    expect(compare({ value }, { value: structuredClone(value) })).toEqual([]);
  });
  fc.assert(property, { seed: 1, numRuns: 300 });
});
