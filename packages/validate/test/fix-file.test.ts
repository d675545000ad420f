import { readCases } from "@zerolayer/testing";
import fc from "fast-check";
import { expect, test } from "vitest";
import { repair } from "../src/index.ts";
import { bad, fixText, good, json } from "./files-support.ts";

const INPUT =
  '{"z": 12345678901234567891, "2": 1.0, "1": 1E3, "é": "\\u00e9\\/", "z": 12345678901234567892}';

/** A request whose one fault is the id, unless that is legal. */
const conversation = (id, input = INPUT) =>
  `{ "model" : "claude-haiku-4-5", "max_tokens" : 1.6e1, "messages" : [ {"role": "user", "content": "Caf\\u00e9"},` +
  `{"role":"assistant","content":[{"input": ${input},  "id": "${id}", "type": "tool_use", "name": "f"}]},` +
  `  {"content": [{"type": "tool_result", "content": "\\u0031", "tool_use_id": "${id}"}], "role": "user"} ] }`;

test("only the repaired values change", async () => {
  const { stdout, stderr, errors } = await fixText(`\uFEFF ${conversation("a.1")}\r\n`);
  const id = repair(JSON.parse(conversation("a.1"))).request.messages[1].content[0].id;
  expect(stdout).toBe(`\uFEFF ${conversation(id)}\r\n`);
  expect(stderr).toContain("-:1: fixed [tool-use-id-pattern] messages.1.content.0.id: ");
  expect(errors).toBe(0);
});

test.each([
  ["a string", json(INPUT), INPUT],
  ["a string encoded twice", json(json(INPUT)), INPUT],
  [
    "a string with line breaks",
    json('{\n  "n": 12345678901234567891\n}'),
    '{"n": 12345678901234567891}',
  ],
  ["a number", "12345678901234567891", '{"raw_input" : 12345678901234567891}'],
])("an input that is %s keeps its digits", async (_, input, fixed) => {
  expect((await fixText(conversation("a", input))).stdout).toBe(conversation("a", fixed));
});

test("valid, incurable and broken lines are kept byte for byte", async () => {
  const kept = Buffer.from(`${conversation("a")}\r\n\n${json(bad)}\n{"broken\n"é"\n`, "latin1");
  const file = (input) =>
    Buffer.concat([kept, Buffer.from(`{"custom_id": "x", "params": ${conversation("a", input)}}`)]);
  const { bytes, changes } = await fixText(file('""'));
  expect([bytes, changes]).toEqual([file("{}"), 1]);
});

test("what remains is placed in the repaired text", async () => {
  const call = {
    role: "assistant",
    content: [{ type: "tool_use", id: "a", name: "f", input: {} }],
  };
  const request = { ...good, messages: [...good.messages, call, ...good.messages], zzz: 1 };
  const { stdout, stderr } = await fixText(json(request, 2));
  const line = stdout.split("\n").findIndex((text) => text.includes("zzz")) + 1;
  expect(stderr).toContain(`-:${line}:3: error [extra-fields]`);
});

// An input that was a string keeps the layout that it had in there.
const repairable = readCases()
  .map(({ request }) => [request, repair(request).request])
  .filter(([before, after]) => before !== after && !json(before).includes('"input":"{'));

test.each([
  ["one line", (value) => json(value)],
  ["two spaces", (value) => `${json(value, 2)}\n`],
  ["tabs and CRLF, in an array", (value) => json([good, value], "\t").replaceAll("\n", "\r\n")],
])("repairs are laid out like the rest of the file: %s", async (_, print) => {
  expect(repairable.length).toBeGreaterThan(10);
  for (const [before, after] of repairable)
    expect((await fixText(print(before))).stdout).toBe(print(after));
});

test("the text always holds what repair returns, and a second run changes nothing", async () => {
  const id = fc.constantFrom("a", "b", "c.d");
  const words = fc.constantFrom("", "x", "y", "\ud800");
  const block = fc.oneof(
    fc.record({ type: fc.constant("text"), text: words }),
    fc.record({
      type: fc.constant("tool_use"),
      id,
      name: fc.constant("f"),
      input: fc.oneof(fc.jsonValue(), fc.json()),
    }),
    fc.record({ type: fc.constant("tool_result"), tool_use_id: id, content: words }),
  );
  const message = fc.record({
    role: fc.constantFrom("user", "assistant"),
    content: fc.oneof(words, fc.array(block, { maxLength: 4 })),
  });
  const property = fc.asyncProperty(
    fc.array(message, { maxLength: 6 }),
    fc.nat(2),
    async (messages, indent) => {
      const text = json({ ...good, messages }, indent);
      const { stdout } = await fixText(text);
      expect(JSON.parse(stdout)).toEqual(repair(JSON.parse(text)).request);
      expect((await fixText(stdout)).stdout).toBe(stdout);
    },
  );
  await fc.assert(property, { seed: 1, numRuns: 300 });
});
