import fc from "fast-check";
import { expect, test } from "vitest";
import { MESSAGE, start } from "./support/harness.ts";

// Bodies in which any field that the gateway reads may hold anything at all.
const junk = fc.constantFrom(
  null,
  0,
  -1,
  1e300,
  "",
  "x",
  true,
  [],
  [null],
  [[]],
  {},
  { toString: 1 },
);
const or = (...good) => fc.oneof(junk, ...good.map((each) => ({ arbitrary: each, weight: 4 })));
const word = (...words) => or(fc.constantFrom(...words));
const some = (fields) => or(fc.record(fields, { requiredKeys: [] }));
const list = (item) => or(fc.array(item, { maxLength: 3 }));

const block = some({
  type: word("text", "tool_result"),
  text: junk,
  content: junk,
  cache_control: junk,
});
const content = or(list(block));
const message = fc.oneof(
  some({ role: word("user", "assistant", "system", "tool"), content }),
  fc.record({ role: fc.constant("user"), content, context_profile: word("precise-qa") }),
);
const body = fc.record(
  {
    model: word("claude-sonnet-5-5", "claude-haiku-4-5"),
    max_tokens: junk,
    system: content,
    messages: list(message),
    metadata: some({ user_id: junk }),
    tools: list(some({ name: junk, allowed_callers: junk })),
    tool_choice: word("any"),
    thinking: some({
      type: word("adaptive", "enabled"),
      budget_tokens: junk,
      block_binding: junk,
    }),
    output_config: some({ effort: junk }),
    fallbacks: list(some({ max_tokens: junk })),
    context_profile: word("precise-qa"),
  },
  { requiredKeys: ["messages"] },
);

test("a body of any shape is refused or gets its pinned profile, and is never a 500", async () => {
  const seen = [];
  const handler = (request) => {
    if (request.url === "/v1/messages") seen.push(JSON.parse(request.body.toString()));
    return { status: 200, headers: {}, body: MESSAGE };
  };
  const { as, logs } = await start({
    upstream: { handler },
    keys: { app: { pin: "precise-qa", limits: { tokens_per_minute: 1e9 } } },
    config: { rollouts: { "precise-qa": { stable: "1", canary: "1", percent: 50 } } },
  });
  const property = fc.asyncProperty(body, async (each) => {
    const { status } = await as("app").post(each);
    expect(status, logs.findLast(({ stack }) => stack)?.stack).toBeLessThan(500);
  });
  await fc.assert(property, { seed: 5, numRuns: 500 });
  expect(seen.length).toBeGreaterThan(100);
  expect(new Set(seen.map(({ system }) => system.at(-1).text)).size).toBe(1);
});
