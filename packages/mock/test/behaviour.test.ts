import { Ajv2020 } from "ajv/dist/2020.js";
import formats from "ajv-formats";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { ask, follow, start, TIDE, WIND } from "./support.ts";

const LONG = "The tide rises, the tide falls, and the twilight darkens. 潮が満ちる 🌊 ".repeat(5);

test("the same request gets the same content, from any mock", async () => {
  const request = ask("Use tide_height", { tools: [TIDE], thinking: { type: "adaptive" } });
  const [first, second] = await Promise.all([start(), start()]);
  const [a, b] = await Promise.all([first.send(request), second.send(request)]);
  expect(a.content).toEqual(b.content);
  expect(a.id).not.toBe(b.id);
});

test("an alias is answered under the model's id", async () => {
  const { send } = await start();
  expect((await send(ask("Hi", { model: "claude-haiku-4-5" }))).model).toMatch(/-20251001$/);
});

describe("limits", () => {
  test("max_tokens cuts the text, the same way in a stream", async () => {
    const { client } = await start({ reply: LONG, listen: false });
    await fc.assert(
      fc.asyncProperty(fc.integer({ min: 1, max: 60 }), async (max_tokens) => {
        const message = await client.messages.create(ask("Hi", { max_tokens }));
        const streamed = await client.messages.stream(ask("Hi", { max_tokens })).finalMessage();
        const { text } = message.content[0];
        expect(message).toMatchObject({
          stop_reason: "max_tokens",
          usage: { output_tokens: max_tokens },
        });
        expect(LONG.startsWith(text) && text.isWellFormed() && text.length > 0).toBe(true);
        expect(streamed.content).toEqual(message.content);
      }),
      { seed: 1, numRuns: 25 },
    );
  });

  test("max_tokens cuts a call's input", async () => {
    const { mock, send, post } = await start();
    mock.when().callTool("tide_height", { days: 2, port: LONG });
    const request = ask("Hi", { tools: [TIDE], max_tokens: 70 });
    expect(await send(request)).toMatchObject({ stop_reason: "max_tokens" });
    await (await post({ ...request, stream: true })).text();
    const [plain, streamed] = mock.requests().map(({ response }) => response);
    expect(plain.json.content[0].input).toEqual({ days: 2 });
    const json = streamed.events.map(({ delta }) => delta?.partial_json ?? "").join("");
    expect(json).toMatch(/^\{"days":2,"port":"The[^"]*$/);
  });

  test("max_tokens of 0 gives no content", async () => {
    const { send } = await start();
    expect(await send(ask("Hi", { max_tokens: 0 }))).toMatchObject({
      content: [],
      stop_reason: "max_tokens",
      usage: { output_tokens: 0 },
    });
  });

  test("the first stop sequence ends the text", async () => {
    const { send } = await start({ reply: "one, two; three" });
    expect(await send(ask("Hi", { stop_sequences: [";", ","] }))).toMatchObject({
      content: [{ text: "one" }],
      stop_reason: "stop_sequence",
      stop_sequence: ",",
    });
    expect((await send(ask("Hi", { stop_sequences: ["three"], max_tokens: 1 }))).stop_reason).toBe(
      "max_tokens",
    );
  });

  test("a prompt beyond the context window is refused", async () => {
    const { send } = await start();
    const answer = await send(ask("tide ".repeat(300_000), { model: "claude-haiku-4-5" }));
    expect(answer.error.message).toMatch(/prompt is too long/);
  });
});

