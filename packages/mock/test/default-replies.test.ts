import { createAnthropic } from "@ai-sdk/anthropic";
import { zodOutputFormat } from "@anthropic-ai/sdk/helpers/zod";
import { ChatAnthropic } from "@langchain/anthropic";
import { generateText, Output } from "ai";
import { describe, expect, test } from "vitest";
import { z } from "zod";
import { ask, follow, start, TIDE, WIND } from "./support.ts";

// LangChain would send traces to its own service if the developer's shell told it to.
for (const name of Object.keys(process.env)) {
  if (/^LANG(CHAIN|SMITH)_/.test(name)) delete process.env[name];
}

const toolNamed = (name) => ({ ...WIND, name });
const calls = ({ content }) =>
  content.filter(({ type }) => type === "tool_use").map(({ name }) => name);

describe.each(["claude-haiku-4-5", "claude-sonnet-5-5", "claude-fable-5-2"])(
  "structured output from %s",
  (model) => {
    const Person = z.object({
      age: z.number().int().min(18).max(120).describe("In years (whole), as of today."),
      score: z.number().gt(0.25).lt(0.5),
      name: z.string().min(30),
      code: z.string().regex(/^[A-Z]{2,3}-\d{4}$/),
      kind: z.enum(["sailor", "pilot"]),
      tags: z.array(z.string().max(3)).min(3),
    });

    test("the official SDK", async () => {
      const { client } = await start();
      const output_config = { format: zodOutputFormat(Person) };
      const { parsed_output } = await client.messages.parse(ask("Who?", { model, output_config }));
      expect(parsed_output.age).toBe(18);
    });

    test("the AI SDK", async () => {
      const { mock } = await start();
      const { output } = await generateText({
        model: createAnthropic({ baseURL: `${mock.url}/v1`, apiKey: "test-key" })(model),
        output: Output.object({ schema: Person }),
        prompt: "Who?",
      });
      expect(output.age).toBe(18);
    });

    test.for([{}, { name: "Person" }, { name: "person" }, { method: "jsonSchema" }])(
      "LangChain with %j",
      async (options) => {
        const { mock } = await start();
        const thinking = model.includes("haiku") ? undefined : { type: "adaptive" };
        const chat = new ChatAnthropic({
          model,
          thinking,
          anthropicApiUrl: mock.url,
          apiKey: "test-key",
          maxRetries: 0,
        });
        expect((await chat.withStructuredOutput(Person, options).invoke("Who?")).age).toBe(18);
      },
    );
  },
);

test.for([
  ["Do not use delete_all", []],
  ["Don't call wind or delete_all.", []],
  ["Use wind, but never delete_all", ["wind"]],
  ["Don't use delete_all, use wind", ["wind"]],
  ["Call wind instead of `delete_all`", ["wind"]],
  ["delete_all is forbidden. Try wind.", ["wind"]],
  ["Avoid these:\n- wind\n- delete_all", []],
  ["Don't forget to call wind", ["wind"]],
  ["It did not work. Run delete_all", ["delete_all"]],
  ["Summarize how wind was used. Do NOT call any tools.", []],
])("%j calls %j", async ([text, names]) => {
  const { send } = await start();
  expect(calls(await send(ask(text, { tools: [toolNamed("delete_all"), WIND] })))).toEqual(names);
});

test.for([
  ["any", "Hi", "final_result", ["tide_height", "final_result"]],
  ["any", "Use wind", "finish", ["wind", "finish"]],
  ["auto", "Hi", "final_result", ["final_result"]],
  ["auto", "Use wind", "final_result", ["wind", "final_result"]],
])("under %s, the loop for %j ends at %s", async ([type, text, last, expected]) => {
  const { send } = await start();
  let request = ask(text, { tools: [TIDE, WIND, toolNamed(last)], tool_choice: { type } });
  for (const name of expected) {
    const answer = await send(request);
    expect(calls(answer)).toEqual([name]);
    request = follow(request, answer);
  }
});

test("a schema in the prompt gets JSON", async () => {
  const { send } = await start();
  const system = `Always respond with JSON that fits this schema:\n\n${JSON.stringify(TIDE.input_schema)}\n\nNo fences.`;
  const { content } = await send(ask("Where?", { system }));
  expect(JSON.parse(content[0].text)).toEqual({ port: "example port" });
});

test("tags that the user asks for enclose the reply", async () => {
  const { send } = await start();
  const { content } = await send(ask("Put it in <answer></answer> tags."));
  expect(content[0].text).toMatch(/^<answer>This is the mock's reply[^<]+<\/answer>$/);
});

test("Claude Code's reminders are not the user's text", async () => {
  const { send } = await start();
  const blocks = ["<system-reminder>Use wind often.</system-reminder>", "Hi"].map((text) => ({
    type: "text",
    text,
  }));
  const { content } = await send(ask(blocks, { tools: [WIND] }));
  expect(content).toEqual([{ type: "text", text: "This is the mock's reply to: Hi" }]);
});

test("unasked thinking comes first, and can be sent back", async () => {
  const { mock, send } = await start();
  mock.when().fault("unasked_thinking");
  const request = ask("Hi", { model: "claude-fable-5-2" });
  const answer = await send(request);
  expect(answer.content.map(({ type }) => type)).toEqual(["thinking", "text"]);
  expect((await send(follow(request, answer))).stop_reason).toBe("end_turn");
});

test.each([
  [
    {
      type: "array",
      description:
        "{maxItems: 2, prefixItems: [{'type': 'integer'}, {'const': True}], minItems: 2}",
    },
    [1, true],
  ],
  [{ type: "array", description: '{prefixItems: [{"type":"number"},{"type":"null"}]}' }, [1, null]],
  [
    { type: "object", minProperties: 2, additionalProperties: { type: "boolean" } },
    { 1: true, 2: true },
  ],
  [
    {
      type: "object",
      minProperties: 1,
      propertyNames: { enum: ["a"] },
      additionalProperties: { const: 0 },
    },
    { a: 0 },
  ],
  [{ type: "object", minProperties: 1, patternProperties: { "^7$": { const: 0 } } }, { 7: 0 }],
  [{ type: "string", description: "{format: uuid4}" }, "00000000-0000-4000-8000-000000000001"],
])("a value for %j is %j", async (value, expected) => {
  const { client } = await start();
  const input_schema = { type: "object", properties: { value } };
  const answer = await client.messages.create(
    ask("Use pick", { tools: [{ name: "pick", input_schema }] }),
  );
  expect(answer.content[0].input).toEqual({ value: expected });
});
