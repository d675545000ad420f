import { expect, test, vi } from "vitest";
import {
  call,
  collect,
  frames,
  json,
  message,
  refusal,
  request,
  serve,
  sse,
  text,
} from "./server.ts";

const tool = (name, run) => ({ name, input_schema: { type: "object" }, run });
const asks = (...calls) => json(message(calls, "tool_use"));
const done = json(message());

test("runs a turn's tools together, and tells the model of every outcome", async () => {
  let release = (_) => {};
  const tools = [
    tool("waits", () => new Promise((resolve) => (release = resolve))),
    tool("edits", (input) => release(Object.assign(input, { n: 2 }))),
    tool("blocks", () => [text("a")]),
    tool("rows", () => [{ type: "document", id: 1 }]),
    tool("fails", () => Promise.reject(new Error("Broken."))),
  ];
  const calls = [...tools.map(({ name }) => call(name, { n: 1 })), call("constructor")];
  const { client, seen } = await serve([asks(...calls), done]);
  const result = await client.messages.runTools({ ...request, tools });

  const [, asked, answered] = seen[1].json().messages;
  expect(asked).toEqual({ role: "assistant", content: calls });
  expect(answered.content.map(({ tool_use_id }) => tool_use_id)).toEqual(calls.map(({ id }) => id));
  expect(answered.content.map(({ content, is_error }) => [content, is_error])).toEqual([
    ['{"n":2}', undefined],
    [undefined, undefined],
    [[text("a")], undefined],
    ['[{"type":"document","id":1}]', undefined],
    ["Broken.", true],
    ["There is no tool named constructor.", true],
  ]);
  expect(result.message).toEqual(message());
  expect(result.request.messages).toHaveLength(4);
  expect(request.messages).toHaveLength(1);
});

test.each(["refusal", "max_tokens", "schema_enforcement_failed", "context_exhausted", "novel"])(
  "after %s no tool runs, and no open call is left in the history",
  async (reason) => {
    const run = vi.fn();
    const { client } = await serve([json(message([call("f")], reason))]);
    const result = await client.messages.runTools({ ...request, tools: [tool("f", run)] });
    expect(run).not.toHaveBeenCalled();
    expect(result.message.stop_reason).toBe(reason);
    expect(result.request.messages).toEqual(request.messages);
  },
);

test("a tool with no run hands the turn to the caller", async () => {
  const run = vi.fn();
  const { client } = await serve([asks(call("f"), call("ask"))]);
  const result = await client.messages.runTools({
    ...request,
    tools: [tool("f", run), tool("ask")],
  });
  expect(run).not.toHaveBeenCalled();
  expect(result.request.messages.at(-1).role).toBe("assistant");
});

test("resumes on pause_turn in the same container, up to maxTurns", async () => {
  const paused = message([text("…")], "pause_turn", { container: { id: "c1" } });
  const { client, seen } = await serve([json(paused)]);
  await client.messages.runTools(request, { maxTurns: 3 });
  expect(seen.map((each) => each.json().messages.length)).toEqual([1, 2, 3]);
  expect(seen[1].json().container).toBe("c1");
});

test("a forced choice holds for the first turn only", async () => {
  const { client, seen } = await serve([asks(call("f")), done]);
  const tool_choice = { type: "tool", name: "f", disable_parallel_tool_use: true };
  await client.messages.runTools({ ...request, tool_choice, tools: [tool("f", () => "")] });
  expect(seen.map((each) => each.json().tool_choice)).toEqual([
    tool_choice,
    { type: "auto", disable_parallel_tool_use: true },
  ]);
});

test.each([
  [{ context_profile: "p" }, {}, "p@1"],
  [{ context_profile: "p,debug-verbose" }, {}, "p@1,debug-verbose"],
  [{}, { headers: { "X-Context-Profile": "p" } }, "p@1"],
])("%j %j keeps the version that the first answer named", async (fields, options, pinned) => {
  const blocks = [call("f")];
  const from = (profile) =>
    json(message("", "tool_use", { blocks }), 200, { "x-context-profile": profile });
  const { client, seen } = await serve([from("p@1"), from("p@2"), done], options);
  await client.messages.runTools({ ...request, ...fields, tools: [tool("f", () => "")] });
  expect(seen[2].json().context_profile).toBe(pinned);
  expect(seen[2].headers).not.toHaveProperty("x-context-profile");
  expect(seen[2].json().messages[1].content).toEqual(blocks);
});

test("onTurn gives a request that resumes after a failure, with no tool run twice", async () => {
  const run = vi.fn(() => "ok");
  const { client } = await serve([asks(call("f")), refusal(400), done]);
  const onTurn = vi.fn();
  const failed = client.messages.runTools({ ...request, tools: [tool("f", run)] }, { onTurn });
  await expect(failed).rejects.toMatchObject({ status: 400 });
  const result = await client.messages.runTools(onTurn.mock.lastCall[0].request);
  expect(result.request.messages).toHaveLength(4);
  expect(run).toHaveBeenCalledOnce();
});

test("onStream streams every turn", async () => {
  const turns = [message([text("A"), call("f")], "tool_use"), message([text("B")])];
  const { client } = await serve(turns.map((turn) => sse(frames(turn))));
  const pieces = [];
  const onStream = (stream) => collect(stream.textStream, pieces);
  await client.messages.runTools({ ...request, tools: [tool("f", () => "")] }, { onStream });
  expect(pieces).toEqual(["A", "B"]);
});