describe("tools", () => {
  const tools = [TIDE, WIND];
  test.each([
    ["no name", "Is it windy?", undefined, []],
    ["one name", "Call tide_height.", undefined, ["tide_height"]],
    ["two names", "Check Wind, then tide_height", undefined, ["wind", "tide_height"]],
    [
      "no parallel calls",
      "wind, tide_height",
      { type: "auto", disable_parallel_tool_use: true },
      ["wind"],
    ],
    ["none", "Call wind", { type: "none" }, []],
    ["any", "Hello", { type: "any" }, ["tide_height"]],
    ["a forced tool", "Call tide_height", { type: "tool", name: "wind" }, ["wind"]],
  ])("%s", async (_, text, tool_choice, called) => {
    const { send } = await start();
    const answer = await send(ask(text, { tools, tool_choice }));
    expect(answer.content.flatMap(({ name }) => name ?? [])).toEqual(called);
    expect(answer.stop_reason).toBe(called.length > 0 ? "tool_use" : "end_turn");
  });

  test("the turn ends once it has the result, and a later call has a new id", async () => {
    const { send } = await start();
    const first = ask("Call tide_height", { tools });
    const call = await send(first);
    const second = follow(first, call);
    const end = await send(second);
    expect(end).toMatchObject({
      content: [{ text: "tide_height returned: 4.2 m" }],
      stop_reason: "end_turn",
    });
    const again = await send(follow(second, end, "Call tide_height"));
    expect(again.content[0].id).not.toBe(call.content[0].id);
  });

  const object = (properties, more) => ({
    type: "object",
    properties,
    required: Object.keys(properties),
    ...more,
  });
  const leaf = fc.oneof(
    fc
      .constantFrom(
        "date-time",
        "date",
        "time",
        "duration",
        "email",
        "hostname",
        "uri",
        "ipv4",
        "ipv6",
        "uuid",
      )
      .map((format) => ({ type: "string", format })),
    fc
      .constantFrom("^[A-Z]{3}-\\d+$", "^(a|b)*c$", "^\\w+@x$")
      .map((pattern) => ({ type: "string", pattern })),
    fc
      .tuple(fc.nat(40), fc.nat(5))
      .map(([min, more]) => ({ type: "string", minLength: min, maxLength: min + more })),
    fc
      .integer({ min: -50, max: 50 })
      .map((min) => ({ type: "integer", minimum: min, maximum: min + 9, multipleOf: 5 })),
    fc.constantFrom(
      { type: "number", exclusiveMinimum: 0, exclusiveMaximum: 1 },
      { type: ["null", "boolean"] },
      { enum: ["a", 1] },
      { const: null },
      { $ref: "#/$defs/tree" },
      { type: "array", items: { type: "string" }, minItems: 3, uniqueItems: true },
      { allOf: [object({ a: { type: "string" } }), object({ b: { type: "integer" } })] },
      {},
    ),
  );
  const { schema } = fc.letrec((tie) => ({
    schema: fc.oneof(
      { maxDepth: 3 },
      leaf,
      fc
        .tuple(tie("schema"), fc.nat(2))
        .map(([items, minItems]) => ({ type: "array", items, minItems })),
      fc
        .dictionary(fc.constantFrom("a", "b", "constructor"), tie("schema"))
        .map((each) => object(each)),
      tie("schema").map((each) => ({ anyOf: [{ type: "null" }, each] })),
    ),
  }));
  const tree = object({
    children: { type: "array", items: { $ref: "#/$defs/tree" } },
    next: { anyOf: [{ $ref: "#/$defs/tree" }, { type: "null" }] },
  });

  const ajv = formats(new Ajv2020({ strict: false, multipleOfPrecision: 9 }));

  async function expectMatchingCall(send, value) {
    const input_schema = JSON.parse(JSON.stringify(object({ value }, { $defs: { tree } })));
    const { content } = await send(ask("go", { tools: [{ name: "go", input_schema }] }));
    ajv.validate(input_schema, content[0].input);
    expect(ajv.errors, JSON.stringify(content[0].input)).toBeNull();
  }

  test("arguments match the tool's schema", async () => {
    const { send } = await start({ listen: false });
    const matches = fc.asyncProperty(schema, (value) => expectMatchingCall(send, value));
    await fc.assert(matches, { seed: 1, numRuns: 150 });
  }, 30_000);

  test.each([
    { type: "string", pattern: "^(?=.*[A-Z])(?=.*\\d).{8,}$" },
    { type: "string", pattern: "^\\p{Lu}[\\p{L} ]+\\p{Script=Han}$" },
    { type: "string", pattern: "^[\\u4e00-\\u9fa5]{2,4}$" },
    { type: "string", pattern: "^[a-z]+$", minLength: 60 },
    { type: "string", format: "email", pattern: "^[a-z]+@corp\\.example$" },
    { type: "object", additionalProperties: { type: "number" }, minProperties: 2 },
    { type: "object", properties: { never: false, any: true } },
    { allOf: [object({ a: { type: "integer" } }), { properties: { a: { minimum: 5 } } }] },
  ])("arguments match %j", async (value) => {
    await expectMatchingCall((await start({ listen: false })).send, value);
  });

  test.each([
    ["recurs without end", { $ref: "#" }],
    ["asks for a billion items", { type: "array", minItems: 1e9 }],
    [
      "asks for a billion letters",
      { type: "string", minLength: 1e9, pattern: "(a{30000}){30000}" },
    ],
  ])("a schema that %s still gets a small answer", async (_, value) => {
    const { post } = await start();
    const tools = [{ name: "go", input_schema: object({ value }) }];
    const response = await post(ask("go", { tools, max_tokens: 64_000 }));
    expect(response.status).toBe(200);
    expect((await response.text()).length).toBeLessThan(300_000);
  });

  test("an output schema gets JSON that matches it", async () => {
    const { send } = await start({ reply: "Not JSON" });
    const schema = object(
      { level: { enum: ["low", "high"] }, metres: { type: "number" } },
      { additionalProperties: false },
    );
    const answer = await send(
      ask("Hi", { output_config: { format: { type: "json_schema", schema } } }),
    );
    expect(JSON.parse(answer.content[0].text)).toEqual({ level: "low", metres: 1 });
  });
});
