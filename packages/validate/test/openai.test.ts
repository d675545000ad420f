import { checkedFetch, repair } from "@zerolayer/validate";
import { expect, test } from "vitest";
import { GIF } from "../src/examples.ts";
import { good } from "./files-support.ts";

function cured(fields) {
  const result = repair({ ...good, ...fields });
  expect(result.diagnostics).toEqual([]);
  expect(repair(result.request).changes).toEqual([]);
  return result.request;
}
const text = (said) => ({ type: "text", text: said });
const user = (content) => ({ role: "user", content });
const call = (name) => ({
  id: "call_1",
  type: "function",
  function: { name, arguments: '{"a":1}' },
});
const base64 = (said) => Buffer.from(said).toString("base64");

test("converts a chat completion request", () => {
  const image_url = { url: `data:image/png;base64,${GIF}`, detail: "low" };
  const annotations = [
    { type: "url_citation", url_citation: { title: "T", url: "https://a.example" } },
  ];
  expect(
    cured({
      max_tokens: undefined,
      max_completion_tokens: 9,
      n: 1,
      stop: "END",
      parallel_tool_calls: false,
      tool_choice: "required",
      tools: [{ type: "function", function: { name: "clock", strict: false } }],
      messages: [
        { role: "developer", content: "Be brief." },
        { ...user([{ type: "image_url", image_url }]), name: "Ann" },
        {
          role: "assistant",
          content: null,
          refusal: null,
          annotations: [],
          tool_calls: [call("clock")],
        },
        { role: "tool", tool_call_id: "call_1", name: "clock", content: "12" },
        { role: "assistant", content: "Noon.", annotations, reasoning_content: "Hm." },
        { role: "system", content: "Be kind." },
        user("More"),
        { role: "assistant", content: null, refusal: "No." },
        user("Why?"),
      ],
    }),
  ).toEqual({
    model: good.model,
    max_tokens: 9,
    stop_sequences: ["END"],
    tool_choice: { type: "any", disable_parallel_tool_use: true },
    tools: [{ name: "clock", input_schema: { type: "object", properties: {} } }],
    system: [text("Be brief."), text("Be kind.")],
    messages: [
      user([
        text("[From Ann]"),
        { type: "image", source: { type: "base64", media_type: "image/gif", data: GIF } },
      ]),
      {
        role: "assistant",
        content: [{ type: "tool_use", id: "call_1", name: "clock", input: { a: 1 } }],
      },
      user([{ type: "tool_result", tool_use_id: "call_1", content: "12" }]),
      {
        role: "assistant",
        content: [text("[Reasoning]\nHm."), text("Noon."), text("[Sources]\nT https://a.example")],
      },
      user("More"),
      { role: "assistant", content: [text("No.")] },
      user("Why?"),
    ],
  });
});

test.each([
  [
    { role: "assistant", content: null, function_call: call("f").function },
    { role: "function", name: "f", content: "12" },
  ],
  [
    { type: "function_call", id: "fc_1", call_id: "c", status: "completed", ...call("f").function },
    { type: "function_call_output", call_id: "c", output: "12" },
  ],
])("pairs the call and the result in %j", (asked, answered) => {
  const [, first, second] = cured({ messages: [user("Hi"), asked, answered] }).messages;
  expect(first.content).toMatchObject([{ type: "tool_use", name: "f", input: { a: 1 } }]);
  expect(second.content).toEqual([
    { type: "tool_result", tool_use_id: first.content[0].id, content: "12" },
  ]);
});

test("leaves what has no counterpart", () => {
  const parts = [
    { type: "input_audio", input_audio: { data: "AA==" } },
    { type: "file", file: { file_id: "file-1" } },
  ];
  const request = { ...good, n: 2, seed: 1, max_completion_tokens: 99, messages: [user(parts)] };
  expect(repair(request)).toMatchObject({ valid: false, changes: [] });
});

