import { describe, expect, test } from "vitest";
import { ask, files } from "../guards/harness.ts";
import { HELD_KEY, question, startUpstream } from "../support/harness.ts";
import { CAPTURE, named, startTraced } from "./support.ts";

const MAIL = "ann@example.org";
const contentOf = ({ attributes }, name) => JSON.parse(attributes[`gen_ai.${name}`]);
const text = (content) => ({ type: "text", content });

describe.each([false, true])("with content (stream: %s)", (stream) => {
  test("spans show messages as they are after redaction", async () => {
    const { post, mock, finish } = await startTraced({ files, env: CAPTURE });
    mock.when().reply(`Write to ${MAIL} today.`);
    await post(ask("pii@1", `I am ${MAIL}.`, { stream }));
    const spans = await finish();
    const [chat] = named(spans, "chat");
    expect(contentOf(chat, "system_instructions")[0].content).toContain("Never name Falcon.");
    expect(contentOf(chat, "input.messages")).toEqual([
      { role: "user", parts: [text("I am [EMAIL].")] },
    ]);
    expect(contentOf(chat, "output.messages")).toEqual([
      { role: "assistant", parts: [text("Write to [EMAIL] today.")], finish_reason: "end_turn" },
    ]);
    expect(JSON.stringify(spans)).not.toContain(MAIL);
  });

  test("what a guard blocks is on no span", async () => {
    const { post, mock, finish } = await startTraced({ files, env: CAPTURE });
    mock.when().reply("It is fALCON.");
    await post(ask("block@1", "What is it?", { stream }));
    await post(ask("block@1", "Is it fALCON?", { stream }));
    const spans = await finish();
    expect(contentOf(named(spans, "chat")[0], "output.messages")[0].finish_reason).toBe("refusal");
    expect(JSON.stringify(spans)).not.toContain("fALCON");
  });

  test("a call shows its arguments, unless its tool is exempt from the guards", async () => {
    const { post, mock, finish } = await startTraced({ files, env: CAPTURE });
    const tool_calls = [
      { name: "send_mail", input: { to: MAIL } },
      { name: "look", input: { at: "sky" } },
    ];
    mock.when().reply({ tool_calls });
    const tools = tool_calls.map(({ name }) => ({ name, input_schema: { type: "object" } }));
    expect((await post(ask("lax@1", "Go", { stream, tools }))).text).toContain("send_mail");
    const [{ parts }] = contentOf(named(await finish(), "chat")[0], "output.messages");
    expect(parts.map((part) => [part.type, part.name, part.arguments])).toEqual([
      ["tool_call", "send_mail", undefined],
      ["tool_call", "look", { at: "sky" }],
    ]);
  });

  test("long content is cut to valid JSON that keeps the latest message", async () => {
    const env = { ...CAPTURE, OTEL_ATTRIBUTE_VALUE_LENGTH_LIMIT: "1000" };
    const { post, mock, finish } = await startTraced({ env });
    mock.when().reply("word ".repeat(3000));
    const messages = [
      { role: "user", content: "First" },
      { role: "assistant", content: "Yes?" },
      { role: "user", content: `Last ${'"'.repeat(100_000)}` },
    ];
    await post({ ...question, max_tokens: 10_000, messages, stream });
    const [chat] = named(await finish(), "chat");
    expect(contentOf(chat, "input.messages").at(-1).parts[0].content).toMatch(/^Last "+…$/);
    expect(contentOf(chat, "output.messages")[0].parts[0].content).toMatch(/^word .*…$/);
  });
});

test("no key is on a span, wherever a caller puts it, and a caller's names are bounded", async () => {
  const upstream = await startUpstream();
  const keys = { app: {} };
  const { post, get, key, finish } = await startTraced({ upstream, keys, env: CAPTURE });
  const messages = [{ role: "user", content: `Use ${key} or ${HELD_KEY}.` }];
  await post({ ...question, model: key, messages }, { "x-conversation-id": key });
  await post({ ...question, model: "m".repeat(200) }, { "x-conversation-id": "c".repeat(9000) });
  await get(`/v1/models/${key}?key=${key}`);
  const spans = await finish();
  expect(named(spans, "chat [key]")).toHaveLength(1);
  expect(named(spans, "GET /v1/models/{model_id}")).toHaveLength(1);
  const all = JSON.stringify(spans);
  expect([all.includes(key), all.includes(HELD_KEY), /c{257}/.test(all)]).toEqual([
    false,
    false,
    false,
  ]);
});

test("a body of the wrong shape is answered as it is without tracing", async () => {
  const odd = '{"content":[null,7,{"type":"text"}],"id":{},"stop_reason":[1]}';
  const upstream = await startUpstream((response) => response.end(odd));
  const { post, finish } = await startTraced({ upstream, env: CAPTURE });
  const answer = await post({ model: 7, messages: [null, { content: {} }], system: 1 });
  expect([answer.status, answer.text]).toEqual([200, odd]);
  expect(await finish()).toHaveLength(2);
});

test("values that OTLP cannot hold do not reach it", async () => {
  const upstream = await startUpstream();
  const env = { OTEL_EXPORTER_OTLP_PROTOCOL: "http/json" };
  const { post, finish } = await startTraced({ upstream, env });
  await post('{"model":"a\\ud83d","max_tokens":1e300,"top_k":1e999,"top_p":0.5,"messages":[]}');
  const [, { name, attributes }] = await finish();
  const numbers = ["max_tokens", "top_k", "top_p"].map(
    (key) => attributes[`gen_ai.request.${key}`],
  );
  expect([name, numbers]).toEqual(["chat a\ufffd", [undefined, undefined, 0.5]]);
});
