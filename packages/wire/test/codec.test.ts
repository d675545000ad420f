import { MessageCreateParams } from "@zerolayer/schema/protobuf/zerolayer/messages/v1/request";
import { readWorkload } from "@zerolayer/testing";
import { messageCreateParamsCodec as codec } from "@zerolayer/wire/codecs/messages";
import fc from "fast-check";
import { expect, test } from "vitest";

const request = (content, more) => ({
  model: "m",
  max_tokens: 1,
  messages: [{ role: "user", content }],
  ...more,
});
const call = (input) => [{ type: "tool_use", id: "a", name: "b", input }];
const fromProto = (proto) => MessageCreateParams.encode(proto).finish();

test.each([
  ["unknown fields", request([{ type: "text", text: "a", mood: { deep: [1] } }], { novel: null })],
  [
    "an unknown block",
    request([
      { type: "text", text: "a" },
      { type: "hologram", depth: 3 },
    ]),
  ],
  ["an unknown enum value", request("a", { service_tier: "gold" })],
  ["nulls and empty lists", request([], { tools: [], stop_sequences: [], container: null })],
  ["zeros", request("", { max_tokens: 0, temperature: 0, stream: false })],
  ["missing fields", { messages: [{ role: "user" }] }],
  ["a leading byte order mark", request("\ufeffa")],
  ["a `__proto__` key", JSON.parse('{"__proto__":{"a":1},"metadata":{"__proto__":2}}')],
  ["text that only looks like a surrogate", request(call({ a: "\\ud800" }))],
])("keeps %s", (_, value) => {
  expect(JSON.parse(JSON.stringify(codec.decode(codec.encode(value))))).toEqual(value);
});

test("an ordinary request is all typed fields", () => {
  const proto = MessageCreateParams.decode(codec.encode(JSON.parse(readWorkload("agent"))));
  expect(proto.prompt.messages).toHaveLength(81);
  expect(proto.leftovers).toEqual([]);
});

test.each([
  ["text", request("a\ud83d"), "messages.0.content"],
  ["tool input", request(call({ a: ["\\\udc00"] })), "messages.0.content.0.input"],
  ["an unknown field", request("a", { novel: "\ud83d" }), "novel"],
])("refuses a lone surrogate in %s, and says where", (_, value, path) => {
  expect(() => codec.encode(value)).toThrow(
    expect.objectContaining({
      code: "lone_surrogate",
      message: expect.stringContaining(`${path}:`),
    }),
  );
});

test.each([
  ["a field of a newer schema", Uint8Array.of(0xf8, 0x07, 1)],
  [
    "a leftover that reaches for a prototype",
    fromProto({ leftovers: [{ path: ["__proto__", "a"], json: "1" }] }),
  ],
  ["a union with no member", fromProto({ prompt: { messages: [{}] } })],
  ["bytes that are cut short", codec.encode(request("hello")).slice(0, 12)],
])("refuses %s", (_, bytes) => {
  expect(() => codec.decode(bytes)).toThrow(expect.objectContaining({ code: "invalid_protobuf" }));
});

test("damaged bytes give a value or a 400, never a crash", () => {
  const bytes = codec.encode(
    request(call({ a: 1 }), { novel: 1, tools: [{ name: "b", input_schema: { type: "object" } }] }),
  );
  const survives = (at, byte) => {
    try {
      return typeof codec.decode(bytes.with(at % bytes.length, byte)) === "object";
    } catch (error) {
      return error.status === 400;
    }
  };
  fc.assert(fc.property(fc.nat(), fc.nat(255), survives), { seed: 1, numRuns: 2000 });
});