test("renames long tools everywhere, and keeps them apart", async () => {
  const [one, other] = ["a", "b"].map((end) => "x".repeat(140) + end);
  const fields = {
    tools: [one, other].map((name) => ({ name, input_schema: { type: "object" } })),
    tool_choice: { type: "tool", name: one },
    messages: [
      user("Hi"),
      {
        role: "assistant",
        content: [{ type: "tool_use", id: "t", name: one, input: { name: one } }],
      },
      user([
        {
          type: "tool_result",
          tool_use_id: "t",
          content: [{ type: "tool_reference", tool_name: other }],
        },
      ]),
    ],
  };
  const { tools, tool_choice, messages } = cured(fields);
  expect(tools[0].name).not.toBe(tools[1].name);
  expect(tool_choice.name).toBe(tools[0].name);
  expect(messages[1].content[0]).toMatchObject({ name: tools[0].name, input: { name: one } });
  expect(messages[2].content[0].content[0].tool_name).toBe(tools[1].name);

  const send = checkedFetch({ mode: "repair", fetch: async () => new Response("sent") });
  const body = JSON.stringify({ ...good, ...fields });
  expect((await send("http://127.0.0.1/v1/messages", { method: "POST", body })).status).toBe(400);
});

test("makes a block what its bytes are", () => {
  const html = "<html>Café not found</html>";
  const block = (type, media_type, data) => ({
    type,
    source: { type: "base64", media_type, data },
  });
  const content = [
    block("image", "image/png", base64(html)),
    block("image", "text/html", base64(html)),
    block("document", "application/pdf", base64(html)),
    block("document", "application/pdf", GIF),
  ];
  const asText = text(`[Text that was saved as an image]\n${html}`);
  expect(cured({ messages: [user(content)] }).messages[0].content).toEqual([
    asText,
    asText,
    { type: "document", source: { type: "text", media_type: "text/plain", data: html } },
    block("image", "image/gif", GIF),
  ]);
  const binary = [block("image", "image/png", base64("\0\x01junk"))];
  expect(repair({ ...good, messages: [user(binary)] }).changes).toEqual([]);
});

const CALLED = { type: "tool_use", id: "call_1", name: "clock", input: { a: 1 } };
const ANSWERED = { role: "tool", tool_call_id: "call_1", content: "Noon." };
const THOUGHT = { type: "thinking", thinking: "Hm.", signature: "c2ln" };

test.each([
  [{ thinking_blocks: [THOUGHT], reasoning_content: "Hm." }, [THOUGHT]],
  [{ reasoning: "Hm.", reasoning_details: [{ text: "Hm." }] }, [text("[Reasoning]\nHm.")]],
  [{ reasoning_details: [{ summary: "Hm." }, { data: "c2ln" }] }, [text("[Reasoning]\nHm.")]],
  [{ prefix: false, extra_content: { google: { thought_signature: "c2ln" } } }, []],
  [{ provider_specific_fields: { refusal: null, citations: [] } }, []],
  [{ tool_calls: [{ id: "call_1", name: "clock", args: { a: 1 } }] }, []],
  [{ tool_calls: [{ id: "call_1", custom: { name: "clock", input: '{"a":1}' } }] }, []],
])("a call comes last in a message that also has %j", (fields, before) => {
  const calling = { role: "assistant", content: null, tool_calls: [call("clock")], ...fields };
  const { messages } = cured({ model: "claude-opus-5", messages: [user("Hi"), calling, ANSWERED] });
  expect(messages[1]).toEqual({ role: "assistant", content: [...before, CALLED] });
});

test("calls and results without ids are paired by their order", () => {
  const tool_calls = ["a", "b"].map((name) => ({ function: { name, arguments: {} } }));
  const results = ["a", "b"].map((name) => ({ role: "tool", tool_name: name, content: name }));
  const { messages } = cured({
    messages: [user("Hi"), { role: "assistant", content: "", tool_calls }, ...results],
  });
  const answers = messages.slice(2).flatMap(({ content }) => content);
  expect(answers.map(({ tool_use_id, content }) => [tool_use_id, content])).toEqual(
    messages[1].content.map(({ id, name }) => [id, name]),
  );
});

test("reasoning items keep their text, and unset parameters go", () => {
  const input = [
    { ...user("Hi"), cache_control: { type: "ephemeral" } },
    { type: "reasoning", id: "rs_1", summary: [], encrypted_content: "c2ln" },
    { type: "reasoning", id: "rs_2", summary: [{ type: "summary_text", text: "Hm." }] },
    { role: "assistant" },
    user("Go on."),
  ];
  const unset = { tools: null, stream: null, logit_bias: {}, modalities: ["text"] };
  expect(cured({ messages: undefined, input, ...unset })).toEqual({
    ...good,
    messages: [
      user([{ ...text("Hi"), cache_control: { type: "ephemeral" } }]),
      { role: "assistant", content: [text("[Reasoning]\nHm.")] },
      user("Go on."),
    ],
  });
});
